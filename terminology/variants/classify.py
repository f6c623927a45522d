"""What one protein or coding change is, by its position and effect."""

from collections.abc import Sequence

from msgspec.structs import replace

from terminology.variants import suppressors
from terminology.variants.model import Kind, Trait, Variant
from terminology.variants.notation import CodingChange, Effect, Position, ProteinChange
from terminology.variants.reference import USUAL, Gene, Numbering, SkippedExon, Span, codon_of

PRESUMED = "Exon skipping is presumed from the DNA change; RNA testing would confirm it."
_MAY_SKIP = "This change may cause exon skipping; RNA testing would tell."
MISFIT = "The change does not fit the reference sequence; check the transcript."
SEVERAL = "Several changes are reported as one."
_TRACT = 24  # bases before an exon in which a deletion is presumed to cause skipping
_BRANCH_REGION = 60  # and in which it might
_DONOR_REGION = 6
_FIXED_TRAITS = {Effect.SILENT: Trait.SILENT, Effect.SPLICE: None}
_FIXED_TRAITS |= {Effect.STOP: Trait.TRUNCATING, Effect.FRAMESHIFT: Trait.TRUNCATING}
_RANKS: dict[str, int] = {trait: rank for rank, trait in enumerate(Trait)}


def mutation(gene: str, change: str | None, *traits: str, exon: int | None = None) -> Variant:
    return Variant(gene, Kind.MUTATION, change, _ordered(traits), exon)


def _ordered(traits: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(traits, key=_rank) if traits[1:] else traits)


def _rank(trait: str) -> int:
    return _RANKS.get(trait, len(_RANKS))


def unclear(gene: str, why: str | None, *traits: str, exon: int | None = None) -> Variant:
    return Variant(gene, Kind.MUTATION, None, traits, exon, vague=True, caveat=why)


def skipping(
    facts: Gene, exon: SkippedExon, change: str | None = None, *, caveat: str | None = None
) -> Variant:
    traits = Trait.ACTIVATING, facts.exon_traits[exon.number]
    return Variant(facts.symbol, Kind.MUTATION, change, traits, exon.number, caveat=caveat)


def classify_protein(facts: Gene, written: ProteinChange, stated: Numbering | None) -> Variant:
    if stated is USUAL and not facts.other_transcripts:
        change = written
    elif renumbered := _renumbered(facts, written, stated):
        change = renumbered
    else:
        return unclear(facts.symbol, MISFIT)
    if in_frame := change.in_frame:
        change = facts.normalised(change)
        in_frame = change.in_frame
    if facts.skipped_exon and (found := _protein_skipping(facts, facts.skipped_exon, change)):
        return found
    gene, exon = facts.symbol, None
    if facts.exons:
        exon = facts.exon_of(change.end if change.effect is Effect.INSERTION else change.start)
    if change.new == "X" and change.effect is Effect.MISSENSE:
        if f"{change.first}{change.start}" in facts.interchangeable:  # G719X is a class of its own
            return mutation(gene, str(change), *_traits(facts, change), exon=exon)
        if facts.hotspots.get(change.start) == change.first:  # G12X could be G12C or not
            return unclear(gene, None, *_traits(facts, change), exon=exon)
        change = replace(change, effect=Effect.STOP, new="")
    traits = _traits(facts, change)
    # An indel that position alone classes survives a mistyped residue; a substitution does not.
    is_classed = in_frame and Trait.ACTIVATING in traits
    if facts.residues and not is_classed and facts.contradicts(change):
        return unclear(gene, MISFIT)
    if in_frame and not is_classed and (parts := _parts(facts, change)):
        part = unclear(gene, SEVERAL) if parts[1:] else classify_protein(facts, parts[0], USUAL)
        return replace(part, caveat=part.caveat or f"It is part of the longer change {change}.")
    caveat = _frameshift_caveat(facts, change) if facts.frameshift_caveats else None
    return Variant(gene, Kind.MUTATION, str(change), _ordered(traits), exon, caveat=caveat)


def _frameshift_caveat(facts: Gene, change: ProteinChange) -> str | None:
    spans = facts.frameshift_caveats.items() if change.effect is Effect.FRAMESHIFT else ()
    return next((caveat for caveat, span in spans if _overlaps(change, span)), None)


