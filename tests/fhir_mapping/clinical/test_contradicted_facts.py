"""A recorded fact that the rest of the chart contradicts, and a second illness in the marrow."""

import pytest

from tests.fhir_mapping.course.test_timing import report
from tests.fhir_mapping.course.test_unstated_growth import audit, listed, measured, on_olaparib
from tests.fhir_mapping.course.test_wordings import label, noted, on_therapy
from tests.rules.everyday_charts import Ehr, patient
from tests.rules.hard_cases import TODAY, I, P, S

CHEMO_IO = "carboplatin + pemetrexed + pembrolizumab"


def on_letrozole(age=50):
    chart = Ehr("synthetic", today=TODAY, age=age)
    chart.condition("Invasive ductal carcinoma of left breast", 400).stage("IIA", 400)
    chart.marker("er", "Positive", 400).marker("her2", "Negative", 400)
    return chart.underwent("Mastectomy", 380).condition("Postmenopausal", 390).rx("letrozole", 300)


@pytest.mark.parametrize(
    ("name", "unit", "levels", "expected"),
    [
        ("Estradiol", "pg/mL", {10: 184}, P),
        ("E2 ultrasensitive", "pmol/L", {10: 520}, P),
        ("Estradiol", "pmol/L", {10: 90}, S),
        ("Estradiol", "pg/mL", {10: "<5"}, S),
        ("Estradiol", "pg/mL", {60: 184, 10: 8}, S),
        ("Estradiol", "pg/mL", {420: 184}, S),
    ],
)
@pytest.mark.parametrize("age", [50, 57])
def test_a_recent_estradiol_level_outweighs_a_recorded_menopause(name, unit, levels, expected, age):
    assert label(measured(on_letrozole(age), name, unit, levels), "letrozole") == expected


def test_a_level_is_not_asked_for_as_a_state():
    found = audit(measured(on_letrozole(), "Estradiol", "pg/mL", {10: 184}), "letrozole").findings
    assert {ask.marker for each in found for ask in each.asks} == {"menopause"}


def test_estradiol_counts_only_where_the_order_turns_on_it():
    def high(chart):
        return measured(chart, "Estradiol", "pg/mL", {40: 184})

    assert label(high(on_letrozole()), "tamoxifen") == S
    assert label(high(on_letrozole()).rx("goserelin", 20), "letrozole") == S
    assert label(high(on_letrozole(70)), "letrozole") == S


@pytest.mark.parametrize(
    "problem",
    ["Myelodysplastic syndrome", "Therapy-related AML", "Acute myeloid leukemia", "MDS", "t-MDS"],
)
def test_a_myeloid_neoplasm_on_the_problem_list_flags_a_parp_inhibitor(problem):
    assert label(on_olaparib().condition(problem, 10), "olaparib") == P
    assert label(on_therapy().condition(problem, 10)) == S


def test_a_myeloid_neoplasm_is_known_by_its_code():
    chart = on_olaparib()
    code = chart.concept("http://hl7.org/fhir/sid/icd-10-cm", "D46.9")
    assert label(chart.add("Condition", code=code), "olaparib") == P


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Therapy-related myeloid neoplasm (MDS with increased blasts), complex karyotype.", P),
        ("Trilineage dysplasia, 7% blasts. Findings are those of t-MDS.", P),
        ("Acute myeloid leukemia.", P),
        ("Normocellular marrow. No evidence of myelodysplasia or acute myeloid leukemia.", S),
        ("Clinical history: Cytopenias, rule out myelodysplastic syndrome.\nDiagnosis: Normal.", S),
        ("Clinical history: ? t-MDS\nDiagnosis: Normocellular marrow.", S),
        ("The findings are not diagnostic of a myelodysplastic syndrome.", S),
    ],
)
def test_a_marrow_report(words, expected):
    chart = report(on_olaparib(), "Bone Marrow Exam", 10, conclusion=words)
    assert label(chart, "olaparib") == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("She was diagnosed with MDS last week.", P),
        ("Marrow showed AML.", P),
        ("Discussed the risks of olaparib, including myelodysplastic syndrome and AML.", S),
        ("Risks include fatigue, anemia, myelodysplastic syndrome and acute myeloid leukemia.", S),
        ("Olaparib can cause myelodysplastic syndrome.", S),
        ("Small risk (1-2%) of secondary MDS/AML.", S),
        ("Side effects: nausea, cytopenias, rarely myelodysplastic syndrome.", S),
        ("She is aware of secondary MDS and pneumonitis, and consents.", S),
        ("Monitor CBC monthly for therapy-related MDS.", S),
        ("Counts are normal, with no sign of myelodysplasia.", S),
        ("Her mother had acute myeloid leukemia.", S),
        ("Family history: acute myeloid leukemia (father).", S),
        ("CT shows a new AML of the left kidney.", S),
        ("Stable 1 cm renal AML.", S),
    ],
)
def test_a_note_on_the_marrow(words, expected):
    assert label(noted(on_olaparib(), words), "olaparib") == expected


