"""What one gene test found, or ruled out. Every format's findings get their meaning here."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from msgspec.structs import replace

from rules.case import Call, GeneResult, Provenance, Topic, Unread
from rules.intake.biomarkers import BiomarkerFacts, restates
from rules.intake.laboratory.asked import Asked
from rules.intake.laboratory.described_variants import (
    Described,
    described,
    describes,
    fusion_of,
    kind_words,
)
from rules.intake.laboratory.gene_test_headings import heading_of
from rules.intake.laboratory.report import SPELLINGS, Finding
from rules.intake.laboratory.test_identity import alteration_sought, genes_named
from rules.phrasing import shortened
from terminology.genes import CONCLUSIVE_STAINS, FAMILIES, FUSION_GENES, gene_of_accession
from terminology.language.grammar import Role, has, tokens_of
from terminology.patterns import regex
from terminology.variants import gene_of_change, read_variant
from terminology.variants.model import Kind, Variant
from terminology.variants.reference import facts_of

_UNPROVED_BY_STAIN = FUSION_GENES - CONCLUSIVE_STAINS
_UNCLEAR = "its change cannot be made out"
# Whatever else a source says of a fusion's frame speaks against it.
_SOUND_FRAME = regex(r"(?i)\W*(in[- _]?frame|yes|true|unknown|n/?a)?\W*")


def read_gene_test(test: Asked, finding: Finding) -> BiomarkerFacts:
    """With no source or date yet. The test has the genes and the call, and the finding the rest."""
    return read_gene_tests([(test, finding)])[0]


def read_gene_tests(tests: Iterable[tuple[Asked, Finding]]) -> list[BiomarkerFacts]:
    """One step at a time for them all: a short loop is markedly faster than a long one."""
    readers = list(starmap(_Reader, tests))
    descriptions = [reader.descriptions() for reader in readers]
    return list(map(_Reader.facts, readers, descriptions))


def _genes_implied(test: Asked, finding: Finding) -> tuple[str, ...]:
    notation = f"{finding.protein}{SPELLINGS}{finding.cdna}".strip(SPELLINGS)
    implied = notation and (gene_of_accession(notation) or gene_of_change(notation))
    genes = test.meaning.gene.split() or genes_named(finding.change) or filter(None, [implied])
    return tuple(dict.fromkeys([*genes, *finding.partner.split()]))


def _as_sought(variants: Iterable[Variant]) -> list[Variant]:
    """Of what was not found, only what was looked for is known, and that holds for each gene."""
    return [
        replace(variant, gene=gene, change=_change(variant), vague=False, caveat=None, copies=None)
        for variant in variants
        for gene in FAMILIES.get(variant.gene, (variant.gene,))
    ]


def _change(sought: Variant) -> str | None:
    codons = map(facts_of(sought.gene).codon_classes.get, sought.traits)
    return sought.change or next(filter(None, codons), None)


class _Reader:
    __slots__ = ("_finding", "_genes", "_heading", "_reported", "_results", "_test", "_unread")

    def __init__(self, test: Asked, finding: Finding) -> None:
        self._test, self._finding = test, finding
        self._genes = _genes_implied(test, finding) if test.genes is None else test.genes
        self._heading = heading_of(test, self._genes, finding.origin, finding.significance)
        self._reported = self._quoted()
        self._results: list[GeneResult] = []
        self._unread = self._heading.said.unread

    def descriptions(self) -> list[Described] | None:
        """Which alteration the finding is of, in each gene. None if it does not say."""
        finding, heading = self._finding, self._heading
        if not (
            describes(finding) or ((finding.region or finding.exon) and not heading.said.genes)
        ):
            return None
        if heading.call_of_described is not Call.PRESENT:
            return [described(finding, gene) for gene in self._genes or [""]]
        genes = heading.genes_as_one
        return [] if genes[1:] else [described(finding, "".join(genes))]

    def facts(self, descriptions: list[Described] | None) -> BiomarkerFacts:
        test, heading = self._test, self._heading
        if self._genes or not test.disputed:
            self._read(descriptions)
        if test.disputed:
            self._read_disputed()
        results, markers, unread = self._results, heading.said.markers, self._unread
        if not (results or markers or unread):
            topic = Topic.BIOMARKERS if test.call in (None, Call.PRESENT) else None
            unread = (Unread(source="", why="it names no readable gene", topic=topic),)
        return BiomarkerFacts(
            tuple(dict.fromkeys(results) if results[1:] else results),
            markers,
            () if heading.significance == "benign" else unread,
        )

    def _read(self, descriptions: list[Described] | None) -> None:
        test, finding, said = self._test, self._finding, self._heading.said
        if finding.kind and "wild type" in kind_words(finding.kind):
            self._add(map(Variant, self._genes), Call.ABSENT)
        elif descriptions is not None:
            # The finding says which alteration, and the test's answer whether it is there.
            call = self._heading.call_of_described
            for found in descriptions:
                if call is Call.PRESENT:
                    self._read_found(found)
                else:
                    self._read_negative(found, call)
            if not descriptions:
                self._read_positive()
            if said.genes:
                self._keep_further(said.genes)
        elif said.genes:
            for result in said.genes:
                self._keep(self._within_test(result))
        elif test.call is None and test.amount:
            self._doubt(self._sought(), f"{test.amount} comes without the laboratory's own reading")
        elif test.call is Call.PRESENT:
            self._read_positive()
        else:
            self._add(self._sought(), test.call or Call.INDETERMINATE)
        if finding.equivocal and test.call is Call.INDETERMINATE:
            doubted = [r.variant for r in self._results] if describes(finding) else self._sought()
            self._list(doubted, "the result is equivocal")

    def _read_disputed(self) -> None:
        """Genes whose code and name disagree have no result, unless a negative list swaps them."""
        coded, named = map(set, zip(*self._test.disputed, strict=True))
        both = [Variant(gene) for gene in sorted(coded | named)]
        if self._test.call is Call.ABSENT:
            swapped = coded == named and self._finding == Finding(gene="")
            self._add(both, Call.ABSENT if swapped else Call.INDETERMINATE)
        else:
            self._doubt(both, "its gene's code and name disagree")

    def _keep_further(self, results: Iterable[GeneResult]) -> None:
        known = self._results[:]
        for result in results:
            exact = not result.variant.vague and result.variant.kind
            if exact and not any(restates(result, each) for each in known):
                self._keep(result)

    def _read_negative(self, found: Described, call: Call) -> None:
        denied = [result.variant for result in found.others if result.call is Call.ABSENT]
        doubted = [result.variant for result in found.others if result.call is not Call.ABSENT]
        self._add([*found.variants, *denied], call)
        # A negative for one change that cannot be read must not rule out the whole gene.
        self._add([*found.unclear, *doubted], Call.INDETERMINATE if call is Call.ABSENT else call)

    def _read_found(self, found: Described) -> None:
        named, others = found.variants + found.unclear, found.others
        if not found.understood or (others and not named and self._test.call):
            self._doubt([*named, *(result.variant for result in others)], _UNCLEAR)
        elif self._add_found(named):
            for result in others:
                if not named or result.variant.change:
                    self._keep(result)
            for variant in found.unclear:
                if not variant.is_placed:
                    self._list([variant], variant.caveat or _UNCLEAR)

    def _read_positive(self) -> None:
        """A result that is present, where only the test or its genes say what was found."""
        genes, sought = self._heading.genes_as_one, self._sought()
        if fusion := fusion_of(self._finding, genes):
            self._add_found([fusion], may_be_stained=False)
        elif len(genes) > 1 or len(sought) > len(self._genes):
            choices = [Variant(gene) for gene in genes] if len(genes) > 1 else sought
            self._doubt(choices, "it does not say which change was found")
        elif sought:
            fused = self._test.meaning.gene and genes[0] in FUSION_GENES and not sought[0].kind
            found = Variant(genes[0], Kind.FUSION) if fused else replace(sought[0], gene=genes[0])
            self._add_found([found])

    def _within_test(self, result: GeneResult) -> GeneResult:
        """A bare "no mutation detected" from a test for one change is about that change alone."""
        variant, call, answer = result.variant, result.call, self._test.call
        if call is Call.PRESENT and answer and answer is not Call.PRESENT:
            # "T790M" beside a negative flag names what was sought; "T790M detected" contradicts it.
            stated = has(tokens_of(result.reported), Role.FOUND, Role.POSITIVE)
            call = Call.INDETERMINATE if stated else answer
        if call is Call.PRESENT and self._lists_a_mere_stain([variant]):
            call = Call.INDETERMINATE
        sought = [v for v in self._sought() if variant.gene in (v.gene, *FAMILIES.get(v.gene, ()))]
        exact = variant.change or variant.traits or variant.exon or variant.partner
        if sought and sought[0].kind and not exact and variant.kind in (None, sought[0].kind):
            if call is not Call.PRESENT:
                variant = replace(_as_sought(sought[:1])[0], gene=variant.gene)
            elif variant.vague and len(sought) == 1:
                variant = sought[0]
        return replace(result, variant=variant, call=call)

    def _sought(self) -> list[Variant]:
        """The alterations that the test looks for, going by its code, name and method."""
        test, coded, found = self._test, self._test.meaning.alteration, []
        for gene in self._genes:
            named = alteration_sought(f"{test.name} ; {test.method}", gene)
            sharper = coded == "mutation" and named not in ("", "fusion", "amplification")
            sought = named if sharper or not coded else coded
            variants = [read_variant(gene, text=each) for each in sought.split(", ")]
            found += [variant for variant in variants if not variant.vague] or variants[:1]
        return found

    def _add(self, variants: Iterable[Variant], call: Call) -> None:
        for variant in variants if call is Call.PRESENT else _as_sought(variants):
            self._results.append(
                GeneResult(
                    variant=variant,
                    call=call,
                    significance=self._heading.significance,
                    germline=self._heading.germline,
                    reported=self._reported,
                    provenance=Provenance.LABORATORY,
                )
            )

    def _keep(self, result: GeneResult) -> None:
        """One that the reader of language gave."""
        self._results.append(
            replace(
                result,
                significance=self._heading.significance or result.significance,
                germline=self._heading.germline or result.germline,
                reported=self._reported,
            )
        )

    def _add_found(self, variants: Sequence[Variant], *, may_be_stained: bool = True) -> bool:
        """False if the finding's own details say that it is not to be relied on."""
        finding = self._finding
        if finding.vaf == 0:
            self._doubt(variants, "it is called present at an allele fraction of 0")
            return False
        unsound = finding.frame and not _SOUND_FRAME.fullmatch(finding.frame)
        if unsound and any(variant.kind is Kind.FUSION for variant in variants):
            self._doubt(variants, f"the source calls the rearrangement “{finding.frame[:60]}”")
            return False
        unproved = self._heading.is_stain and may_be_stained and self._lists_a_mere_stain(variants)
        self._add(variants, Call.INDETERMINATE if unproved else Call.PRESENT)
        return True

    def _lists_a_mere_stain(self, variants: Sequence[Variant]) -> bool:
        if not self._heading.is_stain:
            return False
        if unproved := [v for v in variants if v.gene in _UNPROVED_BY_STAIN]:
            self._list(unproved, "a stain alone does not prove a fusion")
        return bool(unproved)

    def _doubt(self, variants: Sequence[Variant], why: str) -> None:
        self._add(variants, Call.INDETERMINATE)
        self._list(variants, why)

    def _list(self, variants: Sequence[Variant], why: str) -> None:
        unread = Unread(source="", why=why, topic=Topic.BIOMARKERS, variants=tuple(variants))
        self._unread += (unread,)

    def _quoted(self) -> str:
        finding, answer = self._finding, self._test.shown
        protein, cdna = finding.protein.partition(SPELLINGS), finding.cdna.partition(SPELLINGS)
        quoted = dict.fromkeys((self._heading.subject, protein[0], cdna[0], *self._test.details))
        what = " ".join(filter(None, quoted))
        return shortened(f"{what}: {answer}" if what and answer else what or answer)
