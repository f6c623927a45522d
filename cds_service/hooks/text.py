"""Makes text from a chart safe to put on a card."""

import re

SUMMARY_LENGTH = 139

_LONGEST = 400
# Control characters, and those that reorder or hide the text around them.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_TAG_OPENING = re.compile(r"<(?=[A-Za-z/!?])")
# Inline markup, what GitHub's dialect turns into a link, and what would open a block.
_MARKUP = re.compile(r"[\\`*_\[\]|~@]|:(?=//)|(?<=[wW]{3})\.|^[#>+=-]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def plain(text: str, length: int = _LONGEST) -> str:
    """One line of at most `length` characters, for a field that is not Markdown."""
    return _shortened(_TAG_OPENING.sub("< ", _one_line(text)), length)


def markdown(text: str) -> str:
    """Markdown that displays as `text` and does nothing else."""
    text = _shortened(_one_line(text), _LONGEST).replace("&", "&amp;").replace("<", "&lt;")
    escaped = _MARKUP.sub(lambda found: f"\\{found[0]}", text)
    return _LIST_NUMBER.sub(r"\1\\\2", escaped) if text[:1].isdigit() else escaped


def _one_line(text: str) -> str:
    text = text[: 2 * _LONGEST]
    return " ".join((text if text.isprintable() else _INVISIBLE.sub(" ", text)).split())


def _shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    cut = text[: length - 1]
    whole_words = cut.rpartition(" ")[0].rstrip(",;:")
    return f"{whole_words if len(whole_words) > length // 2 else cut}…"
