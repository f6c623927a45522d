import copy
import datetime as dt
import importlib
import pkgutil

import msgspec
import pytest
from fhir.resources import R4B
from fhir.resources.R4B.resource import Resource
from hypothesis import given, settings
from hypothesis import strategies as st

from fhir_mapping.bundles import patient_ids, read_bundle, resources_of
from fhir_mapping.model.completeness import is_resource, stated_total
from fhir_mapping.validation import problems_in
from rules.case import Case
from terminology.errors import InputError
from tests.fhir_mapping.charts import (
    ABSENT,
    TODAY,
    VOCABULARY,
    bundle,
    condition,
    draft,
    loinc,
    medication,
    observation,
    procedure,
    read,
    report,
    resource,
    rxnorm,
    snomed,
    to,
    variant,
)

PATIENT = {
    "resourceType": "Patient",
    "id": "p",
    "identifier": [{"system": "urn:mrn", "value": "1"}],
}


def whole(document, **options):
    return read_bundle(document, vocabulary=VOCABULARY, as_of=TODAY, **options)


@pytest.mark.parametrize(
    ("subject", "used"),
    [
        ({"reference": "https://ehr.example/fhir/Patient/p/_history/3"}, True),
        ({"reference": "urn:uuid:p"}, True),
        ({"identifier": {"system": "urn:mrn", "value": "1"}}, True),
        ("Patient/p", True),
        ({"reference": "Patient/pp"}, False),
        ({"reference": "https://ehr.example/fhir/Patient/q/_history/p"}, False),
        ({"reference": "urn:uuid:q"}, False),
        ({"reference": "Group/p"}, False),
        ({"identifier": {"system": "urn:mrn", "value": "2"}}, False),
    ],
)
def test_another_patients_data_is_listed_without_its_content(subject, used):
    case = read(PATIENT, variant("EGFR", protein="L858R", subject=subject))
    assert (bool(case.gene_results), bool(case.unread)) == (used, not used)
    assert (b"EGFR" in msgspec.json.encode(case)) is used


def test_a_finding_whose_patient_cannot_be_made_out_is_unread_and_no_result():
    case = read(PATIENT, variant("EGFR", protein="L858R", subject={"reference": ["Patient/q"]}))
    assert (case.gene_results, [item.topic for item in case.unread]) == ((), ["biomarkers"])


def test_a_reference_does_not_reach_into_another_patients_record():
    theirs = condition("Breast cancer", subject={"reference": "Patient/q"})
    case = read(theirs, orders=[draft("docetaxel", reasonReference=[to(theirs)])])
    assert case.orders[0].for_diseases == ()


def test_references_by_full_url_survive_nested_bundles():
    product = {"resourceType": "Medication", "code": rxnorm("1721565")}
    order = draft(None, subject={"reference": "urn:uuid:1"})
    document = bundle(
        PATIENT, product, order | {"medicationReference": {"reference": "urn:uuid:2"}}
    )
    for number, entry in enumerate(document["entry"], 1):
        entry["fullUrl"] = f"urn:uuid:{number}"
    before = copy.deepcopy(document)
    assert whole(bundle(document)).orders[0].drug == "osimertinib"
    assert document == before


def test_several_patients_need_a_choice():
    document = bundle(PATIENT, PATIENT | {"id": "q"}, observation("ECOG", 1))
    assert patient_ids(resources_of(document)) == ["p", "q"]
    with pytest.raises(InputError, match="2 patients"):
        whole(document)
    with pytest.raises(InputError, match="no patient 'z'"):
        whole(document, patient_id="z")
    assert whole(document, patient_id="Patient/p").performance
    assert not whole(document, patient_id="q").performance


def test_the_newest_version_of_a_resource_is_the_one_read():
    first = observation("ECOG", 1, meta={"versionId": "9"})
    retracted = first | {"status": "entered-in-error", "meta": {"versionId": "10"}}
    assert read(retracted, first).performance == read(first, retracted).performance == ()
    assert len(read(first, dict(first)).performance) == 1


@pytest.mark.parametrize(
    "kind", [None, "observation", "Observation ", "Observaton", "Observations"]
)
def test_a_resource_with_a_misspelt_type_does_not_vanish(kind):
    assert "resourceType" in read(observation("ECOG", 3, resourceType=kind)).unread[0].why


def test_no_type_of_fhir_is_taken_for_a_misspelling():
    modules = (module.name for module in pkgutil.iter_modules(R4B.__path__))
    classes = (vars(importlib.import_module(f"{R4B.__name__}.{m}")).values() for m in modules)
    kinds = {
        c.__name__
        for each in classes
        for c in each
        if isinstance(c, type) and issubclass(c, Resource)
    }
    assert len(kinds) > 100
    assert [kind for kind in kinds if not is_resource({"resourceType": kind})] == []


