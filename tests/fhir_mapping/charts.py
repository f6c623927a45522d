"""Builders for the resources of a synthetic patient."""

import datetime as dt
from itertools import count

from fhir_mapping.chart import read_chart
from terminology.drugs import RXNORM, builtin_drugs
from terminology.vocabulary import load_vocabulary

TODAY = dt.date(2026, 6, 1)
VOCABULARY = load_vocabulary(builtin_drugs())
_IDS = count()


def read(*resources, vocabulary=VOCABULARY, **options):
    return read_chart(resources, vocabulary=vocabulary, as_of=TODAY, patient_id="p", **options)


def coded(system, code, display=None):
    coding = {"system": system, "code": code}
    return {"coding": [coding | ({"display": display} if display else {})]}


def loinc(code, display=None):
    return coded("http://loinc.org", code, display)


def snomed(code, display=None):
    return coded("http://snomed.info/sct", code, display)


def icd10(code, display=None):
    return coded("http://hl7.org/fhir/sid/icd-10-cm", code, display)


def rxnorm(code, display=None):
    return coded(RXNORM, code, display)


def concept(value):
    return {"text": value} if isinstance(value, str) else value


def to(resource):
    return {"reference": f"{resource['resourceType']}/{resource['id']}"}


def resource(kind, **fields):
    subject = {"reference": "Patient/p"}
    return {"resourceType": kind, "id": f"r{next(_IDS)}", "subject": subject} | fields


def answer(code, value=None, **fields):
    if isinstance(value, dict):
        fields["valueQuantity" if "value" in value else "valueCodeableConcept"] = value
    elif value is not None:
        fields[{str: "valueString", int: "valueInteger", bool: "valueBoolean"}[type(value)]] = value
    return {"code": concept(code)} | fields


def observation(code, value=None, **fields):
    defaults = {"status": "final", "effectiveDateTime": "2026-05-01"}
    return resource("Observation", **defaults | answer(code, value, **fields))


def condition(code, **fields):
    return resource("Condition", **{"code": concept(code), "onsetDateTime": "2026-01-10"} | fields)


def procedure(code, **fields):
    defaults = {"status": "completed", "performedDateTime": "2026-02-01"}
    return resource("Procedure", **defaults | {"code": concept(code)} | fields)


def report(code, **fields):
    defaults = {"status": "final", "effectiveDateTime": "2026-05-01"}
    return resource("DiagnosticReport", **defaults | {"code": concept(code)} | fields)


def medication(drug, status, kind="MedicationRequest", **fields):
    if drug is not None:
        fields["medicationCodeableConcept"] = concept(drug)
    if kind == "MedicationRequest":
        fields = {"intent": "order", "authoredOn": "2026-02-01"} | fields
    return resource(kind, status=status, **fields)


def draft(drug, **fields):
    return medication(drug, "draft", **{"authoredOn": "2026-06-01"} | fields)


PRESENT, ABSENT = loinc("LA9633-4"), loinc("LA9634-2")
_COMPONENTS = {
    "protein": "48005-3",
    "cdna": "48004-6",
    "name": "81252-9",
    "change_type": "48019-4",
    "region": "47999-8",
    "origin": "48002-0",
    "copies": "82155-3",
}


def variant(genes, value=PRESENT, **fields):
    components = [
        answer(loinc("48018-6"), concept(gene))
        for gene in (genes.split() if isinstance(genes, str) else [genes])
    ]
    for name in [name for name in _COMPONENTS if name in fields]:
        components.append(answer(loinc(_COMPONENTS[name]), concept(fields.pop(name))))
    return observation(loinc("69548-6"), value, component=components, **fields)


def bundle(*resources):
    entries = [{"resource": resource} for resource in resources]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}


def results(case):
    return sorted(f"{result.variant}: {result.call}" for result in case.gene_results)
