"""Labelled regimens that fit the tumour as it is now. They are listed, never picked."""

from collections.abc import Iterator
from copy import copy

from rules.engine.concern import Concern
from rules.engine.fit import Fit
from rules.engine.hazards import hazards
from rules.engine.picture import Picture
from rules.engine.prior import prior_conditions
from rules.findings import Code
from rules.knowledge.rulebook import Use
from rules.policy import Policy


def fitting_uses(picture: Picture, policy: Policy) -> list[Use]:
    """Approved indications for a biomarker that the tumour has, with nothing against them."""
    book, profile, ordered = picture.book, picture.profile, picture.regimen
    instead = copy(picture)
    instead.continued, instead.orders, instead.earlier = None, (), picture.lines
    return [
        use
        for use in book.labelled_by_biomarker
        if use.requires <= profile.reported
        and all(map(profile.has, use.requires))
        and not picture.settings.isdisjoint(use.indication.settings)
        and not (len(use.slots) == len(ordered) and use in book.uses_holding(ordered))
        and not any(policy.labels[concern.code] for concern in _against(use, instead))
    ]


def _against(use: Use, picture: Picture) -> Iterator[Concern]:
    """The cheapest and likeliest objection comes first, as the caller stops at the first flag."""
    picture.regimen = frozenset(use.example)
    conditions = prior_conditions(use.indication.prior, picture)
    if not picture.history_gap and any(holds is False for _, holds in conditions):
        yield Concern(Code.OUTSIDE_LINE, "")
    yield from Fit(use, picture.regimen, picture).concerns
    yield from hazards(picture)
