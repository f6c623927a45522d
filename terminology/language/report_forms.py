"""A result that a form spreads over several fields, or puts among boxes to tick."""

from terminology.language.biomarkers.marker_names import may_be_a_marker
from terminology.language.concepts import names, pattern_of, spaced
from terminology.language.grammar import Role as R
from terminology.language.grammar import gives_a_result, has, tokens_of
from terminology.language.grammar.cues import NAMES, VERDICTS
from terminology.patterns import regex

_UNTICKED = regex(r"(?m)^[ \t]*(?:_{2,4}|\[ ?\]|☐) ?[^\n_\[☒☑]{1,120}\n(?<!:\n)")
_TICK = regex(r"(?m)^[ \t]*(?:_{1,2}[xX]_{1,2}|\[[xX]\]|[☒☑]) ?")
_LONGEST_TITLE = 100
_MOST_BETWEEN = 4  # lines


def with_results_raised(report: str) -> str:
    """Each such result on the line of its name, as "name: result"."""
    if _TICK.search(report):
        report = _TICK.sub("", _UNTICKED.sub("", f"{report}\n"))
    lines = report.split("\n")
    for at, line in enumerate(lines):
        label = names(line.strip(), "result_label")
        value = line.strip()[label.end() if label else 0 :].lstrip(": \t")
        if not value or not (label or names(value, "result_word")):
            continue
        above = range(at - 1, max(at - 2 - _MOST_BETWEEN, -1), -1)
        top = next((n for n in above if not _is_between(lines[n])), None)
        if top is None or not (label or _is_its_own(lines, top, at)):
            continue
        if title := _title_in(lines[top], value):
            lines[top : at + 1] = _raised(f"{title}: {value}", lines[top + 1 : at])
    return "\n".join(line for line in lines if line != "\0")


def with_partners_joined(text: str) -> str:
    """A fusion whose two genes have a field each, in its usual notation."""
    for found in reversed(list(pattern_of("partner_fields").finditer(spaced(text)))):
        text = f"{text[: found.start()]}{found['left']}::{found['right']}{text[found.end() :]}"
    return text


def _raised(result: str, between: list[str]) -> list[str]:
    """As many lines as there were. A label that is left over would open a section."""
    return [result, *(line if ":" in line.strip(": \r") else "\0" for line in between), "\0"]


def _is_between(line: str) -> bool:
    words = line.strip()
    return not words or bool(
        pattern_of("result_label").fullmatch(words.rstrip(":")) or names(words, "form_field")
    )


def _is_its_own(lines: list[str], top: int, at: int) -> bool:
    """With no label, a verdict may as well head a list, or be one of a column of verdicts."""
    beside = [line.strip() for line in (*lines[max(top - 1, 0) : top], *lines[at + 1 : at + 2])]
    tokens = tokens_of(lines[at])
    return not (
        has(tokens, *NAMES, R.CANCER, R.CLINICAL, R.CONTROL)
        or tokens[-1].role is R.COLON
        or any(names(line, "result_word") for line in beside)
        or (top and _title_in(lines[top - 1], "negative"))
    )


def _title_in(line: str, value: str) -> str:
    """The name of one test, if the line holds no more. Two letters are known by their value."""
    label = names(line.strip(), "test_label")
    title = line.strip()[label.end() if label else 0 :].strip(": \t")
    if len(title) > _LONGEST_TITLE or ":" in title or title.endswith("."):
        return ""
    text = f"{title}: {value}"
    own = [token for token in tokens_of(text) if token.end <= len(title)]
    if has(own, *VERDICTS, R.CELL, R.THRESHOLD, R.CONTROL) or gives_a_result(own):
        return ""
    genes = {token.text for token in own if token.role is R.GENE}
    return title if len(genes) == 1 or any(may_be_a_marker(t, text) for t in own) else ""
