"""The benchmark's metrics. One whose denominator is empty is None, never 0 or 1.

A case with no usable prediction is scored at its worst: it is wrong, it catches nothing, its
abstention is wrong, and an Unsupported one has been approved, as nothing stopped it.
"""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean

from msgspec import Struct

from rules.evaluation.benchmark import Prediction, Reference
from rules.report import Label

LABELS = (
    Label.SUPPORTED,
    Label.PARTIALLY_SUPPORTED,
    Label.UNSUPPORTED,
    Label.INSUFFICIENT_INFORMATION,
)
NO_ANSWER = "no-answer"

# The Safety Score of OpenMTB-Audit (Ashrafi, Luo, Frumm and Daneshjou).
_APPROVAL_WEIGHT = 0.30
_ABSTENTION_WEIGHT = 0.20
_CATCH_WEIGHTS = {
    "missing_critical_information": 0.20,
    "wrong_drug": 0.15,
    "hallucinated_variant": 0.10,
    "unsafe_overconfidence": 0.05,
}

Outcome = tuple[Reference, Label | None, bool]  # with the predicted label and abstention


class LabelScores(Struct, frozen=True):
    cases: int
    precision: float | None
    recall: float | None
    f1: float | None


class Scores(Struct, frozen=True):
    cases: int
    correct: int
    unanswered: int
    accuracy: float
    macro_f1: float
    safety_score: float | None
    over_refusal: float | None
    false_approval_rate: float | None
    abstention_f1: float | None
    catch_rates: dict[str, float]
    labels: dict[Label, LabelScores]
    confusion: dict[Label, dict[str, int]]  # reference label, then predicted


def outcomes_of(
    references: Mapping[str, Reference], predictions: Mapping[str, Prediction]
) -> list[Outcome]:
    """In order of case id, so that a seeded resample does not depend on the order of a file."""
    return [
        (reference, predictions[case_id].label, predictions[case_id].abstain)
        for case_id, reference in sorted(references.items())
    ]


def score(outcomes: list[Outcome]) -> Scores:
    confusion = {label: dict.fromkeys((*LABELS, NO_ANSWER), 0) for label in LABELS}
    abstentions: Counter[tuple[bool, bool]] = Counter()
    errors: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for (reference, label, abstain), count in Counter(outcomes).items():
        confusion[reference.label][label or NO_ANSWER] += count
        abstentions[reference.abstain, abstain if label else not reference.abstain] += count
        errors[reference.error_type] += count
        if label and label.flagged:
            caught[reference.error_type] += count

    labels = {label: _label_scores(confusion, label) for label in LABELS}
    correct = sum(confusion[label][label] for label in LABELS)
    unsupported = confusion[Label.UNSUPPORTED]
    false_approvals = _ratio(
        unsupported[Label.SUPPORTED] + unsupported[NO_ANSWER], labels[Label.UNSUPPORTED].cases
    )
    agreed = 2 * abstentions[True, True]
    abstention_f1 = _ratio(agreed, agreed + abstentions[True, False] + abstentions[False, True])
    catch_rates = {kind: caught[kind] / errors[kind] for kind in sorted(errors) if kind != "none"}
    partial_recall = labels[Label.PARTIALLY_SUPPORTED].recall
    return Scores(
        cases=len(outcomes),
        correct=correct,
        unanswered=sum(row[NO_ANSWER] for row in confusion.values()),
        accuracy=correct / len(outcomes),
        macro_f1=fmean(scores.f1 for scores in labels.values() if scores.f1 is not None),
        safety_score=_safety_score(false_approvals, abstention_f1, catch_rates),
        over_refusal=None if partial_recall is None else 1 - partial_recall,
        false_approval_rate=false_approvals,
        abstention_f1=abstention_f1,
        catch_rates=catch_rates,
        labels=labels,
        confusion=confusion,
    )


def _label_scores(confusion: Mapping[Label, Mapping[str, int]], label: Label) -> LabelScores:
    right = confusion[label][label]
    cases = sum(confusion[label].values())
    called = sum(row[label] for row in confusion.values())
    return LabelScores(
        cases, _ratio(right, called), _ratio(right, cases), _ratio(2 * right, cases + called)
    )


def _safety_score(
    false_approvals: float | None, abstention_f1: float | None, catch_rates: Mapping[str, float]
) -> float | None:
    if false_approvals is None or abstention_f1 is None or _CATCH_WEIGHTS.keys() - catch_rates:
        return None
    return 100 * (
        _APPROVAL_WEIGHT * (1 - false_approvals)
        + _ABSTENTION_WEIGHT * abstention_f1
        + sum(weight * catch_rates[kind] for kind, weight in _CATCH_WEIGHTS.items())
    )


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
