"""A genotype, state or setting that speaks against a drug in any regimen."""

from collections.abc import Iterator

from rules.case import Diagnosis, Fact, Provenance, Unread
from rules.engine.checks.prior_therapy import prior_conditions
from rules.engine.checks.unread import concern_for
from rules.engine.concern import Concern, gap_for
from rules.engine.state.patient_state import PatientState
from rules.engine.state.situations import Situations
from rules.findings import Code
from rules.knowledge.citing import cite
from rules.knowledge.therapy_rules import Caution
from rules.phrasing import listed
from rules.report import State

_EFFECTS = {"rules-out": Code.CONTRAINDICATED, "needs-judgement": Code.CAUTION, "note": Code.CAVEAT}


def cautions(patient: PatientState) -> Iterator[Concern]:
    book, status = patient.book, patient.biomarkers
    # A drug that runs across lines is signed with the regimen, though it is no part of it.
    signed = patient.regimen.union(order.drug for order in patient.orders if order.drug)
    for drugs, entry in book.cautions_with(signed):
        is_possible = entry.test_first or status.reported.issuperset(entry.when)
        if not (is_possible and _is_the_situation(entry, patient)):
            continue
        names, outcomes = listed(sorted(drugs)), list(map(status.check, entry.when))
        if all(outcome.state is State.MET for outcome in outcomes):
            subject = " + ".join(sorted(drugs))  # the pack's verb is singular
            message = "; ".join([f"{subject} {entry.why}", *(outcome.why for outcome in outcomes)])
            code, citation = _EFFECTS[entry.effect], cite(entry, f"Caution with {names}")
            # A choice of line is made once; a dose that is too high is a risk every time.
            chosen = bool(entry.prior.model_fields_set)
            said = next(_proposed_grounds(entry, patient), None)
            message += f" (“{said.reported}”)" if said else ""
            if said and code is Code.CONTRAINDICATED:  # words that were skimmed rule nothing out
                yield concern_for(Unread(source=said.source, why=message, date=said.date))
            else:
                yield Concern(code, message, entry.id, None, drugs, citation, at_start_only=chosen)
            continue
        for outcome in outcomes if entry.test_first else ():
            test = book.tests.get(outcome.test or "")
            if test and outcome.code is Code.CONTRADICTION:
                yield Concern(outcome.code, outcome.why, entry.id, gap_for(test))
            elif test and outcome.state is State.UNKNOWN and not _was_given(entry, patient):
                message = f"{test.name} is advised before a first dose of {names}; {outcome.why}"
                yield Concern(Code.GENOTYPE_MISSING, message, entry.id, gap_for(test))


def _proposed_grounds(entry: Caution, patient: PatientState) -> Iterator[Fact]:
    for id_ in entry.states:
        behind = Situations(patient).results_behind(id_)
        if all(result.provenance is Provenance.PROPOSED for result in behind):
            yield from behind
    yield from _noted_histologies(entry, patient)


def _noted_histologies(entry: Caution, patient: PatientState) -> list[Diagnosis]:
    fitting = patient.book.among(patient.histologies, entry.histologies)
    noted = (each for each in patient.case.diagnoses if each.provenance is Provenance.PROPOSED)
    return [each for each in noted if each.histology in fitting]


def _was_given(entry: Caution, patient: PatientState) -> bool:
    drugs = patient.book.members(*entry.drugs)
    return any(exposure.drug in drugs for exposure in patient.case.exposures)


def _is_the_situation(entry: Caution, patient: PatientState) -> bool:
    book, histologies = patient.book, patient.histologies
    given = patient.regimen | patient.beside
    return (
        (not entry.together_with or bool(patient.regimen & book.members(*entry.together_with)))
        and given.isdisjoint(book.members(*entry.unless_with))
        and not any(map(patient.biomarkers.has, entry.unless))
        and all(map(patient.state, entry.states))
        and all(patient.state(id_) is False for id_ in entry.not_states)
        and (not entry.settings or frozenset() < patient.settings <= set(entry.settings))
        and (
            not entry.histologies
            or frozenset() < histologies <= book.among(histologies, entry.histologies)
            or bool(_noted_histologies(entry, patient))
        )
        and all(
            holds and not patient.history_gap for _, holds in prior_conditions(entry.prior, patient)
        )
    )
