"""The states that speak against a drug, as clinicians write them in passing."""

import datetime as dt
import re
from collections.abc import Iterator
from functools import cache

from terminology.features.table import Feature, features, pattern
from terminology.language.biomarkers.states import Stated
from terminology.language.notes.passages import Note, Part
from terminology.language.notes.remarks import is_aside, quote
from terminology.language.notes.skimming import is_reported
from terminology.language.notes.standing import DATE, day_in, is_over

_RECENT = dt.timedelta(days=90)


def may_name_a_state(text: str) -> bool:
    return bool(_any_state().search(text))


def states_noted(note: Note, day: dt.date | None = None) -> Iterator[Stated]:
    for passage in (each for each in note.passages(_any_state()) if not is_aside(each)):
        text = passage.text
        for row in features().values():
            can_change = len(row.categories) > 1
            if (can_change or row.lasts_days) and passage.part is Part.PAST:
                continue
            for category, words in row.in_passing.items():
                said = (m for m in pattern(words).finditer(text) if is_reported(text, m.span()))
                if any(not can_change or _still_holds(row, found, day) for found in said):
                    yield Stated(row.id, category, quote(text))


def _still_holds(row: Feature, found: re.Match[str], day: dt.date | None) -> bool:
    lead, rest = found.string[: found.start()], found.string[found.end() :]
    if pattern(row.categories.get(row.prevails, "")).search(f"{lead};{rest}"):
        return False
    if DATE.search(found[0]):  # as of a last period
        return bool(day and (dated := day_in(found[0], day)) and day - dated <= _RECENT)
    return not is_over(lead, found[0], rest)


@cache
def _any_state() -> re.Pattern[str]:
    return pattern("|".join(w for row in features().values() for w in row.in_passing.values()))
