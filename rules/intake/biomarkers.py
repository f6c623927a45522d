"""Biomarker facts from words. Every door that has words ends here."""

import datetime as dt
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from rules.case import Call, GeneResult, MarkerResult, Provenance, Topic, Unread
from terminology.features.table import feature
from terminology.language.biomarkers import Mention, read_biomarkers
from terminology.language.grammar import Stance, answer_in
from terminology.language.report_forms import with_partners_joined
from terminology.language.report_sections import without_leaders
from terminology.variants.matching import covers
from terminology.variants.model import Variant

CALLS = {
    Stance.AFFIRMED: Call.PRESENT,
    Stance.DENIED: Call.ABSENT,
    Stance.PENDING: Call.PENDING,
    Stance.UNTESTED: Call.NOT_TESTED,
}
_FROM_A_LABORATORY = (Provenance.LABORATORY, Provenance.PROSE)
_LONGEST_QUOTE = 200
_WHY = {Stance.UNREAD: "was not understood", Stance.DOUBTFUL: "leaves the result in doubt"}


class BiomarkerFacts(NamedTuple):
    genes: tuple[GeneResult, ...] = ()
    markers: tuple[MarkerResult, ...] = ()
    unread: tuple[Unread, ...] = ()
    rest_negative: bool = False  # it says that tissue has no other driver

    @property
    def has_result(self) -> bool:
        """A measurement of the specimen does not make a text a report of biomarkers."""
        return bool(self.genes) or not all(feature(r.marker).incidental for r in self.markers)


def facts_in(
    text: str,
    *,
    source: str = "",
    date: dt.date | None = None,
    provenance: Provenance = Provenance.PROSE,
    genes: Sequence[str] = (),
    marker: str | None = None,
    heading: str = "",
    in_passing: bool = False,
) -> BiomarkerFacts:
    """Give the `genes` or the `marker` of a test when the text is that test's value.

    `in_passing`: the text is about something else, as a scan's report is. Its other sentences are
    then no concern of ours, and a result that it repeats in unknown words is merely proposed.
    """
    text = without_leaders(with_partners_joined(text) if ":" in text else text)
    read = read_biomarkers(text, genes, marker, heading)
    results, markers = [], []
    whys = [] if in_passing else [f"“{_quote(words)}” may change a result" for words in read.unread]
    unread = [
        Unread(
            source=source,
            why=why,
            topic=Topic.BIOMARKERS,
            date=date,
            variants=tuple(map(Variant, genes)),
            markers=(marker,) if marker else (),
        )
        for why in whys
    ]
    for found in read.mentions:
        subject, stance = found.subject, found.stance
        hinted = stance is Stance.NAMED or (in_passing and stance is Stance.UNREAD)
        origin = Provenance.PROPOSED if hinted else provenance
        cited = found.cited and provenance is not Provenance.CONFIRMED  # a clinician dates it
        reported = _quote(text[found.start : found.end])
        if stance in _WHY and not hinted:
            unread.append(_unread(found, f"“{reported}” {_WHY[stance]}", source, date))
        if isinstance(subject, Variant):
            results.append(
                GeneResult(
                    variant=subject,
                    call=CALLS.get(stance, Call.INDETERMINATE),
                    plasma=found.plasma,
                    germline=found.germline,
                    significance=_significance(found),
                    cited=cited,
                    cited_year=found.cited_year,
                    disease=found.disease,
                    reported=reported,
                    date=date,
                    source=source,
                    provenance=origin,
                )
            )
        elif stance is not Stance.UNTESTED or marker:
            markers.append(
                MarkerResult(
                    marker=subject,
                    value=found.value,
                    category=found.category,
                    unlabelled=found.unlabelled,
                    cited=cited,
                    cited_year=found.cited_year,
                    disease=found.disease,
                    reported=reported,
                    date=date,
                    source=source,
                    provenance=origin,
                )
            )
    return BiomarkerFacts(tuple(results), tuple(markers), tuple(unread), read.rest_negative)


def awaited(facts: BiomarkerFacts, call: Call = Call.PENDING) -> BiomarkerFacts:
    """The results of a test that is not final, or cannot be relied on."""
    return facts._replace(
        genes=tuple(replace(result, call=call) for result in facts.genes),
        markers=tuple(replace(result, value=None, category=None) for result in facts.markers),
    )


def without_hearsay(results: list[GeneResult]) -> list[GeneResult]:
    """A result inside a diagnosis's name gives way where a laboratory has said the same."""
    if Provenance.CHART not in map(attrgetter("provenance"), results):
        return results
    calls = {(r.variant.gene, r.call) for r in results if r.provenance in _FROM_A_LABORATORY}
    return [
        result
        for result in results
        if result.provenance is not Provenance.CHART
        or result.call is Call.PENDING
        or (
            result.call is Call.PRESENT
            and result.variant.change
            and not any(restates(result, r) for r in results if r is not result)
        )
        or calls.isdisjoint((result.variant.gene, call) for call in (result.call, Call.PRESENT))
    ]


def call_worded(text: str) -> Call | None:
    """What a plain answer, such as "not detected", says."""
    answer = answer_in(text) if text else None
    return CALLS.get(answer, Call.INDETERMINATE) if answer else None


def restates(result: GeneResult, other: GeneResult) -> bool:
    """Whether a result says nothing that the other does not."""
    if result.call is not other.call:
        return False
    if result.call is not Call.PRESENT:
        return result.variant == other.variant
    return covers(
        replace(result.variant, traits=()) if result.variant.vague else result.variant,
        other.variant,
    )


def _significance(found: Mention) -> str | None:
    if found.uncertain:
        return "uncertain"
    return "pathogenic" if found.pathogenic and found.stance is Stance.AFFIRMED else None


def _unread(found: Mention, why: str, source: str, date: dt.date | None) -> Unread:
    subject = found.subject
    if isinstance(subject, str):
        return Unread(source=source, why=why, topic=Topic.BIOMARKERS, date=date, markers=(subject,))
    # A word that was not understood may be another change in the gene.
    variant = Variant(subject.gene) if found.stance is Stance.UNREAD else subject
    return Unread(source=source, why=why, topic=Topic.BIOMARKERS, date=date, variants=(variant,))


def _quote(text: str) -> str:
    text = " ".join(text[: 2 * _LONGEST_QUOTE].split()).strip(" ,;:|")
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"
