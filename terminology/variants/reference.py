"""The facts in genes.yaml, and what a change does to the reference sequence."""

import dataclasses
from functools import cache, cached_property, lru_cache
from itertools import chain, product
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from terminology.genes import gene_symbol
from terminology.variants.model import Trait
from terminology.variants.notation import CodingChange, Effect, ProteinChange, parse_protein
from terminology.yaml_files import Strict, read_yaml, validated

_TABLE_1 = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG"  # NCBI's
_GENETIC_CODE = dict(zip(map("".join, product("TCAG", repeat=3)), _TABLE_1, strict=True))
Span = tuple[int, int]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Numbering:
    ids: tuple[str, ...] = ()
    offset: int = 0  # its codon numbers less the usual ones
    from_codon: int = 1
    used_unnamed: bool = False

    def shift(self, codon: int) -> int:
        """What to add to one of its codon numbers to get the usual one."""
        return -self.offset if codon - self.offset >= self.from_codon else 0


USUAL = Numbering()


@dataclasses.dataclass(frozen=True, kw_only=True)
class SkippedExon:
    number: int
    last_base: str
    last_residue: str
    last_base_gives: str  # the residues that a change of the last base can make
    binding_site: int
    binding_site_caveat: str


@dataclasses.dataclass(frozen=True, kw_only=True)
class Gene:
    symbol: str
    source: str = ""
    transcripts: tuple[str, ...] = ()
    other_transcripts: tuple[Numbering, ...] = ()
    exons: dict[int, Span] = dataclasses.field(default_factory=dict)
    sequence: dict[int, str] = dataclasses.field(default_factory=dict)
    kinase_domain: Span | None = None
    exon_traits: dict[int, str] = dataclasses.field(default_factory=dict)
    skipped_exon: SkippedExon | None = None
    activating: tuple[str, ...] = ()
    activating_indels: tuple[Span, ...] = ()
    activating_insertions: tuple[Span, ...] = ()
    activating_duplication: Span | None = None
    activating_exons: tuple[int, ...] = ()
    classes: dict[str, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    regions: dict[str, Span] = dataclasses.field(default_factory=dict)
    harmless: tuple[str, ...] = ()
    suppressor: bool = False
    inactivating: tuple[str, ...] = ()
    tolerated_from: int | None = None
    implied_by: Literal["hotspots"] | tuple[str, ...] = ()
    interchangeable: tuple[str, ...] = ()
    landmarks: tuple[str, ...] = ()
    known_cdna: dict[str, str] = dataclasses.field(default_factory=dict)
    frameshift_caveats: dict[str, Span] = dataclasses.field(default_factory=dict)
    amplified_from: float

    @cached_property
    def hotspots(self) -> dict[int, str]:
        """The residue at each codon where a change is known to matter."""
        names = (*self.activating, *self.landmarks)
        return {_codon_in(name): name[0] for name in names}

    @cached_property
    def codon_classes(self) -> dict[str, str]:
        """The classes that are any change at one codon, each written as that change: V600X."""
        lone = {name: listed[0] for name, listed in self.classes.items() if len(listed) == 1}
        return {name: f"{codon}X" for name, codon in lone.items() if codon[-1].isdigit()}

    @cached_property
    def stretches(self) -> tuple[tuple[int, str, str], ...]:
        """The first codon, bases and residues of each stretch of known sequence."""
        joined = {codon: bases.replace(" ", "") for codon, bases in self.sequence.items()}
        return tuple((codon, bases, _translate(bases)) for codon, bases in joined.items())

    @cached_property
    def unnamed_offset(self) -> int:
        """The offset of a numbering that reports use without saying so, or 0."""
        return next((each.offset for each in self.other_transcripts if each.used_unnamed), 0)

    @cached_property
    def codons_that_matter(self) -> set[int]:
        """The hotspots and the regions, in every numbering."""
        numberings = (USUAL, *self.other_transcripts)
        regions = (range(first, last + 1) for first, last in self.regions.values())
        codons = set(self.hotspots).union(*regions)
        return {codon + each.offset for codon in codons for each in numberings}

    def known_change(self, change: CodingChange) -> ProteinChange | None:
        listed = self.known_cdna and self.known_cdna.get(str(change))
        return parse_protein(listed) if listed else None

    def numbering(self, accession: str) -> Numbering | None:
        """None for a transcript that may be numbered in any way."""
        if accession in self.transcripts:
            return USUAL
        listed = (each for each in self.other_transcripts if accession in each.ids)
        return next(listed, None if self.transcripts else USUAL)

    @cached_property
    def residues(self) -> dict[int, str]:
        known = (enumerate(residues, codon) for codon, _, residues in self.stretches)
        return self.hotspots | dict(chain(*known))

    def exon_of(self, codon: int) -> int | None:
        middle = codon * 3 - 1
        for number, (start, end) in self.exons.items():
            if start <= middle <= end:
                return number
        return None

    def confirms(self, change: ProteinChange) -> bool:
        return self.residues.get(change.start) == change.first and not self.contradicts(change)

    def contradicts(self, change: ProteinChange) -> bool:
        """Whether the change names a residue that the reference does not have there."""
        residues = self.residues
        if change.start in residues and change.first not in ("", "X", residues[change.start]):
            return True
        return change.end in residues and change.last not in ("", "X", residues[change.end])

    def normalised(self, change: ProteinChange) -> ProteinChange:
        """The one standard spelling of an in-frame change: trimmed, and as far 3' as it goes."""
        stretch = change.in_frame and self._stretch(change.start, change.end)
        if not stretch or "?" in change.new or self.contradicts(change):
            return change
        codon, _, old = stretch
        start, end = change.start - codon, change.end - codon + 1
        if change.effect is Effect.DUPLICATION:
            new = old[:end] + old[start:]
        elif change.effect is Effect.INSERTION:
            new = old[: start + 1] + change.new + old[start + 1 :]
        else:
            new = old[:start] + change.new + old[end:]
        return _difference(codon, old, new, change.start)

    def translated(self, change: CodingChange) -> ProteinChange | None:
        """What an exonic change does to the protein; None where the bases are not all known."""
        stretch = self._stretch(codon_of(change.start.base), codon_of(change.end.base))
        if not stretch or "N" in change.new:
            return None
        codon, bases, old = stretch
        origin = codon * 3 - 2
        start, end = change.start.base - origin, change.end.base - origin + 1
        span = bases[start:end]
        replacement = {
            "del": change.new,
            "ins": span[0] + change.new + span[1:],
            "dup": span * 2,
            "inv": span[::-1].translate(str.maketrans("ACGT", "TGCA")),
        }[change.edit]
        new = _translate(bases[:start] + replacement + bases[end:])
        found = _difference(codon, old, new, codon_of(change.start.base))
        if (len(replacement) - len(span)) % 3:
            first = self.residues.get(found.start, "")
            return ProteinChange(Effect.FRAMESHIFT, found.start, found.start, first, first)
        return replace(found, effect=Effect.STOP) if "*" in found.new else found

    def has_other_bases(self, change: CodingChange) -> bool:
        """Whether a substitution starts from a base that the reference does not have there."""
        codon = codon_of(change.start.base)
        stretch = self._stretch(codon, codon)
        if not (stretch and change.substitution and change.ref):
            return False
        return stretch[1][change.start.base - (stretch[0] * 3 - 2)] != change.ref

    def _stretch(self, start: int, end: int) -> tuple[int, str, str] | None:
        return next((s for s in self.stretches if s[0] <= start and end < s[0] + len(s[2])), None)


class _Genes(Strict):
    """Only checks the file: a model's fields are too slow to read for each variant of a panel."""

    genes: dict[str, Gene]


def codon_of(base: int) -> int:
    return (base + 2) // 3


def _codon_in(name: str) -> int:
    return int("".join(filter(str.isdigit, name)))


def _translate(bases: str) -> str:
    return "".join(_GENETIC_CODE[bases[at : at + 3]] for at in range(0, len(bases) - 2, 3))


def _shared_start(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _difference(codon: int, old: str, new: str, written_at: int) -> ProteinChange:
    """The change from `old` to `new`, two proteins that both begin at `codon`."""
    if old == new:
        letter = old[written_at - codon]
        return ProteinChange(Effect.SILENT, written_at, written_at, letter, letter)
    same = _shared_start(old, new)
    tail = _shared_start(old[same:][::-1], new[same:][::-1])
    lost, gained = old[same : len(old) - tail], new[same : len(new) - tail]
    start = codon + same
    if lost:
        effect = Effect.MISSENSE if len(lost) == len(gained) == 1 else Effect.DELETION
        return ProteinChange(effect, start, start + len(lost) - 1, lost[0], lost[-1], gained)
    if old[:same].endswith(gained):
        first = start - len(gained)
        return ProteinChange(Effect.DUPLICATION, first, start - 1, gained[0], gained[-1])
    before, after = old[:same][-1:], old[same : same + 1]
    return ProteinChange(Effect.INSERTION, start - 1, start, before, after, gained)


@cache
def known_genes() -> dict[str, Gene]:
    genes = read_yaml(path := Path(__file__).with_name("genes.yaml"))
    whole = {symbol: genes["default"] | genes[symbol] | {"symbol": symbol} for symbol in genes}
    return validated(_Genes, {"genes": whole}, path).genes


@cache
def known_traits() -> frozenset[str]:
    """Every class that a variant can have."""
    genes = known_genes().values()
    named = ([*gene.exon_traits.values(), *gene.classes, *gene.regions] for gene in genes)
    return frozenset(trait.value for trait in Trait).union(*named)


@lru_cache(maxsize=2048)
def facts_of(name: str) -> Gene:
    symbol, genes = gene_symbol(name) or name.strip().upper(), known_genes()
    return genes.get(symbol) or dataclasses.replace(genes["default"], symbol=symbol)
