"""A pathologist's words: the histology, and the stage or the spread that the specimen shows."""

import datetime as dt
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.case import Diagnosis, Doubt, Metastasis, Provenance, Topic
from rules.intake.gathered import Gathered, Sourced
from rules.intake.noted_stages import add_noted_stages, stage_fact
from rules.intake.states import stated_in
from rules.intake.whose_cancer import retype
from rules.phrasing import shortened
from terminology.diseases.cancer_files import cancers
from terminology.diseases.histologies import histologies_of
from terminology.diseases.staging import StageReading
from terminology.diseases.tables import (
    is_presumed,
    names_organ_of,
    organ_named,
    taken_over,
)
from terminology.language.concepts import concepts_in, first_affirmed, names
from terminology.language.diagnoses import grade_in, site_in, spelled_out
from terminology.language.grammar import Stance
from terminology.language.notes import (
    Note,
    NotedStage,
    revisions_in,
    stage_after_therapy,
    stages_in,
    synoptic_stage,
)
from terminology.language.notes.remarks import NotedHistology
from terminology.language.pathology import (
    LONGEST_REPORT,
    PathologyFinding,
    cancer_reported,
    diagnoses_in,
)
from terminology.language.report_claims import histologies_claimed
from terminology.language.report_sections import own_words


def read_pathology(
    reading: Gathered,
    entry: Sourced,
    text: str,
    date: dt.date | None,
    *,
    in_passing: bool = False,
    revised: bool = False,
) -> None:
    findings = _findings(reading, text, date, in_passing=in_passing)
    for found, disease in findings:
        if in_passing and not reading.has_histology.get(disease or ""):
            continue  # it may contradict the pathologist, but stands in for none
        counts = disease is not None and _counts(reading, disease)
        if disease and not in_passing and _is_another_kind(reading, found, disease):
            why = f"“{shortened(found.words)}” may be another kind of cancer"
            reading.skip(entry, why, Topic.HISTOLOGY, date, Doubt.HISTOLOGY)
        if disease and counts and found.histology:
            _diagnose(reading, entry, found, disease, date, indirect=in_passing)
        elif counts or (disease is None and _could_be_news(reading, found)):
            doubt = (
                "may be of either of two cancers"
                if found.histology
                else "gives no certain histology"
            )
            reading.skip(entry, f"“{shortened(found.words)}” {doubt}", Topic.HISTOLOGY, date)
        elif disease and not in_passing and _displaces(reading, found, date):
            why = f"“{shortened(found.words)}” may mean that the cancer began in another organ"
            reading.skip(entry, why, Topic.HISTOLOGY, date, Doubt.HISTOLOGY)
        if disease in reading.is_active and found.spread_to and found.histology and not in_passing:
            _add_spread(reading, entry, found, disease, date)
    if in_passing:
        return
    if len(text) > LONGEST_REPORT:
        why = f"only its first {LONGEST_REPORT:,} characters were read"
        reading.skip(entry, why, Topic.HISTOLOGY, date)
    _list_other_histologies(reading, entry, text, date, findings, revised=revised)
    if not findings:
        _add_in_situ(reading, entry, text, date)
        _add_response(reading, entry, text, date)
    # A report on another organ's tumour stages that one.
    diseases = {disease for _, disease in findings}
    if len(diseases) == 1 and (disease := diseases.pop()):
        stages, _ = _stages_in(text[:LONGEST_REPORT])
        staged = [each._replace(disease=disease) for each in stages]
        add_noted_stages(reading, entry, staged, date)
        if disease in reading.is_active:
            _add_what_is_left(reading, entry, text, date, disease)
            reading.markers += [
                replace(state, disease=disease, date=date, source=entry.source)
                for found, _ in findings
                for state in stated_in(found.words, [disease], is_diagnosis=True)
            ]