def _renumbered(
    facts: Gene, change: ProteinChange, stated: Numbering | None
) -> ProteinChange | None:
    """None when there is no telling which codon is meant."""
    if stated and stated.offset:
        moved = change.moved(stated.shift(change.start))
        if facts.confirms(moved) or not facts.confirms(change):
            return moved
        # It fits as written, so the transcript may be misnamed. Only a contradiction proves that.
        return change if facts.contradicts(moved) else None
    if (confirmed := facts.confirms(change)) or not stated:
        return change if confirmed else None
    # The reference letter decides, but only where a chance match is unlikely.
    for other in facts.other_transcripts:
        start = change.start + other.shift(change.start)
        telling = start in facts.hotspots or (change.in_frame and other.used_unnamed)
        if telling and facts.confirms(moved := change.moved(start - change.start)):
            return moved if other.used_unnamed else None
    return change


def _parts(facts: Gene, change: ProteinChange) -> list[ProteinChange]:
    """What matters in a replacement of equal length: S768I in S768_V769delinsIL."""
    return [
        ProteinChange(Effect.MISSENSE, codon, codon, old, old, new)
        for codon, new in enumerate("" if change.gain else change.new, change.start)
        if (old := facts.hotspots.get(codon)) and new not in (old, "?")
        if {f"{old}{codon}", f"{old}{codon}{new}"} & {*facts.activating, *facts.landmarks}
    ]


def _traits(facts: Gene, change: ProteinChange) -> list[str]:
    if facts.harmless and str(change) in facts.harmless:
        return [Trait.HARMLESS]
    if facts.suppressor:
        return suppressors.traits_of(facts, change)
    if change.effect in _FIXED_TRAITS:
        return [fixed] if (fixed := _FIXED_TRAITS[change.effect]) else []
    if change.in_frame:
        traits = _indel_traits(facts, change)
    else:
        is_hotspot = change.start in facts.hotspots
        traits = [Trait.ACTIVATING] if is_hotspot and change.is_among(facts.activating) else []
        for name, listed in facts.classes.items():
            if change.is_among(listed):
                traits.append(name)
    if facts.kinase_domain and _overlaps(change, facts.kinase_domain):
        traits.append(Trait.KINASE_DOMAIN)
    for name, span in facts.regions.items():
        if _overlaps(change, span):
            traits.append(name)
    return traits


def _indel_traits(facts: Gene, change: ProteinChange) -> list[str]:
    last = facts.exon_of(change.end)
    inside = last if change.effect is Effect.INSERTION or facts.exon_of(change.start) == last else 0
    named = facts.exon_traits.get(inside or 0)
    if named and change.gain and named.endswith("deletion" if change.gain < 0 else "insertion"):
        return [Trait.ACTIVATING, named]
    spans = facts.activating_indels + (facts.activating_insertions if change.gain > 0 else ())
    return [Trait.ACTIVATING] if any(_overlaps(change, span) for span in spans) else []


def _overlaps(change: ProteinChange, span: Span) -> bool:
    return change.start <= span[1] and change.end >= span[0]


def _protein_skipping(facts: Gene, exon: SkippedExon, change: ProteinChange) -> Variant | None:
    first, last = map(codon_of, facts.exons[exon.number])
    gene, offset = facts.symbol, facts.unnamed_offset
    if change.effect is Effect.SPLICE:
        near = first - 1 <= change.start <= last + offset
        return skipping(facts, exon, caveat=PRESUMED) if near else None
    if change.effect is Effect.DELETION and any(
        abs(change.start - shift - first) <= 1 and abs(change.end - shift - last) <= 1
        for shift in (0, offset)
    ):
        return skipping(facts, exon)
    at_last = f"{change.first}{change.start}" == exon.last_residue
    if at_last and change.effect is Effect.MISSENSE and change.new in exon.last_base_gives + "X":
        return skipping(facts, exon, str(change))
    at_edge = change.start in (first, last) or change.end == last
    broken = change.effect in (Effect.FRAMESHIFT, Effect.DELETION)
    if (at_last and change.effect is Effect.MISSENSE) or (at_edge and broken):
        return unclear(gene, _MAY_SKIP, exon=exon.number)
    # An indel's letters seldom show its numbering, so the site is sought in both.
    sites = (exon.binding_site, exon.binding_site + offset * change.in_frame)
    substituted = change.effect is Effect.MISSENSE and facts.confirms(change)
    if (change.in_frame or substituted) and any(_overlaps(change, (at, at)) for at in sites):
        found = mutation(gene, str(change), exon=exon.number)
        return replace(found, vague=change.in_frame, caveat=exon.binding_site_caveat)
    return None


