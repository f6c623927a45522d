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
    ProcedureKind,
    Provenance,
    Topic,
    Unread,
)
from rules.intake.gathered import Sourced
from rules.intake.noted_stages import is_spread
from terminology.diseases.cancer_files import cancers
from terminology.diseases.tables import (
    cancer_at,
    cancer_named,
    first_named,
    is_distant,
    nodes_named,
    plain,
    tables,
)
from terminology.language.concepts import names
from terminology.language.growth import Change, Sign, sentences_of, signs_in
from terminology.language.notes import Note
from terminology.language.notes.tissue import cancer_sampled

_LONGEST_LABEL = 80
_ANOTHER_FINDING = r"(?i);|\b(?:no|not|with|without|but)\b"
_SAME_OPERATION = dt.timedelta(days=90)  # nodes may be sampled and coded for this long after it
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
    elif stated:
        why = f"“{_quote(stated[0][0])}” may mean that the cancer has grown"
        _doubt(reading, entry, why, Topic.DISEASE_STATUS, date)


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
        sites: list[str | None] = [site for site in named if _is_afar(site, disease)]
        if not (sign.sites or sampled or known) and names(words, "widespread"):
            sites = [None]
        if not sites and not names(words, "old_finding"):
            if _is_further(words, sign, disease) and not known:
                _doubt_spread(reading, entry, words, date)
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
            _doubt_spread(reading, entry, words, date)


def add_biopsied_spread(
    reading: Reading, entry: Sourced, title: str, diagnosis: str, date: dt.date | None
) -> None:
    """For a report of one specimen, whose site may be only in its title or its first words."""
    if not names(diagnosis, "growth_cue"):
        return
    if names(f"{title} ; {diagnosis}", "nodes"):
        for words in sentences_of(diagnosis):
            if any(sign.change is Change.SPREAD for sign in signs_in(words)):
                doubt_local_spread(reading, entry, words, date)
    if names(diagnosis, "nodes"):
        return
    label, colon, _ = diagnosis.strip().partition(":")
    places = plain(f"{title} ; {label if colon and len(label) < _LONGEST_LABEL else ''}")
    sampled = first_named(tables().seeded, places)
    if sampled and cancer_at(places, metastatic=False) in (None, sampled):
        add_spread(reading, entry, sentences_of(diagnosis), date, sampled)


def doubt_sampled_spread(reading: Reading, entry: Sourced, note: Note, date: dt.date) -> None:
    """A note may mean another cancer, so this only doubts an earlier stage that had no spread."""
    stages = reading.stages
    disease = reading.cancer_on(date)
    if not (disease and stages) or reading.metastases:
        return
    if any(is_spread(s, s.disease or disease) or (s.date and s.date > date) for s in stages):
        return
    for site, words in cancer_sampled(note, date):
        if all(_is_afar(site, each) for each in reading.is_active):
            _doubt_spread(reading, entry, words, date)
            return


def doubt_local_spread(reading: Reading, entry: Sourced, words: str, date: dt.date | None) -> None:
    """Spread that is not distant. `drop_answered_doubts` keeps it only if it may be a relapse."""
    if date:
        why = f"“{_quote(words)}” may mean that the cancer has come back"
        _doubt(reading, entry, why, Topic.DISEASE_STATUS, date, Doubt.LOCAL_SPREAD)


def drop_answered_doubts(reading: Reading) -> None:
    """To be used once the whole chart has been read."""

    def stands(item: Unread) -> bool:
        if item.doubt not in (Doubt.COURSE, Doubt.LOCAL_SPREAD) or not item.date:
            return True
        is_news = item.doubt is Doubt.COURSE or _may_be_a_relapse(reading, item, item.date)
        return is_news and item.date >= reading.last_clear_scan

    reading.unread = list(filter(stands, reading.unread))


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


def _doubt_spread(reading: Reading, entry: Sourced, words: str, date: dt.date | None) -> None:
    why = f"“{_quote(words)}” may mean that the cancer has spread"
    _doubt(reading, entry, why, Topic.STAGE, date)


def _doubt(
    reading: Reading,
    entry: Sourced,
    why: str,
    topic: Topic,
    date: dt.date | None,
    doubt: Doubt = Doubt.COURSE,
) -> None:
    reading.unread.append(Unread(source=entry.source, why=why, topic=topic, date=date, doubt=doubt))


def _is_further(words: str, sign: Sign, disease: str | None) -> bool:
    """In nodes that are distant for this cancer, or in the other one of a pair of organs."""
    before = re.split(_ANOTHER_FINDING, words[: sign.end])[-1]
    words = before + re.split(_ANOTHER_FINDING, words[sign.end :])[0]
    if sign.sites:
        return bool(names(words, "other_side")) and not names(words, "nodes_involved")
    if not disease or not names(words, "nodes_involved") or names(words, "nearby_nodes"):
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


def _is_afar(site: str, disease: str | None) -> bool:
    """More tumour in the organ where it began is seldom counted as distant."""
    own = (disease, *cancers()[disease].arises_in) if disease else ()
    return is_distant(site, disease) and site not in own


def _quote(sentence: str) -> str:
    return shortened(" ".join(sentence.split()).strip("-•*# "))
