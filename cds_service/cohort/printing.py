"""A report on a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table

from cds_service.terminal import plain
from rules.report import Label, Report
from rules.text.recommendation import RecommendationAudit

_STYLES = {
    Label.UNSUPPORTED: "bold red",
    Label.INSUFFICIENT_INFORMATION: "bold magenta",
    Label.PARTIALLY_SUPPORTED: "bold yellow",
    Label.SUPPORTED: "bold green",
}


def print_report(console: Console, report: Report) -> None:
    unread = [f"{item.source}: {item.why}" for item in report.unread]
    if report.label is None:
        console.print(plain(f"No audit: {report.case_id}. {report.reason}", "dim"))
        _print_rows(console, [("Unread", unread)])
        return
    heading = plain(report.label.words, _STYLES[report.label])
    regimen = " + ".join(report.regimen) or "the order"
    console.print(heading.append_text(plain(f": {regimen} for {report.case_id}", "bold")))
    review = "Attending review is required." if report.attending_review else ""
    versions = report.versions
    _print_rows(
        console,
        [
            ("Why", [finding.message for finding in report.flags] or [report.reason]),
            ("Next", [f"{report.next_step} {review}".strip()]),
            ("Also fit", ["; ".join(report.alternatives)]),
            ("Facts", [_fact(f.name, f.reading, f.date) for f in report.facts]),
            ("Notes", [finding.message for finding in report.findings if not finding.label]),
            ("Evidence", [citation.title for citation in report.evidence]),
            ("Unread", unread),
            (
                "Rules",
                [f"{versions.knowledge_date} ({versions.knowledge}), {versions.policy} policy"],
            ),
        ],
    )


def print_recommendation(console: Console, read: RecommendationAudit) -> None:
    console.print(plain("The recommendation", "bold"))
    _print_rows(
        console,
        [
            *((p.stance.capitalize(), [p.quote]) for p in read.proposals),
            *((p.stance.capitalize(), [p.quote]) for p in read.set_aside),
            *((c.verdict.capitalize(), [f"{c.claim}: {c.detail}"]) for c in read.claims),
            ("Not understood", read.not_understood),
        ],
    )


def _fact(name: str, reading: str, date: object) -> str:
    words = reading if reading.lower().startswith(name.lower()) else f"{name}: {reading}"
    return f"{words} ({date})" if date else words


def _print_rows(console: Console, rows: Iterable[tuple[str, Iterable[str]]]) -> None:
    table = Table(box=None, show_header=False)
    table.add_column(style="dim")
    table.add_column(overflow="fold")
    for name, lines in rows:
        for index, line in enumerate(filter(None, lines)):
            table.add_row("" if index else name, plain(line))
    console.print(table, "")
