"""How much the patient can do, where a note tells it in words and not as an ECOG score."""

import re
from typing import NamedTuple

from terminology.language.concepts import names, pattern_of, spaced
from terminology.language.grammar import Role, has, tokens_of
from terminology.language.notes.passages import MOST_IN_A_SENTENCE, Note, Part, Passage
from terminology.language.notes.remarks import quote
from terminology.language.notes.skimming import is_reported
from terminology.language.notes.standing import is_over
from terminology.patterns import regex

_ITEM = regex(r"\s*(?:[-•*]|\d+[.)])")
_GRADE = regex(r"(?i)\W*(?:ecog|kps|pps|grade)? ?\d+(?!\d|\.)")
_UNTICKED = regex(r"(?:\[ *\]|\( *\)|☐)[^\[(☒☑]*$")
_LONGEST_LIST = 12  # lines


class Function(NamedTuple):
    poor: str | None = None  # the sentence that tells of ECOG 3 or worse
    is_good: bool = False


def function_in(note: Note) -> Function:
    told = Function()
    for passage in note.passages(pattern_of("function_cue")):
        if passage.part is Part.PAST and not names(passage.text, "present"):
            continue
        text = spaced(passage.text)
        poor = list(pattern_of("dependence").finditer(text))[:MOST_IN_A_SENTENCE]
        limits = [each for each in poor if _is_so(note, passage, each)]
        if limits and not names(f"{passage.before} {text}", "passing_limit"):
            told = Function(told.poor or quote(passage.text))
        good = pattern_of("good_function").search(text, limits[-1].end() if limits else 0)
        # A template's "independent" takes nothing back.
        if good and _is_so(note, passage, good) and (not told.poor or names(text, "recovery")):
            told = Function(is_good=True)
    return told


def _is_so(note: Note, passage: Passage, found: re.Match[str]) -> bool:
    """Whether these words are said of the patient, and of the present."""
    text = found.string
    lead, rest = text[: found.start()], text[found.end() :]
    part = lead.rpartition(";")[2]
    if names(f"{_head_of_list(note, passage)} {part}", "not_yet_so") or rest.startswith("?"):
        return False
    if _is_printed(note, passage, lead) or _is_anothers(passage, found):
        return False
    if is_over(lead, found[0], rest):
        return False
    ends = (m.end() for cut in ("a_person", "new_clause") for m in pattern_of(cut).finditer(part))
    own = part[max(ends, default=0) :]
    if not (has(tokens_of(own), Role.NO, Role.NOT, Role.NEGATIVE) or names(own, "denies")):
        own = own.rpartition(",")[2]  # only a denial reaches along a list
    answer = rest if names(rest, "answered_no") else ""
    return is_reported(own + found[0] + answer, (len(own), len(own) + len(found[0])))


def _is_anothers(passage: Passage, found: re.Match[str]) -> bool:
    if pattern_of("a_relative").match(found.string, found.end() + 1):
        return True  # "his bedbound wife"
    if pattern_of("a_carer").match(found[0]):
        return False
    lead = spaced(passage.before) + found.string[: found.start()]
    people = list(pattern_of("a_person").finditer(lead))
    relative = next((each for each in reversed(people) if names(each[0], "a_relative")), None)
    if not relative or names(lead[: relative.end()], "kin_of_speaker"):
        return False
    before, after = lead[: relative.start()], lead[relative.end() :]
    if relative is not people[-1]:
        other_sex = {"he": "a_kinswoman", "she": "a_kinsman"}.get(people[-1][0].lower())
        if not other_sex or names(relative[0], other_sex):
            return False
    elif relative.start() < len(passage.before) or ";" in after:
        return False
    if names(lead, "cares_for"):
        return True
    in_company = names(before, "in_company") and not re.match(r",? who\b", after)
    return not (in_company or names(after, "speaks_or_helps"))


def _is_printed(note: Note, passage: Passage, lead: str) -> bool:
    """A line of a scale, or a choice on a form."""
    line = note.lines[passage.line]
    near = note.lines[max(0, passage.line - _LONGEST_LIST) : passage.line + _LONGEST_LIST]
    is_graded = _GRADE.match(line) and sum(bool(_GRADE.match(each)) for each in near) >= 4
    is_a_scale = is_graded and names(" ".join(near), "top_of_a_scale")
    return bool(is_a_scale or names(line, "printed_scale") or _UNTICKED.search(lead))


def _head_of_list(note: Note, passage: Passage) -> str:
    lines = note.lines[max(0, passage.line - _LONGEST_LIST) : passage.line + 1]
    head = next((line for line in reversed(lines[:-1]) if not _ITEM.match(line)), "")
    return head.rpartition(". ")[2] if _ITEM.match(lines[-1]) and head.endswith(":") else ""
