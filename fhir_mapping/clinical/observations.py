"""Observations of the patient's state: performance, stage, histology and course of disease."""

import datetime as dt
import re
from typing import NamedTuple

from fhir_mapping.clinical.conditions import disease_in, disease_in_focus
from fhir_mapping.clinical.staging import stage_in
from fhir_mapping.course.codes import COURSE_CODES
from fhir_mapping.course.facts import add_growth
from fhir_mapping.laboratory.variant_components import stated_call
from fhir_mapping.model.elements import Concept, Reference, plain, shortened
from fhir_mapping.model.index import Entry
from fhir_mapping.model.resources import Observation
from fhir_mapping.reading import Reading
from fhir_mapping.treatment_words import says_untreated
from rules.case import (
    Call,
    Course,
    Diagnosis,
    DiseaseStatus,
    Exposure,
    Metastasis,
    Performance,
    Topic,
)
from rules.intake.benign_biopsies import doubt_if_benign
from rules.intake.laboratory.test_identity import stages_another_cancer
from rules.intake.noted_stages import stage_fact
from rules.intake.pathology import read_pathology
from rules.intake.proposals import biomarkers_in_pathology
from rules.intake.unaccounted import with_unaccounted
from rules.intake.whose_cancer import retype
from terminology.diseases.cancer_files import cancers
from terminology.diseases.staging import system_named
from terminology.diseases.tables import DiseaseReading
from terminology.features.performance import (
    ecog_from_code,
    ecog_from_karnofsky,
    valid_ecog,
)
from terminology.language.concepts import names
from terminology.language.diagnoses import grade_in
from terminology.language.grammar import Stance, stances_at
from terminology.language.growth_words import sentences_of
from terminology.language.notes.corrections import POOR_ECOG, score_corrected
from terminology.language.notes.growth import Told, growth_mentioned
from terminology.language.pathology import states_transformation
from terminology.language.scores import ecog_in_words
from terminology.language.treatment import course_in
from terminology.vocabulary import Meaning

_DISTANT_METASTASIS = "snomed:399409002"


class Observed(NamedTuple):
    """An Observation, or one of its components, with what it asks."""

    entry: Entry
    observation: Observation
    meaning: Meaning
    date: dt.date | None

    @property
    def reported(self) -> str:
        code = self.observation.code
        return f"{code.label}: {self.observation.shown}" if code.texts else self.observation.shown


def read_performance(reading: Reading, seen: Observed) -> None:
    test, value = seen.observation, seen.observation.concept
    # "Performance status 80" can only be Karnofsky's.
    unnamed_scale = not test.code.coding and "ecog" not in test.code.text.lower()
    in_tens = re.match(r"\d\d?0\b", test.shown)
    karnofsky = seen.meaning.means == "karnofsky" or bool(unnamed_scale and in_tens)
    if test.number is not None and not (test.value_quantity and test.value_quantity.comparator):
        grades = {(ecog_from_karnofsky if karnofsky else valid_ecog)(test.number)}
    elif test.amount:
        grades = {ecog_in_words(test.amount, karnofsky=karnofsky)}
    else:
        stated = [value] if value.label else test.interpretation
        grades = {ecog_from_code(key) for concept in stated for key in concept.keys}
        grades |= {ecog_in_words(t, karnofsky=karnofsky) for c in stated for t in c.texts}
        grades = grades - {None} or {ecog_in_words(value.label, karnofsky=karnofsky)}
    if "note" in seen.entry.raw and all(grade < POOR_ECOG for grade in filter(None, grades)):
        _doubt_score_by_notes(reading, seen)
    if not (test.shown or grades - {None} or seen.entry.lost):
        reading.skip(seen.entry, "the performance status has no value")
        return
    if None in grades:
        reading.skip(
            seen.entry,
            f"{test.shown!r} is not a valid performance score",
            Topic.PERFORMANCE,
            seen.date,
        )
    coded = value.coding and not value.texts and len(grades) == 1 and None not in grades
    scale = "Karnofsky" if karnofsky else "ECOG"
    shown = test.shown if re.match(r"(?i)ecog|karn|kps", test.shown) else f"{scale} {test.shown}"
    reading.performance += [
        Performance(
            ecog=grade,
            reported=f"{scale} code {test.shown}" if coded else shown.strip(),
            date=seen.date,
            source=seen.entry.source,
        )
        for grade in sorted(grades, key=lambda grade: grade or 0)
    ]


