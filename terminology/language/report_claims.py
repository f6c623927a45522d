"""The sentences in which a report may claim something of its specimen, understood or not.

No result is read here. They are what the readers' results are checked against.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from terminology.features.table import Feature, feature, features
from terminology.genes import gene_symbol
from terminology.language.biomarkers.commentary import subject_of
from terminology.language.biomarkers.marker_names import may_be_a_marker
from terminology.language.biomarkers.marking import marked
from terminology.language.concepts import names, pattern_of, patterns_in, without
from terminology.language.grammar import Role as R
from terminology.language.grammar import Token, gives_a_result, has, roles_in, tokens_of
from terminology.language.grammar.cues import AFFIRMING, NAMES
from terminology.language.pathology import LONGEST_REPORT, PathologyFinding, histologies_spoken_of
from terminology.language.report_forms import with_results_raised
from terminology.language.report_sections import Kind, sections_of
from terminology.language.report_stains import sentences_in, without_details, without_legends
from terminology.patterns import regex

_OPENING = regex(rf"(?im)(?:^|(?<=\. ))[ \t*#=-]{{0,9}}{pattern_of('revision_opening').pattern}")
_SYMBOL = regex(r"[A-Z][A-Z0-9]+")
_IN_GENERAL = {R.GENERAL, R.COVERAGE, R.THRESHOLD, R.SUPPOSED, R.BOILERPLATE, R.EXPLAINS, R.OTHERS}
_TO_COME = {R.PENDING, R.UNTESTED, R.WANTED}
_LONGEST_SENTENCE, _LONGEST_LABEL = 600, 40
# Beyond this it is a whole report, whose appendices name many genes and claim nothing.
_LONGEST_BRIEF = 1000


class Part(NamedTuple):
    text: str
    is_revision: bool  # an addendum, an amendment or a correction

    @property
    def is_brief(self) -> bool:
        return len(self.text) <= _LONGEST_BRIEF


class Claim(NamedTuple):
    words: str
    revises: bool  # otherwise it has a verdict, a score or a change
    converts: bool = False  # it says that a result is not what it was


class Subject(NamedTuple):
    """What one name may stand for. A receptor is both a gene and a stain."""

    genes: frozenset[str]
    markers: frozenset[str]


def parts_of(report: str, *, revised: bool = False) -> list[Part]:
    """Its own words. `revised`: its status says that it was changed after it was issued."""
    report = with_results_raised(report[:LONGEST_REPORT])
    sections = (each for each in sections_of(report) if each.kind is not Kind.BACKGROUND)
    text = "".join(section.heading + section.text for section in sections)
    starts = [found.start() for found in _OPENING.finditer(text)]
    if not starts:
        return [Part(text, revised and len(text) <= _LONGEST_BRIEF)]
    parts = [Part(text[start:end], True) for start, end in pairwise([*starts, len(text)])]
    return [Part(text[: starts[0]], False), *parts]


def claims_in(part: Part) -> Iterator[Claim]:
    read = 0
    text = without_legends(without_details(part.text))
    for sentence, tokens in sentences_in(text):
        is_early, read = read < _LONGEST_BRIEF, read + len(sentence)
        words = " ".join(sentence[:_LONGEST_SENTENCE].split())
        if _tells_of_a_conversion(words, tokens):
            yield Claim(words, revises=part.is_revision and is_early, converts=True)
        elif tokens and not (_is_idle(words, tokens) or _is_on_heredity(tokens, text)):
            judges = gives_a_result(tokens) or has(tokens, R.PAIR, R.CHANGE)
            # A list of genes has no word in small letters, and no verb.
            is_prose = any(map(str.islower, words.split())) or has(tokens, R.PAST, R.AUXILIARY)
            if part.is_revision and is_early and (judges or is_prose):
                yield Claim(words, revises=True)
            elif judges or names(words, "turn") or _label_of(words):
                yield Claim(words, revises=False)


def subjects_of(claim: Claim) -> list[Subject]:
    subjects = list(_subjects_in(claim.words))
    # Here two letters can only be a stain's name, and "the receptors" stands for each of them.
    words = set(_SYMBOL.findall(claim.words if claim.converts else _label_of(claim.words)))
    rows = [row for row in features().values() if words.intersection(row.short_names)]
    if claim.converts and not (subjects or rows):
        alluded = patterns_in("alluded_to").items()
        rows = [feature(marker) for marker, said in alluded if said.search(claim.words)]
    subjects += [Subject(frozenset(), _with_scores([row])) for row in rows]
    return list(dict.fromkeys(subjects))


def _label_of(words: str) -> str:
    """The name that opens a row such as "A: low". Whatever follows it is a result."""
    label, _, value = words.lstrip("-*• ").partition(":")
    tokens = tokens_of(f"{label}: negative") if value and len(label) < _LONGEST_LABEL else []
    is_named = tokens and may_be_a_marker(tokens[0], label)
    return label if is_named and not has(tokens_of(value), R.SPECIMEN, R.COVERAGE) else ""


def _subjects_in(words: str) -> Iterator[Subject]:
    marks = marked(words, None)
    for token in marks.tokens:
        if named := marks.named.get(token):
            rows = [row for row in named.rows if row.kind != "state" and not row.incidental]
            if rows:
                yield Subject(frozenset(), _with_scores(rows))
        elif token.role in (R.GENE, R.PAIR):
            symbols = _SYMBOL.findall(token.text.upper()) if token.role is R.PAIR else [token.text]
            genes = frozenset(gene_symbol(each) or each for each in symbols)
            yield Subject(genes, frozenset(r.id for r in features().values() if r.gene in genes))


def _with_scores(rows: Sequence[Feature]) -> frozenset[str]:
    """A stain's bare name stands for each way of scoring it, but not for a test of its gene."""
    named = frozenset(row.id for row in rows)
    family = [row for row in features().values() if row.family in named]
    of_the_gene = [row for row in family if row.also]
    inputs = (each for row in of_the_gene for rule in row.derived for each in rule.when)
    return named | {row.id for row in family if not row.also}.difference(inputs)


