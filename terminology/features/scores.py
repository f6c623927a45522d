"""The values that a result's words allow, on each kind of scale."""

import re

from terminology.features.model import Interval
from terminology.features.naming import scores_of
from terminology.features.table import Feature, feature, pattern
from terminology.patterns import regex
from terminology.variants import PLAIN_SIGNS

_LONGEST = 400  # characters read
_NUMBER = r"\d{1,7}(?:[.,]\d{1,3})?"
_QUANTITY = regex(
    rf"(?<![\w.,+-])(?:(?P<sign>[<>]=?|[≤≥]) ?)?(?P<low>{_NUMBER})"
    rf"(?: ?%? ?(?:-|to|and(?= ?<)) ?(?P<open>< ?)?(?P<high>{_NUMBER}))?"
    r"(?![\d+]|[.,/-]\d|(?!mut|percent)[a-z])(?P<percent> ?(?:%|percent))?"
    r"(?P<more> ?\+| or (?:more|greater|higher|above))?(?P<less> or (?:less|lower|below))?"
)
_DIMENSIONS = regex(rf"{_NUMBER}(?: ?[x×] ?{_NUMBER})+")
_SIGNS_IN_WORDS = (
    (r"between (\d{1,3}) ?%? and", r"\1 to"),
    (r"(?:greater|more) than or equal to|at least|no less than|>/=|=>|> or =", "≥"),
    (r"less than or equal to|at most|no more than|up to|</=|=<", "≤"),
    (r"less than|fewer than|below(?= \d)|under(?= \d)", "<"),
    (r"(?:greater|more) than|(?:above|over|exceeds|exceeding)(?= \d)", ">"),
)
# Numbers that are not the result: dates and the laboratory's cut-offs.
_NOISE = regex(
    r"\b\d{1,4}[-/]\d{1,2}[-/]\d{1,4}\b|\b(?:19|20)\d\d\b(?![.,]\d| ?\w+/)"
    r"|\b(?:cut-?off|threshold|reference|ref)\b[^;)]*|\b\d+ (?:viable|tumou?r cells|cells)"
)
_INTENSITY = regex(r"(?<![\d.])([0-3]) ?\+|(?<![\d.])\+([1-3])\b")
_BARE_SCORE = regex(
    r"(?:^\W*(?:and )?|score|ihc|immuno\w+|expression|stain\w*|result|\(| is)[ :=]*"
    r"([0-3])(?:\.0)?(?![\d.%]| %)"
)
_STRENGTHS = {r"\bstrong(ly)?\b": "3+", r"\bmoderate(ly)?\b|\bps2\+?": "2+", r"\bweak(ly)?\b": "1+"}


def scores_given(row: Feature, result: str) -> list[Feature]:
    """The scores that a result names: "TC 0%, IC 15%" gives two."""
    return [each for each in scores_of(row) if pattern(each.score_names).search(result[:_LONGEST])]


def plain(row: Feature, text: str) -> str:
    """In lower case, with signs for words, and without the numbers that are no result."""
    text = " ".join(text[:_LONGEST].translate(PLAIN_SIGNS).lower().split())
    noise = row.noise or (feature(row.family).noise if row.family else "")
    text = _NOISE.sub(" ", pattern(noise).sub(" ", text))
    text = re.sub(r"(?<=[a-z])-(?=\d)", " ", text)  # "TPS-60%" is not below zero
    for words, sign in _SIGNS_IN_WORDS:
        text = re.sub(words, sign, text)
    return text


def value_in(row: Feature, text: str, *, denied: bool = False) -> Interval | None:
    """`text` is as `plain` gives it. None where it has no usable value: "positive", 140%."""
    if row.scale == "intensity":
        return _intensity(text, denied)
    if row.scale == "stained-share":
        return _stained_share(row, text, denied)
    if row.scale == "none":
        return None
    if row.units:
        return _in_its_unit(row, text)
    if scores_of(row):
        text = _own_score(row, text)
        if not re.search(r"\d", text):
            return Interval(0, 1, excludes_high=True) if denied else None
    value = _quantity(text, most=row.most)
    # Beside a receptor, a bare number may as well be a score out of 8.
    bare = row.scale == "percent" and row.categories and not re.search("%|percent", text)
    return None if bare and value != Interval(0, 0) else value


