"""Whether the grounds for an order hold: are they in the chart, and are they actionable?"""

from collections.abc import Iterator, Sequence

from rules.case import Case, GeneResult
from rules.engine.checks.claims import check_claims
from rules.engine.checks.indication import Fit
from rules.engine.concern import Concern
from rules.engine.state.patient_state import PatientState
from rules.findings import Code
from rules.report import State

# The entries that are lacking might have answered each of these.
_MISMATCH = (
    Code.BIOMARKER_NEGATIVE,
    Code.OTHER_DRIVER,
    Code.VARIANT_NOT_TARGET,
    Code.WITHDRAWN,
    Code.UNLISTED_COMBINATION,
)


def weigh_grounds(
    patient: PatientState, fits: Sequence[Fit], concerns: list[Concern]
) -> list[Concern]:
    """The concerns, allowing for a basis that is not actionable or is unknown to the pack."""
    book, stated = patient.book, patient.case.stated_basis
    if stated and not any(variant.gene in book.genes for variant in stated):
        message = f"the knowledge has no entries for {stated[0]}"
        kept = [concern for concern in concerns if concern.code not in _MISMATCH]
        return [*kept, Concern(Code.NO_KNOWLEDGE, message)]
    basis = stated or [
        result.variant
        for outcome in (fits[0].outcomes[: len(fits[0].use.indication.requires)] if fits else ())
        if outcome.code is Code.VARIANT_NOT_TARGET
        for result in outcome.results
        if isinstance(result, GeneResult)
    ]
    if basis and not any(each.vague or book.classes_of(each) & book.actionable for each in basis):
        message = f"{basis[0]} is not an actionable driver"
        return [*concerns, Concern(Code.BASIS_NOT_ACTIONABLE, message)]
    return concerns


def unconfirmed_claims(case: Case) -> Iterator[Concern]:
    for check in check_claims(case):
        if check.state is not State.MET:
            code = Code.CONTRADICTION if check.state is State.UNMET else Code.TEST_MISSING
            yield Concern(code, f"the recommendation says {check.claim}, but {check.detail}")
