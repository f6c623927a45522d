"""The questions that one Observation answers: its own, and those of its components.

Nothing here depends on the patient or the date, so the work is done once for each distinct result.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import asdict, replace

from fhir_mapping.laboratory.findings import asked_in, gene_test_in, with_notation
from fhir_mapping.laboratory.forms import with_its_value
from fhir_mapping.laboratory.marker_tests import as_genotype
from fhir_mapping.laboratory.test_identity import meaning_of
from fhir_mapping.laboratory.variant_components import (
    SEQUENCING_DETAILS,
    genes_in,
    parts_of,
    role_of,
    stated_call,
)
from fhir_mapping.model.elements import Concept
from fhir_mapping.model.resources import Answer, Observation
from rules.case import Call
from rules.intake.biomarkers import BiomarkerFacts
from rules.intake.laboratory.asked import GENOMIC, MARKERS, Asked, as_answered, is_namesake
from rules.intake.laboratory.gene_test_headings import LONGEST_CACHED
from rules.intake.laboratory.gene_tests import read_gene_test, read_gene_tests
from rules.intake.laboratory.marker_tests import is_field_of, read_marker_test
from rules.intake.laboratory.report import Finding
from rules.intake.laboratory.specimens import is_liquid_assay
from rules.intake.laboratory.test_identity import (
    alteration_sought,
    genes_named,
    is_stain,
    meaning_named,
    meaning_of_value,
    names_a_change,
    stages_another_cancer,
)
from terminology.vocabulary import Meaning, Vocabulary

_MOST_CACHED_PARTS = 40
_NOTATION = ("protein", "cdna", "genomic", "fraction")  # the roles that differ in every result
_code_of = attrgetter("code")


class Question(Struct, frozen=True):
    observation: Observation  # a component is recast as an Observation of its own
    asked: Asked
    liquid: bool = False  # the name or the method is that of a plasma assay
    finding: Finding | None = None  # of a gene test
    is_whole: bool = False  # it is the Observation's own, and not a component's


class Answered(Struct, frozen=True):
    question: Question
    finding: Finding | None
    facts: BiomarkerFacts | None  # None where it is no biomarker


class _Frame(Struct, frozen=True):
    """What an Observation says apart from the notation of its change."""

    answered: tuple[Answered, ...]
    open: Question | None = None  # a gene test that the notation completes


class _Layout(Struct, frozen=True):
    """Of an Observation's components, which repeat across a panel and which differ each time."""

    is_shared: tuple[bool, ...]
    is_notation: tuple[bool, ...]
    roles: tuple[str, ...]  # of the notation
    blanks: tuple[Answer, ...]  # its components, without their values


def questions_in(observation: Observation, vocabulary: Vocabulary) -> list[Answered]:
    return questions_in_each([observation], vocabulary)[0]


def questions_in_each(
    observations: Iterable[Observation], vocabulary: Vocabulary
) -> list[list[Answered]]:
    """What is left without the notation repeats across a panel, and is worked out only once."""
    framed = [_framed(observation, vocabulary) for observation in observations]
    answers = [list(frame.answered) for frame, _ in framed]
    notated = [
        (answered, question, each)
        for answered, (frame, notation) in zip(answers, framed, strict=True)
        if (question := frame.open) and question.finding
        for each in with_notation(question.finding, notation)
    ]
    read = read_gene_tests([(question.asked, finding) for _, question, finding in notated])
    for (answered, question, finding), facts in zip(notated, read, strict=True):
        if not (question.asked.meaning.gene and is_namesake(question.asked, facts)):
            answered.append(Answered(question, finding, facts))
    return answers


