"""How far the scores can be trusted: bootstrap intervals, McNemar's test and Cohen's kappa.

They are a few lines each, which spares every installation SciPy; the tests check them against it.
"""

import random
from collections import Counter
from collections.abc import Sequence
from math import comb
from statistics import quantiles

from rules.evaluation.metrics import Outcome, score
from rules.report import Label

_HEADLINE = (
    "accuracy",
    "macro_f1",
    "safety_score",
    "over_refusal",
    "false_approval_rate",
    "abstention_f1",
)


def bootstrap_intervals(
    outcomes: list[Outcome], *, resamples: int, seed: int
) -> dict[str, tuple[float, float]]:
    """95% percentile intervals over resampled cases, for each headline metric that is defined."""
    generator = random.Random(seed)
    samples = [score(generator.choices(outcomes, k=len(outcomes))) for _ in range(resamples)]
    intervals = {}
    for metric in _HEADLINE:
        values = [value for sample in samples if (value := getattr(sample, metric)) is not None]
        if len(values) > 1:
            cuts = quantiles(values, n=40, method="inclusive")
            intervals[metric] = (cuts[0], cuts[-1])
    return intervals


def mcnemar_p(only_first: int, only_second: int) -> float:
    """The exact two-sided test, from the numbers of cases that just one system gets right."""
    discordant, fewer = only_first + only_second, min(only_first, only_second)
    term, tail = comb(discordant, fewer), 0
    for count in range(fewer, -1, -1):
        tail += term
        term = term * count // (discordant - count + 1)
    return min(1.0, 2 * tail / (1 << discordant))


def cohen_kappa(pairs: Sequence[tuple[Label | None, Label | None]]) -> float | None:
    """None when both raters give one and the same label throughout."""
    first, second = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    size = len(pairs)
    observed = size * sum(a == b for a, b in pairs)
    chance = sum(count * second[label] for label, count in first.items())
    return (observed - chance) / (size**2 - chance) if size**2 != chance else None
