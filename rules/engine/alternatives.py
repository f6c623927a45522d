"""Labelled regimens that fit the tumour as it is now. They are listed, never picked."""

from copy import copy
from itertools import chain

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
    line_matters = not picture.history_gap and policy.labels[Code.OUTSIDE_LINE]
    # The cheapest and likeliest objections come first.
    return [
        use
        for use in book.labelled_by_biomarker
        if use.requires <= profile.reported
        and not picture.settings.isdisjoint(use.indication.settings)
        and not (line_matters and _is_for_another_line(use, instead))
        and all(map(profile.has, use.requires))
        and not (len(use.slots) == len(ordered) and use in book.uses_holding(ordered))
        and _is_clear(use, instead, policy)
    ]


def _is_for_another_line(use: Use, picture: Picture) -> bool:
    return any(holds is False for _, holds in prior_conditions(use.indication.prior, picture))


def _is_clear(use: Use, picture: Picture, policy: Policy) -> bool:
    picture.regimen = frozenset(use.example)
    concerns = chain(Fit(use, picture.regimen, picture).concerns, hazards(picture))
    return not any(policy.labels[concern.code] for concern in concerns)
