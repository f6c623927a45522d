"""Results that one word of their sentence would give to someone else, or to tumours in general.

"Unlike", "when" and "samples" also stand in sentences about this very specimen. Such a result is
not read. It is dropped only where the word plainly governs it, and is a doubt anywhere else.
"""

from collections.abc import Sequence
from copy import copy
from enum import Enum, auto
from itertools import pairwise, takewhile

from terminology.features.table import feature
from terminology.language.biomarkers.items import Item
from terminology.language.biomarkers.mentions import Mention, are_alike, are_kin
from terminology.language.concepts import names, pattern_of
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Statement, Token, has, roles_in
from terminology.language.grammar.cues import AFFIRMING, DENYING, ELSEWHERE, VERDICTS
from terminology.language.grammar.lines import split

_CLAUSE_ENDS = (R.COMMA, R.OPEN, R.CLOSE, R.CELL)
_VERBS = (R.AUXILIARY, R.PAST, R.FOUND, R.COLON)


class Claim(Enum):
    POSSIBLE = auto()  # it counts where the text says nothing else of the marker or gene
    OWN = auto()  # it is said of this specimen, and counts unless the text agrees with it


def claim_of(item: Item, statement: Statement, words: str) -> Claim | None:
    """For an item that was taken to be only spoken of. None where that is plainly right."""
    tokens, words = statement.tokens, " ".join(words.split())
    here = bool(names(words, "this_very_case"))
    is_ours = here or bool(names(words, "this_case"))
    has_result = _has_a_result(item) or (item.is_marker and names(words, "other_result"))
    stretch = _stretch(item, tokens, *_CLAUSE_ENDS, R.AND)
    if is_several := bool(names(words, "these_specimens")):
        stretch = [token for token in stretch if not _is_a_class(token)]
    if not (has_result or (item.specific and (here or is_several))):
        return None
    if _is_supposed(item, tokens) and not here:
        return None
    near = roles_in(stretch)
    if _is_of_a_class(item, stretch):
        return Claim.POSSIBLE if here else None
    if is_ours:
        of_a_relative = names(words, "relative") and R.OTHERS in near
        return None if of_a_relative and not here else Claim.OWN
    headed = has(statement.heading, *ELSEWHERE, R.THRESHOLD, R.ASIDE)
    if headed or near & {R.GENERAL, R.WANTED} or names(words, "relative"):
        return None
    if near & {R.OTHERS, R.CONTROL, R.COVERAGE} or (statement.is_generic and not is_several):
        return Claim.POSSIBLE if item.is_marker or names(words, "of_the_patient") else None
    return Claim.OWN if R.PAST in near or has(tokens, R.AGAIN) else Claim.POSSIBLE


def answers_the_last(statement: Statement) -> bool:
    """Whether it may give the result of a marker named just before, as "both are negative" does."""
    tokens = statement.tokens
    label, *value = split(tokens, R.COLON)
    if value and not has(label, R.FIELD, R.SPECIMEN, R.CANCER, R.CELLS, R.STAIN):
        return False  # the next field of a form
    scores = any(token.role is R.NUMBER and token.text[-1] in "%+" for token in tokens)
    scores &= has(tokens, R.STAIN, R.FIELD) or not has(tokens, R.SPECIMEN)
    judges = has(tokens, R.POSITIVE, R.NEGATIVE) or (
        has(tokens, R.STAIN) and has(tokens, *VERDICTS)
    )
    aside = has(tokens, R.CLINICAL, R.GENERAL, R.THRESHOLD, R.SUPPOSED, R.PENDING, R.UNTESTED)
    of_controls = has(tokens, R.CONTROL) and not has(tokens, R.SPECIMEN, R.CANCER)
    return (scores or judges) and not (aside or of_controls or statement.is_generic)


def bare_verdict(tokens: list[Token]) -> bool | None:
    """Whether "it is now negative" or the like calls a stain positive. None for other sentences."""
    verdicts = [t for t in tokens if t.role in (R.POSITIVE, R.NEGATIVE, R.NO)]
    words = " ".join(token.text for token in tokens)
    subject = names(words, "same_stain") if len(verdicts) == 1 else None
    if not subject or has(tokens, *ELSEWHERE, R.KIND, R.THRESHOLD, R.MODAL, R.BENIGN):
        return None
    said = verdicts[0]
    after = tokens[tokens.index(said) + 1 :]
    if said.role is R.NO and not has(after[:2], R.STAIN):
        return None
    # "Negative for invasion" and "no staining in the ducts" are of something else.
    if has(after, R.PREPOSITION) and not names(words[subject.end() :], "this_case"):
        return None
    return said.role is R.POSITIVE


