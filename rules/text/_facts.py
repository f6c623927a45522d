"""Facts that every kind of text gives in the same way: results and earlier treatment."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.case import (
    Call,
    Exposure,
    GeneResult,
    Intent,
    MarkerResult,
    Procedure,
    ProcedureKind,
    Stage,
)
from rules.text._regimens import Regimen
from rules.text._words import whole_words, words
from terminology.alterations import Kind, Marker, Trait, Variant
from terminology.biomarker_text import biomarker_mentions
from terminology.drugs import DrugIndex
from terminology.errors import InputError
from terminology.stages import read_stage
from terminology.variants import PLAIN_SIGNS

_LONGEST_TEXT = 20_000  # characters

_THERAPY = (
    r"(?:(?:prior|previous|earlier|past|systemic|(?:anti-?)?cancer|oncologic(?:al)?|drug) ){0,3}"
    r"(?:therap(?:y|ies)|treatments?|[tr]x|lines?|(?:(?<=systemic )|(?<=cancer ))(?:drug|agent)s?)"
)
_HAD = (
    r"(?:had|received|started|begun|commenced|undergone|given|administered|initiated|exposed to"
    r"|treated with)"
)
_NEVER = r"(?:not|never|\w{2,4}n't)(?: (?:yet|been|previously|ever|so far)){0,3}"
_UNTREATED = whole_words(
    r"(?:treatment|therapy|tx|rx)[- ]na[iï]ve|(?:previously )?untreated(?! (?:\w+ )?(?:met|lesion))"
    rf"|(?:(?:no|nil|without)(?: (?:prior |previous )?(?:history of|exposure to))?|{_NEVER} {_HAD}"
    rf"|yet to (?:have|receive|start|begin|undergo))(?: any)?(?: form of)?"
    rf"(?: (?:chemo|immuno)(?:therapy)? or(?: any)? other)? {_THERAPY}"
    r"(?! (?:histor|record|doc|option|response|effect|change|delay|break|related|since|detail|info"
    r"|data|avail|"
    r"(?:(?:is|was|are|were|has been) )?(?:on (?:record|file)|doc|record|list|mention)))"
    r"|(?:is|be) (?:her|his|their|the patient's) first (?:systemic )?(?:therapy|treatment)"
    r"|no (?:prior|previous) chemo(?:therapy)?(?:, \w+,?)? or (?:targeted |immuno)therapy"
    rf"|na[iï]ve to (?:all |any )?{_THERAPY}|(?:{_NEVER}|yet to be) treated(?! with| since)"
    rf"|(?:(?<![a-z] )|(?<=and )|(?<=but )){_THERAPY} (?:has|have) {_NEVER} {_HAD}"
    rf"|(?:(?:prior|previous|earlier|systemic) {_THERAPY}"
    r"|treatment (?:history|to date)) ?[:=-] ?(?:none|nil|0)(?! (?:doc|record|avail))"
)
NO_OTHER_DRIVERS = whole_words(
    r"(?:no|negative for|without)(?: any)?(?: (?:other|additional|further|actionable|targetable"
    r"|oncogenic|driver|genomic)){1,3} (?:drivers?|mutations?|alterations?|variants?)"
    r"(?! (?:\w+ ){0,2}(?:tested|testing|assessed|checked|sought|in\b|plasma|ctdna|liquid))"
    r"|no drivers?(?! (?:\w+ )?test)|driver[- ]negative|(?:all )?other (?:drivers"
    r"|genes) (?:\w+ )?negative"
)
_DOUBTED = re.compile(
    r"(?:\b(?:whether|if|unclear|unknown)(?: \w+){1,4}|\b(?:not|no longer)) $", re.IGNORECASE
)
_EXCEPTED = re.compile(
    r",? (?:other than|apart from|aside from|except|besides|beyond"
    r"|for (?:\w+ ){1,2}(?:metastas|mets|lesion))",
    re.IGNORECASE,
)
_PLASMA = whole_words(r"plasma|ctdna|cfdna|liquid biopsy")
_TISSUE = whole_words(r"tissue")
_EARLIER = whole_words(r"after|following|previously|before that|preceded by")
_NOT_DONE = whole_words(
    r"no|not|never|declined|refused|plan\w*|for|before|prior to|await\w*|consider\w*|if|will|to be"
    r"|scheduled|recommend\w*|then|followed by"
)


def plain_text(text: str, name: str) -> str:
    """The text with ordinary dashes, spaces and line ends, and without Markdown's emphasis."""
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"{name} is longer than {_LONGEST_TEXT:,} characters")
    text = text.translate(PLAIN_SIGNS).replace("’", "'").replace("**", "").lstrip("\ufeff")
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def says_untreated(text: str) -> bool:
    """Whether the text asserts, with no doubt or exception, that there was no earlier therapy."""
    return any(
        not _DOUBTED.search(text[max(found.start() - 60, 0) : found.start()])
        and not _EXCEPTED.match(text, found.end())
        for found in _UNTREATED.finditer(text)
    )


