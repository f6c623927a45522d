"""The things that a statement names, each with its own words and the verdict in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise, takewhile

from terminology.language.grammar.cues import AFFIRMING, CARE, DENYING, NAMES, VERDICTS
from terminology.language.grammar.cues import Role as R
from terminology.language.grammar.tokens import Token, has, roles_in
from terminology.patterns import regex


class Stance(StrEnum):
    AFFIRMED = "affirmed"
    DENIED = "denied"
    DOUBTFUL = "doubtful"
    ELSEWHERE = "elsewhere"  # about someone or something else, supposed, or said in general
    UNREAD = "unread"
    # Kinds of doubt that do not hint at a finding.
    PENDING = "pending"
    UNTESTED = "untested"
    FAILED = "failed"
    NAMED = "named"  # spoken of, with no word on whether it is there

    @property
    def is_firm(self) -> bool:
        return self in (Stance.AFFIRMED, Stance.DENIED)


JOINTS = (R.COMMA, R.AND, R.OR, R.SLASH, R.WITH, R.OPEN, R.INCLUDING)
JUDGING = VERDICTS | {R.WITHDRAWN}
_UNSETTLED = {
    R.DOUBT: Stance.DOUBTFUL,
    R.NOT: Stance.DOUBTFUL,
    R.WITHDRAWN: Stance.DOUBTFUL,
    R.FAILED: Stance.FAILED,
    R.PENDING: Stance.PENDING,
    R.UNTESTED: Stance.UNTESTED,
}
# To deny one of these is to deny what it would show.
_SIGNS = (R.STAIN, R.READS, R.POSITIVE, R.KIND, R.CHANGED)
_SIGN = regex(
    r"(?i)(?:evidence|sign|signal|feature|finding|reactivity|labell?ing|split|peak|band|change"
    r"|transcript|site|area|history|indication|suggestion|separation)s?|foc(?:us|i)"
)
_OF_A_TEST = regex(
    r"(?i)status|results?|data|information|reports?|records?|documentation|coverage|orders?"
)


@dataclass(eq=False)
class Subject:
    names: list[Token]
    described: bool = True  # False for a gene alone, which needs a verdict
    specific: bool = False
    dependent: bool = False  # it borrows its gene from the subject before it
    valued: bool = False  # it has a score of its own
    measured: bool = False  # it has a figure or a grade that only a finding has
    # From `share_out`:
    tokens: list[Token] = field(default_factory=list)
    joint: R | None = None  # to the subject before it
    lead: list[Token] = field(default_factory=list)  # the verdicts before its last name
    tail: list[Token] = field(default_factory=list)  # and from there on
    # From `weigh`:
    stance: Stance = Stance.NAMED
    stated: Stance = Stance.NAMED  # by its own words, whoever they are said of
    presumed: bool = False  # affirmed only by being named

    @property
    def opens(self) -> bool:
        """Whether a verdict comes before all of its names."""
        return bool(self.lead) and self.lead[0].start < self.names[0].start

    def names_a_test(self, start: int = 0) -> bool:
        """As "X assay" does, but not "X by assay"."""
        seen, named, tested = False, False, False
        for token in self.tokens[start:]:
            ends = token.role in (R.CELL, R.COMMA, R.COLON, R.OPEN)
            if token in self.names:
                seen = named = True
            elif ends or (seen and token.role is R.PREPOSITION):
                if named and tested:
                    return True
                named = tested = False
            tested |= token.role in (R.TEST, R.STAIN, R.ISH, R.DONE)
            tested |= bool(_OF_A_TEST.fullmatch(token.text))
        return named and tested


def share_out(tokens: list[Token], subjects: Sequence[Subject]) -> None:
    """Gives each subject its stretch of a statement's tokens."""
    places = {token: at for at, token in enumerate(tokens)}
    bracketed = _in_plain_brackets(tokens)
    starts = [0]
    for previous, subject in pairwise(subjects):
        after, first = places[previous.names[-1]] + 1, places[subject.names[0]]
        joints = [
            at
            for at in range(after, first)
            if tokens[at].role in JOINTS and not _joins_adjectives(tokens, at)
        ]
        if not joints:
            # "No change in A" goes on to A.
            placed = has(tokens[after:first][-2:], R.PREPOSITION) and not previous.specific
            subject.joint = (
                R.INCLUDING if placed and has(tokens[starts[-1] : after], R.NO) else None
            )
            starts.append(_start_without_joint(tokens, starts[-1], after, first))
            continue
        subject.joint = tokens[joints[-1]].role
        apart = previous.specific or (has(previous.names, *NAMES) and has(subject.names, *NAMES))
        listed = subject.joint is R.COMMA or (subject.joint is R.OPEN and not apart)
        if listed and joints[-1] in bracketed:
            subject.joint = R.INCLUDING
        starts.append(joints[-1])
    for subject, (start, end) in zip(subjects, pairwise([*starts, len(tokens)]), strict=False):
        subject.tokens = tokens[start:end]
        find_verdicts(subject)


def _joins_adjectives(tokens: list[Token], at: int) -> bool:
    """As the "or" in "no acquired or secondary change" does."""
    sides = {tokens[at - 1].role, tokens[at + 1].role}
    return tokens[at - 1].role in (R.NARROW, R.FURTHER) and sides <= {R.NARROW, R.FURTHER, R.PLAIN}