def _list_other_histologies(
    reading: Gathered,
    entry: Sourced,
    text: str,
    date: dt.date | None,
    findings: Sequence[tuple[PathologyFinding, str | None]],
    *,
    revised: bool,
) -> None:
    """The safety net: a histology that the chart lacks, in words that gave no diagnosis."""
    read = {found.words for found, _ in findings if found.histology}
    for disease in reading.is_active:
        table = histologies_of(disease)
        own = {d.histology for d in reading.diagnoses if d.disease == disease and d.histology}
        known = table.unspecified.union(own, *map(table.broader, own))
        claimed = [
            (found.words, found.histology or "")
            for found in histologies_claimed(text, disease, revised, not findings)
            if _cancer_of(reading, found, date) == disease
        ]
        if findings or reading.cancer_on(date) == disease:
            claimed += [(each.words, each.histology) for each in _revisions_in(text, disease)]
        news = {
            words: None
            for words, histology in claimed
            if words not in read
            and histology not in known
            and own.isdisjoint(table.broader(histology) - table.unspecified)
            and all(other == disease for _, other in findings)
        }
        for words in news:
            why = f"“{shortened(words)}” may give another histology"
            reading.skip(entry, why, Topic.HISTOLOGY, date, Doubt.HISTOLOGY)


@lru_cache(maxsize=64)  # a patient's reports are read at each of their calls
def _revisions_in(report: str, disease: str) -> tuple[NotedHistology, ...]:
    return tuple(revisions_in(Note(own_words(report[:LONGEST_REPORT])), disease))


def _add_response(reading: Gathered, entry: Sourced, text: str, date: dt.date | None) -> None:
    """For a report that shows no invasive tumour, as one of a complete response does."""
    if disease := reading.cancer_on(date):
        reading.markers += [
            replace(state, disease=disease, date=date, source=entry.source)
            for state in stated_in(own_words(text[:LONGEST_REPORT]), [disease])
        ]
        _add_what_is_left(reading, entry, text, date, disease)


def _add_what_is_left(
    reading: Gathered, entry: Sourced, text: str, date: dt.date | None, disease: str
) -> None:
    reading.stages += [
        replace(stage_fact(stage, disease, words, date, entry), provenance=Provenance.PROSE)
        for stage, words in filter(None, [_stages_in(text[:LONGEST_REPORT])[1]])
    ]


@lru_cache(maxsize=64)  # a patient's reports are read at each of their calls
def _stages_in(report: str) -> tuple[Sequence[NotedStage], tuple[StageReading, str] | None]:
    """Those that it gives, and what was left after therapy."""
    own = own_words(report)
    stated = [each for each in stages_in(Note(own)) if each.stage]
    return stated or [*filter(None, [synoptic_stage(own)])], stage_after_therapy(own)


def _add_in_situ(reading: Gathered, entry: Sourced, text: str, date: dt.date | None) -> None:
    """For a report that shows no invasive tumour."""
    disease = reading.cancer_on(date)
    if not (disease and cancers()[disease].treated_in_situ):
        return
    words = spelled_out(own_words(text[:LONGEST_REPORT]))
    invasion = any(each.stance is not Stance.DENIED for each in concepts_in(words, "invasive"))
    shown = first_affirmed(concepts_in(words, "in_situ"))
    if shown and not invasion and organ_named((), [words]) == disease:
        reading.diagnose(
            Diagnosis(
                disease=disease,
                in_situ=True,
                active=reading.is_current(disease, date),
                reported=shortened(text),
                date=date,
                source=entry.source,
                provenance=Provenance.PROSE,
            )
        )


def _findings(
    reading: Gathered, text: str, date: dt.date | None, *, in_passing: bool
) -> list[tuple[PathologyFinding, str | None]]:
    """Each with its cancer, and read with that cancer's histologies."""
    if not in_passing:
        _correct_organ_cancers(reading, text)
    waiting: list[str | None] = [*reading.is_active] or [cancer_reported(text)]
    findings: dict[tuple[str, str], tuple[PathologyFinding, str | None]] = {}
    for of in waiting:  # which grows
        for found in diagnoses_in(text, of=of, in_passing=in_passing):
            disease = _cancer_of(reading, found, date)
            key = (found.specimen, found.words)
            if disease == of or key not in findings:
                findings[key] = (found, disease)
            if disease and disease not in waiting and _counts(reading, disease):
                waiting.append(disease)
    return list(findings.values())


