"""What speaks against a regimen whichever indication it is meant for."""

from collections.abc import Iterator

from rules.case import Intent, ProcedureKind
from rules.engine.checks.awaited_tests import awaited_result
from rules.engine.checks.cautions import cautions
from rules.engine.checks.progression import progression_on_regimen
from rules.engine.checks.sequences import risky_sequences
from rules.engine.concern import Concern, gap_for
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.knowledge.citing import cite
from rules.phrasing import listed, on, reading
from rules.report import Gap

_EFFECTS = {
    "rules-out": (Code.RESISTANCE, "{found} confers resistance to {drugs}"),
    "reduces-benefit": (Code.REDUCED_BENEFIT, "{found} predicts less benefit from {drugs}"),
    "note": (Code.CAVEAT, "{found} is linked to less benefit from {drugs}"),
}


def hazards(patient: PatientState) -> Iterator[Concern]:
    """The guards only save time: without them, those checks would find nothing."""
    yield from _resistance(patient)
    yield from cautions(patient)
    yield from _unexplained_changes(patient)
    if len(patient.regimen) > 1:
        yield from _combinations(patient)
    yield from _histology_limits(patient)
    yield from _passed_over(patient)
    yield from progression_on_regimen(patient)
    yield from _awaited_drivers(patient)
    yield from risky_sequences(patient)
    if patient.procedures or patient.intents:
        yield from _timing(patient)


def _timing(patient: PatientState) -> Iterator[Concern]:
    local = [p.end or p.date for p in patient.procedures if p.kind is not ProcedureKind.SYSTEMIC]
    last = max(filter(None, local), default=None)
    follow_on = patient.settings & {"adjuvant", "consolidation"}
    window = patient.book.follow_on(patient.regimen)
    # Another of the patient's settings, such as a biochemical recurrence, may be the one meant.
    meant = patient.settings.isdisjoint(patient.granted - follow_on)
    late = last and patient.case.as_of - last > window
    if follow_on and late and meant and not (patient.continued or patient.standing):
        years = round(window.days / 365, 1)
        wait = "a year" if years == 1 else f"{years:g} years"
        message = f"{min(follow_on)} therapy would start over {wait} after local therapy{on(last)}"
        yield Concern(Code.OUTSIDE_SETTING, message)
    curative = patient.intents - {Intent.PALLIATIVE, Intent.CURATIVE} - patient.settings
    if patient.metastatic and curative:
        message = f"the order's intent is {listed(sorted(curative))}, but the disease is metastatic"
        yield Concern(Code.OUTSIDE_SETTING, message)


def _ordered(patient: PatientState, names: tuple[str, ...]) -> frozenset[str]:
    return patient.regimen & patient.book.members(*names)


def _resistance(patient: PatientState) -> Iterator[Concern]:
    status = patient.biomarkers
    for drugs, entry in patient.book.resistance_to(patient.regimen):
        if not (status.has_doubts or status.reported.issuperset(entry.when)):
            continue
        partners = patient.book.members(*entry.unless_with)
        if any(map(status.has, entry.unless)) or partners & patient.still_beside():
            continue
        absent = [id_ for id_ in entry.when if not status.has(id_)]
        if (
            len(absent) == 1
            and entry.effect == "rules-out"
            and (hint := status.suspected(absent[0]))
        ):
            message = (
                f"{reading(hint)}{on(hint.date)}, could mean resistance to {listed(sorted(drugs))}"
            )
            gap = Gap(key="resistance", name=f"The final {hint.variant.gene} result")
            yield Concern(Code.TEST_MISSING, message, gap=gap)
        elif not absent:
            results = [status.check(id_).results[0] for id_ in entry.when]
            found = " with ".join(map(reading, results)) + on(results[0].date)
            code, wording = _EFFECTS[entry.effect]
            message = wording.format(found=found, drugs=listed(sorted(drugs)))
            names = " with ".join(patient.book.biomarkers[id_].name for id_ in entry.when)
            details = [f"evidence: {entry.evidence}"] if entry.evidence else []
            if entry.still_active:
                details.append(f"still active: {listed(entry.still_active)}")
            citation = cite(entry, f"Resistance, {names}", details)
            yield Concern(code, message, entry.id, drugs=drugs, citation=citation)


