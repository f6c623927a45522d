import pytest

from tests.cds_service.fhir_api.calls import ATTENDING, call, chart_with, flagged, found, parameters
from tests.cds_service.store.signings import sql
from tests.cds_service.support.live import running
from tests.cds_service.support.tokens import Signer

LOGIN = Signer("https://login.example.org")
APPROVAL = parameters(decision="approve", reason="Board agreed.")


def token(client="north", scope="user/*.cruds", **claims):
    return {"headers": LOGIN.headers(client, scope=scope, **claims)}


@pytest.fixture
def service(tmp_path, database_url):
    clients = [
        {"id": name, "api": LOGIN.trusted(audience=name), "attendings": [ATTENDING]}
        for name in ("north", "south")
    ]
    with running(tmp_path, database=database_url, clients=clients) as started:
        yield started


def test_another_client_and_another_patients_token_find_nothing(service):
    task = flagged(service, "p1", **token())
    flagged(service, "p2", **token())
    paths = [f"Task/{task['id']}", task["reasonReference"]["reference"]]
    other_patient = token(scope="patient/*.*", patient="p2", fhirUser=ATTENDING)
    for stranger in (token("south", fhirUser=ATTENDING), other_patient):
        for path in paths:
            call(service, path, status=404, **stranger)
            assert found(service, path.replace("/", "?_id="), **stranger) == []
            assert len(found(service, path.replace("/", "?_id="), **token())) == 1
        call(service, f"{paths[0]}/$decide", APPROVAL, status=404, **stranger)
    assert call(service, "Task?_summary=count", **token("south"))["total"] == 0
    assert [t["for"]["reference"] for t in found(service, "Task", **other_patient)] == [
        "Patient/p2"
    ]
    call(service, "Task?patient=p1", status=403, **other_patient)
    call(service, "$audit", chart_with("erlotinib", patient="p1"), status=403, **other_patient)


def test_each_call_needs_its_scope(service):
    task = flagged(service, "p1", **token())
    reader = token(scope="user/DetectedIssue.r", fhirUser=ATTENDING)
    call(service, "metadata")
    call(service, "$audit", chart_with("erlotinib"), **reader)
    for path, body in [
        ("$audit?record=true", chart_with("erlotinib")),
        ("$audit", parameters(patient="p1")),
        ("Task", None),
        ("DetectedIssue", None),
        (f"Task/{task['id']}", None),
        (f"Task/{task['id']}/$decide", APPROVAL),
    ]:
        call(service, path, body, status=401)
        call(service, path, body, status=403, **reader)


def test_the_reviewer_is_whoever_the_token_names(service):
    path = f"Task/{flagged(service, 'p1', **token())['id']}/$decide"
    in_their_name = parameters(decision="approve", reason="Agreed.", reviewer=ATTENDING)
    call(service, path, in_their_name, status=403, **token())
    call(service, path, in_their_name, status=403, **token(fhirUser="Practitioner/nurse"))
    assert call(service, path, APPROVAL, **token(fhirUser=ATTENDING))["status"] == "completed"


def test_reads_are_logged_and_nothing_is_shown_that_cannot_be_logged(service, database_url):
    task = flagged(service, "p1", **token(sub="pharmacy"))
    found(service, "DetectedIssue", **token(fhirUser=ATTENDING))
    assert sql(database_url, "SELECT actor, action, patient_id FROM access_log ORDER BY seq") == [
        ("pharmacy", "read Task", "p1"),
        (ATTENDING, "search DetectedIssue", "p1"),
    ]
    sql(database_url, "DROP TABLE access_log")
    call(service, f"Task/{task['id']}", status=503, **token())
