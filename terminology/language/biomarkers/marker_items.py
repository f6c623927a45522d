"""What an item that names a marker says of each of its rows."""

import re
from collections.abc import Iterator

from terminology.features.results import Result, result_in
from terminology.features.scores import scores_given
from terminology.features.table import Feature, feature
from terminology.language.biomarkers.genotypes import genotype_in, gives_a_genotype
from terminology.language.biomarkers.items import Item
from terminology.language.biomarkers.marker_names import status_named
from terminology.language.biomarkers.marking import Marked
from terminology.language.biomarkers.mentions import Mention
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Statement, Token, has
from terminology.language.grammar.cues import CARE
from terminology.patterns import regex
from terminology.variants import read_variant

_NO_SCORE = {*CARE, R.WANTED}  # what follows "requires" is the cut-off
# "The status was noted" does not say what it was.
_SEEN = regex(r"(?i)detect|present|identified|seen")
_LEADS_TO_A_SCORE = regex(
    r"(?i)(?:[ \t:=()<>≤≥-]|score|is|was|of|(?:less|more|greater) than(?: or equal to)?|at least"
    r"|below|under|above|over){0,20}"
)
_ENDS_A_SCORE = regex(r"[ \t]*(?:[.,;()\r\n]|$|and\b|or (?:more|greater|higher|less|lower)\b)")
_REST_OF_SENTENCE = regex(r"(?:[^.\n]|\.(?=\S)){1,200}")


def is_valued(item: Item, marks: Marked) -> bool:
    """Whether it has a result that needs no verdict."""
    if marks.named[item.names[0]].genotype:
        return True
    words = _words(item, marks.text)
    return any(result_in(row, words).is_read for row, _ in _rows(item, words, marks))


def marker_mentions(item: Item, statement: Statement, marks: Marked) -> Iterator[Mention]:
    if item.stance is Stance.NAMED:
        return
    named, words = marks.named[item.names[0]], _words(item, marks.text)
    for row, unlabelled in _rows(item, words, marks):
        stance: Stance = item.stance
        result = Result()
        if named.genotype and stance is Stance.AFFIRMED:
            result, stance = genotype_in(row, named.genotype)
        elif named.genotype:
            stance = Stance.DOUBTFUL if stance.is_firm else stance
        elif stance.is_firm:
            verdict = _verdict(item, statement)
            result = result_in(row, words, verdict)
            stance = Stance.DOUBTFUL if result.clashes else stance
            if row.otherwise and not result.clashes and has(item.tokens, R.POSITIVE, R.NEGATIVE):
                yield from _unscored(feature(row.otherwise), words, stance, verdict)
        if stance in (Stance.NAMED, Stance.ELSEWHERE):
            continue
        yield Mention(
            row.id, stance, 0, 0, result.value, category=result.category, unlabelled=unlabelled
        )
        if row.also and (result.category or not stance.is_firm):
            there = Stance.AFFIRMED if result.category == row.affirmed else Stance.DENIED
            variant = read_variant(row.also.gene, text=row.also.alteration)
            yield Mention(variant, there if stance.is_firm else stance, 0, 0)


def genotype_spoken_of(item: Item, marks: Marked) -> Iterator[Mention]:
    """One that runs into advice, as in "X *2/*2 requires a lower dose", is cut off with it."""
    name = item.names[0]
    named = marks.named[name]
    said = _REST_OF_SENTENCE.match(marks.text, name.start) if named.genotype else None
    if said and gives_a_genotype(named.rows[0], said[0]):
        yield Mention(named.rows[0].id, Stance.AFFIRMED, *said.span())


def status_of_gene(item: Item, text: str) -> Iterator[Mention]:
    """In a list of genes, a receptor that is only called negative or positive may be either."""
    name = item.names[0]
    row = status_named(text[name.start : name.end]) if item.stance.is_firm else None
    if row and not (item.described or item.shared or has(item.tokens, R.TEST)):
        called = row.affirmed if item.stance is Stance.AFFIRMED else row.denied
        yield Mention(row.id, item.stance, 0, 0, category=called)


def _unscored(row: Feature, words: str, stance: Stance, verdict: bool | None) -> Iterator[Mention]:
    """A stain that is only called positive gives the receptor's status, and no score."""
    unscored = not re.search(r"\b[0-3]\b|(?i:equivocal)", re.sub(r"(?i)[a-z]-? ?2", "", words))
    if unscored and (category := result_in(row, words, verdict).category):
        yield Mention(row.id, stance, 0, 0, category=category)


def _verdict(item: Item, statement: Statement) -> bool | None:
    if item.stance is Stance.DENIED:
        return False
    tokens = item.tokens if item.valued else [*statement.heading, *statement.tokens]
    seen = not item.valued and any(t.role is R.FOUND and _SEEN.match(t.text) for t in tokens)
    return True if seen or has(tokens, R.POSITIVE) else None


def _words(item: Item, text: str) -> str:
    name = item.names[0]
    other_matters = (t.start for t in item.tokens if t.role in _NO_SCORE and t.start > name.start)
    end = next(other_matters, item.tokens[-1].end)
    parts, at, named = [], item.tokens[0].start, name.end
    for token in item.tokens:
        named = token.end if token.role is R.MARKER else named
        if token.role is R.NUMBER and token.end <= end and _is_a_spelled_score(token, text, named):
            parts += [text[at : token.start], token.text]
            at = token.end
    return "".join([*parts, text[at:end]])


def _is_a_spelled_score(number: Token, text: str, name_end: int) -> bool:
    """In "one block", "positive in one" and "two of three", the number counts something else."""
    if not text[number.start].isalpha() or "/" in number.text:
        return False
    return number.text[-1] in "%+" or bool(
        _LEADS_TO_A_SCORE.fullmatch(text, name_end, number.start)
        and _ENDS_A_SCORE.match(text, number.end)
    )


def _rows(item: Item, words: str, marks: Marked) -> list[tuple[Feature, bool]]:
    """Each with whether its score is only assumed."""
    rows = marks.named[item.names[0]].rows
    if rows and (scores := scores_given(rows[0], words)):
        return [(row, False) for row in scores]
    return [(feature(row.assumed or row.id), bool(row.assumed)) for row in rows]
