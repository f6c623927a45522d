"""Labelled regimens that fit the tumour as it is now. They are listed, never picked."""

from copy import copy

from rules.engine.fit import Fit
from rules.engine.hazards import hazards
from rules.engine.picture import Picture
from rules.knowledge.rulebook import Use
from rules.policy import Policy


def fitting_uses(picture: Picture, policy: Policy) -> list[Use]:
    """Approved indications for a biomarker that the tumour has, with nothing against them."""
    profile = picture.profile
    return [
        use
        for use in picture.book.uses
        if use.indication.requires
        and use.indication.status == "approved"
        and all(map(profile.has, use.indication.requires))
        and not picture.settings.isdisjoint(use.indication.settings)
        and not (
            picture.regimen
            and use.takes(picture.regimen)
            and len(use.slots) == len(picture.regimen)
        )
        and _is_clear(use, picture, policy)
    ]


def _is_clear(use: Use, picture: Picture, policy: Policy) -> bool:
    trial = copy(picture)
    trial.regimen = frozenset(use.example)
    trial.continued, trial.orders = None, ()
    trial.earlier = picture.lines
    return not any(
        policy.labels[concern.code] for concern in Fit(use, trial.regimen, trial).concerns
    ) and not any(policy.labels[concern.code] for concern in hazards(trial))
