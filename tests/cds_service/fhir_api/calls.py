"""Calls to the FHIR API whose every answer is checked for being valid FHIR."""

from tests.cds_service.support.charts import PATIENT_ID, bundle, lung_chart, order
from tests.fhir_mapping.output.valid import valid, value

ATTENDING = "Practitioner/attending"
EXON_20_INSERTION = "p.A767_V769dup"


def chart_with(*drugs, change=EXON_20_INSERTION, patient=PATIENT_ID, **chart):
    requester = {"reference": "Practitioner/fellow"}
    drafts = [order(drug, patient, requester=requester) for drug in drugs]
    return bundle(lung_chart(change=change, patient=patient, **chart) + drafts, "collection")


def parameters(**named):
    keys = {dict: "resource", bool: "valueBoolean", str: "valueString"}
    entries = [
        {"name": name, keys[type(item)]: item}
        for name, given in named.items()
        for item in (given if isinstance(given, list) else [given])
    ]
    return {"resourceType": "Parameters", "parameter": entries}


def call(service, path, body=None, *, status=200, headers=None):
    headers = {"Content-Type": "application/fhir+json"} | (headers or {})
    method = "GET" if body is None else "POST"
    response = service.request(method, f"/fhir/{path}", json=body, headers=headers)
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/fhir+json"
    assert (response.json()["resourceType"] == "OperationOutcome") == (status != 200)
    return valid(response.json())


def flagged(service, patient, drug="erlotinib", headers=None, **chart):
    """The Task of a newly recorded order."""
    body = chart_with(drug, patient=patient, **chart)
    return value(call(service, "$audit?record=true", body, headers=headers), "task")


def found(service, query, **options):
    return [entry["resource"] for entry in call(service, query, **options).get("entry", ())]


def problem(outcome):
    return outcome["issue"][0]["diagnostics"]
