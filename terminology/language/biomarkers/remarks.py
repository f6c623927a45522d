"""What a sentence that gives no finding of its own does to the findings around it.

Reports are mostly such sentences: method, background and sign-off. If one withdraws, doubts or
cannot be read, no finding beside it stands.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from terminology.genes import FUSION_GENES
from terminology.language.biomarkers.amounts import counts_too_few, has_little_tumour, is_shallow
from terminology.language.biomarkers.items import Item
from terminology.language.biomarkers.mentions import Mention
from terminology.language.biomarkers.worded_changes import residues_in_words
from terminology.language.concepts import pattern_of
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Statement, Token, has, resembles_cue, roles_in
from terminology.language.grammar.cues import AFFIRMING, CARE, UNSETTLING, VERDICTS
from terminology.language.grammar.layout import lists_failures
from terminology.language.grammar.lines import split
from terminology.variants import read_variant
from terminology.variants.model import Kind, Variant


class Bearing(Enum):
    NONE = auto()
    WEAKENS_NEGATIVES = auto()  # a poor specimen
    AFFIRMS = auto()  # a positive result that names no gene
    DENIES = auto()  # and a negative one
    UNSETTLES = auto()  # a test that failed or is still to come
    DOUBTS = auto()
    UNREAD = auto()


class Effect(NamedTuple):
    bearing: Bearing
    on: str | None = None  # the one class of change that it is confined to
    of_plasma: bool = False
    of_stains: bool = False  # it may be about a stain, and so about a marker


_METHODS = {R.TEST, R.AGAIN, R.STAIN, R.ISH, R.RNA, R.PLASMA, R.READS}
_OF_THE_TEST = _METHODS | {R.SPECIMEN, R.CELLS, R.CONTROL, R.KIND, R.POINTER}
_TIMELESS = {R.GENERAL, R.COVERAGE, R.THRESHOLD}
_SIDE_MATTERS = (R.VUS, R.GERMLINE, R.NARROW)
_CLASSES = {
    "copy": "copy|cnv|cna",
    "splice": "splice",
    "mutation": "small|short|sequence|hotspot|snv|indel",
    "fusion": "structural",
}
_THE_REST = ("remaining", "rest", "other")
_WORDS_FOR_EACH_UNKNOWN = 7
_MOST_UNKNOWN = 2
_MOST_INITIALS = 3


def bearing_of(statement: Statement, *, names_finding: bool = False) -> Bearing:
    """`names_finding`: it speaks of one, as "this variant" does, but gives it no verdict."""
    own = roles_in(statement.tokens)
    if _is_background(statement, own) or (statement.is_title and lists_failures(statement.tokens)):
        return Bearing.NONE
    if R.WITHDRAWN in own or (R.OTHERS in own and _says_whose(statement)):
        return Bearing.DOUBTS
    if (R.OTHERS in own and _is_a_risk(statement.tokens, own)) or _explains_a_vus(statement):
        return Bearing.NONE
    if _adds_a_change(statement.tokens, own):
        return Bearing.AFFIRMS
    if own & {*CARE, R.OTHERS} and not (names_finding or own & _OF_THE_TEST):
        return Bearing.NONE  # the patient's history, or the plan
    if not _is_read(statement, own) or _says_something_else(statement, own):
        return Bearing.UNREAD
    if statement.is_title and own.isdisjoint({R.NO, R.NEGATIVE, R.FAILED, R.COLON, R.CELL}):
        return Bearing.NONE  # its cues go to what stands under it
    heads = statement.is_title and statement.tokens[-1].role is R.COLON
    return Bearing.NONE if heads else _by_its_cues(statement.tokens, own)


def effects_of(bearing: Bearing, statement: Statement, items: Sequence[Item]) -> set[Effect]:
    kinds = [item.words for item in items] or [
        t.text for t in statement.heading if t.role is R.KIND
    ]
    # A laboratory that finds no "variant" lists fusions apart.
    classes = {
        _class_named(words)
        or (Kind.MUTATION if bearing is Bearing.DENIES and "variant" in words.lower() else None)
        for words in kinds
    } or {Kind.FUSION if has(statement.tokens, R.RNA) else None}
    judging = [clause for clause in split(statement.tokens, R.COMMA) if has(clause, *VERDICTS)]
    of_plasma = bool(judging) and all(has(c, R.PLASMA) and not has(c, R.SPECIMEN) for c in judging)
    roles = roles_in(statement.tokens)
    of_stains = R.STAIN in roles or roles.isdisjoint({R.PENDING, R.TEST, R.RNA, R.ISH, R.KIND})
    return {Effect(bearing, each, of_plasma, of_stains) for each in classes}


def under(effect: Effect, mention: Mention) -> Mention:
    """A mention, given a remark elsewhere in the text."""
    bearing, affirmed = effect.bearing, mention.stance is Stance.AFFIRMED
    if not mention.stance.is_firm or bearing in (Bearing.NONE, Bearing.AFFIRMS):
        return mention
    if bearing in (Bearing.DOUBTS, Bearing.UNREAD):
        return mention.left(Stance.DOUBTFUL if bearing is Bearing.DOUBTS else Stance.UNREAD)
    if effect.of_plasma and not mention.plasma:
        return mention
    if not isinstance(mention.subject, Variant):
        return (
            mention.left(Stance.FAILED)
            if effect.of_stains and bearing is Bearing.UNSETTLES
            else mention
        )
    if effect.on not in (None, class_of(mention.subject)):
        return mention
    if affirmed:
        return mention if bearing is Bearing.WEAKENS_NEGATIVES else mention.left(Stance.DOUBTFUL)
    return mention if bearing is Bearing.DENIES else mention.left(Stance.FAILED)


def class_of(variant: Variant) -> str:
    """The heading under which a laboratory would list it."""
    if variant.skips_exon:
        return "splice"
    kind = variant.kind or (Kind.FUSION if variant.gene in FUSION_GENES else Kind.MUTATION)
    return kind if kind in (Kind.FUSION, Kind.MUTATION) else "copy"


def _class_named(words: str) -> str | None:
    variant = read_variant("", text=words)
    named = (name for name, pattern in _CLASSES.items() if re.search(pattern, words.lower()))
    return next(named, class_of(variant) if variant.kind else None)


def _says_whose(statement: Statement) -> bool:
    opening = " ".join(token.text for token in statement.tokens[:2])
    return bool(pattern_of("whose_field").match(opening))


def _has_word(tokens: list[Token], concept: str) -> bool:
    return any(pattern_of(concept).fullmatch(token.text) for token in tokens)


def _is_a_risk(tokens: list[Token], own: set[R]) -> bool:
    """As "relatives have a 50% chance of carrying it" is."""
    risk = any(re.search(r"(?i)\b(?:at risk|chance)\b", token.text) for token in tokens)
    return risk and own.isdisjoint({*UNSETTLING, R.PAST, R.SPECIMEN, R.UNKNOWN})


def _explains_a_vus(statement: Statement) -> bool:
    """Under their own heading, it is no news that the variants' meaning is unknown."""
    tokens = statement.tokens
    return (
        has(statement.heading, R.VUS)
        and _has_word(tokens, "significance_word")
        and [token.text.lower() for token in tokens[-1:]]
        in (["unknown"], ["uncertain"], ["unclear"])
        and not has(tokens, R.UNKNOWN, R.SPECIMEN, R.PAST)
    )


