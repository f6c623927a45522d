"""Reads a text statement by statement, then weighs each finding against the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from terminology.genes.clinical import is_marked_germline
from terminology.language.biomarkers.alterations import (
    alterations_in,
    is_called_pathogenic,
    rests_on_a_stain,
)
from terminology.language.biomarkers.background import Background, Part, set_aside
from terminology.language.biomarkers.citations import with_citations
from terminology.language.biomarkers.commentary import Commentary
from terminology.language.biomarkers.items import Item, items_in, name_genes
from terminology.language.biomarkers.marker_items import (
    genotype_spoken_of,
    marker_mentions,
    status_of_gene,
)
from terminology.language.biomarkers.marking import MOST_MARKERS, Marked, marked
from terminology.language.biomarkers.mentions import Biomarkers, Mention, are_kin, reconciled
from terminology.language.biomarkers.passed_over import (
    Claim,
    answers_the_last,
    as_if_read,
    bare_verdict,
    claim_of,
    is_news,
    is_reversed,
)
from terminology.language.biomarkers.remarks import (
    Bearing,
    Effect,
    bearing_of,
    class_of,
    effects_of,
    under,
)
from terminology.language.biomarkers.routine import describes_the_stain, is_routine
from terminology.language.biomarkers.setting import Setting
from terminology.language.biomarkers.stances import give_stances
from terminology.language.biomarkers.worded_changes import residues_in_notation, residues_in_words
from terminology.language.grammar import Role as R
from terminology.language.grammar import Stance, Statement, Token, has, statements, tokens_of
from terminology.language.grammar.cues import BIOMARKERS
from terminology.patterns import regex
from terminology.variants.matching import is_gene_wide
from terminology.variants.model import Variant

LONGEST_TEXT = 20_000
_LONGEST_CACHED = 500
_FEWEST_FOR_A_GENE = 4
_SPOKEN_OF = (Stance.NAMED, Stance.ELSEWHERE)
_LESSER_TIER = regex(
    r"(?i)tier (?:[234]|ii|iii|iv)\b|variants? of un\w+ (?:clinical )?significance"
)
_DRIVERS = regex(r"(?i)driver|actionable|targetable")


def read_biomarkers(
    text: str, genes: Sequence[str] = (), marker: str | None = None, heading: str = ""
) -> Biomarkers:
    """Give the `genes` or the `marker` of a test when the text is that test's value."""
    read = _read if len(text) <= _LONGEST_CACHED else _read.__wrapped__
    found = read(text[:LONGEST_TEXT], tuple(genes), marker, heading[:_LONGEST_CACHED])
    if len(text) > LONGEST_TEXT:
        return found._replace(unread=(*found.unread, f"all after character {LONGEST_TEXT:,}"))
    return found


@lru_cache(maxsize=2048)
def _read(text: str, genes: tuple[str, ...], marker: str | None, heading: str) -> Biomarkers:
    # The test's subject opens the text, as it would a row of a table.
    marks = marked(text, marker)
    tokens = marks.tokens
    asked: list[Token] = []
    for gene in () if _says_which(tokens, genes) else genes:
        asked += [Token(R.OR, gene, 0, 0)] * bool(asked) + [Token(R.GENE, gene, 0, 0)]
    asked += [Token(R.CELL, "", 0, 0)] * bool(asked)
    said = statements(asked + tokens, BIOMARKERS, tokens_of(heading))
    reader = _Reader(marks, Background(text), residues_in_notation(tokens), rests_on_a_stain(said))
    for statement in said:
        reader.take(statement)
    found = reader.result()
    if marks.is_cut:
        return found._replace(unread=(*found.unread, f"all after {MOST_MARKERS} markers"))
    return found


def _says_which(tokens: Sequence[Token], genes: Sequence[str]) -> bool:
    """Whether the result of a test of several genes opens with the one that it is about."""
    return len(genes) > 1 and has(tokens[:1], R.GENE) and tokens[0].text in genes