def _framed(
    observation: Observation, vocabulary: Vocabulary
) -> tuple[_Frame, Iterable[tuple[str, Answer]]]:
    parts = observation.component
    is_small = len(parts) <= _MOST_CACHED_PARTS and len(observation.value_string) <= LONGEST_CACHED
    layout = (_layout if is_small else _layout.__wrapped__)(*map(_code_of, parts))
    shared = replace(
        observation,
        component=(*compress(parts, layout.is_shared), *layout.blanks),
        effective_date_time="",
        issued="",
        specimen=None,
        derived_from=(),
        note=(),
    )
    frame = (_frame if is_small else _frame.__wrapped__)(shared, vocabulary)
    if frame is None:  # its notation and its zygosity decide, which the frame leaves out
        genotype = as_genotype(observation, meaning_of(observation.code, vocabulary))
        asked = [question_of(genotype[1], Meaning(genotype[0]))] if genotype else []
        frame = _Frame(tuple(_answered(asked)))
    return frame, zip(layout.roles, compress(parts, layout.is_notation), strict=True)


@lru_cache(maxsize=1024)
def _layout(*codes: Concept) -> _Layout:
    is_notation = tuple(role_of(code) in _NOTATION for code in codes)
    matter = (not (code.coding and code.coding[0].code in SEQUENCING_DETAILS) for code in codes)
    own = list(compress(codes, is_notation))
    return _Layout(
        tuple(matters and not varies for matters, varies in zip(matter, is_notation, strict=True)),
        is_notation,
        tuple(role_of(code) or "" for code in own),
        tuple(Answer(code=code) for code in own),
    )


@lru_cache(maxsize=2048)
def _frame(shared: Observation, vocabulary: Vocabulary) -> _Frame | None:
    """None for a genotype."""
    meaning = meaning_of(shared.code, vocabulary)
    if as_genotype(shared, meaning):
        return None
    questions = _questions(shared, meaning, vocabulary)
    is_notated = any(role_of(part.code) in _NOTATION for part in shared.component)
    if is_notated and questions and questions[-1].is_whole and questions[-1].finding:
        return _Frame(tuple(_answered(questions[:-1])), questions[-1])
    return _Frame(tuple(_answered(questions)))


def _answered(questions: Iterable[Question]) -> Iterator[Answered]:
    for question in questions:
        asked, finding = question.asked, question.finding
        if finding:
            facts = read_gene_test(asked, finding)
        elif asked.meaning.means in MARKERS:
            facts = read_marker_test(asked)
        else:
            yield Answered(question, None, None)
            continue
        if not is_namesake(asked, facts):
            yield Answered(question, finding, facts)


def question_of(
    test: Observation, meaning: Meaning, *, liquid: bool = False, is_whole: bool = False
) -> Question:
    is_genomic = meaning.means in GENOMIC
    asked, finding = gene_test_in(test, meaning) if is_genomic else (asked_in(test, meaning), None)
    if test.data_absent_reason and not stated_call(replace(test, data_absent_reason=None)):
        asked = replace(asked, is_answered=False)
    liquid = liquid or meaning.plasma or is_liquid_assay(asked.name)
    return Question(test, asked, liquid, finding, is_whole)


def _questions(
    whole: Observation, meaning: Meaning | None, vocabulary: Vocabulary
) -> tuple[Question, ...]:
    if meaning and meaning.means == "genotype":
        meaning = None
    whole = with_its_value(whole, meaning)
    meaning = meaning or _implied(whole)
    if meaning is None and stages_another_cancer(whole.code.words):
        return ()
    liquid = is_liquid_assay(whole.code.words) or is_liquid_assay(whole.method.words)
    if meaning and meaning.means == "stain":
        stained = parts_of(whole.component).get("gene", ())
        genes = [gene for answer in stained for gene in genes_in(answer.concept)[0]]
        whole = replace(whole, code=Concept(text=f"{' '.join(genes)} IHC"))
        meaning = meaning_named(whole.code.text)
    meaning = meaning and as_answered(meaning, whole.code.words, whole.concept.label)
    # The other components of one variant are remarks on it, and no results.
    is_panel = not any(role_of(part.code) for part in whole.component)
    is_panel &= meaning is None or meaning.means in ("variant", "genomic-report")
    asked = [
        (replace(whole, **asdict(part), component=()), means)
        for part in whole.component
        if not role_of(part.code)
        and (
            means := _component_meaning(part, meaning, vocabulary)
            or (_said_by_its_value(part, vocabulary) if is_panel else None)
        )
    ]
    if meaning and meaning.means != "ignore" and not _only_sums_up(whole, meaning, asked):
        asked.append((whole, meaning))
    return tuple(
        question_of(test, means, liquid=liquid, is_whole=test is whole)
        for test, means in asked
        if not _only_measures(test, means)
    )


