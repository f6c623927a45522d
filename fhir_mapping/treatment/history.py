"""Earlier treatment: drugs, procedures, and statements that it is absent or unknown."""

import datetime as dt
from collections.abc import Iterable

from msgspec.structs import replace

from fhir_mapping.clinical.conditions import reasons_of
from fhir_mapping.clinical.operations import operations_in
from fhir_mapping.course.facts import add_growth
from fhir_mapping.model import resources
from fhir_mapping.model.elements import Concept, extensions_named, first_date, plain
from fhir_mapping.model.index import Entry
from fhir_mapping.model.pharmacy_and_research import MedicationDispense
from fhir_mapping.reading import Reading
from fhir_mapping.treatment.medications import (
    MEDICATION_KINDS,
    NamedDrug,
    drug_of,
    identified,
    intent_in,
    period_of,
    states_its_start,
    supplied_until,
    use_of,
)
from fhir_mapping.treatment_words import ending_of, procedure_kind, says_never_taken, says_untreated
from rules.case import Ending, Exposure, Intent, Procedure, ProcedureKind, Unread
from terminology.language.concepts import names
from terminology.language.growth import growth_in
from terminology.language.growth_words import sentences_of
from terminology.language.treatment import says_why_it_began
from terminology.patterns import regex

_NOT_GIVEN = ("draft", "intended", "not-taken", "not-done", "preparation")
_GIVEN = ("active", "in-progress", "completed", "stopped", "on-hold")
_ONGOING = ("active", "in-progress")
_DOSE_HELD = ("MedicationAdministration", "on-hold")
_REPORTED = ("reportedBoolean", "reportedReference")
_SUGGESTIONS = ("proposal", "option")
# The International Patient Summary's stand-ins for a drug.
_NO_INFORMATION, _NONE_NOW = "no-medication-info", ("no-known-medications", "787481004")
_UNKNOWN_IN_WORDS = regex(r"no information about medications?|(\w+ ){0,3}history unknown")

_NONE_GIVEN = ("nilknown", "notstarted")
_ANTICANCER_LIST = regex(
    r"chemo|anti ?cancer|antineoplastic|oncolog"
    r"|(systemic|cancer|prior|previous) (\w+ )?(therap|treat)"
    r"|(treatment|therapy) history"
)
_MEDICATION_LIST = regex(r"medic(ation|ine)|drug(?! allerg)|therap|treatment|10160 0")


def read_history(reading: Reading, signed: Iterable[Entry]) -> None:
    being_signed = set(signed)
    sources = {entry.source for entry in being_signed if entry.id}
    in_doubt = [
        (entry, named)
        for entry in reading.entries(*MEDICATION_KINDS)
        if entry not in being_signed and entry.source not in sources
        if (named := _read_medication(reading, entry))
    ]
    had = {exposure.drug for exposure in reading.exposures if exposure.drug}
    for entry, named in in_doubt:
        # One held dose of a drug that was given on other days changes no history.
        why = f"its status does not say if {named.reported or 'a drug'} was given"
        if entry.kind == _DOSE_HELD[0] and had.issuperset(named.drugs):
            reading.skip(entry, why)
        else:
            _doubt_history(reading, entry, why, named.drugs, period_of(use_of(entry))[0])
    for entry in reading.entries("Procedure"):
        _read_procedure(reading, entry)
    for entry in reading.entries("List"):
        _read_list(reading, entry)


def _doubt_history(
    reading: Reading, entry: Entry, why: str, drugs: Iterable[str | None], date: dt.date | None
) -> None:
    reading.history_unknown = True
    possible = tuple(drug or "" for drug in drugs) or ("",)
    reading.unread.append(Unread(source=entry.source, why=why, date=date, possible_drugs=possible))


def booked_in(reading: Reading) -> tuple[Exposure, ...]:
    """Orders that are signed, but not yet due."""
    return tuple(
        Exposure(drug=drug, ordered=True, date=start, source=entry.source)
        for entry in reading.entries("MedicationRequest")
        if entry.status == "active"
        and (use := entry.read(resources.MedicationUse)).intent not in _SUGGESTIONS
        and not use.do_not_perform
        and (start := period_of(use)[0])
        and start > reading.as_of
        for drug in drug_of(reading.index, entry, reading.vocabulary.drugs).identity.drugs
    )


def merged_exposures(exposures: Iterable[Exposure]) -> tuple[Exposure, ...]:
    """One dose can be on record as a request, a statement and an administration."""
    merged: dict[tuple[object, ...], Exposure] = {}
    # The record that is still running comes first, and so stays the source.
    for new in sorted(exposures, key=lambda exposure: not exposure.ongoing):
        key = (new.drug or new.reported, new.date or new.source, new.ending)
        if (old := merged.setdefault(key, new)) is not new:
            merged[key] = replace(
                old,
                end=max(filter(None, (old.end, new.end)), default=None),
                ongoing=old.ongoing or new.ongoing,
                ordered=old.ordered or new.ordered,
                given=old.given or new.given,
                held=old.held or new.held,
                noted_only=old.noted_only and new.noted_only,
                supplied_until=max(
                    filter(None, (old.supplied_until, new.supplied_until)), default=None
                ),
                intent=old.intent or new.intent,
                for_diseases=tuple(sorted({*old.for_diseases, *new.for_diseases})),
            )
            # A dose that was given does not end an order that is still running.
            if any(exposure.ongoing and not exposure.end for exposure in (old, new)):
                merged[key] = replace(merged[key], end=None)
    return tuple(merged.values())


