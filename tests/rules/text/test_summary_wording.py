import pytest

from rules.case import Course, History
from terminology.alterations import Trait
from tests.rules.text.test_text_cases import read


def summary(text):
    return read(patient_summary=text)


def test_prose_before_labelled_fields_is_read():
    case = summary(
        "Stage IV lung adenocarcinoma. ECOG 1. Molecular profiling: EGFR L858R. "
        "Proposed tumor board recommendation: osimertinib."
    )
    facts = case.diagnoses[0].histology, case.stages[0].group, case.performance[0].ecog
    assert facts == ("adenocarcinoma", "IV", 1)
    assert [order.drug for order in case.orders] == ["osimertinib"]


@pytest.mark.parametrize(
    ("text", "planned", "given"),
    [
        ("Plan: s/p biopsy, osimertinib", "osimertinib", ""),
        ("s/p lobectomy, adjuvant cisplatin. Plan: osimertinib", "osimertinib", "cisplatin"),
        ("PS 0, tx naive -> alectinib 600 BID", "alectinib", ""),
        (
            "Alectinib for 30 months, then progression. Now for lorlatinib",
            "lorlatinib",
            "alectinib",
        ),
        ("First line was carboplatin. Second line: sotorasib.", "sotorasib", "carboplatin"),
        ("Responded to erlotinib. Move on to osimertinib.", "osimertinib", "erlotinib"),
        ("Lung cancer. Alectinib for 30 months.", None, ""),
    ],
)
def test_which_drug_is_the_plan(text, planned, given):
    case = summary(text)
    assert [order.drug for order in case.orders] == [planned]
    assert " ".join(each.drug for each in case.exposures) == given


@pytest.mark.parametrize(
    ("text", "activating"),
    [
        ("HER2-mutant NSCLC", True),
        ("NSCLC with a HER2 mutation", True),
        ("NSCLC with a HER2 mutation of uncertain significance", False),
        ("EGFR-mutant NSCLC", False),
    ],
)
def test_a_tumour_called_her2_mutant_has_an_activating_mutation(text, activating):
    (result,) = summary(text).gene_results
    assert (Trait.ACTIVATING in result.variant.traits) is activating


@pytest.mark.parametrize(
    "text", ["Has not yet received any treatment", "No prior anticancer drugs", "Prior Rx: nil"]
)
def test_ways_to_say_untreated(text):
    assert summary(text).history is History.NONE_ASSERTED


@pytest.mark.parametrize(
    ("text", "ecog"),
    [
        ("ECOG was 3 on admission but has improved to 1 after drainage", 1),
        ("ECOG 1 at diagnosis, has since deteriorated to 3", 3),
        ("ECOG 1, now 3 months into treatment", 1),
    ],
)
def test_a_score_that_has_changed(text, ecog):
    assert [score.ecog for score in summary(text).performance] == [ecog]


@pytest.mark.parametrize(
    ("scan", "expected"),
    [("growth of liver metastases", [Course.PROGRESSION]), ("no new lesions", [])],
)
def test_growth_is_progression(scan, expected):
    case = summary(f"Taking alectinib; CT shows {scan}. Continue alectinib.")
    assert [status.course for status in case.disease_status] == expected


def test_tx_is_treatment_and_not_a_t_category():
    assert summary("Lung cancer, no prior tx").stages == ()
