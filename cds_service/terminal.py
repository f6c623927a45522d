"""Chart text on a terminal."""

import re

from rich.text import Text

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Text that Rich will not read as markup, nor the terminal as escape codes."""
    return Text(_CONTROL.sub(" ", text), style=style)
