"""Plots as inline SVG, styled by base.css. All text is escaped."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

_WIDTH = 520
_LABEL_WIDTH = 200
_LONGEST_LABEL = 30  # characters
_VALUE_WIDTH = 64
_BAR_ROW = 28
_CELL_ROW = 44


class Bar(NamedTuple):
    name: str
    value: float
    text: str  # the value as it is to be shown
    interval: tuple[float, float] | None = None
    tone: str = ""  # a label's code, for its colour


def bar_chart(title: str, bars: Sequence[Bar], *, maximum: float | None = None) -> Markup:
    """Horizontal bars from zero to `maximum`, which defaults to the largest value."""
    span = _WIDTH - _LABEL_WIDTH - _VALUE_WIDTH
    scale = span / (maximum or max((bar.value for bar in bars), default=0) or 1)
    parts = []
    for row, bar in enumerate(bars):
        middle = (row + 0.5) * _BAR_ROW
        parts += [
            _row_label(bar.name, middle),
            _box(_LABEL_WIDTH, middle - 9, span, 18, "track"),
            _box(_LABEL_WIDTH, middle - 9, bar.value * scale, 18, f"mark bar {bar.tone}"),
            _text(bar.text, _WIDTH, middle, "end"),
        ]
        if bar.interval:
            low, high = (_LABEL_WIDTH + end * scale for end in bar.interval)
            path = f"M{low:.1f} {middle - 4}v8m0 -4H{high:.1f}m0 -4v8"
            parts.append(Markup('<path class="range" d="{}"/>').format(path))
    spoken = "; ".join(f"{bar.name}: {bar.text}" for bar in bars)
    return _svg(f"{title}. {spoken}", len(bars) * _BAR_ROW, parts)


def heat_map(
    title: str, rows: Sequence[str], columns: Sequence[str], counts: Sequence[Sequence[int]]
) -> Markup:
    """A grid of counts, each shaded by its share of its row."""
    left = _LABEL_WIDTH - 40
    width = (_WIDTH - left) / len(columns)
    parts = [
        _text(word, left + (at + 0.5) * width, 12 + 16 * line, "middle")
        for at, column in enumerate(columns)
        for line, word in enumerate(column.split(maxsplit=1))
    ]
    spoken = []
    for line, (name, row) in enumerate(zip(rows, counts, strict=True), start=1):
        top = line * _CELL_ROW
        parts.append(_row_label(name, top + _CELL_ROW / 2, right=left))
        for at, count in enumerate(row):
            share = count / (sum(row) or 1)
            # Middling shades are skipped: neither dark nor light text is legible on them.
            dark = share >= 0.5
            shade = 0.7 + 0.3 * share if dark else 0.1 + 0.7 * share
            cell = (left + at * width + 1, top + 1, width - 2, _CELL_ROW - 2)
            centre = (left + (at + 0.5) * width, top + _CELL_ROW / 2)
            parts += [
                _box(*cell, "mark", opacity=shade) if count else _box(*cell, "track"),
                _text(str(count), *centre, "middle", "inverse" if dark else ""),
            ]
            spoken.append(f"{name}, {columns[at]}: {count}")
    return _svg(f"{title}. {'; '.join(spoken)}", (len(rows) + 1) * _CELL_ROW, parts)


def _svg(description: str, height: int, parts: Sequence[Markup]) -> Markup:
    return Markup(
        '<svg class="plot" role="img" aria-label="{}" viewBox="0 0 {} {}">{}</svg>'
    ).format(description, _WIDTH, height, Markup().join(parts))


def _row_label(name: str, y: float, right: float = _LABEL_WIDTH) -> Markup:
    short = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
    return _text(short, right - 8, y, "end")


def _text(text: str, x: float, y: float, anchor: str, style: str = "") -> Markup:
    return Markup('<text x="{:.1f}" y="{:.1f}" text-anchor="{}" class="{}">{}</text>').format(
        x, y, anchor, style, text
    )


def _box(x: float, y: float, width: float, height: float, style: str, opacity: float = 1) -> Markup:
    return Markup(
        '<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="3" class="{}" '
        'opacity="{:.2f}"/>'
    ).format(x, y, width, height, style, opacity)
