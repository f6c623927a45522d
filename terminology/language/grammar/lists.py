"""How far a verdict reaches in a list. Where it could be read two ways, the result is a doubt."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from terminology.language.grammar.cues import Role as R
from terminology.language.grammar.subjects import Stance, Subject, own_verdict, verdict_of
from terminology.language.grammar.tokens import has

_CONJUNCTIONS = (R.AND, R.OR, R.SLASH, R.INCLUDING)
_SURELY_A_LIST = 5  # subjects with only commas between them
_LONGEST_LIST = 40
_PARTING = (";", "but", "whereas", "while")  # within brackets, these do not end the statement
_PLURAL = ("are", "were", "to be", "all", "both")
_UNSEEN = (Stance.DENIED, Stance.PENDING, Stance.UNTESTED)
_SINGULAR = ("is", "was", "has", "shows", "remains")
_WILD = ("wild type", "wildtype", "wt")
_TERSE_DENIALS = ("negative", "neg", "-", *_WILD)


def verdicts_of(subjects: Sequence[Subject]) -> Iterator[Stance | None]:
    """One for each subject; None where no verdict reaches it."""
    previous: Subject | None = None
    carried = None
    for run in _runs(subjects):
        first = run[0]
        goes_on = (
            previous and _carries_on(previous, first) and not _stands_apart(previous, run, led=True)
        )
        if previous and carried and goes_on:
            verdicts = _forwards(previous, carried, run)
        elif first.opens and len(run) > 1 and (opened := verdict_of(first.lead)):
            verdicts = _opened(opened, run)
        else:
            verdicts = _backwards(run)
        previous, carried = run[-1], verdicts[-1]
        yield from verdicts


def _runs(subjects: Sequence[Subject]) -> Iterator[list[Subject]]:
    """Only the first of a run has a verdict before it, and only the last has one after it."""
    run = list(subjects[:1])
    for at, (previous, subject) in enumerate(pairwise(subjects), 1):
        closed = previous.tail or (previous.lead and not previous.opens)
        closed = closed or _stands_apart(
            previous, subjects[at : at + _LONGEST_LIST], led=run[0].opens
        )
        if closed or subject.opens or not subject.joint or previous.valued or subject.valued:
            yield run
            run = []
        run.append(subject)
    yield from [run] if run else []


def _stands_apart(previous: Subject, subjects: Sequence[Subject], *, led: bool) -> bool:
    """As C and D do in "(loss of A; C and D intact)" and in "loss of A and B, C and D intact"."""
    first = subjects[0]
    after_a_list = led and previous.joint is R.AND and first.joint is R.COMMA
    parted = after_a_list or first.tokens[0].text.lower() in _PARTING
    return parted and has(first.names, R.MARKER) and any(subject.tail for subject in subjects)


def _carries_on(previous: Subject, subject: Subject) -> bool:
    """As after "negative, including", "none detected:" and "EGFR: negative for L858R,"."""
    if subject.opens or subject.valued or previous.valued:
        return False
    if subject.joint in (R.INCLUDING, R.OPEN) or has(previous.tokens[-1:], R.COLON):
        return True
    leading = previous.lead and not (previous.tail and previous.specific)
    return bool(leading and subject.joint) and (subject.dependent or not subject.described)


def _opened(verdict: Stance, run: list[Subject]) -> list[Stance | None]:
    first, last = run[0], run[-1]
    if verdict is not Stance.AFFIRMED:
        if has(first.lead, R.NO) and first.names[0].role is not R.KIND and _is_about_tests(last):
            return [Stance.UNTESTED] * len(run)
        own = own_verdict(first)
        # Where "no" denies something else, it denies none of the list.
        shared = own if own in (Stance.DOUBTFUL, Stance.UNTESTED) else verdict
        if (
            has(last.names, R.MARKER)
            and last.joint is R.AND
            and own_verdict(last) is Stance.AFFIRMED
            and not has(first.lead, R.NO)
        ):
            shared = Stance.DOUBTFUL  # "loss of A, B and C intact" does not say which B is
        return [own, *_forwards(first, shared, run[1:])]
    if own_verdict(last) in (None, verdict):
        return [verdict] * len(run)
    # "Shows A and B is negative" affirms A, but "shows A and B to be negative" does not.
    plural = _says(last, _PLURAL)
    *others, own = _backwards(run)
    for at, subject in enumerate(run[:-1]):
        if subject.described or (subject is first and has(first.lead, R.POSITIVE)):
            others[at] = Stance.DOUBTFUL if plural and others[at] and subject.described else verdict
    return [*others, own]


def _is_about_tests(last: Subject) -> bool:
    """As "no A or B testing" is."""
    return last.joint in _CONJUNCTIONS and last.names_a_test() and not last.tail


def _forwards(head: Subject, verdict: Stance, run: list[Subject]) -> list[Stance | None]:
    """The verdicts of a list that goes on from `head`."""
    closing = max((at for at, s in enumerate(run) if s.joint in _CONJUNCTIONS), default=-1)
    if closing < 0 and own_verdict(run[-1]) and not head.opens and run[0].joint is not R.OPEN:
        return _backwards(run)  # a list of its own
    if verdict is Stance.AFFIRMED:
        reached = [s.described or at <= closing for at, s in enumerate(run)]
        return [
            own_verdict(s) or (verdict if r else None) for s, r in zip(run, reached, strict=True)
        ]
    return [_reached(head, verdict, s, loose=at > closing) for at, s in enumerate(run)]


def _reached(head: Subject, verdict: Stance, subject: Subject, *, loose: bool) -> Stance:
    """A subject after "no A" or the like. `loose`: no "and" or "or" closes the list."""
    own, after_no = own_verdict(subject), has(head.lead, R.NO) and not head.tail
    if own is Stance.AFFIRMED:
        # Is its "detected" its own, or does it close "no A or B is detected"?
        if subject.joint is R.OR and (after_no or has(subject.tail, R.CHANGED)):
            return verdict
        if has(subject.tail, R.CHANGED, R.POSITIVE) or not after_no:
            return own
        if subject.joint is R.INCLUDING or not (subject.specific or head.specific or loose):
            return verdict
        apart = subject.specific and subject.joint is R.COMMA and not head.specific
        return own if apart else Stance.DOUBTFUL
    if own:
        return own
    if subject.joint is R.WITH or (subject.joint is R.OPEN and subject.specific):
        return Stance.DOUBTFUL
    if after_no and loose and subject.described and subject.joint is R.COMMA:
        of_kinds = head.names[0].role is R.KIND and not subject.specific
        return verdict if of_kinds else Stance.DOUBTFUL  # "no T790M, EGFR L858R"
    return verdict


def _backwards(run: list[Subject]) -> list[Stance | None]:
    """The verdicts of a list that only its last subject has one for."""
    last, verdict = run[-1], own_verdict(run[-1])
    verdicts: list[Stance | None] = [*[None] * (len(run) - 1), verdict]
    first_bare = next((at for at, s in enumerate(run) if not s.described), len(run))
    joined, bare = False, not last.described
    for at in reversed(range(len(run) - 1) if verdict else ()):
        subject, joint = run[at], run[at + 1].joint
        joined |= joint in _CONJUNCTIONS
        if joint is R.WITH:
            break
        if subject.measured and verdict in _UNSEEN:
            # "A (30%) and B is negative" has found A. With "are", it says two things of A.
            is_gone = any(token.text.startswith("no longer") for token in last.tail)
            if joined and (is_gone or last.measured or joint is R.OR or _says(last, _PLURAL)):
                verdicts[: at + 1] = [Stance.DOUBTFUL] * (at + 1)
            break
        if not subject.described or (joined and verdict not in (Stance.AFFIRMED, Stance.DENIED)):
            verdicts[at], bare = verdict, True
        elif verdict is Stance.AFFIRMED:
            verdicts[at] = verdict if joined or not subject.specific else None
        elif first_bare < at:
            verdicts[at] = verdict  # "EGFR, BRAF V600E, ALK negative"
        elif bare and joint is R.COMMA:
            break  # "KRAS G12C, ALK and ROS1 negative"
        elif joined:
            verdicts[at] = Stance.DOUBTFUL if _may_be_a_finding(run, at) else verdict
        elif len(run) >= _SURELY_A_LIST and not has(last.tokens, R.COLON):
            verdicts[at] = verdict
        elif len(run) > 2 or (subject.specific and has(last.tokens, R.COLON)):
            verdicts[at] = Stance.DOUBTFUL
    return verdicts


def _may_be_a_finding(run: list[Subject], at: int) -> bool:
    """ "A1 and B negative" and "A1 and B is negative" are also said of a tumour that has A1."""
    subject, last = run[at], run[-1]
    if not any(each.joint in (R.AND, R.SLASH) for each in run[at + 1 :]):
        return False
    said = last.tail[0].text.lower() if last.tail else ""
    terse = said in _TERSE_DENIALS and not has(last.tokens, R.AUXILIARY, R.PAST)
    if terse and said not in _WILD and len(run) == 2 and subject.specific:
        return True
    is_exact = has(subject.names, R.CHANGE, R.PAIR) or (
        has(subject.names, R.KIND) and (subject.specific or not last.described)
    )
    if _says(last, _SINGULAR):  # the verb may agree with "testing for A1 and B"
        return is_exact and not (run[0].names_a_test() or last.names_a_test())
    return is_exact and terse and not last.described and (subject.specific or said in _WILD)


def _says(subject: Subject, verbs: Sequence[str]) -> bool:
    return any(token.text.lower() in verbs for token in subject.tokens)
