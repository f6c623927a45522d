"""The smallest pieces of a text: words, signs, genes, and notation that has a shape."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from terminology.drugs import builtin_drugs
from terminology.features.naming import named_at
from terminology.genes import FUSION_DRIVERS, FUSION_GENES, gene_in_prose, is_cancer_gene
from terminology.genes.clinical import NAMESAKES, OFTEN_FUSED
from terminology.language.grammar.cues import Role, american, role_of
from terminology.language.grammar.numbers import spelled_amount
from terminology.patterns import regex
from terminology.variants import gene_of_change, notation, wording


class Token(NamedTuple):
    role: Role
    text: str  # for a gene, its symbol
    start: int
    end: int

    def as_a(self, role: Role) -> "Token":
        return self._replace(role=role)


_PIECE = regex(
    r"(?P<kind>Δ)|(?P<word>[^\W_¹³]+|[<>≤≥]=? ?(?=\d))|(?P<line>\n)"
    r"|(?P<doubt>[(\[] ?[)\]]|(?<!Questions)\?|±(?! ?\d))"
    r"|(?P<positive>\(\+\)|\+ve\b|(?<=[\w)])\+(?!\w)|\+(?=[ \t]*(?:[,;.|)\n]|$)))"
    r"|(?P<negative>\(-\)|-ve\b)|(?P<dash>-+(?=[ \t]*(?:[,;./|)\n]|$))|-(?=\t|  )|(?<=\w)- )"
    r"|(?P<break>;|→|[-=]>)|(?P<cell> -+ (?=\S)|[\t|]|  +|\.{3,})"
    r"|(?P<stop>(?<!\be\.g)(?<!\bi\.e)(?<!\bU\.S)(?<!\bvs)(?<!\bal)(?<!\b[pc])(?<!approx)"
    r"(?<!\bSt)(?<!\bNo(?=\. ?[A-Z]{0,4}-?\d))"
    r"[.!?](?![^\W¹²³]))|(?P<comma>,)|(?P<slash>/)|(?P<colon>[:=])|(?P<and>[&+])|(?P<open>[(\[])"
    r"|(?P<close>[)\]])|(?P<unknown>[{@](?=[A-Z])|[^\x00-\x7f•·▪◦●†‡§®™©“”‘’′°±µ×≤≥¹²³\s])"
)
_NUMBER = r"\d{1,9}(?:[.,]\d{1,9}){0,3}"
_SHAPES = {
    Role.PLACE: r"(?:[NX][MPCGR]_|ENS[TPG]|LRG_)\d{1,12}(?:\.\d+)?|g\.\d[\w>]{1,60}"
    r"|chr[\dXY]{1,2}: ?(?:g\.)?\d[\d,]{0,14}(?:[-_][\d,]{1,14})?"
    r"(?:[ :]?[ACGT]{1,99}>[ACGT]{1,99})?",
    Role.EXONS: r"exons? \d\d?(?:(?:-|, ?|/|,? (?:and|or|to|through|&) )\d\d?(?![\d%.]\d|%)){1,9}"
    r"(?! ?(?:del|ins))",
    Role.EXON: rf"exon ?[:=] ?\d\d?|{wording.EXON}",
    Role.CODON: r"(?:codons?|position|residue) \d{1,4}(?:(?:, |/|,? (?:and|or) )\d{1,4}){0,9}",
    Role.COPIES: r"\d{1,3}(?:\.\d+)? ?copies(?! ?(?:/|per) ?[mu]l)"
    r"|(?:copy number|copies|g?cn)(?:[ :=]{1,3}| of )\d{1,3}(?:\.\d+)?",
    Role.CHANGE: rf"non-?{notation.PLAIN}|(?:p\.)?{notation.PLAIN}(?:/[a-z](?![a-z0-9])){{1,20}}"
    rf"|{notation.PLAIN}(?:/{notation.PLAIN}){{1,10}}/others?|(?x:{notation.CODING})"
    rf"|(?!p?[a-z]\d[a-z]\b|[a-z]\d\d\.\d)(?x:{notation.PROTEIN})",
    # Ids, karyotypes, codons' bases, dates and TNM categories say nothing of their own here.
    Role.PLAIN: r"(?:rs|cos[mvf]|pmid ?:? ?|pmc|ta)\d{1,12}|\d\d?[pq](?:\d\d?(?:\.\d+)?)?"
    r"|nuc ish ?(?:,?\([^()\n]{1,80}\)|\[[\d/]{1,9}\]){1,9}|(?:inv|t)(?:\([\dpq.;]{1,30}\)){1,2}"
    r"|[acgt]{3}(?: ?-?> ?| to )[acgt]{3}|(?-i:[ACGT] to [ACGT])"
    r"|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d|x\d\d?"
    r"|\d\d?(?:st|nd|rd|th) percentile"
    r"|[a-z]{1,4}-\d{2,9}(?:-[a-z]{0,4}\d{1,9}[a-z]?){1,4}|\d{0,4}[a-z]{1,3}\d{6,12}"
    r"|[a-z]{1,4}-?\d{2,4}-\d{3,9}|[a-z]\d\d\.\d\d?|[a-z]\d\d?[:;]? ?[a-z]\d\d?|[abvm]\d\d?|[tlc]\d"
    r"|(?:y?[cp]?(?:t[0-4x]|n[0-3x]|m[01x])(?:[a-d]|mi)?){1,3}|(?:variant |v)\d[ab]?(?:/[ab])?"
    r"|[a-z]\d{3}[-_][a-z]\d{3}(?=\))|\d[abc]\d?|\d\d?[rl]|[ti]c[0-3]|i{1,3}[abc]\d|[35]'",
    Role.GENERAL: r"nct\d{8}",  # what stands beside a trial's number describes the trial
    Role.UNKNOWN: r"(?-i:[A-Z] \d{3} [A-Z])",  # a change, broken up
    Role.CLINICAL: r"\d{2,3} ?(?:y/?o ?)?(?-i:[MF])|\d{2,3}y/?o",
    Role.ADMIN: r"(?:(?:dr|mrs?|ms|prof|med)\.? ){1,3}(?-i:(?:[A-Z]\.? )?[A-Z][A-Za-z'-]{1,30})"
    r"|(?-i:[A-Z]\. [A-Z][a-z'-]{1,30})(?=, (?:m\.?d|ph\.?d|do|frc|mb|\w+ist|\w+ scientist))",
    Role.NUMBER: rf"(?:[<>≤≥]=? ?)?{_NUMBER}(?: ?(?:/|of|out of) ?{_NUMBER})?"
    r"(?: ?%|\+|x|st|nd|rd|th|bp|mg)?",
}
_SHAPE = regex(
    "|".join(rf"(?P<{role}>{shape})(?![a-z0-9])" for role, shape in _SHAPES.items()),
    re.IGNORECASE | re.ASCII,
)
_MAY_HAVE_SHAPE = regex(r"(?i).{0,14}[\d>]|[tcmdp]|[acgt]{1,3} to|[a-z]\. ")
_PARTNER = (
    r"([A-Za-z][A-Za-z0-9]{1,9})(?: ?\([\w .:,]{1,32}\))?(?:[ :]e(?:xon )?\d\d?(?= ?(?:::|-)))?"
)
_PAIR = regex(rf"{_PARTNER}( ?(?:::|--?) ?|[/:_]){_PARTNER}(?:\.[A-Z0-9.]{{4,30}}\b|:e\d\d?\b)?")
_FUSION_BEFORE = regex(r"(?i)(?:fusion|rearrangement)s?(?: \w+)?[ :(]{1,3}$")
_FUSION_AFTER = regex(r"(?i) ?(?:gene )?(?:fus|rearr)")
_BREAKPOINTS = regex(r"[A-Z]\d+[:;] ?[A-Z]\d+")  # C6;R34, though C6 is a gene
_HYPHENATED = regex(r"\w{1,12}(?:[-/]\w{1,5}\b){1,3}")
_CHANGE_AHEAD = regex(rf"(?i)[ :-]{{0,3}}(?:ex(?:on)? ?\d|ampl|mut|p\.|{notation.PLAIN})")
_NOTATION_AHEAD = regex(r"[ \t|:]{1,4}(?:[pc]\.[(\w]|[A-Z]\d{2,4}(?:fs|\*|[A-Z]\b))")
_BEFORE_A_WORD = regex(r"(?i)(?:not|were|are|criteria|pcr|test|probe) $")
_NEAR, _LONGEST_SHAPE = 30, 500  # characters


def pieces(text: str, at: int, end: int) -> Iterator[Token]:
    while found := _PIECE.search(text, at, end):
        start, kind = found.start(), found.lastgroup or ""
        if kind == "word":
            token = _word(text, start, found.end(), end)
        else:
            token = Token(Role(kind), found[0], start, found.end())
        yield token
        if token.text == "?" and text[start - 1 : start].strip():
            yield token.as_a(Role.STOP)
        at = token.end


def _word(text: str, start: int, end: int, limit: int) -> Token:
    word = text[start:end]
    if amount := spelled_amount(text, start, limit):
        return Token(Role.NUMBER, amount[0], start, amount[1])
    role, gene = _meaning(word)
    if role is Role.CLINICAL and word.isupper() and _NOTATION_AHEAD.match(text, end):
        gene = gene_in_prose(word)  # a stain's name is its gene's too
        role = Role.UNKNOWN if gene else role
    if (gene or role is Role.UNKNOWN) and (pair := _pair(text, start, limit)):
        return pair
    if marker := named_at(text, start, limit):
        return Token(Role.MARKER, text[start : marker[1]], start, marker[1])
    if role not in (Role.THERAPY, Role.STAIN, Role.CLINICAL) and (
        shape := _shape(text, start, limit)
    ):
        role = Role(shape.lastgroup or "")
        if not (gene and role in (Role.PLAIN, Role.CHANGE)) or _BREAKPOINTS.fullmatch(shape[0]):
            return Token(role, shape[0], start, start + shape.end())
        role = Role.UNKNOWN
    if longer := _HYPHENATED.match(text, start, limit):
        for part in reversed(list(re.finditer(r"\w+", longer[0]))[1:]):
            if named := gene_in_prose(longer[0][: part.end()]):
                return Token(Role.GENE, named, start, start + part.end())
    if gene and (role is Role.UNKNOWN or _is_meant_as_gene(text, start, end)):
        return Token(Role.GENE, gene, start, end)
    if word == "m" and text[start - 1 : start].isalnum():
        return Token(Role.CHANGED, "mutated", start, end)
    run_together = _opening_gene(text, start, end, limit) if role is Role.UNKNOWN else None
    return run_together or Token(role, word, start, end)


def _shape(text: str, start: int, limit: int) -> re.Match[str] | None:
    if not _MAY_HAVE_SHAPE.match(text, start, limit):
        return None
    return _SHAPE.match(text[start : min(limit, start + _LONGEST_SHAPE)])


@lru_cache(maxsize=8192)
def _meaning(word: str) -> tuple[Role, str | None]:
    """Its role as a word, and the gene that it may be."""
    role, gene = role_of(american(word[:40])), gene_in_prose(word)
    if word in NAMESAKES or role is Role.CLINICAL:  # a blood test, or a stain for the tumour's type
        return Role.CLINICAL, None
    if role is Role.UNKNOWN and not gene:
        if builtin_drugs().mentions(word):
            return Role.THERAPY, None
        if re.fullmatch(notation.PLAIN, word, re.I) and gene_of_change(f"{word}X"):
            return Role.CHANGE, None  # a hotspot's codon alone
    return role, gene


def _opening_gene(text: str, start: int, end: int, limit: int) -> Token | None:
    """A gene may run into what follows it: METex14, BRAFV600E, EGFRm."""
    for split in range(start + 2, min(end, start + 8)):
        gene, rest = gene_in_prose(text[start:split]) or text[start:split].upper(), text[split:end]
        described = rest in ("m", "mut", "wt") or _shape(text, split, limit)
        if (
            described
            and rest[0].isalpha()
            and is_cancer_gene(gene)
            and (split > start + 2 or gene[-1].isdigit())
        ):
            return Token(Role.GENE, gene, start, split)
    return None


def _is_meant_as_gene(text: str, start: int, end: int) -> bool:
    """MET and KIT are words too, even in a report that is all in capitals."""
    word = text[start:end]
    as_a_word = _BEFORE_A_WORD.search(text, max(start - _NEAR, 0), start)
    meant = _CHANGE_AHEAD.match(text, end) or word.isupper()
    return bool(meant and not as_a_word) and is_cancer_gene(word.upper())


def _pair(text: str, start: int, limit: int) -> Token | None:
    """Two genes that are written as one fusion."""
    if not (found := _PAIR.match(text, start, limit)):
        return None
    left, right, joint = gene_in_prose(found[1]), gene_in_prose(found[3]), found[2]
    drivers = [gene for gene in (left, right) if gene in FUSION_DRIVERS]
    partner = found[3] if left in drivers else found[1]
    if "::" in joint:
        fused = bool(drivers or (left and right))
    elif left and left == right:
        fused = joint == "-" and found[1] == found[3]
    elif not (left and right and len(drivers) == 1) or _meaning(partner)[0] is not Role.UNKNOWN:
        fused = False
    elif right in FUSION_GENES and not is_cancer_gene(left):
        fused = True
    else:  # "TP53/ALK" may be a list
        before = _FUSION_BEFORE.search(text, max(start - _NEAR, 0), start)
        stated = before or " exon " in found[0] or _FUSION_AFTER.match(text, found.end())
        fused = bool(stated) or (joint == "-" and drivers[0] in FUSION_GENES | OFTEN_FUSED)
    return Token(Role.PAIR, found[0], start, found.end()) if fused else None
