"""The tumour's biomarkers: for each one that a pack defines, present, absent or unknown."""

import datetime as dt
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from rules.case import Call, Case, Fact, GeneResult, MarkerResult, Provenance
from rules.engine.state.cited_results import placed_genes, placed_markers
from rules.engine.state.gene_status import GeneStatus
from rules.engine.state.outcomes import NEAR_MISSES, Outcome, all_of, latest_tests, negated
from rules.engine.state.result_matching import (
    hints_at_it,
    meets,
)
from rules.findings import Code
from rules.intake.genotypes import with_one_genotype
from rules.knowledge.rulebook import Rulebook
from rules.knowledge.schema import Biomarker, Driver
from rules.phrasing import listed, mid_sentence, on, reading
from rules.report import State
from terminology.features.table import feature

AnyFact = TypeVar("AnyFact", bound=Fact)
AnyResult = TypeVar("AnyResult", GeneResult, MarkerResult)

_SETTLED = (Call.PRESENT, Call.ABSENT)


def newest(facts: Sequence[AnyFact]) -> list[AnyFact]:
    """The facts of the latest date. Undated ones count only when none is dated."""
    latest = max((fact.date for fact in facts if fact.date), default=None)
    return [fact for fact in facts if fact.date == latest]


class BiomarkerStatus:
    def __init__(
        self, case: Case, book: Rulebook, last_progression: dt.date | None, *, spread: bool
    ) -> None:
        self._spread = spread
        self._case = case
        self._book = book
        self._diseases = (None, book.cancer.disease)
        self._outcomes: dict[str, Outcome] = {}
        # A result that is proposed, another cancer's or in the future can flag but not decide.
        markers = [
            replace(r, value=None) if r.unlabelled and not book.cancer.unlabelled_scores else r
            for r in case.markers
        ]
        self.unconfirmed: list[GeneResult | MarkerResult] = []
        counted = placed_genes(self._confirmed(case.gene_results))
        self.markers, self._overtaken = placed_markers(with_one_genotype(self._confirmed(markers)))
        # A state is never demanded, so a note's word for it is enough.
        self.stated = self.markers + [
            r for r in markers if r.provenance is Provenance.PROPOSED and self._is_ours(r)
        ]
        self.stated_ids = {result.marker for result in self.stated}
        self.settled = [result for result in counted if result.call in _SETTLED]
        self._genes = GeneStatus(counted, book, last_progression, whole=case.whole_profile)
        self.found, self.classed = self._genes.found, self._genes.classed
        # The only biomarkers that can be present, so the only ones that `has` need weigh.
        self.reported = frozenset[str]().union(
            book.negations,
            *[ids for _, ids in self.classed],
            *[book.scored_by.get(r.marker, ()) for r in self.markers],
        )
        self.has_doubts = self._genes.has_doubts
        self.drivers = self._drivers()

    def has(self, biomarker_id: str) -> bool:
        if biomarker_id not in self.reported:
            return False
        biomarker = self._book.biomarkers[biomarker_id]
        if biomarker.any_of and not biomarker.one_test_decides:
            return any(map(self.has, biomarker.parts))
        return self.check(biomarker_id).state is State.MET

    def check(self, biomarker_id: str) -> Outcome:
        """What the results show, with no inference from other genes."""
        if biomarker_id not in self._outcomes:
            biomarker = self._book.biomarkers[biomarker_id]
            if biomarker.any_of:
                outcome = self._any_of(biomarker)
            elif biomarker.all_of:
                outcome = all_of(list(map(self.check, biomarker.all_of)))
            elif biomarker.none_of:
                outcome = all_of([negated(self.check(part)) for part in biomarker.none_of])
            elif biomarker.marker:
                outcome = self._marker(biomarker)
            else:
                outcome = self._genes.outcome(biomarker, self.check)
            self._outcomes[biomarker_id] = outcome
        return self._outcomes[biomarker_id]

    def infer(self, biomarker_id: str) -> Outcome:
        """As `check`, but an unreported driver is absent when another driver is known."""
        outcome = self.check(biomarker_id)
        if outcome.state is not State.UNKNOWN or not self.drivers or self._case.incomplete:
            return outcome
        if not self._book.cancer.exclusive_drivers or biomarker_id in self._book.negations:
            return outcome
        leaves = self._book.leaves(biomarker_id)
        if any(leaf.arises_in and self.has(leaf.arises_in) for leaf in leaves) or any(
            isinstance(result, GeneResult) and hints_at_it(result) for result in outcome.results
        ):
            return outcome
        if not all(leaf.arises_in or self._book.is_driver_like(leaf) for leaf in leaves):
            return outcome
        result = self.drivers[0][1]
        why = f"the tumour's driver is {result.variant}{on(result.date)}"
        return Outcome(State.UNMET, why, Code.OTHER_DRIVER, (result,))

    def suspected(self, biomarker_id: str) -> GeneResult | None:
        """A preliminary or equivocal finding, or an unreadable change since the last reading."""
        for leaf in self._book.leaves(biomarker_id):
            outcome = self.check(leaf.id)
            result = outcome.results[0] if outcome.results else None
            if outcome.state is State.UNKNOWN and isinstance(result, GeneResult):
                readable = [
                    r.date or dt.date.max
                    for r in self._genes.results_for(result.variant.gene)
                    if r.call is Call.PRESENT and not r.variant.vague
                ]
                newer = result.date and readable and result.date > max(readable)
                if hints_at_it(result) and (
                    result.call is Call.PENDING
                    or newer
                    or (result.significance == "uncertain" and not result.variant.vague)
                ):
                    return result
                equivocal = result.call is Call.INDETERMINATE and result.variant.change
                if equivocal and leaf.id in self._book.classes_of(result.variant):
                    return result
        return None

    def _confirmed(self, results: Sequence[AnyResult]) -> list[AnyResult]:
        """Sets the others aside in `unconfirmed`."""
        confirmed, proposed, today = [], Provenance.PROPOSED, self._case.as_of
        for result in results:
            is_firm = result.provenance is not proposed and not result.is_after(today)
            if is_firm and self._is_ours(result):
                confirmed.append(result)
            else:
                self.unconfirmed.append(result)
        return confirmed

    def _is_ours(self, result: GeneResult | MarkerResult) -> bool:
        return result.disease in self._diseases or is_the_patients(result)

    def _drivers(self) -> list[tuple[Driver, GeneResult]]:
        """One for each altered gene: the first in the pack's order."""
        by_gene: dict[str, tuple[Driver, GeneResult]] = {}
        for driver in self._book.pack.drivers:
            if driver.id in self.reported and self.has(driver.id):
                result = next(iter(self.check(driver.id).results), None)
                if isinstance(result, GeneResult):
                    by_gene.setdefault(result.variant.gene, (driver, result))
        return list(by_gene.values())

    def _any_of(self, biomarker: Biomarker) -> Outcome:
        # The first that is present answers, so the others need no weighing.
        present = next(filter(self.has, biomarker.any_of), None)
        if present and not biomarker.one_test_decides:
            return self.check(present)
        parts = {id_: self.check(id_) for id_ in biomarker.any_of}
        for id_ in filter(self.reported.__contains__, biomarker.or_if_found):
            if self.has(id_) or self.check(id_).code is Code.CONTRADICTION:
                parts[id_] = self.check(id_)
        if biomarker.one_test_decides:
            parts = latest_tests(parts)
        outcomes = list(parts.values())
        unmet = [part for part in outcomes if part.state is State.UNMET]
        met = [part for part in outcomes if part.state is State.MET]
        if found := met or [part for part in unmet if part.code in NEAR_MISSES]:
            return found[0]
        answered = [id_ for id_, part in parts.items() if part.state is State.UNMET]
        unknown = [
            part
            for id_, part in parts.items()
            if part.state is State.UNKNOWN
            and not (unmet and self._book.biomarkers[id_].arises_in)
            and (part.results or not any(self._book.test_one_thing(id_, o) for o in answered))
        ]
        return max(unknown, key=lambda part: bool(part.results)) if unknown else unmet[0]

    def _marker(self, biomarker: Biomarker) -> Outcome:
        results = [result for result in self.markers if result.marker == biomarker.marker]
        read = [result for result in results if result.is_read]
        undated = [result for result in read if not result.date]  # it may be the newest
        latest = sorted({*newest(read or results), *undated}, key=lambda r: (reading(r), r.source))
        if not latest:
            return Outcome(State.UNKNOWN, "the chart has no result", test=biomarker.test)
        states = {meets(result, biomarker) for result in latest}
        why = (
            f"the result{on(latest[0].date)} is {listed(dict.fromkeys(map(mid_sentence, latest)))}"
        )
        if {State.MET, State.UNMET} <= states:
            why = f"{why}, which disagree"
            return Outcome(State.UNKNOWN, why, Code.CONTRADICTION, tuple(latest), biomarker.test)
        state = next(s for s in (State.MET, State.UNMET, State.UNKNOWN) if s in states)
        code = Code.TEST_MISSING if state is State.UNKNOWN else Code.BIOMARKER_NEGATIVE
        if state is State.UNMET and biomarker.earlier_counts:
            read += [r for r in self._overtaken if r.marker == biomarker.marker]
            for earlier in newest([r for r in read if meets(r, biomarker) is State.MET])[:1]:
                when = on(None if earlier.cited else earlier.date)
                why = f"{why}, but an earlier one{when} is {mid_sentence(earlier)}"
                state = State.UNMET if self._spread else State.MET
                code, latest = Code.DISCORDANT_RESULTS, [*latest, earlier]
        return Outcome(state, why, code, tuple(latest), biomarker.test)


def is_the_patients(result: GeneResult | MarkerResult) -> bool:
    """It holds whichever cancer it was tested for."""
    if isinstance(result, GeneResult):
        return result.germline
    return feature(result.marker).is_patients
