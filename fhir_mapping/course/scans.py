"""What a radiologist's report says of the cancer's course, its spread and its uptake."""

import datetime as dt
from collections.abc import Sequence

from fhir_mapping.course.answers import HEAD
from fhir_mapping.course.codes import COURSE_CODES
from fhir_mapping.course.facts import Stated, add_growth, add_spread, doubt_uncompared
from fhir_mapping.model.elements import Concept, shortened
from fhir_mapping.model.index import Entry
from fhir_mapping.reading import Reading
from rules.case import Course, DiseaseStatus, Topic, Unread
from terminology.language.concepts import names, patterns_in, spaced
from terminology.language.growth import Change, Sign, growth_in, signs_in
from terminology.language.growth_words import sentences_of
from terminology.language.notes import Note
from terminology.language.report_sections import Kind, sections_of
from terminology.language.treatment import course_in, is_of_another_illness
from terminology.language.uncompared import is_steady, is_uncompared
from terminology.language.uptake import lack_of_uptake, marker_scanned

_IN_WORDS = {
    Course.PROGRESSION: "Progressive disease",
    Course.STABLE: "Stable disease",
    Course.RESPONSE: "Overall response",
}


def read_scan(
    reading: Reading, entry: Entry, title: str, impression: str, date: dt.date | None
) -> None:
    reading.scan_titles[entry.source] = title
    sentences = _sentences_in(impression)
    stated = _growth_among(sentences)
    verdict = _verdict_among(sentences)
    course = course_in(verdict) if verdict else None
    is_controlled = course in (Course.STABLE, Course.RESPONSE)
    if is_controlled and names(verdict, "overall_control"):
        # The radiologist has weighed what is larger, and what is new but not called cancer.
        stated = [(w, s) for w, s in stated if s.change is not Change.LARGER and s.is_of_cancer]
    add_growth(reading, entry, stated, date)
    add_spread(reading, entry, sentences, date)
    _doubt_uptake(reading, entry, title, sentences, date)
    if stated:
        return
    if course and is_controlled:
        status = DiseaseStatus(
            course=Course(course), reported=verdict, date=date, source=entry.source
        )
        reading.disease_status.append(status)
    is_clear = is_controlled or names(impression, "all_clear")
    if date and is_clear and names(title, "head_only"):
        reading.cleared.append((date, HEAD))
    elif date and is_clear:
        reading.last_clear_scan = max(reading.last_clear_scan, date)


def doubt_findings(
    reading: Reading, entry: Entry, report: str, impression: str, date: dt.date | None
) -> None:
    """Growth and spread that the rest of a report holds, and its impression leaves out."""
    concluded = _sentences_in(impression)
    own = (each.text for each in sections_of(report) if each.kind is not Kind.BACKGROUND)
    rest = [each for text in own for each in _sentences_in(text) if each not in concluded]
    is_calm = any(map(is_steady, rest)) and not _growth_among(rest)
    if not (is_calm or _growth_among(concluded)):
        doubt_uncompared(reading, entry, list(filter(is_uncompared, concluded)), date)
    rest = [each for each in rest if signs_in(each) and not names(each, "scans_limit")]
    if not rest:
        return
    add_spread(reading, entry, rest, date, is_firm=False)
    if any(sign.is_plain for _, sign in _growth_among(concluded)):
        return
    is_weighed = names(_verdict_among(concluded), "overall_control")
    is_explained = any(map(_explains_a_lesion, concluded))

    def counts(words: str, sign: Sign) -> bool:
        if sign.change is Change.LARGER and is_weighed:
            return False
        is_incidental = is_explained or names(words, "incidental_finding")
        is_definite = names(words, "a_measurement") or names(words, "many_lesions")
        return sign.is_of_cancer or bool(is_definite and not is_incidental)

    stated = [(w, s._replace(is_affirmed=False)) for w, s in _growth_among(rest) if counts(w, s)]
    add_growth(reading, entry, stated, date)


def coded_conclusion(code: Concept) -> str:
    """In words, so that it is weighed with the rest of the impression."""
    course = next(filter(None, map(COURSE_CODES.get, code.keys)), None)
    return _IN_WORDS[course] if course else code.label


def _sentences_in(text: str) -> list[str]:
    return [each for line in Note(text).lines for each in sentences_of(line)]


def _growth_among(sentences: Sequence[str]) -> list[Stated]:
    return [(words, sign) for words in sentences for sign in growth_in(words)]


def _explains_a_lesion(sentence: str) -> bool:
    words, kinds = spaced(sentence), patterns_in("growth_word")
    return bool(kinds["benign"].search(words) and kinds["lesion"].search(words))


def _verdict_among(sentences: Sequence[str]) -> str:
    """Only a course in so many words: much else in a scan's report is "stable"."""
    stating = (s for s in sentences if names(s, "stated_course") or names(s, "any_progression"))
    return ". ".join(each for each in stating if not is_of_another_illness(each))


def _doubt_uptake(
    reading: Reading, entry: Entry, title: str, sentences: Sequence[str], date: dt.date | None
) -> None:
    """The title may be all that names the tracer, and then no result is read from the words."""
    if (marker := marker_scanned(title)) and (words := lack_of_uptake(sentences)):
        own = (r for r in reading.markers if r.source == entry.source and r.marker == marker)
        if not any(result.classed == "negative" for result in own):
            reading.unread.append(
                Unread(
                    source=entry.source,
                    why=f"“{shortened(words)}” may mean that the tumour takes up no tracer",
                    topic=Topic.BIOMARKERS,
                    markers=(marker,),
                    date=date,
                )
            )
