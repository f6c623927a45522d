"""Which doubts about growth and spread the rest of the chart has answered."""

import datetime as dt

from msgspec.structs import replace

from fhir_mapping.reading import Reading
from rules.case import Course, Doubt, ProcedureKind, Unread
from rules.intake.noted_stages import is_spread
from rules.scan_windows import FIRST_SCAN, SAME_SCAN, first_doses
from terminology.diseases.tables import is_distant
from terminology.language.growth_words import parts_in

HEAD = frozenset(["brain"])
_SAME_OPERATION = dt.timedelta(days=90)  # nodes may be sampled and coded for this long after it
_OF_THE_COURSE = (Doubt.COURSE, Doubt.LOCAL_SPREAD, Doubt.UNCOMPARED)


def drop_answered_doubts(reading: Reading) -> None:
    """To be used once the whole chart has been read."""
    reading.unread = list(filter(None, (_unanswered(reading, item) for item in reading.unread)))


def _unanswered(reading: Reading, item: Unread) -> Unread | None:
    if item.doubt not in _OF_THE_COURSE or not item.date:
        return item
    if item.doubt is Doubt.LOCAL_SPREAD and not _may_be_a_relapse(reading, item, item.date):
        return None
    if item.doubt is Doubt.UNCOMPARED and not _is_well_into_therapy(reading, item.date):
        return None
    parts = parts_in(item.why) or parts_in(reading.scan_titles.get(item.source, ""))
    left = parts.difference(*(clear for day, clear in reading.cleared if day > item.date))
    if left >= HEAD:
        return replace(item, doubt=Doubt.BRAIN)
    return item if (left or not parts) and item.date >= reading.last_clear_scan else None


def _is_well_into_therapy(reading: Reading, day: dt.date) -> bool:
    """Earlier, a scan or a biopsy shows what is being treated. And nothing has been done since."""
    if day - max(first_doses(reading.exposures).values(), default=day) <= FIRST_SCAN:
        return False
    assessed = (each.date for each in reading.disease_status if each.date and each.date <= day)
    operated = (p.date for p in reading.procedures if p.kind is ProcedureKind.RESECTION and p.date)
    is_recent = any(
        each.ongoing or day - (each.end or each.date or day) <= FIRST_SCAN
        for each in reading.exposures
    )
    return (
        is_recent
        and all(day - each > SAME_SCAN for each in assessed)
        and all(day - each > SAME_SCAN for each in operated)
    )


def _may_be_a_relapse(reading: Reading, item: Unread, day: dt.date) -> bool:
    """The cancer was cut out well before, and nothing else says that it is back or has spread."""
    disease = reading.cancer_on(day)
    resections = (p for p in reading.procedures if p.kind is ProcedureKind.RESECTION)
    own = (p.date for p in resections if not disease or p.disease in (disease, None))
    resected = max(filter(None, own), default=None)
    if not resected or day - resected <= _SAME_OPERATION:
        return False
    # A problem list repeats the nodes that were found at the operation.
    is_repeated = item.source.startswith("Condition") and any(
        each.doubt is Doubt.LOCAL_SPREAD and each.date and each.date - resected <= _SAME_OPERATION
        for each in reading.unread
        if each.source.startswith("Condition")
    )
    return not (
        is_repeated
        or any(is_distant(each.site, disease) for each in reading.metastases)
        or any(is_spread(each, cancer) for each in reading.stages for cancer in reading.is_active)
        or any(each.recurrent and (each.date or day) > resected for each in reading.diagnoses)
        or any(
            each.course is Course.PROGRESSION and (each.date or day) > resected
            for each in reading.disease_status
        )
    )
