"""A test and its answer, whatever the format. The results of one panel nearly all share one."""

from msgspec import Struct

from rules.case import Call
from rules.intake.biomarkers import BiomarkerFacts
from rules.intake.laboratory.test_identity import is_plainly_genetic, is_stain, names_a_change
from terminology.features.naming import gene_names, short_name_of
from terminology.features.table import Feature, features, pattern
from terminology.vocabulary import Meaning

MARKERS = frozenset(features())
GENOMIC = ("variant", "gene-test", "genomic-report")


class Asked(Struct, frozen=True, kw_only=True, cache_hash=True, gc=False):
    meaning: Meaning  # what it asks
    name: str = ""  # every name that it has
    label: str = ""  # its own name, or else its code
    codes: tuple[str, ...] = ()  # as `code_key` gives them
    method: str = ""
    genes: tuple[str, ...] | None = None  # None where no field is meant for them
    disputed: tuple[tuple[str, str], ...] = ()  # genes, by code and by name, that disagree
    details: tuple[str, ...] = ()  # what its other fields say
    call: Call | None = None  # by a code, a flag or a plain word
    is_answered: bool = True  # False: the call only says why there is no answer
    texts: tuple[str, ...] = ()  # the answer in words, in each of its spellings
    worded: str = ""  # the plainest of them, or else its flag
    amount: str = ""  # the answer as a number, with its unit
    shown: str = ""  # the answer, to be quoted


def as_answered(meaning: Meaning, name: str, value: str) -> Meaning:
    """A test named only for a receptor is a stain, unless its value is a change in the gene.

    One named only for a gene is a stain if its value can only be a stain's.
    """
    if meaning.gene and not is_plainly_genetic(name):
        stains = (row for row, words in gene_names() if words.fullmatch(meaning.gene))
        stain = next((row for row in stains if _can_only_be_of(row, value)), None)
        return Meaning(stain.id) if stain else meaning
    row = features().get(meaning.means)
    if not (row and row.gene and row.kind == "marker" and names_a_change(value)):
        return meaning
    stained = is_stain(f"{name} {value}") or "+" in value
    return meaning if stained else Meaning("gene-test", row.gene)


def _can_only_be_of(stain: Feature, value: str) -> bool:
    said = pattern(f"{stain.affirming}|{stain.denying}").fullmatch(value.strip())
    return bool(said and stain.denying and not stain.gene)


def is_namesake(test: Asked, facts: BiomarkerFacts) -> bool:
    """A gene's bare symbol with a value such as 84 or ">60" names a blood test."""
    meaning = test.meaning
    if meaning.means in MARKERS:
        # Two letters may as well be an interval or a heart rate.
        codes = (key.removeprefix("loinc:") for key in test.codes)
        coded = not set(features()[meaning.means].loinc).isdisjoint(codes)
        row = short_name_of(test.name)
        is_vague = row and not (is_stain(test.name) or pattern(row.noise).search(test.name))
        return bool(is_vague) and not (coded or facts.markers[0].is_read)
    if not (meaning.gene and test.name) or meaning.alteration or is_plainly_genetic(test.name):
        return False
    unread = all(result.call is Call.INDETERMINATE for result in facts.genes)
    return bool(test.amount) or (unread and not (test.call and test.is_answered))
