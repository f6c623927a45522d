"""Diagnoses: from Conditions, and from the reasons given for tests and orders."""

import datetime as dt
from functools import lru_cache

from msgspec.structs import replace

from fhir_mapping.clinical.operations import operations_in
from fhir_mapping.clinical.staging import stage_in
from fhir_mapping.course.facts import doubt_local_spread
from fhir_mapping.model import resources
from fhir_mapping.model.elements import Concept, Reference, extensions_named, first_date, plain
from fhir_mapping.model.index import Entry, Index
from fhir_mapping.model.resources import DISPROVED, OVER, RECURRED, UNCONFIRMED
from fhir_mapping.reading import Reading
from fhir_mapping.treatment_words import procedure_kind, says_untreated
from rules.case import (
    Call,
    Course,
    Diagnosis,
    DiseaseStatus,
    Exposure,
    GeneResult,
    Metastasis,
    Procedure,
    ProcedureKind,
    Provenance,
    Topic,
)
from rules.intake.biomarkers import facts_in
from rules.intake.laboratory.test_identity import is_stain
from rules.intake.noted_stages import stage_fact
from rules.intake.states import implied_by_condition
from terminology.diseases.tables import DiseaseReading, distant_site, nodes_named, organ_named
from terminology.language.concepts import names
from terminology.language.diagnoses import grade_in, read_disease, site_in
from terminology.language.pathology import states_transformation
from terminology.language.treatment import course_in
from terminology.patterns import regex

_PRIMARY_LINKS = ("condition-related", "related-primary-cancer-condition", "condition-dueTo")
# ICD-10-CM: personal history of chemotherapy, a monoclonal drug, a checkpoint inhibitor, radiation.
_PAST_TREATMENT = {
    "icd10:Z9221": ProcedureKind.SYSTEMIC,
    "icd10:Z9222": ProcedureKind.SYSTEMIC,
    "icd10:Z9226": ProcedureKind.SYSTEMIC,
    "icd10:Z923": ProcedureKind.RADIATION,
}
_IN_THE_PAST = regex(r"(personal )?(history of|h/o|status post|s/p|prior|previous) ")
_implied = lru_cache(maxsize=4096)(implied_by_condition)


@lru_cache(maxsize=4096)
def disease_in(*concepts: Concept, of: str | None = None) -> DiseaseReading | None:
    pairs = [pair for concept in concepts for pair in concept.pairs]
    return read_disease(pairs, [text for concept in concepts for text in concept.texts], of=of)


def disease_at(index: Index, reference: Reference | None, origin: Entry) -> str | None:
    """The disease that a reference to a Condition names."""
    target = index.resolve(reference, origin)
    if target and target.kind == "Condition":
        found = _diagnosed(target.read(resources.Condition))
    else:
        found = read_disease((), [reference.display]) if reference and reference.display else None
    return found.disease if found else None


def disease_in_focus(index: Index, entry: Entry, test: resources.Observation) -> str | None:
    links = extensions_named(test.extension, "related-condition", "cancer-condition")
    references = [*test.focus, *[link.value_reference for link in links]]
    return next(filter(None, (disease_at(index, link, entry) for link in references)), None)


def reasons_of(index: Index, entry: Entry, reasoned: resources.Reasoned) -> tuple[str, ...]:
    if not (reasoned.reason_code or reasoned.reason_reference):
        return ()
    coded = [found.disease for found in map(disease_in, reasoned.reason_code) if found]
    linked = [disease_at(index, reference, entry) for reference in reasoned.reason_reference]
    return tuple(sorted(set(filter(None, coded + linked))))


def read_conditions(reading: Reading) -> None:
    past: list[tuple[Entry, resources.Condition]] = []
    for entry in reading.entries("Condition"):
        condition = entry.read(resources.Condition)
        statuses = (condition.verification_status.status, condition.clinical_status.status)
        if any(status in DISPROVED for status in statuses):
            continue
        asserted = extensions_named(condition.extension, "assertedDate")
        date = first_date(
            condition.onset_date_time,
            condition.onset_period.start,
            *[extension.value_date_time for extension in asserted],
            condition.recorded_date,
        )
        _read_past_events(reading, entry, condition, date)
        if _is_past_operation(condition.code):
            past.append((entry, condition))
        found = _diagnosed(condition)
        # The reader of states weighs its own words, so only a doubted cancer hides them.
        if statuses[0] not in UNCONFIRMED and not (found and found.is_cancer and found.suspected):
            _read_states(reading, entry, condition, found, date)
        if found:
            reading.note_lost_fields(entry)
            _read_disease(reading, entry, condition, found, date)
        elif not condition.code.label:
            reading.skip(entry, "it has no readable code or name")
        elif not condition.code.texts and not any(
            k.startswith("icd10:") for k in condition.code.keys
        ):
            reading.skip(entry, f"the code {condition.code.label} is not known and has no name")
    for entry, condition in past:
        onset = first_date(condition.onset_date_time, condition.onset_period.start)
        reading.procedures += [
            Procedure(
                kind=kind,
                disease=disease,
                reported=condition.code.label,
                date=onset,
                source=entry.source,
            )
            for kind, disease in operations_in(reading, condition.code, onset)
        ]


