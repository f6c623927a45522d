"""Whether a report's sentence shows cancer, where it does not say how that has changed."""

from functools import lru_cache

from terminology.language.concepts import names, spaced
from terminology.language.growth import signs_in
from terminology.language.growth_words import LONGEST_SENTENCE, THINGS, Word, parted, words_of

_UNSEEN = frozenset(("faint", "denial", "supposed", "others", "sought", "benign"))
_NO_WORSE = frozenset(("steady", "slight", "benign"))
_NEAR = 3  # words


@lru_cache(maxsize=4096)
def shows_cancer(sentence: str) -> bool:
    """It names cancer, which it neither denies, only looks for, nor explains away."""
    if any(sign.is_of_cancer for sign in signs_in(sentence)):
        return True
    for clause in parted(_words(sentence)):
        if not _UNSEEN.isdisjoint(word.kind for word in clause):
            return False
        if any(map(_is_cancer, clause)):
            return True
    return False


def is_uncompared(sentence: str) -> bool:
    """It shows cancer, and some clause calls that neither steady nor known."""
    clauses = filter(None, parted(_words(sentence)))
    return any(_is_bare(sentence[words[0].start : words[-1].end]) for words in clauses)


def _is_bare(clause: str) -> bool:
    words = _words(clause)
    if names(clause, "settled") or not _NO_WORSE.isdisjoint(word.kind for word in words):
        return False
    # In "a metastasis, given the known cancer", the metastasis is not known.
    named = [at for at, word in enumerate(words) if _is_cancer(word)]
    named = [at for at in named if words[at].kind == "spread"] or named
    leads = ({word.kind for word in words[max(0, at - _NEAR) : at]} for at in named)
    return not all("known" in lead for lead in leads) and shows_cancer(clause)


def is_steady(sentence: str) -> bool:
    """Whether it says that a tumour or a lesion is no worse."""
    kinds = {word.kind for word in _words(sentence)}
    return "steady" in kinds and not kinds.isdisjoint(THINGS)


def _words(sentence: str) -> list[Word]:
    return words_of(spaced(sentence[:LONGEST_SENTENCE]))


def _is_cancer(word: Word) -> bool:
    return word.kind in ("spread", "tumour") and not names(word.text, "any_illness")
