"""Protein and coding changes, from text to typed parts. Nothing here knows any gene.

HGVS parsers reject much of what laboratories send (ELR746del, D770>GY, c.T2573G, any letter case),
so this one is ours. The standard forms follow https://hgvs-nomenclature.org.
"""

import re
from collections.abc import Container
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from terminology.patterns import regex

THREE_LETTERS = "ALA|ARG|ASN|ASP|CYS|GLN|GLU|GLY|HIS|ILE|LEU|LYS|MET|PHE|PRO|SER|THR|TRP|TYR|VAL"
THREE_LETTERS += "|TER|XAA"
_ONE_LETTER = dict(zip(THREE_LETTERS.split("|"), "ARNDCQEGHILKMFPSTWYV*X", strict=True))
_ONE = "[ACDEFGHIKLMNPQRSTVWYX]"
_RESIDUE = f"(?:{THREE_LETTERS}|{_ONE})"
_RUN = r"[A-Z*]{1,90}"

# Both are patterns for text in any case. A run of residues has a bound so that no search is slow,
# and a look ahead spares the trial of every residue's name.
PROTEIN = rf"""
    (?<![A-Z0-9>+])(?:P\.?\s?\(?)??
    (?:
        DEL\s?{_RESIDUE}?\d{{2,4}}(?:[-_]{_RESIDUE}?\d{{2,4}})?(?:\s?INS{_RUN})?
      | [A-Z]{{0,30}}+\d{{1,4}}+(?:[-_]{_RESIDUE}?\d{{1,4}})?
        (?:
            \s?(?:DEL(?!ET)|INS(?!ER|UF|TAB)|DUP(?!LI))(?:(?<=INS)\s(?-i:[A-Z]{{1,9}})\b)?[A-Z*]{{0,90}}\d{{0,2}}
          | [A-Z]{{0,30}}+>[A-Z*]{{0,90}}
          | (?=[A-Z]{{0,3}}FS){_RESIDUE}?FS(?:\*|TER|X)?[\d?]{{0,4}}
          | _SPLICE
        )
      | (?=[A-Z]{{1,3}}+\d){_RESIDUE}\d{{1,4}}(?:{_RESIDUE}|[*=])
      | (?<=P\.){_ONE}{{2}}\d{{1,4}}{_ONE}{{2}}
    )
    (?![A-Z0-9])
"""
PLAIN = r"[A-Z]\d{2,4}[A-Z]?"  # G12C, or its codon alone
_POSITION = r"\d{1,5}(?:\s?[-+]\s?\d{1,5})?"
CODING = rf"""
    (?<![A-Z0-9])
    (?:
        [CR]\.\s?[ACGT]\d{{1,5}}[ACGT]
      | IVS\s?\d{{1,2}}\s?[-+]\s?\d{{1,3}}(?:[ACGT]>[ACGT]|DEL[ACGT]{{0,9}})
      | (?:[CR]\.\s?\(?|C(?=\d+[-+_ACGT]))[-*]?{_POSITION}(?:_(?:[-+*]?{_POSITION}))?\)?\s?
        (?:(?:DEL|INS|DUP|INV)(?>(?:\s?(?:INS|[ACGT]++(?![B-HJ-Z])|[ACGT]|\d++|\(\d+\))){{0,200}})
          |[ACGT]{{0,200}}\s?>\s?[ACGT]{{1,200}})
      | (?<![GP]\.)(?<!\d_)(?:\d{{1,5}}[ACGT]>[ACGT]
          |(?:\d{{4}}_)?\d{{4}}[-+]\d{{1,3}}(?:_{_POSITION})?
           (?:DEL[ACGT]*+\d*+(?:INS[ACGT]++)?|[ACGT]{{0,200}}>[ACGT]++))
    )
    (?![A-Z0-9])
"""
_FLAGS = re.IGNORECASE | re.VERBOSE | re.ASCII
CODING_PATTERN = regex(CODING, _FLAGS)

