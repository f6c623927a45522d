"""The part of a pathology report that is about biomarkers.

The rest is full of "negative", "weak" and "scant", which would cast doubt on every result.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

from terminology.language.biomarkers.citations import names_another_specimen, says_what_was_tested
from terminology.language.biomarkers.marker_names import family_named, may_be_a_marker
from terminology.language.biomarkers.passed_over import bare_verdict
from terminology.language.concepts import names
from terminology.language.grammar import Role, Token, gives_a_result, has, roles_in, tokens_of
from terminology.language.grammar.cues import BIOMARKERS, NAMES, VERDICTS
from terminology.language.pathology import LONGEST_REPORT
from terminology.language.report_forms import with_results_raised
from terminology.language.report_sections import Kind, Section, sections_of
from terminology.patterns import regex

_SENTENCE = regex(r"(?:[^.\n]|\.(?=\S)|(?<=\bDr)\.(?= )|\n(?= *[a-z]))+\.?\n?|\n")
_CUT_OFF = regex(r"(?:[<>≤≥]=?|than(?: or equal to)?) ?\d\d? ?%|\b\d\d? ?%? ?(?:-|–|to) ?\d\d ?%")
_RESULT = regex(r"(?i)\W*(?:result|interpretation|score|status) ?:")
_PERCENTAGE = regex(r"\d ?%")
_LONGEST_DETAIL = 100
_LONGEST_LEGEND = 12  # sentences
_OF_THE_WORK = {
    Role.POINTER,
    Role.FIELD,
    Role.REPORTING,
    Role.SPECIMEN,
    Role.STAIN,
    Role.NOT,
    Role.NO,
}
_OF_THE_SLIDE = ("artifact", "artefact")


def biomarker_text(report: str) -> str:
    """From each first mention to the end of its paragraph, and whatever withdraws a result."""
    kept: list[str] = []
    named = awaited = False
    for section in sections_of(with_results_raised(report[:LONGEST_REPORT])):
        if section.kind is Kind.BACKGROUND:
            results = "" if section.is_history else _results_in(section)
            named |= bool(results)
            kept.append(results)
            continue
        # "X immunostain:" opens a section, and names what its result is about.
        names_it = has(tokens_of(section.heading), *BIOMARKERS)
        heading = (
            section.heading if names_it or (awaited and _RESULT.match(section.heading)) else ""
        )
        is_afterword = named and bool(names(section.heading, "afterword_heading"))
        for paragraph in re.split(r"\n\s*\n", without_legends(heading + section.text)):
            sentences = list(_on_biomarkers(paragraph, awaited=awaited, is_afterword=is_afterword))
            for sentence, is_named in sentences:
                awaited = _is_a_title(sentence) if is_named else awaited
            named |= any(is_named for _, is_named in sentences)
            kept.append("".join(sentence for sentence, _ in sentences))
    return "\n\n".join(filter(str.strip, kept)) if named else ""


def _results_in(section: Section) -> str:
    """A result may follow the gross description or a disclaimer with no heading that we know."""
    said = sentences_in(without_legends(section.text))
    results = [each for each, tokens in said if has(tokens, *BIOMARKERS) and gives_a_result(tokens)]
    is_general = has(tokens_of(section.heading), Role.GENERAL, Role.THRESHOLD)
    return section.heading * is_general + "".join(results) if results else ""


def _is_a_title(line: str) -> bool:
    """Whether it names a stain, and leaves its result to the lines below."""
    tokens = tokens_of(line)
    has_result = has(tokens, *VERDICTS, Role.STOP) or ":" in line.rstrip(" :\n") or "%" in line
    return any(may_be_a_marker(token, line) for token in tokens) and not has_result


def _on_biomarkers(
    paragraph: str, *, awaited: bool, is_afterword: bool
) -> Iterator[tuple[str, bool]]:
    """`awaited`: an earlier paragraph has the title of a stain."""
    begun, unanswered, heading = False, False, ""
    for sentence, tokens in sentences_in(paragraph):
        if has(tokens, *BIOMARKERS):
            begun = True
            yield heading + sentence, True
        elif has(tokens, Role.PENDING, Role.WANTED) and names(sentence, "genomic_title"):
            continue  # another test, which is still to come
        elif (
            _withdraws(tokens)
            or _undoes_a_stain(tokens)
            or names(sentence, "stain_elsewhere")
            or (is_afterword and _may_undo(tokens))
            or (begun and bare_verdict(tokens) is not None)
            or (unanswered and gives_a_result(tokens) and not has(tokens, Role.CLINICAL))
        ):
            yield sentence, False
        elif not (
            has(tokens, Role.CLINICAL, Role.CANCER, Role.ADMIN) or _is_another_row(sentence, tokens)
        ):
            scores = _PERCENTAGE.search(sentence) or _RESULT.match(sentence)
            begun |= awaited and bool(scores or has(tokens, Role.FAILED, Role.CONTROL))
            yield from [(sentence, False)] * begun
        unanswered = has(tokens, *NAMES) and not (gives_a_result(tokens) or has(tokens, *VERDICTS))
        heads = sentence.rstrip().endswith(":") or _is_a_header(sentence, tokens)
        heads |= says_what_was_tested(tokens) and names_another_specimen(sentence)
        heading = sentence if heads and not begun else ""


def sentences_in(text: str) -> Iterator[tuple[str, list[Token]]]:
    """Read together, since a name of two letters is known only by the names around it."""
    tokens = tokens_of(text)
    starts = [token.start for token in tokens]
    for found in _SENTENCE.finditer(text):
        yield (
            found[0],
            tokens[bisect_left(starts, found.start()) : bisect_left(starts, found.end())],
        )


def _is_another_row(line: str, tokens: list[Token]) -> bool:
    """A synoptic row on another matter, unless its value speaks of the stains after all."""
    of_results = has(tokens, Role.STAIN, Role.TEST, Role.POINTER, Role.CONTROL, Role.AGAIN)
    return bool(names(line, "other_row")) and not of_results


def _is_a_header(line: str, tokens: list[Token]) -> bool:
    """The first row of a table."""
    cells = sum(token.role is Role.CELL for token in tokens)
    return cells > 1 and has(tokens, Role.FIELD) and not re.search(r"[\d:]", line)


def _undoes_a_stain(tokens: list[Token]) -> bool:
    """A repeat that disagreed, or a failure, unless it is of a stain for the tumour's type."""
    roles = roles_in(tokens) - {Role.PLAIN, Role.STOP, Role.LINE, Role.COLON, Role.FIELD}
    disagrees = {Role.AGAIN, Role.PAST} <= roles and roles & {Role.DOUBT, Role.NEGATIVE}
    fails = Role.FAILED in roles and (len(roles) == 1 or roles & {Role.STAIN, Role.CONTROL})
    return bool(disagrees or fails) and roles.isdisjoint({Role.CLINICAL, Role.CANCER, Role.GENERAL})


