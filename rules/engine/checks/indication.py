"""The regimen against one indication, condition by condition."""

from functools import lru_cache

from msgspec.structs import replace

from rules.case import Call, GeneResult, MarkerResult
from rules.engine.checks.awaited_tests import ON_TISSUE, awaited_result
from rules.engine.checks.local_therapy import presumed_local_therapy
from rules.engine.checks.prior_therapy import prior_conditions
from rules.engine.checks.products import product_mismatches
from rules.engine.checks.second_course import finished_course
from rules.engine.concern import Concern, gap_for
from rules.engine.purpose import has_many_primaries
from rules.engine.state.outcomes import NEAR_MISSES, Outcome
from rules.engine.state.patient_state import PatientState
from rules.engine.state.situations import Situations
from rules.engine.state.stage import LOCALLY_ADVANCED
from rules.engine.state.stage_groups import in_stages
from rules.engine.state.therapy_lines import TherapyLine
from rules.findings import Code
from rules.knowledge.rulebook import Use
from rules.phrasing import listed, on
from rules.report import Assessment, Check, Gap, State

_STATES = {True: State.MET, False: State.UNMET, None: State.UNKNOWN}
_WITH_STATE = {True: " with that", False: " without that", None: ", and the chart does not say"}
# How far each mismatch puts the order from the situation that an indication describes.
_DISTANCE = {
    Code.PARTIAL_REGIMEN: 3,
    Code.OUTSIDE_SETTING: 2,
    Code.OUTSIDE_STATE: 1,
    Code.OUTSIDE_LINE: 1,
}


