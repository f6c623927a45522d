"""Reads a gene alteration however it is spelled, and classes it by position and effect."""

import re
from functools import cache, lru_cache

from msgspec.structs import replace

from terminology.genes import FAMILIES, gene_of_accession
from terminology.genes.clinical import spellings_of
from terminology.patterns import regex
from terminology.variants.classify import (
    MISFIT,
    SEVERAL,
    classify_coding,
    classify_protein,
    mutation,
    unclear,
)
from terminology.variants.model import Kind, Trait, Variant
from terminology.variants.notation import THREE_LETTERS, parse_coding, parse_protein
from terminology.variants.reference import USUAL, Gene, Numbering, facts_of, known_genes
from terminology.variants.scanning import Tokens, scan
from terminology.variants.suppressors import old_name
from terminology.variants.wording import OUT_OF_FRAME, described, structural

# One character for one, so that positions in the text stay the same.
PLAIN_SIGNS = str.maketrans("‐‑‒–—−\u00a0\u2009\u202f＞＜％", "------   ><%")

_LONGEST = 600  # characters read from each field
_BARE_CODON = regex(r"\b[A-Z]\d{2,4}\b(?![-_>*=]| ?(?:del|ins|dup))", re.I)
_NUMBERED_CODONS = regex(r"\bcodons? \d{1,4}(?:(?:, |/|,? (?:and|or) )\d{1,4}){0,9}", re.I)
_AND_OTHERS = regex(r"(?:/| or )others?\b", re.I)
_DISAGREE = "The report's descriptions of this change disagree; ask the laboratory."
_OTHER_GENE = "The transcript belongs to another gene; ask the laboratory."


def read_variant(
    gene: str, *, protein: str = "", cdna: str = "", text: str = "", exon: int | None = None
) -> Variant:
    """One alteration, from whichever descriptions a report gives. Negation is not read here."""
    return _read(gene[:_LONGEST], protein[:_LONGEST], cdna[:_LONGEST], text[:_LONGEST], exon)


def gene_of_change(text: str) -> str | None:
    """The gene that a well-known change implies when none is written: T790M, "exon 19 del"."""
    genes = known_genes()
    if codon := _codon_named(text):
        fitting = [genes[gene] for gene in genes_with_hotspot(text)]
        owners = [g.symbol for g in fitting if g.implied_by == "hotspots" or codon in g.implied_by]
    else:
        classed = [gene for gene, facts in genes.items() if facts.exon_traits]
        owners = [gene for gene in classed if not read_variant(gene, text=text).vague]
    return owners[0] if len(owners) == 1 else None


def genes_with_hotspot(text: str) -> tuple[str, ...]:
    """Every gene that has a hotspot at the change's codon."""
    return _genes_by_hotspot().get(_codon_named(text), ())


def _codon_named(text: str) -> str:
    found = re.search(r"[A-Z]\d{2,4}", str(parse_protein(text[:_LONGEST]) or ""))
    return found[0] if found else ""


@cache
def _genes_by_hotspot() -> dict[str, tuple[str, ...]]:
    genes: dict[str, tuple[str, ...]] = {}
    for gene, facts in known_genes().items():
        for codon, residue in facts.hotspots.items():
            genes[f"{residue}{codon}"] = (*genes.get(f"{residue}{codon}", ()), gene)
    return genes


@lru_cache(maxsize=2048)
def _gene_called(name: str) -> tuple[Gene, tuple[str, ...]]:
    """With its names, in capitals."""
    facts = facts_of(name)
    return facts, (facts.symbol, *spellings_of(facts.symbol)) if facts.symbol else ()


@lru_cache(maxsize=2048)
def _run_together(names: tuple[str, ...]) -> re.Pattern[str]:
    """A gene that is joined to its change: METex14, BRAFV600E. Arg175 is not in AR."""
    either = "|".join(map(re.escape, names))
    return regex(rf"(?i)\b(?!(?:{THREE_LETTERS})\d)({either})(?=ex|del|[a-z]\d\d)")


