"""The safety net: what a report says of a biomarker in words that gave no reading."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.case import GeneResult, MarkerResult, Provenance, Topic, Unread
from rules.intake.biomarkers import BiomarkerFacts, facts_in
from rules.intake.proposals import firm
from rules.phrasing import shortened
from terminology.features.table import related
from terminology.language.biomarkers.mentions import kin
from terminology.language.report_claims import (
    Claim,
    Part,
    Subject,
    claims_in,
    parts_of,
    subjects_of,
)
from terminology.language.report_stains import biomarker_text
from terminology.variants.model import Variant

_MOST_PARTS, _MOST_LISTED = 20, 20


def with_unaccounted(
    facts: BiomarkerFacts,
    report: str,
    genes: Sequence[GeneResult] = (),
    markers: Sequence[MarkerResult] = (),
    *,
    revised: bool = False,
) -> BiomarkerFacts:
    """`facts` were read from its words. `genes` and `markers` are its results in another form."""
    if not report:
        return facts
    sent = firm(BiomarkerFacts(tuple(genes), tuple(markers)))
    read = firm(facts)
    new = BiomarkerFacts(
        tuple(r for r in read.genes if not r.cited), tuple(r for r in read.markers if not r.cited)
    )
    own = facts._replace(genes=tuple(r for r in facts.genes if r.provenance is Provenance.PROSE))
    earlier = list(facts.unread)
    listed: dict[Unread, None] = {}
    for claim, subject, is_brief in _open_claims(report, revised):
        if _is_in(subject, sent) or _is_listed(subject, facts.unread):
            continue
        # A long report's appendices name many genes, but seldom a stain with a verdict.
        counts = is_brief or not subject.genes or _is_in(subject, own)
        # What an earlier part of the report says does not answer a revision.
        if claim.revises or (counts and not _is_in(subject, new if claim.converts else read)):
            item = Unread(
                source="",
                why=f"“{shortened(claim.words)}” gave no result",
                topic=Topic.BIOMARKERS,
                variants=tuple(map(Variant, sorted(subject.genes))),
                markers=tuple(sorted(subject.markers)),
            )
            at = next((n for n, each in enumerate(earlier) if _quotes(each, claim, subject)), None)
            if at is None:
                listed[item] = None
            else:
                earlier[at] = _widened(earlier[at], item)
    return facts._replace(unread=(*earlier, *list(listed)[:_MOST_LISTED]))


def _quotes(item: Unread, claim: Claim, subject: Subject) -> bool:
    """Whether the reader has listed the same words against the same gene."""
    quoted = item.why.partition("”")[0].removeprefix("“")
    is_same = quoted in claim.words or claim.words.rstrip(". ") in quoted
    return is_same and any(variant.gene in subject.genes for variant in item.variants)


def _widened(item: Unread, other: Unread) -> Unread:
    return replace(
        item,
        variants=tuple(dict.fromkeys(item.variants + other.variants)),
        markers=tuple(dict.fromkeys(item.markers + other.markers)),
    )


@lru_cache(maxsize=64)  # a patient's reports are read at each of their calls
def _open_claims(report: str, revised: bool) -> Sequence[tuple[Claim, Subject, bool]]:
    parts = parts_of(report, revised=revised)[-_MOST_PARTS:]
    return [(claim, each, part.is_brief) for part in parts for claim, each in _open_in(part)]


def _open_in(part: Part) -> Iterator[tuple[Claim, Subject]]:
    """In a revision, any word on a biomarker counts unless the revision gives its result."""
    named = [(claim, each) for claim in claims_in(part) for each in subjects_of(claim)]
    own = firm(facts_in(biomarker_text(part.text))) if named and part.is_revision else None
    return (each for each in named if not (own and _is_in(each[1], own)))


def _is_in(subject: Subject, facts: BiomarkerFacts) -> bool:
    genes = {each for gene in subject.genes for each in kin(gene)}
    markers = frozenset().union(*map(related, subject.markers))
    return any(r.marker in markers for r in facts.markers) or any(
        r.variant.gene in genes or r.variant.partner in genes for r in facts.genes
    )


def _is_listed(subject: Subject, unread: Sequence[Unread]) -> bool:
    if subject.markers:
        return any(subject.markers.intersection(item.markers) for item in unread)
    return any(Variant(gene) in item.variants for item in unread for gene in subject.genes)
