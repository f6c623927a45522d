"""Sends each Observation to its reader, with what its report, panel and specimen add."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from msgspec.structs import replace

from fhir_mapping.clinical import observations as clinical
from fhir_mapping.clinical.observations import Observed
from fhir_mapping.laboratory.marker_tests import as_genotype, phenotype_in
from fhir_mapping.laboratory.panels import (
    Answered,
    Question,
    is_relevant,
    question_of,
    questions_in,
    questions_in_each,
)
from fhir_mapping.laboratory.specimens import Setting, sample_of, setting_of
from fhir_mapping.laboratory.test_identity import meaning_of
from fhir_mapping.laboratory.variant_components import genes_in, parts_of, role_of
from fhir_mapping.model.index import Entry, patient_in
from fhir_mapping.model.resources import Answer, DiagnosticReport, Observation
from fhir_mapping.reading import Reading
from rules.case import Call, Provenance, Topic
from rules.intake.biomarkers import BiomarkerFacts, awaited, facts_in
from rules.intake.laboratory.coverage import studied
from rules.intake.laboratory.marker_tests import read_marker_test
from rules.intake.laboratory.specimens import is_liquid_assay
from rules.intake.laboratory.test_identity import could_be_stage
from rules.intake.laboratory.unclear_values import with_its_doubt
from terminology.vocabulary import Meaning

NOT_FINAL = ("registered", "preliminary", "partial")
_CLINICAL: dict[str, Callable[..., None]] = {
    "ecog": clinical.read_performance,
    "karnofsky": clinical.read_performance,
    "histology": clinical.read_histology,
    "pathology": clinical.read_final_diagnosis,
    "disease-status": clinical.read_disease_status,
    "metastatic": clinical.read_metastatic,
    "prior-therapy": clinical.read_prior_therapy,
}
# Genomics Reporting's Observations about a variant. Their drugs and diseases are not the patient's.
_ANNOTATIONS = ("diagnostic-implication", "molecular-consequence", "therapeutic-implication")
_BORROWED_ROLES = ("significance", "type", "protein", "cdna")
_NO_SETTING = Setting()
_AT_A_TIME = 100


def read_observations(reading: Reading, settings: dict[Entry, Setting]) -> None:
    annotations: dict[Entry | None, list[Answer]] = {}
    entries = reading.entries("Observation")
    for entry in entries:
        if "derivedFrom" in entry.raw and _annotates(observation := entry.read(Observation)):
            for link in observation.derived_from:
                target = reading.index.resolve(link, entry)
                annotations.setdefault(target, []).extend(observation.component)
    # Panels come first, since they say which cancer and specimen their members are about.
    panels = [entry for entry in entries if entry.raw.get("hasMember")]
    tests = _tests_among(reading, dict.fromkeys(panels + entries), settings, annotations)
    # A few at a time: the models of a large chart would together outweigh its JSON.
    while some := list(islice(tests, _AT_A_TIME)):
        asked = questions_in_each([test for _, test, _ in some], reading.vocabulary)
        for (entry, test, setting), questions in zip(some, asked, strict=True):
            _read_answers(reading, entry, test, setting, questions)


def _tests_among(
    reading: Reading,
    entries: Iterable[Entry],
    settings: dict[Entry, Setting],
    annotations: dict[Entry | None, list[Answer]],
) -> Iterator[tuple[Entry, Observation, Setting]]:
    for entry in entries:
        given = settings.get(entry, _NO_SETTING)
        observation = entry.read(Observation, keep=False)
        if _annotates(observation):
            _read_phenotype(reading, entry, observation, given)
            continue
        if not (observation.has_member or is_relevant(observation, reading.vocabulary)):
            _note_if_unclear(reading, entry, observation)
            continue
        if given.retracted:
            reading.skip(entry, "its report was withdrawn")
            continue
        if observation.focus and _is_of_someone_else(reading, entry, observation):
            reading.skip(entry, "it is about someone other than the patient")
            continue
        setting = setting_of(reading.index, entry, observation, given)
        for link in observation.has_member:
            if member := reading.index.resolve(link, entry):
                liquid = setting.plasma or is_liquid_assay(observation.code.words)
                settings[member] = replace(setting, plasma=liquid or setting.plasma)
        if entry in annotations:
            observation = _annotated(observation, annotations[entry])
        yield entry, observation, setting


def read_observation(reading: Reading, entry: Entry, whole: Observation, setting: Setting) -> None:
    _read_answers(reading, entry, whole, setting, questions_in(whole, reading.vocabulary))


def _read_answers(
    reading: Reading, entry: Entry, whole: Observation, setting: Setting, questions: list[Answered]
) -> None:
    if reading.keeps_answers and any(each.facts for each in questions):
        reading.answers[entry] = setting, questions
    for answered in questions:
        if answered.facts is None:
            _read_other_answer(reading, entry, answered.question, setting)
        else:
            _add_biomarkers(reading, entry, answered.question, answered.facts, setting, whole)
    if not questions:
        _note_if_unclear(reading, entry, whole)
    elif entry.lost:
        lost_result = _spoils_result(entry) and any(each.finding for each in questions)
        reading.note_lost_fields(entry, Topic.BIOMARKERS if lost_result else None, setting.date)


def _read_other_answer(
    reading: Reading, entry: Entry, question: Question, setting: Setting
) -> None:
    observation, meaning = question.observation, question.asked.meaning
    if meaning.means == "genes-studied":
        listed = parts_of(observation.component).get("gene", ())
        genes = [gene for answer in listed for gene in genes_in(answer.concept)[0]]
        add_studied(reading, entry, genes, setting)
        return
    seen = Observed(entry, observation, meaning, setting.date)
    read = partial(_CLINICAL.get(meaning.means, clinical.read_stage), seen=seen)
    if entry.status in NOT_FINAL:
        reading.as_unread(entry, f"it is only {entry.status}", read)
    else:
        read(reading)


def add_studied(reading: Reading, entry: Entry, genes: list[str], setting: Setting) -> None:
    if not genes:
        reading.skip(entry, "it lists what was studied, but no readable gene")
    facts = BiomarkerFacts(tuple(map(studied, genes)))
    reading.add(facts, entry, setting.collected or setting.date, bool(setting.plasma))


def report_setting(reading: Reading, entry: Entry) -> Setting:
    report = entry.read(DiagnosticReport)
    collected, plasma = sample_of(reading.index, report.specimen, entry)
    if plasma is None and is_liquid_assay(report.code.words):
        plasma = True
    return Setting(collected, report.date, plasma)


def _add_biomarkers(
    reading: Reading,
    entry: Entry,
    question: Question,
    facts: BiomarkerFacts,
    setting: Setting,
    whole: Observation,
) -> None:
    date, plasma = setting.collected or setting.date, question.liquid or bool(setting.plasma)
    if entry.status in NOT_FINAL:
        facts = awaited(facts)
    elif entry.lost and _spoils_result(entry):
        facts = awaited(facts, Call.INDETERMINATE)
    elif question.finding is None or question.asked.call is None:
        facts = with_its_doubt(question.asked, facts)
    reading.add(facts, entry, date, plasma)
    for code, name in question.asked.disputed:
        reading.conflict(entry, f"a gene is coded as {code} but named {name}")
    for note in whole.note:
        _add_note(reading, entry, note.text, facts, date, plasma)


def _add_note(
    reading: Reading,
    entry: Entry,
    note: str,
    facts: BiomarkerFacts,
    date: dt.date | None,
    plasma: bool,
) -> None:
    """It may withdraw the result, or give another."""
    noted = facts_in(note, provenance=Provenance.PROPOSED)
    own = {
        "variants": tuple(r.variant for r in facts.genes),
        "markers": tuple(r.marker for r in facts.markers),
    }
    doubts = [
        item if item.variants or item.markers else replace(item, **own) for item in noted.unread
    ]
    reading.add(noted._replace(unread=()), entry, date, plasma)
    reading.unread += [replace(item, source=f"{entry.source} (note)", date=date) for item in doubts]


def _read_phenotype(
    reading: Reading, entry: Entry, implication: Observation, given: Setting
) -> None:
    """An implication names its gene only in the genotype that it is derived from."""
    for link in implication.derived_from:
        target = reading.index.resolve(link, entry)
        if given.retracted or not target or target.kind != "Observation":
            continue
        test = target.read(Observation, keep=False)
        genotype = as_genotype(test, meaning_of(test.code, reading.vocabulary))
        if genotype and (phenotype := phenotype_in(implication)):
            worded = Observation(value_string=phenotype)
            question = question_of(worded, Meaning(genotype[0]))
            setting = setting_of(reading.index, target, test, given)
            facts = read_marker_test(question.asked)
            _add_biomarkers(reading, entry, question, facts, setting, implication)


def _is_of_someone_else(reading: Reading, entry: Entry, observation: Observation) -> bool:
    for focus in observation.focus:
        target = reading.index.resolve(focus, entry)
        kind = target.kind if target else focus.type or "".join(focus.reference.split("/")[-2:-1])
        stranger = (
            kind == "Patient"
            and patient_in(focus.reference) not in (reading.index.patient_id, None)
            and not target
        )
        if stranger or kind in ("RelatedPerson", "FamilyMemberHistory", "Person"):
            return True
    return False


def _note_if_unclear(reading: Reading, entry: Entry, observation: Observation) -> None:
    """An Observation about something else is passed over; one that may matter is listed."""
    code = observation.code
    if "code" in entry.lost or not (code.coding or code.text):
        reading.skip(entry, "it has no readable code or name")
    elif observation.focus and could_be_stage(code.words):
        reading.skip(
            entry, f"{code.label!r} is not known as a TNM stage", Topic.STAGE, observation.date
        )


def _annotates(observation: Observation) -> bool:
    code = observation.code
    name = code.coding[0].code if code.coding else code.text.lower().replace(" ", "-")
    return name in _ANNOTATIONS


def _annotated(observation: Observation, annotations: list[Answer]) -> Observation:
    wanted = set(_BORROWED_ROLES) - {role_of(part.code) for part in observation.component}
    borrowed = [a for a in annotations if role_of(a.code) in (*wanted, "significance")]
    return replace(observation, component=(*observation.component, *dict.fromkeys(borrowed)))


def _spoils_result(entry: Entry) -> bool:
    """A part that was lost might have narrowed a negative or named the change."""
    return any(field.startswith(("component", "value", "code", "interp")) for field in entry.lost)
