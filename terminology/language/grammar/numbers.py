"""Amounts that are written in words, so that "twelve of one hundred" is weighed as 12/100 is."""

import re

from terminology.patterns import regex

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_WORD = rf"(?:{'|'.join(_VALUES)}|(?:a )?hundred)\b"
_AMOUNT = rf"{_WORD}(?:[- ]{_WORD}){{0,3}}|\d{{1,9}}(?:\.\d+)?\b"
_SPELLED = regex(
    rf"(?i)({_AMOUNT})(?: (?:of|out of|in) (?:the )?({_AMOUNT}))?"
    r"(?:( per ?cent\b)|( plus(?= *(?:[.,;()\r\n]|$|(?:by|on|in|and)\b))))?"
    r"|(?:single|solitary)(?= (?:\w+ )?(?:read|cell|nucleus|droplet|molecule)\b)"
)


def spelled_amount(text: str, start: int, end: int) -> tuple[str, int] | None:
    """The amount at `start` in figures, and where it ends. None unless part of it is in words."""
    if not (found := _SPELLED.match(text, start, end)):
        return None
    if not found[1]:
        return "1", found.end()
    parts = list(filter(None, found.group(1, 2)))
    if not found[3] and all(part[0].isdigit() for part in parts):
        return None
    sign = "%" if found[3] else "+" if found[4] else ""
    return "/".join(map(_in_figures, parts)) + sign, found.end()


def _in_figures(amount: str) -> str:
    total = 0
    for word in re.findall("[a-z]{3,}", amount.lower()):
        total = max(total, 1) * 100 if word == "hundred" else total + _VALUES[word]
    return amount if amount[0].isdigit() else str(total)
