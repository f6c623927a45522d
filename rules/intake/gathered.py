"""The facts that a reader has gathered so far, and what they say of the patient's cancers."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from rules.case import (
    AwaitedTest,
    Conflict,
    Diagnosis,
    DiseaseStatus,
    Doubt,
    Exposure,
    FiledReport,
    GeneResult,
    MarkerResult,
    Metastasis,
    Performance,
    Procedure,
    Stage,
    Topic,
    Unread,
)
from rules.intake.biomarkers import BiomarkerFacts

WORK_UP = dt.timedelta(days=180)  # a cancer can show itself this long before it is diagnosed
_LONG_AGO = dt.timedelta(days=730)


class Sourced(Protocol):
    """What is being read."""

    @property
    def source(self) -> str: ...


@dataclass(kw_only=True)
class Gathered:
    as_of: dt.date
    diagnoses: list[Diagnosis] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)
    metastases: list[Metastasis] = field(default_factory=list)
    performance: list[Performance] = field(default_factory=list)
    disease_status: list[DiseaseStatus] = field(default_factory=list)
    gene_results: list[GeneResult] = field(default_factory=list)
    markers: list[MarkerResult] = field(default_factory=list)
    awaited: list[AwaitedTest] = field(default_factory=list)
    exposures: list[Exposure] = field(default_factory=list)
    procedures: list[Procedure] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    reports: list[FiledReport] = field(default_factory=list)
    has_histology: dict[str, bool] = field(default_factory=dict)  # for each disease so far
    is_active: dict[str, bool] = field(default_factory=dict)  # for each cancer so far
    retyped: dict[str, str] = field(default_factory=dict)  # cancers that proved to be another

    def diagnose(self, diagnosis: Diagnosis) -> None:
        self.diagnoses.append(diagnosis)
        disease = diagnosis.disease
        self.has_histology[disease] = self.has_histology.get(disease) or bool(diagnosis.histology)
        if diagnosis.is_cancer:
            self.is_active[disease] = self.is_active.get(disease) or diagnosis.active

    def cancer_on(self, date: dt.date | None) -> str | None:
        """The only cancer that a finding of this day can be of."""
        if len(self.is_active) < 2 or not date:
            return next(iter(self.is_active)) if len(self.is_active) == 1 else None
        ages = {}
        for disease in (disease for disease, active in self.is_active.items() if active):
            onsets = (d.date for d in self.diagnoses if d.disease == disease and d.date)
            onset = min(onsets, default=None)
            ages[disease] = date - onset if onset else dt.timedelta.max
        if len(ages) == 1:
            return next((each for each, age in ages.items() if age >= -WORK_UP), None)
        # A problem list keeps an old cancer active while a new one is worked up.
        new = [disease for disease, age in ages.items() if abs(age) <= WORK_UP]
        old = [disease for disease, age in ages.items() if _LONG_AGO < age < dt.timedelta.max]
        spread = any(m.disease in old for m in self.metastases) or any(
            s.disease in old and (s.group or "").startswith("IV") for s in self.stages
        )
        return new[0] if len(new) == 1 == len(ages) - len(old) and not spread else None

    def is_current(self, disease: str, date: dt.date | None) -> bool:
        """Whether a finding of this day is of an active cancer, and not of an earlier one."""
        own = [d for d in self.diagnoses if d.disease == disease]
        onset = min((d.date for d in own if d.active and d.date), default=None)
        earlier = onset and date and onset - date > WORK_UP and not all(d.active for d in own)
        return self.is_active.get(disease, True) and not earlier

    def add(
        self, facts: BiomarkerFacts, entry: Sourced, date: dt.date | None, plasma: bool = False
    ) -> None:
        source = entry.source
        for r in facts.genes:
            self.gene_results.append(
                replace(r, source=source, date=date, plasma=r.plasma or plasma)
            )
        for result in facts.markers:
            self.markers.append(replace(result, source=source, date=date))
        for item in facts.unread:
            self.unread.append(replace(item, source=source, date=date))

    def skip(
        self,
        entry: Sourced,
        why: str,
        topic: Topic | None = None,
        date: dt.date | None = None,
        doubt: Doubt | None = None,
    ) -> None:
        self.unread.append(
            Unread(source=entry.source, why=why, topic=topic, date=date, doubt=doubt)
        )