_PROTEIN_PARTS = regex(
    # Atomic, since Python 3.11.2 mismatches a possessive group and would drop a proline.
    rf"(?>P\.|P(?=\(|[A-Z]\d|(?:{THREE_LETTERS})\d)|)\(?(DEL)?"
    r"([A-Z]*)(\d+)(?:[-_]([A-Z]*)(\d+))?(.*)"
)
_PROTEIN_EDIT = regex(
    r"(?:(?P<dup>DUP)[A-Z]*\d*|(?P<del>DEL[A-Z]*?\d*)?(?:INS(?P<new>[A-Z*]*)(?P<count>\d{0,3}))?)"
)
_CODING_PARTS = regex(
    r"(?P<start>\d+)(?P<start_offset>[-+]\d+)?(?:_(?P<end>\d+)?(?P<end_offset>[-+]\d+)?)?"
    r"(?:(?P<ref>[ACGT]*)>(?P<alt>[ACGT]+)|(?P<copy>DUP|INV)[ACGT]*\d*"
    r"|(?P<del>DEL(?P<deleted>[ACGT]*)(?P<length>\d*))?(?P<ins>INS(?P<new>[ACGT]*)(?P<count>\d*))?)"
)
_CODING_PREFIX = regex(r"^[CR]\.?|[\s()]")
_THREE_LETTER_RUN = regex(f"(?:{THREE_LETTERS})+")
_SUBSTITUTES = _ONE_LETTER | {letter: letter for letter in (*_ONE_LETTER.values(), "=")}
_FRAMESHIFT = regex(rf"{_RESIDUE}?FS(\*|TER|X)?[\d?]*")


class Effect(StrEnum):
    """Each value is the effect's sign in HGVS."""

    MISSENSE = ""
    SILENT = "="
    STOP = "*"
    FRAMESHIFT = "fs"
    SPLICE = "_splice"
    DELETION = "del"  # with or without residues in its place
    INSERTION = "ins"  # between `start` and `end`
    DUPLICATION = "dup"


_IN_FRAME = frozenset([Effect.DELETION, Effect.INSERTION, Effect.DUPLICATION])


class ProteinChange(Struct, frozen=True, gc=False):
    effect: Effect
    start: int
    end: int
    first: str = ""  # the reference residues at `start` and `end`, where written
    last: str = ""
    new: str = ""  # "?" for each residue that is not spelled out

    @property
    def in_frame(self) -> bool:
        return self.effect in _IN_FRAME

    @property
    def gain(self) -> int:
        """Residues gained by an in-frame change; negative for a loss."""
        span = self.end - self.start + 1
        if self.effect is Effect.DUPLICATION:
            return span
        return len(self.new) - (span if self.effect is Effect.DELETION else 0)

    def is_among(self, names: Container[str]) -> bool:
        """Whether this substitution is listed, by itself or by its codon."""
        codon = f"{self.first}{self.start}"
        return codon in names or codon + self.new in names

    def moved(self, codons: int) -> "ProteinChange":
        return replace(self, start=self.start + codons, end=self.end + codons)

    def __str__(self) -> str:
        if self.effect not in _IN_FRAME:
            return f"{self.first}{self.start}" + self.effect + self.new
        until = f"_{self.last}{self.end}" if self.end != self.start else ""
        edit = "delins" if self.effect == "del" and self.new else self.effect
        return f"{self.first}{self.start}{until}{edit}{self.new.strip('?')}"


class Position(Struct, frozen=True, order=True):
    """A coding base, or an intronic one as its distance from that base. Sorts in gene order."""

    base: int
    offset: int = 0

    def __str__(self) -> str:
        return f"{self.base}{self.offset:+}" if self.offset else str(self.base)


class CodingChange(Struct, frozen=True):
    edit: str  # del (a replacement included), ins, dup or inv
    start: Position
    end: Position
    ref: str = ""
    new: str = ""  # "N" for each base that is not spelled out

    @property
    def substitution(self) -> bool:
        return self.edit == "del" and self.start == self.end and len(self.new) == 1

    @property
    def gain(self) -> int:
        """Bases gained by an exonic change; negative for a loss."""
        span = self.end.base - self.start.base + 1
        return {"del": len(self.new) - span, "ins": len(self.new), "dup": span}.get(self.edit, 0)

    def moved(self, bases: int) -> "CodingChange":
        start, end = (Position(at.base + bases, at.offset) for at in (self.start, self.end))
        return replace(self, start=start, end=end)

    def __str__(self) -> str:
        place = str(self.start) if self.start == self.end else f"{self.start}_{self.end}"
        if self.substitution and self.ref:
            return f"{place}{self.ref}>{self.new}"
        edit = "delins" if self.edit == "del" and self.new else self.edit
        return f"{place}{edit}{len(self.new) if 'N' in self.new else self.new}"


