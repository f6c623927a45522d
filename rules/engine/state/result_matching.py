"""Whether one result shows a biomarker, could be it, or rules it out."""

from collections.abc import Iterable

from rules.case import Call, GeneResult, MarkerResult
from rules.knowledge.matching import change_matches, in_place
from rules.knowledge.schema import Biomarker
from rules.knowledge.situations import Situation
from rules.report import State
from terminology.features.model import Interval
from terminology.genes import FAMILIES
from terminology.variants.model import Kind, Trait, Variant
from terminology.variants.notation import parse_protein
from terminology.variants.reference import Gene, facts_of

_LOSS_OF_FUNCTION = frozenset([Trait.INACTIVATING, Trait.TRUNCATING])


def meets(result: MarkerResult, test: Biomarker | Situation) -> State:
    if not test.categories:
        return _within(result.value, test)
    if result.classed is None:
        return State.UNKNOWN
    return State.MET if result.classed in test.categories else State.UNMET


def _within(value: Interval | None, biomarker: Biomarker | Situation) -> State:
    if value is None:
        return State.UNKNOWN
    high_enough = True if biomarker.at_least is None else value.reaches(biomarker.at_least)
    too_high = False if biomarker.below is None else value.reaches(biomarker.below)
    if high_enough is False or too_high:
        return State.UNMET
    return State.UNKNOWN if high_enough is None or too_high is None else State.MET


def is_certain(result: GeneResult, biomarker: Biomarker) -> bool:
    if not biomarker.pathogenic:
        return result.significance != "uncertain"
    variant = result.variant
    lost = variant.kind is Kind.LOSS or not _LOSS_OF_FUNCTION.isdisjoint(variant.traits)
    unstated = biomarker.accepts_vague and variant.vague and not variant.caveat
    return result.significance == "pathogenic" or lost or unstated


def shows_it_was_sought(result: GeneResult, biomarker: Biomarker) -> bool:
    """A laboratory's file may list polymorphisms, and may be blind to other kinds of change."""
    variant = result.variant
    is_judged = bool(result.significance or variant.traits)
    return not result.item or (variant.kind is biomarker.kind and is_judged)


def may_yet_be(result: GeneResult, biomarker: Biomarker) -> bool:
    variant = result.variant
    if biomarker.pathogenic and result.significance in ("uncertain", "benign"):
        return False
    unplaced = variant.kind is Kind.MUTATION and in_place(variant, biomarker) is None
    return (variant.vague or unplaced) and could_be(variant, biomarker)


def hints_at_it(result: GeneResult) -> bool:
    """A finding, or a preliminary report that already names one."""
    variant = result.variant
    named = bool(variant.change or variant.traits or variant.partner)
    return result.call is Call.PRESENT or (result.call is Call.PENDING and named)


def could_be(variant: Variant, biomarker: Biomarker) -> bool:
    """Whether a result that names only part of an alteration bears on this biomarker."""
    if variant.kind not in (None, biomarker.kind):
        return False
    if variant.exon and biomarker.in_exons and variant.exon not in biomarker.in_exons:
        return False
    if in_place(variant, biomarker) is False:
        return False
    if variant.change and biomarker.changes:
        return any(change_matches(variant.change, pattern) for pattern in biomarker.changes)
    return not (variant.change and biomarker.arises_in)


def rules_out(result: GeneResult, biomarker: Biomarker) -> bool:
    variant = result.variant
    if (
        result.call is not Call.ABSENT
        or (result.may_be_plasma and not biomarker.plasma_counts)
        or variant.kind not in (None, biomarker.kind)
    ):
        return False
    if variant.change:
        classes = map(facts_of(variant.gene).codon_classes.get, biomarker.traits)
        return variant.change in classes or all(
            change_matches(each, variant.change) for each in biomarker.changes or [None]
        )
    if specific := [trait for trait in variant.traits if trait.startswith("exon")]:
        return all(trait in biomarker.traits for trait in specific)
    if variant.kind is Kind.FUSION or not variant.exon or biomarker.in_exons == (variant.exon,):
        return True
    return not variant.traits and _exons_of(biomarker, facts_of(variant.gene)) == {variant.exon}


def _exons_of(biomarker: Biomarker, gene: Gene) -> set[int | None]:
    """Those in which its changes lie."""
    changes = biomarker.changes or [gene.codon_classes.get(trait, "") for trait in biomarker.traits]
    return {gene.exon_of(at.start) if at else None for at in map(parse_protein, changes)}


def cover_every_gene(negatives: Iterable[GeneResult], biomarker: Biomarker) -> bool:
    """A pack may list a gene family's own name beside its members; its result covers them all."""
    tested = {result.variant.gene for result in negatives}
    tested.update(*(FAMILIES.get(gene, ()) for gene in list(tested)))
    return all(g in tested or g in FAMILIES for g in biomarker.enough_tested or biomarker.genes)


def denies(absent: Variant, present: Variant) -> bool:
    if absent.gene != present.gene or absent.kind not in (None, present.kind):
        return False
    if absent.change:
        return change_matches(present.change, absent.change)
    if specific := [trait for trait in absent.traits if trait.startswith("exon")]:
        return all(trait in present.traits for trait in specific)
    if absent.partner:
        return absent.partner == present.partner
    # A gene on a list of negatives may still be amplified: such lists are about its sequence.
    return absent.exon in (None, present.exon) and (
        absent.kind is not None or present.kind is not Kind.AMPLIFICATION
    )
