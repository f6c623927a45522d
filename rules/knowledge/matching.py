"""Whether a variant is the alteration that a biomarker describes."""

import re

from rules.knowledge.schema import Biomarker
from terminology.variants.model import Kind, Variant


def in_place(variant: Variant, leaf: Biomarker) -> bool | None:
    """Whether it lies in the biomarker's codons and exons; None where its place is not known."""
    if leaf.codons:
        places = [int(n) for n in re.findall(r"(?:^|_)[A-Z](\d+)", variant.change or "")]
        if not places:
            return None
        spans = ([int(end) for end in str(codons).split("-")] for codons in leaf.codons)
        if not any(span[0] <= places[-1] and places[0] <= span[-1] for span in spans):
            return False
    # A named change, or a class that is named for its exon, is already exact.
    if not leaf.in_exons or leaf.changes or any(t.startswith("exon") for t in leaf.traits):
        return True
    return variant.exon in leaf.in_exons if variant.exon else None


def change_matches(change: str | None, pattern: str) -> bool:
    if change and pattern.endswith("X"):
        return change[:-1] == pattern[:-1] and change[-1] not in ("*", "=", change[0])
    return change == pattern


def matches(variant: Variant, leaf: Biomarker) -> bool:
    if variant.gene not in leaf.genes:
        return False
    if not in_place(variant, leaf) or variant.is_harmless:
        return False
    if leaf.pathogenic:  # the laboratory's class is weighed with the result
        return variant.kind not in (Kind.AMPLIFICATION, Kind.GAIN)
    if leaf.accepts_vague and variant.vague and variant.kind in (None, leaf.kind):
        return not (variant.caveat and leaf.kind is Kind.FUSION)  # a doubtful one is no target
    return (
        variant.kind is leaf.kind
        and (not leaf.changes or any(change_matches(variant.change, c) for c in leaf.changes))
        and all(trait in variant.traits for trait in leaf.traits)
        and not (variant.vague and leaf.except_for)
        and not (leaf.min_copies and variant.copies and variant.copies < leaf.min_copies)
    )
