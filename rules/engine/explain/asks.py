"""For each finding, the facts that a clinician could supply to close it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.case import Doubt, Provenance, Topic, Unread
from rules.engine.concern import Concern
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.knowledge.rulebook import Rulebook
from rules.report import Ask, Asked
from terminology.features.table import feature

_BY_GAP = {
    "diagnosis": Asked.DIAGNOSIS,
    "histology": Asked.HISTOLOGY,
    "stage": Asked.STAGE,
    "ecog": Asked.PERFORMANCE,
    "prior-therapy": Asked.THERAPY,
    "local-therapy": Asked.PROCEDURE,
    "resistance": Asked.RESULT,
    "tumour-tested": Asked.RESULT,
}
_BY_TOPIC = {
    Topic.BIOMARKERS: Asked.RESULT,
    Topic.DIAGNOSIS: Asked.DIAGNOSIS,
    Topic.HISTOLOGY: Asked.HISTOLOGY,
    Topic.STAGE: Asked.STAGE,
    Topic.PERFORMANCE: Asked.PERFORMANCE,
    Topic.DISEASE_STATUS: Asked.DISEASE_STATUS,
}
# Of these the newest counts. Two results or histologies that disagree stay in conflict.
_SETTLED_BY_A_NEWER = (Asked.STAGE, Asked.PERFORMANCE)


def asks_of(concern: Concern) -> tuple[Ask, ...]:
    gap = concern.gap
    if concern.asks is not None or gap is None:
        return concern.asks or ()
    kind = Asked.RESULT if gap.is_test else _BY_GAP.get(gap.key)
    if kind is None or (concern.code is Code.CONTRADICTION and kind not in _SETTLED_BY_A_NEWER):
        return ()
    return (Ask(kind=kind, name=gap.name),)


def asks_about(item: Unread) -> tuple[Ask, ...]:
    """It can be read by a person, or be overtaken by a newer fact on its topic."""
    if item.doubt is Doubt.HINT:
        return (Ask(kind=Asked.DISEASE_STATUS),)
    newer = _BY_TOPIC.get(item.topic) if item.topic and not item.unmatched else None
    return (Ask(kind=Asked.READING, source=item.source), *([Ask(kind=newer)] if newer else []))


def with_asks(concerns: Iterable[Concern], patient: PatientState) -> list[Concern]:
    """Adds those that only the patient's state can name."""
    return [
        replace(concern, asks=(*asks_of(concern), *more)) if more else concern
        for concern in concerns
        for more in [tuple(_further(concern, patient))]
    ]


def _further(concern: Concern, patient: PatientState) -> Iterator[Ask]:
    case, book = patient.case, patient.book
    key = concern.gap.key if concern.gap else None
    if concern.code in (Code.ASSUMED, Code.OUTSIDE_STATE):
        entries = (use.indication for use in book.uses if use.indication.id == concern.rule)
        for entry in filter(None, [next(entries, None)]):
            unmet = [id_ for id_ in entry.states if patient.state(id_) is not True]
            unmet += [id_ for id_ in entry.not_states if patient.state(id_) is not False]
            markers = dict.fromkeys(marker for id_ in unmet for marker in _markers_of(id_, book))
            yield from (Ask(kind=Asked.STATE, marker=marker) for marker in markers)
    elif key == "histology":
        noted = (d for d in case.diagnoses if d.provenance is Provenance.PROPOSED)
        yield from (Ask(kind=Asked.READING, source=diagnosis.source) for diagnosis in noted)
    elif key == "prior-therapy":
        doubted = (item for item in case.unread if item.possible_drugs)
        yield from (Ask(kind=Asked.READING, source=item.source) for item in doubted)


def _markers_of(state_id: str, book: Rulebook) -> Iterator[str]:
    for rule in book.states[state_id].rules:
        if rule.marker and feature(rule.marker).categories:  # a state is chosen from a list
            yield rule.marker
        for other in (*rule.states, *rule.not_states):
            yield from _markers_of(other, book)