@lru_cache(maxsize=4096)
def _read(name: str, protein: str, cdna: str, text: str, exon: int | None) -> Variant:
    facts, names = _gene_called(name)
    cdna = cdna.lstrip()
    whole = f"{protein} ; {'c.' * cdna[:1].isdigit()}{cdna} ; {text}".replace("%3D", "=")
    if not whole.isascii():
        whole = whole.translate(PLAIN_SIGNS)
    for each in names:
        if each in whole.upper():
            whole = _run_together(names).sub(r"\1 ", whole)
            break
    tokens, words = scan(whole)
    accessions = []
    for form, place in tokens:
        if form == "accession":
            accessions.append(whole[place].upper())
    numbering = facts.numbering(accessions[0]) if accessions else USUAL
    found = _notated(facts, whole, tokens, numbering, words)
    if words or not found:
        found = _with_wording(facts, found, words, exon)
        found = found or Variant(
            facts.symbol, Kind.MUTATION if protein or cdna else None, vague=True
        )
    if accessions and _of_another_gene(found, accessions):
        kind = Kind.MUTATION if found.kind is Kind.MUTATION else None
        return Variant(facts.symbol, kind, vague=True, caveat=_OTHER_GENE)
    if exon and not found.exon and found.kind is Kind.MUTATION:
        return replace(found, exon=exon)
    return found


def _of_another_gene(found: Variant, accessions: list[str]) -> bool:
    owners = set(map(gene_of_accession, accessions)) - {None}
    others = owners - {found.gene, found.partner, *FAMILIES.get(found.gene, ())}
    # A fusion's second transcript may be all that names its partner.
    return bool(others) and (found.kind is not Kind.FUSION or others == owners)


def _notated(
    facts: Gene, whole: str, tokens: Tokens, numbering: Numbering | None, words: str
) -> Variant | None:
    """A change is on the transcript named last before it, or else on the first."""
    proteins: list[Variant] = []
    codings: list[Variant] = []
    for form, place in tokens:
        token = whole[place]
        if facts.suppressor and (old := old_name(facts, token)):
            codings.append(old)
        elif form == "protein":
            if change := parse_protein(token):
                proteins.append(classify_protein(facts, change, numbering))
        elif form == "coding":
            # With no facts about the gene, the bases neither add to a protein change nor deny it.
            if (facts.transcripts or not proteins) and (bases := parse_coding(token)):
                codings.append(classify_coding(facts, bases, numbering))
        elif form == "accession":
            numbering = facts.numbering(token.upper())
        elif form == "any_but":
            return mutation(facts.symbol, f"non-{token.upper()}", Trait.ACTIVATING)
        elif form == "codon":
            proteins.append(_any_change_at(facts, token, numbering) or unclear(facts.symbol, None))
    if len(proteins) == 1 and not codings:
        return proteins[0]
    for codon in () if proteins or not words else _codons_in(facts, words):
        proteins += filter(None, [_any_change_at(facts, codon, numbering)])
    if len(codings) > 1 and facts.suppressor:  # its old name and its HGVS name are one change
        codings = [each for each in codings if (each.change or "").startswith("c.")] or codings
    if len(proteins) > 1 and _AND_OTHERS.search(words):
        return _one_of(proteins, open_ended=True)
    return _reconciled(_one_of(proteins), _one_of(codings))


def _codons_in(facts: Gene, words: str) -> list[str]:
    """Those named with no change: "G719", "codons 12 and 13"."""
    numbered = re.findall(r"\d+", " ".join(_NUMBERED_CODONS.findall(words)))
    named = [f"{facts.hotspots.get(int(number), '')}{number}" for number in numbered]
    return _BARE_CODON.findall(words) + (named if all(n[0].isalpha() for n in named) else [])


