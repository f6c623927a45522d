"""Harm from a drug that is still being given, or was lately, whichever disease it is for."""

import datetime as dt
from collections.abc import Iterator, Sequence

from rules.case import Ending, Exposure
from rules.engine.concern import Concern
from rules.engine.state.continuation import begun_in
from rules.engine.state.patient_state import PatientState
from rules.engine.state.therapy_lines import TherapyLine
from rules.findings import Code
from rules.knowledge.citing import cite
from rules.phrasing import listed

_ONE_CYCLE = dt.timedelta(days=14)
_LEFT_OPEN = dt.timedelta(days=180)  # an order that a later line overlaps for longer was not closed


def risky_sequences(
    patient: PatientState, ignoring: frozenset[str] = frozenset()
) -> Iterator[Concern]:
    case, book = patient.case, patient.book
    if not (entries := book.risky_sequences_with(patient.regimen)):
        return
    line = patient.continued
    refills = begun_in(line, case.as_of) if line else set[str]()
    signed_beside = {order.drug for order in case.orders if order.drug} - patient.regimen
    unflagged = patient.regimen
    had = signed_beside.union([exposure.drug or "" for exposure in case.exposures]) - ignoring
    for affected, entry in entries:
        drugs, earlier = unflagged & affected, had & book.members(*entry.after)
        overlap = entry.within_days == 1
        # A refill is past the switch that carried the risk, but not past an overlap.
        if not (earlier and (drugs := drugs if overlap else drugs - refills)):
            continue
        since = case.as_of - dt.timedelta(days=entry.within_days)
        lines = {id(exposure): line for line in patient.lines for exposure in line.exposures}
        given = [exposure for exposure in case.exposures if exposure.drug in earlier]
        ended = _last_endings(given)
        recent = (signed_beside & earlier) | {
            exposure.drug or ""
            for exposure in given
            for its in [lines.get(id(exposure))]
            if _goes_on(exposure, its, ended, patient)
            or ((exposure.ongoing or not overlap) and _given_since(exposure, its, since, patient))
        }
        if recent:
            timing = "during" if overlap else f"within {entry.within_days} days of"
            message = (
                f"{listed(sorted(drugs))} {timing} {listed(sorted(recent))} risks {entry.harm}"
            )
            citation = cite(entry, "Risky sequence")
            yield Concern(Code.RISKY_SEQUENCE, message, entry.id, citation=citation)
            unflagged -= drugs


def _goes_on(
    exposure: Exposure, line: TherapyLine | None, ended: dict[str, dt.date], patient: PatientState
) -> bool:
    """Whether a record that is still active can be believed. Charts leave old orders open."""
    if not exposure.ongoing or exposure.ending is Ending.PROGRESSION:
        return False
    if exposure.date and ended.get(exposure.drug or "", dt.date.min) > exposure.date:
        return False
    # Targeted therapy is often kept up past progression, and beside later lines.
    if line is None or exposure.drug in patient.book.targeted:
        return True
    began, long_ago = line.start or dt.date.min, patient.case.as_of - _LEFT_OPEN
    replaced = any(each.start and began < each.start < long_ago for each in patient.lines)
    return not (line.progressed or replaced)


def _last_endings(given: Sequence[Exposure]) -> dict[str, dt.date]:
    """When each drug was last stopped for a reason, or gave way to another of its kind."""
    stops = [(e.drug, e.end or e.date) for e in given if e.ending and not e.ongoing]
    return {
        drug: max(
            [day for stopped, day in stops if stopped == drug and day]
            + [e.date for e in given if e.drug != drug and e.date],
            default=dt.date.min,
        )
        for drug in {exposure.drug for exposure in given if exposure.drug}
    }


def _given_since(
    exposure: Exposure, line: TherapyLine | None, since: dt.date, patient: PatientState
) -> bool:
    if exposure.end:
        return exposure.end >= since
    if exposure.date and exposure.date >= since:
        return True
    if line and line.progressed:
        return line.progressed >= since  # with no end date, it was presumably given until then
    # A line that has ended leaves at least a cycle's gap before the next.
    outlasts_gap = not exposure.ending or patient.case.as_of - since > _ONE_CYCLE
    return bool(line and line is patient.lines[-1] and not exposure.date and outlasts_gap)