def _adds_a_change(tokens: list[Token], own: set[R]) -> bool:
    """As "a resistance mutation is also present" and "because of a second change" do."""
    change = R.KIND in own or any(token.text.lower() == "change" for token in tokens)
    stated = roles_in(takewhile(lambda token: token.role is not R.EXPLAINS, tokens))
    unseen = stated & (VERDICTS - AFFIRMING | {R.VUS, R.BENIGN, R.WANTED, R.MODAL, R.SUPPOSED})
    second = any(token.text.lower() == "second" for token in tokens)
    return change and not unseen and (second or {R.NARROW, R.FOUND} <= own)


def _is_background(statement: Statement, own: set[R]) -> bool:
    if statement.is_generic:
        return True
    limit = pattern_of("assay_limit")
    limits = any(t.role is R.COVERAGE and limit.match(t.text) for t in statement.tokens)
    if limits and own.isdisjoint({R.WITHDRAWN, R.FAILED, R.DOUBT, R.PAST}):
        return True
    roles = own | roles_in(statement.heading)
    general = R.PAST not in own and R.POINTER not in own and bool(roles & _TIMELESS)
    if R.WITHDRAWN in own:
        return general and bool(own & {R.AUXILIARY, R.MODAL}) and R.NOT not in own
    referral = has([*statement.heading, statement.tokens[0]], R.ASIDE)
    warns = own & {R.FAILED, R.DOUBT} or {R.POINTER, R.SPECIMEN, R.OTHERS} <= own
    if (referral or R.BOILERPLATE in roles) and not warns:
        return True
    advice = own & {R.MODAL, R.SUPPOSED} and not own & {R.PAST, R.POINTER, R.DOUBT}
    return bool(advice) or (general and (R.DOUBT not in own or R.GENERAL in roles))


