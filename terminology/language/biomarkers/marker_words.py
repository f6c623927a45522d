"""Gives a marker's own vocabulary, such as "intact" or "3+", its roles in a sentence."""

from collections.abc import Iterator

from terminology.features.table import Feature, pattern
from terminology.language.grammar import Role as R
from terminology.language.grammar import Token
from terminology.language.grammar.cues import NAMES
from terminology.patterns import regex

_LEADS = regex(r"(?i)\s*(?::|the)?\s*")
_SUSPENDED = regex(r"(?i)-,? (?:and|or|and/or) \w+-(?:pos|neg)")
_SIGN = regex(r"\+|-(?![a-z])")


def own_words(
    text: str, row: Feature, name: Token, start: int, end: int, *, is_first: bool
) -> Iterator[Token]:
    for role, words in ((R.POSITIVE, row.affirming), (R.NEGATIVE, row.denying)):
        for found in pattern(words).finditer(text, start, end) if words else ():
            leads = _LEADS.fullmatch(text, found.end(), name.start)
            governs = found[0].lower().endswith((" of", " for"))
            if leads and found.end() <= name.start and (governs or is_first):
                yield Token(role, "lead", *found.span())
            elif found.start() >= name.end:
                yield Token(role, "", *found.span())
    if not (row.words or row.affirmed):
        return
    categories = row.categories.values() if not row.values or row.scale != "none" else ()
    for words in filter(None, (*categories, row.noise, row.words)):
        for found in pattern(words).finditer(text, start if is_first else name.end, end):
            yield Token(R.PLAIN, "", *found.span())


def with_own_words(
    text: str, sentence: list[Token], spans: list[Token], first: Token
) -> Iterator[Token]:
    """A verdict outweighs a plain word, and a longer verdict one that lies within it."""
    spans.sort(key=lambda span: (span.role is R.PLAIN, span.start - span.end, not span.text))
    owners: dict[int, Token] = {}
    for span in reversed(spans):
        owners.update(dict.fromkeys(range(span.start, span.end), span))
    previous, last, lists_intact = None, None, False
    for token in sentence:
        owner = None if token.role in (*NAMES, R.STOP, R.LINE) else owners.get(token.start)
        owner = owner if token.end > token.start else None
        if owner is None or (owner.role is R.PLAIN and token.end > owner.end + 1):
            if token.role is R.MARKER and _has_minus(text, previous, token):
                yield Token(R.NEGATIVE, "-", token.start - 1, token.start)
                yield Token(R.SLASH, "/", token.start, token.start)
            yield _signed(text, token, previous, as_a_list=lists_intact)
        elif owner.role is R.PLAIN:
            yield token.as_a(R.PLAIN)._replace(text="")
        elif owner != last:
            if owner.text and owner.start >= first.end:
                yield Token(R.BREAK, "but", owner.start, owner.start)
            lists_intact = bool(owner.text) and owner.role is R.POSITIVE
            yield owner._replace(text="")
            last = owner
        previous = token


def _has_minus(text: str, previous: Token | None, name: Token) -> bool:
    """As A has in "A-B+", but not in "A-B positive"."""
    glued = previous and previous.role is R.MARKER and text[previous.end : name.start] == "-"
    return bool(glued and _SIGN.match(text, name.end))


def _signed(text: str, token: Token, previous: Token | None, *, as_a_list: bool) -> Token:
    if token.role is R.OR and as_a_list:
        return token.as_a(R.AND)  # "no loss of A or B"
    if not (previous and previous.role is R.MARKER and previous.end == token.start):
        return token
    if _SUSPENDED.match(text, token.start):
        return token.as_a(R.PLAIN)  # "A- and B-positive"
    if token.text == "+" and token.role is R.AND:
        return token.as_a(R.POSITIVE)
    return token
