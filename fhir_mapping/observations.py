"""Sends each Observation to its reader, with what its report, panel and specimen add."""

import datetime as dt
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import asdict, replace

from fhir_mapping import clinical
from fhir_mapping.clinical import Observed
from fhir_mapping.elements import Concept
from fhir_mapping.free_text import markers_in
from fhir_mapping.gene_tests import read_gene_test
from fhir_mapping.index import Entry
from fhir_mapping.marker_tests import read_marker_test
from fhir_mapping.questions import (
    alteration_sought,
    could_be_stage,
    is_plainly_genetic,
    is_stain,
    meaning_named,
    meaning_of,
    stages_another_cancer,
)
from fhir_mapping.reading import Reading
from fhir_mapping.resources import Answer, DiagnosticReport, Observation
from fhir_mapping.samples import is_liquid_assay, sample_of
from fhir_mapping.variant_parts import genes_in, parts_of, role_of, stated_call
from rules.case import Call, GeneResult, MarkerResult
from terminology.alterations import Marker, Variant
from terminology.vocabulary import Meaning

NOT_FINAL = ("registered", "preliminary", "partial")
_CLINICAL: dict[str, Callable[[Reading, Observed], None]] = {
    "ecog": clinical.read_performance,
    "karnofsky": clinical.read_performance,
    "histology": clinical.read_histology,
    "disease-status": clinical.read_disease_status,
    "metastatic": clinical.read_metastatic,
    "prior-therapy": clinical.read_prior_therapy,
}
_MARKERS = {"pd-l1", *Marker}
_GENOMIC = ("variant", "gene-test", "genomic-report")
# Genomics Reporting's Observations about a variant. Their drugs and diseases are not the patient's.
_ANNOTATIONS = ("diagnostic-implication", "molecular-consequence", "therapeutic-implication")
_BORROWED_ROLES = ("significance", "type", "protein", "cdna")


class Setting(NamedTuple):
    """What a report or a panel passes down to its results."""

    collected: dt.date | None = None
    date: dt.date | None = None
    plasma: bool = False
    retracted: bool = False


def read_observations(reading: Reading, settings: dict[Entry, Setting]) -> None:
    wanted: list[tuple[Entry, Observation, Meaning | None]] = []
    annotations: dict[Entry, list[Answer]] = {}
    for entry in reading.entries("Observation"):
        observation = entry.read(Observation)
        if observation.derived_from and _annotates(observation):
            for link in observation.derived_from:
                if target := reading.index.resolve(link, entry):
                    annotations.setdefault(target, []).extend(observation.component)
            continue
        meaning = meaning_of(observation.code, reading.vocabulary) or _implied(observation)
        if (
            meaning is None
            and observation.component
            and stages_another_cancer(observation.code.words)
        ):
            continue
        if meaning or observation.component or observation.has_member:
            wanted.append((entry, observation, meaning))
        elif not observation.code.label or "code" in entry.lost:
            reading.skip(entry, "it has no readable code or name")
        elif observation.focus and could_be_stage(observation.code.words):
            reading.skip(entry, f"{observation.code.label!r} is not known as a TNM stage")
    # Panels come first, since they say which cancer and specimen their members are about.
    for entry, observation, meaning in sorted(wanted, key=lambda item: not item[1].has_member):
        setting = settings.get(entry) or Setting()
        if setting.retracted:
            reading.skip(entry, "its report was withdrawn")
            continue
        setting = _own_setting(reading, entry, observation, setting)
        for link in observation.has_member:
            if member := reading.index.resolve(link, entry):
                settings[member] = setting
        if entry in annotations:
            observation = _annotated(observation, annotations[entry])
        read_observation(reading, entry, observation, meaning, setting)