def test_a_modifier_extension_sets_a_resource_aside():
    case = read(
        condition("NSCLC", modifierExtension=[{"url": "urn:negated", "valueBoolean": True}])
    )
    assert (case.diagnoses, len(case.unread)) == ((), 1)


def test_proposals_are_orders_only_when_recent_and_alone():
    def ordered(*drafts):
        return [order.drug for order in whole(bundle(*drafts)).orders]

    proposal = draft("alectinib", intent="proposal")
    assert ordered(proposal) == ["alectinib"]
    assert ordered(proposal, draft("osimertinib")) == ["osimertinib"]
    assert ordered(proposal | {"authoredOn": "2024-03-28"}) == []


def test_active_orders_are_judged_on_the_chart_as_it_stood():
    document = bundle(
        medication("erlotinib", "active", authoredOn="2025-01-01"),
        medication("carboplatin", "active", authoredOn="2026-03-01"),
        medication("pemetrexed", "active", authoredOn="2026-03-02"),
        medication("aspirin", "active", authoredOn="2026-05-01"),
        observation("ECOG", 1, effectiveDateTime="2026-02-27"),
        observation("ECOG", 4, effectiveDateTime="2026-05-01"),
    )
    case = whole(document, active_orders=True)
    assert [order.drug for order in case.orders] == ["carboplatin", "pemetrexed"]
    assert [exposure.drug for exposure in case.exposures] == ["erlotinib"]
    assert (case.as_of, [p.ecog for p in case.performance]) == (dt.date(2026, 3, 2), [1])
    assert whole(document).orders == ()


def rich_chart():
    lung = condition(snomed("254626006"), stage=[{"summary": {"text": "IV"}}])
    specimen = resource("Specimen", type={"text": "Tissue"})
    finding = variant("EGFR", protein="L858R", specimen=to(specimen))
    product = {"resourceType": "Medication", "id": "m", "code": rxnorm("1721565")}
    order = draft(None, contained=[product], medicationReference={"reference": "#m"})
    dosage = [{"timing": {"repeat": {"boundsPeriod": {"start": "2026-02-01"}}}}]
    return [
        PATIENT,
        lung,
        specimen,
        finding,
        variant("ALK ROS1", ABSENT),
        variant("MET", copies={"value": 9}),
        report("NGS", result=[to(finding)], conclusion="No RET fusion."),
        observation(loinc("21908-9"), snomed("1222837003"), focus=[to(lung)]),
        observation(loinc("89247-1"), 1),
        observation(loinc("89243-0"), {"value": 80}),
        observation("PD-L1 TPS", {"value": 1, "comparator": "<", "unit": "%"}),
        observation("Disease status", "progression"),
        procedure("lobectomy", reasonReference=[to(lung)]),
        medication("cisplatin", "stopped", statusReason={"text": "rash"}, dosageInstruction=dosage),
        medication("pemetrexed", "active", "MedicationStatement"),
        resource("List", title="Chemotherapy", emptyReason={"text": "nilknown"}),
        resource("ServiceRequest", status="active", code={"text": "NTRK fusion"}),
        resource("RequestGroup", status="draft", action=[{"resource": to(order)}]),
        order,
    ]


RICH = rich_chart()


@given(st.permutations(RICH))
@settings(max_examples=25)
def test_the_order_of_resources_changes_nothing(shuffled):
    assert whole(bundle(*shuffled)) == whole(bundle(*RICH))


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


KEYS = st.sampled_from(["code", "coding", "text", "reference", "value", "id", "resourceType"])
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.sampled_from(["", "#", "NaN", "inf", "9999-12-31", "0001", "Bundle", "active", "²"])
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@given(st.lists(st.tuples(st.sampled_from([*places(bundle(*RICH))]), JUNK), min_size=1, max_size=8))
@settings(max_examples=100)
def test_no_shape_of_json_fails_the_chart(changes):
    document = copy.deepcopy(bundle(*RICH))
    for path, junk in sorted(changes, key=lambda change: -len(change[0])):
        parent = document
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = junk
    try:
        case = whole(document, active_orders=True)
    except InputError as error:
        assert "patients" in str(error)
    else:
        assert msgspec.json.decode(msgspec.json.encode(case), type=Case) == case
    assert all(problem.message for problem in problems_in(document))


@pytest.mark.parametrize("total", [5, 5.0, "5"])
def test_a_total_shows_missing_results_however_it_is_written(total):
    assert stated_total({"resourceType": "Bundle", "type": "searchset", "total": total}) == 5
