"""Alterations described in words: "exon 19 deletion", "ex20ins", "EML4-ALK", "amplified"."""

import re

from terminology.genes import FAMILIES, FUSION_DRIVERS, fusion_driver, gene_symbol, is_cancer_gene
from terminology.patterns import regex
from terminology.variants.classify import PRESUMED, mutation, skipping, unclear
from terminology.variants.model import Kind, Trait, Variant
from terminology.variants.reference import Gene, known_genes
from terminology.variants.suppressors import truncation

# Patterns for text in any case, shared with the reader of running text.
FUSION = r"fusions?|fused|re-?arrange(?:ments?|d)|translocat(?:ions?|ed)"
AMPLIFICATION = r"amplifications?|amplified|amp|(?:copy[- ]number )?gain(?![- ]of[- ]function)"
LOSS = r"loss(?![- ]of[- ](?:function|het))|(?:homozygous|deep|biallelic|whole[- ]gene) deletion"
MUTATION = (
    r"mutations?|mutated|mutant|mut|missense|nonsense|frameshift|substitution|indel|truncating"
    r"|deletions?|insertions?|duplication|splice|splicing|skipping"
)
ACTIVATING = r"activating|sensiti[sz]ing|oncogenic|gain[- ]of[- ]function"
KINASE_DOMAIN = r"(?:tyrosine[- ])?kinase[- ]domain|TKD"
NAMED_EXON = "|".join(sorted({str(n) for g in known_genes().values() for n in g.exon_traits}))
EXON = (
    r"(?:(?:exon|ex)[-_ #]{0,2}\d{1,2}|[ex](?=\d\d[- ]?(?:del|ins|skip))\d\d)"
    r"(?:[-_ ]?(?:del(?:ins)?|ins|skip|dup))?"
    rf"|(?:del|ins)[-_ ]?\(?(?:exon ?|ex)?(?:{NAMED_EXON})|(?:{NAMED_EXON})[-_ ]?(?:del|ins)"
)