def read_observation(
    reading: Reading, entry: Entry, whole: Observation, meaning: Meaning | None, setting: Setting
) -> None:
    if meaning and meaning.means == "stain":
        genes = [
            g for a in parts_of(whole.component).get("gene", ()) for g in genes_in(a.concept)[0]
        ]
        whole = replace(whole, code=Concept(text=f"{' '.join(genes)} IHC"))
        meaning = meaning_named(whole.code.text)
    # A panel may hold its results as components, each a question of its own.
    questions = [
        (replace(whole, **asdict(component), component=()), asked)
        for component in whole.component
        if not role_of(component.code)
        and (asked := _component_meaning(reading, component, meaning))
    ]
    if meaning and meaning.means != "ignore":
        summary = whole.has_member or questions
        if not (summary and _adds_nothing(whole, meaning, questions)):
            questions.append((whole, meaning))
    for observation, asked in questions:
        _dispatch(reading, Observed(entry, observation, asked, setting.date), setting)
    if questions and entry.lost:
        reading.note_lost_fields(entry)


def _dispatch(reading: Reading, seen: Observed, setting: Setting) -> None:
    means = seen.meaning.means
    if means in _GENOMIC:
        _read_genes(reading, seen, setting)
    elif means in _MARKERS:
        _read_marker(reading, seen, setting)
    elif means == "genes-studied":
        _read_coverage(reading, seen, setting)
    elif seen.entry.status in NOT_FINAL:
        reading.skip(seen.entry, f"it is only {seen.entry.status}")
    else:
        _CLINICAL.get(means, clinical.read_stage)(reading, seen)


def _read_genes(reading: Reading, seen: Observed, setting: Setting) -> None:
    entry, observation, meaning, _ = seen
    if _is_namesake(observation, meaning):
        return
    test = read_gene_test(meaning, _undated(observation))
    date = setting.collected or setting.date
    # A part that was lost might have narrowed a negative or named the change.
    unsure = Call.INDETERMINATE if entry.lost and _spoils_result(entry) else None
    override = Call.PENDING if entry.status in NOT_FINAL else unsure
    reading.gene_results += [
        GeneResult(
            variant=finding.variant,
            call=override or finding.call,
            plasma=setting.plasma or meaning.plasma,
            germline=test.germline,
            significance=finding.significance,
            reported=test.reported,
            date=date,
            source=entry.source,
        )
        for finding in test.findings
    ]
    markers = []
    if not meaning.gene and not observation.component and not override:
        markers = markers_in(observation.concept.text, date, entry.source)
        reading.markers += markers
    for conflict in test.conflicts:
        reading.conflict(entry, conflict)
    if test.problem and not markers:
        reading.skip(entry, test.problem)


def _read_marker(reading: Reading, seen: Observed, setting: Setting) -> None:
    entry, observation = seen.entry, seen.observation
    marker, value, worded = read_marker_test(seen.meaning.means, _undated(observation))
    name = observation.code.label if observation.code.texts else ""
    reading.markers.append(
        MarkerResult(
            marker=marker,
            value=None if entry.status in NOT_FINAL or _spoils_result(entry) else value,
            reported=": ".join(filter(None, [name, worded[:200]])),
            date=setting.collected or setting.date,
            source=entry.source,
        )
    )


def _read_coverage(reading: Reading, seen: Observed, setting: Setting) -> None:
    listed = parts_of(seen.observation.component).get("gene", ())
    genes = [gene for answer in listed for gene in genes_in(answer.concept)[0]]
    add_studied(reading, seen.entry, genes, setting)


def add_studied(reading: Reading, entry: Entry, genes: list[str], setting: Setting) -> None:
    if not genes:
        reading.skip(entry, "it lists what was studied, but no readable gene")
    reading.gene_results += [
        GeneResult(
            variant=Variant(gene),
            call=Call.STUDIED,
            plasma=setting.plasma,
            reported=f"{gene}: studied",
            date=setting.collected or setting.date,
            source=entry.source,
        )
        for gene in genes
    ]


