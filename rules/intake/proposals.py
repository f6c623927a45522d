"""Biomarkers that a text only repeats. Its doubts, plans and explanations are of no weight."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.case import Call, GeneResult, MarkerResult, Provenance, Topic, Unread
from rules.intake.biomarkers import BiomarkerFacts, facts_in, restates
from rules.intake.derived_markers import with_derived
from rules.intake.states import proposed_states
from terminology.features.table import feature
from terminology.language.biomarkers.mentions import kin
from terminology.language.concepts import names
from terminology.language.grammar import Role, has, tokens_of
from terminology.language.grammar.cues import AFFIRMING, DENYING, ELSEWHERE, UNSETTLING
from terminology.language.notes import Note, biomarker_sentences
from terminology.language.notes.remarks import quote
from terminology.language.notes.skimming import is_reported, results_in, written_out
from terminology.language.pathology import cancer_reported, diagnoses_in
from terminology.language.report_sections import background_of, own_words
from terminology.language.report_stains import biomarker_text, withdraws_a_result
from terminology.patterns import regex
from terminology.variants.model import Kind, Variant

_HEDGES = (*DENYING, *UNSETTLING, *ELSEWHERE, Role.MODAL, Role.WANTED)
_SETTLES_LESS = (Role.FURTHER, Role.NARROW, Role.PLASMA, Role.GERMLINE, Role.LOW)
_NEAR = 30  # characters
_WORD, _MOST_WORDS = regex(r"[^\s,;:]+"), 6


def proposed_in(note: Note) -> BiomarkerFacts:
    found = [_proposed(sentence) for sentence in biomarker_sentences(note)]
    return BiomarkerFacts(
        tuple(result for facts in found for result in facts.genes),
        tuple(result for facts in found for result in facts.markers),
        tuple(item for facts in found for item in facts.unread),
    )


def biomarkers_in_pathology(report: str) -> BiomarkerFacts:
    """Its stains count as read. Its clinical history is only somebody's note."""
    text = biomarker_text(report)
    own = facts_in(text) if text else BiomarkerFacts()
    own = own if own.has_result else BiomarkerFacts(markers=own.markers)
    found = diagnoses_in(report, of=cancer_reported(report)) if any(own) else ()
    diseases = {each.named or (None if each.is_seeded else each.sited) for each in found}
    if disease := diseases.pop() if len(diseases) == 1 else None:
        # A specimen's label names only its organ, whose usual cancer the diagnosis may not be.
        whose = dict.fromkeys([None, *(each.sited for each in found)], disease)
        own = own._replace(
            genes=tuple(replace(r, disease=whose.get(r.disease, r.disease)) for r in own.genes),
            markers=tuple(replace(r, disease=whose.get(r.disease, r.disease)) for r in own.markers),
        )
    noted = beyond(proposed_in(Note(background_of(report))), own.genes, own.markers)
    return own._replace(genes=own.genes + noted.genes, markers=own.markers + noted.markers)


def biomarkers_in_scan(report: str) -> BiomarkerFacts:
    """What the scan itself shows counts as read. Its history, and any other result, is a note."""
    note = Note(report)
    facts = proposed_in(note)
    facts = facts._replace(markers=(*facts.markers, *proposed_states(note)))
    if not any(feature(r.marker).scan for r in facts.markers) or withdraws_a_result(report):
        return facts
    own = {r for r in proposed_in(Note(own_words(report))).markers if feature(r.marker).scan}
    read = (replace(r, provenance=Provenance.PROSE) if r in own else r for r in facts.markers)
    return facts._replace(markers=tuple(read))


@lru_cache(maxsize=512)
def _proposed(sentence: str) -> BiomarkerFacts:
    """A negative seldom counts: it may be copied forward from before the change arose."""
    sentence = written_out(sentence)
    facts = facts_in(sentence, provenance=Provenance.PROPOSED, in_passing=True)
    tokens = tokens_of(sentence)
    reports = has(tokens, *AFFIRMING, Role.CANCER) and not has(tokens, *_HEDGES)
    genes = [
        result
        for result in facts.genes
        if result.call is Call.PRESENT
        # A change that is reported among words that were not all understood.
        or (reports and result.call is Call.INDETERMINATE and _is_exact(result))
    ]
    # A bare name that follows "plan for" is what will be sought.
    if (plan := names(sentence, "foreseen")) and not has(tokens, *AFFIRMING):
        genes = [result for result in genes if result.reported not in sentence[plan.end() :]]
    read = BiomarkerFacts(tuple(genes), firm(facts).markers)
    more = beyond(_skimmed(sentence), read.genes, read.markers)
    exact = {result.variant for result in more.genes}
    markers = read.markers + more.markers
    unread = () if markers else _unread_genotypes(sentence, facts)
    return BiomarkerFacts(
        (*(r for r in genes if r.call is Call.PRESENT or r.variant not in exact), *more.genes),
        markers,
        (*unread, *_reversions(sentence)),
    )


