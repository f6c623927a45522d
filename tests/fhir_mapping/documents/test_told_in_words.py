"""The patient's state, where a chart tells it in words. The notes are model-written."""

import pytest

from tests.fhir_mapping.clinical.test_contradicted_facts import on_letrozole
from tests.fhir_mapping.course.test_unstated_growth import audit
from tests.fhir_mapping.course.test_wordings import label, noted, on_therapy
from tests.rules.everyday_charts import Ehr
from tests.rules.hard_cases import TODAY, I, P, S
from tests.rules.test_hard_cases import read

POOR = "His son says that he stays in the recliner all day and needs help to wash."
SENSITIVE = "The cancer is still responsive to hormones."


def scored(ago, grade=None, note=None):
    fields = {"valueInteger": grade} if grade is not None else {}
    fields |= {"note": [{"text": note}]} if note else {}
    return on_therapy().observation("89247-1", "ECOG", ago, **fields)


def test_a_note_of_poor_function_flags_a_refill_and_is_quoted():
    report = audit(noted(scored(2, 1), POOR, 1), "osimertinib")
    assert report.label == I
    assert "stays in the recliner" in report.reason


def test_a_newer_score_answers_the_note():
    assert label(noted(scored(1, 1), POOR, 2)) == S


def test_a_poor_score_is_not_put_in_doubt_by_words_that_agree():
    assert label(noted(scored(2, 3), POOR, 1)) == label(scored(2, 3))


@pytest.mark.parametrize(
    ("newer", "expected"),
    [("Much stronger, and independent in all ADLs.", S), ("Called about a refill.", I)],
)
def test_only_a_recovery_answers_an_older_note(newer, expected):
    assert label(noted(noted(scored(2, 1), POOR, 2), newer, 1)) == expected


@pytest.mark.parametrize("grade", [None, 1])
@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (POOR, I),
        ("Looks after her husband, who is bedridden.", S),
        ("Was ECOG 3 with sepsis; back at work.", S),
    ],
)
def test_the_note_on_a_score_is_read_with_or_without_a_value(grade, note, expected):
    assert label(scored(1, grade, note)) == expected


def test_confinement_on_the_problem_list_flags_a_refill():
    assert label(scored(2, 1).condition("Bed confinement status", 1)) == I


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Her periods have come back.", P),
        ("Outside estradiol was 150 pg/mL.", P),
        (f"LMP {TODAY.replace(day=1)}.", P),
        ("LMP 2019-04-02.", S),
        ("Her periods have not come back.", S),
    ],
)
def test_working_ovaries_flag_an_aromatase_inhibitor_alone(words, expected):
    assert label(noted(on_letrozole(46), words, 0), "letrozole") == expected
    assert label(noted(on_letrozole(46), words, 0).rx("goserelin", 20), "letrozole") == S


def on_castration():
    chart = Ehr("synthetic", today=TODAY, age=70, sex="male")
    chart.condition("Adenocarcinoma of prostate", 400)
    chart.condition("Secondary malignant neoplasm of bone", 400).rx("leuprolide", 380)
    return chart.observation("89247-1", "ECOG", 5, valueInteger=1)


def test_hormone_sensitive_disease_flags_a_drug_for_resistant_disease():
    assert label(on_castration(), "radium-223") == S
    assert label(noted(on_castration(), SENSITIVE), "radium-223") == P


def test_a_remark_does_not_undo_recorded_castration_resistance():
    chart = on_castration().condition("Castration-resistant prostate cancer", 60)
    assert label(noted(chart, SENSITIVE), "radium-223") == S


def test_a_breast_cancer_has_no_castration_status():
    case = read(noted(on_letrozole(), SENSITIVE).sign("letrozole").bundle())
    assert "castration" not in {each.marker for each in case.markers}
