"""One chart being read: the facts so far, and what could not be used."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from fhir_mapping.laboratory.panels import Answered
from fhir_mapping.laboratory.specimens import Setting
from fhir_mapping.model.index import Entry, Index
from rules.case import (
    Call,
    Conflict,
    Fact,
    GeneResult,
    MarkerResult,
    Topic,
    Unread,
)
from rules.intake.gathered import Gathered
from terminology.vocabulary import Vocabulary

RETRACTED = ("entered-in-error", "cancelled")
# Set on a resource that may have been written after the day that the chart is read as of.
UNDATED = "_undated"


@dataclass
class Reading(Gathered):
    index: Index
    vocabulary: Vocabulary
    # The cancer that an Observation stages, where a Condition or a stage group points to it.
    staged_disease: dict[Entry, str] = field(default_factory=dict)
    # What was set aside, and why, though it may be this patient's and mean what it says.
    doubted: dict[Entry, str] = field(default_factory=dict)
    keeps_answers: bool = False  # for a reader of reports, which wants them as they were sent
    answers: dict[Entry, tuple[Setting, list[Answered]]] = field(default_factory=dict)
    ordered: list[Entry] = field(default_factory=list)  # the anticancer drugs being signed
    waits_until: float = 0  # for attached files to be read, on the monotonic clock
    history_unknown: bool = False
    asserted_untreated: bool = False
    last_clear_scan: dt.date = dt.date.min  # the newest that found neither growth nor spread
    scan_titles: dict[str, str] = field(default_factory=dict)  # by source
    # The days on which a scan of the head, or a biopsy, found no cancer in these parts.
    cleared: list[tuple[dt.date, frozenset[str]]] = field(default_factory=list)
    _usable: dict[str, list[Entry]] = field(default_factory=dict)

    def admit(self, entry: Entry) -> None:
        """Sets a resource aside unless it is this patient's and can be taken at its word."""
        if entry.status in RETRACTED or (entry.container and entry.container.status in RETRACTED):
            return
        owned = self.index.is_patients(entry)
        if owned is False:
            self.skip(entry, "it is about another patient")
        elif owned and not (entry.raw.get("modifierExtension") or UNDATED in entry.raw):
            self._usable.setdefault(entry.kind, []).append(entry)
        else:
            self.history_unknown |= entry.kind.startswith("Medication")
            unclear = "it does not say which patient it is about"
            why = "a modifier extension may change its meaning" if owned else unclear
            if owned and UNDATED in entry.raw:
                why = "no date shows that it was known when the order was signed"
            if entry.kind in ("Observation", "DiagnosticReport", "DocumentReference", "Condition"):
                self.doubted[entry] = why
            elif entry.kind.startswith("Medication"):
                self.unread.append(Unread(source=entry.source, why=why, possible_drugs=("",)))
            else:
                self.skip(entry, why)

    def as_unread(self, entry: Entry, why: str, read: Callable[["Reading"], None]) -> None:
        """Lists, by topic, what the resource would say if it could be taken at its word."""
        trial = Reading(
            self.index, self.vocabulary, as_of=self.as_of, is_active=dict(self.is_active)
        )
        trial._usable[entry.kind], trial.waits_until = [entry], self.waits_until
        trial.has_histology = dict(self.has_histology)
        read(trial)
        item = Unread(source=entry.source, why=why)
        topics: dict[Topic, Sequence[Fact]] = {
            Topic.HISTOLOGY: [diagnosis for diagnosis in trial.diagnoses if diagnosis.histology],
            Topic.STAGE: [*trial.stages, *trial.metastases],
            Topic.PERFORMANCE: trial.performance,
            Topic.DISEASE_STATUS: trial.disease_status,
        }
        found = [replace(item, topic=t, date=fact.date) for t in topics for fact in topics[t]]
        results: list[GeneResult | MarkerResult] = [*trial.gene_results, *trial.markers]
        for result in results:
            named = replace(item, topic=Topic.BIOMARKERS, date=result.date)
            if isinstance(result, MarkerResult):
                found.append(replace(named, markers=(result.marker,)))
            elif result.call is Call.PRESENT:
                found.append(replace(named, variants=(result.variant,)))
        found += [replace(each, why=why) for each in trial.unread if each.topic]
        self.unread += found or [item]

    def entries(self, *kinds: str) -> list[Entry]:
        found: list[Entry] = []
        for kind in kinds:
            found += self._usable.get(kind, ())
        return found

    def note_lost_fields(
        self, entry: Entry, topic: Topic | None = None, date: dt.date | None = None
    ) -> None:
        if entry.lost:
            self.skip(entry, f"malformed and left out: {', '.join(entry.lost)}", topic, date)

    def conflict(self, entry: Entry, what: str | None) -> None:
        if what:
            self.conflicts.append(Conflict(source=entry.source, what=what))
