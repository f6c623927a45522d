"""Cancer that a note says was found in tissue from a place that cancers spread to."""

import datetime as dt
from collections.abc import Iterator
from typing import NamedTuple

from terminology.language.concepts import names, pattern_of, patterns_in, spaced
from terminology.language.notes.growth import is_lately
from terminology.language.notes.passages import Note, Part
from terminology.language.notes.remarks import is_aside
from terminology.language.notes.skimming import is_reported


class Sampled(NamedTuple):
    site: str
    words: str


def cancer_just_found(note: Note, day: dt.date) -> Iterator[str]:
    """The sentences that give a fresh biopsy's result, wherever it was taken."""
    for passage in note.passages(pattern_of("tissue_taken")):
        text = spaced(passage.text)
        found = names(text, "just_back") and names(text, "tissue_finding")
        is_own = found and passage.part is Part.PRESENT and is_reported(text, found.span())
        is_compared = names(text, "same_cancer")
        if is_own and not is_aside(passage) and (is_compared or is_lately(text, day)):
            yield passage.text


def cancer_sampled(note: Note, day: dt.date) -> Iterator[Sampled]:
    for passage in note.passages(pattern_of("tissue_taken")):
        text = spaced(passage.text)
        found = names(text, "tissue_finding")
        if not found or passage.part is Part.PAST or is_aside(passage):
            continue
        if is_lately(text, day) and is_reported(text, found.span()):
            source = text[text.rfind(";", 0, found.start()) + 1 : found.start()]
            # Of several specimens, the finding is of the last.
            last = max((m.start() for m in pattern_of("tissue_taken").finditer(source)), default=-1)
            if last >= 0:
                own = source[max(source.rfind(mark, 0, last) for mark in (",", " and ")) + 1 :]
                sites = patterns_in("tissue_site").items()
                yield from (Sampled(site, passage.text) for site, at in sites if at.search(own))
