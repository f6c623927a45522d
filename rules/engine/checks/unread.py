"""What was not read, or is only proposed, and could change this verdict."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from rules.case import Call, Doubt, Fact, GeneResult, MarkerResult, Provenance, Topic, Unread
from rules.engine.checks.growth_hints import hints_of_growth
from rules.engine.checks.indication import Fit
from rules.engine.checks.noted_drugs import speaks_against
from rules.engine.concern import Concern
from rules.engine.explain.asks import asks_about
from rules.engine.purpose import cancer_name
from rules.engine.state.biomarker_status import BiomarkerStatus
from rules.engine.state.patient_state import PatientState
from rules.engine.state.result_matching import could_be, denies
from rules.findings import Code
from rules.intake.gathered import WORK_UP
from rules.knowledge.schema import Biomarker
from rules.phrasing import on, reading
from rules.policy import Policy
from rules.report import Gap, State
from terminology.diseases.cancer_files import cancers
from terminology.diseases.tables import tables
from terminology.features.table import feature
from terminology.genes import FAMILIES
from terminology.variants.matching import covers
from terminology.variants.model import Variant

_EFFECTS = {"rules-out": Code.RESISTANCE, "reduces-benefit": Code.REDUCED_BENEFIT}
LACKS_TARGET = (Code.BIOMARKER_NEGATIVE, Code.VARIANT_NOT_TARGET, Code.OTHER_DRIVER)
_FILING_DELAY = dt.timedelta(days=8)  # a report is filed after the diagnosis that it made
_MOST_NAMED = 10
_READING = Gap(key="unread", name="A reading of what was not understood")
_WHOSE = Gap(key="unmatched", name="Whose laboratory report it is")
_STANDING = Gap(key="retracted", name="Whether the chart's result still stands")


def deciding_unread(patient: PatientState, fit: Fit | None, policy: Policy) -> list[Unread]:
    """An item counts until a fact on its topic is read that is newer."""
    items = [item for item in patient.case.unread if item.topic]
    items += hints_of_growth(patient)
    proposed = list(_unconfirmed(patient))
    if not (items or proposed):
        return []
    deciding = list(_deciding_biomarkers(patient, fit, policy))
    return [item for item in items if _could_decide(item, patient, deciding, fit)] + [
        item
        for item in proposed
        if _is_a_second_change(item, patient, deciding)
        or (
            _could_decide(item, patient, deciding)
            and _could_decide(item, patient, _changed_by(item, patient, deciding))
        )
    ]


def _changed_by(item: Unread, patient: PatientState, biomarkers: Sequence[str]) -> Sequence[str]:
    """Those that would come or go if what its source proposes were confirmed today."""
    status, case = patient.biomarkers, patient.case
    said = [result for result in status.unconfirmed if result.source == item.source]
    if not all(
        result.provenance is Provenance.PROPOSED
        and result.disease in (None, patient.book.cancer.disease)
        and (isinstance(result, MarkerResult) or _is_exact(result))
        for result in said
    ):
        return biomarkers
    taken = [replace(r, provenance=Provenance.CONFIRMED, date=case.as_of) for r in said]
    case = replace(
        case,
        gene_results=(*case.gene_results, *(r for r in taken if isinstance(r, GeneResult))),
        markers=(*case.markers, *(r for r in taken if isinstance(r, MarkerResult))),
    )
    then = BiomarkerStatus(case, patient.book, max(patient.progressions, default=None), spread=True)
    return [id_ for id_ in biomarkers if then.has(id_) != status.has(id_)]


def _is_exact(result: GeneResult) -> bool:
    return result.call is Call.PRESENT and bool(result.variant.change) and not result.variant.vague


def with_unread(
    concerns: Sequence[Concern], items: Sequence[Unread], patient: PatientState, fit: Fit | None
) -> list[Concern]:
    """A negative does not rule a regimen out while a later report on that gene is unread."""
    kept = list(concerns)
    if fit and fit.target_state is State.UNMET:
        needed = fit.use.indication.requires
        known = [r.date for outcome in fit.outcomes[: len(needed)] for r in outcome.results]
        leaves = [leaf for id_ in needed for leaf in patient.book.leaves(id_)]
        if any(
            item.topic is Topic.BIOMARKERS
            and all(day and item.date and day < item.date for day in known or [None])
            and any(_touches(item, leaf, patient) for leaf in leaves)
            for item in items
        ):
            kept = [concern for concern in kept if concern.code not in LACKS_TARGET]
    by_source = {item.source: item for item in reversed(items)}
    return kept + [concern_for(item) for item in list(by_source.values())[:_MOST_NAMED]]


def concern_for(item: Unread) -> Concern:
    source = f"{item.source or 'the text'}{on(item.date)}"
    if item.retracted:  # the news comes first, as a card's summary is cut short
        message, gap = f"{item.why}: {source}", _STANDING
    else:
        message = f"{source} could change the verdict: {item.why}"
        gap = _WHOSE if item.unmatched else _READING
    return Concern(Code.UNREAD, message, gap=gap, asks=asks_about(item))


def _unconfirmed(patient: PatientState) -> Iterator[Unread]:
    """A proposed result, or another cancer's, is of no weight where the chart says the same."""
    found = [result.variant for result in patient.biomarkers.found]
    for result in patient.biomarkers.unconfirmed:
        if isinstance(result, MarkerResult):
            own = [each for each in patient.biomarkers.markers if each.marker == result.marker]
            news = result.is_read and not any(
                each.value == result.value if result.value else each.classed == result.classed
                for each in own
            )
        elif result.call is Call.ABSENT:
            news = not result.plasma and any(denies(result.variant, each) for each in found)
        else:
            hinted = result.call in (Call.PRESENT, Call.INDETERMINATE)
            said = _in_each_gene(result.variant)
            news = hinted and not any(covers(own, each) for own in said for each in found)
        if news:
            whose = (
                f"is said of {cancer_name(result.disease)}"
                if result.disease and result.disease != patient.book.cancer.disease
                else "is dated in the future"
                if result.is_after(patient.case.as_of)
                else "is not confirmed"
            )
            name = (
                reading(result)
                if isinstance(result, MarkerResult) or result.call is Call.ABSENT
                else result.variant
            )
            yield Unread(
                source=result.source,
                why=f"{name} {whose}",
                topic=Topic.BIOMARKERS,
                date=result.date,
                variants=_in_each_gene(result.variant) if isinstance(result, GeneResult) else (),
                markers=(result.marker,) if isinstance(result, MarkerResult) else (),
            )


