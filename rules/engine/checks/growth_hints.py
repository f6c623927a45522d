"""Facts that hint at growth during the therapy that an order carries on, and do not state it."""

import datetime as dt
from collections.abc import Iterator
from functools import cache

from rules.case import Doubt, Fact, MarkerResult, Topic, Unread
from rules.engine.state.patient_state import PatientState
from rules.phrasing import on
from rules.scan_windows import FIRST_SCAN, NEXT_SCAN, SAME_SCAN, first_doses
from terminology.features.table import Feature, Rise, features


def hints_of_growth(patient: PatientState) -> Iterator[Unread]:
    """A change of therapy is the answer to them, so they flag none."""
    line = patient.continued
    if not (line and line.start) or line.failed:
        return
    began = max(first_doses(line.exposures).values(), default=line.start)
    assessed = max([patient.case.last_clear_scan, *(s.date for s in patient.statuses if s.date)])
    yield from _new_recurrence(patient, began, assessed)
    for row, rise in _rises(patient.book.cancer.disease):
        if row.id in patient.biomarkers.stated_ids:
            yield from _rising_level(patient, row, rise, began, assessed)


def _new_recurrence(patient: PatientState, began: dt.date, assessed: dt.date) -> Iterator[Unread]:
    """Only the first entry counts, since a problem is recorded again at every visit."""
    named = (each for each in patient.diagnoses if each.recurrent)
    first = min(named, key=lambda each: each.date or dt.date.min, default=None)
    if not (first and first.date) or first.date - began <= FIRST_SCAN:
        return
    # With no onset, it may be a late record of the relapse that is being treated.
    was_plain = any(each.date and each.date < began for each in patient.diagnoses)
    had_grown = patient.progressions or any(line.failed for line in patient.lines)
    if first.date - assessed > SAME_SCAN and (first.has_onset or (was_plain and not had_grown)):
        yield _hint(first, f"“{first.reported}” is new since this therapy began")


def _rising_level(
    patient: PatientState, row: Feature, rise: Rise, began: dt.date, assessed: dt.date
) -> Iterator[Unread]:
    """It names the result that confirmed the rise, so that a later one ends no approval."""
    levels = [
        (each.date, each.value.high or each.value.low, each)
        for each in patient.biomarkers.markers
        if each.marker == row.id and each.value and each.date and each.date >= began
    ]
    lowest: tuple[float, MarkerResult] | None = None
    raised: list[tuple[dt.date, float, MarkerResult]] = []
    for day, level, result in sorted(levels, key=lambda each: each[:2]):
        if lowest is None or level < lowest[0]:
            lowest = level, result
        is_raised = level >= max(lowest[0] * rise.times, lowest[0] + rise.by, rise.to)
        is_late = (day - began).days >= rise.after_days
        raised = [*raised, (day, level, result)] if is_raised and is_late else []
    if not (lowest and raised) or raised[-1][1] < raised[0][1]:
        return
    since = raised[0][0]
    # An assessment that was made in view of the rise stands until the next is due.
    due = assessed + NEXT_SCAN if assessed >= since else since
    for day, _, result in raised:
        if day > due and (day - since).days >= rise.confirmed_days:
            low = f"{lowest[1].value}{row.unit}{on(lowest[1].date)}"
            yield _hint(result, f"{row.name} has risen to {result.value}{row.unit} from {low}")
            return


@cache
def _rises(disease: str | None) -> tuple[tuple[Feature, Rise], ...]:
    return tuple((row, row.rise[disease]) for row in features().values() if disease in row.rise)


def _hint(fact: Fact, words: str) -> Unread:
    return Unread(
        source=fact.source,
        why=f"{words}, which may mean that the cancer has grown",
        topic=Topic.DISEASE_STATUS,
        date=fact.date,
        doubt=Doubt.HINT,
    )
