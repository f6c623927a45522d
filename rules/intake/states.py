"""The states and receptors that a diagnosis or a note gives."""

import datetime as dt
from collections.abc import Collection, Sequence

from rules.case import MarkerResult, Provenance
from rules.intake.biomarkers import facts_in
from terminology.language.biomarkers.states import Stated, states_coded, states_in
from terminology.language.notes import Note, states_noted


def implied_by_condition(
    codes: Sequence[str], texts: Sequence[str], disease: str | None = None
) -> list[MarkerResult]:
    """`codes` are as `code_key` gives them, and `disease` is the cancer that it names, if any.

    The caller adds the date and the source.
    """
    found = [_result(each, Provenance.CHART) for each in states_coded(codes)]
    for text in texts:
        said = states_in(text, [disease] if disease else [], is_diagnosis=bool(disease))
        found += [_result(each, Provenance.CHART) for each in said]
        read = facts_in(text, provenance=Provenance.CHART, in_passing=True).markers
        found += [each for each in read if each.classed]
    return list({(each.marker, each.classed): each for each in found}.values())


def stated_in(
    text: str, diseases: Collection[str], *, is_diagnosis: bool = False
) -> list[MarkerResult]:
    """The states that a note or a report plainly gives, for a patient with these cancers."""
    said = states_in(text, diseases, is_diagnosis=is_diagnosis)
    return [_result(each, Provenance.PROSE) for each in said]


def proposed_states(note: Note, day: dt.date | None = None) -> list[MarkerResult]:
    """Those that speak against a drug, in words that were only skimmed."""
    return [_result(each, Provenance.PROPOSED) for each in states_noted(note, day)]


def _result(stated: Stated, provenance: Provenance) -> MarkerResult:
    return MarkerResult(
        marker=stated.marker,
        category=stated.category,
        reported=stated.words,
        provenance=provenance,
    )
