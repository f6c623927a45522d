"""The rules that CDS Hooks 2.0 and Epic set for a card."""

import re

from fhir.resources.R4B.servicerequest import ServiceRequest


def assert_lawful(card):
    _assert_nothing_empty(card)
    assert len(card["summary"]) < 140
    assert card["indicator"] in ("info", "warning", "critical")
    assert card["source"]["label"]
    assert re.fullmatch(r"[A-Za-z0-9]{1,100}", card["source"]["topic"]["code"])
    assert card.get("selectionBehavior") == ("any" if "suggestions" in card else None)
    for suggestion in card.get("suggestions", ()):
        (action,) = suggestion["actions"]
        assert suggestion["label"] and action["description"]
        if action["type"] == "delete":
            assert "/" in action["resourceId"] and "resource" not in action
        else:
            ServiceRequest.model_validate(action["resource"])
    for reason in card.get("overrideReasons", ()):
        assert reason.keys() == {"system", "code", "display"}


def _assert_nothing_empty(value):
    assert value not in (None, "", [], {})
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _assert_nothing_empty(item)
