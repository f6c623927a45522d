"""Text on a terminal. Whatever a chart or a file says stays text."""

import re
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

LABEL_STYLES = {
    "unsupported": "bold red",
    "insufficient-information": "bold magenta",
    "partially-supported": "bold yellow",
    "supported": "bold green",
}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Text that Rich will not read as markup, nor the terminal as escape codes."""
    return Text(_CONTROL.sub(" ", text), style=style)


def say(line: str = "", style: str = "", *, err: bool = False) -> None:
    Console(stderr=err).print(plain(line, style), soft_wrap=True)


def print_table(columns: Sequence[Column | str], rows: Iterable[Iterable[object]]) -> None:
    """With a blank line after it; or nothing, if it has no rows."""
    table = Table(*columns, box=None, pad_edge=False)
    table.show_header = any(column.header for column in table.columns)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*(plain(str(cell)) for cell in row))
    if table.row_count:
        Console().print(table, "")
