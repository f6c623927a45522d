"""What one statement says of each biomarker: the grammar's verdict, and a report's exceptions."""

from itertools import takewhile

from terminology.language.biomarkers.amounts import is_measured
from terminology.language.biomarkers.definitions import stance_as_a_rule
from terminology.language.biomarkers.items import Item
from terminology.language.biomarkers.marker_items import is_valued
from terminology.language.biomarkers.marking import Marked
from terminology.language.concepts import names
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Statement, has, share_out, weigh
from terminology.language.grammar.subjects import find_verdicts
from terminology.patterns import regex

# How strongly a stain shows is its value, and no doubt about it.
_INTENSITY = regex(r"(?i)equivocal|weak|faint|patchy|(be)?low$|less$|fewer$|under$|los[st]")
# For a stain that has no scale of its own.
_AS_VERDICT = {"0": R.NEGATIVE, "diffuse": R.FOUND, "diffusely": R.FOUND}
_STAINING = regex(r"(?i)(?:immuno)?staining|(?:over)?express|immunoreact")
_BAND = regex(r"[<>≤≥]|or (?:more|higher|greater|above|less|lower|below)")


def give_stances(statement: Statement, items: list[Item], marks: Marked) -> None:
    share_out(statement.tokens, items)
    for item in (item for item in items if item.is_marker):
        item.graded = any(_INTENSITY.match(t.text) and t.role is R.DOUBT for t in item.tokens)
        item.tokens = [t.as_a(R.PLAIN) if _INTENSITY.match(t.text) else t for t in item.tokens]
        item.valued = item.described = is_valued(item, marks)
        find_verdicts(item)
    for item in (item for item in items if not item.is_marker and has(item.tokens, R.STAIN)):
        item.tokens = [t.as_a(_AS_VERDICT.get(t.text.lower(), t.role)) for t in item.tokens]
        find_verdicts(item)
    for item in (item for item in items if item.described and not item.is_marker):
        item.measured = _is_measured(item, marks.text)
    weigh(statement, items)
    for item in (item for item in items if item.measured and not (item.lead or item.tail)):
        # Its list or its heading denies it, and its own figures do not.
        item.stance = Stance.DOUBTFUL if item.stance is Stance.DENIED else item.stance
    # What follows "predicts" or a drug's name is comment, and may be in any words.
    stated = takewhile(lambda t: t.role not in (R.EXPLAINS, R.THERAPY), statement.tokens)
    for item in items if has(stated, R.COMMON) else ():
        item.stance = Stance.DOUBTFUL if item.stance.is_firm else item.stance
    for item in filter(_has_a_remark_on_controls, items):
        item.stance = Stance.DOUBTFUL
    for item in filter(_may_lack_staining, items):
        no_loss = any(token.text.lower().startswith("loss") for token in item.tokens)
        item.stance = Stance.DENIED if no_loss and item.is_marker else Stance.DOUBTFUL
    for item in (item for item in items[1:] if _is_its_protein(item, statement)):
        item.stance = Stance.ELSEWHERE
    if items and (_is_what_it_is_for(items[0]) or _is_a_cut_off(items[0], statement)):
        for item in (item for item in items if item.stance.is_firm):
            item.stance = Stance.NAMED
    span = statement.tokens[0].start, statement.tokens[-1].end
    if items and (ruled := stance_as_a_rule(marks.text, *span)):
        for item in items:
            if item.stance.is_firm or ruled is Stance.ELSEWHERE:
                item.stance = ruled


def _is_measured(item: Item, text: str) -> bool:
    own = item.tokens[item.tokens.index(item.names[0]) :]
    return is_measured(own) or bool(names(text[own[0].start : own[-1].end], "grade_of_a_finding"))


def _is_what_it_is_for(item: Item) -> bool:
    """As in "specimen for X" and "a trial for X-positive cancer"."""
    before = item.tokens[: item.tokens.index(item.names[0])]
    purpose = [token.text.lower() for token in before[-1:]] == ["for"] and not item.opens
    return (
        purpose
        and not has(before, R.TEST, R.ISH, R.STAIN, R.FIELD)
        and not has(item.tokens, R.COLON, R.AUXILIARY, R.PAST)
    )


def _is_a_cut_off(item: Item, statement: Statement) -> bool:
    """As the band is in "a score of 1 or more is positive" and "X ≥50% predicts response"."""
    tokens = statement.tokens
    verb = next((at for at, t in enumerate(tokens) if t.role in (R.AUXILIARY, R.EXPLAINS)), 0)
    subject = tokens[:verb]
    if not item.is_marker or has(subject, R.COLON, R.CELL, R.COMMA, R.FOUND, R.POINTER, R.AND):
        return False
    is_a_band = any(_BAND.match(token.text) for token in subject)
    return is_a_band and (tokens[0].text.lower() in ("a", "an") or tokens[verb].role is R.EXPLAINS)


def _has_a_remark_on_controls(item: Item) -> bool:
    """In "X negative, controls weak" the result is the tumour's, and must not go unseen."""
    said = list(takewhile(lambda token: token.role is not R.CONTROL, item.tokens))
    own = item.tail and item.tail[0] in said and len(said) < len(item.tokens)
    parted = own and has(said[said.index(item.tail[0]) :], R.COMMA, R.OPEN)
    return bool(parted) and item.is_marker and item.stance is Stance.ELSEWHERE


def _may_lack_staining(item: Item) -> bool:
    """ "No staining for X" may be a stain that was not done, or a negative one."""
    stains = any(_STAINING.match(token.text) for token in item.tokens)
    unjudged = not has(item.tokens, R.DONE, R.UNTESTED, R.PENDING)
    return item.stance is Stance.UNTESTED and stains and unjudged


def _is_its_protein(item: Item, statement: Statement) -> bool:
    """As the second name is in "X is predicted to truncate the X protein"."""
    name = item.names[0]
    after = item.tokens[item.tokens.index(name) + 1 :][:1]
    return (
        [token.text.lower() for token in after] == ["protein"]
        and not (item.lead or item.tail or has(item.names, R.CHANGE, R.KIND, R.MARKER))
        and any(t.role is R.EXPLAINS and t.start < name.start for t in statement.tokens)
    )