@pytest.mark.parametrize("value", [{"valueInteger": 1}, {"valueQuantity": {"value": 1}}])
@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Auto-filled from intake. Per MD, actually a 3 today.", I),
        ("Should be 3.", I),
        ("Carried forward; more like 3-4 now", I),
        ("Correction: 3", I),
        ("Was 1 last week, now a 3.", I),
        ("ECOG is really 3.", I),
        ("Patient is now bedbound.", I),
        ("Spends most of the day in bed.", I),
        ("Entered in error.", I),
        ("Actually a 2 today.", S),
        ("Now 3 weeks out from surgery.", S),
        ("Cycle 3 today.", S),
        ("Pain is now a 4.", S),
        ("Was bedbound in hospital, and walks daily now.", S),
        ("Not bedbound.", S),
        ("Per MD.", S),
        ("0 fully active, 1 restricted, 2 ambulatory, 3 confined to bed, 4 disabled", S),
    ],
)
def test_a_scores_own_note_can_put_it_in_doubt(value, note, expected):
    chart = on_therapy().observation("89247-1", "ECOG", 1, note=[{"text": note}], **value)
    assert label(chart) == expected


def untreated():
    return patient(since=40, ecog=1, pd_l1=10)


def biopsied(words, chart=None, ago=38, title="Surgical pathology"):
    return report(chart or untreated(), title, ago, conclusion=words)


DOORS = {
    "note": lambda words: noted(untreated(), words),
    "report": lambda words: biopsied(words, ago=10),
    "addendum": lambda words: biopsied(f"Lung, biopsy: Adenocarcinoma.\nAddendum: {words}"),
    "comment": lambda words: biopsied(f"Diagnosis: Lung: Adenocarcinoma.\nComment: {words}"),
}


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Now considered a small cell NEC.", I),
        ("The tumor is now felt to be small cell.", I),
        ("Path now favors squamous cell carcinoma.", I),
        ("Re-read as SCLC.", I),
        ("This is best classified as a small cell neuroendocrine carcinoma.", I),
        ("Turned out to be small cell.", I),
        ("Diagnosis is now SCNEC.", I),
        ("Now considered a poorly differentiated NEC.", I),
        ("Revised to high-grade neuroendocrine carcinoma.", I),
        ("Dx updated to squamous cell ca.", I),
        ("Now considered a candidate for the squamous cohort.", S),
        ("The skin lesion is now considered a squamous cell carcinoma.", S),
        ("Now considered non-small cell carcinoma.", S),
        ("If it turned out to be small cell we would change therapy.", S),
        ("Now considered an adenocarcinoma, not small cell.", S),
    ],
)
def test_a_new_name_for_the_tumour(door, words, expected):
    assert label(DOORS[door](words), CHEMO_IO) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("High-grade neuroendocrine carcinoma.", I),
        ("Poorly differentiated neuroendocrine carcinoma.", I),
        ("High-grade neuroendocrine carcinoma, large cell type.", S),
        ("Adenocarcinoma with neuroendocrine differentiation.", S),
    ],
)
def test_a_neuroendocrine_carcinoma_of_the_lung_is_no_adenocarcinoma(words, expected):
    assert label(biopsied(f"Lung, biopsy: {words}", ago=10), CHEMO_IO) == expected


BENIGN = "Lung, right upper lobe, core biopsy: Pulmonary hamartoma. Negative for malignancy."


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (BENIGN, I),
        ("Lung, wedge biopsy: Necrotizing granulomatous inflammation.", I),
        ("FINAL DIAGNOSIS: Lung, biopsy: Benign lung tissue. No evidence of carcinoma.", I),
        ("Skin, shave: Benign nevus.", S),
        ("Lung, bronchial washing: Negative for malignancy.", S),
        ("A. Lung, biopsy: Adenocarcinoma. B. Lung, lower lobe: Benign.", S),
    ],
)
def test_a_benign_diagnosis_in_the_cancers_organ_puts_the_cancer_in_doubt(words, expected):
    assert label(biopsied(words), CHEMO_IO) == expected


def test_a_benign_biopsy_yields_to_tissue_that_shows_the_cancer():
    chart = biopsied("Liver, biopsy: Metastatic adenocarcinoma of lung.", biopsied(BENIGN), 45)
    assert label(chart, CHEMO_IO) == S


def test_a_benign_biopsy_of_the_other_side_or_after_treatment_says_nothing():
    chart = listed(untreated(), "Adenocarcinoma of left lung", 40)
    assert label(biopsied(BENIGN, chart), CHEMO_IO) == S
    assert label(biopsied(BENIGN, on_therapy())) == S
    chart = patient(since=120, ecog=1, pd_l1=10).doses(CHEMO_IO, 100, 16)
    assert label(biopsied(BENIGN, chart), CHEMO_IO) == S
