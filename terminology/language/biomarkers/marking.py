"""Ties each marker in a text to its rows."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from terminology.features.naming import STAINED, named_at, scores_of
from terminology.features.table import Feature, feature, features, loosened, pattern
from terminology.language.biomarkers.genotypes import speaks_of
from terminology.language.biomarkers.legends import detail_patterns, with_legends_blanked
from terminology.language.biomarkers.marker_names import may_be_a_marker, rows_of_gene
from terminology.language.biomarkers.marker_words import own_words, with_own_words
from terminology.language.grammar import Role as R
from terminology.language.grammar import Token, has, tokens_of
from terminology.language.grammar.cues import BIOMARKERS, NAMES, VERDICTS
from terminology.patterns import regex
from terminology.variants import PLAIN_SIGNS

MOST_MARKERS = 500
_ENDS = (R.STOP, R.LINE)
_OF_A_GENE = (R.KIND, R.CHANGED, R.CHANGE, R.EXON, R.EXONS, R.CODON, R.COPIES, R.GERMLINE)
_RESULT_FIELD = r"(?:result|interpretation|status|score)(?= ?:)"
_METHYLATED = regex(r"(?i).{0,20}(?:methylat|promoter)")
_ZYGOSITY = regex(r"(?i)(?<!not )\b(h(?:om|eter)ozygous)(?: for)?(?: the)? $")
_NO_OTHER = regex(
    r"(?i)\W*(?:(?:the|all) other (?:tested )?(?:variants|alleles) were not"
    r"|no other (?:tested )?(?:variant|allele)s? (?:was|were)) (?:found|detected|identified)\W*"
)
_A_RESULT = r"(?:[+-](?:ve)?|pos(?:itive)?|neg(?:ative)?)"
_TWO_LISTS = regex(
    rf"(?i)(?<![\w/])(\w{{2,5}}(?: ?/ ?\w[\w-]{{1,4}}){{1,3}})(?: status)?(?:: ?| )"
    rf"({_A_RESULT}(?: ?/ ?{_A_RESULT}){{1,3}})(?![\w/+-])"
)
_NEAR = 20  # characters
_ADVICE = (R.THERAPY, R.MODAL, R.GENERAL, R.WANTED)
_CLAUSE_ENDS = (R.COMMA, R.COLON, R.BREAK, R.CELL, R.OPEN)
_MOST_FIELDS = 12  # lines between a title and its result
_LONGEST_RESULT = 400  # characters


class Named(NamedTuple):
    rows: tuple[Feature, ...]
    genotype: str = ""  # all the words of a genotype, which has a reader of its own


class Marked(NamedTuple):
    text: str
    tokens: list[Token]
    named: dict[Token, Named]
    is_cut: bool = False  # it names more markers than any report does
    reworded: Sequence[tuple[int, int]] = ()  # where the words have changed places


def marked(text: str, asked: str | None) -> Marked:
    """`asked` is the row of the test whose value the text is. Offsets stay as they were."""
    tokens = tokens_of(text)
    starts = list(islice((t.start for t in tokens if may_be_a_marker(t, text)), MOST_MARKERS + 1))
    if not (asked or starts):
        return Marked(text, tokens, {})
    if is_cut := len(starts) > MOST_MARKERS:
        text, tokens = text[: starts[-1]], [token for token in tokens if token.end <= starts[-1]]
    text = text.translate(PLAIN_SIGNS)
    spread = _spread_lists(text, starts)
    for start, end, words in spread:
        text = text[:start] + words.rjust(end - start, "*") + text[end:]
    tokens = tokens_of(text) if spread else tokens
    of_stains = has(tokens, R.STAIN) and not has(tokens, R.GERMLINE)
    if (bare := with_legends_blanked(text, tokens)) != text:
        text, tokens = bare, tokens_of(bare)
    marker = _Marker(text, tokens, of_stains=of_stains)
    return Marked(text, marker.run(asked), marker.named, is_cut, [each[:2] for each in spread])


def _spread_lists(text: str, markers: list[int]) -> list[tuple[int, int, str]]:
    """ "A/B/C: +/+/-" with each result beside its name, in no more room than it had."""
    spread = []
    for found in _TWO_LISTS.finditer(text):
        named, results = ([each.strip() for each in part.split("/")] for part in found.groups())
        if not any(found.start() <= start < found.end(1) for start in markers):
            continue
        # "+/-" also means equivocal.
        if len(named) != len(results) or results == ["+", "-"]:
            spread.append((*found.span(), f"{found[1]} ?"))
            continue
        pairs = zip(named, results, strict=True)
        words = ",".join(name + " " * said[0].isalpha() + said for name, said in pairs)
        spread.append((*found.span(), words))
    return spread


class _Marker:
    def __init__(self, text: str, tokens: list[Token], *, of_stains: bool) -> None:
        self._text, self._tokens = text, tokens
        self.named: dict[Token, Named] = {}
        self._current: tuple[Feature, ...] = ()  # what the last name stood for
        self._lines_since = 0
        genes = [t for t in tokens if t.role in (R.GENE, R.PAIR) and not rows_of_gene(t, text)]
        rows = (row for t in tokens if t.role is R.MARKER for row in self._rows_at(t))
        # In a list of genes, a receptor's name is one more gene.
        self._lists_genes = bool(genes) and not any(row.short_names for row in rows)
        self._is_of_stains = of_stains

    def run(self, asked: str | None) -> list[Token]:
        sentences = list(_sentences(self._tokens))
        if asked:
            opening = [self._name(_asked(feature(asked)), 0, 0), Token(R.CELL, "", 0, 0)]
            sentences[:1] = [opening + (sentences[0] if sentences else [])]
        done: list[Token] = []
        resumes = 0
        for at, sentence in enumerate(sentences):
            sentence = [token for token in sentence if token.start >= resumes]
            sentence = self._with_parts(self._with_field(self._with_names(sentence)))
            sentence, resumes = self._with_genotype(sentence, sentences[at + 1 : at + 9], resumes)
            done += self._with_words(self._with_other_stains(sentence))
        return done

    def _rows_at(self, token: Token) -> tuple[Feature, ...]:
        found = named_at(self._text, token.start, len(self._text))
        return found[0] if found else ()

    def _name(self, rows: tuple[Feature, ...], start: int, end: int) -> Token:
        """The scores of one stain share a name, so that they are read as one item."""
        test = rows[0].family if scores_of(rows[0]) else " ".join(row.id for row in rows)
        token = Token(R.MARKER, test, start, end)
        self.named[token] = Named(rows)
        return token

    def _with_names(self, sentence: list[Token]) -> list[Token]:
        found: list[Token] = []
        for at, token in enumerate(sentence):
            if found and found[-1].role is R.MARKER and token.start < found[-1].end:
                continue
            if token.role is R.MARKER and token not in self.named:
                rows = self._rows_at(token)
                token = self._name(rows, token.start, token.end) if rows else token.as_a(R.UNKNOWN)
            elif token.role is R.GENE:
                for row, end in rows_of_gene(token, self._text):
                    if self._is_the_protein(row, sentence, at):
                        token = self._name((row,), token.start, end)
            found.append(token)
        return found

    def _with_other_stains(self, sentence: list[Token]) -> list[Token]:
        if not any(row.affirmed for t in sentence if t in self.named for row in self.named[t].rows):
            return sentence
        found: list[Token] = []
        for token in sentence:
            if found and token.start < found[-1].end and found[-1].role is R.MARKER:
                continue
            if stain := detail_patterns()["other_stains"].match(self._text, token.start):
                token = token if token in self.named else Token(R.MARKER, stain[0], *stain.span())
                self.named.setdefault(token, Named(()))
            found.append(token)
        return found

    def _is_the_protein(self, row: Feature, sentence: list[Token], at: int) -> bool:
        start = max(sentence[at].start - _LONGEST_RESULT, sentence[0].start)
        words = self._text[start : min(sentence[-1].end, sentence[at].end + _LONGEST_RESULT)]
        around = sentence[max(at - 40, 0) : at + 40]
        if row.gene:
            after = sentence[at + 1 : at + 12]
            own = after[: next((n for n, t in enumerate(after) if t.role in NAMES), len(after))]
            before = sentence[max(at - 4, 0) : at]
            return not (self._lists_genes or has([*before, *own], *_OF_A_GENE))
        verdicts = pattern(f"{row.affirming}|{row.denying}".strip("|"))
        spans = [(start + m.start(), start + m.end()) for m in verdicts.finditer(words)]
        changes = [t for t in around if t.role in _OF_A_GENE and not _within(t, spans)]
        if any(t.role in NAMES for t in around[: around.index(sentence[at])]) and spans:
            changes = [t for t in changes if t.start < sentence[at].start + _NEAR]
        if changes or _METHYLATED.match(self._text, sentence[at].end):
            return False
        stained = STAINED.search(words) or (self._is_of_stains and not self._lists_genes)
        return bool(spans or (stained and has(around, *VERDICTS, R.NUMBER)))

    def _with_field(self, sentence: list[Token]) -> list[Token]:
        """A line such as "Result: positive" gives the result of the title above it."""
        self._lines_since += 1
        if not (sentence and self._current) or self._lines_since > _MOST_FIELDS:
            return sentence
        row, first = self._current[0], sentence[sentence[0].role is R.CELL and len(sentence) > 1]
        label = _opening(f"{row.fields}|{_RESULT_FIELD}".strip("|")).match(self._text, first.start)
        if not label or has(sentence, *BIOMARKERS) or not (row.words or row.fields):
            return sentence
        rest = [token for token in sentence if token.start >= label.end()]
        return [self._name(self._current, first.start, first.start), *rest]

    def _with_parts(self, sentence: list[Token]) -> list[Token]:
        """After a receptor's stain, "ISH" is that receptor's."""
        found: list[Token] = []
        for token in sentence:
            if found and token.start < found[-1].end and found[-1].role is R.MARKER:
                continue
            if token.role in NAMES:
                self._current = self.named[token].rows if token in self.named else ()
                self._lines_since = 0
            elif opened := self._part_at(token):
                lacks_joint = found and found[-1].role not in (R.COMMA, R.OPEN, R.WITH, R.AND)
                found += [Token(R.COMMA, ",", token.start, token.start)] * bool(lacks_joint)
                found.append(opened)
                self._current = self.named[opened].rows
                if opened.end >= token.end:
                    continue
                if opened.end > opened.start:  # "copies 7" was one token
                    token = Token(R.NUMBER, "", opened.end, token.end)
            found.append(token)
        return found

    def _part_at(self, token: Token) -> Token | None:
        is_near = self._current and self._lines_since <= _MOST_FIELDS
        for row in _parts(self._current[-1].family) if is_near else ():
            if row in self._current:
                continue
            if name := pattern(row.part_names).match(self._text, token.start):
                return self._name((row,), *name.span())
            verdicts = f"{row.affirming}|{row.denying}".strip("|")
            if pattern(verdicts).match(self._text, token.start):
                return self._name((row,), token.start, token.start)
        return None

    def _with_genotype(
        self, sentence: list[Token], below: Sequence[list[Token]], resumes: int
    ) -> tuple[list[Token], int]:
        """Its words, down to the last line that gives more of it, become one token."""
        for at, token in enumerate(sentence):
            rows = self.named[token].rows if token in self.named else ()
            if not rows or rows[0].scale != "alleles":
                continue
            own = [token]
            for line in (sentence[at + 1 :], *_without_line_ends(below)):
                others = (t for t in line if t.role in NAMES and not self._is_of(t, rows[0]))
                kept = line[: line.index(other)] if (other := next(others, None)) else line
                kept = _before_advice(kept)
                words = self._text[own[-1].end : kept[-1].end] if kept else ""
                if len(own) > 1 and not _goes_on(rows[0], kept, words):
                    break
                own += kept or [token]
                if other:
                    break
            said = [each for each in own if each.role not in _ENDS]
            end = min(said[-1].end, token.start + _LONGEST_RESULT)
            whole = self._name(rows, token.start, end)
            copies = _ZYGOSITY.search(self._text, max(token.start - 2 * _NEAR, 0), token.start)
            words = self._text[token.start : end] or " "
            self.named[whole] = Named(rows, f"{copies[1]} {words}" if copies else words)
            rest = [each for each in sentence[at + 1 :] if each.start >= end]
            if end > token.end and has(rest, *_ADVICE) and not has(rest, *NAMES, R.WITHDRAWN):
                rest = [each for each in rest if each.role in _ENDS]
            rest, resumes = self._with_genotype(rest, below, end)
            return [*sentence[:at], whole, *rest], resumes
        return sentence, resumes

    def _is_of(self, token: Token, row: Feature) -> bool:
        """Short allele names, such as TA6, look like genes."""
        return row in self._rows_at(token) or speaks_of(row, token.text) or token.text == "AS"

    def _with_words(self, sentence: list[Token]) -> list[Token]:
        """Each marker's own vocabulary, between the names on either side of it."""
        names = [token for token in sentence if token.role in NAMES]
        spans: list[Token] = []
        for at, name in enumerate(names):
            if name not in self.named or self.named[name].genotype:
                continue
            start = names[at - 1].end if at else sentence[0].start
            end = names[at + 1].start if at + 1 < len(names) else sentence[-1].end
            for row in self.named[name].rows:
                spans += own_words(self._text, row, name, start, end, is_first=not at)
        if not self.named or not names:
            return sentence
        return list(with_own_words(self._text, sentence, spans, names[0]))


