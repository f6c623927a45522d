"""Growth that a note, a problem, a procedure or a prescription mentions.

These retell every earlier progression, so one counts only if it is of the therapy now being given.
"""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from fhir_mapping.course.facts import (
    Stated,
    add_growth,
    add_spread,
    doubt_sampled_spread,
    doubt_spread,
    doubt_uncompared,
    is_afar,
    is_localised,
)
from fhir_mapping.documents.comments import Comment
from fhir_mapping.model import resources
from fhir_mapping.model.elements import first_date
from fhir_mapping.model.index import Entry
from fhir_mapping.model.resources import DISPROVED, OVER, UNCONFIRMED
from fhir_mapping.reading import Reading
from fhir_mapping.treatment_words import procedure_kind
from rules.case import Course, Ending, ProcedureKind, Provenance
from rules.intake.gathered import Sourced
from rules.intake.noted_stages import is_spread
from rules.scan_windows import FIRST_SCAN, SAME_SCAN, first_doses
from terminology.diseases.tables import tables
from terminology.language.concepts import names
from terminology.language.growth import Change, growth_in, signs_in
from terminology.language.growth_words import is_about_cancer, parts_in, sentences_of
from terminology.language.notes import Note
from terminology.language.notes.growth import Mention, Told, growth_mentioned, mentions_in
from terminology.language.notes.tissue import cancer_just_found

_FIRST_CYCLE = dt.timedelta(days=28)  # a remark that names the drug counts from then
_NOT_DONE = ("not-done", "preparation")
_ENDED = ("stopped", "completed", "on-hold")


