"""One pack, indexed for the engine."""

import dataclasses
import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import TypeVar

from msgspec.structs import replace

from rules.case import Diagnosis
from rules.knowledge.citing import cite
from rules.knowledge.entries import Checked
from rules.knowledge.matching import matches
from rules.knowledge.schema import Biomarker, Cancer, Pack
from rules.knowledge.therapy_rules import (
    Caution,
    HistologyLimit,
    Indication,
    OneOf,
    Regimen,
    Resistance,
    RiskySequence,
)
from rules.report import Citation
from terminology.diseases.histologies import histologies_of
from terminology.genes import FAMILIES
from terminology.variants.model import Variant

DrugRule = TypeVar("DrugRule", Caution, HistologyLimit, RiskySequence)

FOLLOW_ON = dt.timedelta(days=365)  # a later start suggests a relapse that is not recorded
_STATUS_WORDS = {
    "approved": "US label",
    "standard": "Standard care",
    "off-label": "Off label",
    "rare-variant": "Off label",
    "withdrawn": "Withdrawn",
}


@dataclasses.dataclass(frozen=True, eq=False)
class Use:
    """An indication, with its regimen resolved to the drugs that can fill each place."""

    indication: Indication
    slots: tuple[frozenset[str], ...]
    drugs: frozenset[str]
    choices: tuple[tuple[str, ...], ...]  # the named drugs of each slot, in the pack's order
    regimen_words: str
    title: str
    citation: Citation
    needs_gene: bool  # it requires a gene alteration, not just a stain or a score
    course: frozenset[str]  # for a regimen in phases, the drugs of them all
    follows: tuple[frozenset[str], ...]  # for a later phase, the slots of the first
    regimen: Regimen  # of this phase, with its optional drugs
    unstudied: frozenset[str] = frozenset()  # the partners that put a labelled use off label

    @cached_property
    def is_routine(self) -> bool:
        return self.indication.status in ("approved", "standard")

    @cached_property
    def requires(self) -> frozenset[str]:
        return frozenset(self.indication.requires)

    @cached_property
    def example(self) -> tuple[str, ...]:
        return tuple(drugs[0] for drugs in self.choices)

    def takes(self, drugs: Iterable[str]) -> bool:
        """Whether each drug can have a place of its own."""
        return _placeable(tuple(drugs), self.slots)


def _placeable(drugs: tuple[str, ...], slots: tuple[frozenset[str], ...]) -> bool:
    return not drugs or any(
        drugs[0] in slot and _placeable(drugs[1:], slots[:at] + slots[at + 1 :])
        for at, slot in enumerate(slots)
    )