def results_in(text: str) -> tuple[tuple[GeneResult, ...], tuple[MarkerResult, ...]]:
    genes, markers = [], []
    for found in biomarker_mentions(text):
        reported = text[found.start : found.end].strip()
        if not isinstance(found.subject, Marker):
            near = _sentence_around(text, found.start, found.end)
            genes.append(
                GeneResult(
                    variant=found.subject,
                    call=Call(found.status),
                    plasma=bool(_PLASMA.search(near)) and not _TISSUE.search(near),
                    significance="uncertain" if found.uncertain else None,
                    reported=reported,
                )
            )
        elif found.status != "not-tested":
            markers.append(MarkerResult(marker=found.subject, value=found.value, reported=reported))
    return tuple(genes), tuple(markers)


def as_drivers(results: Iterable[GeneResult]) -> tuple[GeneResult, ...]:
    """A summary that calls a tumour mutant in certain genes, and says no more, names its driver."""
    return tuple(
        replace(result, variant=replace(result.variant, traits=(Trait.ACTIVATING,)))
        if result.variant.gene in words().named_as_driver
        and result.variant == Variant(result.variant.gene, Kind.MUTATION, vague=True)
        and result.call is Call.PRESENT
        and not result.significance
        and not re.search(r"\d\d", result.reported)  # a change was given and could not be read
        else result
        for result in results
    )


def _sentence_around(text: str, start: int, end: int) -> str:
    before = re.split(r"\. |[;\n]", text[max(start - 200, 0) : start])[-1]
    return f"{before} {re.split(r'[.;,]', text[end : end + 60])[0]}"


def stages_in(text: str) -> tuple[Stage, ...]:
    found = read_stage(text)
    return (Stage(**found._asdict(), reported=text.strip()),) if found else ()


def treatment_in(
    text: str, given: Sequence[Regimen], drugs: DrugIndex
) -> tuple[tuple[Exposure, ...], tuple[Procedure, ...]]:
    """Earlier regimens as numbered lines, and the chemoradiation among them."""
    exposures: list[Exposure] = []
    procedures: list[Procedure] = []
    line = 0
    for regimen in _in_time_order(given):
        if regimen.intent is Intent.CHEMORADIATION:
            reported = text[regimen.names[0].start : regimen.names[-1].end]
            procedures.append(Procedure(kind=ProcedureKind.CHEMORADIATION, reported=reported))
        if not (line and "maintenance" in f"{regimen.before[-20:]} {regimen.after}".lower()):
            line += 1
        exposures += [
            Exposure(
                drug=drug,
                unnamed=unnamed,
                reported=reported,
                intent=regimen.intent,
                line=line,
                ending=regimen.ending,
                ongoing=regimen.ongoing,
            )
            for drug, reported, unnamed in regimen.drugs(text, drugs)
        ]
    return tuple(exposures), tuple(procedures)


def _in_time_order(given: Sequence[Regimen]) -> list[Regimen]:
    """As written, except that "B after A" puts A first, and a regimen named twice is one."""
    ordered: dict[object, Regimen] = {}
    for regimen in given:
        key = (frozenset(name.drugs or name.start for name in regimen.names), regimen.intent)
        last = next(reversed(ordered), None)
        if key in ordered:
            ordered[key] = regimen._replace(ending=regimen.ending or ordered[key].ending)
            continue
        ordered[key] = regimen
        same_sentence = last is not None and ordered[last].start == regimen.start
        if same_sentence and _EARLIER.search(regimen.before) and "then" not in regimen.before:
            ordered[last] = ordered.pop(last)
    return list(ordered.values())


def resections_in(clauses: Iterable[str]) -> tuple[Procedure, ...]:
    resection, elsewhere = whole_words(words().resection), whole_words(words().distant_surgery)
    return tuple(
        Procedure(kind=ProcedureKind.RESECTION, reported=found[0])
        for clause in clauses
        if (found := resection.search(clause))
        and not _NOT_DONE.search(clause[: found.start()])
        and not re.search(r"(?i)\b(?:planned|scheduled|declined|not)\b", clause[found.end() :][:25])
        and not elsewhere.search(clause)
    )[:1]