class Remarks:
    """To be used once the treatment history has been read."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._noted: list[tuple[Entry, Mention, dt.date]] = []

    def read_note(self, entry: Entry, note: Note, day: dt.date) -> None:
        self._noted += [(entry, each, day) for each in mentions_in(note, day)]
        doubt_sampled_spread(self._reading, entry, note, day)
        doubt_uncompared(self._reading, entry, list(cancer_just_found(note, day)), day)

    def see_older_note(self, text: str, day: dt.date) -> None:
        """A sentence that was copied forward is as old as its first appearance."""
        self._noted = [
            (entry, each, day if len(each.words) > 20 and each.words in text else noted)
            for entry, each, noted in self._noted
        ]

    def add_noted(self) -> None:
        for entry, mention, day in self._noted:
            if mention.told is not Told.IN_PASSING:
                self._add(entry, [mention], day)
            elif mention.sign.change is Change.SPREAD:
                self._doubt_spread(entry, mention, mention.date or day)
            elif mention.named <= self._current and not (self._has_grown and _retells(mention)):
                self._add(entry, [mention._replace(told=Told.HEADLINE)], day)

    def _doubt_spread(self, entry: Entry, mention: Mention, day: dt.date) -> None:
        """Only in a cancer that is staged, and not known to have spread."""
        disease, sites = self._reading.cancer_on(day), mention.sign.sites
        is_treated = self._began and day - self._latest > FIRST_SCAN
        is_bare = not (sites or names(mention.words, "nodes_involved"))
        # "Masses in the lung and spine, read as metastases" names its sites apart.
        sites += tuple(parts_in(mention.words) & tables().seeded.keys() if is_bare else ())
        is_distant = any(is_afar(site, disease) for site in sites) or (is_bare and is_treated)
        if is_distant and is_localised(self._reading, day):
            doubt_spread(self._reading, entry, mention.words, day)

    def read_comment(self, comment: Comment) -> None:
        """Why a drug was stopped is read with the treatment history."""
        entry, is_done = comment.entry, comment.entry.kind == "Procedure"
        if comment.is_over or comment.is_a_name or entry.status in _NOT_DONE:
            return
        if is_done:
            self._read_procedure(entry, list(_with_signs([comment.text])), comment.day)
        elif entry.kind == "Condition" or entry.status not in _ENDED:
            for words in _with_signs([comment.text]):
                for found in growth_mentioned(words, comment.day or self._reading.as_of):
                    if day := found.date or comment.day or self._day_of(found, comment.since):
                        self._add(entry, [found], day)

    def read_names(self) -> None:
        """Those of procedures and problems, and a pathologist's diagnoses."""
        reading = self._reading
        for entry in reading.entries("Procedure"):
            done = entry.read(resources.Procedure)
            # A reason is often the diagnosis, under the name that it has had for years.
            reasons = _with_signs(reason.label for reason in done.reason_code)
            sentences = [each for each in reasons if not names(each, "relapsed_label")]
            sentences += _with_signs([done.code.label])
            if sentences and entry.status not in _NOT_DONE:
                self._read_procedure(entry, sentences, done.date)
        for entry in reading.entries("Condition"):
            self._read_problem(entry)
        for each in reading.diagnoses:
            if each.provenance is Provenance.PROSE and each.date and each.active:
                found = growth_mentioned(each.reported, each.date, is_an_event=True)
                self._add(each, found, each.date)

    def _read_procedure(self, entry: Entry, sentences: Sequence[str], day: dt.date | None) -> None:
        add_spread(self._reading, entry, sentences, day)
        if day and sentences:
            code = entry.read(resources.Procedure).code
            is_irradiated = procedure_kind(code) is ProcedureKind.RADIATION
            is_irradiated |= bool(names(code.words, "to_a_metastasis"))
            found = [m for s in sentences for m in growth_mentioned(s, day, is_an_event=True)]
            self._add(entry, (m for m in found if m.sign.is_of_cancer or is_irradiated), day)

    def _read_problem(self, entry: Entry) -> None:
        problem = entry.read(resources.Condition)
        sentences = list(filter(growth_in, problem.code.texts))
        if not sentences:
            return
        statuses = (problem.clinical_status.status, problem.verification_status.status)
        if any(status in (*DISPROVED, *OVER) for status in statuses):
            return
        onset = first_date(problem.onset_date_time, problem.onset_period.start)
        for words in sentences:
            # A code that is recorded again is no news, so without an onset it must name the drug.
            is_an_event = bool(onset) and not names(words, "relapsed_label")
            for found in growth_mentioned(words, self._reading.as_of, is_an_event=is_an_event):
                day = self._day_of(found, onset, first_date(problem.recorded_date))
                is_of_cancer = found.sign.is_of_cancer and is_about_cancer(words)
                if day and (found.drug or (is_an_event and is_of_cancer)):
                    is_unsure = statuses[1] in UNCONFIRMED
                    self._add(entry, [found.in_doubt() if is_unsure else found], day)

    def _day_of(self, found: Mention, *days: dt.date | None) -> dt.date | None:
        """Words that name the present drug were written after it began, whatever their date."""
        known = [day for day in days if day]
        if found.drug not in self._current:
            return next(iter(known), None)
        later = (day for day in known if day - self._latest > _FIRST_CYCLE)
        return next(later, self._reading.as_of)

    def _add(self, entry: Sourced, mentions: Iterable[Mention], day: dt.date) -> None:
        by_day: dict[dt.date, list[Stated]] = {}
        for mention in mentions:
            when = mention.date or day
            if weighed := self._weighed(mention, when):
                by_day.setdefault(when, []).append((weighed.words, weighed.sign))
        for when, stated in by_day.items():
            add_growth(self._reading, entry, stated, when)

    def _weighed(self, mention: Mention, day: dt.date) -> Mention | None:
        if not self._began:
            return None
        earlier = self._began.keys() - self._current
        if mention.drug:
            if mention.drug not in self._current or day - self._latest <= _FIRST_CYCLE:
                return None
        elif day - self._latest <= FIRST_SCAN or not earlier.isdisjoint(mention.named):
            return None
        if mention.told is Told.UNPLACED and earlier and _retells(mention):
            return None
        recent = [s for s in self._reading.disease_status if s.date and day - s.date <= FIRST_SCAN]
        # The scan that the remark speaks of has been read, or a later one.
        if any(
            s.course is Course.PROGRESSION or day - (s.date or day) <= SAME_SCAN for s in recent
        ):
            return None
        if recent and mention.told is Told.UNPLACED:
            return None
        return mention if mention.told is Told.NEWS and not recent else mention.in_doubt()

    @cached_property
    def _has_grown(self) -> bool:
        """Whether the chart holds a progression or a relapse, or its history implies one."""
        reading = self._reading
        had_spread = reading.metastases or any(
            is_spread(stage, disease) for stage in reading.stages for disease in reading.is_active
        )
        was_local = reading.procedures or any(
            stage.group and not is_spread(stage, disease)
            for stage in reading.stages
            for disease in reading.is_active
        )
        return bool(
            any(each.course is Course.PROGRESSION for each in reading.disease_status)
            or any(each.recurrent for each in reading.diagnoses)
            or any(each.ending is Ending.PROGRESSION for each in reading.exposures)
            or (had_spread and (was_local or self._began.keys() - self._current))
        )

    @cached_property
    def _began(self) -> dict[str | None, dt.date]:
        return first_doses(self._reading.exposures)

    @cached_property
    def _latest(self) -> dt.date:
        return max(self._began.values(), default=dt.date.min)

    @cached_property
    def _current(self) -> set[str]:
        began = self._began.items()
        return {drug for drug, day in began if drug and self._latest - day <= FIRST_SCAN}


def _retells(mention: Mention) -> bool:
    return bool(names(mention.words, "retelling"))


def _with_signs(texts: Iterable[str]) -> Iterator[str]:
    for text in filter(None, texts):
        yield from filter(signs_in, sentences_of(text))
