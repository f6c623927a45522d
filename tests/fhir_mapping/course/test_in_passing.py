"""A note that speaks of growth or spread in passing is news, unless it may be a retelling."""

import pytest

from tests.fhir_mapping.course.test_timing import adjuvant, report
from tests.fhir_mapping.course.test_wordings import OSI, label, noted, on_therapy
from tests.rules.everyday_charts import patient
from tests.rules.hard_cases import L858R, I, P, S


def second_line():
    chart = patient(L858R, ecog=1).rx("pemetrexed", 780, "stopped", "Progression", until=420)
    return chart.rx(OSI, 400).fills(OSI, 400, 10)


@pytest.mark.parametrize("chart", [on_therapy, second_line])
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Referred for radiation to an oligoprogressive adrenal metastasis.", I),
        ("Pain is due to rapidly enlarging hepatic metastases.", I),
        ("Images reviewed: clear progression in both lungs.", I),
        ("Explained that the Tagrisso has stopped working.", I),
        ("Her hepatic metastases have increased in size since 3/2020.", I),
        ("MRI with five brain lesions, none present in June, consistent with metastases.", P),
        ("Pleural cytology returned this morning positive for adenocarcinoma.", I),
        ("Pathology: Small cell carcinoma, Ki-67 90%.", I),
        ("Progressed on chemotherapy in 10/2020 and now progressing on osimertinib.", P),
        ("Periodontal disease has progressed slightly.", S),
        ("ECG: sinus rhythm, normal R wave progression.", S),
        ("A friend from her support group progressed on Tagrisso last month.", S),
        ("Possible signs that cancer has returned: cough, weight loss.", S),
        ("Biopsy showed adenocarcinoma.", S),
        ("Progression was suspected on the outside read. On review it is stable disease.", S),
        ("Functional capacity: greater than seven METs.", S),
        ("Reviewed the signs of progression.", S),
        ("Progression usually comes within two years.", S),
        ("At diagnosis she had new bone metastases.", S),
        ("Progression since last visit: no.", S),
        ('"New metastases" was entered in error.', S),
    ],
)
def test_growth_in_passing(chart, words, expected):
    assert label(noted(chart(), words)) == expected


@pytest.mark.parametrize(("chart", "expected"), [(on_therapy, I), (second_line, S)])
def test_a_retelling_is_news_only_where_there_is_nothing_to_retell(chart, expected):
    assert label(noted(chart(), "She had new liver metastases, and was sent to us.")) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Admitted with jaundice. Found to have innumerable liver mets.", I),
        ("Her husband says that the cancer has gone to her brain.", I),
        ("She has a stump recurrence.", I),
        ("Adenocarcinoma, metastatic to 2 of 14 nodes.", S),
        ("No evidence of liver metastases.", S),
        ("If she developed brain metastases we would use radiosurgery.", S),
    ],
)
def test_spread_in_passing_during_adjuvant_therapy(words, expected):
    assert label(noted(adjuvant(), words)) == expected


def test_spread_that_is_on_record_is_no_news():
    assert label(noted(on_therapy(), "Lung cancer with liver mets.")) == S


@pytest.mark.parametrize("title", ["US Abdomen", "Bone scintigraphy", "Chest radiograph"])
def test_a_scan_is_known_by_its_title(title):
    assert label(report(on_therapy(), title, 7, conclusion="New metastases.")) != S
