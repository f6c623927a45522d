"""A benign diagnosis in the organ of a cancer that is only just being worked up."""

import datetime as dt

from rules.case import Doubt, Topic
from rules.intake.gathered import WORK_UP, Gathered, Sourced
from rules.phrasing import shortened
from terminology.diseases.tables import organ_named
from terminology.language.concepts import names, without


def doubt_if_benign(
    reading: Gathered, entry: Sourced, title: str, diagnosis: str, date: dt.date | None
) -> None:
    """The engine lets it stand only while no tissue shows the cancer."""
    if not (date and reading.as_of - date <= WORK_UP and names(diagnosis, "benign_diagnosis")):
        return
    words = f"{title} ; {without(diagnosis, 'benign_diagnosis')}"
    organ = organ_named((), [words])
    if not reading.is_active.get(organ or "") or names(words, "not_of_the_tumour"):
        return
    own = [each for each in reading.diagnoses if each.disease == organ]
    is_old = any(each.date and date - each.date > WORK_UP for each in own)
    is_shown = any(each.source == entry.source for each in own)
    recorded = _sides(" ; ".join(each.reported for each in own))
    is_other_side = recorded and _sides(words) and recorded.isdisjoint(_sides(words))
    if not (is_old or is_shown or is_other_side):
        why = f"“{shortened(' '.join(diagnosis.split()))}” finds no cancer in its organ"
        reading.skip(entry, why, Topic.DIAGNOSIS, date, Doubt.BENIGN)


def _sides(words: str) -> set[str]:
    return {side for side in ("left", "right") if names(words, side)}