@lru_cache(maxsize=64)  # a patient's reports are read at each of their calls
def histologies_claimed(
    report: str, of: str, revised: bool, undiagnosed: bool
) -> Sequence[PathologyFinding]:
    """Those in its revisions and, if no diagnosis was read in it, those of a cancer anywhere."""
    return [
        found
        for part in parts_of(report, revised=revised)
        if part.is_revision or undiagnosed
        for found in histologies_spoken_of(part.text, of)
        if (part.is_revision or names(found.words, "of_a_cancer"))
        and (names(found.words, "of_a_cancer") or not names(found.words, "of_no_cancer"))
        and not has(tokens_of(found.words), R.GENERAL)
    ]


def _tells_of_a_conversion(words: str, tokens: list[Token]) -> bool:
    if not names(without(words, "no_conversion"), "conversion"):
        return False
    return has(tokens, R.PAST) or not has(tokens, R.MODAL, R.GENERAL, R.SUPPOSED, R.COVERAGE)


def _is_on_heredity(tokens: list[Token], text: str) -> bool:
    """It draws a conclusion from a result that the report gives elsewhere."""
    return has(tokens, R.POINTER) and subject_of(tokens, text) == "heredity"


def _is_idle(words: str, tokens: list[Token]) -> bool:
    """Whether it speaks in general, of a test to come, or of the paperwork."""
    roles = roles_in(tokens)
    if R.WITHDRAWN in roles or (names(words, "turn") and R.GENERAL not in roles):
        return False
    finds = bool(roles & AFFIRMING or roles & {R.PAIR, R.CHANGE})
    if roles & _IN_GENERAL and not (roles & {R.PAST, R.AGAIN} or names(words, "this_very_case")):
        return True
    if _is_to_come(tokens) and not (finds or gives_a_result(tokens)):
        return True
    if names(words, "no_tissue") and not finds:
        return True
    if {R.CONTROL, R.GOOD} <= roles and roles.isdisjoint({R.SPECIMEN, R.CANCER, R.NOT, R.NO}):
        return True
    judges = roles & {R.POSITIVE, R.NEGATIVE, R.KIND, R.PAIR, R.CHANGE, R.DOUBT, R.FAILED}
    scores = gives_a_result([token for token in tokens if token.role is R.NUMBER])
    return bool(names(without(words, "closing_remark"), "nothing_new")) and not (judges or scores)


def _is_to_come(tokens: list[Token]) -> bool:
    """Not where that is said in a clause before the name, as in "the test, sent out, gave X"."""
    before = takewhile(lambda token: token.role not in NAMES, tokens)
    between = dropwhile(lambda token: token.role not in _TO_COME, before)
    return has(tokens, *_TO_COME) and not has(between, R.COMMA)
