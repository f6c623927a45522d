"""SVG elements for the app's own plots. Every value is escaped."""

from collections.abc import Iterable

from markupsafe import Markup


def element(name: str, style: str, content: str = "", **attributes: float | str) -> Markup:
    pairs = Markup().join(
        Markup(' {}="{}"').format(
            key.replace("_", "-"), value if isinstance(value, str) else round(value, 1)
        )
        for key, value in attributes.items()
    )
    return Markup('<{0} class="{1}"{2}>{3}</{0}>').format(name, style, pairs, content)


def text(words: str, x: float, y: float, style: str = "", anchor: str = "start") -> Markup:
    return element("text", style, words, x=x, y=y, text_anchor=anchor)


def figure(description: str, width: int, height: int, parts: Iterable[Markup]) -> Markup:
    return element(
        "svg",
        "plot wide",
        Markup().join(parts),
        role="img",
        aria_label=description,
        viewBox=f"0 0 {width} {height}",
    )
