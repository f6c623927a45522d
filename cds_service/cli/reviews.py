"""`mtb-audit reviews`: the review queue and its history, straight from the database."""

from __future__ import annotations

import asyncio
import csv
import datetime as dt
import getpass
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import typer

from cds_service.cli.options import EvidenceOption, LocalCodesOption, PacksOption
from cds_service.files import csv_cell

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from cds_service.settings import Settings
    from cds_service.store import Review, Store

EXIT_ALTERED = 1

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    help="Work the attending review queue, and check its history.",
)


class _Flag(StrEnum):
    UNSUPPORTED = "unsupported"
    INSUFFICIENT_INFORMATION = "insufficient-information"
    PARTIALLY_SUPPORTED = "partially-supported"


Config = Annotated[
    Path | None, typer.Option(envvar="MTB_AUDIT_CONFIG", help="The service's file of settings.")
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MTB_AUDIT_DATABASE",
        help="An SQLAlchemy URL.",
        show_default="the service's",
    ),
]
Client = Annotated[str | None, typer.Option(help="Only this client's.", show_default="all")]
Since = Annotated[
    dt.datetime | None, typer.Option(formats=["%Y-%m-%d"], help="From this day, in UTC.")
]
ReviewId = Annotated[str, typer.Argument(metavar="ID", help="The review's id.")]
TextOrJson = Annotated[Literal["text", "json"], typer.Option(case_sensitive=False)]
TextOrRows = Annotated[Literal["text", "jsonl", "csv"], typer.Option(case_sensitive=False)]


@app.command("list")
def list_reviews(
    status: Annotated[
        Literal["open", "information-requested", "approved", "rejected", "all"],
        typer.Option(case_sensitive=False, help="Open includes information-requested."),
    ] = "open",
    label: Annotated[list[_Flag] | None, typer.Option(case_sensitive=False)] = None,
    patient: Annotated[str | None, typer.Option(metavar="ID")] = None,
    drug: Annotated[str | None, typer.Option(metavar="INGREDIENT")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000)] = 100,
    format: TextOrRows = "text",
    client: Client = None,
    database: Database = None,
    config: Config = None,
) -> None:
    """List reviews, most urgent first."""
    from cds_service.cli import reviews_text
    from cds_service.store import ReviewSearch, Status
    from cds_service.store.export import review_row
    from rules.report import Label

    search = ReviewSearch(
        tenant=client,
        statuses=[s for s in Status if status in (s, "all") or (status == "open" and not s.closed)],
        labels=[Label(code) for code in label] if label else None,
        patient_id=patient and patient.removeprefix("Patient/"),
        drug=drug,
        limit=limit,
    )
    with _store(_settings(config, database)) as store:
        page = asyncio.run(store.reviews(search))
        log_reads(store, "reviews list", page.items)
    if format == "text":
        reviews_text.print_worklist(page.items)
    else:
        _write_rows(map(review_row, page.items), format)
    if page.next:
        typer.echo(f"There are more than these {limit}: raise --limit.", err=True)


@app.command()
def show(
    review_id: ReviewId,
    format: TextOrJson = "text",
    database: Database = None,
    config: Config = None,
) -> None:
    """Show a review: the findings, the facts behind them, and its history."""
    from cds_service.cli import reviews_text

    with _store(_settings(config, database)) as store:
        detail = asyncio.run(store.review(_bare(review_id), tenant=None))
        log_reads(store, "reviews show", [detail.review])
    if format == "text":
        reviews_text.print_review(detail)
    else:
        typer.echo(msgspec.json.format(msgspec.json.encode(detail)))


@app.command()
def decide(
    review_id: ReviewId,
    decision: Annotated[Literal["approve", "reject", "ask"], typer.Argument(case_sensitive=False)],
    reviewer: Annotated[
        str, typer.Option(metavar="Practitioner/ID", help="One of the settings' attendings.")
    ],
    reason: Annotated[str, typer.Option(help="Why, or what is asked for.")],
    database: Database = None,
    config: Config = None,
) -> None:
    """Approve, reject or ask for information. Asking leaves the review open."""
    from cds_service.cli import reviews_text
    from cds_service.store import Action

    settings = _settings(config, database)
    with _store(settings) as store:
        review = asyncio.run(store.review(_bare(review_id), tenant=None)).review
        deciding = store.decide(
            tenant=review.tenant,
            review_id=review.id,
            action=Action(decision),
            user=reviewer,
            reason=reason,
            settings=settings,
        )
        reviews_text.print_event(asyncio.run(deciding))


@app.command()
def export(
    kind: Annotated[
        Literal["reviews", "audits", "decisions", "feedback", "access"],
        typer.Argument(case_sensitive=False),
    ] = "reviews",
    format: Annotated[Literal["jsonl", "csv"], typer.Option(case_sensitive=False)] = "jsonl",
    since: Since = None,
    client: Client = None,
    database: Database = None,
    config: Config = None,
) -> None:
    """Write records to standard output, oldest first. They hold patient data."""
    from cds_service.store.export import export

    settings = _settings(config, database)
    _log_bulk_read(settings, client, f"reviews export {kind}")
    with _connection(settings) as connection:
        rows = export(connection, kind, client, _utc(since), documents=format == "jsonl")
        _write_rows(rows, format)


