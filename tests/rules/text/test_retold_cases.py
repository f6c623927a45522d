"""Cases and conclusions in full sentences, as a clinician retells them."""

import pytest

from rules.case import Ending, History
from rules.engine import audit
from rules.knowledge import load_knowledge
from rules.policy import load_policy
from rules.report import Label
from rules.text.recommendation import audit_recommendation
from tests.rules.text.test_summary_wording import summary

OPENING = "A 60-year-old woman has stage IV lung adenocarcinoma with EGFR L858R. "


@pytest.fixture(scope="module")
def rules():
    return load_knowledge(), load_policy("clinical")


@pytest.mark.parametrize(
    ("text", "history"),
    [
        ("She has no history of systemic therapy.", History.NONE_ASSERTED),
        ("She has not been previously treated.", History.NONE_ASSERTED),
        ("She has not been treated with any systemic agent.", History.NONE_ASSERTED),
        ("Systemic therapy has not yet been started.", History.NONE_ASSERTED),
        ("This would be her first systemic therapy.", History.NONE_ASSERTED),
        ("She has no prior systemic therapy on record.", History.UNKNOWN),
        ("It is unclear whether she is treatment-naive.", History.UNKNOWN),
        ("She is not treatment-naive.", History.UNKNOWN),
        ("She has not received any therapy other than erlotinib.", History.UNKNOWN),
        ("There is no history of prior treatment available.", History.UNKNOWN),
        ("No prior therapy is documented.", History.UNKNOWN),
        ("Targeted treatment has not been started.", History.UNKNOWN),
        ("She has not been treated with radiotherapy.", History.UNKNOWN),
    ],
)
def test_untreated_is_told_from_unrecorded(text, history):
    assert summary(OPENING + text).history is history


@pytest.mark.parametrize(
    ("text", "ecog"),
    [
        ("Her performance status remains 1.", [1]),
        ("Her ECOG performance status is documented as 2.", [2]),
        ("Her performance status is poor, at 3.", [3]),
        ("She has a performance status of zero.", [0]),
        ("ECOG not documented, 2 prior lines.", []),
        ("Good performance status, 2 brain lesions.", []),
    ],
)
def test_performance_status_in_a_sentence(text, ecog):
    assert [score.ecog for score in summary(OPENING + text).performance] == ecog


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("PD-L1 expression is below 1%.", "<1"),
        ("PD-L1 expression on fewer than 1% of tumour cells.", "<1"),
        ("PD-L1 is reported as negative.", "<1"),
        ("A PD-L1 score between 1% and 49%.", "1 to 49"),
        ("PD-L1 TPS 50% or higher.", "≥50"),
    ],
)
def test_pd_l1_in_words(text, value):
    assert [str(result.value) for result in summary(text).markers] == [value]


@pytest.mark.parametrize(
    "text",
    [
        "She had first-line erlotinib. Osimertinib suggested.",
        "Her earlier treatment included erlotinib. Asked about osimertinib.",
        "As she progressed following erlotinib, the board settled for osimertinib.",
        "T790M emerged during treatment with erlotinib. Plan: osimertinib.",
        "Second line after erlotinib: osimertinib proposed.",
    ],
)
def test_the_earlier_drug_is_told_from_the_plan(text):
    case = summary(OPENING + text)
    assert [each.drug for each in (*case.exposures, *case.orders)] == ["erlotinib", "osimertinib"]
    assert len(case.orders) == 1


@pytest.mark.parametrize(("verb", "ending"), [("was", Ending.PROGRESSION), ("remains", None)])
def test_until_progression_is_an_ending_only_in_the_past(verb, ending):
    case = summary(f"{OPENING}She {verb} on erlotinib until progression.")
    assert [each.ending for each in case.exposures] == [ending]


@pytest.mark.parametrize(
    "plan",
    [
        "The proposed therapy, venetoclax, is normally used in leukaemia.",
        "The board recommends venetoclax, a leukaemia drug.",
    ],
)
def test_what_a_drug_is_for_is_no_diagnosis(plan, rules):
    assert audit(summary(f"{OPENING}ECOG 1. {plan}"), *rules).label is Label.UNSUPPORTED


@pytest.mark.parametrize("text", ["肺腺癌 IV期，计划：奥希替尼", "肺腺癌. Plan: ibrutinib", "???"])
def test_an_unreadable_summary_is_insufficient_information(text, rules):
    assert audit(summary(text), *rules).label is Label.INSUFFICIENT_INFORMATION


@pytest.mark.parametrize(
    ("text", "proposals"),
    [
        ("Afatinib is less effective and is not advised.", []),
        ("Docetaxel would do more harm than good.", []),
        ("Osimertinib should continue.", ["proposed osimertinib"]),
        ("Give osimertinib, a third-generation EGFR inhibitor.", ["proposed osimertinib"]),
        ("Resistance to erlotinib makes osimertinib the logical choice.", ["proposed osimertinib"]),
        ("Tepotinib could be added to osimertinib.", ["proposed osimertinib tepotinib"]),
        ("Docetaxel can be kept for progression.", ["conditional docetaxel"]),
    ],
)
def test_conclusions(text, proposals, rules):
    found = audit_recommendation(text, summary(OPENING), *rules).proposals
    assert [" ".join((each.stance, *each.report.regimen)) for each in found] == proposals


def test_what_a_drug_acts_on_is_no_claim(rules):
    text = "Start osimertinib, which is active against T790M."
    assert audit_recommendation(text, summary(OPENING), *rules).claims == ()
