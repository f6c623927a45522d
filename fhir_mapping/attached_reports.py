"""Reports that come as documents, and the attachments of scans."""

from collections.abc import Sequence

from fhir_mapping.conclusions import NO_RESULT, Source, read_attached_report
from fhir_mapping.course.scans import doubt_findings
from fhir_mapping.documents.kinds import Kind, report_kind
from fhir_mapping.documents.selection import Document, content_in
from fhir_mapping.documents.untitled import read_untitled
from fhir_mapping.model.elements import first_date
from fhir_mapping.model.resources import DiagnosticReport, DocumentReference
from fhir_mapping.reading import Reading
from rules.intake.laboratory.specimens import is_liquid_assay
from terminology.language.biomarkers import LONGEST_TEXT
from terminology.language.report_sections import impression_of


def read_documents(reading: Reading, documents: Sequence[Document]) -> None:
    # A server may send one report both as a DiagnosticReport and as a document.
    reported = {
        (document.kind, attachment.url or attachment.data)
        for document in documents
        if document.entry.kind == "DiagnosticReport"
        for attachment in document.attachments
    }
    for document in documents:
        entry, kind = document.entry, document.kind
        if entry.kind == "DiagnosticReport":
            conclusion = entry.read(DiagnosticReport).conclusion
            is_read = kind is not Kind.IMAGING or bool(conclusion)
            if kind is Kind.IMAGING and conclusion:
                whole = content_in(reading.index, document).text[:LONGEST_TEXT]
                impression = impression_of(conclusion[:LONGEST_TEXT])
                doubt_findings(reading, entry, whole, impression, document.date)
        else:
            is_read = any((kind, a.url or a.data) in reported for a in document.attachments)
        aside = kind in (Kind.NOTE, Kind.FILE) or (kind is Kind.IMAGING and not document.is_opened)
        if is_read or aside:
            continue
        plasma = is_liquid_assay(document.title)
        source = Source(entry, kind, document.title, document.status, document.date, plasma)
        text, why = content_in(reading.index, document)
        is_copy = document.is_opened and _is_of_a_day_read(reading, document)
        said = text and read_attached_report(reading, source, text, is_copy=is_copy)
        if why or not (said or kind is Kind.IMAGING):
            topic = None if is_copy else source.topic(reading)
            reading.skip(entry, why or NO_RESULT, topic, document.date)
    read_untitled(reading)


def _is_of_a_day_read(reading: Reading, document: Document) -> bool:
    """Whether it is the scan of a report that was sent as data: linked to it, or of its day."""
    if document.entry.kind != "DocumentReference":
        return False
    reference = document.entry.read(DocumentReference)
    linked = {reading.index.resolve(link, document.entry) for link in reference.context.related}
    days = {document.date, first_date(reference.date)} - {None}
    liquid = is_liquid_assay(document.title)
    for entry in reading.entries("DiagnosticReport"):
        report = entry.read(DiagnosticReport)
        same_day = not days.isdisjoint((report.date, first_date(report.issued)))
        if (
            (entry in linked or (same_day and is_liquid_assay(report.code.words) == liquid))
            and (report.result or report.conclusion)
            and report_kind(report, reading.vocabulary) is document.kind
        ):
            return True
    return False
