"""The tokens of a sentence about biomarkers: genes, changes, markers, cues and joints."""

import re
from typing import NamedTuple

from terminology.genes import GENE_NAMES
from terminology.variants import notation, wording

FOUND = "detected|identified|found|seen|observed|present|demonstrated|confirmed|reported"
CHANGED = "mutated|amplified|rearranged"
_UNTESTED = (
    r"(?:not|never)(?: yet| been){0,2} (?:tested|done|performed|assessed|evaluated|analy[sz]ed|sent"
    r"|ordered|checked|available|obtained|reported|covered|documented|known|requested)|untested"
)
_UNCLEAR = (
    r"indeterminate|inconclusive|equivocal|failed(?! to)|invalid|qns|no call|uninterpretable"
    r"|unclear"
    r"|(?:quantity )?not (?:sufficient|evaluable|interpretable|confirmed|excluded|ruled out)"
    r"|(?:insufficient|inadequate)(?! evidence)(?: (?:tissue|tumou?r|material|sample|dna|rna))?"
    r"|(?:cannot|could not|can't) be \w+(?: out)?|suspected|possible|unconfirmed"
    r"|cancell?ed|incorrect|erroneous|retracted|(?:a )?false[- ]positive"
    r"|(?:is|seems) (?:(?:un)?likely|probable|expected)(?! pathogenic| oncogenic| benign| to| the)"
)
_NEGATIVE = (
    rf"(?:not|none|nil|no longer)(?: been)? (?:{FOUND}|detectable)"
    rf"|(?:not |no longer |non-?|un)(?:{CHANGED}|altered|reactive)|undetect(?:ed|able)"
    r"|negative|neg|-ve|wild[- ]?type|wt|absent|normal|unremarkable|ruled out|excluded"
    r"|not positive|none|below (?:the )?(?:limit of detection|detection limit|lod)"
)
# Cues that come before what they speak of, then those that come after it.
_BEFORE = {
    "supposed": r"if|whether|unless|should|in case of|in the event of|rule out|r/o"
    r"|(?:indicated|approved|reserved) (?:only )?(?:for|in)|patients with|requires?|needs?"
    r"|family history of"
    r"|(?<!not )(?:tested|analy[sz]ed|screened|testing) for(?![^.;]{0,80}(?:neg|pos|detected"
    r"|found))"
    r"|detects|to detect|covers|(?:active|activity) against"
    r"|(?:targets|inhibits) only|specific (?:to|for)"
    r"|(?:mutations|variants|genes) (?:tested|analy[sz]ed|covered|screened|assessed|included)"
    r"(?: (?:by|in) \w+ \w+)?(?::| (?:were|are|included?)(?! neg| not| all| wild))",
    "untested": rf"(?:{_UNTESTED})(?: for|:)|no (?:testing|tests?|results?|data) (?:for|on)",
    "pending": r"await(?:ing)?|pending(?::| for| (?=results? ))|waiting (?:for|on)"
    r"|(?:test|retest|check|send|order)(?: for)?(?= )(?! result| is| was| neg| pos| pend| not"
    r"| cancel| fail)",
    "unclear": rf"(?:{_UNCLEAR})(?: for|:)|probable|presumed|(?:suspicio\w+|concern) (?:for|of)"
    r"|cannot (?:exclude|rule out)",
    "negative": rf"none of the following(?: \w+){{0,3}}:|(?:{_NEGATIVE}|negatives"
    rf"|no \w+ (?:{FOUND}))(?: for|:"
    rf"| in(?= (?:{GENE_NAMES})\b))",
    "no": r"no|without|neither|nor(?= does)|absence of|lack(?:s|ing| of)?|free of|non(?=-)"
    r"|(?:\w{2,6}n't|not) (?:show|reveal|detect|identify|find|have|harbou?r|demonstrate|carry)|not"
    r"|(?<=mutation )other than|rather than|instead of|as opposed to|failed to (?:show|reveal"
    r"|detect|identify|find)"
    rf"|(?:loss|clearance) of(?= (?:the )?(?:(?:{GENE_NAMES}) )?{notation.PLAIN})",
    "positive": rf"positive(?: for|:)|(?:{FOUND}):|harbou?r(?:s|ing)",
}
_AFTER = {
    "untested": rf"{_UNTESTED}|unknown|unavailable|n/a",
    "pending": r"pending|awaited|in progress|in process|ordered|sent|requested|to follow"
    r"|outstanding|not (?:yet )?(?:back|resulted|returned)",
    "unclear": rf"{_UNCLEAR}|(?-i:ND)",  # not detected, or not done
    "negative": _NEGATIVE,
    "positive": r"positive|pos|\+ve|driven|altered",
    "found": rf"{FOUND}|emergence|emerged",
}
_MARKER = (
    r"(?:[<>≤≥]=? ?|(?:less|fewer|more) than )?(?:\d{1,2}-)?\d{1,3} ?% "
    r"(?:of (?:the )?tumou?r cells (?:express|stain for|are positive for) )?"
    r"(?:pd-? ?l-?1|tps)(?![ :(]*(?:tps|[<>≤≥\d]))"
    r"|pd-? ?l-?1|tps|cps|tumou?r proportion score|tmb|tumou?r mutation(?:al)? burden"
    r"|ic(?=[ :=]{1,3}[<>≤≥]?=? ?\d{1,3} ?%)"
    r"|msi(?:-?[hl])?|mss|microsatellite|[dp]mmr|mmr(?:-?[dp])?|mismatch[- ]repair"
    r"|(?:her-?2(?:/neu)?|erbb2|c?-?met)(?=(?: \((?:clone )?(?:4b5|sp ?44)\))?"
    r"[ :(]{1,3}(?:(?:by |protein )?(?:ihc|immunohisto"
    r"|(?:over-?)?express)|(?:(?:positive|negative|equivocal|low)[ ,(]{1,3}(?:ihc "
    r"|score )?)?[0-3] ?\+))"
)
_MARKER_WORD = (
    r"[<>≤≥=%+]|22c3|28-8|sp ?\d+|e1l3n|4b5|tps|tc|ihc|muts?|mutations|mb|megabase|per"
    r"|\d++(?:\.\d+)?(?! (?:viable|(?:tumou?r )?cells|cores?|slides?|blocks?))"
    r"|high|low|h|l|stable|unstable|instability|deficien\w+|proficient|intact|strong\w*|weak"
    r"|moderate"
    r"|(?:over-?)?express\w+|score|proportion|status|level|staining|stain|protein|clone|assay|dako"
    r"|ventana|pharmdx|immunohistochemistry|tumou?r|cells|percent|less|more|greater|than|least"
    r"|equal"
    r"|or|to|of|in|by|at|is|was|with|and(?= \d)|about|approximately|result|testing|test|membranous"
    r"|came|back|returned|showed|shows|revealed|measured|reported|scored|as|an?|the|range"
    r"|(?:seen|present|detected|observed)(?= in [<>≤≥]?\d)|falls|within|fewer"
    r"|on(?= (?:fewer|less|more|at least|\d{1,3} ?%))"
    r"|(?:below|under|above|over|between|around|exceeds|exceeding|only|just)(?= \d)"
    r"|(?<=or )(?:higher|above|lower|below)"
    r"|(?:positive|negative|equivocal)(?=[ ,(:]{1,3}(?:tps|ihc|score|at|in|with|[<>≤≥\d]))"
)
_MARKER_TAIL = re.compile(
    rf"(?:[ \t:()~/-]{{0,4}}(?:,(?= ?(?:tps|[<>≤≥]|[\d.]{{1,8}} ?[%+])))? ?"
    rf"(?:{_MARKER_WORD})(?:(?<![a-z])|(?![a-z]))){{0,30}}",
    re.IGNORECASE,
)
_FILLER = (
    r"an?|the|any|all|both|is|are|was|were|has|have|been|also|still|remains?|came|back|genes?"
    r"|status"
    r"|test|tests|tested|testing|results?|analysis|assay|by|on|ngs|pcr|sequencing|evidence|known"
    r"|detectable|actionable|targetable|pathogenic|likely|somatic|acquired|secondary|resistance"
    r"|driver|classic(?:al)?|common|uncommon|atypical|in-frame|point|site|high-level|focal"
    r"|tumou?r|tissue|plasma|ctdna|clinically|significant|reportable|other|additional|concurrent"
    r"|new|now|currently|either|her|his|shows?|showed|reveal(?:s|ed)|codon|break-apart|d5f3|in"
    r"|of|for|at|loci|locus|hotspots?|including|such as|presence|signs?|yvma|asv|svd|fqea"
    r"|involving|affecting|within|relevant|again"
)
_PARTNER = r"(?-i:[A-Z][A-Z0-9]{1,9})"
_KINDS = {
    "skip": r"(?:[NX][MP]_|ENS[TP])\d+(?:\.\d+)?|(?:vaf|af)[ :=]{0,3}[\d.]{1,8} ?%?"
    r"|[\d.]{1,8} ?% vaf"
    r"|exons \d\d?(?:(?:-|, |,? (?:and|or|to) )\d\d?){1,9}"
    r"|alk(?:aline)? phos\w*|(?-i:eGFR)(?! ?(?:mut|ex|del|[A-Z]\d))|egfr[ :=<>]{1,4}\d+(?= ?ml)",
    "drug": rf"(?:anti-?)?(?:{GENE_NAMES})(?:[ /-](?:{GENE_NAMES}|mek|{notation.PLAIN}))?[ -]?"
    r"(?:tkis?|(?:tyrosine )?(?:kinase )?inhibit\w+|directed|targeted|targeting|antibod\w+"
    rf"|bispecific|blockade|therapy|adc)|anti-?(?:{GENE_NAMES})",
    "marker": _MARKER,
    "vus": r"vus|(?:variant )?of (?:uncertain|unknown|unclear) (?:clinical )?significance",
    "pair": rf"(?:{_PARTNER}(?:\(\w{{1,8}}\))?(?:::|--?)"
    r"(?:ALK|ROS1|RET|NTRK[123]?|NRG1)(?<!NON-ALK)"
    rf"|{_PARTNER} ?:: ?{_PARTNER}|{_PARTNER}-(?:{GENE_NAMES})(?= fusion)"
    rf"|(?:{GENE_NAMES})-{_PARTNER}(?= fusion)|(?:eml4|kif5b|cd74|ccdc6)[-/](?:alk|ret|ros1))",
    "gene": rf"ntrk ?1(?:[/,-] ?[23]){{1,2}}|(?:{GENE_NAMES})",
    "exon": wording.EXON,
    "change": rf"non-?{notation.PLAIN}|(?:{notation.PLAIN})(?:/[a-z](?![a-z0-9])){{1,20}}"
    rf"|{notation.PLAIN}(?:/{notation.PLAIN}){{1,10}}/others?"
    rf"|(?x:{notation.CODING})|(?![a-z]\d[a-z]\b)(?x:{notation.PROTEIN})|v600|g719|g12|q61",
    **{f"before_{cue}": pattern for cue, pattern in _BEFORE.items() if cue != "no"},
    **{f"after_{cue}": pattern for cue, pattern in _AFTER.items()},
    "before_no": _BEFORE["no"],
    "word": rf"mutation ?/ ?amplification|fusion ?/ ?rearrangement|{wording.FUSION}|{wording.LOSS}"
    rf"|{wording.AMPLIFICATION}|{wording.MUTATION}|{wording.ACTIVATING}|{wording.KINASE_DOMAIN}"
    r"|del|deleted|ins|alterations?|aberrations?|variants?",
    "count": r"\d{1,3}(?:\.\d+)? ?copies"
    r"|(?:copy number|copies|g?cn)(?:[ :=]{1,3}| of )\d+(?:\.\d+)?",
    "method": r"fish|ish|ihc|immunohistochemistry",
    "joint": r"and/or|and|or|nor|with|plus|as well as",
    "filler": _FILLER,
}
# A gene may run into what follows it: METex14, EGFRm, ALKwt.
_ENDS = {"gene": r"(?=ex(?:on)? ?\d|del ?19|[a-z]\d{2,4}[a-z]\b|(?:m|mut|wt)\b|(?![a-z0-9]))"}
_TOKEN = re.compile(
    r"(?=[\w+<>≤≥-])(?:"
    + "|".join(
        rf"(?P<{kind}>{pattern})" + _ENDS.get(kind, r"(?:(?<=:)|(?![a-z0-9]))")
        for kind, pattern in _KINDS.items()
    )
    + r")|(?P<sign>(?<=[a-z0-9])(?:\+(?![a-z0-9])"
    r"|-(?=[,/)]|$| (?!pos|mut|rearr|fus|amp|ex|[a-z]\d)))"
    r"|\([+-]\)|(?<= )\+(?= ?(?:[,)]|$)))"
    r"|(?P<mark>[,/&+])|(?P<other>[a-z0-9]+)",
    re.IGNORECASE | re.ASCII,
)
_JOINTS = {",": "comma", "/": "slash", "nor": "or", "and/or": "or", "or": "or", "with": "with"}


class Token(NamedTuple):
    kind: str
    value: str
    start: int
    end: int


def tokens_of(text: str, start: int, end: int) -> list[Token]:
    tokens: list[Token] = []
    while found := _TOKEN.search(text, start, end):
        kind, value, start = found.lastgroup or "", found[0], found.end()
        if kind.startswith(("before_", "after_")):
            kind, value = kind.split("_")
        elif kind == "sign":
            kind, value = "after", "positive" if "+" in value else "negative"
        elif kind in ("joint", "mark"):
            kind, value = "joint", _JOINTS.get(value.lower(), "and")
        elif kind == "marker" and (tail := _MARKER_TAIL.match(text, start, end)):
            kept = re.sub(r"(?i)(?: (?:or|to|of|in|by|at|with|an?|the))+$", "", tail[0])
            value, start = value + kept, start + len(kept)
        elif value == "m" and tokens and tokens[-1].end == found.start():
            kind, value = "word", "mutation"
        if kind not in ("skip", "filler"):
            tokens.append(Token(kind, value, found.start(), start))
    return tokens
