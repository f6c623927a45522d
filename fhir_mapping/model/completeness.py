"""Where a Bundle, a resource or an OperationOutcome itself shows that results are missing."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from fhir_mapping.model.elements import Json
from fhir_mapping.model.index import objects
from rules.case import Incomplete

ANY_PART = "Bundle"
DRAFTS = "Draft orders"  # a gap that may hold the very orders to audit
WITHHELD = "the EHR failed or withheld results"
SUBSETTED = "results were sent only in part"
# Epic's own codes, in OperationOutcome.issue.details, from fhir.epic.com/Specifications.
_HARMLESS_CODES = {"4101", "4122"}  # nothing found; a parameter was ignored
_WITHHELD_CODES = {
    "4113",  # paging expired
    *("4119", "4127", "59133"),  # more may exist
    *("4130", "4131", "4134"),  # break the glass; the last is sent as mere information
}
_WITHHELD_ISSUES = ("incomplete", "suppressed", "too-costly", "timeout", "throttled", "forbidden")
_RESOURCE_TYPE = re.compile(r"[A-Z][a-z][A-Za-z]+")
_LONGEST_TYPE = 42
_READ_TYPES = frozenset(
    """Condition DiagnosticReport DocumentReference Medication MedicationAdministration
    MedicationDispense MedicationRequest MedicationStatement Observation Patient Procedure
    RequestGroup ResearchSubject ServiceRequest Specimen""".split()  # noqa: SIM905
)
# Common types whose loss changes no verdict. Any other type may.
_NO_BEARING = frozenset(
    """Account AllergyIntolerance Appointment AuditEvent CareTeam Claim ClaimResponse Consent
    Coverage Device Encounter Endpoint ExplanationOfBenefit Goal Group Immunization Location
    Organization Practitioner PractitionerRole Provenance RelatedPerson SupplyDelivery""".split()  # noqa: SIM905
)
# These are read only through a reference, and a reference that leads nowhere is noticed.
REFERRED_TO = ("Medication", "Specimen")


def bears_on_audit(resource_type: str) -> bool:
    return resource_type not in _NO_BEARING


def admitted_gaps(document: Json) -> list[Incomplete]:
    """For `read_chart`. A Bundle counts as a whole chart unless it shows otherwise."""
    gaps = set(faults_in(document))
    gaps.update(filter(None, [paging_fault(document)]))
    return [Incomplete(part=ANY_PART, why=why) for why in sorted(gaps)]


def faults_in(document: Json) -> Iterator[str]:
    """What is wrong with an answer, apart from its own paging. The phrases are fixed."""
    pending = [document]
    while pending:
        resource = pending.pop()
        kind = resource.get("resourceType")
        if kind == "OperationOutcome":
            if withholds(resource):
                yield WITHHELD
        elif "meta" in resource and is_subsetted(resource) and _is_needed_whole(str(kind)):
            yield SUBSETTED
        if kind != "Bundle":
            continue
        if resource is not document and (fault := paging_fault(resource)):
            yield fault
        entries = resource.get("entry") or []
        for entry in entries if isinstance(entries, list) else [entries]:
            if fault := _fault_of_entry(entry):
                yield fault
            elif (inner := entry.get("resource")) and (
                "meta" in inner or inner["resourceType"] in ("Bundle", "OperationOutcome")
            ):
                pending.append(inner)


def link_of(bundle: Json, relation: str) -> str | None:
    """Empty if the link is there but has no usable address."""
    for link in objects(bundle.get("link")):
        if link.get("relation") == relation:
            return url if isinstance(url := link.get("url"), str) else ""
    return None


def paging_fault(bundle: Json) -> str | None:
    """Why this Bundle alone is not the whole answer to its search."""
    if link_of(bundle, "next") is not None:
        return "it has a next page"
    if not is_first_page(bundle):
        return "it has an earlier page"
    total, results = counts(bundle)
    is_search = bundle.get("type", "searchset") == "searchset"
    return "fewer results than the total" if is_search and total > results else None


def is_first_page(bundle: Json) -> bool:
    return not (link_of(bundle, "previous") or link_of(bundle, "prev"))


def counts(bundle: Json) -> tuple[int, int]:
    """How many results it says that there are, and how many it holds."""
    return stated_total(bundle), count_results(_results(bundle))


def stated_total(bundle: Json) -> int:
    """Some servers count their own OperationOutcomes in the total."""
    total = bundle.get("total")
    if isinstance(total, str | float) and re.fullmatch(r"\s*\d{1,9}(\.0+)?\s*", str(total)):
        total = int(float(total))  # "5" or 5.0 still says that results are missing
    if not isinstance(total, int) or bundle.get("resourceType") != "Bundle":
        return 0
    outcomes = sum(r.get("resourceType") == "OperationOutcome" for r in _results(bundle))
    return max(0, total - outcomes)


def count_results(resources: Iterable[Json]) -> int:
    """Without repeats: in unstable paging, each stands for a result that was missed."""
    found = (r for r in resources if r.get("resourceType") != "OperationOutcome")
    return len({f"{r.get('resourceType')}/{r.get('id') or id(r)}" for r in found})


def is_subsetted(resource: Json) -> bool:
    """The server left elements out, as it does for `_summary` and `_elements`."""
    return any(
        label.get("code") == "SUBSETTED"
        for meta in objects(resource.get("meta"))
        for label in objects(meta.get("tag")) + objects(meta.get("security"))
    )


def is_resource(value: Any) -> bool:
    kind = value.get("resourceType") if isinstance(value, dict) else None
    return isinstance(kind, str) and len(kind) <= _LONGEST_TYPE and _is_a_type(kind)


@lru_cache(maxsize=256)
def _is_a_type(kind: str) -> bool:
    """One that is nearly the name of a type that is read would otherwise be passed over."""
    if kind in _READ_TYPES:
        return True
    is_near = get_close_matches(kind.lower(), map(str.lower, _READ_TYPES), cutoff=0.9)
    return bool(_RESOURCE_TYPE.fullmatch(kind)) and not is_near


def withholds(outcome: Json) -> bool:
    return any(map(is_grave, objects(outcome.get("issue"))))


def is_grave(issue: Json) -> bool:
    codes = epic_codes(issue)
    grave = issue.get("severity") in ("error", "fatal") or issue.get("code") in _WITHHELD_ISSUES
    return bool(codes & _WITHHELD_CODES) or (grave and not codes & _HARMLESS_CODES)


def found_nothing(outcome: Json) -> bool:
    said = any("4101" in epic_codes(issue) for issue in objects(outcome.get("issue")))
    return said and not withholds(outcome)


def _is_needed_whole(resource_type: str) -> bool:
    # A Patient's summary keeps what is read, and a Specimen with no type counts as missing.
    return bears_on_audit(resource_type) and resource_type not in ("Patient", "Specimen")


def _fault_of_entry(entry: Any) -> str | None:
    if not isinstance(entry, dict):
        return "an entry is not a resource"
    if "response" in entry:
        statuses = (str(reply.get("status")) for reply in objects(entry["response"]))
        if any(status.startswith(("4", "5")) for status in statuses):
            return "one of its requests failed"
    inner = entry.get("resource")
    # A deletion has no resource, and nor has the answer to a write.
    excused = inner is None and ("request" in entry or "response" in entry)
    return None if excused or is_resource(inner) else "an entry is not a resource"


def _results(bundle: Json) -> list[Json]:
    return [r for entry in objects(bundle.get("entry")) for r in objects(entry.get("resource"))]


def epic_codes(issue: Json) -> set[str]:
    codings = (objects(details.get("coding")) for details in objects(issue.get("details")))
    return {str(coding.get("code")) for listed in codings for coding in listed}
