import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fhir_mapping.output import Origin, audit_parameters
from rules.report import Citation, Finding, Gap, Label, Report, ShownFact, Versions
from tests.fhir_mapping.output.valid import valid, value, values

DAY = dt.date(2026, 3, 2)
SERVER = "https://ehr.example.org/fhir"
ALK = Gap(key="alk", name="ALK fusion test", is_test=True)


def answer(label, patient="p1", **fields):
    versions = Versions(
        software="1", knowledge="k", knowledge_date=DAY, policy="clinical", policy_hash="h"
    )
    report = Report(case_id="c", as_of=DAY, label=label, reason="Why.", versions=versions, **fields)
    now = dt.datetime(2026, 3, 2, tzinfo=dt.UTC)
    origin = Origin(audit_id="a1", at=now, patient_id=patient, fhir_server=SERVER)
    return valid(audit_parameters(report, origin))


def test_a_flag_becomes_an_issue_that_points_at_the_ehr_and_a_note_does_not():
    parameters = answer(
        Label.UNSUPPORTED,
        order_sources=("MedicationRequest/7",),
        findings=(
            Finding(code="resistance", message="Resistant.", label=Label.UNSUPPORTED, rule="r1"),
            Finding(code="stale-ecog", message="The ECOG is old."),
        ),
        facts=(ShownFact(name="EGFR", reading="T790M", date=DAY, source="Observation/3"),),
        evidence=(Citation(title="Label", url="https://example.org/label"),),
    )
    issue, guidance = value(parameters, "issue"), value(parameters, "guidance")
    assert [c["code"] for c in issue["code"]["coding"]] == ["resistance", "unsupported", "r1"]
    assert (issue["severity"], issue["reference"]) == ("high", "https://example.org/label")
    assert issue["patient"] == {"reference": f"{SERVER}/Patient/p1"}
    assert issue["implicated"] == [{"reference": f"{SERVER}/MedicationRequest/7"}]
    assert issue["evidence"][0]["code"] == [{"text": "EGFR: T790M (2026-03-02)"}]
    assert guidance["note"] == [{"text": "The ECOG is old."}]
    assert value(guidance["contained"][0], "issue") == {"reference": f"DetectedIssue/{issue['id']}"}
    assert value(parameters, "attendingReview") is True


@pytest.mark.parametrize(
    ("label", "fields", "status"),
    [
        (Label.SUPPORTED, {}, "success"),
        (None, {}, "success"),
        (Label.UNSUPPORTED, {"missing": (ALK,)}, "data-requested"),
        (Label.INSUFFICIENT_INFORMATION, {"missing": (ALK,)}, "data-required"),
        (Label.INSUFFICIENT_INFORMATION, {"checked": False}, "failure"),
    ],
)
def test_the_status_tells_an_answer_from_a_gap_and_a_failure(label, fields, status):
    parameters = answer(label, **fields)
    guidance = value(parameters, "guidance")
    assert guidance["status"] == status
    assert len(guidance.get("dataRequirement", ())) == len(fields.get("missing", ()))
    assert [coding["code"] for coding in values(parameters, "label")] == [label] * bool(label)


@settings(max_examples=60)
@given(st.text(st.sampled_from(" \t\n\0\x1f\xa0\u2028é/<a1"), max_size=4))
def test_any_text_from_a_chart_leaves_the_resources_valid(text):
    parameters = answer(
        Label.UNSUPPORTED,
        patient=text,
        regimen=(text,),
        order_sources=(text,),
        findings=(Finding(code="resistance", message=text, label=Label.UNSUPPORTED),),
        facts=(ShownFact(name=text, reading=text, reported=text, source=text),),
        missing=(Gap(key="therapy", name=text), Gap(key="chart", name=text)),
    )
    assert "\\x00" not in repr(parameters)