def _any_change_at(facts: Gene, codon: str, numbering: Numbering | None) -> Variant | None:
    """From "G719" or "G719A/C/S". None unless it is a hotspot: elsewhere an X is a stop."""
    change = parse_protein(f"{codon}X")
    if change and facts.hotspots.get(change.start) == change.first:
        return classify_protein(facts, change, numbering)
    return None


def _one_of(readings: list[Variant], *, open_ended: bool = False) -> Variant | None:
    """What several changes given as one result have in common."""
    if len(readings) < 2 or len(set(readings)) == 1:
        return readings[0] if readings else None
    gene = readings[0].gene
    shared = [t for t in readings[0].traits if all(t in each.traits for each in readings)]
    if open_ended:  # "G12D/G12V/other" names a group by its examples
        return mutation(gene, "/".join(r.change or "?" for r in readings) + "/other", *shared)
    if readings[0].exon_class in shared:
        return replace(readings[0], change=None)
    if all(each.vague and each.is_placed for each in readings):  # hotspots, and no one change
        return unclear(gene, None, *shared)
    return unclear(gene, SEVERAL, *shared)


def _reconciled(protein: Variant | None, coding: Variant | None) -> Variant | None:
    if not protein or not coding:
        return protein or coding
    if facts_of(protein.gene).suppressor:
        return coding if coding.traits and not protein.traits else protein
    if coding.vague:
        guessed = protein.change is None and coding.exon is not None and coding.caveat
        return coding if guessed else protein
    untranslated = (coding.change or "").startswith("c.")
    # Annotators can only guess at the protein when a splice site is lost.
    guess = protein.change is None or protein.change.endswith(("fs", "*", "=", "del", "_splice"))
    guess = guess or (protein.exon == coding.exon and "del" in (coding.change or ""))
    if coding.skips_exon and (guess or coding.traits == protein.traits):
        return replace(coding, change=coding.change if guess else protein.change)
    if protein.caveat == MISFIT:
        return protein  # so the coding change may be numbered otherwise too
    if protein.change is None and protein.caveat != SEVERAL:
        return coding
    if (protein.change or "").endswith("_splice") and not untranslated:
        return coding
    if _class_of(protein) != _class_of(coding) and not (untranslated and _plain(protein, coding)):
        return unclear(protein.gene, _DISAGREE)
    return coding if coding.exon_class and not untranslated else protein


def _class_of(variant: Variant) -> object:
    """What two descriptions must share: the named class, or the very change at a hotspot."""
    codon = re.fullmatch(r"[A-Z](\d+)[A-Z]", variant.change or "")
    exact = variant.change if codon and int(codon[1]) in facts_of(variant.gene).hotspots else None
    return variant.exon_class or exact or Trait.ACTIVATING in variant.traits


def _plain(protein: Variant, coding: Variant) -> bool:
    """Whether an untranslated coding change could be this protein change in some numbering."""
    classed = protein.exon_class or coding.exon_class or Trait.TRUNCATING in coding.traits
    return bool(facts_of(protein.gene).unnamed_offset) and not classed


def _with_wording(
    facts: Gene, notation: Variant | None, words: str, exon: int | None
) -> Variant | None:
    structure, wording = structural(facts, words), described(facts, words, exon)
    if notation and notation.exon_class and not facts.skipped_exon and OUT_OF_FRAME.search(words):
        return unclear(facts.symbol, _DISAGREE)
    if structure and structure.partner and (notation or "skip" not in words.lower()):
        return structure
    if wording and not wording.vague:
        if not notation or (
            notation.vague and not notation.change and notation.caveat != _DISAGREE
        ):
            return wording
        if wording.traits == notation.traits:
            return replace(notation, caveat=notation.caveat if wording.caveat else None)
        if wording.skips_exon and (notation.change or "").startswith("c."):
            return wording  # the laboratory may have seen the RNA
        return unclear(facts.symbol, _DISAGREE)
    return notation or structure or wording
