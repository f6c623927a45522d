import datetime as dt

import pytest
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import ResourceNotFound

from tests.cds_service.fhir_api.calls import (
    ATTENDING,
    EXON_20_INSERTION,
    call,
    chart_with,
    flagged,
    found,
    parameters,
    problem,
)
from tests.cds_service.support.charts import about, hook_request, lung_chart, order
from tests.cds_service.support.live import running
from tests.fhir_mapping.output.valid import valid, value


@pytest.fixture
def service(tmp_path, database_url):
    with running(tmp_path, database=database_url, attendings=[ATTENDING]) as started:
        yield started


def decide(service, task, decision, reviewer=ATTENDING, **options):
    body = parameters(decision=decision, reason=f"I {decision}.", reviewer=reviewer)
    return call(service, f"Task/{task['id']}/$decide", body, **options)


def standing(task):
    return task["status"], task["businessStatus"]["coding"][0]["code"]


def test_an_attending_does_not_review_an_order_that_a_colleague_signed_for_them(service):
    draft = order("gefitinib", requester={"reference": ATTENDING})
    card = service.card(hook_request(draft, chart=lung_chart(change=EXON_20_INSERTION)))
    task = call(service, f"Task/{about(card)['reviewId']}")
    assert "their own order" in problem(decide(service, task, "approve", status=403))


def test_a_mistaken_filter_looks_like_neither_an_empty_queue_nor_a_wider_one(service):
    for query, cause in {
        "Task?status=open": "one of draft, requested,",
        "Task?status=requested&status=bogus": "one of draft, requested,",
        "Task?business-status=requested": "one of open,",
        "Task?label=bad": "one of unsupported,",
        "Task?drug=osimer": "whole name",
        "Task?patient=": "patient has no value",
        "Task?patient=patient/p1": "Patient/ID",
        "Task?owner=x": "not 'owner'",
        "Task?authored-on=2026-13": "a date",
        "Task?_count=-1": "whole number",
        "Task?_cursor=x": "cursor",
        "DetectedIssue?code=resistant": "resistance",
    }.items():
        assert cause in problem(call(service, query, status=400)), query


def test_a_cards_review_is_a_task_that_an_attending_asks_about_and_approves(service):
    card = service.card(hook_request("erlotinib", chart=lung_chart(change=EXON_20_INSERTION)))
    task = call(service, f"Task/{about(card)['reviewId']}")
    assert (standing(task), task["priority"]) == (("requested", "open"), "urgent")
    assert task["requester"] == {"reference": "Practitioner/fellow"}

    decide(service, task, "approve", reviewer="Practitioner/fellow", status=403)
    decide(service, task, "defer", status=400)
    assert standing(decide(service, task, "ask")) == ("on-hold", "information-requested")
    approved = decide(service, task, "approve")
    assert standing(approved) == ("completed", "approved")
    assert (approved["owner"], approved["note"][0]["text"]) == (
        {"reference": ATTENDING},
        "I approve.",
    )
    assert "already approved" in problem(decide(service, task, "reject", status=409))
    issue = call(service, task["reasonReference"]["reference"])
    assert issue["mitigation"][0]["action"]["text"] == "I approve."


def test_recording_a_rejected_regimen_again_shows_the_rejection_and_a_new_task(service):
    task = flagged(service, "p1")
    assert flagged(service, "p1")["id"] == task["id"]
    decide(service, task, "reject")
    again = call(service, "$audit?record=true", chart_with("erlotinib", patient="p1"))
    assert value(again, "rejection")["text"] == "I reject."
    assert standing(value(again, "task")) == ("requested", "open")


def test_an_approval_does_not_pass_to_another_bundles_patient_of_the_same_id(service):
    decide(service, flagged(service, "1"), "approve")
    namesake = chart_with("erlotinib", patient="1")
    namesake["entry"][0]["resource"]["birthDate"] = "1950-01-01"
    assert value(call(service, "$audit?record=true", namesake), "task")["status"] == "requested"


def test_searches_filter(service):
    frail = flagged(service, "frail", "osimertinib", change="p.L858R", ecog=3)
    resistant, closed = flagged(service, "resistant"), flagged(service, "closed")
    decide(service, closed, "reject")
    today = dt.datetime.now(dt.UTC).date()
    for query, expected in {
        "": [resistant, frail, closed],
        "status=requested,on-hold": [resistant, frail],
        "status=cancelled": [],
        "business-status=urn:mtb-audit:review-status|rejected": [closed],
        "label=partially-supported": [frail],
        "drug=erlotinib&status=requested": [resistant],
        "drug=Tagrisso": [frail],
        "patient=Patient/frail": [frail],
        "subject=https://elsewhere.example.org/Patient/frail": [],
        f"_id={frail['id']}&authored-on=le{today}&authored-on=gt2020": [frail],
        f"authored-on=gt{today}": [],
    }.items():
        assert [t["id"] for t in found(service, f"Task?{query}")] == [t["id"] for t in expected]
    (issue,) = found(service, "DetectedIssue?code=poor-performance")
    assert issue["patient"] == {"reference": "Patient/frail"}
    for path in ("Task/none", "Task/%00", "DetectedIssue/none", "Observation"):
        call(service, path, status=404)


def test_an_independent_client_audits_pages_reads_and_decides(service):
    client = SyncFHIRClient(f"{service.url}/fhir")
    for number in range(5):
        body = parameters(bundle=chart_with("erlotinib", patient=f"p{number}"), record=True)
        assert value(client.execute("$audit", data=body), "label")["code"] == "unsupported"
    waiting = client.resources("Task").search(status="requested")
    tasks = waiting.limit(2).fetch_all()
    assert [task["for"].reference for task in tasks] == [f"Patient/p{n}" for n in range(5)]
    issue = tasks[0].reasonReference.to_resource()
    assert issue in client.resources("DetectedIssue").search(patient="p0").limit(1).fetch_all()
    decision = parameters(decision="reject", reason="Resistant.", reviewer=ATTENDING)
    assert valid(tasks[0].execute("$decide", data=decision))["status"] == "completed"
    assert waiting.count() == 4
    with pytest.raises(ResourceNotFound):
        client.reference("Task", "none").to_resource()