@lru_cache(maxsize=4096)
def _is_past_operation(code: Concept) -> bool:
    absent_organ = any(key.startswith("icd10:Z90") for key in code.keys)
    return absent_organ or bool(_IN_THE_PAST.match(plain(code.words)))


def _read_states(
    reading: Reading,
    entry: Entry,
    condition: resources.Condition,
    found: DiseaseReading | None,
    date: dt.date | None,
) -> None:
    disease = found.disease if found and found.is_cancer else None
    texts = (*condition.code.texts, *(text for site in condition.body_site for text in site.texts))
    reading.markers += [
        replace(state, disease=disease, date=date, source=entry.source)
        for state in _implied(tuple(condition.code.keys), texts, disease)
    ]


def read_reasons(reading: Reading, entry: Entry, reasons: tuple[Concept, ...], date: str) -> None:
    """Adds what the reason for a test or an order says, where the chart does not already."""
    for reason in reasons:
        found = disease_in(reason)
        if not found or not found.disease:
            continue
        when = first_date(date)
        typed = reading.has_histology.get(found.disease)
        if typed is None or (found.histology and not typed):
            reading.diagnose(_diagnosis(found, reason, entry, when, indirect=True))
        if found.suspected or not (found.stage or found.metastases):
            continue
        if any(stage.disease in (found.disease, None) for stage in reading.stages):
            continue
        if found.stage:
            reading.stages.append(stage_fact(found.stage, found.disease, reason.label, when, entry))
        if not reading.metastases:
            _add_metastases(reading, entry, found, reason, when)


def _diagnosed(condition: resources.Condition) -> DiseaseReading | None:
    found = disease_in(condition.code)
    morphology = extensions_named(condition.extension, "histology-morphology-behavior")
    if morphology and (found is None or found.is_cancer):
        found = disease_in(condition.code, *[extension.concept for extension in morphology])
    if found is None or not condition.body_site:
        return found
    pairs = [pair for site in condition.body_site for pair in site.pairs]
    texts = [text for site in condition.body_site for text in site.texts]
    if found.regional_nodes and not found.disease:
        return found._replace(nodes=found.nodes or nodes_named(plain(" ".join(texts))))
    if found.disease:
        sited = found.is_cancer and not (found.site or found.metastases)
        return (
            found._replace(site=site_in(plain(" ".join(texts)), found.disease)) if sited else found
        )
    if found.metastases == (None,):
        if any("node" in text.lower() for text in texts):
            return found._replace(
                metastases=(), regional_nodes=True, nodes=nodes_named(plain(" ".join(texts)))
            )
        return found._replace(metastases=(distant_site(pairs, texts),))
    if found.metastases or not (organ := organ_named(pairs, texts)):
        return found
    found = disease_in(condition.code, *[each.concept for each in morphology], of=organ) or found
    disease = found.disease or organ
    return found._replace(disease=disease, site=site_in(plain(" ".join(texts)), disease))


def _read_disease(
    reading: Reading,
    entry: Entry,
    condition: resources.Condition,
    found: DiseaseReading,
    date: dt.date | None,
) -> None:
    status, code = condition.clinical_status.status, condition.code
    found = found._replace(
        suspected=found.suspected or condition.verification_status.status in UNCONFIRMED,
        past=status not in RECURRED
        and (found.past or status in OVER or (not status and bool(condition.abatement_date_time))),
        recurrent=found.recurrent or status in RECURRED,
    )
    # "Lung cancer metastatic to liver" is the metastasis's own entry only under the code for one.
    coded = read_disease(code.pairs)
    is_primary = bool(found.disease) and not (coded and coded.metastases and not coded.disease)
    reading.conflict(entry, found.conflict)
    for topic in found.unread:
        reading.skip(entry, f"{code.label!r} gives no certain {topic}", Topic(topic), date)
    began = first_date(condition.onset_date_time, condition.onset_period.start)
    if found.regional_nodes and not (found.disease or found.metastases or found.past):
        doubt_local_spread(reading, entry, code.label, began)
    if found.disease:
        diagnosis = _diagnosis(found, code, entry, date)
        reading.diagnose(replace(diagnosis, has_onset=found.recurrent and bool(began)))
    elif found.regional_nodes and not (found.metastases or found.nodes):
        reading.skip(entry, "spread to lymph nodes is not counted as distant")
    elif not (found.metastases or found.nodes):
        reading.skip(entry, f"{code.label!r} does not say where the cancer began")
    elif found.suspected:
        reading.skip(entry, "the metastasis is not confirmed")
    else:
        links = extensions_named(condition.extension, *_PRIMARY_LINKS)
        primaries = (disease_at(reading.index, link.value_reference, entry) for link in links)
        found = found._replace(disease=next(filter(None, primaries), None))
    if found.suspected or not found.is_cancer:
        return
    _add_metastases(reading, entry, found, code, date, has_onset=bool(began) and not is_primary)
    if found.disease or found.metastases:
        _read_stages(reading, entry, condition, found, date)
    if found.biomarker:
        variant, present = found.biomarker
        call = Call.PRESENT if present else Call.ABSENT
        reading.gene_results.append(
            GeneResult(
                variant=variant, call=call, reported=code.label, date=date, source=entry.source
            )
        )
    elif found.disease and not is_stain(code.words):
        named = facts_in(code.words, provenance=Provenance.CHART, in_passing=True)
        genes = tuple(replace(result, disease=found.disease) for result in named.genes)
        reading.add(named._replace(genes=genes, markers=()), entry, date)


