"""Finds the notation in a description of a change, and the words that are left around it."""

import re
from functools import lru_cache

from terminology.genes import ACCESSION
from terminology.patterns import regex
from terminology.variants.notation import CODING, PROTEIN
from terminology.variants.wording import EXON, NAMED_EXON

# Each piece of notation, as its form and its place. The forms are the groups' names below.
Tokens = tuple[tuple[str, slice], ...]

_NOTATION = regex(
    rf"""(?<![A-Z0-9])(?=[A-Z0-9])(?:
        {ACCESSION.pattern} | (?P<unused>(?:N[CG]_|LRG_|COS[MV])[\d.]+|G\.\S+)
      | (?P<coding>{CODING}) | (?P<exon>(?:P\.)?(?-x:{EXON})(?![A-Z0-9]))
      | (?:P\.)?(?P<codon>[A-Z]\d{{2,4}})[A-Z](?:/[A-Z]\b)+
      | NON[- ]?(?P<any_but>[A-Z]\d{{2,4}}[A-Z]?)\b | (?P<protein>{PROTEIN}))""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_TELLING_NUMBER = regex(rf"(?:{NAMED_EXON})(?<!\d\d\d)(?!\d)", re.ASCII)
_PUNCTUATION = " ;:()"


def scan(text: str) -> tuple[Tokens, str]:
    """Apart from their numbers, changes are spelled in few ways, and each is searched only once.

    The number of an exon that a class is named for does count: "19del" is no protein change.
    """
    digits = None if _TELLING_NUMBER.search(text) else _ZEROS
    tokens, gaps = _layout(text.encode(errors="surrogatepass").translate(digits))
    return tokens, " ".join([text[gap] for gap in gaps]).strip(_PUNCTUATION) if gaps else ""


@lru_cache(maxsize=4096)
def _layout(shape: bytes) -> tuple[Tokens, tuple[slice, ...]]:
    """With what lies between the tokens, unless that is only punctuation."""
    text = shape.decode(errors="surrogatepass")
    tokens, gaps, end = [], [], 0
    for found in _NOTATION.finditer(text):
        if (form := found.lastgroup) != "exon":  # that one is read as words
            tokens.append((form or "accession", slice(*found.span(form or 1))))
            gaps.append(slice(end, found.start()))
            end = found.end()
    gaps.append(slice(end, None))
    has_words = any(text[gap].strip(_PUNCTUATION) for gap in gaps)
    return tuple(tokens), tuple(gaps) if has_words else ()