class Rulebook:
    def __init__(self, pack: Pack, cancer: Cancer) -> None:
        self.pack = pack
        self.cancer = cancer
        self.biomarkers = {biomarker.id: biomarker for biomarker in pack.biomarkers}
        self.tests = {test.id: test for test in pack.tests}
        self.drivers = {driver.id: driver for driver in pack.drivers}
        self.leaves = lru_cache(maxsize=None)(self._leaves)
        self.genes = frozenset(gene for b in pack.biomarkers for gene in b.genes)
        self._driver_kinds = {
            (gene, leaf.kind)
            for d in self.drivers
            for leaf in self.leaves(d)
            for gene in leaf.genes
        }
        self.uncovered = frozenset(entry.histology for entry in cancer.uncovered)
        self.families = {f for f, genes in FAMILIES.items() if self.genes.intersection(genes)}
        self.states = {state.id: state for state in pack.states}
        self.scored_by: dict[str, set[str]] = {}
        for id_ in self.biomarkers:
            for marker in filter(None, (leaf.marker for leaf in self.leaves(id_))):
                self.scored_by.setdefault(marker, set()).add(id_)
        # These can be present with no alteration or marker reported: a wild type, for one.
        self.negations = frozenset(filter(self._negates, self.biomarkers))
        self._members: dict[tuple[str, ...], frozenset[str]] = {}
        forms = [list(self._forms(indication)) for indication in pack.indications]
        self.uses = tuple(each[0] for each in forms)
        self._by_drug: dict[str, list[Use]] = {}
        for use in (use for each in forms for use in each):
            for drug in use.drugs:
                self._by_drug.setdefault(drug, []).append(use)
        own = [use for each in forms for use in each if not use.indication.tumour_agnostic]
        self.own_drugs = frozenset(drug for use in own for drug in use.drugs)
        self.routine_drugs = frozenset(drug for use in own if use.is_routine for drug in use.drugs)
        self.cross_resistant: dict[str, set[str]] = {}
        for group in map(self.members, pack.cross_resistant):
            for drug in group:
                self.cross_resistant.setdefault(drug, set()).update(group)
        self.targeted = self.members(*(name for d in pack.drivers for name in d.targeted_by))
        self.lasting = self.targeted | self.members(*pack.long_term)
        self.uses_holding = lru_cache(maxsize=1024)(self._uses_holding)
        self.resistance_to = lru_cache(maxsize=1024)(self._resistance_to)
        self.cautions_with = self._by_regimen(pack.cautions)
        self.risky_sequences_with = self._by_regimen(pack.risky_sequences)
        self.histology_limits_of = self._by_regimen(pack.histology_limits)
        self.needs_condition = lru_cache(maxsize=1024)(self._needs_condition)
        self.labelled_by_biomarker = tuple(
            use
            for use in self.uses
            if use.indication.requires and use.indication.status == "approved"
        )
        # Each change less its last letter, which may stand for any residue.
        self._named_places = {c[:-1] for biomarker in pack.biomarkers for c in biomarker.changes}
        self._by_codon = {gene for b in pack.biomarkers if b.codons for gene in b.genes}
        self._classes = lru_cache(maxsize=4096)(self._classes_of)

    def covers(self, diagnosis: Diagnosis) -> bool:
        return diagnosis.disease == self.cancer.disease or any(
            code.startswith(self.cancer.codes) for code in diagnosis.codes
        )

    def among(self, histologies: Iterable[str], names: Iterable[str]) -> frozenset[str]:
        """Those of the histologies that are named, or are a kind of one that is."""
        wanted, disease = frozenset(names), self.cancer.disease
        # The unspecified histology stands for itself: every other one is a kind of it.
        unspecified = {self.cancer.unspecified_histology}
        return frozenset(
            each
            for each in histologies
            if each in wanted or (with_broader(disease, each) - unspecified) & wanted
        )

    def follow_on(self, drugs: Iterable[str]) -> dt.timedelta:
        """How long after local therapy these drugs may all be started."""
        windows = self.pack.start_within_days
        days = (
            max((windows[n] for n in windows if drug in self.members(n)), default=FOLLOW_ON.days)
            for drug in drugs
        )
        return dt.timedelta(days=min(days, default=FOLLOW_ON.days))

    def uses_of(self, drug: str) -> list[Use]:
        return self._by_drug.get(drug, [])

    def _uses_holding(self, regimen: frozenset[str]) -> tuple[Use, ...]:
        uses = self.uses_of(min(regimen)) if regimen else []
        holding = (use for use in uses if regimen <= use.drugs and use.takes(regimen))
        return tuple(self._with_partners(use, regimen) for use in holding)

    def _with_partners(self, use: Use, regimen: frozenset[str]) -> Use:
        """A labelled use is only standard care, or off label, with partners that it lacks."""
        entry = use.indication
        if not entry.labelled_with:
            return use
        named = self.members(*(name for names in entry.labelled_with for name in names))
        open_to = frozenset[str]().union(*(slot for slot in use.slots if slot & named))
        partners = (regimen & open_to).difference(self.pack.drug_groups)
        if any(partners <= self.members(*names) for names in entry.labelled_with):
            return use
        usual = any(partners <= self.members(*names) for names in entry.standard_with)
        unlabelled = entry.model_copy(
            update={
                "status": "standard" if usual else "off-label",
                "approved": None,
                "accelerated": False,
                "trial": None,
                "checked": Checked(
                    seen_in=entry.checked.seen_in,
                    recalled_only=(*entry.checked.recalled_only, *["these partners"] * usual),
                ),
            }
        )
        form = self._use(unlabelled, use.regimen, use.course, use.follows)
        return dataclasses.replace(form, unstudied=frozenset() if usual else partners)

    def _by_regimen(
        self, entries: Sequence[DrugRule]
    ) -> Callable[[frozenset[str]], tuple[tuple[frozenset[str], DrugRule], ...]]:
        """Finds each entry that bears on a regimen, with the drugs that it affects."""

        @lru_cache(maxsize=1024)
        def bearing_on(regimen: frozenset[str]) -> tuple[tuple[frozenset[str], DrugRule], ...]:
            affected = (regimen & self.members(*entry.drugs) for entry in entries)
            return tuple(each for each in zip(affected, entries, strict=True) if each[0])

        return bearing_on

    def _resistance_to(
        self, regimen: frozenset[str]
    ) -> tuple[tuple[frozenset[str], Resistance], ...]:
        """Each entry that bears on the regimen, with the drugs that it affects."""
        return tuple(
            (drugs, entry)
            for entry in self.pack.resistance
            if (drugs := regimen & self.members(*entry.drugs))
            and regimen.isdisjoint(self.members(*entry.unless_with))
        )

    def _needs_condition(self, drug: str, biomarker_id: str) -> bool:
        """Whether each of the drug's routine uses requires a biomarker, or excludes this one."""
        routine = (use.indication for use in self.uses_of(drug) if use.is_routine)
        return all(e.requires or biomarker_id in (*e.excludes, *e.excludes_known) for e in routine)

    def members(self, *names: str) -> frozenset[str]:
        """The drugs that these drug and group names stand for.

        A summary may say only "platinum", so a group's own name is a member of any set that holds
        the whole group.
        """
        if names not in self._members:
            groups = self.pack.drug_groups
            drugs = {drug for name in names for drug in groups.get(name, (name,))}
            whole = {group for group, members in groups.items() if drugs.issuperset(members)}
            self._members[names] = frozenset(drugs | whole)
        return self._members[names]

    def _leaves(self, biomarker_id: str) -> tuple[Biomarker, ...]:
        biomarker = self.biomarkers[biomarker_id]
        return tuple(leaf for part in biomarker.parts for leaf in self.leaves(part)) or (biomarker,)

    @cached_property
    def actionable(self) -> frozenset[str]:
        """The biomarkers that are known drivers, or that a label requires."""
        approved = (use for use in self.uses if use.indication.status == "approved")
        # An indication for "any mutation" does not make each of them a known driver.
        required = {
            id_
            for use in approved
            for id_ in use.requires
            if not any(leaf.accepts_vague for leaf in self.leaves(id_) if leaf.traits)
        }
        return frozenset(required.union(d.id for d in self.pack.drivers if d.recognised))

    def test_one_thing(self, *biomarker_ids: str) -> bool:
        """Whether they are scores of one test, or markers that the pack takes for one another."""
        biomarkers = [self.biomarkers[id_] for id_ in biomarker_ids]
        markers = {biomarker.marker for biomarker in biomarkers}
        return None not in markers and (
            len({biomarker.test for biomarker in biomarkers}) == 1
            or any(
                markers <= {leaf.marker for leaf in self.leaves(each.id)}
                for each in self.pack.biomarkers
                if each.one_test_decides
            )
        )

    def _negates(self, biomarker_id: str) -> bool:
        biomarker = self.biomarkers[biomarker_id]
        return bool(biomarker.none_of) or any(map(self._negates, biomarker.parts))

    def _needs_gene(self, biomarker_id: str) -> bool:
        biomarker = self.biomarkers[biomarker_id]
        parts = (*biomarker.any_of, *biomarker.all_of)
        return bool(biomarker.genes) or any(map(self._needs_gene, parts))

    def genes_of(self, use: Use) -> frozenset[str]:
        """The genes of the alterations that it requires."""
        needed = filter(self._needs_gene, use.indication.requires)
        return frozenset(gene for id_ in needed for leaf in self.leaves(id_) for gene in leaf.genes)

    def is_driver_like(self, leaf: Biomarker) -> bool:
        """Whether it is the same sort of alteration, in the same gene, as a primary driver."""
        return not leaf.arises_in and any((g, leaf.kind) in self._driver_kinds for g in leaf.genes)

    def classes_of(self, variant: Variant) -> frozenset[str]:
        """The ids of the biomarkers that a variant is."""
        # Changes that the pack does not name are all alike to it, so they share a cached answer.
        named = (variant.change or "")[:-1] in self._named_places or variant.gene in self._by_codon
        if variant.change and not named:
            variant = replace(variant, change=None)
        return self._classes(variant)

    def _classes_of(self, variant: Variant) -> frozenset[str]:
        return frozenset(id_ for id_ in self.biomarkers if self._is(variant, id_))

    def _is(self, variant: Variant, biomarker_id: str) -> bool:
        biomarker = self.biomarkers[biomarker_id]
        if biomarker.parts:
            parts = (*biomarker.any_of, *biomarker.or_if_found, *biomarker.all_of)
            return any(self._is(variant, part) for part in parts)
        return matches(variant, biomarker) and not any(
            self._is(variant, other) for other in biomarker.except_for
        )

    def _forms(self, indication: Indication) -> Iterator[Use]:
        """Each phase, with each choice of the optional drugs. The plainest comes first."""
        phases, optional = (indication.regimen, *indication.then), indication.optional
        course, first = frozenset[str](), tuple(map(self._slot, _options(indication.regimen)))
        if indication.then:
            course = course.union(
                *(self._slot(n) for p in (*phases, optional) for n in _options(p))
            )
        for phase in phases:
            follows = () if phase is phases[0] or indication.any_order else first
            for count in range(len(optional) + 1):
                for added in combinations(optional, count):
                    yield self._use(indication, (*phase, *added), course, follows)

    def _use(
        self,
        indication: Indication,
        regimen: Regimen,
        course: frozenset[str],
        follows: tuple[frozenset[str], ...],
    ) -> Use:
        options = _options(regimen)
        slots = tuple(self._slot(names) for names in options)
        words = " + ".join(" or ".join(names) for names in options)
        needs = " and ".join(self.biomarkers[id_].name for id_ in indication.requires)
        settings = " or ".join(indication.settings)
        if indication.maintenance and settings == "neoadjuvant":
            settings = "neoadjuvant, then adjuvant"
        context = [needs, indication.histology, settings]
        title = f"{words}: {', '.join(filter(None, context))}"
        dates = [
            indication.approved and f"approved {indication.approved}",
            indication.accelerated and "accelerated",
            indication.withdrawn and f"withdrawn {indication.withdrawn}",
        ]
        heading = f"{_STATUS_WORDS[indication.status]}, {title}"
        citation = cite(indication, heading, [d for d in dates if d])
        groups = self.pack.drug_groups
        choices = tuple(tuple(d for n in names for d in groups.get(n, (n,))) for names in options)
        needs_gene = any(map(self._needs_gene, indication.requires))
        drugs = frozenset[str]().union(*slots)
        return Use(
            indication,
            slots,
            drugs,
            choices,
            words,
            title,
            citation,
            needs_gene,
            course,
            follows,
            regimen,
        )

    def _slot(self, names: tuple[str, ...]) -> frozenset[str]:
        """Also takes a generic name ("chemotherapy partner") that could mean one of its drugs."""
        drugs = self.members(*names)
        generic = (g for g in self.pack.interchangeable if not drugs.isdisjoint(self.members(g)))
        return drugs.union(generic)


@lru_cache(maxsize=1024)
def with_broader(disease: str, histology: str) -> frozenset[str]:
    return frozenset([histology, *histologies_of(disease).broader(histology)])


def _options(regimen: Regimen) -> list[tuple[str, ...]]:
    return [item.one_of if isinstance(item, OneOf) else (item,) for item in regimen]