def _read_stages(
    reading: Reading,
    entry: Entry,
    condition: resources.Condition,
    found: DiseaseReading,
    date: dt.date | None,
) -> None:
    if found.stage:
        label = condition.code.label
        reading.stages.append(stage_fact(found.stage, found.disease, label, date, entry))
    for stage in condition.stage:
        for reference in stage.assessment:
            if found.disease and (assessment := reading.index.resolve(reference, entry)):
                reading.staged_disease[assessment] = found.disease
        if stage.summary is None:
            continue
        if stated := stage_in(stage.summary, pathological="patholog" in stage.type.words.lower()):
            label = stage.summary.label
            reading.stages.append(stage_fact(stated, found.disease, label, date, entry))
        elif (spread := disease_in(stage.summary)) and spread.metastases:
            spread = spread._replace(disease=found.disease)
            _add_metastases(reading, entry, spread, stage.summary, date)
        elif found.disease and (grade := grade_in(plain(stage.summary.words), found.disease)):
            reading.diagnose(_diagnosis(found._replace(grade=grade), condition.code, entry, date))
        else:
            reading.skip(entry, f"{stage.summary.label!r} is not a TNM stage", Topic.STAGE, date)


def _read_past_events(
    reading: Reading, entry: Entry, condition: resources.Condition, date: dt.date | None
) -> None:
    """Problem lists also hold treatments and progression."""
    code, source = condition.code, entry.source
    kind, untreated, progressed = _event_in(code)
    reading.asserted_untreated |= untreated
    onset = first_date(condition.onset_date_time, condition.onset_period.start)
    if kind is ProcedureKind.SYSTEMIC:
        drugs = reading.vocabulary.drugs.identify(texts=code.texts).named
        reading.exposures += [
            Exposure(drug=drug, unnamed=not drugs, reported=code.label, date=onset, source=source)
            for drug in drugs or (None,)
        ]
    elif kind:
        reading.procedures.append(
            Procedure(kind=kind, reported=code.label, date=onset, source=source)
        )
    if progressed and condition.verification_status.status not in UNCONFIRMED:
        reading.disease_status.append(
            DiseaseStatus(course=Course.PROGRESSION, reported=code.label, date=date, source=source)
        )


@lru_cache(maxsize=4096)
def _event_in(code: Concept) -> tuple[ProcedureKind | None, bool, bool]:
    coded = (_PAST_TREATMENT.get(key.replace(".", "")) for key in code.keys)
    text = plain(code.words)
    kind = next(filter(None, coded), procedure_kind(code) if _IN_THE_PAST.match(text) else None)
    stated = names(text, "stated_course")
    return (
        kind,
        says_untreated(code),
        bool(stated and not stated.start() and course_in(text) == "progression"),
    )


def _diagnosis(
    found: DiseaseReading, code: Concept, entry: Entry, date: dt.date | None, indirect: bool = False
) -> Diagnosis:
    return Diagnosis(
        disease=found.disease or "",
        is_cancer=found.is_cancer,
        histology=found.histology,
        site=found.site,
        grade=found.grade,
        in_situ=bool(found.in_situ),
        codes=found.codes,
        active=not found.past,
        confirmed=not found.suspected,
        recurrent=found.recurrent,
        transformed=bool(found.histology) and states_transformation(code.words),
        indirect=indirect,
        reported=code.label,
        date=date,
        source=entry.source,
    )


def _add_metastases(
    reading: Reading,
    entry: Entry,
    found: DiseaseReading,
    code: Concept,
    date: dt.date | None,
    *,
    has_onset: bool = False,
) -> None:
    reading.metastases += [
        Metastasis(
            site=site,
            disease=found.disease,
            has_onset=has_onset,
            reported=code.label,
            date=date,
            source=entry.source,
        )
        for site in (*found.metastases, *found.nodes)
    ]
