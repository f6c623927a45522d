"""Strict checks of an emitted resource."""

from fhir.resources.R4B import get_fhir_model_class

# fhir.resources does not check codes against their required value sets.
_PUBLICATION = {"draft", "active", "retired", "unknown"}
_CODES = {
    "Task": {
        "status": {"draft", "requested", "received", "accepted", "rejected", "ready", "cancelled"}
        | {"in-progress", "on-hold", "failed", "completed", "entered-in-error"},
        "intent": {"unknown", "proposal", "plan", "order", "option"},
        "priority": {"routine", "urgent", "asap", "stat"},
    },
    "DetectedIssue": {
        "status": {"registered", "preliminary", "final", "amended", "entered-in-error"},
        "severity": {"high", "moderate", "low"},
    },
    "GuidanceResponse": {
        "status": {"success", "data-requested", "data-required", "in-progress", "failure"}
    },
    "CapabilityStatement": {"status": _PUBLICATION, "kind": {"instance", "capability"}},
    "OperationDefinition": {"status": _PUBLICATION, "kind": {"operation", "query"}},
    "CodeSystem": {"status": _PUBLICATION, "content": {"fragment", "complete"}},
    "Bundle": {"type": {"searchset", "collection", "document"}},
}


def valid(resource):
    get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    _check(resource)
    return resource


def _check(value):
    assert value not in (None, "", [], {})
    if isinstance(value, dict):
        for name, allowed in _CODES.get(value.get("resourceType"), {}).items():
            assert value[name] in allowed
        is_parameters = value.get("resourceType") == "Parameters"
        for parameter in value.get("parameter", ()) if is_parameters else ():
            assert len(parameter) == 2  # a name, and one of value, resource and part
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        _check(item)


def values(parameters, name):
    """The values of a Parameters resource's, or a part list's, parameters of that name."""
    entries = parameters["parameter"] if isinstance(parameters, dict) else parameters
    named = [entry for entry in entries if entry["name"] == name]
    return [value for entry in named for key, value in entry.items() if key != "name"]


def value(parameters, name):
    (only,) = values(parameters, name)
    return only