def _doubt_score_by_notes(reading: Reading, seen: Observed) -> None:
    """A score is often filled in from the last visit, and put right only in its note."""
    for note in seen.entry.read(Observation, keep=False).note:
        if words := score_corrected(note.text, seen.date or reading.as_of):
            why = f"its note may correct the score (“{shortened(words)}”)"
            reading.skip(seen.entry, why, Topic.PERFORMANCE, seen.date)


def read_stage(reading: Reading, seen: Observed) -> None:
    test, entry, means = seen.observation, seen.entry, seen.meaning.means
    if stages_another_cancer(f"{test.code.words} {test.method.words} {test.concept.words}"):
        return
    named = disease_in(test.code)
    disease = _focus(reading, seen) or (named.disease if named else None)
    if not disease and any(_dangles(reading, entry, focus) for focus in test.focus):
        reading.skip(
            entry, "it stages a condition that is not in the chart", Topic.STAGE, seen.date
        )
        return
    for member in test.has_member:
        if disease and (target := reading.index.resolve(member, entry)):
            reading.staged_disease.setdefault(target, disease)
    category = means[-10].upper() if means.endswith("-category") else ""
    value = test.concept if test.concept.label else Concept(text=test.amount)
    system = system_named(test.code.words) or system_named(test.method.words)
    if system and not (category or system_named(value.words)):
        level = re.sub(r"(?i)^stage ", "", value.label)
        value = Concept(coding=value.coding, text=f"{system} stage {level}")
    stage = stage_in(value, category=category, pathological=means.startswith("pathological"))
    if stage and category:
        stage = stage._replace(group=None)
    if stage and stage.words:
        worded = value.label if value.texts else stage.words
        reading.stages.append(stage_fact(stage, disease, worded, seen.date, entry))
    elif (spread := disease_in(value)) and spread.metastases and not spread.suspected:
        _add_metastasis(reading, seen, spread.metastases)
    elif (
        (graded := disease or reading.cancer_on(seen.date)) in cancers()
        and graded
        and (grade := grade_in(plain(value.words), graded))
    ):
        _diagnose(reading, seen, graded, DiseaseReading(grade=grade))
    elif test.shown or not (test.has_member or test.component):
        reading.skip(entry, f"{test.shown!r} is not a TNM stage", Topic.STAGE, seen.date)


def read_histology(reading: Reading, seen: Observed) -> None:
    value = seen.observation.concept
    focus = _focus(reading, seen)
    presumed = focus or reading.cancer_on(seen.date)
    presumed = reading.retyped.get(presumed or "", presumed)
    found = disease_in(value, of=presumed)
    disease = (found.disease if found else None) or presumed
    if presumed and disease and disease != presumed:
        rule = cancers()[disease].takes_over if disease in cancers() else None
        untyped = presumed in reading.is_active and not reading.has_histology[presumed]
        if rule and rule.applies_to(presumed) and untyped and disease not in reading.is_active:
            retype(reading, presumed, disease)
        elif focus:
            found, disease = None, presumed
    if disease and disease not in cancers():
        return
    if found and found.histology and disease:
        _diagnose(reading, seen, disease, found)
    else:
        why = f"the histology {value.label!r} could not be tied to a cancer"
        topic = Topic.HISTOLOGY if seen.observation.shown else None
        reading.skip(seen.entry, why, topic, seen.date)


def _diagnose(reading: Reading, seen: Observed, disease: str, found: DiseaseReading) -> None:
    value = seen.observation.concept
    reading.diagnose(
        Diagnosis(
            disease=disease,
            histology=found.histology,
            grade=found.grade,
            in_situ=bool(found.in_situ),
            codes=found.codes,
            active=reading.is_current(disease, seen.date),
            transformed=states_transformation(value.words),
            confirmed=not found.suspected,
            reported=value.label,
            date=seen.date,
            source=seen.entry.source,
        )
    )


def read_final_diagnosis(reading: Reading, seen: Observed) -> None:
    value = seen.observation.concept
    if any(":" in key and not key.startswith(":") for key in value.keys) and disease_in(value):
        read_histology(reading, seen)
    else:
        read_pathology(reading, seen.entry, value.words, seen.date)
        doubt_if_benign(reading, seen.entry, "", value.words, seen.date)
        facts = with_unaccounted(biomarkers_in_pathology(value.words), value.words)
        reading.add(facts, seen.entry, seen.date)


