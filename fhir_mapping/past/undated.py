"""What to make of the statuses and the resources that carry no date."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from fhir_mapping.model import resources
from fhir_mapping.model.index import Entry, Index
from fhir_mapping.model.resources import OVER, RECURRED
from fhir_mapping.past.dating import UNKNOWN, Moment, Span, referred_to
from fhir_mapping.past.routine import sources_in
from fhir_mapping.treatment.medications import MEDICATION_KINDS
from rules.case import Case, Exposure, Treatment

_JUST_BEGUN = dt.timedelta(days=28)
_BETWEEN_DOSES = dt.timedelta(days=63)
_CLOSED = (("ServiceRequest", "completed"), ("DocumentReference", "superseded"))
_UNTIL_STOPPED = ("MedicationRequest", "MedicationStatement")


def name_of(treatment: Treatment) -> str:
    return treatment.drug or treatment.reported


def settled(since: dict[Entry, Span], whole: Case) -> dict[Entry, Span]:
    """An undated resource is in doubt, unless it cannot mislead or says nothing new."""
    used = sources_in(whole)
    stated = [d for d in whole.diagnoses if d.source.startswith("Condition/")]
    dated = {d.disease for d in stated if d.date}
    # A disease is diagnosed before it is treated.
    only_diagnoses = {d.source for d in stated if d.disease not in dated}
    dated_drugs = {name_of(e) for e in whole.exposures if e.date}
    repeats = {e.source for e in whole.exposures if name_of(e) in dated_drugs}

    def settle(entry: Entry, span: Span) -> Span:
        says_nothing = entry.source not in used
        if entry.source in only_diagnoses or (says_nothing and entry.kind in MEDICATION_KINDS):
            return span._replace(latest=span.earliest)
        if entry.source in repeats or (says_nothing and entry.kind == "Condition"):
            return span._replace(earliest=span.latest)
        return span

    return {e: settle(e, s) if s.earliest == UNKNOWN.earliest else s for e, s in since.items()}


class Statuses:
    """A resource holds only its latest status. The rest of the chart may show that it is recent."""

    def __init__(self, index: Index, since: dict[Entry, Span], whole: Case) -> None:
        self._cancers = [d for d in whole.diagnoses if d.is_cancer and d.confirmed]
        self._courses = [e for e in whole.exposures if e.source.startswith(_UNTIL_STOPPED)]
        self._doses: dict[str, list[dt.date]] = {}
        for day, drug in sorted((e.date, name_of(e)) for e in whole.exposures if e.date):
            self._doses.setdefault(drug, []).append(day)
        self._passing: set[str] = set()  # a relapse or a pause, of today and perhaps not before
        self._over: set[str] = set()
        # A test order is open until a result answers it, and a note current until one replaces it.
        self._closed: dict[str, list[Span]] = {}
        for entry, span in since.items():
            status = entry.status
            if entry.kind == "Condition":
                status = entry.read(resources.Condition).clinical_status.status
            if status in RECURRED or (status == "on-hold" and entry.kind in _UNTIL_STOPPED):
                self._passing.add(entry.source)
            elif status in OVER:
                self._over.add(entry.source)
            for target in referred_to(index, entry, ("basedOn", "relatesTo")):
                if (target.kind, target.status) in _CLOSED:
                    self._closed.setdefault(target.source, []).append(span)

    def later_than(self, moment: Moment, regimen: Sequence[Exposure]) -> set[str]:
        """The sources whose status is taken to be newer than the start of this regimen."""
        still_open = (
            source
            for source, closings in self._closed.items()
            if not any(closing.had_come_by(moment) for closing in closings)
        )
        treated = self._over.intersection(self._newest_cancer(moment.day))
        return {*self._passing, *still_open, *treated, *self._running(regimen, moment.day)}

    def _newest_cancer(self, day: dt.date) -> Iterator[str]:
        """That one was being treated. An older one may well have been over."""
        dated = [(d.date, d.disease) for d in self._cancers if d.date and d.date <= day]
        onsets = {disease: onset for onset, disease in sorted(dated, reverse=True)}
        newest = max(onsets.values(), default=None)
        return (d.source for d in self._cancers if onsets.get(d.disease) == newest)

    def _running(self, regimen: Sequence[Exposure], day: dt.date) -> Iterator[str]:
        """A drug was stopped before the next regimen, unless it was new or its doses went on."""
        restarted = {name_of(exposure) for exposure in regimen}

        def went_on(drug: str) -> bool:
            doses = self._doses[drug]
            at = bisect_right(doses, day)
            if drug in restarted or at == len(doses):
                return False
            return max(day - doses[at - 1], doses[at] - day) <= _BETWEEN_DOSES

        for course in self._courses:
            began = course.date
            if began and began <= day and (day - began <= _JUST_BEGUN or went_on(name_of(course))):
                yield course.source
