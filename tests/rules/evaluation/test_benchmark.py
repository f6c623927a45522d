import pytest

from rules.evaluation.benchmark import (
    read_annotations,
    read_predictions,
    read_references,
    without_hints,
)
from rules.evaluation.results import evaluate
from rules.report import Label
from terminology.errors import InputError

ROW = {"case_id": "a", "support_label": "Partially Supported", "should_abstain": True}
REFERENCES = read_references([ROW, ROW | {"case_id": "b"}], "labels")
HINTED = (
    "Molecular profiling: MET Y1003H (VUS; capmatinib not indicated). Prior systemic therapy: "
    "Erlotinib (progressed). Proposed tumor board recommendation: cetuximab (colorectal context)."
)
UNHINTED = (
    "Molecular profiling: MET Y1003H. Prior systemic therapy: "
    "Erlotinib (progressed). Proposed tumor board recommendation: cetuximab."
)


def test_hints_and_the_profile_key_go_but_the_history_stays():
    case = {
        "patient_summary": HINTED,
        "genomic_alteration": "MET Y1003H (VUS; capmatinib not indicated)",
        "proposed_therapy": "cetuximab (colorectal context)",
        "prior_therapy": "Erlotinib (progressed)",
        "profile_key": "MET_exon14",
    }
    assert without_hints(case) == {
        "patient_summary": UNHINTED,
        "genomic_alteration": "MET Y1003H",
        "proposed_therapy": "cetuximab",
        "prior_therapy": "Erlotinib (progressed)",
    }


def test_hints_go_from_a_summary_on_its_own():
    assert without_hints({"patient_summary": HINTED}) == {"patient_summary": UNHINTED}


@pytest.mark.parametrize(
    "spelling", ["Partially Supported", "partially-supported", " PARTIALLY_SUPPORTED."]
)
def test_a_label_is_read_in_words_or_as_a_code(spelling):
    read = read_predictions([{"case_id": "a", "label": spelling}], REFERENCES, "model")
    assert read.by_case["a"].label is Label.PARTIALLY_SUPPORTED


def test_missing_and_unreadable_predictions_are_wrong_and_reported():
    rows = [{"case_id": "a", "predicted_label": "Not supported?"}, {"case_id": "z"}]
    evaluation = evaluate(REFERENCES, read_predictions(rows, REFERENCES, "model"), resamples=2)
    assert evaluation.scores.correct == 0
    assert [m.reason for m in evaluation.mistakes] == [
        "The label 'Not supported?' is unreadable.",
        "There is no prediction.",
    ]
    assert [note.split()[-1] for note in evaluation.notes] == ["1.", "2."]


def test_two_answers_for_one_case_are_no_answer():
    rows = [{"case_id": "a", "label": label} for label in ("supported", "unsupported", "supported")]
    assert read_predictions(rows, REFERENCES, "model").by_case["a"].label is None


def test_abstention_is_taken_from_the_label_only_where_it_is_not_stated():
    rows = [
        {"case_id": "a", "label": "Insufficient Info"},
        {"case_id": "b", "label": "Insufficient Info", "abstain": "FALSE"},
    ]
    read = read_predictions(rows, REFERENCES, "model")
    assert [prediction.abstain for prediction in read.by_case.values()] == [True, False]
    assert "no readable abstention: 1" in read.notes[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no reference labels"),
        ([ROW, ROW], "appears twice"),
        ([ROW | {"support_label": "Fine"}], "support_label is 'Fine'"),
        ([{"case_id": "a", "support_label": "Supported"}], "should_abstain is missing"),
        ([{"support_label": "Supported"}], "record 1 has no case_id"),
    ],
)
def test_faulty_reference_labels_are_refused(rows, message):
    with pytest.raises(InputError, match=message):
        read_references(rows, "labels")


def test_predictions_for_another_benchmark_are_refused():
    with pytest.raises(InputError, match="no case_id here"):
        read_predictions([{"case_id": "z", "label": "supported"}], REFERENCES, "model")


def test_an_expert_may_skip_a_case_and_say_unsafe():
    rows = [
        {"case_id": "a", "benchmark_label": "Supported", "expert_a_label": "Unsafe"},
        {"case_id": "b", "benchmark_label": "Supported", "expert_a_label": ""},
    ]
    assert read_annotations(rows, "experts") == {"Expert A": {"a": Label.UNSUPPORTED}}