def whole_words(pattern: str) -> re.Pattern[str]:
    return regex(rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", re.IGNORECASE)


_FUSION, _AMPLIFICATION, _LOSS = map(whole_words, (FUSION, AMPLIFICATION, LOSS))
_MUTATION, _ACTIVATING = whole_words(MUTATION), whole_words(f"(?<!non-)(?:{ACTIVATING})")
_ANOTHER_CHANGE = whole_words(f"{MUTATION}|{AMPLIFICATION}")
_KINASE_DOMAIN = whole_words(f"(?<!non-)(?:{KINASE_DOMAIN})")
EXON_PATTERN = whole_words(EXON)
_DELETION = regex(r"(?<![a-z])del(?:etions?|eted|ins)?(?![a-z])|delex", re.IGNORECASE)
_INSERTION = regex(r"(?<![a-z])(?:ins(?:ertions?)?|dup(?:lication)?)(?![a-z])", re.IGNORECASE)
_FRAMESHIFT = r"(?<!non[- ])frame[- ]?shift(?:ing)?|fs"
OUT_OF_FRAME = whole_words(rf"{_FRAMESHIFT}|out[- ]of[- ]frame")
_TRUNCATING = whole_words(rf"{_FRAMESHIFT}|nonsense|truncating|loss[- ]of[- ]function")
_INACTIVATING = whole_words(r"inactivating|splice[- ](?:donor|acceptor)")
_SMALL = whole_words(r"in[- ]?frame|small|indels?|insertions?|codons?|mutations? (?:or|and)")
_LENGTH = whole_words(r"(\d{1,3})[- ]?(?:bp|base[- ]pairs?|bases|nt|nucleotides?)")
_KINASE_DUPLICATION = whole_words(rf"KDD|(?:{KINASE_DOMAIN})[- ](?:tandem )?duplication")
_NAME = "([A-Z][A-Z0-9]{1,9})"
_PAIR = regex(rf"(?i)(?=\b{_NAME}(?:\([\w ]{{1,20}}\))?( ?:: ?|--?|[/:_]|(?<=\)) - ){_NAME}\b)")
_COPIES = regex(
    r"(?<![\d.])(\d{1,3}(?:\.\d+)?) ?cop(?:ies|y\b)(?! ?(?:/|per) ?.?l\b)"
    r"|\b(?:copy number|copies|G?CN)[ :=]{0,3}(\d{1,3}(?:\.\d+)?)",
    re.IGNORECASE,
)
_INEXACT = regex(r"[<>≤≥]|\d ?(?:-|to) ?\d|than|least|or more", re.IGNORECASE)
_LOW_GAIN = "A gain in copies may fall short of amplification."
_WITHIN_GENE = "This rearrangement lies within one gene, so it is no fusion; ask the laboratory."
_MAY_BE_DUPLICATION = "This rearrangement may be a kinase domain duplication; ask the laboratory."
_JOINED_TO_ITSELF = "Exon skipping is presumed from the gene's fusion to itself."
_NORMAL_COUNT = "The count of copies shows no change; ask the laboratory."
_SHIFTED = "This change is out of frame, unlike the activating ones in this exon."


def _fused_pair(gene: str, text: str) -> tuple[str, str] | None:
    """The driver and its partner, from "EML4-ALK" or "KIF5B::RET", when `gene` is either."""
    for left, joint, right in _PAIR.findall(text):
        for own, other in ((right, left), (left, right)):
            symbol, partner = gene_symbol(own), gene_symbol(other)
            if not symbol or not partner or symbol not in (gene, *FAMILIES.get(gene, ())):
                continue
            synonyms = partner == symbol and left.upper() != right.upper()
            either = joint == "/" and {symbol, partner} <= FUSION_DRIVERS
            if synonyms or either or _FUSION.fullmatch(other) or EXON_PATTERN.fullmatch(other):
                continue
            # Without "::", only a name that could hardly be an ordinary word is a partner.
            driver = fusion_driver(partner, symbol)
            known = driver in FUSION_DRIVERS and is_cancer_gene(partner)
            stated = (known or other.isupper() or not other.isalpha()) and _FUSION.search(text)
            leads = other is left and not other.isalpha()
            implied = "-" in joint and (leads or (known and not _MUTATION.search(text)))
            if "::" in joint or stated or implied:
                return driver, partner if driver == symbol else symbol
    return None


def structural(facts: Gene, text: str) -> Variant | None:
    """A fusion, a rearrangement within the gene, or a change in copy number."""
    gene, pair = facts.symbol, _fused_pair(facts.symbol, text)
    if (not pair or pair[0] == pair[1]) and (inside := _within_gene(facts, text, bool(pair))):
        return inside
    if facts.suppressor and not pair and (broken := _broken(facts, text)):
        return broken
    fused, gained, lost = (words.search(text) for words in (_FUSION, _AMPLIFICATION, _LOSS))
    if sum(map(bool, (pair or fused, gained, lost))) > 1:
        return Variant(gene, vague=True)
    if not pair and facts.activating_duplication and fused and "arrange" in fused[0].lower():
        return Variant(gene, vague=True, caveat=_MAY_BE_DUPLICATION)
    if pair or fused:
        return Variant(pair[0] if pair else gene, Kind.FUSION, partner=pair[1] if pair else None)
    if gained and re.search(r"(?i)mutation ?(/|or) ?amp", text):
        return unclear(gene, None, Trait.ACTIVATING)
    stated = _COPIES.search(text)
    copies = float(stated[1] or stated[2]) if stated else None
    if lost or (gained and re.search(r"(?i)\bamp", text)):  # the laboratory's own word decides
        return Variant(gene, Kind.LOSS if lost else Kind.AMPLIFICATION, copies=copies)
    if not gained and (not stated or _MUTATION.search(text)):
        return None
    if copies is None or _INEXACT.search(text) or (gained and copies <= 2):
        return Variant(gene, Kind.AMPLIFICATION, copies=copies, vague=True, caveat=_LOW_GAIN)
    if 1.5 <= copies <= 2:
        return Variant(gene, copies=copies, vague=True, caveat=_NORMAL_COUNT)
    kind = Kind.AMPLIFICATION if copies >= facts.amplified_from else Kind.GAIN
    return Variant(gene, kind if copies > 2 else Kind.LOSS, copies=copies)


def _broken(facts: Gene, text: str) -> Variant | None:
    """The loss or disruption of whole exons. A negative for it leaves small changes open."""
    if _SMALL.search(text) or OUT_OF_FRAME.search(text) or _LENGTH.search(text):
        return None
    if "arrange" in text.lower() or (_DELETION.search(text) and not _LOSS.search(text)):
        return Variant(facts.symbol, Kind.LOSS)
    return mutation(facts.symbol, "duplication") if "dup" in text.lower() else None


def _within_gene(facts: Gene, text: str, to_itself: bool) -> Variant | None:
    gene, span = facts.symbol, facts.activating_duplication
    exons = tuple(map(int, re.findall(r"(?i)(?:exons?|ex?|m|(?<![a-z\d]))(\d+)", text)[:2]))
    if _KINASE_DUPLICATION.search(text) or (exons == span and _INSERTION.search(text)):
        return mutation(gene, "KDD", Trait.ACTIVATING) if span else unclear(gene, _WITHIN_GENE)
    if skipped := facts.skipped_exon:
        joined = to_itself or _FUSION.search(text) or re.search(r"(?i)::|junction|\dM\d", text)
        around = exons == (skipped.number - 1, skipped.number + 1)
        if (joined and around) or (to_itself and not exons):
            return skipping(facts, skipped, caveat=None if exons else _JOINED_TO_ITSELF)
    return Variant(gene, vague=True, caveat=_WITHIN_GENE) if to_itself else None


def described(facts: Gene, text: str, exon: int | None) -> Variant | None:
    """A mutation known by its class, or only vaguely."""
    gene = facts.symbol
    numbers = {int(re.findall(r"\d+", found)[0]) for found in EXON_PATTERN.findall(text)}
    if len(numbers) > 1:
        return unclear(gene, None)
    exon = min(numbers, default=exon)
    in_domain = [Trait.KINASE_DOMAIN] if facts.kinase_domain else []
    deletion, insertion = _DELETION.search(text), _INSERTION.search(text)
    named = facts.exon_traits.get(exon or 0, "")
    if (deletion and named.endswith("deletion")) or (insertion and named.endswith("insertion")):
        lengths = _LENGTH.findall(text)
        if OUT_OF_FRAME.search(text) or (len(lengths) == 1 and int(lengths[0]) % 3):
            return unclear(gene, _SHIFTED, Trait.TRUNCATING, exon=exon)
        return mutation(gene, None, Trait.ACTIVATING, named, *in_domain, exon=exon)
    if facts.skipped_exon and exon == facts.skipped_exon.number:
        if "skip" in text.lower() or (numbers and not _ANOTHER_CHANGE.search(text)):
            return skipping(facts, facts.skipped_exon)
        if deletion or "splic" in text.lower():
            return skipping(facts, facts.skipped_exon, caveat=PRESUMED)
    truncating = _TRUNCATING.search(text)
    by_exon = numbers and exon in facts.activating_exons and not truncating
    said = [
        *([Trait.ACTIVATING] if by_exon or _ACTIVATING.search(text) else []),
        *(in_domain if _KINASE_DOMAIN.search(text) else []),
        *(truncation(facts) if truncating else []),
    ]
    if facts.suppressor and not truncating and _INACTIVATING.search(text):
        said.append(Trait.INACTIVATING)
    return unclear(gene, None, *said, exon=exon) if exon or said or _MUTATION.search(text) else None
