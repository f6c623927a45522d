"""What a statement says of each thing that it names.

A thing is affirmed or denied only when every word of its statement is known, and none of them
doubts it or makes it someone else's.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from terminology.language.grammar.asides import doubt_across_asides
from terminology.language.grammar.cues import AFFIRMING, BIOMARKERS, ELSEWHERE, VERDICTS
from terminology.language.grammar.cues import Role as R
from terminology.language.grammar.layout import Statement, statements
from terminology.language.grammar.lines import split
from terminology.language.grammar.lists import verdicts_of
from terminology.language.grammar.subjects import (
    JOINTS,
    JUDGING,
    Stance,
    Subject,
    share_out,
    verdict_of,
)
from terminology.language.grammar.tokens import Span, has, roles_in, tokens_of
from terminology.patterns import regex

_LONGEST_ANSWER = 80
_MOST_CUES = 8
_PARTING = (R.COMMA, R.OPEN, R.CELL, R.COLON, R.FOUND)
_LEADING = (R.DOUBT, R.PENDING, R.WITHDRAWN, R.WANTED, R.DONE)
_MARKS = (R.COMMA, R.COLON, R.CELL, R.OPEN, R.CLOSE, R.SLASH)
_GOING_ON = (R.PREPOSITION, R.OPEN, R.CLOSE, R.COMMA, R.WITH, R.AND, R.PLACE, R.CLINICAL)
_DESCRIPTIVE = (R.CANCER, R.THERAPY, R.READS, R.CELLS, R.VUS, R.BENIGN, R.GERMLINE)
_A_MEASURE = regex(
    r"(?i)%|\d\.\d|(?:patho|onco)genic|somatic|zygous|clonal|actionable|^tier|^class|^v?af$|frame"
    r"|^transcript|^gene$|^variant|function|^[gl]of$|domain|^site$|^event$|^splic|^intron|^level|^(?:i+|[12](?=\w))[a-d]?$"
)
_SAID_OF_ANY = (Stance.UNTESTED, Stance.NAMED)
# Beside one of these, a finding's name is no report of it.
_DISCUSSING = {R.EXPLAINS, R.MODAL, R.WANTED, R.THRESHOLD, R.DASH, R.LOW, R.DONE, R.WHICH}
_DISCUSSING |= {R.REPORTING, R.COMMON}


def weigh(statement: Statement, subjects: Sequence[Subject]) -> None:
    """Gives each subject its stance, once `share_out` has given it its words."""
    context = _Context(statement)
    over = verdict_of(t for t in statement.heading if t.role in JUDGING - AFFIRMING)
    tests = _names_of_tests(subjects)
    led_up_to = {b for a, b in pairwise(subjects) if _is_led_up_to(a, b)}
    for subject, verdict in zip(subjects, verdicts_of(subjects), strict=True):
        if subject in led_up_to and verdict is Stance.AFFIRMED and not subject.lead + subject.tail:
            verdict = None
        if over and not (subject.valued and over is Stance.DENIED):
            verdict = Stance.DOUBTFUL if verdict is Stance.AFFIRMED else verdict or over
        elif R.POSITIVE in context.heading:
            verdict = verdict or Stance.AFFIRMED
        in_a_sentence = statement.is_generic or R.NOT in context.roles or subject in led_up_to
        subject.presumed = not (verdict or in_a_sentence) and _stands_alone(
            subject, context.heading, tests
        )
        stance = Stance.AFFIRMED if subject.presumed else verdict or Stance.NAMED
        if subject.presumed and _has_no_value(subject):
            stance = Stance.DOUBTFUL
        subject.stated, subject.stance = stance, context.applied(subject, stance)
        if R.UNKNOWN in context.roles and subject.stance not in (Stance.ELSEWHERE, Stance.NAMED):
            explained = subject.presumed and R.EXPLAINS in context.roles
            subject.stance = Stance.NAMED if explained else Stance.UNREAD
    _doubt_alternatives(subjects)
    doubt_across_asides(statement.tokens, subjects)


def _stands_alone(subject: Subject, heading: set[R], tests: set[Subject]) -> bool:
    """Whether to name it, with these words and no verdict, is to say that it is there."""
    if subject.valued or subject.names[0].role is R.SUBJECT:
        own = split(subject.tokens, R.THERAPY)[0]
        return not (has(subject.tokens, R.MODAL) or (subject.valued and has(own, R.WANTED)))
    plural = any(t.role is R.KIND and t.text.lower().endswith(("ns", "ts")) for t in subject.names)
    cues = _DISCUSSING - {R.THRESHOLD} if subject.measured else _DISCUSSING
    discussed = R.COMMON in heading or has(subject.tokens, *cues)
    return subject.described and not (plural or discussed or subject in tests)


def _has_no_value(subject: Subject) -> bool:
    """What follows a bare finding must describe it. "X: see report" and "X stable" do not."""
    if subject.valued or subject.names[0].role is R.SUBJECT:
        return False
    after = subject.tokens[subject.tokens.index(subject.names[-1]) + 1 :]
    words = [token for token in after if token.role not in _MARKS]
    if not (words or has(after, R.COLON)) or has(after[:1], *_GOING_ON):
        return False
    return not any(t.role in _DESCRIPTIVE or _A_MEASURE.search(t.text) for t in words)


def _is_led_up_to(previous: Subject, subject: Subject) -> bool:
    """As B is in "A to rule out B" and in "A, one codon from B"."""
    if not subject.joint:
        return has(previous.tokens[-1:], *_LEADING)
    before = subject.tokens[: subject.tokens.index(subject.names[0])]
    words = [t.text.lower() for t in before if t.text.lower() not in ("the", "a", "an")]
    return words[-1:] in (["from"], ["to"], ["than"], ["against"])


def _names_of_tests(subjects: Sequence[Subject]) -> set[Subject]:
    """Both are, in "the A fusion and mutation panel"."""
    tests, joined = set[Subject](), False
    for subject in reversed(subjects):
        if subject.names_a_test() or (joined and not subject.specific):
            tests.add(subject)
        joined = subject in tests and subject.joint in (R.AND, R.SLASH)
    return tests


def _doubt_alternatives(subjects: Sequence[Subject]) -> None:
    """ "A, B or C is present" does not say which."""
    in_choice = False
    for subject in reversed(subjects):
        affirmed = subject.stance is Stance.AFFIRMED
        pooled = subject.joint is R.SLASH and has(subject.names, R.GENE) and not subject.specific
        in_choice |= affirmed and (subject.joint is R.OR or pooled)
        if in_choice and affirmed:
            subject.stance = Stance.DOUBTFUL
        in_choice &= subject.joint in (R.OR, R.COMMA, R.SLASH, R.INCLUDING)


class _Context:
    """What a relative, a condition, a list of targets or a general remark makes of a stance."""

    def __init__(self, statement: Statement) -> None:
        tokens = statement.tokens
        self.roles, self.heading = roles_in(tokens), roles_in(statement.heading)
        self._is_generic = statement.is_generic
        self._cues = [t for t in tokens if t.role in ELSEWHERE][:_MOST_CUES]
        self._thresholds = [t for t in tokens if t.role is R.THRESHOLD][:_MOST_CUES]
        self._partings = [t.start for t in tokens if t.role in (R.COMMA, R.AND, R.OPEN, R.CELL)]
        self._conjunctions = [t.start for t in tokens if t.role in (R.AND, R.OR)]

    def applied(self, subject: Subject, stance: Stance) -> Stance:
        name, modal = subject.names[0].start, has(subject.tokens, R.MODAL)
        limits = [t for t in self._thresholds if t.end <= name and self._is_near(t.start, name)]
        cues = [*self._cues, *limits]
        kinds = self.heading & {*ELSEWHERE, R.THRESHOLD} | roles_in(cues)
        judged = subject.lead + subject.tail
        if kinds == {R.COVERAGE} and subject.specific and has(subject.tokens, R.READS):
            return Stance.DOUBTFUL  # "sequencing detects X in 240 reads" is no list of targets
        if self._is_generic and (R.MODAL in self.roles or stance in _SAID_OF_ANY):
            hinted = stance is Stance.AFFIRMED and R.SUPPOSED not in kinds
            return Stance.NAMED if hinted else Stance.ELSEWHERE
        if not kinds:
            demanded = R.WANTED in self.roles and self.roles.isdisjoint(_PARTING)
            hedged = modal or demanded or R.ASIDE in self.heading or R.ASIDE in self.roles
            return Stance.NAMED if hedged and stance.is_firm else stance
        listing = kinds - {R.THRESHOLD} == {R.COVERAGE}
        if stance not in (Stance.AFFIRMED, Stance.NAMED):
            # "Genes tested: A negative" gives a result.
            return stance if listing and judged else Stance.ELSEWHERE
        place = (judged or subject.names)[0].start
        near = [cue.start for cue in cues if self._is_near(cue.start, place)]
        unsure = Stance.DOUBTFUL if kinds & {R.OTHERS, R.CONTROL} else Stance.NAMED
        if not judged:
            # A is spoken of in general in "A and B usually", but perhaps not in "A, usually".
            follows = cues and cues[0].start > place and not near
            apart = follows and not _any_between(self._conjunctions, place, cues[0].start)
            if apart and cues[0].start > subject.tokens[-1].end and unsure is Stance.NAMED:
                return unsure if subject.specific else stance  # the cue is the next subject's
            return unsure if apart else Stance.ELSEWHERE
        if modal or any(start < place for start in near):
            return Stance.NAMED if R.COVERAGE in kinds and not modal else Stance.ELSEWHERE
        if (
            listing
            and subject.specific
            and self.roles.isdisjoint((R.COLON, R.CELL))
            and not self.heading
        ):
            return Stance.DOUBTFUL  # "found X, which the other test does not cover"
        own = listing or unsure is Stance.DOUBTFUL or has(subject.tokens, R.POINTER)
        return Stance.ELSEWHERE if near and not own else unsure

    def _is_near(self, one: int, other: int) -> bool:
        return not _any_between(self._partings, one, other)


def _any_between(places: list[int], one: int, other: int) -> bool:
    return bisect(places, one) != bisect(places, other)


def stances_at(text: str, spans: Sequence[Span]) -> list[Stance]:
    """What the text says of whatever each span names. Spans with no joint between them are one."""
    ordered = sorted(set(spans), key=lambda span: (span[0], -span[1]))
    stances: dict[int, Stance] = {}
    for statement in statements(tokens_of(text, ordered), frozenset([R.SUBJECT])):
        subjects = _subjects_in(statement)
        share_out(statement.tokens, subjects)
        weigh(statement, subjects)
        unjudged = Stance.UNREAD if has(statement.tokens, R.UNKNOWN) else Stance.DOUBTFUL
        for subject in subjects:
            stance = unjudged if subject.stance is Stance.NAMED else subject.stance
            for name in subject.names:
                stances |= dict.fromkeys(range(name.start, name.end), stance)
    return [stances.get(start, Stance.UNREAD) for start, _ in spans]


def _subjects_in(statement: Statement) -> list[Subject]:
    subjects: list[Subject] = []
    parted = True
    for token in statement.tokens:
        if token.role in BIOMARKERS:  # it takes its own verdict, as in "ALK-negative cancer"
            subjects.append(Subject([token], described=False))
        elif token.role is R.SUBJECT and parted:
            subjects.append(Subject([token]))
        elif token.role is R.SUBJECT:
            subjects[-1].names.append(token)
        parts = token.role in (*JOINTS, *JUDGING, *ELSEWHERE, *BIOMARKERS)
        parted = parts or (parted and token.role is not R.SUBJECT)
    return subjects


def answer_in(text: str) -> Stance | None:
    """What an answer that names nothing says, as "Not detected" does. None if it says more."""
    return _answer_in(text) if len(text) <= _LONGEST_ANSWER else None


@lru_cache(maxsize=1024)
def _answer_in(text: str) -> Stance | None:
    tokens = tokens_of(text.lower().removesuffix("(qualifier value)"))
    bare = roles_in(tokens) <= VERDICTS - {R.CHANGED} | {R.FIELD, R.STOP}
    cues = (token for token in tokens if token.role in VERDICTS)
    return verdict_of(cues) if bare else None


def is_plain(text: str) -> bool:
    """Whether every word is known, and none denies, doubts or supposes."""
    return not has(tokens_of(text), R.UNKNOWN, *ELSEWHERE, *JUDGING - AFFIRMING)
