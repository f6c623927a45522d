import pytest

from cds_service.auditor import Auditor
from tests.cds_service.fhir_api.calls import call, chart_with, found, parameters, problem
from tests.cds_service.support.charts import PATIENT_ID, bundle, lung_chart, order
from tests.cds_service.support.live import running
from tests.cds_service.support.mock_ehr import MockEhr, Reply
from tests.fhir_mapping.output.valid import value, values


def label(answer):
    return value(answer, "label")["code"]


@pytest.mark.parametrize(
    ("chart", "expected"),
    [
        (chart_with("osimertinib", change="p.L858R"), "supported"),
        (chart_with("osimertinib", change="p.L858R", ecog=3), "partially-supported"),
        (chart_with("osimertinib", gene=None), "insufficient-information"),
        (chart_with("erlotinib"), "unsupported"),
    ],
)
def test_a_bare_bundle_is_audited_and_nothing_is_stored(service, chart, expected):
    answer = call(service, "$audit", chart)
    assert label(answer) == expected
    assert value(answer, "attendingReview") == bool(values(answer, "issue"))
    assert value(answer, "attendingReview") == (expected != "supported")
    assert values(answer, "task") == found(service, f"DetectedIssue?patient={PATIENT_ID}") == []


def test_named_drugs_replace_the_drafts_and_an_unknown_name_is_reported(service):
    chart = chart_with("alectinib", change="p.L858R")
    answer = call(service, "$audit", parameters(bundle=chart, drug=["Tagrisso", "ondansetron"]))
    assert (label(answer), values(answer, "regimen")) == ("supported", ["osimertinib"])
    assert "ondansetron" in str(value(answer, "guidance")["note"])


def test_a_chart_with_no_anticancer_draft_gets_a_reason_and_no_label(service):
    answer = call(service, "$audit?record=true", chart_with("ondansetron"))
    assert values(answer, "label") == values(answer, "task") == []
    assert value(answer, "reason")


def test_a_recommendation_is_judged_by_its_gravest_proposal(service):
    text = "EGFR L858R detected. Recommend osimertinib. Also recommend alectinib. Avoid docetaxel."
    answer = call(
        service, "$audit", parameters(bundle=chart_with(change="p.L858R"), recommendation=text)
    )
    assert (label(answer), values(answer, "regimen")) == ("unsupported", ["alectinib"])
    assert [label(parts) for parts in values(answer, "proposal")] == ["supported", "unsupported"]
    assert value(value(answer, "setAside"), "regimen") == "docetaxel"
    assert value(value(answer, "claim"), "verdict") == "confirmed"


def test_a_recommendation_that_proposes_nothing_is_no_all_clear(service):
    body = parameters(bundle=chart_with(), recommendation="Discussed with the family.")
    assert "nothing was audited" in problem(call(service, "$audit", body, status=422))


def test_a_fault_in_the_engine_is_flagged_and_reaches_an_attending(service, monkeypatch):
    monkeypatch.setattr(Auditor, "audit", lambda *_: 1 / 0)
    answer = call(service, "$audit?record=true", chart_with("erlotinib", patient="faulty"))
    assert value(answer, "guidance")["status"] == "failure"
    task = value(answer, "task")
    assert call(service, task["reasonReference"]["reference"])["severity"] == "moderate"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"resourceType": "Patient"}, "Parameters resource or a Bundle"),
        ({"resourceType": "Parameters", "parameter": [3]}, "needs a name"),
        (parameters(), "`bundle` or a `patient`"),
        (parameters(bundle=chart_with(), drugs="erlotinib"), "no 'drugs'"),
        (parameters(bundle=chart_with(), record="yes"), "true or false"),
        (parameters(bundle="chart.json"), "a Bundle in `resource`"),
        (parameters(bundle=[chart_with(), chart_with()]), "at most 1"),
        (parameters(bundle=chart_with(), drug=" "), "1 to 20,000 characters"),
        (parameters(bundle=chart_with(), patient="someone-else"), "no patient"),
        (parameters(bundle=chart_with(), recommendation="Erlotinib", record=True), "neither"),
        (bundle(lung_chart() + lung_chart(patient="second")), "2 patients"),
        (parameters(patient="../Group/1"), "a patient's id"),
        (parameters(patient=PATIENT_ID), "No FHIR server"),
    ],
)
def test_unusable_input_is_refused_with_its_cause(service, body, cause):
    assert cause in problem(call(service, "$audit", body, status=400))


def test_a_patient_is_fetched_and_a_part_that_fails_is_never_an_all_clear(tmp_path):
    with MockEhr([*lung_chart(), order("osimertinib")]) as ehr:
        answer = ehr.answer

        def without_a_token(request):
            request.headers["Authorization"] = f"Bearer {ehr.token}"
            return answer(request)

        ehr.answer = without_a_token
        with running(tmp_path, fhir_servers=[ehr.base]) as service:
            body = parameters(patient=f"Patient/{PATIENT_ID}", record=True)
            assert label(call(service, "$audit", body)) == "supported"
            call(service, "$audit", parameters(patient="nobody"), status=404)

            ehr.replies["/fhir/Observation"] = Reply(status=500)
            partial = call(service, "$audit", body)
            assert label(partial) == "insufficient-information"
            assert value(partial, "task")["for"]["reference"] == f"{ehr.base}/Patient/{PATIENT_ID}"

            ehr.replies = {"/fhir/MedicationRequest": Reply(status=500)}
            assert "MedicationRequest" in problem(call(service, "$audit", body, status=502))