def _skimmed(sentence: str) -> BiomarkerFacts:
    """The results that stand among words that were not understood."""
    genes: list[GeneResult] = []
    markers: list[MarkerResult] = []
    tokens = tokens_of(sentence)
    # A second test that takes back the first is no negative that was copied forward.
    takes_back = has(tokens, Role.AGAIN, Role.WITHDRAWN) and not has(tokens, *_SETTLES_LESS)
    done = 0
    for start, longest in results_in(sentence):
        if start < done:
            continue
        facts, end = _read_from(sentence, start, longest)
        done = end if any(facts) else done
        if not is_reported(sentence, (start, end)):
            continue
        genes += [r for r in facts.genes if r.call is Call.PRESENT or takes_back]
        is_old = names(sentence[:start].rpartition(",")[2][-_NEAR:], "earlier_tumour")
        markers += [r for r in facts.markers if not is_old or feature(r.marker).is_patients]
    lost = names(sentence, "lost_stain") or names(sentence, "stain_lost")
    if lost and is_reported(sentence, lost.span()):
        said = _firmly(f"{lost[1]} negative").markers
        markers += [replace(r, reported=lost[0]) for r in said if r.category == "negative"]
    return BiomarkerFacts(tuple(genes), tuple(markers))


def _read_from(sentence: str, start: int, longest: int) -> tuple[BiomarkerFacts, int]:
    """The longest opening of these words that gives a result, and where it ends."""
    ends = [word.end() for word in _WORD.finditer(sentence, start, longest)]
    for end in [longest, *reversed(ends[:_MOST_WORDS])]:
        if any(facts := _firmly(sentence[start:end])):
            return facts, end
    return BiomarkerFacts(), longest


def _firmly(words: str) -> BiomarkerFacts:
    return firm(facts_in(words, provenance=Provenance.PROPOSED, in_passing=True))


def _unread_genotypes(sentence: str, facts: BiomarkerFacts) -> Iterator[Unread]:
    rows = {r.marker for r in facts.markers if feature(r.marker).kind == "genotype"}
    found = names(sentence, "abnormal_genotype") if rows else None
    if found and is_reported(sentence, found.span()):
        why = f"“{quote(sentence)}” was not understood"
        yield Unread(source="", why=why, topic=Topic.BIOMARKERS, markers=tuple(sorted(rows)))


def _reversions(sentence: str) -> Iterator[Unread]:
    found = names(sentence, "reversion")
    if found and is_reported(sentence, found.span()):
        named = dict.fromkeys(t.text for t in tokens_of(sentence) if t.role is Role.GENE)
        if genes := tuple(Variant(gene) for name in named for gene in kin(name)):
            why = f"“{quote(sentence)}” may undo a result"
            yield Unread(source="", why=why, topic=Topic.BIOMARKERS, variants=genes)


def firm(facts: BiomarkerFacts) -> BiomarkerFacts:
    """The results that it gives outright."""
    return BiomarkerFacts(
        tuple(result for result in facts.genes if result.call in (Call.PRESENT, Call.ABSENT)),
        tuple(result for result in facts.markers if result.is_read),
    )


def _is_exact(result: GeneResult) -> bool:
    variant = result.variant
    return bool(variant.change or variant.exon_class or variant.kind is Kind.FUSION)


def beyond(
    facts: BiomarkerFacts, genes: Sequence[GeneResult], markers: Sequence[MarkerResult]
) -> BiomarkerFacts:
    """Without what these results already say."""
    return facts._replace(
        genes=tuple(r for r in facts.genes if not any(restates(r, each) for each in genes)),
        markers=tuple(r for r in facts.markers if not any(repeats(r, each) for each in markers)),
    )


def without_known_stains(facts: BiomarkerFacts, known: Sequence[MarkerResult]) -> BiomarkerFacts:
    """A bare "positive" may be of a stain or its gene. Beside that result it is no news."""
    if not (facts.markers and any(not result.variant.kind for result in facts.genes)):
        return facts
    read = {(each.marker, each.classed) for each in with_derived(known) if each.classed}
    told = {result.reported for result in facts.markers if (result.marker, result.classed) in read}
    genes = (r for r in facts.genes if r.variant.kind or r.reported not in told)
    return facts._replace(genes=tuple(genes))


def repeats(result: MarkerResult, structured: MarkerResult) -> bool:
    """ "PD-L1 high" or "≥50%" beside a score of 80 adds nothing, but "<1%" contradicts it."""
    if result.marker != structured.marker:
        return False
    said, known = result.value, structured.value
    if not (said and known):
        return not (result.classed and structured.classed and result.classed != structured.classed)
    return said.reaches(known.low) is not False and known.reaches(said.low) is not False