def _unexplained_changes(patient: PatientState) -> Iterator[Concern]:
    """A new change may be resistance: to the drug or class it arose under, or in a compound."""
    for result in patient.new_changes:
        gene, book = result.variant.gene, patient.book
        vulnerable = any(
            gene in leaf.genes
            for _, entry in book.resistance_to(patient.regimen)
            for leaf in book.leaves(entry.when[0])
        )
        compound = any(
            other.variant.gene == gene and any(book.biomarkers[id_].arises_in for id_ in classes)
            for other, classes in patient.biomarkers.classed
        )
        if (vulnerable and (patient.continued or compound)) or patient.stays_in_class(result):
            message = (
                f"{result.variant}{on(result.date)} may be resistance: it is new since targeted "
                "therapy began, and the knowledge has no entry for it"
            )
            yield Concern(Code.REDUCED_BENEFIT, message)
    for result in patient.targeted_second_changes():
        message = (
            f"{result.variant}{on(result.date)} is a second change in the drug's target, and the "
            "knowledge has no entry for it"
        )
        yield Concern(Code.REDUCED_BENEFIT, message, at_start_only=True)


def _combinations(patient: PatientState) -> Iterator[Concern]:
    for entry in patient.book.pack.harmful_combinations:
        first, second = _ordered(patient, entry.drugs), _ordered(patient, entry.together_with)
        if first and second and len(first | second) > 1:
            lead = first - second or {min(first)}
            others = listed(sorted(second - lead))
            message = f"{listed(sorted(lead))} with {others} risks {entry.harm}"
            citation = cite(entry, "Harmful combination")
            yield Concern(Code.HARMFUL_COMBINATION, message, entry.id, citation=citation)
    for form in patient.book.pack.subcutaneous_forms:
        partners = _ordered(patient, form.not_with)
        if partners and any(o.drug == form.drug and o.subcutaneous for o in patient.orders):
            message = f"{form.brand} is not labelled together with {listed(sorted(partners))}"
            yield Concern(Code.OFF_LABEL, message, form.id, citation=cite(form, form.brand))


def _histology_limits(patient: PatientState) -> Iterator[Concern]:
    for drugs, entry in patient.book.histology_limits_of(patient.regimen):
        if barred := patient.book.among(patient.histologies, entry.never_in):
            message = f"{listed(sorted(drugs))} is not for {listed(sorted(barred))} disease"
            code = Code.WRONG_HISTOLOGY if barred == patient.histologies else Code.CONTRADICTION
            yield Concern(code, message, entry.id, drugs=drugs, citation=cite(entry, message))


def _passed_over(patient: PatientState) -> Iterator[Concern]:
    immunotherapy = _ordered(patient, patient.book.pack.immunotherapy)
    chemotherapy = _ordered(patient, patient.book.pack.chemotherapy)
    drivers = [(d, result) for d, result in patient.biomarkers.drivers if d.targeted_by]
    given = patient.regimen | patient.beside
    if any(given & patient.book.members(*driver.targeted_by) for driver, _ in drivers):
        return
    for driver, result in drivers:
        found = f"{result.variant}{on(result.date)}"
        if immunotherapy and immunotherapy == patient.regimen:
            message = f"immunotherapy alone is ordered against a targetable driver, {found}"
            yield Concern(Code.IMMUNOTHERAPY_ALONE, message, driver.id)
        if patient.settings.isdisjoint(driver.standard_in) or patient.had(*driver.targeted_by):
            continue
        if immunotherapy:
            message = f"immunotherapy passes over the targeted standard for {found}"
            yield Concern(Code.PASSES_OVER_TARGETED, message, driver.id)
        elif chemotherapy and driver.before_chemotherapy and patient.settings == {"advanced"}:
            message = f"chemotherapy alone passes over the targeted standard for {found}"
            yield Concern(Code.PASSES_OVER_TARGETED, message, driver.id)
        elif "advanced" in patient.settings:
            message = f"{found} has a targeted therapy that has not been given"
            yield Concern(Code.TARGETED_OPTION, message, driver.id)


def _awaited_drivers(patient: PatientState) -> Iterator[Concern]:
    """Immunotherapy waits for a test under way whose result could put targeted therapy first."""
    book = patient.book
    immunotherapy = _ordered(patient, book.pack.immunotherapy)
    if not immunotherapy:
        return
    barred = {
        gene
        for drug in immunotherapy
        for use in book.uses_of(drug)
        for id_ in (*use.indication.excludes, *use.indication.excludes_known)
        for leaf in book.leaves(id_)
        for gene in leaf.genes
    }
    for driver in book.pack.drivers:
        if patient.settings.isdisjoint(driver.standard_in):
            continue
        result = awaited_result(patient, driver.id)
        if result is None:
            continue
        test = book.tests[patient.biomarkers.infer(driver.id).test or ""]
        optional = patient.histologies and patient.histologies.issubset(test.optional_in)
        variant = result.variant
        named = (variant.change or variant.partner) and driver.id in book.classes_of(variant)
        if named or (result.variant.gene in barred and not optional):
            message = (
                f"immunotherapy is ordered before the final {result.variant.gene} result, which "
                "could put targeted therapy first"
            )
            yield Concern(Code.TEST_MISSING, message, gap=gap_for(test), at_start_only=not named)
