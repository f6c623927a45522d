"""The stretches of a text that repeat what an earlier specimen showed."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from terminology.language.biomarkers.mentions import Mention, are_kin
from terminology.language.concepts import names
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Token, gives_a_result, has
from terminology.language.grammar.cues import BIOMARKERS, VERDICTS
from terminology.language.grammar.lines import sentences, split
from terminology.patterns import regex

_YEAR = regex(r"(?<![\w.-])(?:19|20)\d\d\b")
_DATED = regex(r"[ (,]{1,3}(?:(?:of|in|from|dated) )?(?:[A-Z][a-z]{2,8} |(?:\d\d?/){1,2})?\d{4}")
_NEAR = 50  # characters


class _Citation(NamedTuple):
    year: int | None
    is_sure: bool  # otherwise the words may also be said of the report's own specimen


def with_citations(mentions: list[Mention], text: str, tokens: list[Token]) -> list[Mention]:
    if not (mentions and names_another_specimen(text)):
        return mentions
    stretches = [(0, None), *_stretches(text, tokens)]
    starts = [start for start, _ in stretches]
    found = [(each, stretches[bisect(starts, each.start) - 1][1]) for each in mentions]
    # A cited result gives way to the report's own, which a mere hint must not bring about.
    own = {m.subject: m for m, cited in found if not cited and m.stance is not Stance.NAMED}
    return [
        mention._replace(cited=True, cited_year=cited.year)
        if cited and (cited.is_sure or not any(are_kin(mention, each) for each in own.values()))
        else mention
        for mention, cited in found
    ]


def names_another_specimen(text: str) -> bool:
    return bool(names(text, "earlier_specimen") or names(text, "perhaps_earlier"))


def says_what_was_tested(sentence: Sequence[Token]) -> bool:
    """As "stains were performed on the prior biopsy" does, for the results that follow it."""
    says_more = has(sentence, *VERDICTS, R.UNKNOWN, R.CHANGE) or gives_a_result(sentence)
    return has(sentence, R.DONE) and not says_more


def _stretches(text: str, tokens: list[Token]) -> Iterator[tuple[int, _Citation | None]]:
    """Where each begins. A heading's reaches to a blank line or the next heading."""
    block = None
    for sentence, ending, before_a_gap in sentences(tokens):
        if not has(sentence, *BIOMARKERS) and (ending is R.LINE or sentence[-1].role is R.COLON):
            own = _citation_in(text, sentence)
            block = own if (own and own.is_sure) or sentence[-1].role is R.COLON else block
        elif says_what_was_tested(sentence):
            own = _citation_in(text, sentence)  # a date alone is the day of the work
            block = own if own and (own.is_sure or not own.year) else block
        label, *rest = split(sentence, R.COLON)
        labelled = rest and label and not has(label, *BIOMARKERS) and _citation_in(text, label)
        over = labelled or block
        for clause in filter(None, split(sentence, R.BREAK)):
            yield from _in_clause(text, clause, over)
            if _is_of_this_specimen(text, clause):
                over = block = None
        block = None if before_a_gap else block


def _in_clause(
    text: str, clause: list[Token], over: _Citation | None
) -> Iterator[tuple[int, _Citation | None]]:
    """Words that open a clause reach forwards, and those that close it reach back."""
    parts = [part for part in split(clause, R.COMMA, R.AND, R.OPEN, R.CLOSE, keep=True) if part]
    cited: list[_Citation | None] = []
    first = 0  # the first part that closing words can reach
    outside = over
    for at, part in enumerate(parts):
        if part[0].role is R.OPEN:
            outside = over
        elif part[0].role is R.CLOSE:
            over = outside
        if _is_of_this_specimen(text, part):
            over, first = None, at + 1
        elif own := _citation_in(text, part):
            if _closes(text, part):
                cited[first:] = [each or own for each in cited[first:]]
            over = own
        cited.append(over)
    return zip((part[0].start for part in parts), cited, strict=True)


def _closes(text: str, part: list[Token]) -> bool:
    """As in "A and B were positive on the prior biopsy", and in "A positive (prior biopsy)"."""
    name = next((at for at, token in enumerate(part) if token.role in BIOMARKERS), None)
    if name is None:
        is_an_aside = part[0].role in (R.OPEN, R.COMMA)
        said = (R.POSITIVE, R.NEGATIVE, R.DOUBT, R.NO)
        scored = any(t.role is R.NUMBER and (t.text[-1] in "%+" or t.text == "0") for t in part)
        return not (is_an_aside and (scored or has(part, *said)))
    return part[0].role is not R.OPEN and not _citation_in(text, part[: name + 1])


def _citation_in(text: str, tokens: Sequence[Token]) -> _Citation | None:
    start = tokens[0].start
    words = text[start : tokens[-1].end]
    sure = names(words, "earlier_specimen")
    if not (found := sure or names(words, "perhaps_earlier")):
        return None
    opens, ends = start + found.start(), start + found.end()
    if _is_compared(text[max(opens - _NEAR, start) : opens]):
        return None
    dated = _DATED.match(text, ends)
    year = _YEAR.search(text, opens, dated.end() if dated else ends)
    return _Citation(int(year[0]) if year else None, bool(sure))


def _is_compared(before: str) -> bool:
    return bool(names(before.rstrip(), "compared_with"))


def _is_of_this_specimen(text: str, tokens: Sequence[Token]) -> bool:
    return bool(names(text[tokens[0].start : tokens[-1].end], "specimen_at_hand"))
