"""Text as tokens, each with one role. Nothing is skipped: what is not known is UNKNOWN."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from terminology.genes import FUSION_DRIVERS, GENE_PHRASES, MUTATION_GENES
from terminology.language.grammar.cues import AFFIRMING, DENYING, NAMES, Role, american, table
from terminology.language.grammar.pieces import Token, pieces
from terminology.patterns import regex
from terminology.variants import PLAIN_SIGNS, notation
from terminology.yaml_files import read_yaml

__all__ = ["Span", "Token", "gives_a_result", "has", "roles_in", "tokens_of"]

Span = tuple[int, int]

_PROPER = read_yaml(Path(__file__).with_name("named.yaml"))
_NAMED = NAMES | {Role.CHANGE}
_OF_DRUGS = regex(
    rf"(?i)(?:[ /-](?:{_PROPER['second_target']}|{notation.PLAIN}))?[ -](?:selective |specific )?"
    r"(?:tkis?|(?:tyrosine )?(?:kinase )?inhibit\w+|directed|targeted(?! (?:seq|ngs|mut|pan|var))"
    r"|targeting|antibod\w+|bispecific|blockade|therapy|adc|(?:mediated )?feedback)\b"
)
_AFTER_A_HYPHEN = regex(r"(?i)\W{0,3}(?:pos|mut|rearr|fus|amp|ex|[a-z]\d)")
_ITS_EFFECT = regex(rf"(?i)(?: to)? (?:(?:{_PROPER['skips_an_exon']}) )?(?:exon \d+ )?skipping")
# What "not" makes of the next word.
_NEGATED = {
    Role.FOUND: Role.NEGATIVE,
    Role.POSITIVE: Role.NEGATIVE,
    Role.STAIN: Role.NEGATIVE,
    Role.DONE: Role.UNTESTED,
    Role.PENDING: Role.UNTESTED,
    Role.GOOD: Role.FAILED,
    Role.CONFIRMED: Role.DOUBT,
    Role.NEGATIVE: Role.DOUBT,
    Role.WITHDRAWN: Role.DOUBT,
}
_DENIABLE = _NAMED | {Role.EXON, Role.KIND, Role.SUBJECT}
_ANSWERS = {"y": Role.POSITIVE, "n": Role.NEGATIVE, "no": Role.NEGATIVE, "nil": Role.NEGATIVE}
_BEFORE_AN_ANSWER = (Role.CELL, Role.COLON)
_AFTER_AN_ANSWER = (Role.CELL, Role.LINE, Role.STOP, Role.BREAK, Role.COMMA)
# Before a tumour's name these give its type, and doubt nothing.
_OF_A_TUMOUR = ("stromal", "nonfunctional", "non functional")
_A_TUMOUR = (Role.SUBJECT, Role.CANCER)
_TUMOUR_AHEAD = regex(rf"(?i) (?:\w+ )?(?:tumou?r|neoplasm|{_PROPER['tumour_type']})\b(?! cells)")
_HOLDERS, _A_LABEL = ("block", "blocks", "slide", "cassette"), regex(r"[a-z]\d\d?")
_WRAPPED = regex(r"(?m)^([^\n]{59,120}[^\s.:])( ?\r?\n)(?=[a-z]{2,20}\b(?![^\n]{0,25}:))")
_SMALL_WORD, _FEWEST_IN_PROSE = regex(r"\b[a-z]{2,}\b"), 7
_AFTER_A_LOSS = {Role.STOP, Role.LINE, Role.BREAK, Role.COMMA, Role.PAST, Role.FOUND}
_A_SCORE = regex(r"[%+]$|^0$")
_JOINING = ("joining", "splicing")
_JOINED_EXONS = regex(r"(?i)of exon (\d\d?) (?:to|and|with) exon (\d\d?)")
_NEEDLESS = frozenset(f"not {word}" for word in ("indicated", "required", "needed", "necessary"))
_LAST_WORDS = _NEEDLESS | {"pathogenic", "likely pathogenic", "deleterious"}

_key = lru_cache(maxsize=8192)(american)


def tokens_of(text: str, subjects: Sequence[Span] = ()) -> list[Token]:
    """Each of the sorted `subjects` becomes one token, whatever its words."""
    text = text.translate(PLAIN_SIGNS)
    text = _WRAPPED.sub(_unwrapped, text) if "\n" in text else text
    found: list[Token] = []
    at = 0
    for start, end in subjects:
        if start >= at:
            found += [*pieces(text, at, start), Token(Role.SUBJECT, text[start:end], start, end)]
            at = end
    tokens = list(_phrases([*found, *pieces(text, at, len(text))], text))
    tokens = _with_last_words(_with_losses(_with_genes_of_clones(_with_skips(tokens))))
    edge = Token(Role.STOP, "", 0, 0)
    around = zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False)
    return _negated([_among(*each, text) for each in around])


def _unwrapped(found: re.Match[str]) -> str:
    """A full line of prose goes on in the next. Offsets stay as they were."""
    line = found[1]
    is_prose = ". " in line or len(_SMALL_WORD.findall(line)) >= _FEWEST_IN_PROSE
    is_row = "  " in line.strip() or "|" in line or "\t" in line
    return line + " ".ljust(len(found[2]), "~") if is_prose and not is_row else found[0]


def roles_in(tokens: Iterable[Token]) -> set[Role]:
    return {token.role for token in tokens}


def has(tokens: Iterable[Token], *roles: Role) -> bool:
    return any(token.role in roles for token in tokens)


def gives_a_result(tokens: Sequence[Token]) -> bool:
    """Whether there is a verdict or a score among them."""
    return has(tokens, *AFFIRMING, *DENYING) or any(
        token.role is Role.NUMBER and _A_SCORE.search(token.text) for token in tokens
    )


def _phrases(found: list[Token], text: str) -> Iterator[Token]:
    """Joins the pieces of the longest phrase that the cue table has, and of "EGFR inhibitor"."""
    _, phrases, longest, _ = table()
    words = [_key(text[piece.start : piece.end].rstrip("'")) for piece in found]
    at = 0
    while at < len(found):
        token, size = found[at], 1
        opens = not at or found[at - 1].role in (Role.STOP, Role.LINE)
        for length in range(max(longest.get(words[at], 0), longest["^"] * opens), 0, -1):
            phrase = tuple(words[at : at + length])
            role = (phrases.get(("^", *phrase)) if opens else None) or phrases.get(phrase)
            if role and not has(found[at : at + length], Role.SUBJECT, Role.MARKER):
                size = len(phrase) - (phrase[-1] == ":")
                said, end = " ".join(phrase[:size]), found[at + size - 1].end
                token = Token(role, GENE_PHRASES.get(said, said), token.start, end)
                break
        at += size
        if token.role in _NAMED and (drug := _OF_DRUGS.match(text, token.end)):
            token = Token(Role.THERAPY, token.text, token.start, drug.end())
            while at < len(found) and found[at].start < drug.end():
                at += 1
        yield token


def _with_genes_of_clones(tokens: list[Token]) -> list[Token]:
    """An antibody's name stands for its gene, in a text that does not name the gene."""
    clones = table().clones
    for at, token in enumerate(tokens):
        if token.role is Role.STAIN and (gene := clones.get(token.text.lower())):
            if any(each.role is Role.GENE and each.text == gene for each in tokens):
                break
            return [*tokens[:at], Token(Role.GENE, gene, token.start, token.start), *tokens[at:]]
    return tokens