@app.command()
def stats(
    since: Since = None,
    format: TextOrJson = "text",
    client: Client = None,
    database: Database = None,
    config: Config = None,
) -> None:
    """Labels, alerts and overrides per rule, and time to review."""
    from cds_service.cli import reviews_text
    from cds_service.store.stats import read_stats

    with _connection(_settings(config, database)) as connection:
        found = read_stats(connection, client, _utc(since))
    if format == "text":
        reviews_text.print_stats(found)
    else:
        typer.echo(msgspec.json.format(msgspec.json.encode(found)))


@app.command()
def verify(
    expect: Annotated[
        str | None,
        typer.Option(metavar="HASH", help="A head from an earlier run, which must still be there."),
    ] = None,
    database: Database = None,
    config: Config = None,
) -> None:
    """Check that no record was altered or deleted. Exits with 1 if one was."""
    from cds_service.store.verify import verify
    from cds_service.terminal import plain

    with _connection(_settings(config, database)) as connection:
        result = verify(connection, earlier_head=expect and expect.strip().lower())
    for problem in result.problems:
        typer.echo(plain(problem).plain)
    if result.problems:
        typer.echo("The history is NOT intact.")
        raise typer.Exit(EXIT_ALTERED)
    typer.echo(f"The history is intact: {result.entries} entries.\nHead: {result.head or 'none'}")


@app.command()
def replay(
    policy: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FILE", show_default="the service's")
    ] = None,
    packs: PacksOption = None,
    local_codes: LocalCodesOption = None,
    evidence: EvidenceOption = None,
    since: Since = None,
    format: TextOrRows = "text",
    client: Client = None,
    database: Database = None,
    config: Config = None,
) -> None:
    """Audit the stored cases again, and list the labels that would change. Alters none."""
    from cds_service.auditor import Auditor
    from cds_service.cli import reviews_text
    from cds_service.store.replay import Replay

    settings = _settings(
        config, database, policy=policy, packs=packs, local_codes=local_codes, evidence=evidence
    )
    auditor = Auditor.load(
        policy=settings.policy,
        packs=settings.packs,
        local_codes=settings.local_codes,
        evidence=settings.evidence,
    )
    _log_bulk_read(settings, client, "reviews replay")
    run = Replay(auditor.audit)
    with _connection(settings) as connection:
        changes = run.changes(connection, client, _utc(since))
        if format == "text":
            reviews_text.print_changes(changes)
        else:
            _write_rows(map(msgspec.to_builtins, changes), format)
    typer.echo(
        f"{run.changed} of {run.replayed} labels would change; "
        f"{run.skipped} orders that were never checked are left out.",
        err=format != "text",
    )


@app.command()
def migrate(database: Database = None, config: Config = None) -> None:
    """Create the store or bring it up to date. The service also does this when it starts."""
    from cds_service.store.database import connect
    from cds_service.store.schema import REVISION

    connect(_settings(config, database).database).dispose()
    typer.echo(f"The store is at format {REVISION}.")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    database: Database = None,
    config: Config = None,
) -> None:
    """Copy a SQLite store, even while the service runs. For PostgreSQL, use pg_dump."""
    from cds_service.store.database import backup

    with _connection(_settings(config, database)) as connection:
        backup(connection, file)
    typer.echo(f"Wrote {file}.")


def _settings(config: Path | None, database: str | None, **flags: Any) -> Settings:
    from cds_service.settings import load_settings

    return load_settings(config, database=database, **{k: v or None for k, v in flags.items()})


def _store(settings: Settings) -> closing[Store]:
    from cds_service.store import Store

    # A mistyped address must not look like an empty queue.
    return closing(Store.open(settings.database, deadline=30, create=False))


@contextmanager
def _connection(settings: Settings) -> Iterator[Connection]:
    from cds_service.store.database import connect, connected

    engine = connect(settings.database, create=False)
    try:
        with connected(engine) as connection:
            yield connection
    finally:
        engine.dispose()


def log_reads(store: Store, action: str, reviews: Iterable[Review]) -> None:
    patients: dict[str, list[str]] = {}
    for review in reviews:
        patients.setdefault(review.tenant, []).append(review.patient_id)
    for tenant, ids in patients.items():
        asyncio.run(store.log_access(tenant=tenant, user=_login(), action=action, patient_ids=ids))


def _log_bulk_read(settings: Settings, client: str | None, action: str) -> None:
    with _store(settings) as store:
        asyncio.run(
            store.log_access(tenant=client or "*", user=_login(), action=action, patient_ids=["*"])
        )


def _login() -> str:
    try:
        return f"login:{getpass.getuser()}"
    except (KeyError, OSError):  # a container's user may have no name
        return "login:unknown"


def _bare(review_id: str) -> str:
    return review_id.strip().removeprefix("Task/").lower()


def _utc(day: dt.datetime | None) -> dt.datetime | None:
    return day and day.replace(tzinfo=dt.UTC)


def _write_rows(rows: Iterable[dict[str, Any]], format: str) -> None:
    table = csv.writer(sys.stdout, lineterminator="\n")
    for number, row in enumerate(rows):
        if format == "jsonl":
            sys.stdout.write(msgspec.json.encode(row).decode() + "\n")
            continue
        if number == 0:
            table.writerow(row)
        table.writerow(csv_cell(x) if isinstance(x, str) else x for x in row.values())
