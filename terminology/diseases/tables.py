"""What a code names, and the words for each disease and site, gathered from all the files."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from terminology.code_systems import code_key
from terminology.diseases.cancer_files import (
    Cancer,
    Coded,
    Codes,
    Words,
    cancers,
    common,
    prefixes_of,
    whole_words,
)
from terminology.diseases.histologies import agreed_histology as agreed_histology
from terminology.diseases.histologies import histologies_of
from terminology.diseases.staging import StageReading, read_stage
from terminology.patterns import regex
from terminology.variants.model import Kind, Variant

LONGEST_TEXT = 500

_SPREAD = r"(?:metastas[ei]s|mets|secondaries|metastatic (?:disease|lesions?|deposits?))"
NODES = r"(?:lymph )?(?:nodes?|nodal)"
_SIDES = "the|left|right|both|bilateral|contralateral|multiple|unspecified|regional"


class DiseaseReading(NamedTuple):
    # A cancer's key or another disease's. None for a metastasis alone, or a cancer of no organ.
    disease: str | None = None
    is_cancer: bool = True
    histology: str | None = None  # as in Diagnosis.histology
    stage: StageReading | None = None
    biomarker: tuple[Variant, bool] | None = None  # a result inside the code, and if it is present
    metastases: tuple[str | None, ...] = ()  # sites other than nodes; None where it is unstated
    regional_nodes: bool = False  # it has spread to nodes, which few cancers count as distant
    suspected: bool = False
    past: bool = False
    recurrent: bool = False
    codes: tuple[str, ...] = ()
    conflict: str | None = None
    unread: tuple[str, ...] = ()  # histology or stage, where its words could not be relied on
    site: str | None = None
    grade: int | None = None
    in_situ: bool | None = None  # False: it is called invasive
    nodes: tuple[str, ...] = ()  # which, where that is stated


def organ_named(codings: Sequence[tuple[str, str]], texts: Sequence[str]) -> str | None:
    """The cancer that arises at a body site."""
    for key in (code_key(*coding) for coding in codings):
        found = from_code(key) if key.startswith("icdo:C") else None
        organ = tables().organ_codes.get(key) or (found and found.disease)
        if organ and not cancers()[organ].catch_all:
            return organ
    return first_named(tables().organs, plain(" ; ".join(texts)[:LONGEST_TEXT]))


def distant_site(codings: Sequence[tuple[str, str]], texts: Sequence[str]) -> str | None:
    """The name of a metastasis's body site."""
    coded = (tables().body_sites.get(code_key(*coding)) for coding in codings)
    text = plain(" ; ".join(texts)[:LONGEST_TEXT])
    return next(filter(None, coded), None) or first_named(tables().sites, text)


def nodes_named(text: str) -> tuple[str, ...]:
    return tuple(name for name, words in tables().nodes.items() if words.search(text))


def is_distant(site: str | None, disease: str | None) -> bool:
    """Whether spread to a site makes this cancer metastatic."""
    cancer = cancers().get(disease or "")
    if site in tables().nodes:
        return bool(cancer and site in cancer.distant_nodes)
    return not (cancer and site in cancer.regional)


def from_code(key: str, of: str | None = None) -> DiseaseReading | None:
    """A morphology names no organ, and is read as a histology `of` that cancer."""
    listed = prefixes_of(key)
    if found := next(filter(None, map(tables().codes.get, listed)), None):
        return found
    if not (histology := histologies_of(of).coded(key)):
        return None
    in_situ = key.startswith("icdo:") and listed[0].removeprefix("icdo:")[4:] == "2"
    if in_situ and not (of in cancers() and cancers()[of].treated_in_situ):
        return DiseaseReading(in_situ=True)
    return DiseaseReading(histology=histology, in_situ=in_situ or None)


def taken_over(disease: str, keys: Iterable[str], text: str) -> str | None:
    """The cancer that a tumour of this organ really is, as a lymphoma of the stomach is."""
    morphologies = [
        prefix for key in keys if key.startswith("icdo:") for prefix in prefixes_of(key)
    ]
    for key, cancer in cancers().items():
        rule = cancer.takes_over
        if not rule or key == disease or not rule.applies_to(disease):
            continue
        if whole_words(rule.words).search(text) or any(
            f"icdo:{code}" in morphologies for code in rule.icdo
        ):
            return key
    return None


def first_named(patterns: dict[str, Words], text: str, *, in_order: bool = False) -> str | None:
    """The key whose pattern matches earliest in the text, or first in the table."""
    starts = {key: found.start() for key in patterns if (found := patterns[key].search(text))}
    return min(starts, key=lambda key: 0 if in_order else starts[key], default=None)


def plain(text: str) -> str:
    return " ".join(re.sub(r"[-‐‑–_'’]", " ", text.lower()).split())


