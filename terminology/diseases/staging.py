"""Stage groups, TNM categories and the levels of other systems, from a code or from text."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from terminology.patterns import regex
from terminology.yaml_files import read_yaml

_LONGEST_TEXT = 1000
_ROMAN = {"0": "0", "1": "I", "2": "II", "3": "III", "4": "IV"}
_GROUP = (
    r"(y?[cpr])?(IV|I{1,3}|[0-4])"
    r"(?:[ -]?([A-D][1-3]?)\b(?! [a-z]{2})|([A-D][1-3]?|(?<=0)is|(?-i:(?<=\bI)S))(?:i{1,2})?\b|\b)"
)
# "IIIB/IV" and "II or III" name no one stage.
_OR_ANOTHER = r"( ?(?:[-–/]|to|or|vs\.?) ?(?:stage )?(?:IV|I{1,3}|[1-4])[A-D]?\b)?"
NAMED_GROUP = regex(
    r"\b(?:stage|stadium|stg|figo(?: 20\d\d)?(?=:? (?:I|[1-4][A-C])))"
    r"(?: group(?:ing)?)?[ :=.-]{0,3}"
    rf"{_GROUP}{_OR_ANOTHER}",
    re.I | re.A,
)
BARE_GROUP = regex(
    rf"(?:(?:AJCC|UICC|clinical|pathologic(?:al)?) )*{_GROUP}{_OR_ANOTHER}"
    r"(?=$|\.$|[,;:]| ?\(| [-–] | y?[cp]?T[\dx])",
    re.I | re.A,
)
_T = r"T(?:[0-4](?:mi|[a-e][1-3]?)?|is|x|(?-i:(?<=[cp]T)a|(?<=T)a(?=,? ?[cp]?N[0-3xX]|$)))"
_N = r"N(?:[0-3](?:mi|[a-c])?|x)"
_M = r"M(?:[01](?:c[12]|[a-d])?|x)"
_CATEGORY = regex(rf"(y?r?[cp]?)({_T}|{_N}|{_M})", re.I | re.A)
_SERUM = r"(?:,? ?S[0-3x])?"  # a fourth category, which only the stage group reflects
CATEGORIES = regex(rf"\b(?:y?r?[cp]?(?:{_T}|{_N}|{_M})){{1,3}}{_SERUM}\b", re.I | re.A)
_AFTER_CATEGORIES = regex(rf"{_M}[ ,;:(=-]{{1,3}}(?=I){_GROUP}{_OR_ANOTHER}(?=\)|\.?$|[,;])")


class StageReading(NamedTuple):
    group: str | None = None  # Roman, no prefix: "IIIA", "IA2"
    t: str | None = None  # "T2a"
    n: str | None = None
    m: str | None = None
    pathological: bool = False
    system: str | None = None  # as in Stage
    level: str | None = None
    after_therapy: bool = False
    at_recurrence: bool = False

    @property
    def words(self) -> str:
        return " ".join(filter(None, (*self[:4], self.level)))


def read_stage(text: str) -> StageReading | None:
    """The stage in "Stage 3a", "pT2aN1M0" or a sentence; a bare "IVB" must open the text.

    Of several stages ("stage IB, now stage IV") the highest is taken.
    """
    return _read_stage(" ".join(text[:_LONGEST_TEXT].split()))


def stage_from_code(key: str) -> StageReading | None:
    return _coded_stages().get(key)


@lru_cache(maxsize=1024)
def _read_stage(text: str) -> StageReading | None:
    text = text.translate({0x2160: "I", 0x2161: "II", 0x2162: "III", 0x2163: "IV"})
    system, level = system_named(text), None
    for (system_of_level, name), words in levels().items():
        if words.search(text):
            system, level, text = system_of_level, level or name, words.sub(";", text)
    if not level and system and "levels" in _file()["systems"][system]:
        return None  # its stages are no TNM groups
    text = re.sub(r"\((?:m|sn|f|\d|i[+-]|mol[+-])\)", " ", text)
    found = list(NAMED_GROUP.finditer(text)) or list(filter(None, [BARE_GROUP.match(text)]))
    found = found or list(_AFTER_CATEGORIES.finditer(text))
    groups = [
        (_ROMAN.get(m[2], m[2]) + (m[3] or m[4] or "")).upper() for m in found if m[5] is None
    ]
    prefixes = [m[1] or "" for m in found]
    categories: dict[str, str] = {}
    for run in CATEGORIES.findall(text):
        if run.lower() == "tx" and run != text and not re.search(r"\b[cp]?N[0-3xX]", text):
            continue  # treatment
        for prefix, category in _CATEGORY.findall(run):
            categories[category[0].lower()] = category.capitalize().replace("x", "X")
            prefixes.append(prefix)
    if not (groups or categories or level):
        return None
    return StageReading(
        max(groups, key=rank_of, default=None),
        categories.get("t"),
        categories.get("n"),
        categories.get("m"),
        "p" in "".join(prefixes).lower() or "pathologic" in text.lower(),
        system,
        level,
        "y" in "".join(prefixes).lower(),
        "r" in "".join(prefixes).lower(),
    )


def system_named(text: str) -> str | None:
    return next((system for system, name in _system_names() if name.search(text)), None)


@cache
def _system_names() -> list[tuple[str, re.Pattern[str]]]:
    systems = _file()["systems"].items()
    # "FIGO grade 2" is no stage.
    return [(k, re.compile(rf"(?i)\b(?:{each['name']})\b(?! grade)")) for k, each in systems]


@cache
def levels() -> dict[tuple[str, str], re.Pattern[str]]:
    """By system and level."""
    return {
        (system, level): regex(rf"\b(?:{words})\b", re.I)
        for system, entry in _file()["systems"].items()
        for level, words in entry.get("levels", {}).items()
    }


def numeral_of(group: str) -> str:
    """III for IIIC1."""
    return "0" if group.startswith("0") else group.rstrip("ABCDS123")


def rank_of(group: str) -> tuple[int, str]:
    return list(_ROMAN.values()).index(numeral_of(group)), group


@cache
def _file() -> Any:
    return read_yaml(Path(__file__).with_name("stages.yaml"))


@cache
def _coded_stages() -> dict[str, StageReading | None]:
    stages = _file()["codes"]
    return {f"snomed:{code}": read_stage(str(text)) for text in stages for code in stages[text]}