def _is_read(statement: Statement, roles: set[R]) -> bool:
    """Names, and a rare word of method or biology, cannot all be listed. No other is excused."""
    tokens = statement.tokens
    unknown = [token.text for token in tokens if token.role is R.UNKNOWN]
    if not unknown:
        return True
    topics = {R.DONE, *_OF_THE_TEST, *CARE, *_TIMELESS, R.CANCER, R.EXPLAINS, R.ADMIN} - {R.POINTER}
    if any(map(resembles_cue, unknown)):
        return False
    if _is_a_letterhead(tokens, roles) or _is_a_brand(statement):
        return True
    if roles.isdisjoint(topics):
        return False
    spare = 0 if statement.is_title else len(tokens) // _WORDS_FOR_EACH_UNKNOWN
    spare += R.ADMIN in roles and R.POINTER not in roles
    others = [word for word in unknown if not _is_a_name(word, tokens, roles)]
    return len(others) <= min(spare, _MOST_UNKNOWN)


def _is_a_letterhead(tokens: list[Token], roles: set[R]) -> bool:
    """The name of a laboratory or of its test, or an address: nouns, all with capitals."""
    words = [t for t in tokens if t.text[:1].isalpha() and t.role not in (R.PREPOSITION, R.AND)]
    nouns = roles.isdisjoint({*VERDICTS, R.AUXILIARY, R.PAST, R.MODAL, R.POINTER, R.COLON})
    if not (nouns and len(words) > 1 and all(word.text[0].isupper() for word in words)):
        return False
    participle = any(word.role is R.UNKNOWN and word.text.lower().endswith("ed") for word in words)
    return not participle and (R.ADMIN in roles or words[-1].role is R.TEST)


def _is_a_brand(statement: Statement) -> bool:
    """A line that only names a product, with a capital inside one of its words."""
    words = [token.text for token in statement.tokens if token.role is R.UNKNOWN]
    brands = [word for word in words if re.search("[a-z][A-Z]", word)]
    initials = [word for word in words if word.isupper() and len(word) <= _MOST_INITIALS]
    return statement.is_title and bool(brands) and len(brands + initials) == len(words)


def _says_something_else(statement: Statement, own: set[R]) -> bool:
    """Ordinary words can say anything, so they pass only in a sentence of a kind that we know."""
    said = split(statement.tokens, R.COLON)[-1]  # a field may have any name
    if statement.is_title or not has(said, R.COMMON, R.UNKNOWN) or _is_a_letterhead(said, own):
        return False
    copula = all(t.text.startswith(("is ", "are ")) for t in said if t.role is R.EXPLAINS)
    interprets = (
        R.THERAPY in own
        or residues_in_words(said)
        or (R.EXPLAINS in own and (R.KIND in own or not copula))
    )
    describes = own & (_METHODS | {R.CANCER, R.DONE}) and own.isdisjoint(
        {R.POINTER, R.FOUND, R.FURTHER}
    )
    measures = R.NUMBER in own and R.SPECIMEN in own and R.POINTER not in own
    return not (interprets or describes or measures or own & {R.ADMIN, R.GOOD, R.VUS})


def _is_a_name(word: str, tokens: list[Token], roles: set[R]) -> bool:
    if re.search(r"\d|[a-z][A-Z]", word):
        return True
    if word.lower().endswith("ed") and R.TEST in roles:
        return False  # it may say what happened to the test
    in_a_sentence = word != tokens[0].text and any(token.text.islower() for token in tokens)
    letterhead = R.ADMIN in roles or _has_word(tokens, "laboratory_word")
    return word[0].isupper() and (in_a_sentence or letterhead)


