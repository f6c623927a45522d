"""What one answer to a query holds, and whether it is the whole answer."""

from typing import Any, NamedTuple

from fhir_mapping.bundles import resources_of
from fhir_mapping.index import objects

# Epic's own codes, in OperationOutcome.issue.details.
_HARMLESS_CODES = {"4101", "4122"}  # nothing found; a parameter was ignored
_WITHHELD_CODES = {"4113", "4119", "4130", "4131"}  # paging expired; incomplete; break the glass
_WITHHELD_ISSUES = ("incomplete", "suppressed", "too-costly", "timeout", "throttled", "forbidden")


class Page(NamedTuple):
    resources: list[dict[str, Any]]
    next_link: str | None = None
    total: int | None = None
    problem: str | None = None
    is_search: bool = True  # False: one bare resource


def read_page(answer: Any) -> Page:
    """A prefetch value or a server's reply."""
    if answer is None:
        return Page([])
    if isinstance(answer, dict) and "resourceType" not in answer:
        answer = answer.get("resource")  # the wrapper of CDS Hooks before 1.0
    kind = answer.get("resourceType") if isinstance(answer, dict) else None
    if kind == "OperationOutcome":
        found_nothing = "4101" in _codes(answer) and not _withholds(answer)
        return Page([], problem=None if found_nothing else "the EHR's query failed")
    if not isinstance(kind, str) or not isinstance(answer.get("entry") or [], list):
        return Page([], problem="not FHIR JSON")
    if kind != "Bundle":
        return Page([answer], is_search=False)
    return _read_bundle(answer)


def _read_bundle(bundle: dict[str, Any]) -> Page:
    entries, resources, problem = resources_of(bundle), [], None
    for resource in entries:
        if resource.get("resourceType") != "OperationOutcome":
            resources.append(resource)
        elif _withholds(resource):
            problem = "the EHR withheld results"
    links = [
        link.get("url") for link in objects(bundle.get("link")) if link.get("relation") == "next"
    ]
    next_link = links[0] if links and isinstance(links[0], str) else None
    if links and not next_link:
        problem = "unusable link to the next page"
    total = bundle.get("total")
    # Some servers count their own OperationOutcomes in the total.
    results = total - (len(entries) - len(resources)) if isinstance(total, int) else None
    return Page(resources, next_link, results, problem)


def _withholds(outcome: dict[str, Any]) -> bool:
    for issue in objects(outcome.get("issue")):
        codes = _issue_codes(issue)
        grave = issue.get("severity") in ("error", "fatal") or issue.get("code") in _WITHHELD_ISSUES
        if codes & _WITHHELD_CODES or (grave and not codes & _HARMLESS_CODES):
            return True
    return False


def _codes(outcome: dict[str, Any]) -> set[str]:
    return {code for issue in objects(outcome.get("issue")) for code in _issue_codes(issue)}


def _issue_codes(issue: dict[str, Any]) -> set[str]:
    codings = (objects(details.get("coding")) for details in objects(issue.get("details")))
    return {str(coding.get("code")) for listed in codings for coding in listed}
