"""One evaluation, from which the terminal tables, the JSON and the HTML report are drawn."""

from collections.abc import Mapping
from itertools import combinations

from msgspec import Struct

from rules.evaluation.benchmark import Predictions, Reference
from rules.evaluation.inference import bootstrap_intervals, cohen_kappa, mcnemar_p
from rules.evaluation.metrics import Scores, outcomes_of, score
from rules.report import Label, Versions


class Mistake(Struct, frozen=True):
    case_id: str
    expected: Label
    predicted: Label | None
    reason: str


class Comparison(Struct, frozen=True):
    other: str
    scores: Scores
    only_this_right: int
    only_other_right: int
    mcnemar_p: float


class Agreement(Struct, frozen=True):
    first: str
    second: str
    cases: int
    agreed: int
    kappa: float | None


class WithheldGroup(Struct, frozen=True):
    """Cases audited again with their own biomarker profile taken out of the knowledge."""

    name: str
    expected: Label
    cases: int
    mistakes: tuple[Mistake, ...]


class Evaluation(Struct, frozen=True, kw_only=True):
    system: str
    versions: Versions | None = None  # None for a predictions file
    scores: Scores
    intervals: dict[str, tuple[float, float]]
    resamples: int
    seed: int
    comparison: Comparison | None
    agreement: tuple[Agreement, ...]
    text_only: Scores | None = None
    ablations: dict[str, Scores] = {}
    withheld: tuple[WithheldGroup, ...] = ()
    mistakes: tuple[Mistake, ...]
    notes: tuple[str, ...]


def evaluate(
    references: Mapping[str, Reference],
    predictions: Predictions,
    *,
    other: Predictions | None = None,
    experts: Mapping[str, Mapping[str, Label]] | None = None,
    resamples: int = 2000,
    seed: int = 0,
) -> Evaluation:
    outcomes = outcomes_of(references, predictions.by_case)
    notes: list[str] = []
    for system in filter(None, (predictions, other)):
        notes += system.notes
        if unanswered := sum(p.label is None for p in system.by_case.values()):
            notes.append(f"{system.name}: cases with no usable label, scored wrong: {unanswered}.")
    return Evaluation(
        system=predictions.name,
        scores=score(outcomes),
        intervals=bootstrap_intervals(outcomes, resamples=resamples, seed=seed),
        resamples=resamples,
        seed=seed,
        comparison=_compare(references, predictions, other) if other else None,
        agreement=_agreement(references, predictions, experts or {}),
        mistakes=tuple(
            Mistake(case_id, references[case_id].label, predicted.label, predicted.reason)
            for case_id, predicted in sorted(predictions.by_case.items())
            if predicted.label is not references[case_id].label
        ),
        notes=tuple(notes),
    )


def _compare(
    references: Mapping[str, Reference], this: Predictions, other: Predictions
) -> Comparison:
    this_right, other_right = (
        {id_ for id_, truth in references.items() if system.by_case[id_].label is truth.label}
        for system in (this, other)
    )
    only_this, only_other = len(this_right - other_right), len(other_right - this_right)
    scores = score(outcomes_of(references, other.by_case))
    return Comparison(other.name, scores, only_this, only_other, mcnemar_p(only_this, only_other))


def _agreement(
    references: Mapping[str, Reference],
    predictions: Predictions,
    experts: Mapping[str, Mapping[str, Label]],
) -> tuple[Agreement, ...]:
    raters: list[tuple[str, Mapping[str, Label | None]]] = [
        (predictions.name, {id_: p.label for id_, p in predictions.by_case.items()}),
        ("Reference labels", {id_: truth.label for id_, truth in references.items()}),
        *experts.items(),
    ]
    rows = []
    for (first, its_labels), (second, other_labels) in combinations(raters, 2):
        if second in experts:
            pairs = [
                (its_labels[id_], other_labels[id_]) for id_ in its_labels if id_ in other_labels
            ]
            agreed = sum(a == b for a, b in pairs)
            rows.append(Agreement(first, second, len(pairs), agreed, cohen_kappa(pairs)))
    return tuple(rows)