class Fit:
    def __init__(self, use: Use, regimen: frozenset[str], patient: PatientState) -> None:
        self.use = use
        self.checks: list[Check] = []
        self.concerns: list[Concern] = []
        self.outcomes: list[Outcome] = []
        self.stated: list[MarkerResult] = []  # the results that its states rest on
        self.target_state = State.MET  # of the biomarkers that it requires
        self._presumes_local_therapy = False
        self._patient = patient
        self._regimen = regimen
        self.name = " + ".join(sorted(regimen)) if len(regimen) < 3 else "this regimen"
        self._judge_biomarkers()
        self._judge_histology()
        carries_on = self._judge_regimen()
        if use.follows:
            self._judge_phase()
        self._judge_setting(carries_on)
        self._judge_history()
        self._judge_second_course()
        self._judge_fitness()
        self._judge_states()
        self._judge_status()
        self.codes = {concern.code for concern in self.concerns}
        self.distance = sum([_DISTANCE.get(code, 0) for code in self.codes])
        self.distance += self._presumes_local_therapy
        self.in_setting = not patient.settings.isdisjoint(use.indication.settings)

    def assessment(self) -> Assessment:
        indication = self.use.indication
        status = "off-label" if indication.status == "rare-variant" else indication.status
        return Assessment(
            id=indication.id, title=self.use.title, status=status, checks=tuple(self.checks)
        )

    def _raise(
        self, code: Code, message: str, gap: Gap | None = None, *, at_start_only: bool = False
    ) -> None:
        rule = self.use.indication.id
        self.concerns.append(Concern(code, message, rule, gap, at_start_only=at_start_only))

    def _rule_out(self, biomarker_id: str, code: Code, message: str) -> None:
        """The drugs at fault are those that have no routine use without this condition."""
        book = self._patient.book
        bound = (drug for drug in self._regimen if book.needs_condition(drug, biomarker_id))
        rule = self.use.indication.id
        self.concerns.append(Concern(code, message, rule, drugs=frozenset(bound)))

    def _check(self, condition: str, holds: bool | None, detail: str = "") -> None:
        self.checks.append(Check(condition=condition, state=_STATES[holds], detail=detail))

    def _ask_for(self, outcome: Outcome, message: str, *, at_start_only: bool = False) -> None:
        gap = gap_for(self._patient.book.tests[outcome.test or ""])
        results = [result for result in outcome.results if isinstance(result, GeneResult)]
        if any(result.plasma and result.call is Call.ABSENT for result in results):
            gap = replace(gap, name=f"{gap.name}{ON_TISSUE}")
        self._raise(outcome.code, f"{message}; {outcome.why}", gap, at_start_only=at_start_only)

    def _judge_biomarkers(self) -> None:
        indication, status = self.use.indication, self._patient.biomarkers
        biomarkers = self._patient.book.biomarkers
        for id_ in indication.requires:
            outcome, name = status.infer(id_), biomarkers[id_].name
            self.outcomes.append(outcome)
            self.checks.append(Check(condition=name, state=outcome.state, detail=outcome.why))
            if outcome.state is State.UNMET:
                if outcome.code not in NEAR_MISSES:
                    self.target_state = State.UNMET
                self._rule_out(id_, outcome.code, f"{self.name} needs {name}; {outcome.why}")
            elif outcome.state is State.UNKNOWN:
                if self.target_state is State.MET:
                    self.target_state = State.UNKNOWN
                self._ask_for(outcome, f"{self.name} needs {name}")
        for id_ in (*indication.excludes, *indication.excludes_known):
            outcome, name = status.infer(id_), biomarkers[id_].name
            self.outcomes.append(outcome)
            holds: bool | None = outcome.state is not State.MET
            if not holds:
                self._rule_out(
                    id_,
                    Code.EXCLUDED_DRIVER,
                    f"{self.name} is not for tumours with {name}; {outcome.why}",
                )
            elif outcome.state is State.UNKNOWN and (
                id_ in indication.excludes
                or outcome.code is Code.CONTRADICTION
                or awaited_result(self._patient, id_)
            ):
                holds = None
                unhinted = outcome.code is Code.TEST_MISSING and not _hinted(outcome)
                self._ask_for(outcome, f"{name} must be ruled out first", at_start_only=unhinted)
            self._check(f"Without {name}", holds, outcome.why)

    def _judge_histology(self) -> None:
        wanted, patient = self.use.indication.histology, self._patient
        if wanted is None:
            return
        fitting = patient.book.among(patient.histologies, patient.book.cancer.histologies[wanted])
        fits = {histology in fitting for histology in patient.histologies}
        recorded = listed(sorted(patient.histologies))
        cancer = patient.book.cancer
        if fitting and has_many_primaries(patient.book):
            fits = {True}
        if not patient.histologies and cancer.assumed_histology:
            assumed = patient.book.among([cancer.assumed_histology], cancer.histologies[wanted])
            self._judge_unspecified(wanted, allowed=bool(assumed))
            return
        if patient.histologies == {cancer.unspecified_histology}:
            self._judge_unspecified(wanted, allowed=all(fits))
            return
        # A broader name, such as serous for low-grade serous, neither fits nor rules it out.
        narrower = patient.book.among(cancer.histologies[wanted], patient.histologies)
        if fits == {False} and narrower:
            self._judge_unspecified(wanted, allowed=False)
            return
        self._check(
            f"{wanted.capitalize()} histology", all(fits) if len(fits) == 1 else None, recorded
        )
        if fits == {False}:
            self._raise(Code.WRONG_HISTOLOGY, f"{self.name} is for {_kind(wanted)}, not {recorded}")
        elif len(fits) > 1:
            message = f"{self.name} is for {_kind(wanted)}; the chart says {recorded}"
            self._raise(Code.CONTRADICTION, message, Gap(key="histology", name="Histology"))

    def _judge_unspecified(self, wanted: str, *, allowed: bool) -> None:
        self._check(f"{wanted.capitalize()} histology", allowed or None, "no subtype is recorded")
        if allowed:
            self._raise(Code.CAVEAT, f"no subtype is recorded; {_kind(wanted)} is assumed")
        else:
            message = f"{self.name} is for {_kind(wanted)}, and no subtype is recorded"
            self._raise(Code.HISTOLOGY_MISSING, message, Gap(key="histology", name="Histology"))

    def _judge_regimen(self) -> bool:
        """Returns whether the order carries on a line that began as this regimen."""
        use, patient = self.use, self._patient
        maintenance = use.indication.maintenance
        carries_on = False
        if patient.beside:
            given = patient.beside | self._regimen
            still_given = patient.still_beside() | self._regimen
            carries_on = all(slot & given for slot in use.slots) and (
                not maintenance or not still_given.isdisjoint(maintenance)
            )
        whole = len(self._regimen) == len(use.slots)
        detail = "continues the current line" if carries_on else ""
        if not (whole or carries_on) and self._may_be_maintenance():
            self._check(f"Regimen: {use.regimen_words}", None, "the earlier drugs are not known")
            if not patient.history_gap:
                message = (
                    f"{self.name} may continue {use.regimen_words}; an earlier drug is unnamed"
                )
                gap = Gap(key="prior-therapy", name="Prior therapy")
                self._raise(Code.HISTORY_MISSING, message, gap)
            return True
        self._check(f"Regimen: {use.regimen_words}", whole or carries_on, detail)
        if not (whole or carries_on):
            # Once maintenance is under way, its induction is presumed to have been given elsewhere.
            maintains = self._regimen.issubset(maintenance) and maintenance[0] in self._regimen
            message = f"{self.name} is only part of {use.regimen_words}"
            self._raise(Code.PARTIAL_REGIMEN, message, at_start_only=maintains)
        return carries_on

    def _judge_phase(self) -> None:
        patient = self._patient
        given = {exposure.drug for exposure in patient.exposures}
        begun = any((slot - self.use.drugs) & given for slot in self.use.follows) or all(
            slot & given for slot in self.use.follows
        )
        if not (begun or patient.history_gap):
            first = " + ".join(
                item if isinstance(item, str) else " or ".join(item.one_of)
                for item in self.use.indication.regimen
            )
            message = f"{self.name} follows {first}, which the chart does not show"
            self._raise(Code.PARTIAL_REGIMEN, message, at_start_only=True)

    def _judge_states(self) -> None:
        indication, patient = self.use.indication, self._patient
        for wanted, ids in ((True, indication.states), (False, indication.not_states)):
            for id_ in ids:
                name, holds = patient.book.states[id_].name, patient.state(id_)
                self.stated += Situations(patient).results_behind(id_)
                words = f"{'' if wanted else 'not '}for {name}"
                self._check(
                    words.capitalize()[0] + words[1:], None if holds is None else holds == wanted
                )
                if holds is None:
                    assumed = "it is assumed" if wanted else "it is assumed not to apply"
                    message = f"{self.name} is {words}; the chart does not say, so {assumed}"
                    self._raise(Code.ASSUMED, message)
                elif holds != wanted:
                    shown = "the chart shows otherwise" if wanted else "the chart shows it"
                    message = f"{self.name} is {words}; {shown}"
                    self._raise(Code.OUTSIDE_STATE, message, at_start_only=True)

    def _may_be_maintenance(self) -> bool:
        """Whether the rest of the regimen may have been given, in a part of the history unseen."""
        patient = self._patient
        if not self._regimen.issubset(self.use.indication.maintenance):
            return False
        unnamed = any(exposure.drug is None for exposure in patient.exposures)
        return bool(patient.history_gap or (unnamed and patient.continued))

    def _judge_setting(self, carries_on: bool) -> None:
        indication, patient = self.use.indication, self._patient
        settings = set[str](indication.settings)
        later = self.use.follows or (carries_on and indication.maintenance)
        if later and "neoadjuvant" in settings:
            settings.add("adjuvant")
        wanted, actual = _settings_in_words(indication.settings, patient.settings)
        shared = settings & patient.settings
        holds = bool(shared) if patient.settings else None
        spread = patient.metastatic or patient.recurrent
        if holds is False and (
            lacking := presumed_local_therapy(indication, self._regimen, patient)
        ):
            self._presumes_local_therapy, holds = True, None
            message = f"{self.name} follows {lacking}, which the chart does not show"
            gap = Gap(key="local-therapy", name=f"The {lacking}, if it was done elsewhere")
            self._raise(Code.HISTORY_MISSING, message, gap)
        elif (
            shared - {"advanced"}
            and indication.stages
            and not patient.stage
            and patient.has_extent()
        ):
            stages = listed(indication.stages, "or")
            self._raise(Code.CAVEAT, f"no stage is recorded; stage {stages} is assumed")
        elif shared == {"advanced"} and not spread and not patient.stage:
            if indication.metastatic_only and LOCALLY_ADVANCED in patient.stated_extent:
                holds, wanted, actual = False, "metastatic disease", "locally advanced"
        elif shared == {"advanced"} and not spread and patient.stage:
            stages_meant = patient.book.cancer.locally_advanced_stages
            locally = "advanced" in patient.granted or in_stages(patient.stage, stages_meant)
            if indication.metastatic_only or not locally:
                holds, actual = False, f"stage {patient.stage}"
                wanted = "metastatic disease" if indication.metastatic_only else "advanced disease"
        elif shared - {"advanced"} and indication.stages and patient.stage:
            wanted = f"{wanted} at stage {listed(indication.stages, 'or')}"
            holds, actual = in_stages(patient.stage, indication.stages), f"stage {patient.stage}"
            for id_, further in indication.stages_with.items():
                if holds is False and in_stages(patient.stage, further):
                    self.stated += Situations(patient).results_behind(id_)
                    shown, name = patient.state(id_), patient.book.states[id_].name
                    wanted = f"{wanted}, or {listed(further, 'or')} with {name}"
                    holds, actual = bool(shown), f"{actual}{_WITH_STATE[shown]}"
            if holds is None:
                message = f"{self.name} is for {wanted}; the chart says only {actual}"
                self._raise(Code.STAGE_MISSING, message, Gap(key="stage", name="Stage"))
        self._check(f"For {wanted}", holds, actual)
        if holds is False:
            message = f"{self.name} is for {wanted}; this is {actual}"
            self._raise(Code.OUTSIDE_SETTING, message, at_start_only=True)

    def _judge_second_course(self) -> None:
        """A later phase, or a drug that is meant to follow other therapy, is none."""
        use, prior = self.use, self.use.indication.prior
        if prior.had or prior.treated or prior.any_of:
            return
        line = finished_course(self._patient, self._regimen)
        if line and not (line.drugs <= use.course and line.drugs.isdisjoint(use.drugs)):
            message = (
                f"{self.name} would be a second curative course: {line.words} ended"
                f"{on(line.last)}, and no relapse is recorded"
            )
            self._raise(Code.OUTSIDE_LINE, message)

    def _judge_fitness(self) -> None:
        least, ecog = self.use.indication.ecog_at_least, self._patient.ecog
        if least is None:
            return
        self._check(f"ECOG {least} or worse", None if ecog is None else ecog >= least)
        if ecog is not None and ecog < least:
            message = f"{self.name} is chosen first at ECOG {least} or worse; this is ECOG {ecog}"
            self._raise(Code.OUTSIDE_LINE, message)

    def _judge_history(self) -> None:
        patient = self._patient
        history = " → ".join([line.words + _aside(line) for line in patient.earlier])
        # The drugs of a chemoradiation are given where the radiation is, and are as unknown as it.
        follows = self.use.indication.settings == ("consolidation",) and (
            self._presumes_local_therapy or "consolidation" in patient.settings
        )
        unseen = (follows and not patient.earlier) or patient.has_unseen_therapy()
        for condition, shown in prior_conditions(self.use.indication.prior, patient):
            holds = None if unseen and not shown else shown
            if patient.history_gap:
                self._check(condition[0].upper() + condition[1:], None, patient.history_gap)
                continue
            self._check(
                condition[0].upper() + condition[1:], holds, history or "no earlier therapy"
            )
            if holds is None:
                message = f"{self.name} needs {condition}, which the chart does not show"
                gap = Gap(key="prior-therapy", name="Prior therapy")
                self._raise(Code.HISTORY_MISSING, message, gap)
            elif not holds:
                had = f"earlier therapy was {history}" if history else "there is no earlier therapy"
                if patient.continued and not history:
                    had = f"the first line, {patient.continued.words}, has not ended"
                self._raise(Code.OUTSIDE_LINE, f"{self.name} is for {_use_of(condition)}; {had}")

    def _judge_status(self) -> None:
        indication = self.use.indication
        if self.use.is_routine:
            if indication.products or self._patient.names_product:
                for code, message in product_mismatches(self.use, self._patient.orders):
                    self._raise(code, message)
            return
        names = listed(self._patient.book.biomarkers[id_].name for id_ in indication.requires)
        if indication.status == "withdrawn":
            ended = f"ended on {indication.withdrawn}" if indication.withdrawn else "has ended"
            code = Code.WITHDRAWN_USE if indication.still_sold else Code.WITHDRAWN
            self._raise(code, f"the approval of {self.name} for this use {ended}")
        elif self.use.unstudied:
            studied = listed((" + ".join(names) for names in indication.labelled_with), "or")
            given = " + ".join(sorted(self.use.unstudied))
            self._raise(Code.OFF_LABEL, f"the label rests on use with {studied}, not with {given}")
        elif indication.status == "off-label":
            subject = f" for {names}" if names else " in this use"
            self._raise(Code.OFF_LABEL, f"{self.name} is off label{subject}, with some evidence")
        elif indication.status == "rare-variant":
            self._raise(Code.RARE_VARIANT, f"{names} is outside the label of {self.name}")


@lru_cache(maxsize=1024)
def _settings_in_words(wanted: tuple[str, ...], actual: frozenset[str]) -> tuple[str, str]:
    words = f"the {listed(wanted, 'or')} setting", listed(sorted(actual), "or")
    return words[0].replace("-", " "), words[1].replace("-", " ")


def _hinted(outcome: Outcome) -> bool:
    """Whether a result that settles nothing, such as a preliminary one, names a finding."""
    return any(
        result.call is Call.PRESENT
        or (
            result.call is not Call.ABSENT and (variant.change or variant.traits or variant.partner)
        )
        for result in outcome.results
        if isinstance(result, GeneResult)
        for variant in [result.variant]
    )


def _aside(line: TherapyLine) -> str:
    if line.curative and not line.failed:
        return " with curative intent"
    if line.bridging:
        return " as a bridge"
    return " with no progression" if line.controlled and not line.failed else ""


def _kind(histology: str) -> str:
    return histology if histology.endswith("oma") else f"{histology} disease"


def _use_of(condition: str) -> str:
    return condition if condition.endswith(" use") else f"patients with {condition}"