def classify_coding(facts: Gene, change: CodingChange, stated: Numbering | None) -> Variant:
    """Where the protein change cannot be worked out, `change` is the coding one: "c.23G>T"."""
    gene = facts.symbol
    if not stated:
        as_usual = classify_coding(facts, change, USUAL)
        return as_usual if Trait.ACTIVATING in as_usual.traits else unclear(gene, MISFIT)
    if shift := _coding_shift(facts, change, stated):
        change = change.moved(shift)
    if known := facts.known_change(change):
        return classify_protein(facts, known, USUAL)
    if facts.skipped_exon and (found := _coding_skipping(facts, facts.skipped_exon, change)):
        return found
    if facts.suppressor:
        return suppressors.coding_change(facts, change)
    if change.start.offset or change.end.offset:
        # Bases added at a splice site can end up in the exon, and a deletion can reach into one.
        exon = facts.exon_of(codon_of(change.end.base)) if not change.end.offset else None
        if exon in facts.activating_exons:
            return unclear(gene, None, exon=exon)
        return unclear(gene, None) if change.edit != "del" else mutation(gene, f"c.{change}")
    if facts.has_other_bases(change):
        return unclear(gene, MISFIT)
    protein = facts.translated(change)
    return classify_protein(facts, protein, USUAL) if protein else _untranslated(facts, change)


def _coding_shift(facts: Gene, change: CodingChange, stated: Numbering) -> int:
    """The bases to add for the usual numbering."""
    if exon := facts.skipped_exon:
        bases = facts.unnamed_offset * 3
        first, last = facts.exons[exon.number]
        edges = {first - 1, first, last, last + 1}
        # An intron sits at one place only, which says more than the stated transcript does.
        for position in (change.start, change.end):
            if position.offset and (position.base in edges or position.base - bases in edges):
                return 0 if position.base in edges else -bases
        whole = (change.start.base - bases, change.end.base - bases) == (first, last)
        if whole or (change.end.base - bases == last and change.ref.endswith(exon.last_base)):
            return -bases
    return 3 * stated.shift(codon_of(change.start.base))


def _untranslated(facts: Gene, change: CodingChange) -> Variant:
    gene, name = facts.symbol, f"c.{change}"
    start, end = codon_of(change.start.base), codon_of(change.end.base)
    gain, exon = change.gain, facts.exon_of(start)
    if gain % 3:
        return mutation(gene, name, Trait.TRUNCATING, exon=exon)
    new = "?" * max(end - start + 1 + gain // 3, 0)
    traits = _traits(facts, ProteinChange(Effect.DELETION, start, end, new=new))
    if gain and Trait.ACTIVATING in traits:
        return mutation(gene, name, *traits, exon=exon)
    traits = [trait for trait in traits if trait is Trait.KINASE_DOMAIN]
    if (
        facts.activating
        and exon not in facts.activating_exons
        and facts.codons_that_matter.isdisjoint(range(start, end + 1))
    ):
        return mutation(gene, name, *traits, exon=exon)
    return unclear(gene, None, *traits, exon=exon)


def _coding_skipping(facts: Gene, exon: SkippedExon, change: CodingChange) -> Variant | None:
    first, last = facts.exons[exon.number]
    if change.end.base < first or change.start.base > last:
        return None
    gene, name = facts.symbol, f"c.{change}"

    def touches(base: int, low: int, high: int) -> bool:
        return change.start <= Position(base, high) and change.end >= Position(base, low)

    if change.edit in ("del", "inv"):
        whole = change.start <= Position(first) and change.end >= Position(last)
        if whole or touches(first, -2, -1) or touches(last, 1, 2):
            return skipping(facts, exon, name)
        if change.substitution and change.start == Position(last):
            return skipping(facts, exon, name) if change.ref in ("", exon.last_base) else None
        if touches(last, 0, 3) or (not change.substitution and touches(first, -_TRACT, -3)):
            return skipping(facts, exon, name, caveat=PRESUMED)
    elif Position(last) <= change.start <= Position(last, 2) or (
        change.edit == "ins" and change.start == Position(first, -2)
    ):
        return skipping(facts, exon, name, caveat=PRESUMED)
    reach = -3 if change.substitution else -_BRANCH_REGION
    if touches(first, reach, -1 if change.substitution else 0) or touches(last, 1, _DONOR_REGION):
        return unclear(gene, _MAY_SKIP, exon=exon.number)
    return None
