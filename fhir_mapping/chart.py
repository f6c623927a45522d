"""FHIR resources in, a Case out. Facts are recorded as they stand; the engine weighs them."""

import datetime as dt
import time
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from fhir_mapping.accessions import accessions_in
from fhir_mapping.attached_files import read_attached_files
from fhir_mapping.attached_reports import read_documents
from fhir_mapping.clinical.conditions import read_conditions, read_reasons
from fhir_mapping.clinical.second_primaries import part_second_primaries
from fhir_mapping.clinical.staging import joined_stages
from fhir_mapping.clinical.tested_cancers import doubt_missing_specimens, name_tested_cancers
from fhir_mapping.course.answers import drop_answered_doubts
from fhir_mapping.dates import note_misspelt_dates
from fhir_mapping.documents.kinds import Kind
from fhir_mapping.documents.notes import read_notes
from fhir_mapping.documents.selection import Document, documents_in
from fhir_mapping.missing_specimens import mark_missing_specimens
from fhir_mapping.model import resources as models
from fhir_mapping.model.completeness import is_resource
from fhir_mapping.model.elements import Json
from fhir_mapping.model.index import Index
from fhir_mapping.observations import read_observations
from fhir_mapping.ordered_tests import read_awaited_tests
from fhir_mapping.patients import patient_of
from fhir_mapping.reading import Reading
from fhir_mapping.report_results import report_settings
from fhir_mapping.reports import read_reports, read_test_reasons
from fhir_mapping.treatment.history import booked_in, merged_exposures, read_history
from fhir_mapping.treatment.medications import MEDICATION_KINDS
from fhir_mapping.treatment.orders import OrderReader
from fhir_mapping.treatment.studies import enrolments_in
from rules.case import (
    Case,
    History,
    Incomplete,
    Unread,
)
from rules.intake.biomarkers import without_hearsay
from rules.intake.laboratory.unclear_values import drop_explained
from rules.intake.whose_cancer import settle_cancers, with_true_reasons
from terminology.vocabulary import Vocabulary

_FACT_KINDS = {
    "Condition",
    "Observation",
    "DiagnosticReport",
    "DocumentReference",
    "Procedure",
    "ServiceRequest",
    "List",
    *MEDICATION_KINDS,
}
Item = TypeVar("Item", bound=Hashable)


def read_chart(
    resources: Iterable[Json],
    *,
    vocabulary: Vocabulary,
    as_of: dt.date,
    patient_id: str,
    orders: Sequence[Json] = (),
    incomplete: Sequence[Incomplete] = (),
    case_id: str = "",
    patience: float = 60,
) -> Case:
    """Never fails on a resource: what cannot be used is listed in `Case.unread`.

    `orders` are the resources being signed, with any Medications beside them. An attached
    file that is not read within `patience` seconds is listed, and is read for the next call.
    """
    index = Index([*orders, *resources], patient_id)
    reading = Reading(index, vocabulary, as_of=as_of, waits_until=time.monotonic() + patience)
    signing = OrderReader(index, vocabulary)
    signing.read(orders)
    signed = set(signing.entries)
    for entry in index.entries:
        if entry.kind in _FACT_KINDS and entry not in signed:
            reading.admit(entry)
        elif not is_resource(entry.raw):
            reading.skip(entry, "its resourceType is missing or misspelt")
    reading.unread += [
        Unread(source=order.source, why="it is an order for another patient")
        for order in signing.misfiled
    ]

    _read_findings(reading)
    for entry, why in reading.doubted.items():
        reading.as_unread(entry, why, _read_findings)
    name_tested_cancers(reading)
    doubt_missing_specimens(reading, mark_missing_specimens(reading))
    read_test_reasons(reading)
    read_awaited_tests(reading)
    ordered = {order.source for order in signing.orders}
    reading.ordered = [entry for entry in signing.entries if entry.source in ordered]
    for entry in reading.ordered:
        if "reasonCode" in entry.raw:
            request = entry.read(models.MedicationUse)
            read_reasons(reading, entry, request.reason_code, request.authored_on)
    read_history(reading, signed)
    settle_cancers(reading)
    read_notes(reading, [each for each in _documents(reading) if each.kind is Kind.NOTE])
    drop_answered_doubts(reading)
    requests = [entry for entry in signing.entries if entry.kind == "MedicationRequest"]
    part_second_primaries(reading, requests)
    note_misspelt_dates(reading)

    return Case(
        case_id=case_id,
        as_of=as_of,
        patient=patient_of(index),
        orders=tuple(with_true_reasons(reading, signing.orders)),
        diagnoses=_distinct(reading.diagnoses),
        stages=joined_stages(reading.stages),
        metastases=_distinct(reading.metastases),
        performance=_distinct(reading.performance),
        disease_status=_distinct(reading.disease_status),
        last_clear_scan=reading.last_clear_scan,
        gene_results=_distinct(without_hearsay(reading.gene_results)),
        markers=_distinct(reading.markers),
        awaited=_distinct(reading.awaited),
        exposures=merged_exposures(reading.exposures),
        booked=booked_in(reading),
        enrolments=enrolments_in(reading),
        procedures=_distinct(reading.procedures),
        history=_history(reading, incomplete),
        unread=_distinct(reading.unread),
        reports=_distinct(reading.reports),
        accessions=accessions_in(reading),
        incomplete=(*incomplete, *_doubted_diagnosis(reading)),
        conflicts=_distinct(signing.conflicts + reading.conflicts),
    )


def _read_findings(reading: Reading) -> None:
    read_conditions(reading)
    settle_cancers(reading)
    read_observations(reading, report_settings(reading))
    documents = _documents(reading)
    read_reports(reading, documents)
    read_documents(reading, documents)
    read_attached_files(reading, documents)
    drop_explained(reading)


def _documents(reading: Reading) -> list[Document]:
    entries = reading.entries("DocumentReference", "DiagnosticReport")
    return documents_in(entries, reading.vocabulary, reading.as_of)


def _doubted_diagnosis(reading: Reading) -> list[Incomplete]:
    """With no cancer read, a Condition that could not be read may be the diagnosis."""
    if any(diagnosis.is_cancer for diagnosis in reading.diagnoses):
        return []
    unread = {item.source for item in reading.unread} - {d.source for d in reading.diagnoses}
    index = reading.index
    doubted = any(
        entry.kind == "Condition"
        and entry.source in unread
        and index.is_patients(entry) is not False
        for entry in index.entries
    )
    return [Incomplete(part="Condition", why="unreadable")] if doubted else []


def _history(reading: Reading, incomplete: Sequence[Incomplete]) -> History:
    if reading.history_unknown or any(
        gap.part.startswith(("Medication", "Bundle")) for gap in incomplete
    ):
        return History.UNKNOWN
    untreated = reading.asserted_untreated and not reading.exposures
    return History.NONE_ASSERTED if untreated else History.READ


def _distinct(items: list[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))
