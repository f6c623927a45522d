"""Which alteration a finding describes, whatever its call says of it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from rules.case import Call, GeneResult
from rules.intake.biomarkers import BiomarkerFacts, facts_in
from rules.intake.laboratory.report import SPELLINGS, UNSTATED, Finding
from terminology.genes import FUSION_DRIVERS, FUSION_GENES, fusion_driver
from terminology.genes.clinical import OFTEN_FUSED
from terminology.patterns import regex
from terminology.variants import read_variant
from terminology.variants.model import Kind, Variant

NO_FACTS = BiomarkerFacts()
_OF_DOUBTFUL_SIZE = (None, Kind.LOSS)
_EXON = regex(r"(?:exon\W{0,3}|^)(\d{1,2})(?!\d| ?[-–,] ?\d)", re.I)
_WORDED = regex(r"\s[a-zA-Z]{2}|[+,]\s|\s[A-Z]\d")  # more than one change's notation


class Described(Struct, frozen=True, gc=False):
    variants: tuple[Variant, ...]
    unclear: tuple[Variant, ...] = ()  # one change is meant, but it cannot be made out
    others: tuple[GeneResult, ...] = ()  # what its words deny or doubt
    understood: bool = True


def describes(finding: Finding) -> bool:
    """Whether it says more than its gene and a region."""
    named = finding.protein or finding.cdna or finding.change or finding.genomic
    return bool(named or finding.kind or finding.partner or finding.copies is not None)


def described(finding: Finding, gene: str) -> Described:
    """Notation goes to the reader of variants, and words to the reader of language."""
    notation = finding.protein + finding.cdna
    worded = _worded(finding) if notation.split()[1:] else []
    words = _in_words(finding, worded, notation)
    said = facts_in(words, genes=[gene] if gene else ()) if words else NO_FACTS
    variants: tuple[Variant, ...] = ()
    others: tuple[GeneResult, ...] = ()
    if said.genes:
        variants = tuple(result.variant for result in said.genes if result.call is Call.PRESENT)
        others = tuple(result for result in said.genes if result.call is not Call.PRESENT)
    if gene and notation and not worded:
        notated = _notated(finding, gene, finding.change if len(variants) == 1 else "")
        variants = tuple(dict.fromkeys([notated, *variants])) if variants[1:] else (notated,)
    elif gene and not said.genes:
        variants = (read_variant(gene, text=words or "mutation" * (finding.genomic != UNSTATED)),)
    for variant in variants:
        if variant.vague or variant.kind in _OF_DOUBTFUL_SIZE:
            is_meant = notation or finding.genomic or (finding.change and not said.genes)
            clear, unclear = _by_clarity(variants, finding, words, is_meant=bool(is_meant))
            return Described(clear, unclear, others, not said.unread)
    return Described(variants, (), others, not said.unread)


def _by_clarity(
    variants: Sequence[Variant], finding: Finding, words: str, *, is_meant: bool
) -> tuple[tuple[Variant, ...], tuple[Variant, ...]]:
    """Those that are clear, and those that are not. `is_meant`: the finding is of one change."""
    clear: list[Variant] = []
    unclear: list[Variant] = []
    for variant in variants:
        if variant.kind is Kind.LOSS and is_meant and words in ("", "deletion"):
            variant = _of_any_size(variant, finding)
        is_unclear = (variant.vague or not variant.kind) and (is_meant or variant.caveat)
        (unclear if is_unclear else clear).append(variant)
    return tuple(clear), tuple(unclear)


def fusion_of(finding: Finding, genes: Sequence[str]) -> Variant | None:
    """Two genes can be a fusion. Otherwise there is no telling which change is in which gene."""
    if len(genes) != 2 or sum(gene in FUSION_GENES for gene in genes) > 1:
        return None
    driver, kind = fusion_driver(*genes), kind_words(finding.kind)
    stated = (
        _is_called_a_fusion(finding)
        or read_variant(driver, text=f"{finding.change} {kind}").kind is Kind.FUSION
    )
    unchanged = not (finding.protein or finding.cdna or kind)
    implied = unchanged and len(FUSION_DRIVERS.intersection(genes)) == 1
    implied = implied and driver in FUSION_GENES | OFTEN_FUSED
    if not (stated or implied) or facts_in(finding.change, genes=[driver]).unread:
        return None
    return Variant(driver, Kind.FUSION, partner=genes[genes[0] == driver])


@lru_cache(maxsize=1024)
def kind_words(kind: str) -> str:
    """A type or a consequence, in the words that the readers know."""
    words = " ".join(re.sub(r"[-_&]", " ", kind[:300].lower()).split())
    return re.sub(r"\bstop gained|gain of function", "", words).strip()


def is_notation(text: str) -> bool:
    return not _WORDED.search(text)


def _worded(finding: Finding) -> list[str]:
    """What stands in the place of notation, but is in words."""
    own = (each.partition(SPELLINGS)[0] for each in (finding.protein, finding.cdna))
    return [each for each in own if not is_notation(each)]


def _is_called_a_fusion(finding: Finding) -> bool:
    return "fusion" in finding.kind.lower() if finding.kind else bool(finding.partner)


def _in_words(finding: Finding, worded: list[str], notation: str) -> str:
    words = SPELLINGS.join([*worded, finding.change] if finding.change else worded)
    if notation:  # beside notation, a type or a count adds nothing
        is_fusion = (finding.kind or finding.partner) and _is_called_a_fusion(finding)
        return f"{words} fusion".strip() if is_fusion else words
    exon, copies = _exon(finding), finding.copies
    more = [
        f"exon {exon}" if exon else "",
        kind_words(finding.kind).replace("variation", "") or "fusion" * bool(finding.partner),
        "" if copies is None else f"{copies:g} copies",
    ]
    return " ".join(filter(None, [words, *more]))


def _of_any_size(loss: Variant, finding: Finding) -> Variant:
    """Where only its type can be read, a "deletion" may be of a few bases."""
    bare = kind_words(finding.kind) == "deletion"
    return Variant(loss.gene, Kind.MUTATION, vague=True) if bare else loss


def _notated(finding: Finding, gene: str, name: str) -> Variant:
    protein, cdna = finding.protein, finding.cdna
    exon = _exon(finding) if finding.region else finding.exon
    if finding.transcript:  # a change is numbered on the transcript that is named before it
        protein = f"{finding.transcript}:{protein}"
    variant = read_variant(gene, protein=protein, cdna=cdna, text=name, exon=exon)
    if variant.vague and not variant.caveat and (kind := kind_words(finding.kind)):
        variant = read_variant(gene, protein=protein, cdna=cdna, text=f"{name} {kind}", exon=exon)
    return variant


def _exon(finding: Finding) -> int | None:
    if finding.region and (found := _EXON.search(finding.region)):
        return int(found[1])
    return finding.exon
