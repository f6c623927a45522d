"""The small parts that resources are made of."""

import datetime as dt
import re
from typing import Any

Resource = dict[str, Any]

_CONTROL = re.compile(r"[^\S \t\r\n]|[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_RELATIVE = re.compile(r"[A-Z][A-Za-z]+/[A-Za-z0-9.-]+")
_ABSOLUTE = re.compile(r"(https?://|urn:)\S+")


def pruned(resource: Resource) -> Resource:
    """Without what FHIR forbids: nulls, empty strings, lists and objects, control characters."""
    return {name: kept for name, value in resource.items() if (kept := _kept(value)) is not None}


def _kept(value: Any) -> Any:
    if isinstance(value, dict):
        return pruned(value) or None
    if isinstance(value, list):
        return [kept for item in value if (kept := _kept(item)) is not None] or None
    if isinstance(value, str):
        return _CONTROL.sub(" ", value).strip() or None
    return value


def reference(target: str, server: str = "", display: str = "") -> Resource:
    """To a resource of the chart. It lives on the EHR's server, so that is named where known."""
    if _RELATIVE.fullmatch(target):
        return {"reference": f"{server}/{target}" if server else target, "display": display}
    if _ABSOLUTE.fullmatch(target):
        return {"reference": target, "display": display}
    return {"display": display or target}


def text_parameters(name: str, *texts: str) -> list[Resource]:
    """One for each text that is not blank: a parameter must have a value."""
    return [{"name": name, "valueString": kept} for text in texts if (kept := _kept(text))]


def instant(moment: dt.datetime) -> str:
    return moment.isoformat(timespec="milliseconds")
