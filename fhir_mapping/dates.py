"""Lists dates that are not spelled as FHIR spells them, since their facts then count as undated."""

from itertools import chain

from fhir_mapping.elements import first_date
from fhir_mapping.reading import Reading

_DATES = frozenset(
    """effectiveDateTime effectiveInstant issued onsetDateTime abatementDateTime recordedDate
    performedDateTime authoredOn dateAsserted collectedDateTime birthDate start end""".split()  # noqa: SIM905
)
_HOLDERS = frozenset(
    """effectivePeriod onsetPeriod performedPeriod collection collectedPeriod dosage timing repeat
    dosageInstruction boundsPeriod dispenseRequest validityPeriod""".split()  # noqa: SIM905
)
_DATED = _DATES | _HOLDERS
# These date other facts, so they may be the source of none.
_DATING = ("Patient", "Specimen", "DiagnosticReport")
_DEEPEST = 6


def note_misspelt_dates(reading: Reading) -> None:
    """Only for resources that the audit uses: a routine laboratory value's date does not matter."""
    facts = chain(
        reading.diagnoses,
        reading.stages,
        reading.metastases,
        reading.performance,
        reading.disease_status,
        (result for result in reading.gene_results if result.date is None),  # there are many
        reading.markers,
        reading.exposures,
        reading.procedures,
    )
    used = {fact.source for fact in facts}
    index = reading.index
    for entry in index.entries:
        if entry.source in used or entry.kind in _DATING:
            for text in _misspelt(entry.raw, 0):
                if entry is index.patient or (entry.kind != "Patient" and index.is_patients(entry)):
                    reading.skip(entry, f"its date, {text[:40]!r}, is not a FHIR date")


def _misspelt(value: object, depth: int) -> list[str]:
    found: list[str] = []
    if isinstance(value, dict) and depth < _DEEPEST:
        for name in filter(_DATED.__contains__, value):
            held = value[name]
            if name in _HOLDERS:
                found += _misspelt(held, depth + 1)
            elif held and isinstance(held, (str, int)) and not first_date(str(held)):
                found.append(str(held))
    elif isinstance(value, list) and depth < _DEEPEST:
        for item in value:
            found += _misspelt(item, depth + 1)
    return found