def _by_its_cues(tokens: list[Token], own: set[R]) -> Bearing:
    serves = any(token.text.startswith("serv") for token in tokens)  # "and serve as a control"
    unstained = any(t.role is R.NEGATIVE and t.text.startswith("not ") for t in tokens)
    if (R.CONTROL in own and R.GOOD in own and unstained) or counts_too_few(tokens):
        return Bearing.DOUBTS
    if (
        R.CONTROL in own
        and (serves or R.GOOD in own)
        and own.isdisjoint({R.FAILED, R.DOUBT, R.NOT})
    ):
        return Bearing.NONE
    affirms = own & {R.FOUND, R.POSITIVE}
    doubts = {t.text.lower() for t in tokens if t.role in (*UNSETTLING, R.OTHERS, R.CONTROL, R.LOW)}
    if doubts == {"polysomy"}:
        return Bearing.DENIES  # it can pass for a finding, but hides none
    if own & {R.DOUBT, R.NOT, R.OTHERS} or (R.CONTROL in own and affirms):
        return Bearing.DOUBTS
    if {R.POINTER, R.MODAL} <= own and own.isdisjoint({R.THERAPY, R.EXPLAINS, R.GENERAL}):
        return Bearing.DOUBTS
    if (own & {R.VUS, R.GERMLINE} and R.SPECIMEN not in own) or _is_an_empty_field(tokens):
        return Bearing.NONE
    if own & {R.FAILED, R.PENDING, R.UNTESTED}:
        return Bearing.UNSETTLES
    if own & {R.NO, R.NEGATIVE}:
        if R.PAST in own and _has_word(tokens, "earlier_test"):
            return Bearing.NONE  # "it was not seen in 2024"
        return _of_a_denial(tokens)
    of_a_drug = R.THERAPY in own and own.isdisjoint(_OF_THE_TEST - {R.KIND, R.POINTER})
    if (
        (own & {R.LOW, R.BENIGN} and R.GOOD not in own and not of_a_drug)
        or has_little_tumour(tokens)
        or is_shallow(tokens)
    ):
        return Bearing.WEAKENS_NEGATIVES
    about_more = own & {*CARE, R.CANCER, R.GOOD, R.VUS}
    measured = R.NUMBER in own and own.isdisjoint({R.SPECIMEN, R.CELLS})
    found = affirms and (measured or own & {*_METHODS, R.KIND}) and not about_more
    return Bearing.AFFIRMS if found else Bearing.NONE


def _is_an_empty_field(tokens: list[Token]) -> bool:
    """As "Tier 2: none" and "Fixation time: unknown" are."""
    key, *values = split(tokens, R.COLON, R.CELL)
    said = [token.text.lower() for value in values for token in value]
    empty = said in (["none"], ["unknown"])
    is_lesser = re.search(r"(?i)tier (?:[234]|ii|iii|iv)\b", " ".join(token.text for token in key))
    if is_lesser and (empty or (len(said) == 1 and said[0].startswith(("none ", "not ")))):
        return True
    return (
        empty
        and has(key, R.NUMBER, R.REPORTING, R.COMMON)
        and not has(key, *_OF_THE_TEST - {R.PLASMA})
    )


def _of_a_denial(tokens: list[Token]) -> Bearing:
    """It depends on what is denied: the rest of the panel, a symptom, the finding or the tumour."""
    at = next((at for at, token in enumerate(tokens) if token.role is R.NO), None)
    ends = (R.PREPOSITION, R.COMMA, R.AUXILIARY, R.PAST, R.CLOSE, R.POINTER)
    if has(tokens[:at] if at else (), R.FURTHER) and has(tokens[:at], R.COLON):
        return Bearing.NONE  # "all other genes: no variants"
    denied = tokens if at is None else [*takewhile(lambda t: t.role not in ends, tokens[at:])]
    # "A second assay" is no other gene.
    pairs = pairwise([*denied, denied[-1]])
    rest = any(
        word.role is R.FURTHER
        and (word.text.lower() in _THE_REST or noun.role not in _OF_THE_TEST - {R.KIND})
        for word, noun in pairs
    )
    of_care = has(denied, *CARE) and not has(denied, R.KIND, R.POINTER, *_METHODS - {R.STAIN})
    if rest or of_care or has(denied, *_SIDE_MATTERS):
        return Bearing.NONE
    lacking = at is not None and has(denied, R.CANCER, *_OF_THE_TEST - {R.POINTER, R.STAIN})
    unseen = at is None and has(denied, R.CANCER, R.CELLS, R.CONTROL)
    return Bearing.DOUBTS if (lacking or unseen) and not has(denied, R.KIND) else Bearing.DENIES
