"""The sizes of a lesion, as a report gives them."""

from terminology.patterns import regex

_SIZE = r"(\d{1,3}(?:\.\d+)?)(?: ?x ?[\d.]{1,5}){0,2} ?"
_NOW_AND_BEFORE = regex(
    rf"(?i)(?<![\d.]){_SIZE}([cm]m)\W{{1,3}}(?:(?:up |increased )?from|previously(?: measur\w+)?"
    rf"|was|prior|compared (?:to|with)):? {_SIZE}([cm]m)?"
)
_BEFORE_AND_NOW = regex(
    rf"(?i)\b(?:from|previously(?: \w+)?) {_SIZE}([cm]m)?"
    rf"(?: to|[a-z ,]{{0,40}} now(?: measur\w+)?) {_SIZE}([cm]m)"
)
_MEASURED = regex(rf"(?i)(?<![\d.]){_SIZE}([cm]m)\b")
# RECIST 1.1, as recalled: growth is a fifth and 5 mm, and a lesion is measurable from 10 mm.
_LEAST_RATIO, _LEAST_GROWTH, _MEASURABLE = 1.2, 5, 10


def has_grown(text: str) -> bool | None:
    """By the first two sizes that it compares. None if it compares none."""
    if found := _BEFORE_AND_NOW.search(text):
        before, now = _millimetres(found[1], found[2] or found[4]), _millimetres(found[3], found[4])
    elif found := _NOW_AND_BEFORE.search(text):
        now, before = _millimetres(found[1], found[2]), _millimetres(found[3], found[4] or found[2])
    else:
        return None
    return now >= before * _LEAST_RATIO and now - before >= _LEAST_GROWTH


def is_too_small(text: str) -> bool:
    """Whether it gives a size, and none that is measurable."""
    sizes = [_millimetres(*each) for each in _MEASURED.findall(text)]
    return bool(sizes) and max(sizes) < _MEASURABLE


def _millimetres(size: str, unit: str) -> float:
    return float(size) * (10 if unit.lower() == "cm" else 1)
