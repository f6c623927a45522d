"""Sentences and their words, each with its part in a statement of growth or spread."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from terminology.language.concepts import patterns_in, spaced
from terminology.patterns import regex

LONGEST_SENTENCE = 600
THINGS = ("spread", "tumour", "lesion")
NOT_CANCER = ("idiom", "benign", "other")
_SENTENCE_END = regex(r"(?<!\bvs)(?<!\b[DdMm]r)\.(?:\s+|$)|\n")
_RUN_ON = regex(rf".{{1,{LONGEST_SENTENCE - 1}}}(?:$|[,;])|.{{1,{LONGEST_SENTENCE}}}")
_EXPLANATION = regex(r"\. +(?=(?:This|These|They|Favou?r\w*|(?:Most l|L)ikely|Probably)\b)")


class Word(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def sentences_of(text: str) -> list[str]:
    """One that only explains the sentence before it is joined to that."""
    text = _EXPLANATION.sub(", ", text)
    parts = (part for each in _SENTENCE_END.split(text) for part in _RUN_ON.findall(each))
    return [part.strip() for part in parts if part.strip()]


def is_about_cancer(name: str) -> bool:
    """Whether a problem's name holds a word for a tumour, or no word for anything else."""
    words = words_of(spaced(name[:LONGEST_SENTENCE]))
    named = (word.text for word in words if word.kind in ("spread", "tumour"))
    is_named = any(text not in ("disease", "dz", "primary") for text in named)
    return is_named or all(word.kind not in ("unknown", *NOT_CANCER) for word in words)


def parts_in(text: str) -> frozenset[str]:
    """The parts of the body that it names."""
    words = spaced(text[:LONGEST_SENTENCE])
    return frozenset(part for part, name in patterns_in("body_part").items() if name.search(words))


def words_of(text: str) -> list[Word]:
    return [Word(m.lastgroup or "", m[0].lower(), *m.span()) for m in _scanner().finditer(text)]


@cache
def _scanner() -> re.Pattern[str]:
    kinds = (f"(?P<{kind}>{words.pattern})" for kind, words in patterns_in("growth_word").items())
    rest = r"(?P<turn_mark>;)|(?P<comma>[,:()])|(?P<query>\?)|(?P<unknown>\w+)"
    return regex(f"{'|'.join(kinds)}|{rest}", re.IGNORECASE)


def parted(words: Sequence[Word]) -> Iterator[list[Word]]:
    clause: list[Word] = []
    for word in words:
        if word.kind in ("turn", "turn_mark"):
            yield clause
            clause = []
        else:
            clause.append(word)
    yield clause