class _Reader:
    def __init__(
        self, marks: Marked, background: Background, notated: set[str], stained: bool
    ) -> None:
        self._text, self._marks = marks.text, marks
        self._notated, self._stained = notated, stained
        self._setting = Setting()
        self._background, self._commentary = background, Commentary(marks.text)
        self._mentions: list[Mention] = []
        self._passed: list[tuple[Mention, Claim]] = []  # results that were given to no one
        self._unanswered: list[tuple[Item, Statement]] = []  # markers just named with no result
        self._just_read = False  # the statement before named something
        self._latest = 0  # where the mentions of the last statement that had any begin
        self._unplaced = 0  # how many came before any word on the specimen
        self._remarks: list[tuple[Bearing, Statement, list[Item]]] = []
        self._covered: Counter[str | None] = Counter()  # the changes that it lists as sought
        self._last_gene: Item | None = None
        self._rest_negative = self._finds_nothing = False
        self._above = ""  # the statement before, if it is a heading
        self._in_denial = False  # the statement before was "negative for A"

    def take(self, statement: Statement) -> None:
        items = self._weighed_items(statement)
        named = [item for item in items if item.gene or item.is_marker or item.specific]
        words = self._words(statement)
        if part := self._background.general_part(statement):
            set_aside(items, statement, part)
        elif unheaded := self._background.without_its_heading(statement):
            # The heading may not reach this far, so what would be a finding without it is a doubt.
            statement = unheaded
            for item, alone in zip(items, self._weighed_items(unheaded), strict=True):
                if item.stance in _SPOKEN_OF:
                    item.stance = alone.stance if alone.stance in _SPOKEN_OF else Stance.DOUBTFUL
        if part is not Part.LITERATURE:
            has_results = any(item.stance is not Stance.ELSEWHERE for item in named)
            self._setting.note(statement, words, has_results=has_results)
            self._rest_negative |= self._denies_the_rest(statement, items)
        gives_nothing = all(item.stance in _SPOKEN_OF for item in named)
        is_empty = words.lower() == "none" and _LESSER_TIER.match(self._above)
        is_comment = self._is_commentary(statement, named)
        for item in named if is_comment else ():
            item.stance = Stance.ELSEWHERE
        passed_over = (part and gives_nothing) or is_empty or is_comment
        passed_over = passed_over or self._is_routine(statement, named)
        self._above = words if statement.is_title and not named else ""
        if not passed_over and (bearing := self._bearing(statement, named)) is not None:
            self._remarks.append((bearing, statement, items))
        self._finds_nothing |= not named and any(item.stance is Stance.DENIED for item in items)
        if not named and has(statement.tokens, R.POINTER) and _is_uncertain(statement.tokens):
            latest = self._mentions[self._latest :]
            self._mentions[self._latest :] = [each._replace(uncertain=True) for each in latest]
        if has([*statement.heading, *statement.tokens], R.COVERAGE):
            sought = (i for i in named if i.specific and i.stance is Stance.ELSEWHERE)
            self._covered.update(item.gene for item in sought)
        uncertain = _is_uncertain(statement.heading) or _all_are_uncertain(items)
        if found := [m for item in named for m in self._mentions_of(item, statement, uncertain)]:
            self._latest = len(self._mentions)
            self._mentions += found
            self._unplaced = self._unplaced if self._setting.specimen else len(self._mentions)
        if not (part or (is_comment and named)):
            self._note_what_is_passed_over(statement, named)
        if not (part or named or is_comment):
            self._note_a_reversal(statement)
        self._just_read = bool(named) or (self._just_read and statement.is_title)
        last = named[-1] if any(item.opens for item in named) else None
        self._in_denial = bool(last and last.stance is Stance.DENIED and not last.tail)

    def _is_commentary(self, statement: Statement, named: list[Item]) -> bool:
        is_a_row = named and has(statement.tokens, R.COLON, R.CELL)
        if is_a_row or any(item.stance.is_firm or item.valued for item in named):
            return False
        return self._commentary.has(statement) and all(
            self._is_no_news(i, statement) for i in named
        )

    def _is_no_news(self, item: Item, statement: Statement) -> bool:
        """Whether it names a class, or what has its result already."""
        if claim_of(item, statement, self._words(statement)) is Claim.OWN:
            return False
        if statement.is_generic and not item.specific and has(statement.tokens[:1], R.GENERAL):
            return True
        firm = [each for each in self._mentions[:MOST_MARKERS] if each.stance.is_firm]
        said = list(self._mentions_of(as_if_read(item), statement, uncertain=False))
        if item.specific:
            return bool(said) and {each.subject for each in said} <= {each.subject for each in firm}
        said = [Mention(Variant(item.gene), item.stance, 0, 0)] if item.gene else said
        return any(are_kin(new, old) for new in said for old in firm)

    def _is_routine(self, statement: Statement, named: list[Item]) -> bool:
        last = self._mentions[self._latest :]
        return not named and (
            is_routine(statement, self._text) or describes_the_stain(statement, last)
        )

    def _note_what_is_passed_over(self, statement: Statement, named: list[Item]) -> None:
        if not named and answers_the_last(statement):
            for item, asking in self._unanswered:
                self._pass(item, asking, Claim.POSSIBLE, end=statement.tokens[-1].end)
        unanswered = [i for i in named if i.is_marker and i.stance in _SPOKEN_OF and not i.valued]
        self._unanswered = [] if statement.is_generic else [(i, statement) for i in unanswered]
        for item in named:
            dropped = item.stance is Stance.ELSEWHERE or (
                item.stance is Stance.NAMED and (item.is_marker or item.stated is Stance.DENIED)
            )
            if dropped and (claim := claim_of(item, statement, self._words(statement))):
                self._pass(item, statement, claim, end=statement.tokens[-1].end)
            elif item.is_marker and not has(statement.heading, R.COVERAGE):
                self._passed += [(m, Claim.POSSIBLE) for m in genotype_spoken_of(item, self._marks)]

    def _note_a_reversal(self, statement: Statement) -> None:
        follows = self._just_read or has(statement.tokens, R.AGAIN)
        if follows and (positive := bare_verdict(statement.tokens)) is not None:
            self._mentions[self._latest :] = [
                each.left(Stance.DOUBTFUL)._replace(end=statement.tokens[-1].end)
                if is_reversed(each, positive=positive)
                else each
                for each in self._mentions[self._latest :]
            ]

    def _pass(self, item: Item, statement: Statement, claim: Claim, *, end: int) -> None:
        start = statement.tokens[0].start
        found = self._mentions_of(as_if_read(item), statement, _is_uncertain(statement.heading))
        self._passed += [(each._replace(start=start, end=end), claim) for each in found]

    def result(self) -> Biomarkers:
        setting = self._setting
        doubts = [
            passed.left(Stance.DOUBTFUL)
            for passed, claim in self._passed[:MOST_MARKERS]
            if is_news(passed, claim, self._mentions)
        ]
        placed = [
            mention._replace(
                plasma=mention.plasma or (at < self._unplaced and setting.speaks_of_plasma),
                disease=mention.disease or setting.first_disease,
            )
            for at, mention in enumerate(self._mentions + doubts)
        ]
        placed = with_citations(placed, self._text, self._marks.tokens)
        mentions = list(map(self._within_coverage, reconciled(placed)))
        found = [m.subject for m in mentions if m.stance is Stance.AFFIRMED]
        classes = {class_of(each) for each in found if isinstance(each, Variant)}
        unread, effects = [], set[Effect]()
        for bearing, statement, items in self._remarks:
            effects |= (own := effects_of(bearing, statement, items))
            news = bearing is Bearing.AFFIRMS and _is_another_finding(statement, own, classes)
            # A negative in plasma rules nothing out, so a doubt about it changes nothing.
            idle = (
                not found
                and setting.specimen is R.PLASMA
                and not has(statement.tokens, R.KIND, R.WITHDRAWN)
            )
            if news or bearing is Bearing.UNREAD or (bearing is Bearing.DOUBTS and not idle):
                unread.append(self._words(statement))
        for effect in sorted(effects, key=lambda effect: -effect.bearing.value):
            mentions = [under(effect, mention) for mention in mentions]
        rest = self._rest_negative and setting.specimen is not R.PLASMA and not unread
        return Biomarkers(tuple(mentions), tuple(unread), rest, self._finds_nothing)

    def _within_coverage(self, mention: Mention) -> Mention:
        """A test for a few changes does not rule out the gene."""
        variant = mention.subject
        if mention.stance is Stance.DENIED and isinstance(variant, Variant):
            few = 0 < self._covered[variant.gene] < _FEWEST_FOR_A_GENE
            return mention.left(Stance.FAILED) if few and is_gene_wide(variant) else mention
        return mention

    def _weighed_items(self, statement: Statement) -> list[Item]:
        items = items_in(statement.tokens)
        self._last_gene = name_genes(items, self._last_gene)
        give_stances(statement, items, self._marks)
        for item in items if statement.continues and self._in_denial else ():
            if item.presumed and not item.is_marker:
                item.stance = Stance.DOUBTFUL  # "negative for A; B" may be one list
        return items

    def _bearing(self, statement: Statement, named: list[Item]) -> Bearing | None:
        """None for a statement that only gives results."""
        tokens = statement.tokens
        unowned = [item.stance for item in named if item.specific and not item.gene]
        if set(unowned) - {Stance.DENIED, Stance.ELSEWHERE, Stance.NAMED}:
            return Bearing.UNREAD  # a change in no gene that we can tell
        if residues_in_words(tokens) - self._notated and not statement.is_generic:
            return Bearing.UNREAD  # another change, spelled out
        if any(item.stance not in (Stance.NAMED, Stance.ELSEWHERE) for item in named):
            # There is no telling which result "the former" is.
            points_back = any(token.text.lower() in ("former", "latter") for token in tokens)
            doubts = has(tokens, R.WITHDRAWN) or (points_back and has(tokens, R.DOUBT))
            return Bearing.DOUBTS if doubts else None
        spoken_of = any(item.stance is Stance.NAMED for item in named)
        bearing = bearing_of(statement, names_finding=spoken_of)
        for item in named if spoken_of and bearing is Bearing.UNREAD else ():
            item.stance = Stance.UNREAD
        spoils_all = bearing is Bearing.DOUBTS and has(tokens, R.WITHDRAWN, R.CONTROL)
        return bearing if spoils_all or not named else None

    def _mentions_of(self, item: Item, statement: Statement, uncertain: bool) -> Iterator[Mention]:
        specimen = self._setting.specimen_under(statement)
        if item.stance is Stance.ELSEWHERE:
            return
        said: list[Mention] = []
        name = self._text[item.names[0].start : item.names[0].end]
        if item.is_marker:
            said += marker_mentions(item, statement, self._marks)
        elif item.gene:
            found = alterations_in(item, statement, stained=self._stained)
            said += [Mention(variant, stance, 0, 0) for variant, stance in found]
            said += status_of_gene(item, self._text)
        start, end = item.names[0].start, item.tokens[-1].end
        start, end = next(((a, b) for a, b in self._marks.reworded if a <= start < b), (start, end))
        for mention in said:
            yield mention._replace(
                start=start,
                end=end,
                uncertain=uncertain or _is_uncertain(item.tokens),
                plasma=specimen is R.PLASMA,
                pathogenic=is_called_pathogenic(item),
                germline=specimen is R.GERMLINE or is_marked_germline(name),
                disease=self._setting.disease,
            )

    def _denies_the_rest(self, statement: Statement, items: list[Item]) -> bool:
        """As "no other actionable alteration" does, but not "no other EGFR mutation"."""
        return not has(statement.tokens, R.PLASMA) and any(
            item.stance is Stance.DENIED
            and not has(item.names, *BIOMARKERS)
            and any(t.role is R.FURTHER or _DRIVERS.match(t.text) for t in item.tokens)
            for item in items
        )

    def _words(self, statement: Statement) -> str:
        return self._text[statement.tokens[0].start : statement.tokens[-1].end]


def _is_another_finding(statement: Statement, effects: set[Effect], found: set[str]) -> bool:
    """Whether "a fusion was detected" can be more than a word on what the text names elsewhere."""
    further = has(statement.tokens, R.FURTHER, R.NARROW) and (
        has(statement.tokens, R.KIND) or "change" in (t.text.lower() for t in statement.tokens)
    )
    if statement.is_title or (found and has(statement.tokens[:3], R.POINTER)):
        return False
    explained = found and all(effect.on in (None, "mutation", *found) for effect in effects)
    return further or not (explained or (found and has(statement.tokens, R.POINTER)))


def _is_uncertain(tokens: Sequence[Token]) -> bool:
    return has(tokens, R.VUS, R.BENIGN)


def _all_are_uncertain(items: list[Item]) -> bool:
    """As in "VUS in A and B" and "A and B are of uncertain significance"."""
    return any(
        has(item.tokens, R.VUS)
        and (has(item.tokens, R.AUXILIARY, R.PAST) or has(item.tokens[:1], R.VUS))
        for item in items[:1] + items[-1:]
    )
