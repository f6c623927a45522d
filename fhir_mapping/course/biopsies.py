"""What a pathologist's report says of the cancer's course and spread."""

import datetime as dt

from fhir_mapping.course.facts import (
    add_spread,
    are_distant_nodes,
    doubt_local_spread,
    doubt_spread,
    doubt_uncompared,
    is_afar,
    is_localised,
)
from fhir_mapping.reading import Reading
from rules.intake.gathered import Sourced
from terminology.diseases.tables import (
    cancer_at,
    cancer_named,
    first_named,
    names_organ_of,
    plain,
    tables,
)
from terminology.language.concepts import names
from terminology.language.growth import Change, signs_in
from terminology.language.growth_words import parts_in, sentences_of
from terminology.language.uncompared import shows_cancer

_LONGEST_LABEL = 80


def read_biopsy(
    reading: Reading, entry: Sourced, title: str, diagnosis: str, date: dt.date | None
) -> None:
    """For a report of one specimen, whose site may be only in its title or its first words."""
    label, colon, _ = diagnosis.strip().partition(":")
    specimen = f"{title} ; {label if colon and len(label) < _LONGEST_LABEL else ''}"
    sentences = sentences_of(diagnosis)
    diagnosed = [each for each in reading.diagnoses if each.source == entry.source]
    malignant = list(filter(shows_cancer, sentences)) or [each.reported for each in diagnosed]
    is_old = names(f"{title} ; {diagnosis}", "old_tissue")
    if names(f"{title} ; {diagnosis}", "nodes") and not is_old:
        for words in sentences:
            if any(sign.change is Change.SPREAD for sign in signs_in(words)):
                doubt_local_spread(reading, entry, words, date)
    if not names(diagnosis, "nodes"):
        _add_distant(reading, entry, plain(specimen), sentences, malignant, date)
    elif malignant and date and _is_first_distant_node(reading, specimen, date):
        doubt_spread(reading, entry, malignant[0], date)
    if is_old or not date:
        return
    if not malignant:
        if names(diagnosis, "benign_diagnosis") and not names(diagnosis, "inconclusive"):
            reading.cleared.append((date, parts_in(specimen)))
    elif names(specimen, "a_biopsy") or any(map(_is_a_relapse, malignant)):
        is_ours = cancer_at(specimen, metastatic=False) is None or any(
            names_organ_of(disease, specimen) for disease in reading.is_active
        )
        own = [each for each in malignant if is_ours or cancer_named(each)]
        doubt_uncompared(reading, entry, [d.reported for d in diagnosed if d.active] or own, date)


def _is_first_distant_node(reading: Reading, specimen: str, date: dt.date) -> bool:
    return is_localised(reading, date) and are_distant_nodes(specimen, reading.cancer_on(date))


def _is_a_relapse(sentence: str) -> bool:
    """What a planned operation finds, in the organ and its nodes, is none."""
    return bool(signs_in(sentence)) and not names(sentence, "nodes")


def _add_distant(
    reading: Reading,
    entry: Sourced,
    specimen: str,
    sentences: list[str],
    malignant: list[str],
    date: dt.date | None,
) -> None:
    sampled = first_named(tables().seeded, specimen)
    if not sampled or cancer_at(specimen, metastatic=False) not in (None, sampled):
        return
    add_spread(reading, entry, sentences, date, sampled)
    is_known = any(each.site == sampled for each in reading.metastases)
    is_listed = any(each.source == entry.source and each.doubt for each in reading.unread)
    is_distant = all(is_afar(sampled, disease) for disease in reading.is_active)
    # A carcinoma of no stated type, in an organ that has no cancer of its own.
    if malignant and is_distant and reading.is_active and not (is_known or is_listed):
        doubt_spread(reading, entry, malignant[0], date)
