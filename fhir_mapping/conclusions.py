"""A report's own words: results, a pathologist's diagnosis, or a scan's verdict.

They are in a conclusion or an attachment, and are read the same way in either.
"""

import datetime as dt
import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from fhir_mapping.clinical.conditions import disease_in
from fhir_mapping.clinical.observations import Observed, read_disease_status, read_histology
from fhir_mapping.course.biopsies import read_biopsy
from fhir_mapping.course.scans import coded_conclusion, doubt_findings, read_scan
from fhir_mapping.documents.attachments import Content
from fhir_mapping.documents.kinds import Kind, report_kind
from fhir_mapping.laboratory.test_identity import meaning_of
from fhir_mapping.model.index import Entry
from fhir_mapping.model.resources import DiagnosticReport, Observation
from fhir_mapping.observations import NOT_FINAL, read_observation, report_setting
from fhir_mapping.reading import Reading
from rules.case import GeneResult, MarkerResult, Topic
from rules.intake.benign_biopsies import doubt_if_benign
from rules.intake.biomarkers import BiomarkerFacts, awaited, facts_in
from rules.intake.laboratory.test_identity import is_germline_test, meaning_of_value
from rules.intake.pathology import read_pathology
from rules.intake.proposals import (
    beyond,
    biomarkers_in_pathology,
    biomarkers_in_scan,
    firm,
)
from rules.intake.states import proposed_states
from rules.intake.unaccounted import with_unaccounted
from terminology.diseases.tables import cancer_at
from terminology.features.table import feature
from terminology.language.biomarkers import LONGEST_TEXT, read_biomarkers
from terminology.language.concepts import names
from terminology.language.notes import Note
from terminology.language.pathology import diagnoses_in
from terminology.language.report_sections import impression_of, own_words
from terminology.language.report_stains import without_details, without_legends
from terminology.language.treatment import (
    course_in,
    doubts_progression,
    is_of_another_illness,
)
from terminology.vocabulary import Meaning

FINAL = ("final", "amended", "corrected")
_REVISED = ("amended", "corrected", "appended")
NO_RESULT = "no result was found in it"
_BROAD = ("variant", "genomic-report", "stain", "genes-studied")
_TOPICS = {Kind.GENOMIC: Topic.BIOMARKERS, Kind.PATHOLOGY: Topic.HISTOLOGY}
# LOINC's sections of a pathology report, as the NAACCR's sample messages use them.
_SECTIONS = {
    "loinc:22637-3": "Final diagnosis",
    "loinc:22636-5": "Clinical history",
    "loinc:22634-0": "Gross description",
    "loinc:22635-7": "Microscopic description",
    "loinc:22638-1": "Comment",
}
_POINTS_ON = re.compile(r"\W*((please )?(see|refer)\b.{0,60})?", re.I)


class Source(NamedTuple):
    """The report that some words are from."""

    entry: Entry
    kind: Kind
    title: str
    status: str
    date: dt.date | None
    plasma: bool = False

    def topic(self, reading: Reading) -> Topic | None:
        """A biopsy of an organ with no known cancer, and where none spreads, is of no concern."""
        organ = cancer_at(self.title, metastatic=False) if self.kind is Kind.PATHOLOGY else None
        aside = organ and organ not in reading.is_active and not names(self.title, "nodes")
        return None if aside else _TOPICS.get(self.kind)