def report_setting(reading: Reading, entry: Entry) -> Setting:
    report = entry.read(DiagnosticReport)
    sample = sample_of(reading.index, report.specimen, entry)
    plasma = is_liquid_assay(report.code) if sample.plasma is None else sample.plasma
    return Setting(sample.date, report.date, plasma)


def _own_setting(reading: Reading, entry: Entry, test: Observation, given: Setting) -> Setting:
    collected, plasma = given.collected, None
    if test.specimen:
        taken, plasma = sample_of(reading.index, (test.specimen,), entry)
        collected = taken or collected
    if plasma is None:
        plasma = given.plasma or is_liquid_assay(test.code) or is_liquid_assay(test.method)
    return Setting(collected, test.date or given.date, plasma)


def _annotates(observation: Observation) -> bool:
    return any(coding.code in _ANNOTATIONS for coding in observation.code.coding) or (
        observation.code.text.lower().endswith(("implication", "consequence"))
    )


def _annotated(observation: Observation, annotations: list[Answer]) -> Observation:
    own = {role_of(component.code) for component in observation.component} - {"significance"}
    borrowed = [
        a for a in annotations if (r := role_of(a.code)) in _BORROWED_ROLES and r not in own
    ]
    return replace(observation, component=(*observation.component, *dict.fromkeys(borrowed)))


def _implied(observation: Observation) -> Meaning | None:
    """The meaning of an Observation whose code is unknown, where its content leaves no doubt."""
    value = observation.value_codeable_concept
    if value and any("oncotree" in coding.system for coding in value.coding):
        return Meaning("histology")
    if observation.component and not observation.derived_from:
        roles = parts_of(observation.component)
        if "gene" in roles and (len(roles) > 1 or stated_call(observation)):
            stained = is_stain(f"{observation.code.words} {observation.method.words}")
            return Meaning("stain" if stained else "variant")
    return None


def _component_meaning(reading: Reading, component: Answer, of: Meaning | None) -> Meaning | None:
    asked = meaning_of(component.code, reading.vocabulary)
    if asked is None and of and of.gene and alteration_sought(component.code.words, of.gene):
        return Meaning("gene-test", of.gene, plasma=of.plasma)  # "T790M" within an EGFR test
    if asked is None or asked.means in ("ignore", "stain", "variant"):
        return None
    # The counts behind a result, such as copies under a FISH ratio, are not results themselves.
    return None if asked.means == "gene-test" and of and component.amount else asked


def _adds_nothing(
    whole: Observation, meaning: Meaning, parts: list[tuple[Observation, Meaning]]
) -> bool:
    """Whether a panel's own value, such as "positive", only sums up its members or components."""
    if meaning.means in _GENOMIC:
        described = any(
            role_of(component.code) not in (None, "gene") for component in whole.component
        )
        same = whole.has_member or any(asked.means in _GENOMIC for _, asked in parts)
        return not described and (
            not whole.shown or (bool(same) and stated_call(whole) is Call.PRESENT)
        )
    if meaning.means in _MARKERS:
        return read_marker_test(meaning.means, _undated(whole))[1] is None
    return not (whole.shown or whole.has_member)


def _is_namesake(observation: Observation, meaning: Meaning) -> bool:
    """A bare "EGFR" with a value such as 84 or ">60" is the kidney's."""
    if not meaning.gene or meaning.alteration or is_plainly_genetic(observation.code.words):
        return False
    if observation.amount or not observation.code.texts:
        return bool(observation.amount)
    findings = read_gene_test(meaning, _undated(observation)).findings
    unread = all(finding.call is Call.INDETERMINATE for finding in findings)
    return unread and stated_call(replace(observation, data_absent_reason=None)) is None


def _spoils_result(entry: Entry) -> bool:
    return any(field.startswith(("component", "value", "code", "interp")) for field in entry.lost)


def _undated(observation: Observation) -> Observation:
    """Without what makes one patient's result differ from another's, so that it can be cached."""
    return replace(
        observation,
        effective_date_time="",
        issued="",
        specimen=None,
        focus=(),
        derived_from=(),
    )
