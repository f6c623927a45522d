"""Therapy that is under way is judged on what speaks against it, and not on what a start needs."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.case import Topic, Unread
from rules.engine.concern import Concern
from rules.engine.state.continuation import Standing
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.phrasing import on
from rules.policy import Policy
from rules.report import Label

# From which standing on each of these is a note. Other findings say so where they are raised.
_NOTES_FROM = {
    Code.ECOG_MISSING: Standing.JOINS,
    Code.STALE_ECOG: Standing.JOINS,
    Code.STAGE_MISSING: Standing.JOINS,
    Code.MANY_LINES: Standing.JOINS,
    Code.HISTOLOGY_MISSING: Standing.CONTINUES,
    Code.HISTORY_MISSING: Standing.CONTINUES,
    Code.OUTSIDE_LINE: Standing.CONTINUES,
}


def eased(concerns: Iterable[Concern], patient: PatientState, policy: Policy) -> list[Concern]:
    """The concerns, with those that bear only on starting the regimen turned into notes."""
    if patient.standing is Standing.NEW:
        return list(concerns)
    return [
        replace(concern, mere_note=True) if _is_past(concern, patient, policy) else concern
        for concern in concerns
    ]


def _is_past(concern: Concern, patient: PatientState, policy: Policy) -> bool:
    needed = Standing.CONTINUES if concern.at_start_only else _NOTES_FROM.get(concern.code)
    grave = policy.labels[concern.code] is Label.UNSUPPORTED
    return needed is not None and patient.standing >= needed and not grave


def bears_on(item: Unread, patient: PatientState) -> bool:
    """Whether something unread could speak against going on."""
    line = patient.continued
    if patient.standing is not Standing.CONTINUES or line is None:
        return True
    is_since = not (item.date and item.date < min(line.baseline, line.start or item.date))
    if item.topic is Topic.STAGE:
        return is_since and (line.curative or not patient.metastatic)  # it may tell of spread
    if item.topic in (Topic.DISEASE_STATUS, Topic.PERFORMANCE):
        return is_since
    return True


def under_way(patient: PatientState) -> Iterator[Concern]:
    if patient.standing is Standing.NEW:
        return
    line = patient.continued
    verb = "continues" if patient.standing is Standing.CONTINUES else "joins"
    what = f"{line.words}{on(line.start)}" if line else "therapy"
    yield Concern(Code.CONTINUING, f"the order {verb} {what}, which is under way")