def read_conclusion(
    reading: Reading,
    entry: Entry,
    attached: Content,
    results: Sequence[Entry],
    genes: list[GeneResult],
    markers: list[MarkerResult],
) -> None:
    """`genes` and `markers` are its structured results, which its words may repeat."""
    report = entry.read(DiagnosticReport)
    meaning = meaning_of(report.code, reading.vocabulary)
    means = meaning.means if meaning else None
    kind = report_kind(report, reading.vocabulary)
    kind = Kind.GENOMIC if genes and kind is not Kind.PATHOLOGY else kind
    text = "\n".join(filter(None, [report.conclusion, *[c.words for c in report.conclusion_code]]))
    if means == "ignore" or not (text or report.conclusion_code or means or kind in _TOPICS):
        return
    setting = report_setting(reading, entry)
    date = setting.collected or setting.date
    source = Source(entry, kind, report.code.words, entry.status, date, bool(setting.plasma))
    said = not _POINTS_ON.fullmatch(text)
    if (
        means not in (None, "pathology", *_BROAD)
        and text
        and not (genes or markers)
        and (said or not attached.text)
    ):
        # A single test, whose conclusion is its result.
        read_observation(reading, entry, Observation(code=report.code, value_string=text), setting)
        return
    facts = _biomarkers_in(source, text)
    said = any(facts) or (said and (kind is Kind.PATHOLOGY or is_a_report(kind, text)))
    if attached.text:
        more = _biomarkers_in(source, attached.text)
        # The full report adds methods and warnings to results that were sent in another form.
        repeats = kind is Kind.GENOMIC and (genes or markers or said)
        more = beyond(firm(more) if repeats else more, facts.genes, facts.markers)
        facts = BiomarkerFacts(
            facts.genes + more.genes, facts.markers + more.markers, facts.unread + more.unread
        )
        said |= any(more) or is_a_report(kind, attached.text)
    facts = _with_unaccounted(source, facts, f"{text}\n\n{attached.text}".strip(), genes, markers)
    _add(reading, source, beyond(facts, genes, markers))
    for value in report.conclusion_code if kind is Kind.PATHOLOGY else ():
        if (found := disease_in(value)) and found.histology and entry.status not in NOT_FINAL:
            test = Observation(value_codeable_concept=value)
            read_histology(reading, Observed(entry, test, Meaning("histology"), date))
    sections = _sections_among(results) if kind is Kind.PATHOLOGY else ""
    own = f"{report.conclusion}\n\n{sections}".strip()
    if kind is Kind.IMAGING and report.conclusion_code:
        coded = "\n".join(map(coded_conclusion, report.conclusion_code))
        own = f"{own}\n\nImpression:\n{coded}\n{impression_of(own)}"
    for words in filter(None, (own, attached.text)):
        _read_clinical(reading, source, words)
    if means or kind in _TOPICS:
        _list_what_is_missing(reading, source, attached, said=said)


def read_attached_report(reading: Reading, source: Source, text: str, *, is_copy: bool) -> bool:
    """Returns whether it said anything of its topic. A copy's results were also sent as data."""
    facts = _biomarkers_in(source, text)
    if is_copy and source.kind is Kind.GENOMIC:
        facts = firm(facts)
    _add(reading, source, _with_unaccounted(source, facts, text))
    _read_clinical(reading, source, text)
    return is_copy or any(facts) or is_a_report(source.kind, text)


def is_a_report(kind: Kind, text: str) -> bool:
    """A pathology report may well name no cancer. A cover sheet only points to the report."""
    if kind is Kind.GENOMIC:
        return read_biomarkers(text).finds_nothing
    own = own_words(text).strip() if kind is Kind.PATHOLOGY else ""
    return bool(own) and (
        len(own) > 200 or not names(own, "cover_sheet") or bool(diagnoses_in(text))
    )


def _biomarkers_in(source: Source, text: str) -> BiomarkerFacts:
    if source.kind is Kind.PATHOLOGY:
        facts = biomarkers_in_pathology(text)
        # A passing state, such as a pregnancy, may have ended with the specimen.
        lasting = (r for r in proposed_states(Note(text)) if not feature(r.marker).lasts_days)
        return facts._replace(markers=(*facts.markers, *lasting))
    if source.kind is Kind.IMAGING:
        return biomarkers_in_scan(text)
    facts = facts_in(without_legends(without_details(text)))
    if facts.has_result:
        return facts
    return facts._replace(markers=()) if source.kind is Kind.GENOMIC else BiomarkerFacts()


def _with_unaccounted(
    source: Source,
    facts: BiomarkerFacts,
    text: str,
    genes: Sequence[GeneResult] = (),
    markers: Sequence[MarkerResult] = (),
) -> BiomarkerFacts:
    if source.kind not in _TOPICS or source.status in NOT_FINAL:
        return facts
    return with_unaccounted(facts, text, genes, markers, revised=source.status in _REVISED)