def _in_its_unit(row: Feature, text: str) -> Interval | None:
    text = _DIMENSIONS.sub(_greatest, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    value = _quantity(re.sub(r"(?<=\d)(?=[a-z])", " ", text), most=row.most)
    factor = next((by for unit, by in row.units.items() if re.search(unit, text)), None)
    if not (value and factor):
        return None
    high = value.high and round(value.high * factor, 2)
    return Interval(round(value.low * factor, 2), high, value.excludes_high)


def _greatest(dimensions: re.Match[str]) -> str:
    sizes: list[str] = re.findall(_NUMBER, dimensions[0])
    return max(sizes, key=lambda each: float(each.replace(",", ".")))


def _own_score(row: Feature, text: str) -> str:
    """The part of a result such as "TPS 5%, CPS 60" that gives this score."""
    found = (
        (m, each.id) for each in scores_of(row) for m in pattern(each.score_names).finditer(text)
    )
    named = sorted(found, key=lambda each: each[0].start())
    names, scores = [name for name, _ in named], [score for _, score in named]
    if set(scores) <= {row.id}:
        return re.sub(r"\b[ti]c ?[0-3]\b(?! ?%)", " ", text)  # TC3 is a grade, not 3%
    if row.id not in scores:
        return ""
    at = scores.index(row.id)
    if re.search(r"\d", text[: names[0].start()]):  # each value comes before its name
        return text[names[at - 1].end() if at else 0 : names[at].start()]
    others = (name for name, score in named[at:] if score != row.id)
    return text[names[at].end() : next((name.start() for name in others), None)]


def _quantity(text: str, *, most: float) -> Interval | None:
    found = list(_QUANTITY.finditer(text))
    found = [each for each in found if each["percent"] and most == 100] or found
    values = [_interval(each) for each in found]
    if not values or any(max(v.low, v.high or 0) > most or _empty(v) for v in values):
        return None
    # "60% (≥50%)" gives a value and its band; "5% and 60%" gives no one value.
    high = min((v for v in values if v.high is not None), key=_upper, default=values[0])
    both = Interval(max(v.low for v in values), high.high, high.excludes_high)
    return None if _empty(both) else both


def _upper(value: Interval) -> tuple[float, bool]:
    return value.high or 0, not value.excludes_high


def _empty(value: Interval) -> bool:
    if value.high is None:
        return False
    return value.low > value.high or (value.low == value.high and value.excludes_high)


def _interval(found: re.Match[str]) -> Interval:
    low, sign = float(found["low"].replace(",", ".")), found["sign"] or ""
    if found["high"]:
        return Interval(low, float(found["high"].replace(",", ".")), bool(found["open"]))
    if sign.startswith((">", "≥")) or found["more"]:
        return Interval(low)
    if sign or found["less"]:
        return Interval(0, low, excludes_high=sign == "<")
    return Interval(low, low)


def _intensities(text: str) -> list[int]:
    return [int(before or after) for before, after in _INTENSITY.findall(text)]


def _intensity(text: str, denied: bool) -> Interval | None:
    bare = _BARE_SCORE.search(text)
    if scores := _intensities(text) or ([int(bare[1])] if bare else []):
        return Interval(min(scores), max(scores))
    if "equivocal" in text:
        return Interval(2, 2)
    return Interval(0, 1) if denied else None


def _stained_share(row: Feature, text: str, denied: bool) -> Interval | None:
    """The share of cells that stain at least as strongly as the row asks."""
    for words, intensity in _STRENGTHS.items():
        text = re.sub(words, intensity, text)
    text = re.sub(r"\+ (?:and/or|and|or|to) (?=[1-3]\+)", "+/", text)
    parts = re.split(r"(?<!\+)[,;] | and ", text) if text.count("%") > 1 else [text]
    least = row.least_intensity
    strong = [part for part in parts if max(_intensities(part), default=0) >= least]
    if not strong:
        if row.categories and "%" in text and not _intensities(text):
            return _quantity(text, most=100)  # such a test reports no other share
        unscored = not row.categories and (denied or re.fullmatch(r"\D*0 ?%?\W*", text))
        return Interval(0, row.most / 2, True) if _intensities(text) or unscored else None
    if any(min(_intensities(part)) < least for part in strong):  # "2+/3+ in 60%" where 3+ counts
        return None
    levels = [level for part in strong for level in set(_intensities(part))]
    if len(strong) == 1 or len(levels) > len(set(levels)):
        share = strong[0] if min(_intensities(text)) < least else text
        return _quantity(_INTENSITY.sub(" ", share), most=100) if "%" in share else None
    shares = [_quantity(_INTENSITY.sub(" ", part), most=100) for part in strong]
    exact = [each.low for each in shares if each and each.low == each.high]
    return Interval(sum(exact), sum(exact)) if len(exact) == len(shares) else None
