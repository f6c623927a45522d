"""Free text outside reports and notes: a problem's overview, an outcome, a reason for stopping."""

import datetime as dt
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from fhir_mapping.clinical.conditions import disease_in
from fhir_mapping.model import resources
from fhir_mapping.model.elements import Annotation, Concept, first_date
from fhir_mapping.model.index import Entry
from fhir_mapping.model.resources import DISPROVED, OVER, UNCONFIRMED
from fhir_mapping.reading import Reading
from fhir_mapping.treatment.medications import MEDICATION_KINDS, period_of, use_of
from terminology.language.concepts import names
from terminology.language.notes import has_a_score, may_name_a_biomarker, may_name_a_state

_MOST, _LONGEST = 60, 5000  # comments, and characters in one
_RANKS = {"Condition": 0, "Observation": 2}
_may_hold_a_state = lru_cache(maxsize=4096)(may_name_a_state)


class Comment(NamedTuple):
    entry: Entry
    text: str
    day: dt.date | None  # when it was written, if that is known
    since: dt.date | None  # the date of what it is written on
    disease: str | None = None  # the cancer that it is written on
    is_over: bool = False  # it is of something that has ended, so only what lasts counts
    is_a_name: bool = False  # of a problem or a procedure

    @property
    def earliest(self) -> dt.date | None:
        return self.day or self.since


def comments_in(reading: Reading) -> list[Comment]:
    """The newest first. Words that are repeated, as on every refill, date from the last time."""
    found = [each for entry in reading.entries("Condition") for each in _on_a_problem(entry)]
    for entry in reading.entries("Procedure"):
        found += _on_a_procedure(entry)
    for entry in (*reading.ordered, *reading.entries(*MEDICATION_KINDS)):
        if "note" in entry.raw or "statusReason" in entry.raw:
            found += _on_a_drug(entry)
    found += _on_observations(reading)
    found.sort(key=lambda each: each.day or each.since or dt.date.max, reverse=True)
    latest: dict[tuple[str, str | None], Comment] = {}
    for each in found:
        day, since = (d and min(d, reading.as_of) for d in (each.day, each.since))
        kept = each._replace(text=each.text[:_LONGEST], day=day, since=since)
        latest.setdefault((each.text, each.disease), kept)
    # A problem's overview is kept up to date long after the problem's own date.
    return sorted(latest.values(), key=lambda each: _RANKS.get(each.entry.kind, 1))[:_MOST]


def _on_a_problem(entry: Entry) -> Iterator[Comment]:
    problem = entry.read(resources.Condition)
    named = _may_hold_a_fact(problem.code.text)
    if not (named or problem.note):
        return
    statuses = {problem.verification_status.status, problem.clinical_status.status}
    if statuses & {*DISPROVED, *UNCONFIRMED}:
        return
    found = disease_in(problem.code)
    since = first_date(problem.recorded_date, problem.onset_date_time, problem.onset_period.start)
    is_over = bool(statuses & set(OVER) or (found and found.past))
    on = Comment(entry, "", None, since, found.disease if found and found.is_cancer else None)
    on = on._replace(is_over=is_over)
    if named:
        yield on._replace(text=problem.code.text, day=since, is_a_name=True)
    yield from _written(on, problem.note)


@lru_cache(maxsize=4096)
def _may_hold_a_fact(name: str) -> bool:
    is_of_function = has_a_score(name) or bool(names(name, "confined"))
    return is_of_function or may_name_a_biomarker(name) or may_name_a_state(name)


def _on_observations(reading: Reading) -> Iterator[Comment]:
    """A measurement's note is its reference range, and a biomarker's is read with its result."""
    noted = [e for e in reading.entries("Observation") if "note" in e.raw]
    if not noted:
        return
    done = {each.source for each in (*reading.gene_results, *reading.markers)}
    done |= {each.source for each in reading.unread}
    for entry in (e for e in noted if "valueQuantity" not in e.raw and e.source not in done):
        test = entry.read(resources.Observation, keep=False)
        if test.date:
            yield from _written(Comment(entry, "", test.date, test.date), test.note)


def _on_a_procedure(entry: Entry) -> Iterator[Comment]:
    procedure = entry.read(resources.Procedure)
    day = procedure.date
    yield from _written(Comment(entry, "", day, day), procedure.note, [procedure.outcome])
    if entry.status == "completed" and _may_hold_a_state(name := procedure.code.text):
        yield Comment(entry, name, day, day, is_over=True, is_a_name=True)


def _on_a_drug(entry: Entry) -> Iterator[Comment]:
    use = use_of(entry)
    start, end = period_of(use)
    is_a_dose = entry.kind == "MedicationAdministration"
    day = first_date(use.date_asserted) if entry.status == "active" else None
    on = Comment(entry, "", end or day or (start if is_a_dose else None), start)
    reasons = [use.status_reason] if isinstance(use.status_reason, Concept) else use.status_reason
    yield from _written(on, use.note, reasons)


def _written(
    on: Comment, notes: Iterable[Annotation], concepts: Iterable[Concept] = ()
) -> Iterator[Comment]:
    yield from (on._replace(text=each.label) for each in concepts if each.texts)
    yield from (on._replace(text=n.text, day=first_date(n.time) or on.day) for n in notes if n.text)