def read_disease_status(reading: Reading, seen: Observed) -> None:
    test, value = seen.observation, seen.observation.concept
    if _DISTANT_METASTASIS in value.keys:
        _add_metastasis(reading, seen, (None,))
        return
    course = next(filter(None, map(COURSE_CODES.get, value.keys)), None)
    if not course and (worded := course_in(value.words or value.label)):
        course = Course(worded)
    if not course and re.search(r"(?i)progress|recurr|relaps", test.code.words):
        answers = {Call.PRESENT: Course.PROGRESSION, Call.ABSENT: Course.STABLE}
        course = answers.get(stated_call(test) or Call.INDETERMINATE)
    if course is None:
        why = f"{test.shown!r} is not progression, stability or response"
        reading.skip(seen.entry, why, Topic.DISEASE_STATUS if test.shown else None, seen.date)
        return
    if "note" in seen.entry.raw and course is not Course.PROGRESSION:
        _doubt_by_notes(reading, seen)
    reading.disease_status.append(
        DiseaseStatus(
            course=course,
            disease=_focus(reading, seen),
            reported=value.label if value.texts else str(course),
            date=seen.date,
            source=seen.entry.source,
        )
    )


def _doubt_by_notes(reading: Reading, seen: Observed) -> None:
    """A status is often carried forward, with the news only in its note."""
    notes = seen.entry.read(Observation, keep=False).note
    sentences = (each for note in notes for each in sentences_of(note.text))
    found = (m for each in sentences for m in growth_mentioned(each, seen.date or reading.as_of))
    news = [(m.words, m.in_doubt().sign) for m in found if m.told is Told.NEWS and not m.drug]
    add_growth(reading, seen.entry, news, seen.date)


def read_metastatic(reading: Reading, seen: Observed) -> None:
    call = stated_call(seen.observation)
    spread = disease_in(seen.observation.concept)
    if spread and spread.metastases and not spread.suspected:
        _add_metastasis(reading, seen, spread.metastases)
    # mCODE's "history of metastatic cancer" needs no value.
    elif call is Call.PRESENT or (
        call is None and not seen.observation.shown and seen.observation.code.keys
    ):
        _add_metastasis(reading, seen, (None,))
    elif call is not Call.ABSENT:
        reading.skip(
            seen.entry,
            f"{seen.observation.shown!r} does not say if there is a metastasis",
            Topic.STAGE,
            seen.date,
        )


def read_prior_therapy(reading: Reading, seen: Observed) -> None:
    test, value = seen.observation, seen.observation.concept
    call = stated_call(test)
    if test.number is not None:
        call = Call.PRESENT if test.number else Call.ABSENT
    if names(test.code.words, "untreated"):
        # The question is "treatment naive?", so that yes means none.
        flipped = {Call.PRESENT: Call.ABSENT, Call.ABSENT: Call.PRESENT}
        call = flipped.get(call or Call.INDETERMINATE, call)
    drugs = reading.vocabulary.drugs.identify(value.pairs, value.texts).named
    if call is Call.ABSENT or says_untreated(value):
        reading.asserted_untreated = True
    elif call is Call.PRESENT or (drugs and _affirms_drugs(reading, value.words)):
        reading.exposures += [
            Exposure(drug=drug, unnamed=not drugs, reported=seen.reported, source=seen.entry.source)
            for drug in drugs or (None,)
        ]
    else:
        reading.history_unknown = True
        reading.skip(seen.entry, f"{test.shown!r} does not say what treatment was given")


def _affirms_drugs(reading: Reading, text: str) -> bool:
    spans = [mention[:2] for mention in reading.vocabulary.drugs.mentions(text)]
    return set(stances_at(text, spans)) <= {Stance.AFFIRMED}


def _focus(reading: Reading, seen: Observed) -> str | None:
    """The cancer that an Observation is about, where it or something that points to it says."""
    stated = disease_in_focus(reading.index, seen.entry, seen.observation)
    return stated or reading.staged_disease.get(seen.entry)


def _dangles(reading: Reading, entry: Entry, focus: Reference) -> bool:
    """A form's answers have the visit or the note as their focus."""
    aside = re.search(r"(Patient|Encounter|DocumentReference|EpisodeOfCare)/", focus.reference)
    return not aside and reading.index.resolve(focus, entry) is None


def _add_metastasis(reading: Reading, seen: Observed, sites: tuple[str | None, ...]) -> None:
    reading.metastases += [
        Metastasis(
            site=site,
            disease=_focus(reading, seen),
            reported=seen.reported,
            date=seen.date,
            source=seen.entry.source,
        )
        for site in sites
    ]
