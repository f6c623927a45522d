"""An Observation in the terms that every format shares: what was asked, and what was found."""

from collections.abc import Iterable

from msgspec.structs import replace

from fhir_mapping.laboratory.marker_tests import worded
from fhir_mapping.laboratory.variant_components import (
    Parts,
    genes_in,
    notation_in,
    parts_of,
    stated_call,
    words_for,
)
from fhir_mapping.model.resources import Answer, Observation
from rules.intake.laboratory.asked import Asked
from rules.intake.laboratory.report import SPELLINGS, UNSTATED, Finding
from terminology.patterns import regex
from terminology.vocabulary import Meaning

_EQUIVOCAL = regex(r"(?i)equivocal|^E$")
_COUNT = regex(r"\d{1,4}(?:\.\d+)?")
_SHARE = regex(r"\s*(\d{1,3}(?:\.\d+)?) ?(%?)\s*")
_QUOTED = ("name", "fusion", "type", "region")
_NAMING = ("protein", "cdna", "genomic", "name")


def asked_in(test: Observation, meaning: Meaning) -> Asked:
    value, call = test.concept, stated_call(test)
    return Asked(
        meaning=meaning,
        name=test.code.words,
        label=test.code.label,
        codes=tuple(test.code.keys),
        method=test.method.words,
        details=tuple(part.concept.words for part in test.component),
        call=call,
        texts=tuple(value.texts or ([] if call else [notation_in(value)])),
        worded=next(filter(None, map(worded, (value, *test.interpretation))), ""),
        amount=test.amount,
        shown=test.shown if value.texts or not value.coding else call or "",
    )


def gene_test_in(test: Observation, meaning: Meaning) -> tuple[Asked, Finding]:
    """All but the notation, which `with_notation` adds."""
    parts = parts_of(test.component, test.extension, of_one_gene=bool(meaning.gene))
    stated = [genes_in(answer.concept) for answer in parts.get("gene", ())]
    partners = [gene for answer in parts.get("partner", ()) for gene in genes_in(answer.concept)[0]]
    genes = tuple(dict.fromkeys([*(gene for agreed, _ in stated for gene in agreed), *partners]))
    quoted = (answer for role in _QUOTED for answer in parts.get(role, ()))
    asked = replace(
        asked_in(test, meaning),
        genes=genes if stated else None,
        disputed=tuple(pair for _, pairs in stated for pair in pairs),
        details=tuple(a.concept.label if a.value_codeable_concept else a.shown for a in quoted),
    )
    kind = _words(parts, "type")
    fused = not parts.keys().isdisjoint(("fusion", "partner")) and "fusion" not in kind.lower()
    counts = (_COUNT.search(answer.shown) for answer in parts.get("copies", ()))
    finding = Finding(
        gene="",
        change=_spelled(parts, "name", "fusion"),
        protein=_spelled(parts, "protein"),
        # A field for the change shows that one is meant, even if it is empty.
        genomic="" if parts.keys().isdisjoint(_NAMING) or _spelled(parts, "name") else UNSTATED,
        transcript=_spelled(parts, "transcript"),
        region=SPELLINGS.join(answer.shown for answer in parts.get("region", ())),
        kind=f"fusion {kind}".strip() if fused else kind,
        partner=" ".join(partners),
        copies=next((float(count[0]) for count in counts if count), None),
        origin=_words(parts, "origin") or UNSTATED * ("origin" in parts),
        significance=_words(parts, "significance", joint=SPELLINGS),
        equivocal=bool(_EQUIVOCAL.search(test.concept.label)),
    )
    return asked, finding


def with_notation(finding: Finding, own: Iterable[tuple[str, Answer]]) -> list[Finding]:
    """`own` are the components that differ from one result to the next, each with its role."""
    proteins, cdna, genomic, vaf = [], "", finding.genomic, None
    for role, part in own:
        if role == "fraction":
            vaf = vaf if vaf == 0 else _fraction(part)
        elif role == "protein":
            proteins.append(notation_in(part.concept))
        elif role == "genomic":
            genomic = part.concept.label or UNSTATED
        elif spelled := notation_in(part.concept):
            cdna = f"{cdna}{SPELLINGS}{spelled}" if cdna else spelled
    if proteins[1:]:  # several changes, and no telling which has the coding change
        return [replace(finding, protein=each, vaf=vaf) for each in dict.fromkeys(proteins)]
    protein = proteins[0] if proteins else finding.protein
    return [replace(finding, protein=protein, cdna=cdna, genomic=genomic, vaf=vaf)]


def _fraction(part: Answer) -> float | None:
    number, unit = part.number, part.value_quantity.unit if part.value_quantity else ""
    if number is None and (written := _SHARE.fullmatch(part.value_string)):
        number, unit = float(written[1]), written[2]
    return number / 100 if number and (number > 1 or unit == "%") else number


def _spelled(parts: Parts, *roles: str) -> str:
    spellings = (notation_in(a.concept) for role in roles for a in parts.get(role, ()))
    return SPELLINGS.join(filter(None, spellings))


def _words(parts: Parts, role: str, joint: str = " ") -> str:
    return joint.join(words_for(answer.concept) for answer in parts.get(role, ()))
