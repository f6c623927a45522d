"""What a text says of each biomarker, once its statements are weighed against one another."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from terminology.features.model import Interval
from terminology.features.table import feature, related
from terminology.genes import FAMILIES
from terminology.language.grammar import Stance
from terminology.variants.matching import covers, is_gene_wide
from terminology.variants.model import Variant

_MOST_COMPARED = 50  # in one gene
_Measured = tuple[Variant | str, str | None, bool]


class Mention(NamedTuple):
    subject: Variant | str  # an alteration, or the id of a marker's row
    stance: Stance
    start: int
    end: int
    value: Interval | None = None  # markers only
    uncertain: bool = False  # called a variant of uncertain significance
    pathogenic: bool = False
    plasma: bool = False
    germline: bool = False
    disease: str | None = None  # the cancer that the text names with it
    category: str | None = None  # markers only
    unlabelled: bool = False  # a stain's result that names none of its scores
    cited: bool = False  # it is repeated from an earlier specimen
    cited_year: int | None = None

    def left(self, stance: Stance) -> "Mention":
        return self._replace(stance=stance, value=None, category=None)


class Biomarkers(NamedTuple):
    mentions: tuple[Mention, ...] = ()
    unread: tuple[str, ...] = ()  # sentences that could be about any biomarker
    rest_negative: bool = False  # it says that tissue has no other driver
    finds_nothing: bool = False  # it denies any alteration, without naming a gene


class _Said(NamedTuple):
    variant: Variant
    stance: Stance
    place: int


def reconciled(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """Weighs what is said of one alteration in different places."""
    last: dict[str, dict[tuple[Variant, Stance], int]] = {}
    for at, mention in enumerate(mentions):
        if isinstance(mention.subject, Variant):
            last.setdefault(mention.subject.gene, {})[mention.subject, mention.stance] = at
    measured: set[_Measured] = {
        (m.subject, m.category, m.cited) for m in mentions if m.value and m.category
    }
    measured |= {(m.subject, None, m.cited) for m in mentions if m.value or m.category}
    for at, mention in enumerate(mentions):
        variant = mention.subject
        if isinstance(variant, str):
            yield from [] if _adds_nothing(mention, measured) else [mention]
        elif mention.stance.is_firm or last[variant.gene][variant, mention.stance] == at:
            others = [
                _Said(other, stance, place)
                for gene in kin(variant.gene)
                for (other, stance), place in islice(last.get(gene, {}).items(), _MOST_COMPARED)
                if place != at and (stance is Stance.UNREAD or are_alike(variant, other))
            ]
            if stance := _beside(_Said(variant, mention.stance, at), others):
                yield mention._replace(stance=stance)


def _adds_nothing(mention: Mention, measured: set[_Measured]) -> bool:
    """As "positive" does, beside the percentage that makes it so."""
    said = (mention.subject, mention.category, mention.cited)
    return mention.stance.is_firm and not mention.value and said in measured


def _beside(own: _Said, others: list[_Said]) -> Stance | None:
    """None where the others say it better."""
    found = [other for other in others if other.stance is Stance.AFFIRMED]
    if own.stance is Stance.AFFIRMED:
        if any(_unsettles(other, own) for other in others):
            return Stance.DOUBTFUL
        return None if any(_is_sharper(o.variant, own.variant) for o in found) else own.stance
    if own.stance is Stance.DENIED and is_gene_wide(own.variant) and any(map(_is_open, others)):
        return Stance.FAILED
    denied = [other for other in others if other.stance is Stance.DENIED]
    if own.stance is Stance.NAMED:
        return None if found or denied else own.stance
    answers = found + [other for other in denied if other.variant == own.variant]
    answered = any(other.place > own.place for other in answers)
    return None if answered and own.stance not in (Stance.DENIED, Stance.UNREAD) else own.stance


def _is_open(other: _Said) -> bool:
    """Whether a part of the gene is still without a result."""
    return other.stance in (Stance.PENDING, Stance.FAILED) and other.variant.exon is not None


def _unsettles(other: _Said, finding: _Said) -> bool:
    if other.stance.is_firm or other.stance is Stance.NAMED:
        return False
    pointed = other.stance is Stance.DOUBTFUL or other.variant.kind is not None
    return other.stance is Stance.UNREAD or (pointed and other.place > finding.place)


def kin(gene: str) -> list[str]:
    """A gene with its family, as NTRK1 has NTRK, or a family with its genes."""
    return [gene, *FAMILIES.get(gene, ()), *(name for name in FAMILIES if gene in FAMILIES[name])]


def are_kin(one: Mention, other: Mention) -> bool:
    """Whether they are of one test, or of one gene."""
    if isinstance(one.subject, str):
        return other.subject in related(one.subject)
    if isinstance(other.subject, str):
        return feature(other.subject).gene == one.subject.gene
    return other.subject.gene in kin(one.subject.gene)


def are_alike(one: Variant, other: Variant) -> bool:
    one, other = (replace(v, gene="", traits=() if v.vague else v.traits) for v in (one, other))
    return covers(one, other) or covers(other, one)


def _is_sharper(one: Variant, other: Variant) -> bool:
    exact = [bool(v.change or v.partner or v.copies) for v in (one, other)]
    return (other.vague and not one.vague) or exact == [True, False]