def _read_medication(reading: Reading, entry: Entry) -> NamedDrug | None:
    """Returns the drug if the record leaves it open whether that was given."""
    use = use_of(entry)
    if entry.status == "draft" or use.intent in _SUGGESTIONS or use.do_not_perform:
        return None
    named = drug_of(reading.index, entry, reading.vocabulary.drugs)
    if _read_statement(reading, named) or not named.drugs or entry.status in _NOT_GIVEN:
        return None
    reading.note_lost_fields(entry)
    if isinstance(use, MedicationDispense):
        _read_dispense(reading, entry, use, named)
    elif entry.status not in _GIVEN or (entry.kind, entry.status) == _DOSE_HELD:
        return named
    else:
        _read_course(reading, entry, use, named)
    return None


def _read_dispense(
    reading: Reading, entry: Entry, use: MedicationDispense, named: NamedDrug
) -> None:
    day = period_of(use)[0]
    handed_over = entry.status == "completed" or (
        use.when_handed_over and entry.status != "declined"
    )
    if not handed_over or (day and day > reading.as_of):
        return
    orders = (reading.index.resolve(link, entry) for link in use.authorizing_prescription)
    order = next((each for each in orders if each and each.kind == "MedicationRequest"), None)
    if order and named.identity.unnamed and not named.identity.drugs:
        named = drug_of(reading.index, order, reading.vocabulary.drugs)
    if named.identity.unnamed and not named.identity.drugs:
        # A pharmacy's bare package code is seldom an anticancer drug, and its order would say so.
        reading.skip(entry, "it does not name the drug that was dispensed")
        return
    facts = Exposure(
        for_diseases=reasons_of(reading.index, order, use_of(order)) if order else (),
        given=True,
        supplied_until=supplied_until(entry, day),
        date=day,
    )
    _add_exposures(reading, entry, named, facts)


def _read_course(
    reading: Reading, entry: Entry, use: resources.MedicationUse, named: NamedDrug
) -> None:
    start, end = period_of(use)
    request, dose = entry.kind == "MedicationRequest", entry.kind == "MedicationAdministration"
    if start and start > reading.as_of and request:
        return  # a cycle that is booked but not yet due
    ongoing = entry.status in _ONGOING and not (end and end < reading.as_of)
    if dose and not ongoing:
        end = end or start
    elif end and end > reading.as_of:
        end = None  # only planned
    reasons = (
        [use.status_reason] if isinstance(use.status_reason, Concept) else [*use.status_reason]
    )
    if use.extension:
        reasons += [e.concept for e in extensions_named(use.extension, "termination-reason")]
    stopped = entry.status in ("stopped", "completed", "on-hold") and not dose
    notes = _why_it_ended(entry, use) if stopped and use.note else ""
    if stopped and (reasons or notes) and says_never_taken(reasons, notes):
        return
    # US Core lists a drug that the patient says they take as a request with this intent.
    reported = use.intent == "plan" or any(map(entry.raw.get, _REPORTED))
    ordered = request and not reported
    facts = Exposure(
        intent=intent_in(use, use.course_of_therapy_type),
        for_diseases=reasons_of(reading.index, entry, use),
        end=end,
        ongoing=ongoing,
        ending=ending_of(reasons, notes) if reasons or notes else None,
        ordered=ordered,
        given=dose or (ordered and entry.status == "completed"),
        noted_only=ongoing and not (ordered or dose or states_its_start(use)),
        held=entry.status == "on-hold",
        supplied_until=None if end else supplied_until(entry, start),
        date=start,
    )
    _add_exposures(reading, entry, named, facts)
    if (reasons or notes) and facts.ending is not Ending.PROGRESSION:
        said = [each for r in (*(r.label for r in reasons), notes) for each in sentences_of(r)]
        doubts = [(s, sign._replace(is_affirmed=False)) for s in said for sign in growth_in(s)]
        add_growth(reading, entry, doubts, end or start)


def _why_it_ended(entry: Entry, use: resources.MedicationUse) -> str:
    """The note on a cycle that was given may say why it began, as "for new metastases" does."""
    notes = (note.text for note in use.note)
    return " ; ".join(n for n in notes if entry.status != "completed" or not says_why_it_began(n))


def _add_exposures(reading: Reading, entry: Entry, named: NamedDrug, facts: Exposure) -> None:
    reading.conflict(entry, named.identity.conflict)
    _note_unknown_drug(reading, entry, named)
    reading.exposures += [
        replace(
            facts,
            drug=drug,
            unnamed=named.identity.unnamed and not drug,
            reported=named.reported,
            source=entry.source,
        )
        for drug in named.drugs
    ]


