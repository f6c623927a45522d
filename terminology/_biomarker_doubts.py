"""Denials and doubts that stand some way from the alteration that they speak of.

An alteration with no cue beside it counts as present. These rules withdraw that presumption.
"""

import re
from bisect import bisect_left

from terminology._biomarker_items import Item
from terminology._biomarker_tokens import Token
from terminology.variants import read_variant

_AFFIRMING = ("positive", "found")
_VERDICTS = ("negative", "pending", "untested", "unclear")
_REACH = 120  # characters
_BRACKET = re.compile(
    r"[(\[](?:[^()\[\]]|\([^()\[\]]{0,40}\)){1,300}[)\]]"
    r"|\b(?:including|such as|namely|specifically)\b(?:(?!\bbut\b).){1,300}",
    re.I,
)
# What may stand between a result's name and its verdict: "T790M in the new sample was negative".
_SAME_SUBJECT = re.compile(
    r"(?: (?!and\b(?! (?:sequenc|stain|ihc|fish|pcr|ngs))|with\b|wh|\w*carcinoma|cancer|nsclc"
    r"|disease)[\w-]+){0,8}"
    r" (?:is|are|was|were|but|been|came back|returned|remains?)(?: both| all| also| again)? ",
    re.I,
)
_NEW_STATEMENT = re.compile(
    r",|\s-\s|\b(?:and|but|with|which|who|so|given|because|due to|since|despite|in view of|owing"
    r"|except|apart from|besides|beyond|only|until|now|then|ha[sd](?! not| no\b)|showed|revealed"
    r"|nsclc|\w*carcinoma|otherwise specified|(?:her|his|this)(?= $))\b"
    r"|: ?(?:none|no|unknown)(?= (?:\w+ )?\w+:)",
    re.I,
)
_DOUBT = re.compile(
    r"\b(?:no(?! ?\d)|not|none|cannot|unable|unknown|unsure|whether|query|hop(?:e|es|ing)"
    r"|suspect\w*|(?:look|search|screen|check)\w* for|screened|interrogated|designed|validated"
    r"|likelihood"
    r"|probability|chance|possibility|risk of|(?-i:may)|might)\b(?![- ]smok)|n't\b|\?$",
    re.I,
)
_RELATIVE = re.compile(
    r"\b(?:mother|father|sister|brother|sibling|aunt|uncle|cousin|husband|wife|son|daughter)"
    r" (?:had|has|died of|carrie[sd])\b[^,]*$",
    re.I,
)


def cue_from_afar(text: str, parts: list[Item | Token]) -> None:
    """Gives "RET fusion was looked for but not found" the verdict that closes its clause."""
    item: Item | None = None
    for at, part in enumerate(parts):
        if isinstance(part, Item):
            item = None if part.cue or part.valued else part
        elif item and part.kind == "before" and part.value in _VERDICTS:
            opens_list = at + 1 < len(parts) and isinstance(parts[at + 1], Item)
            if not opens_list and _SAME_SUBJECT.fullmatch(text, item.end, part.start):
                item.cue = part.value
            item = None


def cue_brackets(text: str, parts: list[Item | Token], start: int, end: int) -> None:
    """In "no mutation detected (L858R, T790M)", the bracket lists what was sought."""
    starts = [part.start for part in parts]
    for bracket in _BRACKET.finditer(text, start, end):
        first, last = (bisect_left(starts, at) for at in bracket.span())
        head = parts[first - 1] if first else None
        if not isinstance(head, Item) or head.marker or head.cue in (None, *_AFFIRMING):
            continue
        listed = [part for part in parts[first:last] if isinstance(part, Item) and not part.marker]
        if any(item.cue in _AFFIRMING for item in listed):
            continue
        named_before = head.specific and head.end <= bracket.start()
        for item in listed:
            # After "no A, B" the second was left in doubt, which the bracket settles.
            loose = item.cue == "unclear" and text.endswith(tuple(item.words), 0, item.end)
            if (loose or not item.cue) and (head.gene in (None, item.gene) or not item.specific):
                # After one named change, another may be the one that the tumour does have.
                another = named_before and item.specific and not _same_class(head, item)
                item.cue = "unclear" if another else head.cue
        if not head.specific and any(i.specific and i.gene == head.gene for i in listed):
            head.gene = None  # nothing is said of the rest of the gene


def _same_class(head: Item, item: Item) -> bool:
    return not read_variant(head.gene or "", text=" ".join(head.words + item.words)).vague


def cue_doubts(text: str, parts: list[Item | Token], start: int) -> None:
    """After "the panel does not cover" or any such wording, an alteration is not taken as found."""
    cue = None
    for item in parts:
        if not isinstance(item, Item):
            continue
        lead = text[max(start, item.start - _REACH) : item.start]
        start = item.end
        if _RELATIVE.search(lead):
            cue = item.cue = "supposed"
        elif _DOUBT.search(_NEW_STATEMENT.split(lead)[-1]):
            cue = "unclear"
        elif not item.joint:
            cue = None
        if item.cue or item.valued:
            cue = None
        elif item.words or item.shared:
            item.cue = cue
