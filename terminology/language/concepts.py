"""Finds the concepts of `phrases/` in a text, each with what the text says of it.

An entry there is a regular expression for whole words in any case, with hyphens as spaces, and its
line may be broken only before a "|". Within a group the first entry outweighs the later ones.
"@name" stands for the words of another entry that is not in a group.
Whether a match is affirmed is the reader's business, so no entry holds a denial of itself.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from terminology.errors import ConfigurationError
from terminology.language.grammar import Stance, stances_at
from terminology.patterns import regex
from terminology.yaml_files import read_yaml

_LONGEST_TEXT = 20_000
_LONGEST_NAME = 200  # the names of problems, tests and drugs repeat from chart to chart
_HYPHENS = str.maketrans("-‐‑–_", "     ")


class Found(NamedTuple):
    name: str
    stance: Stance
    start: int
    end: int


def concepts_in(text: str, group: str) -> list[Found]:
    """In the order of the table, so that the weightiest comes first."""
    return list((_concepts if len(text) <= _LONGEST_NAME else _concepts.__wrapped__)(text, group))


@lru_cache(maxsize=4096)
def _concepts(text: str, group: str) -> tuple[Found, ...]:
    found = matches_in(text, _groups()[group])
    # "Progression-free" holds no progression.
    longest = {each.start: each.end for each in sorted(found, key=lambda each: each.end)}
    return tuple(each for each in found if each.end == longest[each.start])


def matches_in(text: str, patterns: Mapping[str, re.Pattern[str]]) -> list[Found]:
    text = text[:_LONGEST_TEXT]
    parted = spaced(text)
    spans = [(name, m.span()) for name, words in patterns.items() for m in words.finditer(parted)]
    stances = stances_at(text, [span for _, span in spans]) if spans else []
    return [Found(name, said, *span) for (name, span), said in zip(spans, stances, strict=True)]


def names(text: str, concept: str) -> re.Match[str] | None:
    """Where the text names a concept, whatever it says of it."""
    return _groups()[concept][concept].search(text[:_LONGEST_TEXT].translate(_HYPHENS))


def pattern_of(concept: str) -> re.Pattern[str]:
    return _groups()[concept][concept]


def patterns_in(group: str) -> Mapping[str, re.Pattern[str]]:
    return _groups()[group]


def spaced(text: str) -> str:
    """As the patterns expect it, with every offset kept."""
    return text.translate(_HYPHENS)


def without(text: str, concept: str) -> str:
    return _groups()[concept][concept].sub(";", text[:_LONGEST_TEXT].translate(_HYPHENS))


def first_affirmed(found: list[Found]) -> str | None:
    return next((each.name for each in found if each.stance is Stance.AFFIRMED), None)


@cache
def _groups() -> dict[str, dict[str, re.Pattern[str]]]:
    files = sorted(Path(__file__).with_name("phrases").glob("*.yaml"))
    entries = [entry for file in files for entry in read_yaml(file).items()]
    if len(dict(entries)) < len(entries):
        raise ConfigurationError("two files of phrases have a group of the same name")
    words_of = dict(entries)

    def filled(words: str) -> str:
        return re.sub(r"@(\w+)", lambda part: f"(?:{filled(words_of[part[1]])})", words)

    # YAML folds a line break into a space, so a space before a bar is optional.
    return {
        group: {
            name: regex(rf"(?<!\w)(?:{filled(words).replace(' |', ' ??|')})(?!\w)", re.IGNORECASE)
            for name, words in (entry if isinstance(entry, dict) else {group: entry}).items()
        }
        for group, entry in entries
    }
