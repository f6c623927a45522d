"""The coded answers of a marker, and an Observation that gives a genotype."""

from functools import lru_cache

from fhir_mapping.laboratory.variant_components import genes_in, parts_of, role_of, stated_call
from fhir_mapping.model.elements import Concept
from fhir_mapping.model.resources import Observation
from rules.intake.laboratory.marker_tests import genotype_words, row_named
from terminology.features.naming import marker_named
from terminology.features.table import Feature, coded_answers, features
from terminology.patterns import regex
from terminology.vocabulary import Meaning

_ZYGOSITY = "loinc:53034-5"
_OF_A_GENOTYPE = ("variant", "genotype")
_DETAIL = regex(r"(?i)phenotype|genotype|diplotype|activity|allele \d|zygosity|allelic state")


def row_of_gene(test: Observation) -> Feature | None:
    """The row that its gene component names."""
    for part in test.component:
        if role_of(part.code) == "gene" and (row := _row_named(part.concept)):
            return row
    return None


@lru_cache(maxsize=2048)
def _row_named(gene: Concept) -> Feature | None:
    return row_named(*genes_in(gene)[0], gene.words)


def as_genotype(test: Observation, meaning: Meaning | None) -> tuple[str, Observation] | None:
    """The row of a genotype, and the test with all of its components as its value."""
    row = features().get(meaning.means) if meaning else None
    if row is None and (meaning is None or meaning.means in _OF_A_GENOTYPE):
        row = row_of_gene(test)
        if row is None and meaning and meaning.means == "genotype":
            row = features().get(marker_named(test.concept.words) or "")
    if not (row and row.kind == "genotype"):
        return None
    parts = parts_of(test.component)
    changes = [a.concept.label for role in ("cdna", "name", "protein") for a in parts.get(role, ())]
    call = stated_call(test) if changes else None
    details = [
        f"{'activity score ' * bool(part.amount)}{part.amount or worded(part.concept)}"
        for part in test.component
        if _ZYGOSITY in part.code.keys or _DETAIL.search(part.code.words)
    ]
    values = (test.amount, *map(worded, (test.concept, *test.interpretation)))
    text = genotype_words("".join(changes[:1]), call, next(filter(None, values), ""), details)
    return row.id, Observation(code=test.code, value_string=text)


def phenotype_in(implication: Observation) -> str:
    said = (worded(part.concept) for part in implication.component)
    return next((each for each in said if "metaboli" in each.lower()), "")


def worded(value: Concept) -> str:
    coded = (coded_answers().get(code) for _, code in value.pairs)
    return value.text or next(filter(None, coded), "") or next(iter(value.texts), "")