class Tables:
    def __init__(self) -> None:
        shared, sites = common(), common().metastases
        shorthands = (*(cancer.shorthand for cancer in cancers().values()), shared.shorthand)
        self.shorthand = [(whole_words(k), v) for each in shorthands for k, v in each.items()]
        self.minor_features = regex(shared.minor_features)
        self.cancer_names = _patterns(cancers().items(), "names")
        self.last_resorts = _patterns(cancers().items(), "otherwise")
        self.not_cancers = _patterns(shared.not_cancers.items(), "names")
        self.organs = _patterns(cancers().items(), "organs")
        self.organ_codes = {
            f"snomed:{code}": key for key, each in cancers().items() for code in each.body_sites
        }
        self.histologies = histologies_of(None).words
        self.sites = _patterns(sites.items(), "words")
        self.seeded = {name: self.sites[name] for name in self.sites if not sites[name].seldom}
        self.nodes = _patterns(shared.nodes.items(), "words")
        self.body_sites = {
            f"snomed:{code}": site for site in sites for code in sites[site].body_site
        }
        self.codes: dict[str, DiseaseReading] = {}
        for key, other in shared.not_cancers.items():
            self._add(other, DiseaseReading(key, is_cancer=False))
        self._add(Coded(icd10=shared.origin_unstated), DiseaseReading())
        for key, place in shared.nodes.items():
            named = (key,) if place.words else ()
            self._add(place, DiseaseReading(regional_nodes=True, nodes=named))
        for key, place in sites.items():
            self._add(place, DiseaseReading(metastases=(key if place.words else None,)))
        for key, cancer in cancers().items():
            for entry in cancer.codes:
                self._add_cancer(key, entry)

    @cached_property
    def spread(self) -> Words:
        words = "|".join(place.words for place in common().metastases.values() if place.words)
        groups = "|".join(place.words for place in common().nodes.values() if place.words)
        never_primary = "|".join(k for k, v in common().metastases.items() if v.seldom_primary)
        site = rf"(?:(?:{_SIDES}|{groups}) ){{0,3}}(?:{words}|{NODES})\b"
        listed = rf"{site}(?:(?:,? and |, | ?[/&] ?){site}){{0,6}}"
        return regex(
            rf"\b(?:to|involving) {listed}|\b{listed} {_SPREAD}|\bsecondary {listed}"
            rf"|\bmetastatic \w+ (?:in {listed}|of (?:the )?(?:{never_primary}))"
            rf"|\b(?:{_SPREAD}|secondary(?: and unspecified)?(?: malignant)? \w+)"
            rf"(?: of | in |[,:] | \(){listed}(?! (?:cancer|\w*carcinoma|primary))"
        )

    @cached_property
    def outright(self) -> dict[str, Words]:
        return {key: _named_outright(cancer) for key, cancer in cancers().items()}

    def _add_cancer(self, key: str, entry: Codes) -> None:
        stated = entry.model_dump(
            include={"histology", "site", "grade", "in_situ", "past", "recurrent", "suspected"},
            exclude_unset=True,
        )
        reading = DiseaseReading(key, **stated)
        if entry.metastasis:
            site = entry.metastasis if entry.metastasis in self.sites else None
            reading = reading._replace(metastases=(site,))
        if result := entry.result:
            vague = result.present and result.kind is Kind.MUTATION
            variant = Variant(result.gene, result.kind, vague=vague)
            reading = reading._replace(biomarker=(variant, result.present))
        self._add(entry, reading)
        for group, code in entry.stages.items():
            self.codes[f"snomed:{code}"] = reading._replace(stage=read_stage(group))

    def _add(self, entry: Coded, reading: DiseaseReading) -> None:
        self.codes |= dict.fromkeys(entry.keys(), reading)


def _named_outright(cancer: Cancer) -> Words:
    word, organs = r"(?:cancer|\w*carcinoma|primary)", cancer.organs
    by_organ = rf"(?:{organs}) {word}|{word} of (?:the )?(?:{organs})" if organs else ""
    return whole_words("|".join(filter(None, (cancer.names, by_organ))))


def _patterns(entries: Iterable[tuple[str, object]], field: str) -> dict[str, Words]:
    return {key: whole_words(words) for key, each in entries if (words := getattr(each, field))}


@cache
def tables() -> Tables:
    return Tables()


def cancer_named(text: str) -> str | None:
    """A cancer named outright, as "thyroid carcinoma" is and "liver: carcinoma" is not."""
    return first_named(tables().outright, plain(text[:LONGEST_TEXT]))


def is_presumed(disease: str | None) -> bool:
    """Whether a tumour in this cancer's organ is taken as its own, though others spread there."""
    return disease in cancers() and cancers()[disease].presumed_from_specimen


def names_organ_of(disease: str | None, text: str) -> bool:
    organ = tables().organs.get(disease or "")
    return bool(organ and organ.search(plain(text[:LONGEST_TEXT])))


def cancer_at(site: str, *, metastatic: bool) -> str | None:
    """The cancer that a specimen's organ points to, unless tumours commonly spread there."""
    words = plain(site[:LONGEST_TEXT])
    organ = first_named(tables().organs, words)
    seeded = organ and (metastatic or first_named(tables().seeded, words))
    return None if seeded and not is_presumed(organ) else organ