def _note_unknown_drug(reading: Reading, entry: Entry, named: NamedDrug) -> None:
    if None in named.drugs and named.reported and not named.identity.conflict:
        reading.skip(entry, f"{named.reported!r} counts as treatment with a drug that is not known")


def _read_statement(reading: Reading, named: NamedDrug) -> bool:
    """Reads a remark about the history that stands in place of a drug; False if there is none."""
    if named.identity.drugs:
        return False
    for concept in named.concepts:
        codes = [code for _, code in concept.pairs]
        if _NO_INFORMATION in codes or _UNKNOWN_IN_WORDS.fullmatch(plain(concept.label)):
            reading.history_unknown = True
        elif says_untreated(concept):
            reading.asserted_untreated = True
        elif not any(code in _NONE_NOW for code in codes):
            continue
        return True
    return False


def _read_procedure(reading: Reading, entry: Entry) -> None:
    procedure = entry.read(resources.Procedure)
    if entry.status in _NOT_GIVEN:
        return
    code = procedure.code
    reasons = reasons_of(reading.index, entry, procedure)
    date = procedure.date
    operations = operations_in(reading, code, date, reasons, procedure.body_site)
    kind = procedure_kind(code)
    named = identified(reading.vocabulary.drugs, (code,))
    # A procedure's code and words need not name a drug, so only a name that is there counts.
    mentions = reading.vocabulary.drugs.mentions(code.words)
    drugs = named.drugs if mentions else named.identity.drugs
    if kind is None and drugs and not names(code.words, "not_treatment"):
        kind = ProcedureKind.SYSTEMIC
    if operations:
        _read_operations(reading, entry, procedure, operations, date)
    # The drug of an embolisation stays in the organ, and is no line of therapy.
    if kind is None or (operations and kind is ProcedureKind.SYSTEMIC):
        if "code" in entry.lost:
            reading.note_lost_fields(entry)
        return
    reading.note_lost_fields(entry)
    if entry.status not in _GIVEN:
        why = f"its status does not say that {code.label!r} took place"
        if kind in (ProcedureKind.SYSTEMIC, ProcedureKind.CHEMORADIATION):
            _doubt_history(reading, entry, why, drugs, date)
        else:
            reading.skip(entry, why)
        return
    aimed_at = " ; ".join(each.words for each in (code, *procedure.reason_code))
    to_spread = kind is ProcedureKind.RADIATION and names(aimed_at, "to_a_metastasis")
    for_relief = to_spread or plain(code.label).startswith("palliative")
    palliative = Intent.PALLIATIVE if for_relief else None
    done = Procedure(
        kind=kind,
        end=first_date(procedure.performed_period.end),
        ongoing=entry.status in _ONGOING,
        disease=reasons[0] if len(reasons) == 1 else None,
        intent=intent_in(procedure, code) or palliative,
        reported=code.label,
        date=date,
        source=entry.source,
    )
    reading.procedures.append(done)
    if mentions:
        _note_unknown_drug(reading, entry, named)
    reading.exposures += [
        Exposure(
            drug=drug,
            unnamed=named.identity.unnamed and not drug,
            intent=done.intent,
            for_diseases=reasons,
            end=done.end,
            ongoing=entry.status in _ONGOING,
            ending=ending_of([procedure.status_reason]),
            reported=done.reported,
            date=done.date,
            source=done.source,
        )
        for drug in drugs
    ]


def _read_operations(
    reading: Reading,
    entry: Entry,
    procedure: resources.Procedure,
    operations: list[tuple[ProcedureKind, str | None]],
    date: dt.date | None,
) -> None:
    reading.note_lost_fields(entry)
    if entry.status != "completed":
        reading.skip(entry, f"its status does not say that {procedure.code.label!r} took place")
        return
    reading.procedures += [
        Procedure(
            kind=kind,
            end=first_date(procedure.performed_period.end),
            disease=disease,
            intent=intent_of_operation(procedure),
            reported=procedure.code.label,
            date=date,
            source=entry.source,
        )
        for kind, disease in operations
    ]


def intent_of_operation(procedure: resources.Procedure) -> Intent | None:
    relief = Intent.PALLIATIVE if plain(procedure.code.label).startswith("palliative") else None
    return intent_in(procedure, procedure.code) or relief


def _read_list(reading: Reading, entry: Entry) -> None:
    listed = entry.read(resources.List)
    if listed.empty_reason is None or entry.status == "retired":
        return
    scope = plain(" ".join([listed.title, listed.code.words, *[c for _, c in listed.code.pairs]]))
    anticancer = not scope or bool(_ANTICANCER_LIST.search(scope))
    if "allerg" in scope or not (anticancer or _MEDICATION_LIST.search(scope)):
        return
    if listed.empty_reason.status.replace("-", "") not in _NONE_GIVEN:
        reading.history_unknown = True
    elif anticancer:
        reading.asserted_untreated = True