def is_relevant(observation: Observation, vocabulary: Vocabulary) -> bool:
    """A cheap first look, which spares routine laboratory values any further work."""
    coded = observation.value_codeable_concept
    if observation.component or coded or meaning_of(observation.code, vocabulary):
        return True
    worded = observation.value_string
    return bool(worded and meaning_of_value(observation.code.words, worded))


def _implied(observation: Observation) -> Meaning | None:
    """The meaning of an Observation whose code is unknown, where its content leaves no doubt."""
    value = observation.value_codeable_concept
    if value and any("oncotree" in coding.system for coding in value.coding):
        return Meaning("histology")
    roles = parts_of(observation.component)
    if "gene" in roles and (stated_call(observation) or (len(roles) > 1 and not observation.shown)):
        stained = is_stain(f"{observation.code.words} {observation.method.words}")
        return Meaning("stain" if stained else "variant")
    return meaning_of_value(observation.code.words, observation.concept.words)


def _component_meaning(part: Answer, of: Meaning | None, vocabulary: Vocabulary) -> Meaning | None:
    asked = meaning_of(part.code, vocabulary)
    if asked is None and of and of.means in MARKERS and is_field_of(of.means, part.code.words):
        return of  # "Percent positive" within a receptor's test
    geneless = asked is None or (asked.gene and not genes_named(part.code.words))
    if geneless and of and of.gene and alteration_sought(part.code.words, of.gene):
        asked = Meaning("gene-test", of.gene, plasma=of.plasma)  # "T790M" within an EGFR test
    if asked is None or asked.means in ("ignore", "stain", "variant", "genotype"):
        return None
    asked = as_answered(asked, part.code.words, part.concept.label)
    # The counts behind a result, such as copies under a FISH ratio, are not results themselves.
    return None if asked.means == "gene-test" and of and part.amount else asked


def _said_by_its_value(part: Answer, vocabulary: Vocabulary) -> Meaning | None:
    asked = meaning_of(part.code, vocabulary)
    if asked and asked.means != "variant":
        return None
    return meaning_of_value(part.code.words, part.concept.words)


def _only_sums_up(
    whole: Observation, meaning: Meaning, parts: list[tuple[Observation, Meaning]]
) -> bool:
    """Whether a panel's own value, such as "positive", adds nothing to its members or parts."""
    if not (whole.has_member or parts):
        return False
    if meaning.means in GENOMIC:
        if any(role_of(part.code) not in (None, "gene") for part in whole.component):
            return False
        detailed = bool(whole.has_member) or any(asked.means in GENOMIC for _, asked in parts)
        return not whole.shown or (detailed and stated_call(whole) is Call.PRESENT)
    if meaning.means in MARKERS:
        return not read_marker_test(asked_in(whole, meaning)).markers[0].is_read
    return not (whole.shown or whole.has_member)


def _only_measures(test: Observation, meaning: Meaning) -> bool:
    """Ploidy or the amount of DNA, which names no alteration. A count of variants may."""
    measured = test.value_quantity and not float(test.number or 0).is_integer()
    is_bare = not (test.component or test.interpretation or names_a_change(test.code.words))
    return bool(
        meaning.means == "variant" and measured and is_bare and not genes_named(test.code.words)
    )