def _in_each_gene(variant: Variant) -> tuple[Variant, ...]:
    """A change in a family of genes may be in any of them."""
    return (variant, *(replace(variant, gene=gene) for gene in FAMILIES.get(variant.gene, ())))


def _deciding_biomarkers(patient: PatientState, fit: Fit | None, policy: Policy) -> Iterator[str]:
    """Those that the indication turns on, and those that would flag the regimen if present."""
    book, status = patient.book, patient.biomarkers
    if fit:
        indication = fit.use.indication
        yield from (*indication.requires, *indication.excludes, *indication.excludes_known)
    for _, entry in book.resistance_to(patient.regimen):
        lacking = [id_ for id_ in entry.when if not status.has(id_)]
        if len(lacking) == 1 and entry.effect in _EFFECTS and policy.labels[_EFFECTS[entry.effect]]:
            yield lacking[0]
    for caution in book.pack.cautions:
        if caution.effect != "note" and patient.regimen & book.members(*caution.drugs):
            yield from (id_ for id_ in caution.when if _is_specific(id_, patient))
    if not patient.regimen.isdisjoint(book.members(*book.pack.immunotherapy)):
        for driver in book.pack.drivers:
            standard = not patient.settings.isdisjoint(driver.standard_in)
            if standard and not patient.had(*driver.targeted_by):
                yield driver.id


