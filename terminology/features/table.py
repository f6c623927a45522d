"""The markers, genotypes and states that a chart can give: the rows of `rows/*.yaml`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from terminology.errors import ConfigurationError
from terminology.features.model import Interval
from terminology.patterns import regex
from terminology.yaml_files import read_yaml

Scale = Literal["none", "percent", "number", "intensity", "stained-share", "alleles"]


class _Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Test(_Row, frozen=True, kw_only=True):
    """Bounds on a value, or the categories that count."""

    at_least: float | None = None
    below: float | None = None
    among: tuple[str, ...] = field(default=(), name="is")

    def holds(self, value: Interval | None, category: str | None = None) -> bool:
        if self.among:
            return category in self.among
        return bool(
            value
            and (self.at_least is None or value.reaches(self.at_least))
            and (self.below is None or value.reaches(self.below) is False)
        )


class Derivation(_Row, frozen=True, kw_only=True):
    category: str
    when: dict[str, Test]


class GeneCall(_Row, frozen=True, kw_only=True):
    """The gene result that a row's `affirmed` or `denied` category also is."""

    gene: str
    alteration: str


class Rise(_Row, frozen=True, kw_only=True):
    """How far a level must climb above its lowest on a therapy to hint at growth."""

    times: float
    by: float = 0
    to: float = 0
    confirmed_days: int  # by a second result, at least this much later
    after_days: int = 0  # earlier in a therapy, a rise may be a flare


class Feature(_Row, frozen=True, kw_only=True):
    """docs/markers.md explains each key."""

    id: str
    name: str
    kind: Literal["marker", "genotype", "state"] = "marker"
    diseases: tuple[str, ...] = ()
    scale: Scale = "none"
    unit: str = ""
    most: float = 100
    units: dict[str, float] = {}
    least_intensity: int = 3
    categories: dict[str, str] = {}
    ranges: dict[str, Test] = {}
    values: dict[str, Interval] = {}
    affirmed: str | None = None
    denied: str | None = None
    names: tuple[str, ...] = ()
    short_names: tuple[str, ...] = ()
    gene_names: tuple[str, ...] = ()
    test_names: str = ""
    other_tests: str = ""
    family: str = ""
    part_names: str = ""
    score_names: str = ""
    assumed: str = ""
    otherwise: str = ""
    prevails: str = ""
    cut_offs: dict[str, float] = {}
    fields: str = ""
    details: str = ""
    scan: bool = False
    incidental: bool = False
    of_patient: bool = False
    words: str = ""
    noise: str = ""
    affirming: str = ""
    denying: str = ""
    alleles: dict[str, float] = {}
    carried: str = ""
    unclear: str = ""
    gene: str = ""
    also: GeneCall | None = None
    loinc: tuple[str, ...] = ()
    icd10: dict[str, tuple[str, ...]] = {}
    diagnosis_only: bool = False
    in_passing: dict[str, str] = {}
    lasts_days: int = 0
    rise: dict[str, Rise] = {}
    derived: tuple[Derivation, ...] = ()

    @property
    def is_patients(self) -> bool:
        """Whether it holds whichever cancer is being treated."""
        return self.of_patient or self.kind == "genotype"

    def category_of(self, value: Interval | None) -> str | None:
        return next((name for name, test in self.ranges.items() if test.holds(value)), None)


@cache
def features() -> Mapping[str, Feature]:
    return load_features(Path(__file__).with_name("rows"))


def feature(id_: str) -> Feature:
    """A stored case may name a row that has since been removed."""
    return features().get(id_) or Feature(id=id_, name=id_)


@cache
def pattern(words: str) -> re.Pattern[str]:
    """Whole words in any case. A space stands for a hyphen too, and "" matches nothing."""
    return regex(rf"(?<![^\W_])(?:{loosened(words) or '(?!)'})(?![^\W_])", re.IGNORECASE)


@cache
def related(marker: str) -> frozenset[str]:
    """The rows of one test, and those that it follows from or that follow from it."""
    own = feature(marker)
    return frozenset(
        row.id
        for row in features().values()
        if row is own
        or (own.family and row.family == own.family)
        or any(marker in rule.when for rule in row.derived)
        or any(row.id in rule.when for rule in own.derived)
    )


def loosened(words: str) -> str:
    # YAML folds a line break into a space, so a space before a bar is optional.
    spaces = {" ": r"[\s_-]", " |": r"[\s_-]??|"}
    parts = r"\\.|\[(?:\\.|[^\]\\])*\]| \|?"
    return re.sub(parts, lambda part: spaces.get(part[0], part[0]), words.strip())


def load_features(folder: Path) -> dict[str, Feature]:
    rows: dict[str, Feature] = {}
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("*.yaml")):
        try:
            found = msgspec.convert(read_yaml(path), list[Feature])
        except msgspec.ValidationError as error:
            raise ConfigurationError(f"{path}: {error}") from None
        for row in found:
            if row.id in rows:
                raise ConfigurationError(f"{path}: {row.id} is already in {files[row.id].name}")
            rows[row.id], files[row.id] = row, path
    for row in rows.values():
        if problem := _problem_in(row, rows):
            raise ConfigurationError(f"{files[row.id]}: {row.id}: {problem}")
    return rows


def faulty_patterns(row: Feature) -> list[str]:
    """Patterns are compiled when first needed, so the tests look for a bad one with this."""
    keys = ("test_names", "other_tests", "part_names", "score_names", "fields", "details", "words")
    single = (getattr(row, key) for key in (*keys, "noise", "affirming", "denying", "unclear"))
    faulty = []
    for words in (*single, *row.names, *row.gene_names, *row.categories.values(), *row.alleles):
        try:
            pattern(words)
        except re.error as error:
            faulty.append(f"{row.id}: {words}: {error}")
    return faulty


def _problem_in(row: Feature, rows: Mapping[str, Feature]) -> str | None:
    used = {row.affirmed, row.denied, *row.ranges, *row.values, *row.icd10}
    used |= {rule.category for rule in row.derived}
    if unknown := sorted(filter(None, used - set(row.categories))):
        return f"{unknown[0]!r} is not among its categories"
    if row.scale == "none" and not row.categories:
        return "it needs a scale or categories"
    for other, test in (each for rule in row.derived for each in rule.when.items()):
        if other not in rows or not set(test.among) <= set(rows[other].categories):
            return f"it is derived from {other!r}, which is no row or lacks that category"
    if missing := {row.assumed, row.otherwise} - {"", *rows}:
        return f"{missing.pop()!r} is no row"
    for name in (*row.names, *row.short_names):
        if not re.match(r"\w[\w-](?![?*{])", name):
            return f"the name {name!r} must begin with two plain letters or digits"
    return None


@cache
def coded_answers() -> dict[str, str]:
    return dict(read_yaml(Path(__file__).with_name("answers.yaml")))
