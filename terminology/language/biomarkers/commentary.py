"""Sentences that are told by their subject: the paperwork, heredity, or patients in general.

Their wording is too free to list. Each subject excuses some cues, and any other cue still counts.
"""

from collections.abc import Sequence

from terminology.language.biomarkers.routine import is_harmless, measures_too_little
from terminology.language.biomarkers.worded_changes import residues_in_words
from terminology.language.concepts import names, pattern_of, patterns_in, spaced
from terminology.language.grammar import Role as R
from terminology.language.grammar import Statement, Token, has, roles_in
from terminology.language.grammar.cues import BIOMARKERS, VERDICTS
from terminology.patterns import regex

_CUES = VERDICTS | {R.WITHDRAWN, R.OTHERS, R.CONTROL, R.AGAIN, R.LOW, R.FURTHER, R.NARROW}
_HEDGES = {R.DOUBT, R.NOT, R.NO, R.NEGATIVE, R.FURTHER, R.FOUND}
_EXCUSED = {
    "paperwork": {R.FURTHER},
    "bench_work": set[R](),
    "biology": set[R](),
    "metrics": {R.FOUND, R.CONFIRMED},
    "sound_controls": {R.CONTROL, R.OTHERS, R.FOUND, R.POSITIVE},
    "heredity": _HEDGES - {R.DOUBT} | {R.OTHERS},
    "scope": _HEDGES | {R.LOW},
    "patients": _HEDGES | {R.LOW, R.NARROW, R.POSITIVE, R.UNTESTED, R.CHANGED},
    "therapy": _HEDGES - {R.DOUBT, R.FOUND} | {R.LOW, R.POSITIVE, R.CHANGED},
}
_GENERAL = ("heredity", "scope", "patients", "therapy")
_OF_FINDINGS = ("biology", "heredity", "patients", "therapy")
_VERBS = (R.AUXILIARY, R.PAST, R.MODAL, R.EXPLAINS)
_ENDS = regex(r"[.;\n]")
_NEAR = 5  # characters


class Commentary:
    """A subject reaches the rest of its sentence, and a next one that opens with a pronoun."""

    def __init__(self, text: str) -> None:
        self._text, self._end = text, 0
        self._subject: str | None = None

    def has(self, statement: Statement) -> bool:
        tokens = statement.tokens
        if tokens[-1].end - tokens[0].start == len(self._text) and not has(tokens, *_VERBS):
            return False  # a code's name, for which the patterns need not be compiled
        gap = self._text[self._end : tokens[0].start]
        refers = tokens[0].text.lower() in ("it", "they") and len(tokens) > 1 and len(gap) < _NEAR
        refers &= self._subject in ("scope", "patients")
        after = self._subject if refers or not _ENDS.search(gap) else None
        subject = subject_of(tokens[refers:], self._text, after=after)
        of_the_assay = statement.is_generic and has(tokens[:2], R.TEST)
        self._subject, self._end = subject or ("scope" if of_the_assay else None), tokens[-1].end
        return bool(subject)


def subject_of(tokens: Sequence[Token], text: str, *, after: str | None = None) -> str | None:
    """None if it may bear on a result. `after` is the subject of its sentence's last clause."""
    if measures_too_little(tokens):
        return None
    words = spaced(text[tokens[0].start : tokens[-1].end].replace("\n", " "))
    idle = [found.span() for found in pattern_of("idle_words").finditer(words)]
    names_one = has(tokens, *BIOMARKERS)
    for subject, pattern in patterns_in("commentary").items():
        spans = [found.span() for found in pattern.finditer(words)]
        fits = (spans or subject == after) and (subject in _OF_FINDINGS or not names_one)
        if fits and _warns_of_nothing(_outside(tokens, spans + idle), text, subject):
            return subject
    return None


def _outside(tokens: Sequence[Token], spans: list[tuple[int, int]]) -> list[Token]:
    start = tokens[0].start
    return [t for t in tokens if not any(a <= t.start - start < b for a, b in spans)]


def _warns_of_nothing(rest: list[Token], text: str, subject: str) -> bool:
    is_general = subject in _GENERAL
    if _adds_a_change(rest) or (is_general and _is_particular(rest, text)):
        return False
    # With no word for this specimen or result, a rare word is said of something else.
    return is_harmless(rest, text, _CUES - _EXCUSED[subject], any_words=is_general)


def _is_particular(tokens: list[Token], text: str) -> bool:
    words = " ".join(text[token.start : token.end] for token in tokens)
    roles = roles_in(tokens)
    is_scant = {R.LOW, R.SPECIMEN} <= roles and roles.isdisjoint({R.MODAL, R.GENERAL})
    return is_scant or has(tokens, R.PAST, R.POINTER) or bool(names(words, "own_noun"))


def _adds_a_change(tokens: list[Token]) -> bool:
    one = any(token.role is R.KIND and not token.text.lower().endswith("s") for token in tokens)
    return (one and has(tokens, R.FURTHER, R.NARROW)) or bool(residues_in_words(tokens))
