"""Clinicians' notes and comments, newest first. They fill what the rest of the chart leaves out."""

import datetime as dt
from collections.abc import Sequence

from msgspec.structs import replace

from fhir_mapping.documents.attachments import content_of
from fhir_mapping.documents.comments import Comment, comments_in
from fhir_mapping.documents.course_remarks import Remarks
from fhir_mapping.documents.passing import Proposals
from fhir_mapping.documents.selection import Document
from fhir_mapping.model.elements import shortened
from fhir_mapping.model.index import Entry
from fhir_mapping.reading import Reading
from rules.case import (
    Performance,
    Provenance,
    Topic,
)
from rules.intake.noted_stages import add_noted_stages
from rules.intake.states import stated_in
from terminology.language.notes import (
    Note,
    scores_in,
    stages_in,
)
from terminology.language.notes.corrections import POOR_ECOG
from terminology.language.notes.function import function_in

_MOST_CHARACTERS = 600_000
_MOST_STAGED, _MOST_REMARKED = 10, 3  # notes that go through the slower readers
_SAME_EPISODE = dt.timedelta(days=14)
_FUNCTION_LASTS = dt.timedelta(days=90)


def read_notes(reading: Reading, notes: Sequence[Document]) -> None:
    reader, room = _Notes(reading), _MOST_CHARACTERS
    for document in notes:
        if room <= 0 or not document.is_opened or reader.has_all(document):
            break
        text, why = content_of(reading.index, document.entry, document.attachments)
        if why:
            reading.skip(document.entry, why, date=document.date)
        room -= len(text)
        if text:
            reader.read(document, text, min(document.date or reading.as_of, reading.as_of))
    for comment in comments_in(reading) if reading.is_active else ():
        reader.read_comment(comment)
        reader.growth.read_comment(comment)
    reader.growth.read_names()
    reader.growth.add_noted()


class _Notes:
    def __init__(self, reading: Reading) -> None:
        self._reading, self.growth = reading, Remarks(reading)
        dates = (p.date for p in reading.performance if p.date and p.ecog is not None)
        self._scored = max((day for day in dates if day <= reading.as_of), default=dt.date.min)
        self._staged = self._remarked = 0
        # Older words on function are outdated.
        self._described = max(reading.as_of, dt.date.min + _FUNCTION_LASTS) - _FUNCTION_LASTS
        self._proposals = Proposals(reading)

    def has_all(self, document: Document) -> bool:
        is_older = (document.date or dt.date.min) < self._scored
        return is_older and self._staged >= _MOST_STAGED and self._remarked >= _MOST_REMARKED

    def read(self, document: Document, text: str, day: dt.date) -> None:
        flaw = "" if document.date else "is in a note with no usable date"
        flaw = "is in an unsigned note" if document.status == "preliminary" else flaw
        if day >= self._scored:
            self._read_scores(document.entry, text, day, flaw)
        if not (self._reading.is_active and document.date):
            return
        self.growth.see_older_note(text, day)
        note = Note(text)
        self._read_function(document.entry, note, day)
        if not flaw and self._staged < _MOST_STAGED and (stages := stages_in(note)):
            placed = add_noted_stages(self._reading, document.entry, stages, day)
            self._staged = _MOST_STAGED if placed else self._staged + 1
        if self._remarked < _MOST_REMARKED:
            if not flaw:
                self._read_states(document.entry, text, day)
            self._remarked += not document.is_in_passing
            self._proposals.read_note(document.entry, note, day)
            self.growth.read_note(document.entry, note, day)

    def read_comment(self, comment: Comment) -> None:
        entry, note, earliest = comment.entry, Note(comment.text), comment.earliest
        is_current = earliest and not comment.is_over
        if is_current and earliest and earliest >= self._scored:
            self._read_scores(entry, comment.text, earliest, "" if comment.day else "has no date")
            self._read_function(entry, note, earliest)
        if is_current and entry.kind in ("Condition", "Procedure") and not comment.is_a_name:
            self._read_states(entry, comment.text, earliest)
        self._proposals.read_comment(comment, note)

    def _read_states(self, entry: Entry, text: str, day: dt.date | None) -> None:
        self._reading.markers += [
            replace(state, date=day, source=entry.source)
            for state in stated_in(text, self._reading.is_active)
        ]

    def _read_function(self, entry: Entry, note: Note, day: dt.date) -> None:
        if day < max(self._scored, self._described):
            return
        told = function_in(note)
        if told.poor or told.is_good:
            self._described = day
        if told.poor and self._worst_score() < POOR_ECOG:
            why = f"it may describe ECOG {POOR_ECOG} or worse (“{shortened(told.poor)}”)"
            self._reading.skip(entry, why, Topic.PERFORMANCE, day)

    def _worst_score(self) -> int:
        """Of the newest ones."""
        scores = self._reading.performance
        return max((p.ecog or 0 for p in scores if p.date == self._scored), default=0)

    def _read_scores(self, entry: Entry, text: str, day: dt.date, flaw: str) -> None:
        reading, scores = self._reading, scores_in(text, day)
        for score in scores:
            if score.is_plain and not flaw:
                self._scored = max(self._scored, score.date)
                reading.performance.append(
                    Performance(
                        ecog=score.ecog,
                        reported=score.words,
                        date=score.date,
                        source=entry.source,
                        provenance=Provenance.PROSE,
                    )
                )
        scored_lately = day - self._scored <= _SAME_EPISODE
        for score in (each for each in scores if not (each.may_be_past and scored_lately)):
            if (flaw or not score.is_plain) and score.ecog >= POOR_ECOG > self._worst_score():
                doubt = flaw or "does not plainly give a score"
                reading.skip(entry, f"“{score.words}” {doubt}", Topic.PERFORMANCE, score.date)