def _correct_organ_cancers(reading: Gathered, text: str) -> None:
    """The pathologist may find that a cancer known only by its organ is a sarcoma or the like."""
    for organ in [each for each in reading.is_active if not reading.has_histology[each]]:
        real = taken_over(organ, (), " ".join(text[:LONGEST_REPORT].lower().split()))
        rule = cancers()[real].takes_over if real else None
        if (
            real
            and rule
            and any(
                found.histology
                and _is_the_organs(found, organ, reading, is_native=bool(rule.only))
                and taken_over(organ, (), spelled_out(found.words)) == real
                for found in diagnoses_in(text, of=real)
            )
        ):
            retype(reading, organ, real)


def _is_the_organs(
    found: PathologyFinding, organ: str, reading: Gathered, *, is_native: bool
) -> bool:
    """Where cancers spread to, only a kind that is native to the organ can be its own."""
    sampled = organ_named((), [found.specimen or found.words]) if is_native else found.sited
    if sampled == organ:
        return is_native or not found.is_seeded
    # A metastasis, or a specimen from nowhere, is of the only cancer that the patient has.
    unplaced = not (found.specimen or found.sited) or "metasta" in found.words.lower()
    return is_native and unplaced and len(reading.is_active) == 1


def _counts(reading: Gathered, disease: str) -> bool:
    """A small cancer that was cut out is often on no problem list, and is not the one treated."""
    return (
        disease in reading.is_active or not any(reading.is_active.values()) or is_presumed(disease)
    )


def _displaces(reading: Gathered, found: PathologyFinding, date: dt.date | None) -> bool:
    """Whether the tumour in this cancer's own organ is said to have come from elsewhere."""
    in_organ = names_organ_of(reading.cancer_on(date), f"{found.specimen} ; {found.words}")
    return in_organ and bool(names(found.words, "came_from"))


def _is_another_kind(reading: Gathered, found: PathologyFinding, disease: str) -> bool:
    """As a neuroendocrine tumour is, in an organ whose cancer has been given another histology."""
    real = taken_over(disease, (), spelled_out(found.words))
    return bool(real and real not in reading.is_active and reading.has_histology.get(disease))


def _cancer_of(reading: Gathered, found: PathologyFinding, date: dt.date | None) -> str | None:
    """Spread to an organ is not a cancer of that organ, unless the report calls it one."""
    known = reading.cancer_on(date)
    seeded = found.is_seeded and known and found.sited not in reading.is_active
    named = reading.retyped.get(found.named or "", found.named)
    sited = reading.retyped.get(found.sited or "", found.sited)
    # A cancer that spreads across the pelvis is found in its neighbours.
    if known and sited not in reading.is_active and sited in cancers()[known].regional:
        sited = known
    return named or (known if seeded else sited) or known


def _could_be_news(reading: Gathered, found: PathologyFinding) -> bool:
    """In a patient with two cancers, a node or a liver can show either."""
    known = {d.histology for d in reading.diagnoses if reading.is_active.get(d.disease)}
    return bool(known) and found.histology not in known - {None}


def _diagnose(
    reading: Gathered,
    entry: Sourced,
    found: PathologyFinding,
    disease: str,
    date: dt.date | None,
    *,
    indirect: bool,
) -> None:
    words = spelled_out(found.words)
    placed = any(each.site for each in reading.diagnoses if each.disease == disease)
    sampled = spelled_out(found.specimen) if found.sited == disease else ""
    reading.diagnose(
        Diagnosis(
            disease=disease,
            histology=found.histology,
            site=None if placed else site_in(sampled, disease),
            grade=grade_in(words, disease, found.histology),
            active=reading.is_current(disease, date),
            transformed=found.transformed,
            indirect=indirect,
            reported=shortened(found.words),
            date=date,
            source=entry.source,
            provenance=Provenance.PROSE,
        )
    )


def _add_spread(
    reading: Gathered,
    entry: Sourced,
    found: PathologyFinding,
    disease: str | None,
    date: dt.date | None,
) -> None:
    is_own = disease and found.spread_to in cancers()[disease].arises_in
    if is_own and "metasta" not in found.words.lower():
        return
    if all(known.site != found.spread_to for known in reading.metastases):
        reading.metastases.append(
            Metastasis(
                site=found.spread_to,
                disease=disease,
                reported=shortened(found.words),
                date=date,
                source=entry.source,
                provenance=Provenance.PROSE,
            )
        )
