"""Whether a sentence plainly says a thing of the patient, and of what time.

A note's sentences run on through many matters, so the reader is given the thing's own clause. The
rest of the sentence is searched only for what could make that clause a supposition or another's.
"""

import datetime as dt
import re
from collections.abc import Sequence
from itertools import takewhile

from terminology.language.concepts import names, pattern_of, spaced, without
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Token, has, stances_at, tokens_of
from terminology.language.grammar.tokens import Span
from terminology.patterns import regex

_CLAUSE_ENDS = (R.COMMA, R.BREAK, R.CELL, R.OPEN, R.CLOSE, R.STOP, R.WHICH)
_JOINS = (*_CLAUSE_ENDS, R.AND, R.WITH)
_OPENS_WITH_A_TIME = regex(r"(?i)\W*(?:(?:at|on|in|when|during|as of|back in) [^,]*|[^ ,]+)[,:]")
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\.?"
DATE = regex(
    r"(?i)\b(?:(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)|(?P<a>\d\d?)[/.-](?P<b>\d\d?)[/.-](?P<c>\d{4}|\d\d)"
    rf"|(?:(?P<e>\d\d?)[ -])?(?P<name>{_MONTH})[ -](?:(?P<f>\d\d?),? )?(?P<g>\d{{4}})"
    rf"|\d\d?/\d{{4}}|(?<=on )\d\d?/\d\d?|{_MONTH} \d\d?(?=\W*(?:$|[,:;)])))\b"
)


def stance_in(sentence: str, span: Span) -> Stance:
    tokens = tokens_of(sentence, [span])
    at = next(at for at, token in enumerate(tokens) if token.role is R.SUBJECT)
    if opinion := names(sentence[: span[0]], "opinion"):
        at -= len(spoken := [token for token in tokens if token.start < opinion.end()])
        tokens = tokens[len(spoken) :]
    lead = _back_to(tokens, at, (R.BREAK, R.STOP))
    clause, own = _back_to(tokens, at, _CLAUSE_ENDS), _back_to(tokens, at, _JOINS)
    rest = _on_to(tokens, at, _JOINS)
    if not has(rest, R.WANTED):  # a plan may follow with no comma
        rest = list(takewhile(lambda token: token.text.lower() != "will", rest))
    start, end = (own or tokens[at:])[0].start, (rest or [tokens[at]])[-1].end
    if (
        has(lead, R.SUPPOSED)
        or has(clause, R.GENERAL)
        or is_about_a_relative(clause)
        or names(sentence[start:end], "asked_for")
    ):
        return Stance.ELSEWHERE
    if (
        has(lead, R.GENERAL)
        or has([*clause, *rest], R.MODAL, R.WANTED)
        or is_about_a_relative(lead)
        or names(sentence[lead[0].start if lead else start : end], "asked_for")
    ):
        return Stance.DOUBTFUL
    if own == clause or not has(clause, R.DOUBT, R.NOT):
        return stances_at(sentence[start:end], [(span[0] - start, span[1] - start)])[0]
    return stances_at(sentence[:end], [span])[0]  # as in "not consistent with"


def is_about_a_relative(tokens: Sequence[Token]) -> bool:
    """As "her brother had" is, but not "here with her brother" or "her brother says"."""
    at = next((at for at, token in enumerate(tokens) if token.role is R.OTHERS), None)
    if at is None:
        return False
    after = " ".join(token.text for token in tokens[at + 1 : at + 5])
    in_company = has(tokens[max(0, at - 3) : at], R.WITH, R.PREPOSITION)
    return not (in_company or names(after, "informant"))


