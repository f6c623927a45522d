"""How `mtb-audit reviews` looks on a terminal."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

from cds_service.store import Event, Review, ReviewDetail
from cds_service.store.replay import Change
from cds_service.store.stats import Stats
from cds_service.terminal import plain
from rules.report import Label

_COLOURS = {Label.UNSUPPORTED: "bold red"}


def print_worklist(reviews: Sequence[Review]) -> None:
    if not reviews:
        _say("No reviews match.")
    now = dt.datetime.now(dt.UTC)
    for review in reviews:
        _heading(review)
        age = _duration((now - review.opened_at).total_seconds())
        _say(f"  {review.id}  {_status(review)}, opened {age} ago")
        _say(f"  {review.reason}")
        _say("")


def print_review(detail: ReviewDetail) -> None:
    review, report = detail.review, detail.audits[-1].report
    _heading(review)
    _say(f"{review.id}  {_status(review)}, client {review.tenant}")
    _say(report.reason)
    if report.next_step:
        _say(f"Next step: {report.next_step}")
    _table(
        ("Finding", "Counts as", "Rule"),
        ((f.message, f.label.words if f.label else "Note", f.rule or "") for f in report.findings),
    )
    _table(("Missing",), ((gap.name,) for gap in report.missing))
    _table(
        ("Fact", "Read as", "Reported as", "Date", "Source"),
        ((f.name, f.reading, f.reported, f.date or "", f.source) for f in report.facts),
    )
    for source in report.evidence:  # not in a table, which would fold the links
        _say("")
        _say(f"{source.title} {source.url or ''}")
    history = [(event.at, _event(event)) for event in detail.events]
    for audit in detail.audits:
        history.append((audit.at, f"Ordered by {audit.prescriber or 'an unnamed prescriber'}."))
    _table(("When (UTC)", "History"), ((f"{at:%Y-%m-%d %H:%M}", x) for at, x in sorted(history)))
    _table(
        ("The card was", "Reason", "Comment"),
        ((item.outcome, item.reason, item.comment) for item in detail.feedback),
    )
    versions = report.versions
    _say("")
    _say(
        f"mtb-audit {versions.software}, knowledge {versions.knowledge}, policy {versions.policy}",
        "dim",
    )


def print_event(event: Event) -> None:
    _say(_event(event))


def print_stats(stats: Stats) -> None:
    labels: Counter[str] = Counter()
    for count in stats.labels:
        labels[count.label] += count.audits
    _table(("Label", "Audits"), ((label.words, labels[label]) for label in Label))
    _table(
        ("Finding", "Rule", "Flagged", "Alerts", "Overrides"),
        ((x.code, x.rule, x.flagged, x.alerts, x.overrides) for x in stats.rules),
    )
    _table(("Status", "Reviews"), stats.reviews.items())
    time = stats.time_to_review
    waits = (time.median_seconds, time.p90_seconds, time.longest_seconds)
    if time.decided:
        _table(
            ("Decided", "Median wait", "90th percentile", "Longest"),
            [(time.decided, *(_duration(seconds or 0) for seconds in waits))],
        )


def print_changes(changes: Iterable[Change]) -> None:
    for change in changes:
        was, now = (x.words if x else "No audit" for x in (change.stored_label, change.label))
        _say(f"{was} -> {now}: {change.regimen}, patient {change.patient_id}", "bold")
        _say(f"  audit {change.audit_id} of {change.at:%Y-%m-%d}: {change.reason}")


def _heading(review: Review) -> None:
    regimen = " + ".join(review.regimen) or "an order"
    patient = f"{review.patient_name} (Patient/{review.patient_id})".strip()
    _say(f"{review.label.words}: {regimen} for {patient}", _COLOURS.get(review.label, "bold"))


def _status(review: Review) -> str:
    return review.status.replace("-", " ")


def _event(event: Event) -> str:
    if event.action is None:
        return "A later audit of this regimen was Supported."
    until = f" until {event.until:%Y-%m-%d}" if event.until else ""
    done = event.action.status.replace("-", " ").capitalize()
    return f"{done} by {event.by}{until}: {event.reason}"


def _duration(seconds: float) -> str:
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds:.0f} s"


def _say(text: str, style: str = "") -> None:
    Console().print(plain(text, style), soft_wrap=True)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(plain(str(cell)) for cell in row))
    if table.row_count:
        Console().print("", table)
