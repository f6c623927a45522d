"""The sentences of a note that hold a sought word, each with the part of the note that it is in."""

import re
from bisect import bisect
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from terminology.language.concepts import names
from terminology.language.grammar import Role, has, tokens_of
from terminology.patterns import regex

MOST_IN_A_SENTENCE = 6  # scores, stages or tumours
_MOST_FOUND, _MOST_READ = 600, 6000  # words, and characters, in one search
_REACH = 300  # characters read on each side of a word, where no sentence ends sooner
_FURTHEST_HEADING = 60  # lines
_LABEL = regex(r"[ \t#*]*([A-Za-z][A-Za-z0-9 /&'()-]{0,70}?)[ *]*(:|\t|$)")
_STOP = regex(r"(?<!\b[DdMm][rs])(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bMrs)(?<!\by\.o)[.!](?=\s|$)")
_NUMERALS = {0x2160: "I", 0x2161: "II", 0x2162: "III", 0x2163: "IV"}
_DATED = regex(r"\W*(?:\w{3,9} )?\d+[/-]?\d")
_UNFINISHED = regex(
    r"(?:,|\b(?:an?|the|of|with|and|or|is|was|has|had|for|in|at|to|if|no|new|without)) *$"
)


class Part(Enum):
    RELATIVES = "relatives_heading"
    GENERAL = "general_heading"
    PAST = "past_heading"
    PRESENT = "present_heading"


class Passage(NamedTuple):
    text: str
    part: Part
    line: int
    before: str  # the sentence before it on its line


class Note:
    def __init__(self, text: str) -> None:
        self.lines = _unwrapped(text.translate(_NUMERALS).split("\n"))
        self.is_cut = False  # a search found too much to read it all
        self._text = "\n".join(self.lines)
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def passages(self, sought: re.Pattern[str], *, is_a_label: bool = False) -> Iterator[Passage]:
        """Those that are not under a heading about relatives, trials or the like."""
        at, room = 0, _MOST_READ
        for _ in range(_MOST_FOUND):
            if not (found := sought.search(self._text, at)):
                return
            number = bisect(self._starts, found.start()) - 1
            line, column = self.lines[number], found.start() - self._starts[number]
            floor = max(0, column - _REACH)
            stops = [floor, floor, *(stop.end() for stop in _STOP.finditer(line, floor, column))]
            stop = _STOP.search(line, column + 1, column + _REACH)
            end = stop.start() if stop else min(len(line), column + _REACH)
            at = max(self._starts[number] + end, found.end())
            text, before = line[stops[-1] : end].strip(" "), line[stops[-2] : stops[-1]]
            own = is_a_label and not line[stops[-1] : column].strip()
            headed = (_heading(line[at : at + 80]) for at in reversed(stops[-1:] if own else stops))
            part = next(filter(None, (each[0] for each in headed)), None)
            part = part or (Part.PRESENT if own and _heading(line[:80])[0] else None)
            part = part or self._part(number, opens=own and not column)
            if part in (Part.PAST, Part.PRESENT):
                yield Passage(text, part, number, before)
                if (room := room - max(len(text), 100)) < 0:
                    break
        self.is_cut = True

    def after(self, passage: Passage) -> str:
        """The rest of the note."""
        start = self._text.find(passage.text, self._starts[passage.line])
        return self._text[start + len(passage.text) :]

    def below(self, passage: Passage, name: re.Pattern[str]) -> str:
        """What stands under a name that ends its line, or that heads a column of a table."""
        lines = self.lines[passage.line : passage.line + 3]
        titles, cells = lines[0].split("\t"), next(filter(None, lines[1:]), "").split("\t")
        pairs = zip(titles, cells, strict=False) if len(titles) == len(cells) else ()
        return next((cell.strip() for title, cell in pairs if name.search(title)), "")[:_REACH]

    def _part(self, number: int, *, opens: bool) -> Part:
        """From the nearest heading above. Any new label ends a part, except a list of criteria.

        `opens`: the line opens with the sought word, which is a label unless it is in a timeline.
        """
        labelled = dated = False
        for at in range(number, max(-1, number - _FURTHEST_HEADING), -1):
            line = self.lines[at]
            part, has_label, alone = _heading(line[:80])
            if part:
                listed = alone and part is Part.GENERAL
                ended = labelled or (opens and not dated) or (not alone and line.endswith("."))
                return Part.PRESENT if ended and not listed else part
            # A blank line ends a part, unless it only sets off the heading.
            if not line.strip() and at and not _heading(self.lines[at - 1][:80])[2]:
                break
            labelled |= has_label
            dated |= bool(_DATED.match(line))
        return Part.PRESENT


@lru_cache(maxsize=4096)
def _heading(line: str) -> tuple[Part | None, bool, bool]:
    """The part that the line opens, whether it has a label, and whether that stands alone."""
    if not (label := _LABEL.match(line)):
        return None, False, False
    words = " ".join(re.findall(r"\w+", label[1].replace("&", " and ")))
    # "Mother: lung cancer" is a row of the family's history.
    keyed = bool(label[2]) and not has(tokens_of(label[1]), Role.OTHERS)
    short = bool(label[2]) or len(words.split()) <= 4
    part = next((part for part in Part if short and names(words, part.value)), None)
    return part, keyed and len(words.split()) <= 4, bool(part and not line[label.end() :].strip())


def _unwrapped(lines: list[str]) -> list[str]:
    """A sentence that was wrapped at the margin is put back on one line."""
    joined: list[list[str]] = []
    for line in lines:
        last = joined[-1][-1] if joined else ""
        runs_on = len(last) > 50 and last[-1].isalnum() and line[:1].islower()
        if line.strip() and (runs_on or _UNFINISHED.search(last[-12:])):
            joined[-1].append(line.strip())
        else:
            joined.append([line.rstrip()])
    return [" ".join(parts) for parts in joined]
