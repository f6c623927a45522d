"""The format of a cancer's file, which docs/cancers.md explains."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from terminology.patterns import regex
from terminology.variants.model import Kind
from terminology.yaml_files import Strict, load_yaml

Words = re.Pattern[str]
OperationKind = Literal[
    "resection",
    "local-excision",
    "castration",
    "oophorectomy",
    "transplant",
    "ablation",
    "embolisation",
    "radioiodine",
]


class Coded(Strict):
    icd10: tuple[str, ...] = ()
    """Prefixes without the dot. The longest one wins, here and in `icdo`."""
    icdo: tuple[str, ...] = ()
    snomed: tuple[str, ...] = ()
    oncotree: tuple[str, ...] = ()
    cpt: tuple[str, ...] = ()

    def keys(self) -> list[str]:
        return [f"{system}:{code}" for system in _SYSTEMS for code in getattr(self, system)]


_SYSTEMS = tuple(Coded.model_fields)


class Result(Strict):
    gene: str
    kind: Kind
    present: bool


class Codes(Coded):
    """Codes that name the cancer, and what else they say."""

    histology: str | None = None
    site: str | None = None
    grade: int | None = None
    metastasis: str | None = None
    in_situ: bool = False
    past: bool = False
    recurrent: bool = False
    suspected: bool = False
    stages: dict[str, str] = {}
    result: Result | None = None


class Histology(Coded):
    words: str = ""
    within: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    made_of: tuple[str, ...] = ()
    unspecified: bool = False
    grade: int | None = None


class Operation(Coded):
    kind: OperationKind = "resection"
    words: str
    unless: str = ""
    often_benign: bool = False
    site: str | None = None


class TakesOver(Strict):
    words: str
    icdo: tuple[str, ...] = ()
    only: tuple[str, ...] = Field((), alias="from")
    never: tuple[str, ...] = Field((), alias="except")

    def applies_to(self, disease: str) -> bool:
        return disease in self.only if self.only else disease not in self.never


class Cancer(Strict):
    name: str
    solid: bool = True
    names: str = ""
    organs: str = ""
    otherwise: str = ""
    shorthand: dict[str, str] = {}
    body_sites: tuple[str, ...] = ()
    codes: tuple[Codes, ...]
    takes_over: TakesOver | None = None
    sites: dict[str, str] = {}
    site_codes: dict[str, tuple[str, ...]] = {}
    grades: dict[int, str] = {}
    histologies: dict[str, Histology] = {}
    treated_in_situ: bool = False
    presumed_from_specimen: bool = False
    catch_all: bool = False
    gives_way: bool = False
    seldom_needs_drugs: bool = False
    stage_systems: tuple[str, ...] = ()
    distant_stages: tuple[str, ...] = ()
    arises_in: tuple[str, ...] = ()
    regional: tuple[str, ...] = ()
    distant_nodes: tuple[str, ...] = ()
    staged_nodes: tuple[str, ...] = ()  # those of them that a stage below IV already counts
    operations: tuple[Operation, ...] = ()

    def is_distant(self, group: str) -> bool:
        """Whether a stage group means distant spread. Unless the file says, all of IV does."""
        if self.distant_stages:
            return group.rstrip("123") in self.distant_stages
        return group.startswith("IV")


class Place(Coded):
    """Somewhere that cancers spread to."""

    words: str = ""
    body_site: tuple[str, ...] = ()
    seldom: bool = False
    seldom_primary: bool = False


class OtherDisease(Coded):
    names: str


class Common(Strict):
    not_cancers: dict[str, OtherDisease]
    shorthand: dict[str, str]
    minor_features: str
    typed_tumour: str
    stage_marks: str
    origin_unstated: tuple[str, ...]
    histologies: dict[str, Histology]
    metastases: dict[str, Place]
    nodes: dict[str, Place]
    operations: tuple[Operation, ...]


@cache
def cancers() -> dict[str, Cancer]:
    files = sorted(Path(__file__).with_name("cancers").glob("*.yaml"))
    return {file.stem: load_yaml(Cancer, file) for file in files}


@cache
def common() -> Common:
    return load_yaml(Common, Path(__file__).with_name("diseases.yaml"))


@cache
def whole_words(pattern: str) -> Words:
    """An empty pattern matches nothing."""
    return regex(rf"\b(?:{pattern})\b" if pattern else "(?!)")


def prefixes_of(key: str) -> list[str]:
    """The keys that a code may be listed under, the most exact first."""
    system, _, code = key.partition(":")
    code = code.upper().replace(".", "")
    if system == "icdo" and code.startswith("C"):
        system = "icd10"  # ICD-O topography follows ICD-10
    if system == "icdo":
        code = code.removeprefix("M").removeprefix("-").replace("/", "")[:5]
        if code[4:] in ("0", "1"):  # benign or uncertain, which counts only where it is listed
            return [f"icdo:{code}"]
    elif system != "icd10":
        return [f"{'cpt' if 'cpt' in system else system}:{code}"]
    return [f"{system}:{code[:size]}" for size in range(min(len(code), 7), 0, -1)]