def _with_skips(tokens: list[Token]) -> list[Token]:
    """To join an exon to the next but one is to skip the one between."""
    for at in reversed([n for n, t in enumerate(tokens) if t.text.lower() in _JOINING]):
        said = tokens[at : at + 5]
        found = _JOINED_EXONS.fullmatch(" ".join(token.text for token in said[1:]))
        if (
            found
            and int(found[2]) - int(found[1]) == 2
            and not has(tokens[at + 5 : at + 7], *NAMES)
        ):
            exon = Token(Role.EXON, f"exon {int(found[1]) + 1}", said[0].start, said[-1].start)
            tokens[at : at + 5] = [exon, Token(Role.KIND, "skipping", exon.end, said[-1].end)]
    return tokens


def _with_losses(tokens: list[Token]) -> list[Token]:
    """ "Loss of A" is a deletion, unless a change in A is what may have gone away."""
    genes = Counter(token.text for token in tokens if token.role is Role.GENE)
    for at, token in enumerate(tokens):
        if token.text == "loss of" and has(gene := tokens[at + 1 : at + 2], Role.GENE):
            ends = roles_in(tokens[at + 2 : at + 3]) <= _AFTER_A_LOSS
            may_go = genes[gene[0].text] > 1 or gene[0].text in FUSION_DRIVERS | MUTATION_GENES
            if ends and not may_go:
                tokens[at] = Token(Role.KIND, "loss", token.start, token.end)
    return tokens


