"""Which rows a word in a text, or a test's name, stands for."""

import re
from functools import cache, lru_cache

from terminology.features.table import Feature, features, loosened, pattern
from terminology.patterns import regex
from terminology.variants import PLAIN_SIGNS

_LONGEST_NAME = 400
_NEAR = 60  # characters
_QUALIFIER = (
    r"(?:status|is|was|are|were|both|also|by|ihc|strongly|weakly|diffusely|low|receptors?|stain\w*"
    r"|expression|immuno\w+|result|clone|alpha|[a-z]{1,3}\d{1,4}|\d[a-z]\d\d?"
    r"|(?:in )?(?:the )?(?:invasive|metastatic) (?:carcinoma|tumou?r))\b[)\]]?"
    r"|[(\[](?:\w{3,7}|[^()\n]{0,20}\bclone [^()\n]{1,30})[)\]]"
)
_LEAD_IN = rf"(?:[ \t:=(|\[-]*(?:{_QUALIFIER})){{0,4}}[ \t:=(|*-]*"
_JUDGED = regex(
    rf"(?i){_LEAD_IN}(?:pos(?:itive)?\b|neg(?:ative)?\b(?! for)|allred|ihc\b|by ihc|immunohisto)"
    r"| immunostain|[+-](?:ve\b|(?!\w| ?\d))| ?\([+-]\)|-low\b"
    r"|[ :(]{1,3}[<>≤≥]?\d[\d-]{0,6} ?%\)?"
    r"[ ,(]{1,3}(?:pos|neg|strong|moderate|weak|nucle|of \w+ (?:cel|nuc))"
)
_MEASURED = regex(
    rf"(?i){_LEAD_IN}(?:[<>≤≥]?=? ?\d[\d -]{{0,7}}%(?! ?(?:decr|reduc|CI\b))|pending|not |0\b)"
    r"| ?(?:[/,&+-]|and|or) ?(?![ \d])"
)
# The name is the subject or the object of a sentence on a stain.
_STAINS = regex(
    r"(?i)[ :-]{1,3}(?:(?:(?!and\b)[a-z]+ ){0,3}(?:express|stain|immunore|nuclear|positivity)"
    r"|\(?h(?:isto)?[ -]?score|(?:0|zero)(?: ?%| per ?cent|(?=[.,;]?(?:\s|$))))"
    r"| (?:(?:in|on|of) (?:[a-z]+ ){1,3})?(?:is|was|has|remains|could|must|shows) (?:[a-z]+ ){0,6}"
    r"(?:(?:negative|positive|absent|lost|demonstrated)\b|<? ?[01] ?%)"
)
_STAINED_FOR = regex(
    r"(?i)(?:express(?:e[sd]|ion of)?|(?:stain\w*|\w*reactiv\w+|immunohisto\w+|ihc|tested) for"
    r"|lacks?|devoid of|(?:positive|negative):) $"
)
_A_PLACE = regex(r"(?i)\b(?:in|to|at|from)(?: the)? $")
_LISTED = regex(r"(?i)(?:/|,| ?&|,? and|,? or) ?$")
_SOUGHT = regex(r"(?i)(?:positive|negative) for $")
_NOT_A_STAIN = regex(
    r"serum|plasma|\b[fcsd]?ish\b|hybridi[sz]|amplif|mutation|copy|copies|ratio\b|\bm?rna\b|fusion"
)
STAINED = regex(r"(?i)\bihc\b|immuno(?:histo|stain)|immune stain|\bexpr|expression|protein|stain")
# What a laboratory adds to a stain's name: the method, the measure, the specimen or the clone.
_OF_ANY_STAIN = regex(
    r"(?i)(?<=\w) ?\([^()]{1,30}\)|\b(?:status|result|interp\w*|final|overall|total|score|allred"
    r"|percent(?:age)?|pct|quant\w*|qual\w*|pos(?:itiv\w+)?|rec(?:ept(?:or)?|pt)?|ihc|immuno\w+"
    r"|stain\w*|expr\w*|nuc\w*|cells?|by|of|in|on|tissue|tumou?r|breast|invasive|primary"
    r"|metasta\w+|(?:\w{3,} )?(?:biopsy|bx)|core|repeat|left|right|clone \w+|\w*\d\w*)\b|\W"
)


def named_at(text: str, start: int, limit: int) -> tuple[tuple[Feature, ...], int] | None:
    """The rows with the longest name that begins here, and where it ends."""
    if (opening := text[start : start + 2].lower()) not in _by_opening():
        return None
    ends: dict[int, dict[str, Feature]] = {}
    for row, name, is_short in _names(opening):
        found = name.match(text, start, limit)
        if found and (not is_short or _is_meant(text, start, found.end())):
            ends.setdefault(found.end(), {})[row.id] = row
    return (tuple(ends[max(ends)].values()), max(ends)) if ends else None