def _is_specific(biomarker_id: str, patient: PatientState) -> bool:
    """A genotype is in doubt only where something unread names it."""
    markers = {leaf.marker for leaf in patient.book.leaves(biomarker_id) if leaf.marker}
    if any(feature(marker).kind == "marker" for marker in markers) or not markers:
        return True
    named = (item.markers for item in (*patient.case.unread, *_unconfirmed(patient)))
    return any(map(markers.intersection, named))


def _could_decide(
    item: Unread, patient: PatientState, biomarkers: Sequence[str], fit: Fit | None = None
) -> bool:
    if item.topic is Topic.BIOMARKERS:
        return _is_a_second_change(item, patient, biomarkers) or any(
            _touches(item, leaf, patient) and not _is_answered(item, leaf, patient)
            for id_ in biomarkers
            for leaf in patient.book.leaves(id_)
        )
    if item.topic is Topic.PERFORMANCE:
        return not _any_newer(patient.performance, item.date)
    if item.topic is Topic.STAGE:
        matters = not patient.metastatic or _turns_on_sites(patient, fit)
        return matters and not _any_newer(patient.stages, item.date)
    if item.topic is Topic.HISTOLOGY:
        return not (_histology_is_newer(patient, item) or _is_of_another_cancer(item, patient))
    if item.doubt in (Doubt.HINT, Doubt.BENIGN):
        return item.doubt is Doubt.HINT or not _is_proven(item, patient)
    if item.topic is Topic.DISEASE_STATUS:
        blind = ("DiagnosticReport", "DocumentReference") if item.doubt is Doubt.BRAIN else ()
        answers = (status for status in patient.statuses if not status.source.startswith(blind))
        return _growth_matters(item, patient, fit) and not _any_newer(answers, item.date)
    return speaks_against(item.noted, patient) if item.noted else item.topic is Topic.TREATMENT


def _is_proven(benign: Unread, patient: PatientState) -> bool:
    """Tissue shows the cancer, a clinician vouches for it, or it was treated before that biopsy."""
    day = benign.date or dt.date.min
    treated: list[Fact] = [*patient.exposures, *patient.procedures]
    tested: list[Fact] = [r for r in patient.biomarkers.found if not (r.plasma or r.germline)]
    return (
        any(
            d.confirmation or not (d.indirect or d.source.startswith("Condition"))
            for d in patient.diagnoses
        )
        or any(each.date and each.date < day - _FILING_DELAY for each in treated)
        or any(stage.pathological for stage in patient.recorded_stages)
        or _any_newer(tested, day + _FILING_DELAY)
    )


def _is_of_another_cancer(item: Unread, patient: PatientState) -> bool:
    """It is about a problem in another organ, and not one that this cancer may have spread to."""
    named = {d.disease for d in patient.case.diagnoses if d.source == item.source}
    others = named - {d.disease for d in patient.diagnoses} - tables().seeded.keys()
    return (
        item.source.startswith("Condition")
        and set() < named == others
        and all(each in cancers() and not cancers()[each].catch_all for each in others)
    )


def _growth_matters(item: Unread, patient: PatientState, fit: Fit | None) -> bool:
    """Not before any treatment, once the line has failed, or for a change to other drugs."""
    starts = [p.date or dt.date.min for p in patient.procedures]
    starts += [min(ln.start or dt.date.min, ln.baseline) for ln in patient.lines]
    if not starts or (item.date and item.date < min(starts)):
        return False
    if not patient.lines:
        return not patient.metastatic
    stopped = (ln for ln in patient.lines if any(e.source == item.source for e in ln.exposures))
    line, related = next(stopped, patient.lines[-1]), patient.book.cross_resistant
    if line.failed:
        return False
    if any(line.drugs & (related.get(drug) or {drug}) for drug in patient.regimen):
        return True
    is_next_line = fit and patient.metastatic and not fit.use.indication.prior.no_progression
    return line is patient.lines[-1] and (line.continued or line.curative or not is_next_line)


def _turns_on_sites(patient: PatientState, fit: Fit | None) -> bool:
    """Whether spread to some site would speak against the regimen."""
    book = patient.book
    cautions = (each for each in book.pack.cautions if patient.regimen & book.members(*each.drugs))
    barred = {state for each in cautions if each.effect != "note" for state in each.states}
    barred.update(fit.use.indication.not_states if fit else ())
    return any(
        rule.sites for state in book.pack.states if state.id in barred for rule in state.rules
    )