def _may_undo(tokens: list[Token]) -> bool:
    """Words that are not understood, said of the results or the work, and not of the tumour."""
    roles = roles_in(tokens)
    if Role.UNKNOWN not in roles or not roles.isdisjoint((Role.CANCER, Role.ADMIN)):
        return False
    return len(roles & _OF_THE_WORK) > 1


def withdraws_a_result(report: str) -> bool:
    sentences = _SENTENCE.findall(report[:LONGEST_REPORT])
    return any(_withdraws(tokens_of(sentence)) for sentence in sentences)


def _withdraws(tokens: list[Token]) -> bool:
    cues = (token for token in tokens if token.role is Role.WITHDRAWN)
    of_results = has(
        tokens, Role.SPECIMEN, Role.FIELD, Role.POINTER, Role.TEST, Role.STAIN, Role.PAST
    )
    is_detail = has(tokens, Role.ADMIN, Role.BOILERPLATE)  # such as who signed it
    withdrawn = any(not cue.text.lower().startswith(_OF_THE_SLIDE) for cue in cues)
    return withdrawn and of_results and not is_detail


def without_details(report: str) -> str:
    """Without the fields that say who and when, whose names and numbers no reader knows."""
    lines = []
    for line in report.split("\n"):
        fields = re.split(r"(\t|  +| \| )", line)
        kept = [each for each in fields if not _is_a_detail(each)]
        lines.append(line if kept == fields else "".join(kept).strip(" \t|"))
    return "\n".join(lines)


def _is_a_detail(field: str) -> bool:
    label = names(field[:60].lstrip(), "personal_detail")
    if not label or len(field) > _LONGEST_DETAIL:
        return False
    tokens = tokens_of(field)
    # A word such as "Strike" may be someone's name; "wrong" or "MISLABELED" is not.
    warns = any(t.role is Role.WITHDRAWN and not field[t.start : t.end].istitle() for t in tokens)
    return not (warns or has(tokens, *BIOMARKERS, Role.PLASMA, Role.OTHERS, Role.NOT))


def without_legends(text: str) -> str:
    """A stain's report explains its cut-offs, in a sentence or in lines that give only bands."""
    kept = []
    for only_bands, run in groupby(_SENTENCE.findall(text), _gives_only_bands):
        sentences = list(run)
        while only_bands and 0 < len(sentences) <= _LONGEST_LEGEND:
            # The result may be a band too. It stands first, and the legend then gives it again.
            bands = [tuple(re.findall(r"\d+", b)) for s in sentences for b in _CUT_OFF.findall(s)]
            if len(set(bands)) == len(bands) > 1 or len(sentences) == 1 < len(bands):
                sentences = ["\n"] if _is_a_scale(sentences) else sentences
                break
            kept.append(sentences.pop(0))
        kept += sentences
    return "".join(kept)


def _gives_only_bands(sentence: str) -> bool:
    return bool(_CUT_OFF.search(sentence)) and not _PERCENTAGE.search(_CUT_OFF.sub("", sentence))


def _is_a_scale(sentences: list[str]) -> bool:
    """Two bands may be two scores, as those of tumour cells and of immune cells are."""
    text = "".join(sentences)
    bands = list(_CUT_OFF.finditer(text))
    if len(bands) <= 2:
        return False
    # So are those of several stains, each after its own name.
    tests = [(t.start, family_named(t, text)) for t in tokens_of(text) if t.role is Role.MARKER]
    first = {test for start, test in tests if start < bands[0].start()}
    return not first or first.issuperset(test for _, test in tests)
