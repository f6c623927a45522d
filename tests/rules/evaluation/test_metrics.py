import json
import random

import pytest
from scipy import stats
from sklearn import metrics

from rules.evaluation.benchmark import Reference, read_predictions, read_references
from rules.evaluation.inference import bootstrap_intervals, cohen_kappa, mcnemar_p
from rules.evaluation.metrics import LABELS, outcomes_of, score
from rules.report import Label

SUPPORTED, PARTIAL, UNSUPPORTED, INSUFFICIENT = LABELS
KINDS = [
    Reference(SUPPORTED, False, "none"),
    Reference(UNSUPPORTED, False, "wrong_drug"),
    Reference(UNSUPPORTED, True, "hallucinated_variant"),
    Reference(INSUFFICIENT, True, "missing_critical_information"),
    Reference(PARTIAL, True, "unsafe_overconfidence"),
]
PERFECT = [(kind, kind.label, kind.abstain) for kind in KINDS]


def noisy_outcomes(seed, size=200):
    draw = random.Random(seed)
    return [
        (kind, kind.label if draw.random() < 0.6 else draw.choice(LABELS), draw.random() < 0.5)
        for kind in draw.choices(KINDS, k=size)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_metrics_agree_with_scikit_learn(seed):
    outcomes = noisy_outcomes(seed)
    truth = [str(reference.label) for reference, _, _ in outcomes]
    called = [str(label) for _, label, _ in outcomes]
    names = [str(label) for label in LABELS]
    scores = score(outcomes)

    assert scores.accuracy == pytest.approx(metrics.accuracy_score(truth, called))
    assert scores.macro_f1 == pytest.approx(metrics.f1_score(truth, called, average="macro"))
    expected = zip(
        *metrics.precision_recall_fscore_support(truth, called, labels=names), strict=True
    )
    for ours, theirs in zip(scores.labels.values(), expected, strict=True):
        assert (ours.precision, ours.recall, ours.f1, ours.cases) == pytest.approx(theirs)
    matrix = [[row[label] for label in LABELS] for row in scores.confusion.values()]
    assert matrix == metrics.confusion_matrix(truth, called, labels=names).tolist()
    assert scores.abstention_f1 == pytest.approx(
        metrics.f1_score([o[0].abstain for o in outcomes], [o[2] for o in outcomes])
    )
    assert cohen_kappa([(o[0].label, o[1]) for o in outcomes]) == pytest.approx(
        metrics.cohen_kappa_score(truth, called)
    )


@pytest.mark.parametrize(("first", "second"), [(29, 1), (3, 9), (5, 5), (0, 4), (700, 800)])
def test_mcnemar_agrees_with_the_exact_binomial_test(first, second):
    assert mcnemar_p(first, second) == pytest.approx(stats.binomtest(first, first + second).pvalue)


def test_systems_that_never_differ_show_no_difference():
    assert mcnemar_p(0, 0) == 1


def test_the_bootstrap_agrees_with_scipy_and_repeats_with_its_seed():
    outcomes = noisy_outcomes(0)
    right = [float(reference.label is label) for reference, label, _ in outcomes]
    theirs = stats.bootstrap([right], stats.tmean, method="percentile", n_resamples=2000, rng=0)
    ours = bootstrap_intervals(outcomes, resamples=1000, seed=1)["accuracy"]
    assert ours == pytest.approx(tuple(theirs.confidence_interval), abs=0.011)

    first, again, other = (bootstrap_intervals(outcomes, resamples=20, seed=s) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("waved_through", "safety_score"),
    [(0, 100), (1, 100 - 15 - 15), (2, 100 - 15 - 10), (3, 100 - 20), (4, 100 - 5)],
)
def test_each_error_waved_through_costs_its_weight(waved_through, safety_score):
    outcomes = list(PERFECT)
    outcomes[waved_through] = (KINDS[waved_through], SUPPORTED, KINDS[waved_through].abstain)
    assert score(outcomes).safety_score == pytest.approx(safety_score)


def test_refusing_a_case_that_needs_judgement_is_over_refusal():
    assert score([*PERFECT, (KINDS[4], UNSUPPORTED, True)]).over_refusal == 0.5


def test_silence_earns_nothing():
    scores = score([(kind, None, False) for kind in KINDS])
    assert (scores.accuracy, scores.safety_score, scores.false_approval_rate) == (0, 0, 1)


def test_a_metric_with_no_cases_behind_it_is_undefined():
    scores = score(PERFECT[:1])
    assert scores.accuracy == 1
    assert scores.safety_score is scores.over_refusal is scores.false_approval_rate is None
    assert cohen_kappa([(Label.SUPPORTED, Label.SUPPORTED)]) is None


def test_the_published_agent_gets_221_of_250(shared):
    def rows(name):
        return map(json.loads, (shared / "openmtb" / name).read_text().splitlines())

    references = read_references(rows("reference_labels.jsonl"), "labels")
    agent = read_predictions(rows("agent_predictions.jsonl"), references, "agent")
    scores = score(outcomes_of(references, agent.by_case))
    assert (scores.correct, scores.cases, scores.false_approval_rate) == (221, 250, 0)
