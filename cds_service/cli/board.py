"""`mtb-audit board`."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cds_service.cli import EXIT_UNUSABLE_INPUT
from cds_service.cli.options import EvidenceOption, LocalCodesOption, PacksOption, PolicyOption
from cds_service.cli.trials import TrialsOption
from cds_service.terminal import plain
from terminology.errors import InputError

if TYPE_CHECKING:
    from cds_service.auditor import Auditor
    from cds_service.board.agenda import Item
    from rules.board import OpenReview
    from rules.case import Case

Format = Literal["html", "json", "fhir"]
_SUFFIXES = {"html": ".html", "json": ".json", "fhir": ".fhir.json"}

app = typer.Typer(add_completion=False)


@app.command()
def board(
    files: Annotated[
        list[Path],
        typer.Argument(help="A chart; with --output, also folders and Bulk Data exports."),
    ],
    format_: Annotated[Format, typer.Option("--format", case_sensitive=False)] = "html",
    patient: Annotated[str | None, typer.Option(metavar="ID", help="Only this patient.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write each packet, index.html and agenda.csv here."),
    ] = None,
    as_of: Annotated[
        dt.datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="The day of the meeting. Default: today."),
    ] = None,
    trials: TrialsOption = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="List the open reviews in this database.")
    ] = None,
    client: Annotated[
        str | None, typer.Option(help="Only this client's reviews.", show_default="all")
    ] = None,
    policy: PolicyOption = "clinical",
    packs: PacksOption = None,
    local_codes: LocalCodesOption = None,
    evidence: EvidenceOption = None,
) -> None:
    """Prepare tumour-board packets: one on standard output, or an agenda in a folder."""
    from rich.console import Console

    from cds_service.auditor import Auditor
    from cds_service.board.agenda import write_agenda
    from cds_service.board.sources import stored_trials
    from cds_service.cohort import Problem, Reading, run_cohort

    stored_trials(trials)  # a bad file is one error, not one for each patient
    patient_id = patient.removeprefix("Patient/") if patient else None
    reviews = _open_reviews(database, client, patient_id) if database else None
    outcomes = run_cohort(
        files,
        partial(_prepare, format_=format_, trials=trials, reviews=reviews),
        load_auditor=partial(
            Auditor.load, policy=policy, packs=packs, local_codes=local_codes, evidence=evidence
        ),
        reading=Reading(as_of.date() if as_of else dt.date.today(), patient_id),
    )
    errors = Console(stderr=True, soft_wrap=True)
    problems: list[str] = []

    def packets() -> Iterator[tuple[Item, str]]:
        for outcome in outcomes:
            if isinstance(outcome, Problem):
                problems.append(outcome.message)
                errors.print(plain(f"error: {outcome.message}"))
            else:
                yield outcome.result

    if output:
        count = write_agenda(output, packets(), _SUFFIXES[format_], problems)
        errors.print(plain(f"Wrote {output / 'index.html'}: {count} prepared."))
    else:
        count = _print_one(list(islice(packets(), 2)))
    if problems:
        raise typer.Exit(EXIT_UNUSABLE_INPUT)
    if not count:
        raise InputError(f"no patient {patient!r} in the input" if patient else "no chart found")


def _print_one(packets: Sequence[tuple[Item, str]]) -> int:
    if len(packets) > 1:
        first, second = (item.patient_id for item, _ in packets)
        raise InputError(
            f"the input holds more than one chart ({first!r}, {second!r}): "
            "choose one with --patient, or prepare them all with --output FOLDER"
        )
    for _, document in packets:
        typer.echo(document.encode())  # the page declares UTF-8, whatever the terminal uses
    return len(packets)


def _prepare(
    case: Case,
    auditor: Auditor,
    *,
    format_: Format,
    trials: Path | None,
    reviews: Mapping[str, Sequence[OpenReview]] | None,
) -> tuple[Item, str]:
    import msgspec

    from cds_service.board import render_html, render_json
    from cds_service.board.agenda import Item
    from cds_service.board.sources import stored_trials
    from fhir_mapping.output.board import board_document
    from rules.board import build_packet

    packet = build_packet(
        case,
        auditor.knowledge,
        auditor.policy,
        trials=stored_trials(trials),
        reviews=None if reviews is None else reviews.get(case.patient.id, ()),
    )
    if format_ == "fhir":
        document = board_document(packet, at=dt.datetime.now(dt.UTC))
        return Item.of(packet), msgspec.json.format(msgspec.json.encode(document).decode())
    return Item.of(packet), render_html(packet) if format_ == "html" else render_json(packet)


def _open_reviews(
    database: str, client: str | None, patient_id: str | None
) -> dict[str, list[OpenReview]]:
    """By patient. They are read once here, so that no worker needs the database."""
    import asyncio

    from cds_service.board.sources import for_packet, open_reviews
    from cds_service.cli.reviews import log_reads
    from cds_service.store import Store

    # A mistyped address must not look like an empty queue.
    with closing(Store.open(database, deadline=30, create=False)) as store:
        found = asyncio.run(open_reviews(store, tenant=client, patient_id=patient_id))
        log_reads(store, "board", found)
    by_patient: dict[str, list[OpenReview]] = {}
    for review in found:
        by_patient.setdefault(review.patient_id, []).append(for_packet(review))
    return by_patient
