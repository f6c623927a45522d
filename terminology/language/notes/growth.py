"""When the growth that a sentence mentions took place: now, on a stated day, or on a named drug."""

import datetime as dt
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from terminology.drugs import builtin_drugs
from terminology.language.concepts import names, pattern_of, without
from terminology.language.grammar import Role, has, tokens_of
from terminology.language.growth import Change, Sign, growth_in, signs_in
from terminology.language.growth_words import parts_in
from terminology.language.notes.passages import Note, Part, Passage
from terminology.language.notes.remarks import is_aside
from terminology.language.notes.stages import is_of_a_relative
from terminology.language.notes.standing import DATE, day_in, month_in
from terminology.patterns import regex

_SOUGHT = ("growth_in_a_note", "change_in_a_note", "spread_in_a_note")
_LATELY = dt.timedelta(days=90)  # an older date is part of the patient's story
_NEAR = 40  # characters
_MOST_IN_A_HEADLINE = 7  # words
_CLAUSE_END = regex(r"[,;]|\b(?:now|then|currently|switch\w*|start\w*)\b")


class Told(Enum):
    NEWS = auto()
    HEADLINE = auto()  # a few words, with nothing to say when
    UNPLACED = auto()  # it may be news, or a retelling
    IN_PASSING = auto()  # it reads as a retelling, so it is news only if there is nothing to retell


class Mention(NamedTuple):
    words: str
    sign: Sign
    told: Told
    date: dt.date | None  # where the sentence gives one
    drug: str | None  # that the cancer grew on
    named: frozenset[str]  # every drug in the sentence

    def in_doubt(self) -> "Mention":
        return self._replace(sign=self.sign._replace(is_affirmed=False))


def mentions_in(note: Note, day: dt.date) -> Iterator[Mention]:
    # Each search reads only so much, and the commoner words must not use that up.
    searches = (note.passages(pattern_of(name)) for name in _SOUGHT)
    for passage in dict.fromkeys(chain(*searches)):
        if not signs_in(passage.text) or is_of_a_relative(passage):
            continue
        told = [each for each in growth_mentioned(passage.text, day) if _is_told(each, passage)]
        if not told and passage.part is Part.PRESENT:
            told = list(_in_passing(passage.text, day))
        if told and not any(sign.is_plain for sign in signs_in(passage.text)):
            told = [] if names(note.after(passage), "reassurance") else told
        yield from told


def _is_told(mention: Mention, passage: Passage) -> bool:
    text, sign = passage.text, mention.sign
    teaches = is_aside(passage._replace(text=text[text.rfind(";", 0, sign.start) + 1 :]))
    is_granted = mention.drug or names(text[: sign.start], "granted")
    is_placed = mention.date or passage.part is Part.PRESENT
    return bool(is_placed and (not teaches or (is_granted and sign.is_plain)))


def _in_passing(sentence: str, day: dt.date) -> Iterator[Mention]:
    """The safety net: any growth or spread that is said of the patient, and not of long ago."""
    own = without(sentence, "compared_scan")
    date = day_in(own, day) or month_in(own, day)
    if day - date > _LATELY if date else names(own, "long_ago"):
        return
    lesson = names(sentence, "teaching") and not names(sentence, "breaks_news")
    if lesson or names(sentence, "generality"):
        return
    named = _drugs_in(sentence)
    for sign in signs_in(sentence):
        words = sentence[sign.start : sign.end]
        is_inward = sign.change is not Change.PROGRESSION and parts_in(sentence) - {"nodes"}
        is_cancer = sign.is_of_cancer or is_inward or names(sentence, "site_of_relapse")
        if is_cancer and not names(words, "relapsed_label"):
            doubted = sign._replace(is_affirmed=False)
            yield Mention(sentence, doubted, Told.IN_PASSING, date, None, named)


def _drugs_in(sentence: str) -> frozenset[str]:
    return frozenset(filter(None, (each.drug for each in builtin_drugs().mentions(sentence))))


def growth_mentioned(sentence: str, day: dt.date, *, is_an_event: bool = False) -> list[Mention]:
    """`is_an_event`: the words are the record of something that was found or done that day."""
    signs = growth_in(sentence)
    if not signs:
        return []
    whole = day_in(sentence, day)
    named = _drugs_in(sentence)
    found = []
    for sign in signs:
        # "Progressed in 2023, and is now progressing" begins a new time.
        again = names(sentence[: sign.end], "and_now")
        own = sentence[again.start() :] if again else sentence
        date = day_in(own, day) if again else whole or _month_of(sentence, sign, day)
        if day - date > _LATELY if date else _is_of_the_past(own):
            continue
        drug = _drug_during(sentence, sign)
        if told := _told(sentence, sign, drug, is_placed=is_an_event or bool(date)):
            found.append(Mention(sentence, sign, told, date, drug, named))
    return found


def is_lately(sentence: str, day: dt.date) -> bool:
    """Whether nothing places it further back than the last months."""
    date = day_in(sentence, day) or month_in(sentence, day)
    return day - date <= _LATELY if date else not _is_of_the_past(sentence)


def _month_of(sentence: str, sign: Sign, day: dt.date) -> dt.date | None:
    """The month in the sign's own clause, or one that heads a sentence with no other time in it."""
    start = max(sentence.rfind(mark, 0, sign.start) for mark in ",;") + 1
    end = sign.end + len(_CLAUSE_END.split(sentence[sign.end :], maxsplit=1)[0])
    own = sentence[start:end]
    if not DATE.search(own) and DATE.match(sentence):
        own = sentence[:end]
    if names(sentence[start : sign.start], "led_here") or _is_of_the_past(DATE.sub("", own, 1)):
        return None
    return month_in(own, day)


def _is_of_the_past(sentence: str) -> bool:
    rest = without(without(sentence, "lately"), "compared_scan")
    return bool(names(rest, "past_time") or DATE.search(rest))


def _told(sentence: str, sign: Sign, drug: str | None, *, is_placed: bool) -> Told | None:
    lead, own = sentence[: sign.start], sentence[sign.start : sign.end]
    cue = names(sentence[: sign.end + _NEAR], "of_today")
    is_today = cue is not None and cue.start() < sign.end
    if is_placed:
        return Told.NEWS
    # "Recurrent cancer on olaparib" names the disease, and "a new lesion" may be on the skin.
    if names(own, "relapsed_label") and not names(lead, "announcing"):
        return None
    if not (sign.is_of_cancer or drug or names(sentence, "scanned")):
        return None
    if drug:
        return Told.NEWS
    if names(lead, "led_here") and not names(lead, "suspected_of"):
        return None
    if is_today and (names(lead, "present") or not has(tokens_of(lead), Role.PAST)):
        return Told.NEWS
    if sign.change is Change.NEW or names(own, "relapse"):
        return Told.UNPLACED if is_today or names(sentence, "scanned") else None
    return Told.HEADLINE if len(sentence.split()) <= _MOST_IN_A_HEADLINE else Told.UNPLACED


def _drug_during(sentence: str, sign: Sign) -> str | None:
    rest = _CLAUSE_END.split(sentence[sign.end :], maxsplit=1)[0]
    if during := names(rest[:_NEAR], "during"):
        rest = rest[during.end() :]
    elif not names(sentence[sign.start : sign.end], "failing"):
        return None
    return next((each.drug for each in builtin_drugs().mentions(rest[:_NEAR]) if each.drug), None)
