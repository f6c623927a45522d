"""Tells what is said of every test or tumour from what is said of this one.

Method and limitation notes deny and doubt a great deal. They are told by their grammar: a timeless
verb, and a subject that is the assay, or things in the plural.
"""

from collections.abc import Sequence

from terminology.language.grammar.cues import Role as R
from terminology.language.grammar.tokens import Token, has
from terminology.patterns import regex

_VERBS = (R.AUXILIARY, R.MODAL, R.NOT)
_NO_VERBS = ("now", "also", "again", "still", "both", "all", "yet", "being", "having", "non")
_NO_NOUNS = (R.GENE, R.FOUND, R.CONFIRMED)
_METHODS = (R.TEST, R.STAIN, R.ISH, R.RNA)
_PARTICULAR = ("the", "these", "those", "both", "our", "her", "his", "all")
# In the plural too, these are the present test's own.
_OURS = (R.CONTROL, R.CELLS, R.READS, R.NUMBER, R.COPIES, R.AGAIN, R.POINTER)
_NOT_THE_ASSAY = (R.SPECIMEN, R.FIELD, R.WITHDRAWN, *_OURS)
_FINDINGS = ("results", "findings", "calls", "signals", "slides", "data")
_PERFECT = ("has", "have")
_PLURAL = regex(r"(?i).{2,}[^sui]s")


def is_generic(tokens: Sequence[Token], *, after_generic: bool = False) -> bool:
    """`after_generic`: an earlier part of the same sentence is."""
    if not tokens or has(tokens, R.PAST, R.PENDING):
        return False
    at = next((at for at, token in enumerate(tokens) if _is_verb(token)), None)
    withdraws = has(tokens, R.WITHDRAWN) and has(tokens, R.AUXILIARY) and not has(tokens, R.MODAL)
    own = tokens[tokens[0].text.lower() in ("who", "whose") :]  # the same people still
    if after_generic and not (withdraws or has(own, R.FOUND, R.CONFIRMED, R.POINTER)):
        return True
    if tokens[0].role is R.SUPPOSED or tokens[0].text.lower() == "where":
        return not has(tokens, R.POINTER)
    if not at or has(tokens[:at], R.COLON, R.DOUBT):
        return False
    if has(tokens[:at], R.FOUND, R.POSITIVE) and has(tokens[:at], R.CHANGE, R.EXON, R.PAIR):
        return False  # it has given a finding before its verb
    subject, verb, rest = tokens[:at], tokens[at], tokens[at:]
    if has(subject, R.POINTER):  # "this variant is common in..."
        return has(rest, R.GENERAL) and not has(rest, R.WITHDRAWN, R.DOUBT)
    if (
        subject[-1].text.startswith(("that", "which"))
        and has(subject, R.GENE)
        and _has_an_article(subject)
    ):
        return False  # "a change in X that may..."
    if verb.role is R.MODAL:
        ours = subject[0].text.lower() in _PARTICULAR and not has(subject, *_METHODS)
        return not (ours or has(subject, R.WITHDRAWN))  # "fixation can cause artefacts"
    if has(subject, *_METHODS) and not has(subject, R.MARKER, *_NOT_THE_ASSAY):
        return not has(rest, R.FAILED, R.NEGATIVE, R.WITHDRAWN, R.POSITIVE, R.FOUND, R.DOUBT)
    # "Calls are unreliable below 20%" is a rule, and "profiles do not match" is a report.
    reports = has(rest, R.FOUND) or (has(rest, R.NOT, R.WITHDRAWN) and not has(rest, R.LOW))
    return verb.text.lower() not in _PERFECT and _is_a_plural(subject) and not reports


def _is_verb(token: Token) -> bool:
    word = token.text.lower()
    if token.role in _VERBS:
        return word not in _NO_VERBS and not word.endswith("ly")
    return token.role is R.EXPLAINS and word.startswith("is ")


def _has_an_article(subject: Sequence[Token]) -> bool:
    return any(token.text.lower() in ("a", "an") for token in subject)


def _is_a_plural(subject: Sequence[Token]) -> bool:
    head = next((at for at, t in enumerate(subject) if t.role is R.PREPOSITION), len(subject))
    nouns = [token.text.lower() for token in subject[:head]]
    particular = any(token.text.lower() in _PARTICULAR for token in subject)
    if particular or not nouns or nouns[0] in _FINDINGS or has(subject[:head], *_OURS):
        return False
    return any(_PLURAL.fullmatch(t.text) and t.role not in _NO_NOUNS for t in subject[:head])
