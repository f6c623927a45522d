"""`mtb-audit validate`: is a chart valid FHIR, and what would an audit read from it?"""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import typer

from cds_service.cli.options import LocalCodesOption, PacksOption
from cds_service.files import read_documents
from cds_service.terminal import plain
from fhir_mapping.bundles import patient_ids, read_bundle, resources_of
from fhir_mapping.chart import read_chart
from rules import case as facts
from rules.case import Case, Fact, History
from terminology.errors import InputError
from terminology.vocabulary import Vocabulary, load_vocabulary

app = typer.Typer(add_completion=False)

_EXIT_INVALID = 1
_MOST_PATIENTS = 20  # a bulk export is checked whole, but only this many of its charts are shown
_SECTIONS = {
    "orders": "Draft orders",
    "diagnoses": "Diagnoses",
    "stages": "Stage",
    "metastases": "Metastases",
    "performance": "Performance status",
    "disease_status": "Disease status",
    "gene_results": "Gene results",
    "markers": "Markers",
    "exposures": "Earlier drugs",
    "procedures": "Procedures",
}
_HISTORIES = {
    History.READ: "read in full",
    History.NONE_ASSERTED: "the chart says that there was none",
    History.UNKNOWN: "unknown",
}


class _Checked(msgspec.Struct):
    file: str
    valid: bool
    resources: int
    problems: list[dict[str, str]]
    cases: list[Case]
    patients_not_shown: int


@app.command()
def validate(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="A Bundle, resource, hook request or NDJSON."),
    ],
    patient: Annotated[str | None, typer.Option(help="Show only this patient's chart.")] = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
    local_codes: LocalCodesOption = None,
    packs: PacksOption = None,
) -> None:
    """Check files against FHIR R4, and show what an audit would and would not read from them.

    Exits with 1 if any resource is invalid, and with 2 if a file cannot be used at all.
    """
    from rules.knowledge import load_knowledge

    vocabulary = load_vocabulary(load_knowledge(packs or ()).drugs, local_codes)
    checked = [_check(path, vocabulary, patient) for path in files]
    if output == "json":
        typer.echo(msgspec.json.format(msgspec.json.encode(checked)))
    else:
        typer.echo("\n".join(plain(line).plain for result in checked for line in _lines(result)))
    if not all(result.valid for result in checked):
        raise typer.Exit(_EXIT_INVALID)


def _check(path: Path, vocabulary: Vocabulary, patient: str | None) -> _Checked:
    from fhir_mapping.validation import problems_in

    documents = list(read_documents(path))
    is_hook = len(documents) == 1 and "hook" in documents[0]
    if is_hook:
        context = _object(documents[0].get("context"))
        drafts = _object(context.get("draftOrders"))
        prefetched = map(_object, _object(documents[0].get("prefetch")).values())
        documents = list(filter(None, [drafts, *prefetched]))
    if not any("resourceType" in document for document in documents):
        raise InputError(f"{path}: it holds no FHIR resource")
    problems = [problem._asdict() for document in documents for problem in problems_in(document)]
    chart = {"resourceType": "Bundle", "entry": [{"resource": part} for part in documents]}
    resources, today = resources_of(chart), dt.date.today()
    if is_hook:
        patients = [patient or str(context.get("patientId", ""))]
        orders = resources_of(drafts) if drafts else []
        rest = resources[len(orders) :]
        cases = [
            read_chart(
                rest, vocabulary=vocabulary, as_of=today, patient_id=patients[0], orders=orders
            )
        ]
    else:
        patients = [patient] if patient else patient_ids(resources) or [""]
        try:
            cases = [
                read_bundle(chart, vocabulary=vocabulary, as_of=today, patient_id=chosen)
                for chosen in patients[:_MOST_PATIENTS]
            ]
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    return _Checked(
        str(path), not problems, len(resources), problems, cases, len(patients) - len(cases)
    )


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _lines(result: _Checked) -> Iterator[str]:
    verdict = (
        "valid FHIR R4" if result.valid else f"not valid FHIR R4, faults: {len(result.problems)}"
    )
    yield f"{result.file}: {verdict} (resources: {result.resources})"
    for problem in result.problems:
        yield "  " + ": ".join(filter(None, problem.values()))
    for case in result.cases:
        yield ""
        yield f"Patient {case.patient.id or '(no id)'}"
        yield from _case_lines(case)
    if result.patients_not_shown:
        yield f"Patients not shown: {result.patients_not_shown}. Choose one with --patient."
    yield ""


def _case_lines(case: Case) -> Iterator[str]:
    for field, title in _SECTIONS.items():
        if found := getattr(case, field):
            yield f"  {title}"
        for fact in sorted(found, key=lambda fact: fact.date or dt.date.min):
            yield f"    {fact.date or 'undated'!s:10}  {_described(fact)}  ({fact.source})"
    yield f"  Treatment history: {_HISTORIES[case.history]}"
    if absent := [title.lower() for field, title in _SECTIONS.items() if not getattr(case, field)]:
        yield f"  None found: {', '.join(absent)}"
    if case.conflicts:
        yield "  Conflicts"
        yield from (f"    {conflict}" for conflict in case.conflicts)
    if case.unread:
        yield "  Not read"
        yield from (f"    {unread.source}: {unread.why}" for unread in case.unread)


def _described(fact: Fact) -> str:
    """What was understood, which may be less than what was written."""
    parts: list[object]
    match fact:
        case facts.Diagnosis():
            parts = [fact.disease, fact.histology, not fact.active and "not active"]
            parts += [
                not fact.confirmed and "suspected",
                fact.indirect and "given only as a reason",
            ]
        case facts.Stage():
            parts = [" ".join(filter(None, (fact.group, fact.t, fact.n, fact.m))), fact.disease]
        case facts.Metastasis():
            parts = [fact.site or "site not stated"]
        case facts.Performance():
            parts = ["invalid score" if fact.ecog is None else f"ECOG {fact.ecog}"]
        case facts.DiseaseStatus():
            parts = [fact.course]
        case facts.GeneResult():
            parts = [f"{fact.variant}: {fact.call}", fact.variant.vague and "change not known"]
            parts += [fact.significance, fact.germline and "germline", fact.plasma and "plasma"]
        case facts.MarkerResult():
            parts = [f"{fact.marker}: {fact.value or 'no usable value'}"]
        case facts.Treatment():
            parts = [fact.drug or f"unknown drug {fact.reported!r}", fact.intent]
            if isinstance(fact, facts.Exposure):
                parts += [fact.end and f"to {fact.end}", fact.ongoing and "ongoing"]
                parts += [fact.ending and f"ended by {fact.ending}"]
        case facts.Procedure():
            parts = [fact.kind, fact.end and f"to {fact.end}"]
        case _:
            parts = [fact.reported]
    return ", ".join(str(part) for part in parts if part)
