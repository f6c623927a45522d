"""Sentences that any report may carry, under any heading: a step of the method, or a rule.

Each kind is told by its verb. Its other words may be ordinary ones, but none may warn of anything.
"""

import re
from collections.abc import Iterable, Sequence

from terminology.features.table import feature
from terminology.language.biomarkers.amounts import counts_too_few, has_little_tumour, is_shallow
from terminology.language.biomarkers.mentions import Mention
from terminology.language.concepts import names, pattern_of
from terminology.language.grammar import Role as R
from terminology.language.grammar import Statement, Token, has, resembles_cue, roles_in
from terminology.language.grammar.cues import BIOMARKERS, CARE, VERDICTS, is_prose
from terminology.patterns import regex

_WARNINGS = (*VERDICTS, *BIOMARKERS, R.WITHDRAWN, R.OTHERS, R.AGAIN, R.LOW, R.POINTER, R.FURTHER)
_OF_A_CASE = (R.PAST, R.CANCER, R.NARROW, R.WHICH)
# Each kind, with the roles that make its other words more than routine.
_KINDS = {
    "routine_step": (*_OF_A_CASE, *CARE, R.CONTROL),
    "routine_work": (*_OF_A_CASE, *CARE, R.CONTROL),
    "routine_rule": (*_OF_A_CASE, R.CONTROL),
    "routine_biology": (*_OF_A_CASE, R.TEST, R.FIELD, R.SPECIMEN, R.READS, R.STAIN),
}
_A_NOUN = regex(r"(?i).{3,}(?:ion|sis|ing|al|ase|ine?|ide|ity|ry|ome|ment|[^su]s)|.*\d.*")
_DESCRIBING = {R.PLAIN, R.STAIN, R.NUMBER, R.CELLS, R.SPECIMEN, R.FOUND, R.AUXILIARY, R.PAST}
_DESCRIBING |= {R.PREPOSITION, R.COMMA, R.AND, R.OR, R.SLASH}
_MOST_CELLS = 75  # percent, the highest cut-off of any stain
_MOST_RARE = 2


def is_routine(statement: Statement, text: str) -> bool:
    tokens = statement.tokens
    start = tokens[0].start
    words = text[start : tokens[-1].end].replace("\n", " ")
    may_filter = has(tokens, R.PAST, R.AUXILIARY) and not has(tokens, R.POINTER)
    if may_filter and names(" ".join(words.split()), "filtering"):
        return True
    for kind, roles in _KINDS.items():
        if found := names(words, kind):
            rest = [token for token in tokens if token.start >= start + found.end()]
            said = [t for t in tokens if t.end <= start + found.start()] + rest
            if is_harmless(said, text, (*_WARNINGS, *roles)) and not measures_too_little(tokens):
                return True
    return False


def describes_the_stain(statement: Statement, last: Sequence[Mention]) -> bool:
    """Whether it only says how the stain just above it looks, and that fits the result."""
    tokens = statement.tokens
    if len(last) != 1 or not (isinstance(last[0].subject, str) and last[0].stance.is_firm):
        return False
    row, value = feature(last[0].subject), last[0].value
    weak = [token for token in tokens if pattern_of("weak_stain").fullmatch(token.text)]
    if not has(tokens, R.STAIN) or roles_in(t for t in tokens if t not in weak) - _DESCRIBING:
        return False
    words = " ".join(token.text for token in tokens)
    is_strong, is_graded = bool(names(words, "strong_stain")), row.scale == "intensity"
    is_of_membranes = is_graded or row.scale == "stained-share"
    if names(words, "not_routine") or (is_of_membranes and names(words, "wrong_place")):
        return False
    if any(token.role is R.NUMBER and "%" not in token.text for token in tokens):
        return False
    if weak:
        is_low = is_graded and value and value.high == 1 == value.low
        return bool(is_low) and not is_strong and "moderate" not in words.lower()
    shares = [int(share) for share in re.findall(r"(\d+) ?%", words)]
    if not is_strong or "<" in words or min(shares, default=_MOST_CELLS) < _MOST_CELLS:
        return False
    if is_graded:
        return bool(value and value.reaches(3))
    return bool(row.affirmed) and last[0].category == row.affirmed


def is_harmless(
    tokens: Sequence[Token], text: str, warnings: Iterable[R], *, any_words: bool = False
) -> bool:
    """For the words of a sentence that are left over, once its kind is known."""
    if has(tokens, *warnings):
        return False
    if names(" ".join(text[token.start : token.end] for token in tokens), "not_routine"):
        return False
    rare = [t.text for t in tokens if t.role is R.UNKNOWN and not is_prose(t.text)]
    nouns = all(_A_NOUN.fullmatch(word) or re.match(r"\w+[A-Z]", word) for word in rare)
    return (any_words or (nouns and len(rare) <= _MOST_RARE)) and not any(map(resembles_cue, rare))


def measures_too_little(tokens: Sequence[Token]) -> bool:
    return counts_too_few(tokens) or has_little_tumour(tokens) or is_shallow(tokens)