def is_reversed(mention: Mention, *, positive: bool) -> bool:
    """Whether such a verdict goes against a stain's result."""
    if not (isinstance(mention.subject, str) and mention.stance.is_firm):
        return False
    row = feature(mention.subject)
    if mention.category and row.affirmed:
        return positive == (mention.category == row.denied)
    if not mention.value or row.scale not in ("intensity", "percent", "number"):
        return False
    least = 2 if row.scale == "intensity" else 1
    return mention.value.reaches(least) is (not positive)


def is_news(passed: Mention, claim: Claim, read: Sequence[Mention]) -> bool:
    """`passed` is as it would have been read."""
    others = [m for m in read if m.stance is not Stance.NAMED and are_kin(passed, m)]
    if claim is Claim.POSSIBLE:
        return not others
    same = [each for each in others if each.subject == passed.subject] or others
    return not any(_agree(passed, each) for each in same)


def _has_a_result(item: Item) -> bool:
    judged = has(item.lead + item.tail, *AFFIRMING, *DENYING)
    judged |= bool(_called(item)) or (item.is_marker and has(item.tokens[-1:], R.DASH))
    judged |= item.is_marker and any(
        verb.role in (R.AUXILIARY, R.PAST) and score.role is R.NUMBER
        for verb, score in pairwise(item.tokens)
    )
    return item.valued or item.graded or judged or (item.stated.is_firm and not item.presumed)


def _called(item: Item) -> str:
    """ "Considered negative" is one cue, since it mostly opens a cut-off."""
    cues = (token.text for token in item.tokens if token.role is R.THRESHOLD)
    return next((cue.split()[-1] for cue in cues if cue.endswith("tive")), "")


def as_if_read(item: Item) -> Item:
    said = copy(item)
    denied = item.stated is Stance.DENIED or _called(item) == "negative"
    said.stance = Stance.DENIED if denied else Stance.AFFIRMED
    return said


def _stretch(item: Item, tokens: list[Token], *ends: R) -> list[Token]:
    """The words on either side of its name, as far as one of these."""
    at = tokens.index(item.names[0])
    before = [*takewhile(lambda token: token.role not in ends, reversed(tokens[:at]))]
    return [*reversed(before), *takewhile(lambda token: token.role not in ends, tokens[at:])]


def _is_supposed(item: Item, tokens: list[Token]) -> bool:
    """As both are in "if A is positive, B is negative", but not in "when repeated, A is"."""
    condition = pattern_of("if_word")
    first = next((at for at, token in enumerate(tokens) if condition.match(token.text)), None)
    if first is None:
        return False
    clause = list(takewhile(lambda token: token.role is not R.COMMA, tokens[first:]))
    if item.names[0] in clause:
        return not has(clause, R.PAST, R.AGAIN) or has(tokens, R.MODAL)
    is_a_test = has(clause, R.AUXILIARY, R.THRESHOLD, *AFFIRMING, *DENYING)
    return (is_a_test or has(tokens, R.MODAL)) and not has(tokens, R.PAST)


def _is_a_class(token: Token) -> bool:
    return token.role is R.GENERAL and bool(pattern_of("a_class").fullmatch(token.text))


def _is_of_a_class(item: Item, stretch: list[Token]) -> bool:
    """As in "A-positive tumours" and "a drug for A-positive disease"."""
    if any(map(_is_a_class, stretch)):
        return True
    at = stretch.index(item.names[0])
    before = [token for token in stretch[:at] if token.role is not R.PLAIN][-1:]
    governed = has(before, R.PREPOSITION, R.WITH) and before[0].text.lower() != "as"
    governed = governed and not _called(item)
    return governed and not (item.lead or has(stretch[at:], *_VERBS) or has(stretch[:at], R.STAIN))


def _agree(one: Mention, other: Mention) -> bool:
    if not other.stance.is_firm:
        return one.subject == other.subject  # it is in doubt already
    if not isinstance(one.subject, str) and not isinstance(other.subject, str):
        alike = are_alike(one.subject, other.subject)
        # That another change is absent is no news beside the one that was found.
        return alike == (one.stance is other.stance) and (alike or one.stance is Stance.DENIED)
    if one.subject != other.subject:
        return True  # what follows from one row for another is weighed with the whole chart
    if one.value and other.value:
        ends = ((one.value, other.value), (other.value, one.value))
        return all(own.reaches(theirs.low) is not False for own, theirs in ends)
    if one.category and other.category:
        return one.category == other.category
    return (one.stance is Stance.DENIED) == (other.stance is Stance.DENIED)