def _without_line_ends(sentences: Sequence[list[Token]]) -> Iterator[list[Token]]:
    """A line that ends in a full stop is followed by no empty line."""
    for before, sentence in zip([None, *sentences], sentences, strict=False):
        is_bare = len(sentence) == 1 and sentence[0].role is R.LINE
        if not is_bare or (before and before[-1].role is R.LINE):
            yield sentence


def _goes_on(row: Feature, line: list[Token], words: str) -> bool:
    """Whether a line gives more of the genotype above it, and is no rule of naming."""
    is_a_rule = has(line, R.SUPPOSED) and not has(line, R.PAST, R.AGAIN)
    is_a_rule |= has(line, R.COVERAGE) and not has(line, *VERDICTS)
    return not is_a_rule and (speaks_of(row, words) or bool(_NO_OTHER.fullmatch(words)))


def _before_advice(line: list[Token]) -> list[Token]:
    """Without the clause on what such a genotype means for treatment."""
    advice = next((at for at, token in enumerate(line) if token.role in _ADVICE), None)
    if advice is None:
        return line
    ends = [at for at, token in enumerate(line[:advice]) if token.role in _CLAUSE_ENDS]
    return line[: ends[-1] if ends else 0]


def _asked(row: Feature) -> tuple[Feature, ...]:
    """One typing answers for every allele that a row seeks."""
    alike = (each for each in features().values() if each.carried and each.names == row.names)
    return tuple(alike) or (row,)


def _within(token: Token, spans: Sequence[tuple[int, int]]) -> bool:
    return any(start <= token.start < end for start, end in spans)


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in tokens:
        sentence.append(token)
        if token.role in _ENDS:
            yield sentence
            sentence = []
    yield from [sentence] if sentence else []


@cache
def _opening(words: str) -> re.Pattern[str]:
    return regex(loosened(words), re.IGNORECASE)


@cache
def _parts(family: str) -> list[Feature]:
    return [row for row in features().values() if row.family == family and row.part_names]
