"""Growth that no impression or status states flags the therapy that goes on, and no other."""

import base64

import pytest

from rules.report import Asked
from tests.fhir_mapping.course.test_timing import NEXT_LINE, adjuvant, report
from tests.fhir_mapping.course.test_wordings import label, on_therapy
from tests.rules.everyday_charts import Ehr, patient
from tests.rules.hard_cases import L858R, TODAY, I, P, S
from tests.rules.test_hard_cases import AUDITOR, read

GROWN = "Liver: The metastases have enlarged, the largest from 2.1 to 4.0 cm."
NO_EMBOLISM, STABLE = "No pulmonary embolism.", "Stable disease."


def audit(chart, drugs, **order):
    return AUDITOR.audit(read(chart.sign(drugs, **order).bundle()))


def scanned(chart, door, findings, impression):
    whole = f"FINDINGS:\n{findings}\n\nIMPRESSION:\n{impression}"
    form = [{"contentType": "text/plain", "data": base64.b64encode(whole.encode()).decode()}]
    fields = {
        "conclusion": {"conclusion": whole},
        "attachment": {"presentedForm": form},
        "both": {"conclusion": impression, "presentedForm": form},
        "coded": {"conclusion": whole, "conclusionCode": [{"text": "Abnormal"}]},
    }
    return report(chart, "CT chest abdomen pelvis", 7, **fields[door])


@pytest.mark.parametrize("door", ["conclusion", "attachment", "both", "coded"])
@pytest.mark.parametrize(
    ("findings", "impression", "expected"),
    [
        (GROWN, NO_EMBOLISM, I),
        (GROWN, "See above.", I),
        ("Bones: New lytic metastasis in L3.", STABLE, I),
        ("Liver: New 2.4 cm hypodense lesion in segment 7.", STABLE, I),
        ("Lungs: The mass now measures 5.2 cm, previously 3.1 cm.", NO_EMBOLISM, I),
        (GROWN, "Progressive disease.", P),
        ("Lungs: One nodule has grown from 11 to 17 mm.", STABLE, S),
        ("Lungs: New 14 mm nodule.", "New nodule, likely inflammatory. Stable disease.", S),
        ("Lungs: New 4 mm nodule. Liver: No new lesions.", STABLE, S),
        ("The 2.1 cm liver lesion shows progressive centripetal fill-in.", NO_EMBOLISM, S),
        ("Neck: New 1.2 cm thyroid nodule. Pleura: Increased effusion.", NO_EMBOLISM, S),
        ("Liver: The known metastases are unchanged. Bones: New rib fracture.", NO_EMBOLISM, S),
    ],
)
def test_growth_that_an_impression_leaves_out(door, findings, impression, expected):
    assert label(scanned(on_therapy(), door, findings, impression)) == expected


def test_growth_in_the_findings_does_not_flag_the_next_line():
    assert label(scanned(on_therapy(), "both", GROWN, NO_EMBOLISM), NEXT_LINE) == S


def test_spread_in_the_findings_is_a_doubt_and_no_metastasis():
    chart = scanned(adjuvant(), "both", "Bones: Multiple osseous metastases.", NO_EMBOLISM)
    assert not read(chart.bundle()).metastases
    assert label(chart) == I


def test_what_a_scan_cannot_show_is_no_finding():
    limit = "Brain metastases are better evaluated with MRI."
    assert label(scanned(adjuvant(), "both", limit, "No evidence of recurrence.")) == S


def test_growth_before_the_operation_does_not_flag_adjuvant_therapy():
    chart = patient(L858R, since=80, stage="IIB", ecog=0).underwent("Lobectomy", 40)
    assert label(chart.scan("Enlarging lung mass, suspicious for malignancy.", 90)) == S


def measured(chart, name, unit, levels, code=None):
    for ago, level in levels.items():
        quantity = {"value": level, "unit": unit}
        if isinstance(level, str):
            quantity |= {"comparator": level[0], "value": float(level[1:])}
        chart.observation(code, name, ago, valueQuantity=quantity)
    return chart


def on_abiraterone(levels, name="PSA", unit="ng/mL", code=None):
    chart = Ehr("synthetic", today=TODAY, sex="male").condition("Prostate cancer", 500)
    chart.stage("IVB", 500).spread("bone", 500).ecog(1).rx("leuprolide", 480)
    return measured(chart.rx("leuprolide", 40).rx("abiraterone", 460), name, unit, levels, code)