def find_verdicts(subject: Subject) -> None:
    last = subject.names[-1].start
    subject.lead, subject.tail = [], []
    for at, token in enumerate(subject.tokens):
        if token.role in JUDGING and token.end <= last:
            subject.lead.append(token)
        # In "X predicts a lack of response", nothing is said of X.
        elif token.role in JUDGING and not (
            token.role is R.NO and has(subject.tokens[at + 1 : at + 3], *CARE)
        ):
            subject.tail.append(token)


def verdict_of(cues: Iterable[Token]) -> Stance | None:
    """What one thing's verdicts come to. None if there are none."""
    roles = [token.role for token in cues]
    if AFFIRMING.intersection(roles[:-1]) and DENYING.isdisjoint(roles) and roles[-1] in _UNSETTLED:
        return Stance.DOUBTFUL  # "positive, FISH awaited" hints at a finding
    if unsettled := next((stance for role, stance in _UNSETTLED.items() if role in roles), None):
        return unsettled
    denial = next((at for at, role in enumerate(roles) if role in DENYING), None)
    if denial is None:
        return Stance.AFFIRMED if roles else None
    # "Shows no X" and "no X is seen" deny. "Positive, negative" and "negative, seen" do not.
    turned = R.NO in roles and R.NEGATIVE not in roles[roles.index(R.NO) :]
    clash = {R.POSITIVE, R.CHANGED}.intersection(roles[:denial])
    clash |= set() if turned else AFFIRMING.intersection(roles[denial:]) | {R.NO} & {*roles}
    return Stance.DOUBTFUL if clash else Stance.DENIED


def own_verdict(subject: Subject) -> Stance | None:
    lead = subject.lead
    if subject.tail and roles_in(lead) <= {R.FOUND, R.CONFIRMED}:
        lead = []  # "showed X to be negative"
    cues = lead + subject.tail
    if _repeats_denial(subject, cues):
        cues = cues[:-1]
    if (verdict := verdict_of(cues)) is not Stance.DENIED:
        return verdict
    tokens = subject.tokens
    denial = next(at for at, token in enumerate(tokens) if token in cues and token.role in DENYING)
    if _denies_something_else(subject, denial):
        return Stance.DOUBTFUL
    if roles_in(cues) == {R.NO} and (has(tokens, R.DONE) or subject.names_a_test(denial)):
        return Stance.UNTESTED
    takes_for = [token.text.lower() for token in tokens[denial + 1 : denial + 2]] == ["for"]
    governs = tokens[denial].role is R.NO or takes_for
    return Stance.DOUBTFUL if governs and not _is_its_no(subject, denial + takes_for) else verdict


def _is_its_no(subject: Subject, at: int) -> bool:
    """ "No sign of X" and "X: no staining" deny X. "No word on X" and "X: no tissue" do not."""
    tokens = subject.tokens
    first, last = (tokens.index(subject.names[n]) for n in (0, -1))
    ends = (R.PREPOSITION, R.AUXILIARY, R.PAST, R.COMMA, R.CLOSE, R.OPEN, R.CELL, R.FOUND)
    phrase = list(takewhile(lambda token: token.role not in ends, tokens[at + 1 :]))
    lacks = tokens[at - 1].role is R.WITH or tokens[at].text.lower().startswith(("with", "lack"))
    if lacks and at > last and subject.described and not subject.valued:
        return False  # "a fusion with no signal" has been found all the same
    if not phrase or (first <= at + len(phrase) and at < last):
        return True
    return any(
        token in subject.names or token.role in _SIGNS or _SIGN.fullmatch(token.text)
        for token in phrase
    )


def _repeats_denial(subject: Subject, cues: list[Token]) -> bool:
    """As "no staining (negative)" does. Without the bracket, two denials may cancel out."""
    if not (has(cues, R.NO) and cues[-1].role is R.NEGATIVE):
        return False
    return subject.tokens[subject.tokens.index(cues[-1]) - 1].role in (R.OPEN, R.COMMA, R.CELL)


def _denies_something_else(subject: Subject, denial: int) -> bool:
    tokens = subject.tokens
    first, last = (tokens.index(subject.names[n]) for n in (0, -1))
    found = next((at for at, token in enumerate(tokens[:denial]) if token.role is R.FOUND), denial)
    return (
        # "No therapy for X", and "X, whose scan was negative".
        has(tokens[denial:first] + tokens[last + 2 : denial], R.WHICH, *CARE)
        # "Detected, negative" says two things.
        or has(tokens[found:denial], R.COMMA, R.SLASH, R.CELL)
        # So does "X detected in a negative tumour".
        or (found > last and has(tokens[found : denial - 1], R.PREPOSITION, R.WITH))
        # "Metastases: none Genes: X" runs two fields together.
        or (tokens[denial].text.lower() == "none" and has(tokens[denial + 2 : first], R.COLON))
    )


def _start_without_joint(tokens: list[Token], previous: int, after: int, first: int) -> int:
    """A verdict between two subjects is the first one's, unless it leads to the second."""
    judged = has(tokens[previous:after], *JUDGING)
    for at in range(after, first):
        role, following = tokens[at].role, tokens[at + 1]
        leads = following.text.lower() == "for" or (judged and following.role is R.COLON)
        if role is R.NO or (role in JUDGING and leads):
            return at
        judged |= role in JUDGING
    return first


def _in_plain_brackets(tokens: list[Token]) -> set[int]:
    """The places within brackets that hold no verdict: whatever is listed there shares one."""
    places: set[int] = set()
    opened = None
    for at, token in enumerate(tokens):
        if token.role is R.CLOSE and opened is not None:
            places.update(range(opened, at))
        if token.role in (R.OPEN, R.CLOSE, *JUDGING):
            opened = at if token.role is R.OPEN else None
    return places
