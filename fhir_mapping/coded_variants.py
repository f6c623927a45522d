"""A short way through the commonest Observation: one coded variant, present, in one gene.

A panel sends hundreds of them, each new, so no cache helps. The result is the one that `panels`
and `gene_tests` would give, and anything out of the ordinary is left to them.
"""

import datetime as dt
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from fhir_mapping.elements import Concept, shortened
from fhir_mapping.questions import is_stain, meaning_of
from fhir_mapping.resources import Answer, Observation
from fhir_mapping.samples import is_liquid_assay
from fhir_mapping.variant_parts import (
    ROLE_CODES,
    SEQUENCING_DETAILS,
    call_in,
    genes_in,
    significance_in,
    words_for,
)
from rules.case import Call, GeneResult
from terminology.variants import read_variant
from terminology.vocabulary import Vocabulary

_ROLES = frozenset(("gene", "protein", "cdna", "genomic", "origin", "significance", "type"))
_PRESENT = Call.PRESENT
_OTHER_VALUES = attrgetter(
    "value_boolean", "value_integer", "value_quantity", "value_range", "value_ratio"
)


class _Heading(NamedTuple):
    value: str
    liquid: bool
    germline: bool


def coded_variant(
    test: Observation, vocabulary: Vocabulary, *, plasma: bool, date: dt.date, source: str
) -> GeneResult | None:
    value = test.value_codeable_concept
    if not value or test.extension or test.has_member or test.interpretation:
        return None
    if _OTHER_VALUES(test) != (None, None, None, None, None):
        return None
    heading = _heading(test.code, value, test.method, vocabulary)
    parts = heading and _parts(test.component)
    if not (heading and parts and "gene" in parts and "protein" in parts):
        return None
    genes, disputed = genes_in(parts["gene"])
    protein = _hgvs(parts["protein"])
    cdna = _hgvs(parts["cdna"]) if "cdna" in parts else ""
    if disputed or len(genes) != 1 or not protein or cdna is None:
        return None
    variant = read_variant(genes[0], protein=protein, cdna=cdna)
    kind, origin, classed = parts.get("type"), parts.get("origin"), parts.get("significance")
    if variant.vague or variant.kind is None or (kind and "wild type" in words_for(kind)):
        return None
    described = dict.fromkeys(filter(None, (genes[0], protein, cdna, kind.label if kind else "")))
    origin_words = words_for(origin) if origin else ""
    return GeneResult(
        variant=variant,
        call=_PRESENT,
        plasma=plasma or heading.liquid,
        germline="germline" in origin_words if origin_words else heading.germline,
        significance=significance_in([Answer(value_codeable_concept=classed)]) if classed else None,
        reported=shortened(f"{' '.join(described)}: {heading.value}"),
        date=date,
        source=source,
    )


@lru_cache(maxsize=256)
def _heading(
    code: Concept, value: Concept, method: Concept, vocabulary: Vocabulary
) -> _Heading | None:
    meaning = meaning_of(code, vocabulary)
    if not meaning or meaning.means != "variant" or call_in(value) is not _PRESENT:
        return None
    if is_stain(code.words) or is_stain(method.words):
        return None
    liquid = meaning.plasma or is_liquid_assay(code) or is_liquid_assay(method)
    shown = value.label if value.texts else _PRESENT
    return _Heading(shown, liquid, "germline" in code.words.lower())


def _parts(components: tuple[Answer, ...]) -> dict[str, Concept] | None:
    parts = {}
    for part in components:
        codings, value = part.code.coding, part.value_codeable_concept
        code = codings[0].code if codings else ""
        role = ROLE_CODES.get(code, "")
        if role in _ROLES and role not in parts and value and part == Answer(part.code, value):
            parts[role] = value
        elif code not in SEQUENCING_DETAILS:
            return None
    return parts


def _hgvs(value: Concept) -> str | None:
    """The notation, if the concept spells it in one way only."""
    spelling = value.text
    for coding in value.coding:
        spelling = spelling or coding.code
        if coding.code != spelling or coding.display not in ("", spelling):
            return None
    return spelling if "." in spelling else None
