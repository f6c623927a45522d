"""Whether a sentence says that a cancer has grown, come back or spread, wherever it is written.

A sign is a word of change and the thing that changed, as in "the metastases have grown". The cheap
tests here set aside what is denied, supposed, slight or about something else. What is left is plain
only if the reader of statements affirms it, and is otherwise for the caller to list as unread.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from terminology.diseases.tables import tables
from terminology.drugs import builtin_drugs
from terminology.language.concepts import names, spaced
from terminology.language.grammar import Stance
from terminology.language.growth_words import (
    LONGEST_SENTENCE,
    NOT_CANCER,
    THINGS,
    Word,
    parted,
    words_of,
)
from terminology.language.notes.standing import stance_in
from terminology.language.sizes import has_grown, is_too_small

_MOST_SIGNS = 8
_REACH = 9  # words between a change and its thing
_NEAR = 40  # characters between a word and its drug
_BETWEEN = ("describing", "slight", "hedge", "unknown", "new", "larger", "growing")
_ACCOUNTED_FOR = ("describing", "equals", "new", "larger", "growing", "other", *THINGS)
_NOT_A = ("not ", "not a ", "not an ")
_LINKING = ("now", "which", "that", "show", "demonstrate")  # "lesions that show growth"


class Change(Enum):
    PROGRESSION = auto()  # or relapse, in so many words
    NEW = auto()
    LARGER = auto()
    SPREAD = auto()  # there is a metastasis, which may be an old one


class Sign(NamedTuple):
    change: Change
    is_affirmed: bool  # every word is understood, and none doubts it
    start: int
    end: int
    is_of_cancer: bool = True  # False: of a lesion that is not said to be one
    sites: tuple[str, ...] = ()  # of the spread

    @property
    def is_plain(self) -> bool:
        return self.is_affirmed and self.is_of_cancer


def signs_in(sentence: str) -> tuple[Sign, ...]:
    return _signs_in(sentence[:LONGEST_SENTENCE])


def growth_in(sentence: str) -> list[Sign]:
    return [sign for sign in signs_in(sentence) if sign.change is not Change.SPREAD]


def is_said_of_another_thing(text: str, start: int) -> bool:
    """Whether the word there is of a symptom or another illness, as in "recurrent fever"."""
    opens = max(0, start - LONGEST_SENTENCE)
    text = spaced(text[opens : start + LONGEST_SENTENCE])
    for clause in parted(words_of(text)):
        for at, word in enumerate(clause):
            if word.start <= start - opens < word.end:
                return _Clause(text, clause).is_of_another_thing(at)
    return False


@lru_cache(maxsize=4096)
def _signs_in(sentence: str) -> tuple[Sign, ...]:
    if not names(sentence, "growth_cue"):
        return ()
    text = spaced(sentence)
    if error := names(text, "taken_back"):
        text = text[error.end() :].rjust(len(text))
    clauses = (_Clause(text, words) for words in parted(words_of(text)))
    return tuple(sign for clause in clauses for sign in clause.signs())


class _Clause:
    def __init__(self, text: str, words: list[Word]) -> None:
        self._text, self._words = text, words
        self._own = text[words[0].start : words[-1].end] if words else ""

    def signs(self) -> Iterator[Sign]:
        if not self._words or self._is_answered_no():
            return
        is_larger = has_grown(self._text[self._words[0].start :].partition(";")[0])
        candidates = [each for at in range(len(self._words)) if (each := self._candidate(at))]
        if is_larger and not any(each[0] is Change.LARGER for each in candidates):
            things = (at for at, word in enumerate(self._words) if word.kind in THINGS)
            candidates += [(Change.LARGER, at, at) for at in things][:1]
        loose = [] if any(each[0] is not Change.SPREAD for each in candidates) else self._loose()
        for change, at, thing in (candidates + loose)[:_MOST_SIGNS]:
            is_label = self._words[at].kind == "growing"
            if is_larger is False and (change is Change.LARGER or is_label):
                continue
            if sign := self._weighed(change, at, thing):
                yield sign._replace(is_affirmed=False) if (change, at, thing) in loose else sign

    def _is_answered_no(self) -> bool:
        """A row of a form: "Progression of non-target lesions: no"."""
        marks = [word.text for word in self._words if word.kind in ("comma", "query")]
        last = [word.text for word in self._words[-2:]]
        return len(marks) == 1 and last[0] in (":", "?") and last[-1] in ("no", "none", "n/a")

    def _loose(self) -> list[tuple[Change, int, int]]:
        """Something is larger, and a cancer is all that the clause names."""
        words = self._words
        kinds = [word.kind for word in words]
        others = (w for w in words if w.kind in (*NOT_CANCER, "steady") and w.text != "conspicuity")
        things = [at for at, kind in enumerate(kinds) if kind in ("spread", "tumour")]
        if "larger" not in kinds or not things or any(others):
            return []
        at = kinds.index("larger")
        is_sized = words[at].text in ("larger", "bigger") or names(self._own, "of_size")
        return [(Change.LARGER, at, things[0])] if is_sized else []

    def _candidate(self, at: int) -> tuple[Change, int, int] | None:
        """The change, and where its word and its thing are."""
        word = self._words[at]
        if word.kind == "spread":
            return Change.SPREAD, at, at
        if word.kind in ("new", "larger", "growing"):
            thing = self._thing_of(at)
            change = {"new": Change.NEW, "larger": Change.LARGER}.get(word.kind, Change.PROGRESSION)
            return None if thing is None else (change, at, thing)
        return (Change.PROGRESSION, at, at) if self._is_progression(at) else None

    def _is_progression(self, at: int) -> bool:
        word = self._words[at]
        before, after = self._text[: word.start], self._text[word.end :]
        if word.kind == "shorthand":
            led = names(before, "before_shorthand") or names(after, "after_shorthand")
            return bool(led) or not (before + after).strip(" .*#0123456789")
        if word.kind not in ("stated", "grew", "failed"):
            return False
        place, behind = self._nearest(at, -1)
        if word.kind == "failed":
            near = self._text[max(0, word.start - _NEAR) : word.end + _NEAR]
            is_drug = names(near, "failed_therapy") or builtin_drugs().mentions(near)
            _, ahead = self._nearest(at, 1)
            is_organ = word.text == "failure" and not names(near, "failed_therapy")
            return bool(is_drug) and not (is_organ or {behind, ahead} & {*NOT_CANCER})
        if word.kind == "grew":
            is_bare = word.text.endswith(("back", "returned", "again")) and word.text[:2] != "gr"
            if behind == "comma":  # "the same cancer, back again" and "steatosis, progressed"
                behind = self._nearest(place, -1)[1]
            return behind in THINGS or not (is_bare or behind in NOT_CANCER)
        return not self.is_of_another_thing(at)

    def is_of_another_thing(self, at: int) -> bool:
        word = self._words[at]
        if word.kind in NOT_CANCER:
            return True
        if word.kind == "shorthand":
            return False
        place, ahead = self._nearest(at, 1)
        between = {each.text for each in self._words[at + 1 : place]}
        is_noun = word.kind in ("stated", "grew")
        leads = ("of" in between or not is_noun) and not between & {",", "and"}
        if leads and ahead in (*NOT_CANCER, *THINGS):
            return ahead in NOT_CANCER
        if word.kind == "stated":
            return bool(at) and self._words[at - 1].kind in NOT_CANCER
        place, behind = self._nearest(at, -1)
        if behind == "comma" and not is_noun and at + 1 == len(self._words):
            behind = self._nearest(place, -1)[1]  # "diarrhea, recurrent"
        return behind in NOT_CANCER

    def _nearest(self, at: int, step: int) -> tuple[int, str]:
        """The next word that is not a mere description."""
        last = at
        for place in range(at + step, at + step * (_REACH + 1), step):
            if not 0 <= place < len(self._words):
                break
            word = self._words[place]
            # As in "new and enlarging metastases", and "new, large metastases".
            listed = word.text in (",", "and", "or") and step > 0 and self._goes_on(last, place)
            verb = step < 0 and word.text.startswith(_LINKING)
            if not (word.kind in _BETWEEN or listed or verb or (word.kind == "known" and step > 0)):
                return place, word.kind
            last = place
        return at, ""

    def _goes_on(self, last: int, joint: int) -> bool:
        following = self._words[joint + 1 : joint + 2]
        listed = ("describing", "slight", "hedge", "new", "larger", "growing")
        return self._words[last].kind in _BETWEEN and any(w.kind in listed for w in following)

    def _thing_of(self, at: int) -> int | None:
        word = self._words[at]
        place, kind = self._nearest(at, 1)
        between = {each.text for each in self._words[at + 1 : place]}
        is_placed = word.kind != "larger" and between & {"in", "at", "to"}
        if kind in THINGS and not is_placed:
            return place
        if kind in NOT_CANCER and not between & {",", "and"}:
            return None
        if word.kind == "new" and word.text.startswith(("no", "absent")):  # "not seen before"
            earlier = (
                n for n in reversed(range(at)) if self._words[n].kind in (*THINGS, *NOT_CANCER)
            )
            place = next(earlier, at)
            return place if self._words[place].kind in THINGS else None
        place, kind = self._nearest(at, -1)
        if kind == "comma" and word.text.startswith(("new", "larger", "increased", "worse")):
            place, kind = self._nearest(place, -1)
        return place if kind in THINGS and not word.text.startswith("develop") else None

    def _weighed(self, change: Change, at: int, thing: int) -> Sign | None:
        words = self._words
        first, last = min(at, thing), max(at, thing)
        phrase = self._phrase(first, last)
        kinds = {word.kind for word in phrase}
        if self._is_denied(first, last) or self._is_supposed(last):
            return None
        is_stated = change is Change.PROGRESSION and words[at].kind != "growing"
        if not is_stated and self._is_discounted(change, at, kinds):
            return None
        lead = {word.kind for word in self._phrase(first, first) if word.start < words[first].start}
        if words[at].kind in ("stated", "growing") and lead & {"known", "steady"}:
            return None
        following = [word.kind for word in words[last + 1 : last + 3]]
        if words[at].kind == "growing" and following == ["comma", "steady"]:
            return None  # "recurrent disease, decreased"
        is_of_cancer = words[thing].kind != "lesion" or self._is_called_cancer(last)
        is_of_cancer &= not (is_stated and self._is_of_the_unknown(at))
        if not is_of_cancer and self._is_harmless(thing):
            return None
        start, end = words[first].start, words[last].end
        stance = stance_in(self._understood(start, end), (start, end))
        is_led = any(map(self._leads_a_denial, range(first)))
        if stance is Stance.ELSEWHERE or (stance is Stance.DENIED and is_led and "denial" in kinds):
            return None
        inside = {word.kind for word in words[first : last + 1]}
        is_sure = not (inside & {"unknown", "hedge"} or kinds & {"hedge", "query", "faint"})
        # A bare measurement, or a drug that failed, may have another meaning.
        is_sure &= words[at].kind not in ("failed", "lesion", "tumour")
        is_sure &= change is not Change.LARGER or at != thing
        is_sure &= not names(words[at].text, "loosely_said")
        sites = self._sites(at) if change is Change.SPREAD else ()
        return Sign(change, is_sure and stance is Stance.AFFIRMED, start, end, is_of_cancer, sites)

    def _is_supposed(self, last: int) -> bool:
        kinds = [word.kind for word in self._words[:last]]
        cues = [kind for kind in kinds if kind in ("sought", "reporting")]
        return "supposed" in kinds or cues[-1:] == ["sought"] or self._is_of_others(last)

    def _is_of_others(self, last: int) -> bool:
        """As in "most people who stop have progression"."""
        others = [word.end for word in self._words[:last] if word.kind == "others"]
        since = self._text[others[-1] : self._words[-1].end] if others else ""
        return bool(others) and not names(since, "this_patient")

    def _is_discounted(self, change: Change, at: int, kinds: set[str]) -> bool:
        if any(word.kind == "faint" for word in self._words):
            leads = (b.kind for a, b in pairwise(self._words) if a.kind in ("hedge", "equals"))
            return "spread" not in leads and not (change is Change.NEW and "spread" in kinds)
        if change is Change.LARGER:
            return "slight" in kinds
        resolved = (word.text.startswith(("resol", "no longer")) for word in self._words)
        return change is Change.SPREAD and any(resolved)

    def _phrase(self, first: int, last: int) -> list[Word]:
        """The words around them, up to a comma or a joint."""

        def is_own(word: Word) -> bool:
            return word.kind not in ("comma", "joint", "reporting") or word.text in ("for", "or")

        before = list(takewhile(is_own, reversed(self._words[:first])))
        after = takewhile(is_own, self._words[last + 1 :])
        return [*reversed(before), *self._words[first : last + 1], *after]

    def _is_denied(self, first: int, last: int) -> bool:
        words = self._words
        rest = list(
            takewhile(lambda word: word.text not in (",", "with", "and"), words[last + 1 :])
        )
        for at, word in enumerate(rest):
            # "Recurrence is not seen" and "new lesions: none", but not "growth not scarring".
            is_verdict = not any(each.kind in (*NOT_CANCER, *THINGS) for each in rest[at + 1 :])
            is_own = all(w.kind in ("describing", "comma", "tumour") for w in rest[:at])
            if word.kind == "denial" and word.text not in ("without", "w/o") and is_verdict:
                if is_own:
                    return True
                break
        leading = (at for at in reversed(range(last)) if self._leads_a_denial(at))
        if (denial := next(leading, None)) is None:
            return False
        scope = words[denial + 1 : first]
        said = [word.text for word in scope]
        if {*said} & {"now", "there", "due to", "because"} or ("and", "the") in pairwise(said):
            return False
        # It reaches past a comma, or past another finding, only along a list that ends in "or".
        joints = [at for at, text in enumerate(said) if text in (",", ":", "with", ")")]
        if any(word.kind in NOT_CANCER for word in scope):
            joints += [at for at, text in enumerate(said) if text == "and"]
        onward = words[denial + 1 + max(joints, default=0) :]
        return not joints or any(word.text in ("or", "nor") for word in onward)

    def _leads_a_denial(self, at: int) -> bool:
        """ "Negative" does so only with "for", and not in "triple-negative cancer"."""
        word, following = self._words[at], self._words[at + 1]
        return word.kind == "denial" and (
            not word.text.startswith("neg") or following.text == "for"
        )

    def _is_of_the_unknown(self, at: int) -> bool:
        """As in "her gout has recurred", and in "recurrence of vertigo"."""
        words = self._words
        if words[at].kind in ("shorthand", "failed"):
            return False
        is_followed = any(word.text == "of" for word in words[at + 1 : at + 2])
        if not is_followed and words[at].text.endswith("progression"):
            return False
        step = 1 if is_followed else -1
        opens = max(0, at - 1) if words[at].kind == "stated" else 0
        near = words[at + 1 :] if is_followed else reversed(words[opens:at])
        first = next((word.kind for word in near if word.kind != "describing"), "")
        return first == "unknown" and self._nearest(at, step)[1] not in THINGS

    def _is_called_cancer(self, last: int) -> bool:
        """As in "new nodules, consistent with metastases"."""
        return any(
            word.kind == "equals"
            and (found := self._nearest(at, 1))[1] in ("spread", "tumour", "stated")
            and not any(
                w.kind in ("hedge", "denial", "steady") for w in self._words[last : found[0]]
            )
            for at, word in enumerate(self._words)
            if at > last
        )

    def _is_harmless(self, thing: int) -> bool:
        """A lesion that is put down to something else, or is too small to measure."""
        words = self._words
        if any(
            w.kind in ("spread", "stated") and not self._is_denied(at, at)
            for at, w in enumerate(words)
        ):
            return False
        whole = (word for word in words_of(self._text) if word.kind == "benign")
        if any(not self._text[: word.start].lower().endswith(_NOT_A) for word in whole):
            return True
        is_slight = any(word.kind == "slight" for word in self._phrase(thing, thing))
        return is_slight or is_too_small(self._own)

    def _understood(self, start: int, end: int) -> str:
        """The sentence without the words that only this reader knows, and with the same offsets."""
        text = self._text[:start] + "_" * (end - start) + self._text[end:]
        # What a scan was done for has no bearing on what it shows.
        cues = [w for w in self._words if w.kind in ("sought", "reporting") and w.end <= start]
        if len(cues) > 1 and cues[-2].kind == "sought":
            text = text[cues[-1].start :].rjust(len(text))
        for word in self._words:
            outside = word.end <= start or word.start >= end
            if outside and word.kind in _ACCOUNTED_FOR and not word.text.startswith(("ha", "is")):
                text = text[: word.start] + " " * (word.end - word.start) + text[word.end :]
        return text

    def _sites(self, at: int) -> tuple[str, ...]:
        """From the words before it, or else from those after "to" or "in"."""
        words = self._words
        passed = (*_BETWEEN, "lesion", "equals", "steady", "known")

        def places(run: Iterator[Word]) -> list[Word]:
            return list(takewhile(lambda w: w.kind in passed or w.text in (",", ":", "and"), run))

        before = places(reversed(words[:at]))[::-1]
        # In "lung mass and liver metastases", only the liver has them.
        if not any(word.kind == "equals" for word in before):
            before = list(takewhile(lambda w: w.kind != "lesion", reversed(before)))[::-1]
        rest = words[at + 1 :]
        opens = next((n for n, w in enumerate(rest[:4]) if w.text in ("to", "in")), len(rest))
        after = list(takewhile(lambda w: w.kind != "lesion", places(iter(rest[opens:]))))
        said = " ".join(word.text for word in (*before, words[at], *after))
        is_nodal = any(names(word.text, "regional_spread") for word in rest[:2])
        named = (site for site, pattern in tables().sites.items() if pattern.search(said))
        return () if is_nodal else tuple(named)