def parse_protein(text: str) -> ProteinChange | None:
    """One match of `PROTEIN`. None if it cannot be a change."""
    if not (parts := _PROTEIN_PARTS.fullmatch("".join(text.upper().split()))):
        return None
    deleted, first, position, last, until, edit = parts.groups("")
    start = int(position)
    change = _at_codon_zero(first, last, int(until) - start if until else None, deleted + edit)
    return change and replace(change, start=start, end=start + change.end)


@lru_cache(maxsize=2048)
def _at_codon_zero(first: str, last: str, end: int | None, edit: str) -> ProteinChange | None:
    """Apart from their positions, changes are of few kinds: there are 380 substitutions."""
    three_letter = bool(_THREE_LETTER_RUN.fullmatch(first))
    first, last = _residues(first, three_letter), _residues(last, three_letter)
    if (first + last).strip(_ONE[1:-1]) or (end and end < 0):
        return None
    if end is None:  # the legacy ELR746del lists every residue and gives only the first position
        end, last = len(first[1:]), first[-1:]
    return _with_edit(ProteinChange(Effect.MISSENSE, 0, end, first[:1], last), edit, three_letter)


def _with_edit(place: ProteinChange, edit: str, three_letter: bool) -> ProteinChange | None:
    if edit in _SUBSTITUTES:
        return _substituted(place, _SUBSTITUTES[edit])
    if edit == "_SPLICE" or _FRAMESHIFT.fullmatch(edit):
        return replace(place, effect=Effect.SPLICE if edit == "_SPLICE" else Effect.FRAMESHIFT)
    if place.end == place.start + 1 and re.fullmatch(f"{_ONE}{{2}}", edit):  # GG12DC
        edit = f"DELINS{edit}"
    if ">" in edit:
        old, _, new = edit.partition(">")
        if old:
            place = replace(place, end=place.start + len(old) - 1, first=old[0], last=old[-1])
        edit = f"DELINS{new}" if new else "DEL"
    if not (parts := _PROTEIN_EDIT.fullmatch(edit)):
        return None
    if parts["dup"]:
        return replace(place, effect=Effect.DUPLICATION)
    new = _residues(parts["new"] or "", three_letter) or "?" * int(parts["count"] or 0)
    if "*" in new:
        return replace(place, effect=Effect.STOP)
    if not parts["del"]:
        return replace(place, effect=Effect.INSERTION, end=place.start + 1, new=new or "?")
    if parts["new"] is not None and not new:
        return None  # "delins" with nothing after it could be a gain or a loss
    if place.start == place.end and len(new) == 1 and new != "?":
        return _substituted(place, new)
    return replace(place, effect=Effect.DELETION, new=new)


def _substituted(place: ProteinChange, new: str) -> ProteinChange:
    if new in ("=", place.first):
        return replace(place, effect=Effect.SILENT)
    return replace(place, effect=Effect.STOP) if new == "*" else replace(place, new=new)


def _residues(text: str, three_letter: bool) -> str:
    if three_letter and _THREE_LETTER_RUN.fullmatch(text):
        return "".join([_ONE_LETTER[text[at : at + 3]] for at in range(0, len(text), 3)])
    return text


def parse_coding(text: str) -> CodingChange | None:
    """One match of `CODING_PATTERN`. None if it is malformed or in an untranslated region."""
    text = _CODING_PREFIX.sub("", text.upper())
    if text[:1].isalpha():  # ANNOVAR's T2573G
        text = f"{text[1:-1]}{text[0]}>{text[-1]}"
    parts = _CODING_PARTS.fullmatch(text)
    if not parts or len(parts["count"] or "") > 3 or len(parts["length"] or "") > 6:
        return None
    start = end = Position(int(parts["start"]), int(parts["start_offset"] or 0))
    ref = parts["ref"] or parts["deleted"] or ""
    if parts["end"] or parts["end_offset"]:
        end = Position(int(parts["end"] or start.base), int(parts["end_offset"] or 0))
    elif (more := (len(ref) or int(parts["length"] or 1)) - 1) > 0:
        # Older reports give the first position and then the bases or their number.
        base, offset = start.base, start.offset
        end = Position(base, offset + more) if offset else Position(base + more)
    new = parts["alt"] or parts["new"] or "N" * int(parts["count"] or 0)
    if end < start or (parts["ins"] and not new):
        return None
    if parts["copy"]:
        return CodingChange(parts["copy"].lower(), start, end)
    return CodingChange("ins" if parts["ins"] and not parts["del"] else "del", start, end, ref, new)
