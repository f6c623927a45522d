"""Blanks what a stain's report says beside its results: method, legends, controls that worked."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from terminology.features import table
from terminology.features.table import features, loosened, pattern
from terminology.language.biomarkers.marker_names import family_named
from terminology.language.grammar import Role as R
from terminology.language.grammar import Token, gives_a_result, has, tokens_of
from terminology.language.grammar.cues import NAMES
from terminology.patterns import regex
from terminology.yaml_files import read_yaml

_ALARMS = (R.WITHDRAWN, R.FAILED, R.PLASMA, R.AGAIN)
_SENTENCE = regex(r"(?:[^.\n]|\.(?=\S)|\n(?= *[a-z]))+\.?")
_CLAUSE = regex(r",?(?:[^.,;()\n]|\.(?=\S)|\n(?= *[a-z]))+")


def with_legends_blanked(text: str, tokens: list[Token]) -> str:
    """Offsets stay as they were."""
    found = detail_patterns()
    spans = [each.span() for each in found["lines"].finditer(text)]
    spans += [each.span() for each in found["legends"].finditer(text)]
    spans += _on_scoring(text, found["sentences"])
    spans = [*_hiding_no_result(spans, tokens, text)] if spans else []
    spans += [each.span() for each in found["asides"].finditer(text)]
    spans += [m.span() for m in _SENTENCE.finditer(text) if found["controls"].fullmatch(m[0])]
    if found["clauses"].search(text):
        spans += _on_controls(text, found["clauses"])
    alarms = [t.start for t in tokens if t.role in _ALARMS] if spans else []
    letters = list(text)
    for start, end in spans:
        if bisect_left(alarms, start) == bisect_left(alarms, end):
            letters[start:end] = "*" * (end - start)
    return "".join(letters)


def _on_scoring(text: str, words: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The whole sentence, or from the clause on where a result comes before it."""
    for sentence in _SENTENCE.finditer(text):
        if found := words.search(sentence[0]):
            clauses = _CLAUSE.finditer(text, sentence.start(), sentence.start() + found.start() + 1)
            start = max((clause.start() for clause in clauses), default=sentence.start())
            before = tokens_of(text[sentence.start() : start])
            is_second = has(before, *NAMES) and gives_a_result(before)
            yield start if is_second else sentence.start(), sentence.end()


def _hiding_no_result(
    spans: list[tuple[int, int]], tokens: list[Token], text: str
) -> Iterator[tuple[int, int]]:
    """A legend explains a result that stands elsewhere. The only word on a marker is no legend."""
    starts = [token.start for token in tokens]
    inside = [tokens[bisect_left(starts, start) : bisect_left(starts, end)] for start, end in spans]
    hidden = {token for each in inside for token in each}
    shown = {family_named(t, text) for t in tokens if t.role in NAMES and t not in hidden}
    for span, own in zip(spans, inside, strict=True):
        alone = any(t.role in NAMES and family_named(t, text) not in shown for t in own)
        if not (alone and gives_a_result(own)) or has(own, R.CONTROL, R.GENERAL):
            yield span


def _on_controls(text: str, words: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The whole sentence, or only the clause where the rest may be a result."""
    for sentence in _SENTENCE.finditer(text):
        for clause in _CLAUSE.finditer(text, *sentence.span()):
            if words.search(clause[0]) and not has(tokens_of(clause[0]), R.NO, R.NOT):
                has_result = has(tokens_of(sentence[0]), *NAMES, R.NUMBER, R.FIELD)
                yield clause.span() if has_result else sentence.span()
                break


@cache
def detail_patterns() -> dict[str, re.Pattern[str]]:
    words = read_yaml(Path(table.__file__).with_name("details.yaml"))
    own = (row.details for row in features().values() if row.details)
    lines = loosened("|".join(dict.fromkeys((words["lines"], *own))))
    return {
        "lines": regex(rf"(?im)^[ \t+*-]{{0,9}}(?:{lines}).*"),
        "legends": regex(
            rf"(?im)^[ \t]{{0,9}}(?:{loosened(words['legends'])}) ?:?[ \t]*(?:\n.*\S.*){{1,12}}"
        ),
        "sentences": pattern(words["sentences"]),
        "controls": regex(rf"(?i)\s*(?:{loosened(words['controls'])})\.?\s*"),
        "clauses": pattern(words["clauses"]),
        "asides": pattern(words["asides"]),
        "other_stains": pattern(words["other_stains"]),
    }