RISING = {470: 120, 300: "<0.1", 90: 3.4, 50: 8.1, 5: 19.6}


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        (RISING, I),
        ({300: 40, 60: 52, 5: 61}, I),
        ({470: 120, 300: 4, 90: 0.8, 5: 0.3}, S),
        ({300: 0.1, 90: 0.4, 5: 1.2}, S),
        ({300: 40, 60: 44, 5: 48}, S),
        ({300: 1, 90: 1.1, 5: 6}, S),
        ({300: 1, 12: 6, 5: 7}, S),
        ({300: 1, 120: 9, 90: 12, 5: 1.5}, S),
        ({300: 1, 90: 30, 50: 18, 5: 9}, S),
        ({600: 2, 470: 120, 90: 20, 5: 21}, S),
        ({455: 20, 430: 35, 400: 41}, S),
    ],
)
def test_only_a_confirmed_rise_on_this_therapy_flags_a_refill(levels, expected):
    assert label(on_abiraterone(levels), "abiraterone") == expected


@pytest.mark.parametrize(
    ("name", "unit", "code", "expected"),
    [
        ("Tumour marker", "ug/L", "2857-1", I),
        ("PSA, TOTAL (DIAGNOSTIC)", "ng/ml", None, I),
        ("Prostate specific Ag [Mass/volume] in Serum or Plasma", "ng/mL", None, I),
        ("PSA, ultrasensitive", "ng/mL", None, I),
        ("PSA", "", None, I),
        ("PSA, free", "ng/mL", None, S),
        ("PSA doubling time", "months", None, S),
    ],
)
def test_a_level_is_known_by_its_code_or_its_name(name, unit, code, expected):
    assert label(on_abiraterone(RISING, name, unit, code), "abiraterone") == expected


@pytest.mark.parametrize("drugs", ["docetaxel", "leuprolide"])
def test_a_rise_flags_neither_the_next_line_nor_castration(drugs):
    assert label(on_abiraterone(RISING), drugs) == label(on_abiraterone({}), drugs) == S


@pytest.mark.parametrize(("ago", "expected"), [(2, S), (60, S), (120, I), (250, I)])
def test_an_assessment_answers_a_rise_until_the_next_is_due(ago, expected):
    chart = on_abiraterone({300: 1, 200: 4, 150: 6, 5: 30}).stable(ago)
    assert label(chart, "abiraterone") == expected


def test_a_clear_scan_answers_a_rise():
    assert label(on_abiraterone(RISING).scan("Stable osseous metastases.", 20), "abiraterone") == S


def test_a_rise_asks_for_a_status_and_a_further_result_ends_no_approval():
    first = audit(on_abiraterone({300: 1, 90: 4, 50: 8}), "abiraterone")
    later = audit(on_abiraterone({300: 1, 90: 4, 50: 8, 5: 12}), "abiraterone")
    assert "PSA has risen to 8 ng/mL from 1 ng/mL" in first.reason
    assert [ask.kind for ask in first.flags[0].asks] == [Asked.DISEASE_STATUS]
    assert first.basis == later.basis


def on_olaparib():
    chart = Ehr("synthetic", today=TODAY).condition("High-grade serous carcinoma of ovary", 500)
    chart.stage("IIIC", 500).ecog(1).variant("BRCA1", "c.68_69del", 480)
    chart.underwent("Cytoreductive surgery", 490).doses("carboplatin + paclitaxel", 460, 355)
    return chart.rx("olaparib", 320)


@pytest.mark.parametrize(
    ("levels", "expected"),
    [({300: 9, 40: 88, 5: 240}, I), ({300: 9, 40: 21, 5: 33}, S), ({300: 90, 40: 99, 5: 130}, S)],
)
def test_each_marker_has_its_own_rule(levels, expected):
    assert label(measured(on_olaparib(), "CA 125", "U/mL", levels), "olaparib") == expected


def test_another_cancers_marker_is_not_weighed():
    assert label(measured(on_therapy(), "PSA", "ng/mL", RISING)) == S


def listed(chart, name, recorded, onset=None, **more):
    onset = None if onset is None else chart.day(onset)
    dates = {"recordedDate": chart.day(recorded), "onsetDateTime": onset}
    return chart.add("Condition", code={"text": name}, **dates | more)


BACK = "Recurrent ovarian cancer"


@pytest.mark.parametrize("onset", [10, None])
def test_a_new_recurrence_on_the_problem_list_flags_maintenance(onset):
    assert label(listed(on_olaparib(), BACK, 10, onset), "olaparib") == I


def test_a_recurrence_may_be_only_in_a_problems_status():
    status = {"coding": [{"code": "recurrence"}]}
    assert label(listed(adjuvant(), "Lung cancer", 10, clinicalStatus=status)) == I