def weighed(source: Source, facts: BiomarkerFacts) -> BiomarkerFacts:
    """With what the report's title, specimen and status say of its results."""
    if facts.genes and is_germline_test(source.title):
        inherited = (replace(result, germline=True, plasma=False) for result in facts.genes)
        facts = facts._replace(genes=tuple(inherited))
    elif source.plasma:
        facts = facts._replace(genes=tuple(replace(r, plasma=True) for r in facts.genes))
    return awaited(facts) if source.status in NOT_FINAL else facts


def _add(reading: Reading, source: Source, facts: BiomarkerFacts) -> None:
    reading.add(weighed(source, facts), source.entry, source.date)


def _sections_among(results: Sequence[Entry]) -> str:
    """Some laboratories send each section as an Observation, where a comment loses its context."""
    tests = (each.read(Observation, keep=False) for each in results if each.kind == "Observation")
    worded = (test for test in tests if test.value_string)
    return "\n\n".join(f"{_heading_of(test)}: {test.value_string}" for test in worded)


def _heading_of(test: Observation) -> str:
    coded = (_SECTIONS.get(key) for key in test.code.keys)
    return next(filter(None, coded), test.code.label.rpartition(".")[2])


def _list_what_is_missing(
    reading: Reading, source: Source, attached: Content, *, said: bool
) -> None:
    entry, topic, date = source.entry, source.topic(reading), source.date
    report = entry.read(DiagnosticReport)
    reading.note_lost_fields(entry, topic, date)
    if any(reading.index.resolve(link, entry) is None for link in report.result):
        reading.skip(entry, "some of its results are not in the chart", topic, date)
    elif not (report.result or said):
        # A test that is only registered has no result to read yet.
        issued = report.conclusion or report.presented_form or entry.status in FINAL
        why = attached.unread or NO_RESULT
        reading.skip(entry, why, topic if issued else None, date)
    elif attached.text and attached.unread:
        reading.skip(entry, attached.unread, topic, date)


def _read_clinical(reading: Reading, source: Source, text: str) -> None:
    read = partial(_read_diagnosis_or_course, source=source, text=text)
    if source.status not in NOT_FINAL:
        read(reading)
    elif source.kind is not Kind.GENOMIC:
        reading.as_unread(source.entry, f"it is only {source.status}", read)


def _read_diagnosis_or_course(reading: Reading, source: Source, text: str) -> None:
    entry, kind, date = source.entry, source.kind, source.date
    if kind in _TOPICS:
        revised = source.status in _REVISED
        read_pathology(reading, entry, text, date, in_passing=kind is Kind.GENOMIC, revised=revised)
    if kind is Kind.PATHOLOGY:
        diagnosis = impression_of(text)[:LONGEST_TEXT]
        # With no line break, a short report's history runs on into its diagnosis.
        found = diagnosis.strip() or text[:LONGEST_TEXT].partition(". ")[2]
        read_biopsy(reading, entry, source.title, found, date)
        doubt_if_benign(reading, entry, source.title, diagnosis, date)
        return
    whole, text = text, impression_of(text) if kind is Kind.IMAGING else text
    if len(text) > LONGEST_TEXT:
        why = f"only its first {LONGEST_TEXT:,} characters were read"
        reading.skip(entry, why, _TOPICS.get(kind, Topic.DISEASE_STATUS), date)
    if kind is Kind.IMAGING:
        read_scan(reading, entry, source.title, text[:LONGEST_TEXT], date)
        doubt_findings(reading, entry, whole[:LONGEST_TEXT], text[:LONGEST_TEXT], date)
        return
    sentences = [each for line in Note(text[:LONGEST_TEXT]).lines for each in line.split(". ")]
    stating = (each for each in sentences if names(each, "stated_course"))
    words = ". ".join(each for each in stating if not is_of_another_illness(each))
    meaning = meaning_of_value(source.title, words) if words else None
    if meaning and (course_in(words) or doubts_progression(words)):
        read_disease_status(
            reading, Observed(entry, Observation(value_string=words), meaning, date)
        )