def _histology_is_newer(patient: PatientState, item: Unread) -> bool:
    """A problem list repeats a diagnosis at every visit, so only its first date counts."""
    day = item.date
    typed = [d for d in patient.diagnoses if d.histology and d.date and not d.indirect]
    biopsies = [d for d in typed if not d.source.startswith("Condition")]
    typed.sort(key=lambda d: d.date or dt.date.min, reverse=True)
    first = list({d.histology: d for d in typed}.values())
    if item.doubt is Doubt.HISTOLOGY:  # an addendum bears the date of its specimen
        return _any_newer(biopsies, day) or _any_newer(first, day and day + WORK_UP)
    unspecified = patient.book.cancer.unspecified_histology
    listed = [d for d in first if d.histology != unspecified and d not in biopsies]
    return _any_newer(first + biopsies, day) or _any_newer(listed, day and day - _FILING_DELAY)


def _is_a_second_change(item: Unread, patient: PatientState, biomarkers: Sequence[str]) -> bool:
    """One that the pack has no name for, in the gene of an alteration that the regimen targets."""
    book, status = patient.book, patient.biomarkers
    met = [leaf for id_ in biomarkers if status.has(id_) for leaf in book.leaves(id_)]
    return any(
        variant.change
        and not book.classes_of(variant)
        and any(variant.gene in leaf.genes for leaf in met)
        and not _any_newer(_answers(item, status.settled, [variant.gene]), item.date)
        for variant in item.variants
    )


def _touches(item: Unread, leaf: Biomarker, patient: PatientState) -> bool:
    if not (item.variants or item.markers):
        return True
    return bool(leaf.marker and _grounds_of(leaf.marker).intersection(item.markers)) or any(
        _may_be(v, leaf, patient) for v in item.variants
    )


@cache
def _grounds_of(marker: str) -> frozenset[str]:
    """The marker, and those that it is derived from."""
    inputs = (each for rule in feature(marker).derived for each in rule.when)
    return frozenset([marker]).union(*map(_grounds_of, inputs))


def _may_be(variant: Variant, leaf: Biomarker, patient: PatientState) -> bool:
    if variant.gene not in leaf.genes:
        return False
    exact = not variant.vague and (variant.change or variant.exon_class)
    return leaf.id in patient.book.classes_of(variant) if exact else could_be(variant, leaf)


def _is_answered(item: Unread, leaf: Biomarker, patient: PatientState) -> bool:
    status = patient.biomarkers
    # The reader has already weighed a source's doubts against its own findings.
    found = status.check(leaf.id).results if item.variants and status.has(leaf.id) else ()
    if any(result.source == item.source for result in found):
        return True
    genes = leaf.genes if item.variants or item.markers else None
    stains = (r for r in status.markers if r.is_read and not r.cited)
    read: list[Fact] = [r for r in stains if r.marker == leaf.marker]
    read += _answers(item, status.settled, genes)
    # A clinician who has not seen a report cannot speak for it.
    return _any_newer((r for r in read if not (item.unmatched and r.confirmation)), item.date)


def _answers(
    item: Unread, results: Iterable[GeneResult], genes: Collection[str] | None
) -> Iterator[GeneResult]:
    """A test speaks for its whole gene. A clinician's word speaks only for what it names."""
    for result in results:
        if result.cited or (genes is not None and result.variant.gene not in genes):
            continue
        named = [variant for variant in item.variants if variant.gene == result.variant.gene]
        if not (result.confirmation and named) or all(_names(result, each) for each in named):
            yield result


def _names(result: GeneResult, variant: Variant) -> bool:
    is_denied = result.call is Call.ABSENT and denies(result.variant, variant)
    return is_denied or covers(variant, result.variant)


def _any_newer(facts: Iterable[Fact], day: dt.date | None) -> bool:
    return day is not None and any(fact.date and fact.date > day for fact in facts)