def test_a_new_recurrence_does_not_flag_its_treatment():
    chart = listed(on_olaparib(), BACK, 10, 10)
    assert label(chart, "carboplatin + gemcitabine") == S


def test_a_recurrence_that_is_recorded_again_or_late_is_no_news():
    assert label(listed(listed(on_olaparib(), BACK, 470), BACK, 10, 10), "olaparib") == S
    assert label(listed(on_therapy().progression(410), "Recurrent lung cancer", 10)) == S
    assert label(listed(on_olaparib(), BACK, 100).stable(20), "olaparib") == S


@pytest.mark.parametrize(
    ("impression", "expected"),
    [
        ("Mediastinal nodal metastases.", I),
        ("Hypermetabolic subcarinal nodes, consistent with metastatic disease.", I),
        ("The cancer has spread to the lymph nodes.", I),
        ("Ipsilateral pulmonary metastasis.", I),
        ("Retroperitoneal nodal metastases.", I),
        ("No nodal metastases.", S),
        ("Treated nodal metastases are unchanged.", S),
        ("Reactive mediastinal nodes.", S),
    ],
)
def test_spread_that_is_not_distant_is_a_doubt_well_after_a_resection(impression, expected):
    assert label(adjuvant().scan(impression, 7)) == expected


@pytest.mark.parametrize(("ago", "expected"), [(7, I), (445, S), (430, S)])
def test_nodes_in_a_biopsy_or_a_problem_count_likewise(ago, expected):
    words = "Lymph node, station 7: Metastatic adenocarcinoma."
    assert label(report(adjuvant(), "EBUS biopsy", ago, conclusion=words)) == expected
    nodes = "Secondary malignant neoplasm of intrathoracic lymph nodes"
    assert label(listed(adjuvant(), nodes, ago, ago)) == expected


def test_nodes_that_were_known_are_no_relapse():
    nodes = "Secondary malignant neoplasm of intrathoracic lymph nodes"
    assert label(listed(listed(adjuvant(), nodes, 440, 440), nodes, 7, 7)) == S
    assert label(listed(adjuvant(), nodes, 7)) == S
    assert label(on_therapy().scan("Mediastinal nodal metastases persist.", 7)) == S


@pytest.mark.parametrize(
    ("impression", "expected"),
    [
        ("Retroperitoneal nodal metastases.", I),
        ("Contralateral pulmonary metastases.", I),
        ("Mediastinal nodal metastases.", S),
        ("Hilar nodal metastases without abdominal adenopathy.", S),
    ],
)
def test_spread_that_may_be_distant_flags_curative_therapy(impression, expected):
    chart = patient(since=30, stage="IIIA", ecog=0, pd_l1=10).scan(impression, 10)
    assert label(chart, "nivolumab + cisplatin + pemetrexed") == expected


def test_the_nodes_that_a_stage_already_counts_raise_no_doubt():
    chart = Ehr("synthetic", today=TODAY, sex="male", age=30).condition("Seminoma of testis", 40)
    chart.stage("IIB", 30).ecog(0).scan("Retroperitoneal nodal metastases.", 20)
    assert label(chart, "bleomycin + etoposide + cisplatin") == S


def after_platinum():
    chart = Ehr("synthetic", today=TODAY).condition("Urothelial carcinoma of bladder", 200)
    return chart.stage("IVB", 200).ecog(1).doses("gemcitabine + cisplatin", 150, 45)


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ({"note": [{"text": "Switch maintenance"}]}, P),
        ({"note": [{"text": "Maintenance after platinum, per JAVELIN"}]}, P),
        ({"dosageInstruction": [{"text": "800 mg q2w as maintenance"}]}, P),
        ({"courseOfTherapyType": {"text": "Maintenance therapy"}}, P),
        ({"reasonCode": [{"text": "Bladder cancer, first-line maintenance"}]}, P),
        ({}, S),
        ({"note": [{"text": "Second line, not maintenance"}]}, S),
        ({"note": [{"text": "Progressed before maintenance could start"}]}, S),
        ({"note": [{"text": "Maintenance fluids at 100 mL/h"}]}, S),
    ],
)
def test_an_order_that_calls_itself_maintenance_is_held_to_that_use(order, expected):
    assert audit(after_platinum().progression(10), "avelumab", **order).label == expected
    assert audit(after_platinum().stable(10), "avelumab", **order).label == S


def test_nodes_may_be_those_of_either_of_two_cancers():
    chart = adjuvant().condition("Papillary thyroid carcinoma", 500)
    assert label(chart.scan("Mediastinal nodal metastases.", 7)) == I
