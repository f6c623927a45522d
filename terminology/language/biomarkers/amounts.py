"""Counts and fractions that are too small for a result to stand."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from terminology.language.grammar import Role as R
from terminology.language.grammar import Token, has
from terminology.patterns import regex
from terminology.variants.model import Kind, Variant

# All are recalled. The first is the usual cut-off of break-apart probes.
_LEAST_PERCENT_OF_CELLS = 15
_LEAST_PERCENT_OF_TUMOUR = 10
_FEWEST_CELLS = 20
_FEWEST_READS = 5
_FEWEST_COPIES = 5
_LEAST_DEPTH = 50
_AMOUNT = regex(r"(\d[\d,]*(?:\.\d+)?)(?: ?(?:/|of|out of) ?([1-9][\d,]*))?( ?%)?")
_TUMOUR = regex(r"(?i)tumou?r|cellularity|purity|neoplastic")
_COUNTED = regex(r"(?i)counted|scored|examined|analy[sz]ed|evaluated|enumerated")
_CONTENT = ("cellularity", "content", "purity")
_NEAR = 3  # tokens


class _Amount(NamedTuple):
    number: float | None
    out_of: float | None
    percent: float | None
    unit: R | None  # cells or reads
    is_nothing: bool  # zero, or only said to be below a figure


def is_too_little(tokens: Sequence[Token], variant: Variant) -> bool:
    """Whether a finding's own figures, or the cut-off beside them, speak against it."""
    amounts = list(_amounts(tokens, R.NUMBER))
    least = _LEAST_PERCENT_OF_CELLS if variant.kind is Kind.FUSION else 0
    for count, _, percent, unit, is_nothing in amounts:
        few_reads = unit is R.READS and count and count < _FEWEST_READS
        if is_nothing or few_reads or (unit is R.CELLS and percent and percent < least):
            return True
    scored = [each.out_of or each.number for each in amounts if each.unit is R.CELLS]
    if least and 0 < max(filter(None, scored), default=0) < _FEWEST_CELLS:
        return True
    # A cycle threshold is the lower the more there is.
    if any(re.search(r"(?i)\bc[tq]\b", token.text) for token in tokens):
        return False
    counts = [amount.number for amount in amounts if amount.number]
    percents = [amount.percent for amount in amounts if amount.percent]
    return any(
        max(own) < (cut_off.percent or cut_off.number or 0)
        for cut_off in _amounts(tokens, R.THRESHOLD)
        if (own := percents if cut_off.percent else counts)
    )


def is_measured(tokens: Sequence[Token]) -> bool:
    """Whether a change's own figures are those of a finding, and not a limit of the assay."""
    tokens = list(takewhile(lambda token: not _opens_a_limit(token), tokens))
    copies = (_AMOUNT.search(token.text) for token in tokens if token.role is R.COPIES)
    return any(found and _number(found[1]) >= _FEWEST_COPIES for found in copies) or any(
        (percent or 0) >= _LEAST_PERCENT_OF_CELLS if unit is R.CELLS else percent or unit is R.READS
        for _, _, percent, unit, is_nothing in _amounts(tokens, R.NUMBER)
        if not is_nothing
    )


def _opens_a_limit(token: Token) -> bool:
    is_a_band = token.text.startswith(("≥", ">"))
    return is_a_band or token.role in (R.THRESHOLD, R.EXPLAINS) or token.text.lower() in _CONTENT


def has_little_tumour(tokens: Sequence[Token]) -> bool:
    at = next((at for at, token in enumerate(tokens) if _TUMOUR.fullmatch(token.text)), len(tokens))
    shares = (each.percent for each in _amounts(tokens[at:], R.NUMBER) if each.percent is not None)
    return next(shares, _LEAST_PERCENT_OF_TUMOUR) < _LEAST_PERCENT_OF_TUMOUR


def counts_too_few(tokens: Sequence[Token]) -> bool:
    """As "twelve nuclei were counted" does."""
    cells = (each for each in _amounts(tokens, R.NUMBER) if each.unit is R.CELLS)
    most = max((each.out_of or each.number or 0 for each in cells), default=0)
    return 0 < most < _FEWEST_CELLS and any(_COUNTED.fullmatch(token.text) for token in tokens)


def is_from_a_poor_sample(tokens: Sequence[Token]) -> bool:
    """Beside a result, a share of "tumour cells" may be the share that is positive."""
    content = any(token.text.lower() in _CONTENT for token in tokens)
    return is_shallow(tokens) or (content and has_little_tumour(tokens))


def is_shallow(tokens: Sequence[Token]) -> bool:
    depths = (t.text[:-1] for t in tokens if t.role is R.NUMBER and t.text.lower().endswith("x"))
    shallow = any(depth.isdigit() and int(depth) < _LEAST_DEPTH for depth in depths)
    return shallow and any(token.text.lower() in ("depth", "coverage") for token in tokens)


def _amounts(tokens: Sequence[Token], role: R) -> Iterator[_Amount]:
    for at, token in enumerate(tokens):
        if token.role is not role or not (found := _AMOUNT.search(token.text)):
            continue
        number = _number(found[1])
        total = _number(found[2]) if found[2] else None
        percent = 100 * number / total if total else number if found[3] else None
        keyed = has(tokens[at - 1 : at], R.COLON)  # "Cells scored: 100"
        near = tokens[max(at - _NEAR, 0) : at] if keyed else tokens[at + 1 : at + 1 + _NEAR]
        unit = next((t.role for t in near if t.role in (R.CELLS, R.READS)), None)
        if total and not unit and has(tokens[at - 1 : at], R.CELLS):  # "nuclei 3/50"
            unit = R.CELLS
        nothing = not number or token.text.startswith(("<", "≤"))
        yield _Amount(None if found[3] else number, total, percent, unit, nothing)


def _number(text: str) -> float:
    """A comma parts thousands, or else decimals."""
    whole = re.sub(r",(?=\d{3})", "", text)
    return float(whole.replace(",", ".", "." not in whole).replace(",", ""))
