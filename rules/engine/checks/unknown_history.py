"""An earlier drug that is not known, where it could speak against the order."""

from collections.abc import Iterator

from rules.engine.concern import Concern
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.phrasing import listed
from rules.report import Gap
from terminology.drugs import DrugIndex


def unknown_history(patient: PatientState, drugs: DrugIndex) -> Iterator[Concern]:
    """It may be of the order's class, be unsafe before it, or be the same drug misspelt."""
    book = patient.book
    for line in patient.lines:
        latest = line is patient.lines[-1]
        for exposure in (each for each in line.exposures if not each.drug):
            if latest and exposure.ongoing and patient.case.enrolments and not line.failed:
                continue  # the study's own drug, which its protocol combines with others
            affected: set[str] = set()
            if latest and exposure.ongoing and not line.progressed:
                affected |= patient.regimen
            if latest and not patient.continued:
                affected.update(*(risky for risky, _ in book.risky_sequences_with(patient.regimen)))
            if line.presumably_failed and not patient.continued:
                alike = {*book.cross_resistant, *drugs.resembled(exposure.reported)}
                affected |= patient.regimen & alike
            if affected:
                message = (
                    f"earlier therapy, {exposure.reported}, is not a drug that this service knows, "
                    f"and could speak against {listed(sorted(affected))}"
                )
                gap = Gap(key="prior-therapy", name="Prior therapy")
                # Naming another drug would not say what this one is.
                yield Concern(Code.HISTORY_MISSING, message, gap=gap, asks=())
