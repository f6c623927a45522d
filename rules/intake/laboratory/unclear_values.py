"""A test's value that says nothing, such as "see scanned report", and so may hide a change."""

from itertools import filterfalse

from rules.case import Call, Doubt, Topic, Unread
from rules.intake.biomarkers import BiomarkerFacts
from rules.intake.gathered import Gathered
from rules.intake.laboratory.asked import Asked
from rules.phrasing import shortened
from terminology.features.table import feature, features
from terminology.language.grammar import Role, Stance, answer_in, tokens_of

_NO_RESULT = (Stance.PENDING, Stance.UNTESTED, Stance.FAILED)
_SETTLED = (Call.PRESENT, Call.ABSENT)


def with_its_doubt(test: Asked, facts: BiomarkerFacts) -> BiomarkerFacts:
    """Without this, an older result would stand in for the one that was not read."""
    is_read = any(r.is_read for r in facts.markers) or any(r.call in _SETTLED for r in facts.genes)
    if is_read or facts.unread or not (test.shown and test.is_answered):
        return facts
    row = features().get(test.meaning.means)
    has_none = answer_in(test.shown) in _NO_RESULT or _was_not_done(test.shown)
    doubted = tuple(r.variant for r in facts.genes if r.call is Call.INDETERMINATE)
    if has_none or (row.kind == "state" if row else not doubted):
        return facts
    doubt = Unread(
        source="",
        why=f"“{shortened(f'{test.label}: {test.shown}')}” gives no value that can be used",
        topic=Topic.BIOMARKERS,
        variants=doubted,
        markers=_scores_of(row.id) if row else (),
        doubt=Doubt.VALUE,
    )
    return facts._replace(unread=(doubt,))


def _was_not_done(value: str) -> bool:
    """As "not indicated" says, whatever reason follows it."""
    return any(t.role is Role.UNTESTED and t.text.startswith("not ") for t in tokens_of(value)[:3])


def drop_explained(gathered: Gathered) -> None:
    """One line of a test may say "see comment" while another of that day gives the result."""
    if not any(item.doubt is Doubt.VALUE for item in gathered.unread):
        return
    read = {(r.marker, r.date) for r in gathered.markers if r.is_read}
    read |= {(r.variant.gene, r.date) for r in gathered.gene_results if r.call in _SETTLED}

    def is_explained(item: Unread) -> bool:
        named = (*item.markers, *(variant.gene for variant in item.variants))
        return item.doubt is Doubt.VALUE and any((each, item.date) in read for each in named)

    gathered.unread[:] = filterfalse(is_explained, gathered.unread)


def _scores_of(marker: str) -> tuple[str, ...]:
    family = feature(marker).family
    if not family:
        return (marker,)
    return tuple(id_ for id_, row in features().items() if row.family == family)