def _with_last_words(tokens: list[Token]) -> list[Token]:
    """Words that are a whole result where they follow a name and end a clause."""
    for at in reversed([n for n, t in enumerate(tokens) if t.text.lower() in _LAST_WORDS]):
        token = tokens[at]
        after = roles_in(tokens[at + 1 : at + 2])
        before = [t for t in tokens[max(at - 3, 0) : at] if t.role not in _BEFORE_AN_ANSWER]
        if token.text.lower() in _NEEDLESS:
            tested = [t for t in before if t.role not in (Role.ISH, Role.TEST, Role.STAIN)]
            is_a_result = has(tested[-1:], Role.MARKER) or (at < 3 and not tested)
            if is_a_result and after <= {*_AFTER_AN_ANSWER, Role.OPEN}:
                tokens[at] = token.as_a(Role.UNTESTED)
        elif has(before[-1:], Role.GENE) and after <= {Role.STOP, Role.LINE, Role.BREAK}:
            tokens.insert(at + 1, Token(Role.KIND, "variant", token.end, token.end))
    return tokens


def _among(before: Token, token: Token, after: Token, text: str) -> Token:
    """The role that its neighbours give a token."""
    word = token.text.lower()
    if token.role in _NAMED and before.text.lower() == "anti":
        return token.as_a(Role.THERAPY)
    if token.role is Role.DASH and text[token.start - 1 : token.start].strip():
        signed = before.role in _NAMED and not _AFTER_A_HYPHEN.match(text, token.end)
        return token.as_a(Role.NEGATIVE if signed else Role.PLAIN)
    if word in _ANSWERS and before.role in _BEFORE_AN_ANSWER and after.role in _AFTER_AN_ANSWER:
        return token.as_a(_ANSWERS[word])
    if word == "lacking" and after.role is Role.EXON and before.role is not Role.AUXILIARY:
        return Token(Role.KIND, "skipping", token.start, token.end)
    if word.startswith(("caus", "lead", "result")) and token.role is Role.EXPLAINS:
        return token.as_a(Role.PLAIN) if _ITS_EFFECT.match(text, token.end) else token
    if word == "if" and re.match(r"(?i) (?:yes|so),", text[token.end : token.end + 5]):
        return token.as_a(Role.PLAIN)  # a form's "if yes, specify"
    if word in _OF_A_TUMOUR and (after.role in _A_TUMOUR or _TUMOUR_AHEAD.match(text, token.end)):
        return token.as_a(Role.PLAIN)
    if token.role is Role.GENE and before.text.lower() in _HOLDERS and _A_LABEL.fullmatch(word):
        return token.as_a(Role.PLAIN)
    if word == "new" and after.role is Role.KIND:
        return token.as_a(Role.FURTHER)
    if word == "normal" and re.match(r":? ?[<≤]", text[token.end : token.end + 3]):
        return token.as_a(Role.THRESHOLD)
    return token


def _negated(tokens: list[Token]) -> list[Token]:
    """Joins "not" to the word that it turns round. One that is left over is a doubt."""
    joined: list[Token] = []
    at = None  # where in `joined` the open "not" is
    for token in tokens:
        if at is None:
            joined.append(token)
        elif token.role in _NEGATED:
            start = joined[at].start
            joined[at:] = [Token(_NEGATED[token.role], f"not {token.text}", start, token.end)]
        elif token.role is Role.CHANGED:
            joined[at] = joined[at].as_a(Role.NEGATIVE)
            joined.append(token.as_a(Role.KIND))
        else:
            joined[at] = joined[at].as_a(Role.NO if token.role in _DENIABLE else Role.NOT)
            joined.append(token)
        if token.role is Role.NOT:
            at = len(joined) - 1
        elif token.role is not Role.AUXILIARY and token.text.lower() not in ("a", "an"):
            at = None
    return joined
