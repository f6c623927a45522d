"""Signs of growth and spread as facts: read where they are plain, and otherwise listed."""

import datetime as dt
import re
from collections.abc import Sequence

from fhir_mapping.model.elements import shortened
from fhir_mapping.reading import Reading
from rules.case import (
    Course,
    DiseaseStatus,
    Doubt,
    Metastasis,
    Provenance,
    Topic,
)
from rules.intake.gathered import Sourced
from rules.intake.noted_stages import is_spread
from terminology.diseases.cancer_files import cancers
from terminology.diseases.tables import (
    cancer_named,
    first_named,
    is_distant,
    nodes_named,
    plain,
    tables,
)
from terminology.language.concepts import names
from terminology.language.growth import Change, Sign, signs_in
from terminology.language.growth_words import parts_in
from terminology.language.notes import Note
from terminology.language.notes.tissue import cancer_sampled

_ANOTHER_FINDING = r"(?i);|\b(?:no|not|with|without|but)\b"
Stated = tuple[str, Sign]  # a sign, with its sentence


def add_growth(
    reading: Reading, entry: Sourced, stated: Sequence[Stated], date: dt.date | None
) -> None:
    stated = [each for each in stated if _cancer_in(*each) in (None, *reading.is_active)]
    if firm := next((each for each in stated if each[1].is_plain), None):
        reading.disease_status.append(
            DiseaseStatus(
                course=Course.PROGRESSION,
                disease=_cancer_in(*firm),
                reported=_quote(firm[0]),
                date=date,
                source=entry.source,
                provenance=Provenance.PROSE,
            )
        )
        return
    # One for each part of the body, since each may be answered apart.
    for words in reversed({parts_in(words): words for words, _ in reversed(stated)}.values()):
        why = f"“{_quote(words)}” may mean that the cancer has grown"
        reading.skip(entry, why, Topic.DISEASE_STATUS, date, Doubt.COURSE)


def doubt_uncompared(
    reading: Reading, entry: Sourced, sentences: Sequence[str], date: dt.date | None
) -> None:
    """The safety net: cancer that is shown, in words that say neither better nor worse."""
    for words in sentences if date else ():
        if cancer_named(words) in (None, *reading.is_active):
            why = f"“{_quote(words)}” shows cancer during this therapy, and is not called stable"
            reading.skip(entry, why, Topic.DISEASE_STATUS, date, Doubt.UNCOMPARED)
            return


def add_spread(
    reading: Reading,
    entry: Sourced,
    sentences: Sequence[str],
    date: dt.date | None,
    sampled: str | None = None,
    *,
    is_firm: bool = True,
) -> None:
    """Distant sites that the chart does not yet hold. A stage that was set later outweighs them.

    `sampled`: the site of a biopsy, which stands in where the words name none.
    """
    stated = [(s, sign) for s in sentences for sign in signs_in(s) if sign.change is Change.SPREAD]
    if not stated or not any(reading.is_active.values()):
        return
    disease = reading.cancer_on(date)
    staged = (each.date for each in reading.stages if each.disease in (disease, None) and each.date)
    if date and max(staged, default=date) > date and not reading.metastases:
        return
    for words, sign in stated:
        known = {each.site for each in reading.metastases}
        named = sign.sites or filter(None, [sampled])
        sites: list[str | None] = [site for site in named if is_afar(site, disease)]
        if not (sign.sites or sampled or known) and names(words, "widespread"):
            sites = [None]
        if not sites and not names(words, "old_finding"):
            if _is_further(words, sign, disease) and not known:
                doubt_spread(reading, entry, words, date)
            else:
                doubt_local_spread(reading, entry, words, date)
        sites = [site for site in sites if site not in known]
        if is_firm and sign.is_plain and disease:
            reading.metastases += [
                Metastasis(
                    site=site,
                    disease=disease,
                    reported=_quote(words),
                    date=date,
                    source=entry.source,
                    provenance=Provenance.PROSE,
                )
                for site in sites
            ]
        elif sites:
            doubt_spread(reading, entry, words, date)


def doubt_sampled_spread(reading: Reading, entry: Sourced, note: Note, date: dt.date) -> None:
    """A note may mean another cancer, so this only doubts an earlier stage that had no spread."""
    for site, words in cancer_sampled(note, date) if is_localised(reading, date) else ():
        if all(is_afar(site, each) for each in reading.is_active):
            doubt_spread(reading, entry, words, date)
            return


def is_localised(reading: Reading, date: dt.date) -> bool:
    """The cancer was staged by then, and no spread is recorded."""
    stages, disease = reading.stages, reading.cancer_on(date)
    if not (disease and stages) or reading.metastases:
        return False
    return not any(is_spread(s, s.disease or disease) or (s.date and s.date > date) for s in stages)


def doubt_local_spread(reading: Reading, entry: Sourced, words: str, date: dt.date | None) -> None:
    """Spread that is not distant. `drop_answered_doubts` keeps it only if it may be a relapse."""
    if date:
        why = f"“{_quote(words)}” may mean that the cancer has come back"
        reading.skip(entry, why, Topic.DISEASE_STATUS, date, Doubt.LOCAL_SPREAD)


def doubt_spread(reading: Reading, entry: Sourced, words: str, date: dt.date | None) -> None:
    why = f"“{_quote(words)}” may mean that the cancer has spread"
    reading.skip(entry, why, Topic.STAGE, date, Doubt.COURSE)


def _is_further(words: str, sign: Sign, disease: str | None) -> bool:
    """In nodes that are distant for this cancer, or in the other one of a pair of organs."""
    before = re.split(_ANOTHER_FINDING, words[: sign.end])[-1]
    words = before + re.split(_ANOTHER_FINDING, words[sign.end :])[0]
    if sign.sites:
        return bool(names(words, "other_side")) and not names(words, "nodes_involved")
    return not names(words, "nearby_nodes") and are_distant_nodes(words, disease)


def are_distant_nodes(words: str, disease: str | None) -> bool:
    if not (disease and names(words, "nodes_involved")):
        return False
    groups = set(nodes_named(plain(words))).difference(cancers()[disease].staged_nodes)
    return any(is_distant(group, disease) for group in groups)


def _cancer_in(sentence: str, sign: Sign) -> str | None:
    """The cancer that is named at the sign, unless that may only be where another has spread."""
    near = re.split(r"[,;(]| (?:with|and|or|from|in|to) ", sentence[sign.end :], maxsplit=1)[0]
    words = sentence[sign.start : sign.end] + near
    if not names(words, "a_diagnosis") or first_named(tables().seeded, plain(words)):
        return None
    return cancer_named(words)


def is_afar(site: str, disease: str | None) -> bool:
    """More tumour in the organ where it began is seldom counted as distant."""
    own = (disease, *cancers()[disease].arises_in) if disease else ()
    return is_distant(site, disease) and site not in own


def _quote(sentence: str) -> str:
    return shortened(" ".join(sentence.split()).strip("-•*# "))
