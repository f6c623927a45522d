"""What a note says that may flag an order: a biomarker, or another histology."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from terminology.diseases.cancer_files import common
from terminology.diseases.histologies import histologies_of
from terminology.diseases.tables import cancer_at, first_named, tables
from terminology.features.naming import any_name
from terminology.genes import FAMILIES, FUSION_DRIVERS, MUTATION_GENES
from terminology.language.concepts import concepts_in, names, pattern_of, without
from terminology.language.diagnoses import spelled_out
from terminology.language.grammar import Stance, tokens_of
from terminology.language.notes.passages import MOST_IN_A_SENTENCE, Note, Part, Passage
from terminology.language.notes.skimming import is_reported
from terminology.language.notes.stages import cancer_in, is_of_a_relative, phrases_of
from terminology.language.notes.standing import (
    clause_of,
    is_about_a_relative,
    stance_in,
)
from terminology.language.pathology import states_transformation
from terminology.patterns import regex

_TUMOUR = regex(f"(?i){common().typed_tumour}")


class NotedHistology(NamedTuple):
    histology: str
    disease: str | None  # None: it names no organ
    words: str


def may_name_a_biomarker(text: str) -> bool:
    return bool(_biomarkers().search(text))


def biomarker_sentences(note: Note) -> Iterator[str]:
    """Those that may give a result of the patient's own."""
    for passage in note.passages(_biomarkers()):
        # To review a report with the patient is no lesson.
        goes_over = names(passage.text, "a_tests_result") and not is_of_a_relative(passage)
        if (goes_over or not is_aside(passage)) and not is_about_a_relative(
            tokens_of(passage.text)
        ):
            yield passage.text


def histologies_in(note: Note) -> Iterator[NotedHistology]:
    for passage in note.passages(_TUMOUR):
        if passage.part is Part.PAST or is_aside(passage):
            continue
        for phrase in list(filter(_TUMOUR.search, phrases_of(passage.text)))[:MOST_IN_A_SENTENCE]:
            histology = first_named(tables().histologies, spelled_out(phrase), in_order=True)
            if histology in (None, *histologies_of(None).unspecified):
                continue
            span = (at := passage.text.index(phrase), at + len(phrase))
            cancer, site = cancer_in(phrase), ""
            if states_transformation(phrase) and names(phrase, "new_histology"):
                said = [each.stance for each in concepts_in(passage.text, "transformation")]
                disease, firm = None, said == [Stance.AFFIRMED] and is_reported(passage.text, span)
            else:
                disease = cancer.disease if cancer else None
                if not disease and (site := _specimen_near(note, passage)):
                    disease = cancer_at(site, metastatic=False)
                firm = bool(cancer and cancer.histology == histology and (disease or site))
                firm |= bool(
                    names(phrase, "escaped_histology") and names(passage.text, "tissue_taken")
                )
                firm &= not (cancer and (cancer.suspected or cancer.past))
                firm &= not names(clause_of(passage.text, span), "past_time")
            if histology and firm and stance_in(passage.text, span) is Stance.AFFIRMED:
                yield NotedHistology(histology, disease, quote(passage.text))


def revisions_in(note: Note, disease: str) -> Iterator[NotedHistology]:
    """What this cancer's diagnosis was changed to, or what a second look at it found."""
    searches = (note.passages(pattern_of(name)) for name in ("revision", "renamed"))
    for passage in dict.fromkeys(chain(*searches)):
        text = passage.text
        if renamed := not names(text, "revised_to") and names(text, "renamed"):
            text = f"{text[: renamed.start()]}revised to{text[renamed.end() :]}"
        cue = names(text, "revised_to") or names(text, "second_look")
        if not cue or is_of_a_relative(passage) or not is_reported(text, cue.span()):
            continue
        rest = text[cue.end() :]
        if renamed and (aside := names(rest, "preposition")):
            rest = rest[: aside.start()]
        for phrase in phrases_of(rest)[:2]:
            words = without(spelled_out(phrase), "earlier_diagnosis")
            histology = first_named(histologies_of(disease).words, words, in_order=True)
            if not histology or histology in histologies_of(disease).unspecified:
                continue
            at = text.index(phrase, cue.end())
            named = _TUMOUR.search(phrase) or names(phrase, "tumour")
            span = (at + named.start(), at + named.end()) if named else (at, at + len(phrase))
            organ = first_named(tables().organs, spelled_out(text))
            is_ours = organ in (None, disease) or organ in tables().seeded
            if is_ours and is_reported(text, span):
                yield NotedHistology(histology, disease, quote(passage.text))
            break


def _specimen_near(note: Note, passage: Passage) -> str:
    above = "".join(note.lines[max(0, passage.line - 1) : passage.line])[-200:]
    near = (passage.text, above if above.endswith(":") else "")
    return next((words for words in near if names(words, "specimen_site")), "")


def is_aside(passage: Passage) -> bool:
    teaches = names(passage.text, "teaching") and not names(passage.text, "reporting")
    return bool(teaches) or is_of_a_relative(passage)


@cache
def _biomarkers() -> re.Pattern[str]:
    # A short symbol in small letters is mostly a word.
    symbols = sorted({*FUSION_DRIVERS, *MUTATION_GENES, *FAMILIES})
    genes = "|".join(f"(?i:{each})" if len(each) > 3 else each for each in symbols)
    change = r"[A-Z]\d{2,4}[A-Z]|[A-Z][a-z]{2}\d{2,4}[A-Z][a-z]{2}"
    return regex(rf"\b(?:(?:g?(?:{genes})m?|{change})\b|{any_name()})")


def quote(sentence: str) -> str:
    return " ".join(sentence.split()).strip("-•*# ")[:160]
