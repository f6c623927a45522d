"""What has happened to a review, as one list."""

import datetime as dt
from collections import defaultdict
from typing import NamedTuple

from cds_service.smart.wording import code_words
from cds_service.store import Action, Feedback, ReviewDetail

_EVENTS = {
    Action.APPROVE: "Approved",
    Action.REJECT: "Rejected",
    Action.ASK: "Information requested",
    None: "Signed again, and then Supported",
}


class Entry(NamedTuple):
    at: dt.datetime
    what: str
    by: str
    said: tuple[str, ...]


def history(detail: ReviewDetail) -> list[Entry]:
    """The newest first. Feedback goes with its signing, since the EHR's clock is not ours."""
    feedback: defaultdict[str, list[str]] = defaultdict(list)
    for item in detail.feedback:
        feedback[item.audit_id].append(_feedback_words(item))
    entries = [
        Entry(
            audit.at,
            ("Signed again" if position else "Signed and flagged")
            + ("" if audit.alerted else ", without an alert"),
            audit.prescriber,
            tuple(feedback[audit.id]),
        )
        for position, audit in enumerate(detail.audits)
    ]
    entries += [
        Entry(event.at, _EVENTS[event.action], event.by, (event.reason,) if event.reason else ())
        for event in detail.events
    ]
    return sorted(entries, key=lambda entry: entry.at)[::-1]


def _feedback_words(item: Feedback) -> str:
    outcome = "Alert overridden" if item.outcome == "overridden" else "Suggestion accepted"
    return ". ".join(filter(None, [outcome, code_words(item.reason), item.comment]))
