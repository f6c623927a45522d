"""Finds the indications that bear on a regimen, and the one that fits it best."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.case import Ending
from rules.engine.checks.continuing import eased
from rules.engine.checks.indication import Fit
from rules.engine.checks.nearest_target import with_nearest_target
from rules.engine.concern import Concern, missing
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.knowledge import Knowledge
from rules.knowledge.citing import cite
from rules.knowledge.loading import ANY_SOLID_TUMOUR
from rules.knowledge.rulebook import Rulebook, Use
from rules.phrasing import listed
from rules.policy import Policy
from rules.report import Label, State
from terminology.drugs.tables import Modality


def retrieve(regimen: frozenset[str], book: Rulebook) -> list[Use]:
    """The indications whose regimen is this one or holds it."""
    return list(book.uses_holding(regimen))


def verify(
    patient: PatientState, knowledge: Knowledge, policy: Policy
) -> tuple[list[Fit], list[Concern]]:
    """The fits, best first, and what stands against the regimen in the best of them."""
    regimen, book = patient.regimen, patient.book
    uses = [use for use in retrieve(regimen, book) if _bears_on(use, patient)]
    # Beside a routine use, an off-label one for a biomarker that the tumour lacks has no bearing.
    if any(use.is_routine for use in uses):
        uses = [
            use
            for use in uses
            if use.is_routine
            or use.unstudied
            or all(map(patient.biomarkers.has, use.indication.requires))
        ]
    if _maintains_after_progression(patient):
        uses = [use for use in uses if _is_maintenance(use, patient)] or uses
    fits = [Fit(use, regimen, patient) for use in uses]
    # Half of an off-label pair has neither a label nor that pair's evidence behind it.
    fits = [fit for fit in fits if fit.use.is_routine or Code.PARTIAL_REGIMEN not in fit.codes]
    if fits := _ranked(fits, patient, policy):
        best = {fit.use.indication.id: fit for fit in reversed(fits)}
        concerns = fits[0].concerns
        if fits[0].target_state is not State.MET:
            concerns = with_nearest_target(fits[0], patient)
        return [fit for fit in fits if best[fit.use.indication.id] is fit], concerns
    concerns = [
        c for drug in sorted(regimen) for c in _on_its_own(drug, patient, knowledge, policy)
    ]
    if len(regimen) > 1 and all(map(book.uses_of, regimen)):
        drugs = listed(sorted(regimen))
        nearest = _nearest_combination(regimen, book, knowledge)
        message = f"no indication combines {drugs}; the nearest is {nearest.title}"
        concerns.append(Concern(Code.UNLISTED_COMBINATION, message))
    return [], concerns


def _maintains_after_progression(patient: PatientState) -> bool:
    """The prescriber may not know of it, so a use after progression does not stand in."""
    has_grown = bool(patient.lines) and patient.lines[-1].ending is Ending.PROGRESSION
    return has_grown and any(order.maintenance for order in patient.orders)


def _is_maintenance(use: Use, patient: PatientState) -> bool:
    is_whole = use.is_routine and len(use.slots) == len(patient.regimen)
    in_setting = not patient.settings.isdisjoint(use.indication.settings)
    return is_whole and in_setting and use.indication.prior.no_progression


def _nearest_combination(regimen: frozenset[str], book: Rulebook, knowledge: Knowledge) -> Use:
    """Chemotherapy counts last, or a long list of single agents would be nearest to anything."""
    known = filter(None, map(knowledge.drugs.get, regimen))
    leading = {drug.name for drug in known if drug.modality is not Modality.CHEMOTHERAPY}

    def nearness(use: Use) -> tuple[int, ...]:
        filled = sum(not slot.isdisjoint(regimen) for slot in use.slots)
        shared = min(filled, len(use.drugs & regimen))
        own = use.is_routine and not use.indication.tumour_agnostic
        return len(use.drugs & leading), shared, own, -abs(len(use.slots) - len(regimen))

    return max(book.uses, key=nearness)


def _bears_on(use: Use, patient: PatientState) -> bool:
    """Evidence from other cancers gives a drug no place in this one, until its target is found."""
    borrowed = use.indication.tumour_agnostic and not use.is_routine
    if not borrowed or patient.book.pack.pack == ANY_SOLID_TUMOUR:
        return True
    return all(map(patient.biomarkers.has, use.indication.requires))


def untested_routes(fits: Sequence[Fit], policy: Policy) -> Iterator[Concern]:
    """Where a biomarker rules the regimen out: the tests that could still bring it on label."""
    if not (fits and fits[0].target_state is State.UNMET):
        return
    tests = {
        concern.gap.name: None
        for fit in fits[1:]
        if fit.use.indication.status == "approved"
        and fit.target_state is State.UNKNOWN
        and Label.UNSUPPORTED not in _labels(fit.concerns, policy)
        for concern in fit.concerns
        if concern.gap and concern.gap.is_test
    }
    if tests:
        message = f"another indication rests on a test with no usable result: {listed(tests, 'or')}"
        yield Concern(Code.CAVEAT, message)


def _labels(concerns: Iterable[Concern], policy: Policy) -> list[Label]:
    return [label for concern in concerns if (label := concern.label(policy))]


def _ranked(fits: Sequence[Fit], patient: PatientState, policy: Policy) -> list[Fit]:
    """Best first.

    The indication that describes the patient's situation decides, even if a distant one would be
    kinder: first-line use against an excluded driver is not rescued by a second-line indication.
    Only a gene alteration that the tumour does have lets a distant indication speak.
    """

    def ruled_out(fit: Fit) -> bool:
        return Label.UNSUPPORTED in _labels(fit.concerns, policy)

    def anchored(fit: Fit) -> bool:
        return fit.use.needs_gene and fit.target_state is State.MET

    targeted = any(
        fit.use.needs_gene and fit.use.is_routine and Code.WRONG_HISTOLOGY not in fit.codes
        for fit in fits
    )

    def main_use(fit: Fit) -> bool:
        """Nobody is asked for a test that only an off-label or tumour-agnostic use needs."""
        indication = fit.use.indication
        if indication.status == "withdrawn" and not indication.still_sold:
            return False
        wrong_histology = Code.WRONG_HISTOLOGY in fit.codes
        if (fit.use.is_routine or fit.use.unstudied) and not indication.tumour_agnostic:
            # In the wrong histology, a targeted drug stands or falls by its target.
            return not (wrong_histology and targeted)
        return fit.target_state is State.MET and not wrong_histology

    live = [fit for fit in fits if fit.use.indication.status != "withdrawn"]
    contenders = [fit for fit in fits if main_use(fit)] or live or list(fits)
    # The right histology in the wrong line is nearer than another histology's indication.
    if any(
        fit.codes.isdisjoint({Code.WRONG_HISTOLOGY, Code.PARTIAL_REGIMEN}) for fit in contenders
    ):
        contenders = [fit for fit in contenders if Code.WRONG_HISTOLOGY not in fit.codes]
    # Nor is anybody asked about another gene, where an off-label use has its target.
    if found := [
        patient.book.genes_of(fit.use)
        for fit in contenders
        if not fit.use.is_routine and anchored(fit) and not ruled_out(fit)
    ]:
        contenders = [
            fit
            for fit in contenders
            if not (fit.target_state is State.UNKNOWN and fit.use.needs_gene)
            or any(genes & patient.book.genes_of(fit.use) for genes in found)
        ]
    closest = min((fit.distance for fit in contenders), default=0)

    def rank(fit: Fit) -> tuple[bool | int, ...]:
        labels = _labels(fit.concerns, policy)
        left = _labels(eased(fit.concerns, patient, policy), policy)
        return (
            fit not in contenders,
            bool(labels) and fit.distance > closest and not anchored(fit),
            ruled_out(fit),
            Label.PARTIALLY_SUPPORTED in left,
            Label.INSUFFICIENT_INFORMATION in left,
            Label.PARTIALLY_SUPPORTED in labels,
            Label.INSUFFICIENT_INFORMATION in labels,
            not anchored(fit),
            fit.distance,
            Code.PARTIAL_REGIMEN in fit.codes and len(fit.use.slots),
            not fit.in_setting,
            len(labels),
            Code.ASSUMED in fit.codes,
            fit.use.indication.status != "approved",
        )

    return sorted(fits, key=rank)


def _on_its_own(
    drug: str, patient: PatientState, knowledge: Knowledge, policy: Policy
) -> list[Concern]:
    """For a regimen that no indication holds: whether each drug has a place in this patient."""
    book, alone = patient.book, frozenset([drug])
    uses = [
        use
        for use in book.uses_of(drug)
        if len(patient.regimen) > 1
        and (use.is_routine or len(use.slots) == 1)
        and _bears_on(use, patient)
    ]
    if not uses:
        return [_without_entry(drug, patient, knowledge)]
    deciding = (Label.UNSUPPORTED, Label.INSUFFICIENT_INFORMATION)
    verdicts = [
        [
            concern
            for concern in fit.concerns
            if concern.code is not Code.PARTIAL_REGIMEN and policy.labels[concern.code] in deciding
        ]
        for fit in _ranked([Fit(use, alone, patient) for use in uses], patient, policy)
    ]
    best = verdicts[0] if all(verdicts) else []
    return [replace(concern, drugs=alone) for concern in best]


def _without_entry(drug: str, patient: PatientState, knowledge: Knowledge) -> Concern:
    book, alone = patient.book, frozenset([drug])
    for entry in book.pack.not_approved:
        if drug in entry.drugs:
            message = f"{drug} has no entry in the knowledge: {entry.status}"
            return Concern(Code.NO_KNOWLEDGE, message, entry.id, citation=cite(entry, drug))
    for uncovered in book.cancer.uncovered:
        if not patient.histologies and drug in book.members(*uncovered.drugs or ()):
            message = f"{drug} is used in {uncovered.name}, and no histology is recorded"
            return missing(Code.HISTOLOGY_MISSING, "histology", "Histology", message)
    known = knowledge.drugs.get(drug)
    if known and known.modality == "chemotherapy":
        listed_for = " on its own" if book.uses_of(drug) else ""
        message = f"{drug} is not a listed chemotherapy{listed_for} for {book.cancer.name}"
        return Concern(Code.UNLISTED_CHEMOTHERAPY, message, drugs=alone)
    ours = knowledge.was_withheld(drug, book)
    if not book.uses_of(drug) and (ours or not (known and (known.uses or known.modality))):
        return Concern(Code.NO_KNOWLEDGE, f"the knowledge has no entries for {drug}")
    nearest = next(iter(book.uses_of(drug)), None)
    message = f"{drug} has no use in {book.cancer.name}"
    if nearest:
        message = f"{drug} has no such use in {book.cancer.name}; the nearest is {nearest.title}"
    return Concern(Code.OTHER_CANCER_DRUG, message, drugs=alone)