def _is_meant(text: str, start: int, end: int) -> bool:
    """Two letters also name a ward, an interval and a response."""
    before = max(start - _NEAR, 0)
    company = _short_names().finditer(text, before, end + _NEAR)
    if any(other[0] != text[start:end] for other in company) and (
        _MEASURED.match(text, end) or _JUDGED.match(text, end)
    ):
        return True
    if listed := _LISTED.search(text, before, start):
        previous = _short_names().finditer(text, before, listed.start())
        if any(other.end() == listed.start() for other in previous):
            return not re.match(r"[ :]*\d", text[end : end + 4])
    if _JUDGED.match(text, end) or _STAINS.match(text, end):
        return not _A_PLACE.search(text, before, start)
    return bool(_SOUGHT.search(text, before, start) or _STAINED_FOR.search(text, before, start))


@lru_cache(maxsize=4096)
def marker_named(text: str) -> str | None:
    """The row that a test's name means."""
    name = " ".join(text[:_LONGEST_NAME].translate(PLAIN_SIGNS).replace("_", " ").split())
    starts = [word.start() for word in re.finditer(r"[^\W_]+", name)]
    rows = [row for at in starts for row in (named_at(name, at, len(name)) or ((), 0))[0]]
    if _test_names().search(name):
        rows += [row for row in features().values() if pattern(row.test_names).search(name)]
    if bare := short_name_of(name):
        rows.append(bare)
    if STAINED.search(name):
        rows += [row for row, words in gene_names() if not row.gene and words.search(name)]
    for row in rows:
        scores = [each for each in scores_of(row) if pattern(each.score_names).search(name)]
        stain = scores_of(row) or row.scale in ("intensity", "stained-share") or row.gene_names
        if not (
            pattern(row.other_tests).search(name) or (stain and _NOT_A_STAIN.search(name.lower()))
        ):
            return (scores[0] if scores else row).id
    # A gene's name alone does not say which test it is.
    own = (row for row in features().values() if len(row.categories) > 1 and not row.gene)
    return next((row.id for row in own if row.name.lower() == name.lower()), None)


def short_name_of(name: str) -> Feature | None:
    """The row that a test called only "ER" or "PR %" may be. Its value must bear that out."""
    bare = _OF_ANY_STAIN.sub("", name).upper()
    return next((row for row in features().values() if bare in row.short_names), None)


def scores_of(row: Feature) -> tuple[Feature, ...]:
    """The ways in which its stain is scored, if there are several."""
    return _scores(row.family) if row.family else ()


@cache
def _scores(family: str) -> tuple[Feature, ...]:
    return tuple(row for row in features().values() if row.family == family and row.score_names)


@cache
def gene_names() -> list[tuple[Feature, re.Pattern[str]]]:
    """The rows whose name is also a gene's."""
    return [
        (row, pattern("|".join(row.gene_names))) for row in features().values() if row.gene_names
    ]


@cache
def any_name() -> str:
    """A regular expression that finds where a marker or a genotype may be named."""
    openings: dict[str, list[str]] = {}
    for row in features().values():
        for name in (*row.names, *row.short_names):
            rest = loosened(name[1:])
            openings.setdefault(name[0].lower(), []).append(
                rest if name[0].islower() or name[0].isdigit() else f"(?-i:{rest})"
            )
    names = (f"{first}(?:{'|'.join(dict.fromkeys(rest))})" for first, rest in openings.items())
    genes = (loosened(name) for row in features().values() for name in row.gene_names)
    return rf"(?i:{'|'.join((*names, *genes))})(?![a-z])"


@cache
def _by_opening() -> dict[str, list[tuple[Feature, str, bool]]]:
    found: dict[str, list[tuple[Feature, str, bool]]] = {}
    for row in features().values():
        for name in (*row.names, *row.short_names):
            found.setdefault(name[:2].lower(), []).append((row, name, name in row.short_names))
    return found


@cache
def _names(opening: str) -> list[tuple[Feature, re.Pattern[str], bool]]:
    """A name that begins with a capital is matched as it is written."""
    return [
        (
            row,
            regex(rf"(?:{loosened(name)})(?![^\W_])", 0 if name[0].isupper() else re.I),
            short,
        )
        for row, name, short in _by_opening()[opening]
    ]


@cache
def _short_names() -> re.Pattern[str]:
    rows = features().values()
    short = [name for row in rows for name in row.short_names]
    company = [name for row in rows if row.gene for name in row.gene_names]
    return regex(rf"\b(?:{'|'.join(short)}|(?i:{loosened('|'.join(company))}))\b")


@cache
def _test_names() -> re.Pattern[str]:
    return pattern("|".join(row.test_names for row in features().values() if row.test_names))