def clause_of(sentence: str, span: Span) -> str:
    """With a bracket that follows it, and with an opening such as "At diagnosis,"."""
    tokens = tokens_of(sentence, [span])
    at = next(at for at, token in enumerate(tokens) if token.role is R.SUBJECT)
    lead, rest = _back_to(tokens, at, _JOINS), _on_to(tokens, at, _JOINS)
    start, end = (lead or tokens[at:])[0].start, (rest or [tokens[at]])[-1].end
    start -= len("since ") * sentence[:start].lower().endswith("since ")
    opening = _OPENS_WITH_A_TIME.match(sentence, 0, start) or DATE.search(sentence[:start][:14])
    aside = re.match(
        r" *(?:\(([^()]*)\)|[,\t|-] *((?:as of|on|at|per|from|last|\d)[^,;]*))", sentence[end:]
    )
    added = (aside[1] or aside[2] or "") if aside else ""
    # "(previously 0)" is about another score.
    added = "" if re.search(r"\d", re.sub(r"\d{4}", "", DATE.sub("", added))) else added
    return f"{opening[0] if opening else ''} {sentence[start:end]} {added}"


def is_of_the_past(clause: str) -> bool | None:
    """None where only its grammar suggests so, as in "ECOG was 3"."""
    if names(clause, "present"):
        return False
    clause = without(clause, "comparison")
    if names(without(clause, "ahead_of"), "past_time") or DATE.search(clause):
        return True
    return None if names(clause, "ahead_of") or has(tokens_of(clause), R.PAST) else False


def is_over(lead: str, words: str, rest: str) -> bool:
    """Whether the words on either side put a state in the past."""
    lead = spaced(lead.rpartition(";")[2])
    if names(rest, "has_ended"):
        return True
    # "Was independent, but now" speaks of the present from there on.
    since = max((m.start() for m in pattern_of("still_so").finditer(lead)), default=None)
    if names(lead[since:], "bygone"):
        return True
    rest = re.split(r"[,;]| but | and ", rest)[0]
    if since is not None or names(words + rest, "still_so"):
        return False
    was_so = names(lead + words, "was_so") and names(f"{lead} {rest}", "an_episode")
    return bool(was_so or names(rest, "bygone"))


def day_in(words: str, latest: dt.date) -> dt.date | None:
    """A whole date that is not after `latest`. Of 03/04/2026, the month is taken to be first."""
    found = DATE.search(words)
    if found and re.fullmatch(r"\d\d?/\d\d?", found[0]):
        return day_in(f"{found[0]}/{latest.year}", latest)
    if not found or not (found["y"] or found["a"] or found["e"] or found["f"]):
        return None
    if found["name"]:
        month = _MONTHS.index(found["name"][:3].lower()) + 1
        parts = [int(found["g"]), month, int(found["e"] or found["f"])]
    else:
        parts = [int(found[n]) for n in (("y", "m", "d") if found["y"] else ("c", "a", "b"))]
    year, month, day = parts[0] + 2000 * (parts[0] < 100), parts[1], parts[2]
    try:
        date = dt.date(year, day, month) if month > 12 else dt.date(year, month, day)
    except ValueError:
        return None
    return date if date <= latest + dt.timedelta(days=1) else None


def month_in(words: str, latest: dt.date) -> dt.date | None:
    """The first day of a month that is given with its year, and that is not after `latest`."""
    found = DATE.search(words)
    if found and found["name"] and not (found["e"] or found["f"]):
        return day_in(f"1 {found[0]}", latest)
    numbered = re.fullmatch(r"(0?[1-9]|1[0-2])/(\d{4})", found[0]) if found else None
    return day_in(f"{numbered[1]}/1/{numbered[2]}", latest) if numbered else None


def _back_to(tokens: Sequence[Token], at: int, ends: Sequence[R]) -> list[Token]:
    first = next((n + 1 for n in range(at - 1, -1, -1) if tokens[n].role in ends), 0)
    return list(tokens[first:at])


def _on_to(tokens: Sequence[Token], at: int, ends: Sequence[R]) -> list[Token]:
    last = next((n for n in range(at + 1, len(tokens)) if tokens[n].role in ends), len(tokens))
    return list(tokens[at + 1 : last])
