"""A scan or a biopsy that shows cancer during therapy is reassuring only if it says so."""

import pytest

from tests.fhir_mapping.course.test_timing import NEXT_LINE, adjuvant, report
from tests.fhir_mapping.course.test_wordings import OSI, label, on_therapy
from tests.rules.everyday_charts import Ehr, patient
from tests.rules.hard_cases import L858R, TODAY, I, S
from tests.rules.test_hard_cases import read

BARE = "Hepatic metastases as measured above; the sum is up 120% from nadir."


def biopsied(chart, words, ago=7):
    return report(chart, "Surgical pathology", ago, conclusion=words)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (BARE, I),
        ("The tumor now encases the main pulmonary artery.", I),
        ("The primary tumor is stable. Omental caking and ascites.", I),
        (f"FINDINGS: The liver lesions are unchanged.\nIMPRESSION: {BARE}", S),
        ("Known hepatic metastases. No pulmonary embolism.", S),
        ("Liver metastases remain barely visible.", S),
        ("Multiple liver metastases. Overall stable disease.", S),
        ("The lung metastases continue to shrink, but the liver is now involved.", I),
        ("Recurrent disease, decreased from prior.", S),
        ("Gallstone disease.", S),
    ],
)
def test_an_impression_that_names_cancer_and_does_not_compare(words, expected):
    assert label(on_therapy().scan(words, 7)) == expected


def test_it_flags_neither_the_first_weeks_nor_the_next_line():
    begun = patient(L858R, ecog=1).rx(OSI, 40).scan(BARE, 7)
    assert read(begun.bundle()).unread == ()
    assert label(begun) == S
    assert label(on_therapy().scan(BARE, 7), NEXT_LINE) == S


def test_a_later_scan_answers_it():
    assert label(on_therapy().scan(BARE, 40).scan("Stable disease.", 7)) == S


@pytest.mark.parametrize(("title", "expected"), [("CT chest abdomen", I), ("MRI brain", S)])
def test_only_a_scan_of_the_head_answers_a_doubt_about_the_brain(title, expected):
    chart = report(on_therapy(), "MRI brain", 30, conclusion="Enlarging lesions, possibly tumor.")
    assert label(report(chart, title, 7, conclusion="Stable disease.")) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Chest wall, biopsy: Adenocarcinoma, similar to the lobectomy specimen.", I),
        ("Liver, core biopsy: Poorly differentiated carcinoma.", I),
        ("Consultation on archival slides. Lung, biopsy: Adenocarcinoma.", S),
        ("Skin, nose, shave biopsy: Basal cell carcinoma.", S),
        ("Colon, biopsy: Tubular adenoma. Negative for carcinoma.", S),
    ],
)
def test_a_biopsy_during_adjuvant_therapy(words, expected):
    assert label(biopsied(adjuvant(), words)) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Liver, core biopsy: Hemangioma. Negative for malignancy.", S),
        ("Liver, core biopsy: Scant tissue. Negative for malignancy.", I),
        ("Skin, shave biopsy: Benign nevus.", I),
    ],
)
def test_a_benign_biopsy_answers_a_doubt_about_the_same_part(words, expected):
    chart = adjuvant().scan("New 2 cm liver lesion, suspicious for metastasis.", 30)
    assert label(biopsied(chart, words)) == expected


def test_a_benign_biopsy_leaves_a_doubt_about_another_part():
    chart = adjuvant().scan("New 2 cm liver lesion. New 3 cm adrenal mass.", 30)
    assert label(biopsied(chart, "Liver, biopsy: Negative for malignancy.")) == I


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Lung, biopsy: Metastatic colorectal adenocarcinoma.", I),
        ("Lung, biopsy: Adenocarcinoma, consistent with pancreatic primary.", I),
        ("Lung, biopsy: Adenocarcinoma, consistent with lung primary.", S),
    ],
)
def test_a_tumour_that_came_from_another_organ_puts_the_diagnosis_in_doubt(words, expected):
    assert label(biopsied(patient(L858R, ecog=1), words)) == expected


def early(cancer):
    return Ehr("synthetic", today=TODAY).condition(cancer, 60).stage("IIB", 60).ecog(1)


@pytest.mark.parametrize(("nodes", "expected"), [("supraclavicular", I), ("pelvic", S)])
def test_carcinoma_in_a_distant_node_puts_the_stage_in_doubt(nodes, expected):
    words = f"Lymph node, left {nodes}, FNA: Squamous cell carcinoma."
    assert (
        label(biopsied(early("Squamous cell carcinoma of cervix"), words), "cisplatin") == expected
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [("Well-differentiated neuroendocrine tumor.", I), ("Ductal adenocarcinoma.", S)],
)
def test_a_review_that_finds_another_kind_of_cancer(words, expected):
    chart = biopsied(early("Adenocarcinoma of pancreas"), f"Revised diagnosis: {words}")
    assert label(chart, "fluorouracil + oxaliplatin + irinotecan") == expected
