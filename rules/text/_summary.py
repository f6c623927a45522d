"""An ordinary short summary, in anyone's words."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rules.case import (
    Case,
    Course,
    Diagnosis,
    DiseaseStatus,
    Ending,
    Exposure,
    History,
    Metastasis,
    Order,
    Patient,
    Performance,
    Unread,
)
from rules.text._facts import (
    NO_OTHER_DRIVERS,
    as_drivers,
    resections_in,
    results_in,
    says_untreated,
    stages_in,
    treatment_in,
)
from rules.text._regimens import Regimen, regimens_in, sentences, without_brackets
from rules.text._stance import Stance, ending_of, is_conditional
from rules.text._words import whole_words, words
from terminology.diseases import DiseaseReading, agreed_histology, read_disease
from terminology.drugs import DrugIndex
from terminology.performance import ecog_from_text
from terminology.stages import read_stage

_NEAR = 120  # characters
_CLAUSE = re.compile(
    r",|\b(?:now|presents with|presenting with|but)\b|(?<!family )(?<!no )\b(?=(?:history of|h/o"
    r"|hx of) )",
    re.IGNORECASE,
)
_AGE = re.compile(
    r"\b(\d{2,3})(?:[- ]?(?:years?[- ]old|y/?o|y\.o\.)|(?-i: ?(?=[MF]\b)))"
    r"(?:[ ,]*(?:[\w-]+ ){0,2}?(m|f|male|female|man|woman|gentleman|lady)\b)?",
    re.IGNORECASE,
)
_PERFORMANCE = re.compile(
    r"\b(?P<now>(?:now|currently|today) (?:\w+ )?)?"
    r"(?:ecog|ps|zubrod|performance (?:status|score)|(?P<karnofsky>kps|karnofsky))"
    r"(?:[ ,:=()-]{1,3}(?:ecog|who|ps|performance|functional|status|score|scale|grade|rating|level"
    r"|of|at|as|is|was|has|been|now|currently|still|remains|stands|(?!no)[a-z]{3,12}ed (?:as|at|to)"
    r"|rated|graded|scored|good|poor|excellent)){0,7}"
    r"[ :=()-]{0,3}(?P<value>(?:zero|one|two|three|four)(?! (?:prior|line|week|month|year|day))\b"
    r"|[<>≤≥]?\d{1,3}(?: ?(?:-|/|to|or) ?\d{1,3}\b(?! ?(?:prior|line)))?\+?)"
    r"(?:[^.;\d]{0,50}\b(?:now|currently|(?:improv|worsen|declin|deteriorat|dropp|recover)\w+ to"
    r"|to(?= \d+\b(?! ?[a-z]))) (?P<since>[0-4]|\d?\d0)\b"
    r"(?! ?(?:%|mg|[cm]m|kg|l\b|days?|weeks?|months?|years?|cycles?|lines?|lesions?|[-/.]\d)))?",
    re.IGNORECASE,
)
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six"]
_LINE_COUNT = whole_words(
    rf"(\d|{'|'.join(_NUMBERS)})\+? (?:prior |previous |earlier )?(?:lines|regimens"
    r"|(?<=prior )line)"
)
_HISTORY_UNCLEAR = whole_words(
    r"heavily pre-?treated|(?:multiple|several|many) (?:prior |previous )?(?:lines|regimens)"
    r"|(?:treatment history|(?:prior|previous) (?:systemic )?(?:therapy|treatments?))"
    r"[ :]+(?:is |was |are )?(?:unknown|unclear|unavailable|not (?:documented|known|available))"
)
_PRETREATED = whole_words(
    r"(?<!not )(?<!not been )(?<!never been )previously treated|pre-?treated"
    r"|(?:second|third|2nd|3rd)[- ]line"
)
_NEW = whole_words(
    r"newly[- ]diagnosed|new diagnosis|new(?:ly)? dx|de novo|chemo(?:therapy)?[- ]na[iï]ve"
)
_LOOKS_BACK = whole_words(r"was|were|had|\w{3,}ed|20\d\d|ago|allerg\w+|months|years")
_GROWTH = whole_words(
    r"(?:growth (?:of|in)|growing|enlarging|worsening|new)(?: \w+){0,2} (?:metastas[ei]s|mets"
    r"|lesions?|tumou?rs?|primary)|(?-i:PD)(?![- ]?\(?L?\)?-?1)"
)
_DRUGS_USE = whole_words(
    r"(?:used|approved|indicated|licensed|intended|developed|(?:usually|normally|typically) \w+"
    r"|an? (?:[\w-]+ ){0,2}(?:drug|agent|therapy|treatment|inhibitor))(?: only| mainly)?"
    r" (?:in|for|to treat)(?! (?:her|his|their|this|the patient|an? \d+))"
    r"|^an? (?:[\w-]+ ){1,4}(?:drug|agent|medication|therapy|treatment)$"
)
_ALLERGY = whole_words(r"allerg\w+")
_DENIAL = whole_words(r"no|not|without|negative for")


def read_summary(case: Case, text: str, drugs: DrugIndex) -> Case:
    text = _without_remarks_on_plan(text, _with_roles(regimens_in(text, drugs), text), drugs)
    regimens = _with_roles(regimens_in(text, drugs), text)
    spans = [text[start:end] for start, end in sentences(text)]
    clauses = [c.strip() for s in spans for c in _CLAUSE.split(s) if c.strip()]
    clauses = [c for c in clauses if not re.search(r"(?i)\b(?:if|unless|in case)\b", c)]
    genes, markers = results_in(text)
    case = replace(
        _with_disease(case, clauses),
        patient=patient_in(text),
        performance=_performance(text),
        gene_results=as_drivers(genes),
        markers=markers,
        whole_profile=bool(NO_OTHER_DRIVERS.search(text)),
    )
    return with_plan(_with_history(case, text, regimens, clauses, drugs), text, regimens, drugs)


def _with_roles(regimens: Sequence[Regimen], text: str) -> list[Regimen]:
    """With no cue, a regimen is past if progression followed, and the plan if it ends the text."""
    placed: list[Regimen] = []  # last first
    planned = any(each.stance in (Stance.PROPOSED, Stance.CONDITIONAL) for each in regimens)
    for regimen in reversed(regimens):
        following = placed[-1] if placed else None
        if regimen.stance is None and not _ALLERGY.search(regimen.before + regimen.after):
            aftermath = text[regimen.end : following.start if following else None][:_NEAR]
            same_sentence = following and following.start == regimen.start
            if (
                regimen.ending
                or ending_of(aftermath) is Ending.PROGRESSION
                or (following and same_sentence and following.stance is Stance.PAST)
            ):
                regimen = regimen._replace(stance=Stance.PAST)
            elif not planned and _closes_summary(regimen, text):
                regimen = regimen._replace(stance=Stance.PROPOSED)
        placed.append(regimen)
    return placed[::-1]


def _closes_summary(regimen: Regimen, text: str) -> bool:
    clause = f"{re.split(r',|->|→', regimen.before)[-1]} {regimen.after}"
    return not text[regimen.end :].strip(".!\n ") and not _LOOKS_BACK.search(clause)


def _without_remarks_on_plan(text: str, regimens: Sequence[Regimen], drugs: DrugIndex) -> str:
    """A bracket after a proposed drug comments on the drug, and says nothing of the patient."""
    for regimen in regimens:
        end = regimen.names[-1].end
        remark = re.match(r" ?(?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\])", text[end : end + 205])
        if remark and regimen.stance is Stance.PROPOSED and not drugs.mentions(remark[0]):
            text = text[:end] + without_brackets(remark[0]) + text[end + remark.end() :]
    return text


def patient_in(text: str) -> Patient:
    found = _AGE.search(text)
    if not found:
        return Patient()
    sex = found[2] and ("female" if found[2][0].lower() in "fwl" else "male")
    return Patient(age=int(found[1]), sex=sex)


def _performance(text: str) -> tuple[Performance, ...]:
    """The score that is called current, else the worst."""
    found = list(_PERFORMANCE.finditer(text))
    scores = [
        Performance(
            ecog=ecog_from_text(
                each["since"] or _in_digits(each["value"]), karnofsky=bool(each["karnofsky"])
            ),
            reported=each[0],
        )
        for each in [each for each in found if each["now"]] or found
    ]
    return tuple(sorted(scores, key=lambda score: 9 if score.ecog is None else score.ecog)[-1:])


def _in_digits(number: str) -> str:
    return str(_NUMBERS.index(number.lower())) if number.lower() in _NUMBERS else number


def _with_disease(case: Case, clauses: Sequence[str]) -> Case:
    readings = [(clause, read_disease(texts=[clause])) for clause in clauses]
    named: dict[str, tuple[str, DiseaseReading]] = {}
    for clause, reading in readings:
        if reading and reading.disease and not _is_a_drugs_use(clause, reading):
            named.setdefault(reading.disease, (clause, reading))
    cancers = [disease for disease, (_, reading) in named.items() if reading.is_cancer]
    main = min(cancers, key=lambda disease: named[disease][1].past, default=None)
    own = [(c, r) for c, r in readings if not r or r.disease in (None, main)]
    diagnoses = [
        _diagnosis(clause, reading) for key, (clause, reading) in named.items() if key != main
    ]
    conflict = None
    if main:
        clause, reading = named[main]
        # Histology may come in a later clause that names no organ: "NSCLC, squamous".
        fuller = [
            read_disease(texts=[f"{clause} ; {other}"])
            for other, _ in own
            if not _DENIAL.search(other)
        ]
        stated = [r.histology for r in (reading, *(r for _, r in own), *fuller) if r]
        histology, conflict = agreed_histology(stated)
        recurrent = any(r.recurrent for _, r in own if r)
        current = reading._replace(histology=histology, past=False, recurrent=recurrent)
        diagnoses.insert(0, _diagnosis(clause, current))
    elsewhere = whole_words(words().not_the_primary)
    staged = [c for c, _ in own if not c.isdigit() and read_stage(c) and not elsewhere.search(c)]
    spread = {site: c for c, r in own if r and not r.suspected for site in r.metastases}
    return replace(
        case,
        diagnoses=tuple(diagnoses),
        stages=stages_in("; ".join(staged)),
        metastases=tuple(Metastasis(site=site, reported=clause) for site, clause in spread.items()),
        procedures=resections_in(clause for clause, _ in own),
        conflicts=(conflict,) if conflict else (),
    )


def _is_a_drugs_use(clause: str, reading: DiseaseReading) -> bool:
    """Whether a disease is named only as what a drug is for, which would explain the order away."""
    return reading.disease != words().form_disease and bool(_DRUGS_USE.search(clause))


def _diagnosis(clause: str, reading: DiseaseReading) -> Diagnosis:
    return Diagnosis(
        disease=reading.disease or "",
        is_cancer=reading.is_cancer,
        histology=reading.histology,
        active=not reading.past,
        confirmed=not reading.suspected,
        recurrent=reading.recurrent,
        reported=clause,
    )


def _with_history(
    case: Case, text: str, regimens: Sequence[Regimen], clauses: Sequence[str], drugs: DrugIndex
) -> Case:
    given = [regimen for regimen in regimens if regimen.stance is Stance.PAST]
    exposures, procedures = treatment_in(text, given, drugs)
    unclear = [text[r.start : r.end].strip() for r in regimens if r.stance is None]
    # Progression in a sentence of its own, after the history, ends the last line.
    later = text[given[-1].end :] if given else ""
    progressing = next(
        (
            clause
            for clause in clauses
            if clause in later and not is_conditional(clause) and _says_progression(clause)
        ),
        None,
    )
    if progressing:
        exposures = tuple(
            replace(each, ending=Ending.PROGRESSION, ongoing=False)
            if each.line == exposures[-1].line and not each.ending
            else each
            for each in exposures
        )
    status = [DiseaseStatus(course=Course.PROGRESSION, reported=progressing or "")]
    return replace(
        case,
        exposures=exposures,
        procedures=case.procedures + procedures,
        disease_status=tuple(status if progressing else ()),
        history=History.UNKNOWN if unclear else _history(text, exposures, regimens, drugs),
        unread=tuple(
            Unread(source="summary", why=f"cannot tell whether this was given or is proposed: {s}")
            for s in dict.fromkeys(unclear)
        ),
    )


def _says_progression(clause: str) -> bool:
    if "progress" in clause.lower():
        return ending_of(clause) is Ending.PROGRESSION
    return bool(_GROWTH.search(clause)) and not _DENIAL.search(clause)


def _history(
    text: str, exposures: Sequence[Exposure], regimens: Sequence[Regimen], drugs: DrugIndex
) -> History:
    stated = max((int(_in_digits(n)) for n in _LINE_COUNT.findall(text)), default=0)
    if _HISTORY_UNCLEAR.search(text) or stated > len({each.line for each in exposures}):
        return History.UNKNOWN
    if exposures:
        return History.READ
    if _PRETREATED.search(text):
        return History.UNKNOWN
    first_line = any(
        order.first_line
        for regimen in regimens
        if regimen.stance is Stance.PROPOSED
        for order in regimen.orders(text, drugs)
    )
    if says_untreated(text):
        return History.NONE_ASSERTED
    return History.READ if first_line or _NEW.search(text) else History.UNKNOWN


def with_plan(case: Case, text: str, regimens: Sequence[Regimen], drugs: DrugIndex) -> Case:
    """A case holds one regimen, so a choice of several is flagged and never settled for it."""
    proposed = [r for r in regimens if r.stance is Stance.PROPOSED]
    proposed = proposed or [r for r in regimens if r.stance is Stance.CONDITIONAL]
    plans = {
        frozenset(o.drug for o in plan): plan for r in proposed if (plan := r.orders(text, drugs))
    }
    generic = {None, *words().generic_classes}
    choices = [plan for named, plan in plans.items() if not named <= generic] or list(
        plans.values()
    )
    if not choices:
        return replace(case, orders=(Order(unnamed=True),))
    if len(choices) == 1:
        return replace(case, orders=choices[0])
    listed = " or ".join(" + ".join(order.reported for order in plan) for plan in choices)
    conflict = f"more than one regimen is proposed: {listed}"
    return replace(
        case,
        orders=(Order(reported=listed, unnamed=True),),
        conflicts=tuple(dict.fromkeys((*case.conflicts, conflict))),
    )
