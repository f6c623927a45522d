"""Denials and doubts that stand some way from the alteration that they speak of.

An alteration with no cue beside it counts as present. These rules withdraw that presumption.
"""

import re
from bisect import bisect_left

from terminology._biomarker_items import Item
from terminology._biomarker_tokens import FOUND, Token, tokens_of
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
    r"|except|apart from|besides|beyond|only|until|now|then"
    r"|(?<!probably )(?<!possibly )(?<!likely )ha[sd](?! not| no\b)"
    r"|(?<!not )(?:(?:show|reveal)(?:s|ed|ing)|found|identified|detected|demonstrated)"
    r"|nsclc|\w*carcinoma|otherwise specified|(?:her|his|this)(?= $))\b"
    r"|: ?(?:none|no|unknown)(?= (?:\w+ )?\w+:)",
    re.I,
)
_DOUBT = re.compile(
    r"\b(?:no(?! ?\d)|not|none|cannot|unable|unknown|unsure|whether|query|hop(?:e|es|ing)"
    r"|suspect\w*|(?<!as )expect\w*|screened|interrogated|designed|validated|likelihood"
    r"|(?:(?:look|search|screen|check|evaluat|assess|test|assay|pcr|fish|sent)\w* for"
    r"|to (?:exclude|confirm|assess|identify))(?= (?:[\w-]+ ){0,4}$)"
    r"|(?:probably|possibly|likely(?= ha)|suggestive of|(?:threshold|cut-?off|criteria) for)"
    r"(?= (?:\w+ ){0,2}$)"
    r"|probability|chance|possibility|risk of|(?-i:may)|might)\b(?![- ]smok)|n't\b|\?$",
    re.I,
)
# A clause that is not about this tumour: a condition, a relative or the method.
_ELSEWHERE = re.compile(
    r"\b(?:if|unless|assuming|in the event|in case)\b|^\W*should\b"
    r"|\b(?:once(?! daily| a | weekly)|when|until|provid(?:ed|ing))"
    r"(?= (?:[\w-]+ ){1,6}(?:is|are|confirms|shows|demonstrates|emerges|develops)\b)"
    r"|\b(?:mother|father|sister|brother|sibling|aunt|uncle|cousin|husband|wife|son|daughter)"
    r" (?:had|has|died of|carrie[sd])\b"
    r"|\b(?:methods?|methodology|limitations):",
    re.I,
)
_IN_GENERAL = re.compile(
    r"\b(?:(?:usually|often|generally|commonly|typically|frequently)(?: [\w-]+){0,3}"
    r"|(?:standard(?: of care)?|approved|licensed|limit of detection) (?:for|in|of)"
    r"|(?:patients|tumou?rs|cancers) (?:with|harbou?ring)|unlike"
    r"|(?:monitor|watch)\w* for)(?: an?)? $",
    re.I,
)
_BACK_TO_PATIENT = re.compile(
    r",|\s-\s|\b(?=\w+:)|\b(?:but|because|given|in view of|so|as (?:the|she|he)|now|showed|revealed"
    r"|(?:her|his|this)(?= $))\b",
    re.I,
)
# An alteration is the subject of its clause when only a few plain words come before it.
_OPENS_CLAUSE = re.compile(r"(?:^|[,:])\W*(?:(?:an?|the|presence of|low-level) ){0,3}$", re.I)
_VERB = re.compile(
    r"\)?(?: \([^()]{0,40}\))?"
    r"(?: (?!and\b|with\b|wh|that\b|\w*carcinoma|cancer|nsclc|disease|tumou?r)[\w-]+){0,3}?"
    r" (?:is|are|was|were|has|have|can|may|should|will|would|occurs?|predicts?)\b",
    re.I,
)
_AFFIRMED = re.compile(
    rf"\b(?:{FOUND}|noted|shown|revealed|documented|discovered|diagnosed|evident|detectable|known"
    r"|positive|acquired|emerg\w+|developed|appeared|arisen|persist\w*|retained|pathogenic"
    r"|oncogenic|actionable|driver|(?:came|come) back|picked up|in cis|in trans"
    r"|(?:is|was) (?:the|her|his)(?! most| commonest))\b",
    re.I,
)
_CUT_OFF = re.compile(r" ?(?:is |are )?(?:required|needed|considered|defined|regarded)\b", re.I)
_NAMES_A_TEST = re.compile(r" (?:analysis|testing|test|assay|study|panel|status)\b", re.I)
# A report's row: the test's name, perhaps its method or specimen, and after a colon its result.
_ROW = re.compile(
    r"\)?(?: ?\([^()]{0,80}\))?(?:[^:]{0,60}\b(?:analysis|study|assay|test\w*|\w*pcr|fish|ngs|ihc"
    r"|biopsy|specimen|plasma)\b[^:]{0,60})? ?: (?P<result>[a-z/]+(?: [a-z]+){0,2}) *(?:,|$)",
    re.I,
)
_NO_RESULT = re.compile(r"\b(?:see|refer|fail\w+|not?)\b", re.I)
_TAKEN_BACK = re.compile(
    r",? (?:but|(?:al)?though|which)(?: \w+){0,2} (?:not|never|yet to)(?: \w+){0,2}"
    r" (?:verified|confirmed|reproduced)\b",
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


def cue_leads(text: str, parts: list[Item | Token], start: int) -> None:
    """After "if NGS shows" or "the panel does not cover", an alteration is not taken as found."""
    cue = None
    for item in parts:
        if not isinstance(item, Item):
            continue
        lead, start = text[max(start, item.start - _REACH) : item.start], item.end
        clause = _BACK_TO_PATIENT.split(lead)[-1]
        elsewhere = _ELSEWHERE.search(clause + text[item.start : item.start + _REACH])
        listed = cue == "supposed" and item.joint in ("and", "or", "slash")
        if listed or _IN_GENERAL.search(clause) or (elsewhere and elsewhere.start() < len(clause)):
            cue = item.cue = "supposed"
            continue
        if _DOUBT.search(_NEW_STATEMENT.split(lead)[-1]):
            cue = "unclear"
        elif not item.joint:
            cue = None
        if item.cue or item.valued:
            cue = None
        elif item.words or item.shared:
            item.cue = cue


def cue_tails(text: str, parts: list[Item | Token], start: int, end: int) -> None:
    """When a clause is about an alteration, what it goes on to say has to affirm it."""
    items = [part for part in parts if isinstance(part, Item)]
    first = 0
    for at, item in enumerate(items):
        following = items[at + 1] if at + 1 < len(items) else None
        if following and following.joint:
            continue
        run, first = items[first : at + 1], at + 1
        tail = text[item.end : following.start if following else end][:_REACH]
        lead = text[max(start, run[0].start - _REACH) : run[0].start]
        if item.valued:
            item.cue = "supposed" if _CUT_OFF.match(tail) else item.cue
        elif item.words and item.cue in (None, *_AFFIRMING) and _TAKEN_BACK.match(tail):
            item.cue = "unclear"
        elif not item.cue and (_OPENS_CLAUSE.search(lead) or _NAMES_A_TEST.match(tail)):
            cue = _cue_in(tail)
            for each in reversed(run):
                if each.words or each.shared:
                    each.cue = each.cue or cue
                if each.joint in ("comma", "with"):
                    break


def _cue_in(tail: str) -> str | None:
    if row := _ROW.match(tail):
        verdicts = (t.value for t in tokens_of(tail, *row.span("result")) if t.kind == "after")
        return next(verdicts, "unclear" if _NO_RESULT.search(row["result"]) else None)
    if not _VERB.match(tail) and not _NAMES_A_TEST.match(tail):
        return None
    affirmed = _AFFIRMED.search(tail)
    return None if affirmed and not _DOUBT.search(tail, 0, affirmed.start()) else "unclear"
