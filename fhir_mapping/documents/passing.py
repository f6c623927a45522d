"""What notes and comments propose: facts that can flag an order, but support none."""

import datetime as dt

from msgspec.structs import replace

from fhir_mapping.documents.comments import Comment
from fhir_mapping.model.elements import shortened
from fhir_mapping.model.index import Entry
from fhir_mapping.reading import Reading
from fhir_mapping.treatment.medications import MEDICATION_KINDS
from rules.case import (
    Diagnosis,
    Ending,
    Exposure,
    Provenance,
    Topic,
    Unread,
)
from rules.intake.biomarkers import BiomarkerFacts
from rules.intake.proposals import beyond, proposed_in, without_known_stains
from rules.intake.states import proposed_states
from terminology.diseases.histologies import histologies_of
from terminology.features.table import feature
from terminology.language.notes import (
    Note,
    NotedDrug,
    Use,
    drugs_in,
    goes_on,
    histologies_in,
    reason_in,
    revisions_in,
)

_USES = {
    Use.FAILED: "is said to have failed, but is not in the history",
    Use.LATELY: "is said to have been given lately, but is not in the history",
    Use.GOES_ON: "is said to be still taken",
}


class Proposals:
    """Give it the newest words first."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._genes, self._markers = list(reading.gene_results), list(reading.markers)
        self._stains = tuple(reading.markers)
        self._said: set[tuple[str, Use]] = set()

    def read_note(self, entry: Entry, note: Note, day: dt.date) -> None:
        self._read_biomarkers(entry, note, day)
        self._read_histologies(entry, note, day)
        self._read_states(entry, note, day)
        self._read_drugs(entry, note, day)

    def read_comment(self, comment: Comment, note: Note) -> None:
        reading, entry, earliest = self._reading, comment.entry, comment.earliest
        # With no date it may be the newest word, unless it may be on another cancer.
        day = earliest if comment.disease and len(reading.is_active) > 1 else comment.day
        self._read_biomarkers(entry, note, day, comment.disease, is_over=comment.is_over)
        self._read_states(entry, note, earliest, is_over=comment.is_over)
        if entry.kind in MEDICATION_KINDS and (reason := reason_in(comment.text)):
            self._read_states(entry, Note(reason), earliest)
        if comment.is_over or comment.is_a_name:
            return
        if comment.disease or entry.kind != "Condition":
            self._read_histologies(entry, note, earliest or reading.as_of, comment.disease)
        is_done = entry.kind == "Procedure" and entry.status in ("completed", "in-progress")
        self._read_drugs(entry, note, earliest, is_an_event=is_done and bool(earliest))
        if entry.status == "active" and goes_on(comment.text):
            for drug in (e.drug for e in reading.exposures if e.source == entry.source and e.drug):
                self._add_drug(entry, NotedDrug(drug, Use.GOES_ON, comment.text), comment.day)

    def _read_biomarkers(
        self,
        entry: Entry,
        note: Note,
        day: dt.date | None,
        disease: str | None = None,
        *,
        is_over: bool = False,
    ) -> None:
        said = without_known_stains(proposed_in(note), self._stains)
        news = beyond(said, self._genes, self._markers)
        if is_over:
            news = BiomarkerFacts(
                markers=tuple(r for r in news.markers if feature(r.marker).is_patients)
            )
        news = news._replace(
            genes=tuple(replace(r, disease=r.disease or disease) for r in news.genes),
            markers=tuple(replace(r, disease=r.disease or disease) for r in news.markers),
        )
        self._reading.add(news, entry, day)
        self._genes += news.genes
        self._markers += news.markers

    def _read_states(
        self, entry: Entry, note: Note, day: dt.date | None, *, is_over: bool = False
    ) -> None:
        reading = self._reading
        for state in proposed_states(note, day):
            row = feature(state.marker)
            known = {r.classed for r in reading.markers if r.marker == row.id}
            is_of_another = row.diseases and not any(d in reading.is_active for d in row.diseases)
            if is_of_another or row.prevails in known:
                continue
            # A state that can pass or change is worth saying again.
            is_fixed = len(row.categories) == 1 and not row.lasts_days
            same = (r for r in reading.markers if (r.marker, r.classed) == (row.id, state.category))
            is_known = any(is_fixed or r.source == entry.source for r in same)
            if not (is_known or (is_over and row.lasts_days)):
                reading.markers.append(replace(state, date=day, source=entry.source))

    def _read_drugs(
        self, entry: Entry, note: Note, day: dt.date | None, *, is_an_event: bool = False
    ) -> None:
        found = list(drugs_in(note, self._reading.vocabulary.drugs, is_an_event=is_an_event))
        self._said |= {(each.drug, Use.GOES_ON) for each in found if each.use is Use.ENDS}
        for each in found:
            self._add_drug(entry, each, day)

    def _add_drug(self, entry: Entry, noted: NotedDrug, day: dt.date | None) -> None:
        """Only what the chart's own orders do not show, and only the newest word on it."""
        reading, key = self._reading, (noted.drug, noted.use)
        own = [each for each in reading.exposures if each.drug == noted.drug]
        is_shown = any(each.ordered or noted.use is not Use.GOES_ON for each in own)
        if noted.use is Use.ENDS or is_shown or key in self._said:
            return
        self._said.add(key)
        said = Exposure(
            drug=noted.drug,
            ongoing=noted.use is Use.GOES_ON,
            ending=Ending.PROGRESSION if noted.use is Use.FAILED else None,
            date=day,
            provenance=Provenance.PROPOSED,
        )
        why = f"{noted.drug} {_USES[noted.use]} (“{shortened(noted.words)}”)"
        reading.unread.append(
            Unread(source=entry.source, why=why, topic=Topic.TREATMENT, date=day, noted=said)
        )

    def _read_histologies(
        self, entry: Entry, note: Note, day: dt.date, cancer: str | None = None
    ) -> None:
        reading, source = self._reading, entry.source
        cancer = cancer or reading.cancer_on(day)
        for found in (*histologies_in(note), *(revisions_in(note, cancer) if cancer else ())):
            disease = found.disease or cancer
            known = {d.histology for d in reading.diagnoses if d.disease == disease}
            if (
                disease
                and reading.has_histology.get(disease)
                and not any(
                    found.histology in {each, *histologies_of(disease).broader(each)}
                    for each in known
                    if each
                )
            ):
                reading.diagnoses.append(
                    Diagnosis(
                        disease=disease,
                        histology=found.histology,
                        confirmed=False,
                        reported=found.words,
                        date=day,
                        source=source,
                        provenance=Provenance.PROPOSED,
                    )
                )
