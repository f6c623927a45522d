"""Protein and coding changes, from text to typed parts. Nothing here knows any gene.

HGVS parsers reject much of what laboratories send (ELR746del, D770>GY, c.T2573G, any letter case),
so this one is ours. The standard forms follow https://hgvs-nomenclature.org.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

_ONE_LETTER = dict(
    zip(
        "ALA ARG ASN ASP CYS GLN GLU GLY HIS ILE LEU LYS MET PHE PRO SER THR TRP TYR VAL TER XAA".split(),  # noqa: E501, SIM905
        "ARNDCQEGHILKMFPSTWYV*X",
        strict=True,
    )
)
THREE_LETTERS = "|".join(_ONE_LETTER)
_ONE = "[ACDEFGHIKLMNPQRSTVWYX]"
_RESIDUE = f"(?:{THREE_LETTERS}|{_ONE})"
_RUN = r"[A-Z*]{1,90}"

# Both are patterns for text in any case. A run of residues has a bound so that no search is slow.
PROTEIN = rf"""
    (?<![A-Z0-9>+])(?:P\.?\s?\(?)??
    (?:
        DEL\s?{_RESIDUE}?\d{{2,4}}(?:[-_]{_RESIDUE}?\d{{2,4}})?(?:\s?INS{_RUN})?
      | (?:[A-Z]{{1,30}}?)?\d{{1,4}}(?:[-_]{_RESIDUE}?\d{{1,4}})?
        (?:
            \s?(?:DEL(?!ET)|INS(?!ER|UF|TAB)|DUP(?!LI))(?:(?<=INS)\s(?-i:[A-Z]{{1,9}})\b)?[A-Z*]{{0,90}}\d{{0,2}}
          | [A-Z]{{0,30}}>[A-Z*]{{0,90}}
          | {_RESIDUE}?FS(?:\*|TER|X)?[\d?]{{0,4}}
          | _SPLICE
        )
      | {_RESIDUE}\d{{1,4}}(?:{_RESIDUE}|[*=])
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
      | (?:[CR]\.\s?\(?|C(?=\d+[-+_ACGT]))[-*]?{_POSITION}(?:_(?:[-+*]?{_POSITION}))?\)?\s?
        (?:(?:DEL|INS|DUP|INV)(?:\s?(?:INS|[ACGT]++(?![B-HJ-Z])|[ACGT]|\d++|\(\d+\))){{0,200}}+
          |[ACGT]{{0,200}}\s?>\s?[ACGT]{{1,200}})
      | (?<![GP]\.)(?<!\d_)(?:\d{{1,5}}[ACGT]>[ACGT]
          |(?:\d{{4}}_)?\d{{4}}[-+]\d{{1,3}}(?:_{_POSITION})?
           (?:DEL[ACGT]*+\d*+(?:INS[ACGT]++)?|[ACGT]{{0,200}}>[ACGT]++))
    )
    (?![A-Z0-9])
"""
_FLAGS = re.IGNORECASE | re.VERBOSE | re.ASCII
PROTEIN_PATTERN = re.compile(PROTEIN, _FLAGS)
CODING_PATTERN = re.compile(CODING, _FLAGS)

_PROTEIN_PARTS = re.compile(
    r"(?P<first>[A-Z]*)(?P<start>\d+)(?:[-_](?P<last>[A-Z]*)(?P<end>\d+))?(?P<edit>.*)"
)
_PROTEIN_EDIT = re.compile(
    r"(?:(?P<dup>DUP)[A-Z]*\d*|(?P<del>DEL[A-Z]*?\d*)?(?:INS(?P<new>[A-Z*]*)(?P<count>\d*))?)"
)
_CODING_PARTS = re.compile(
    r"(?P<start>\d+)(?P<start_offset>[-+]\d+)?(?:_(?P<end>\d+)?(?P<end_offset>[-+]\d+)?)?"
    r"(?:(?P<ref>[ACGT]*)>(?P<alt>[ACGT]+)|(?P<copy>DUP|INV)[ACGT]*\d*"
    r"|(?P<del>DEL(?P<deleted>[ACGT]*)(?P<length>\d*))?(?P<ins>INS(?P<new>[ACGT]*)(?P<count>\d*))?)"
)
# The commonest changes in their standard spelling, after an optional RefSeq accession.
_REFSEQ = r"(?:N[MP]_\d{1,9}(?:\.\d{1,2})?:)?"
_STANDARD_LETTERS = {
    spelling: letter
    for three, letter in _ONE_LETTER.items()
    for spelling in (three.title(), letter)
    if letter != "X"
}
_STANDARD_RESIDUE = "[A-Z](?:[a-z]{2})?"
_STANDARD_PROTEIN = re.compile(
    rf"{_REFSEQ}p\.\(?({_STANDARD_RESIDUE})([1-9]\d{{0,3}})"
    rf"(?:(?:{_STANDARD_RESIDUE})?(fs)(?:(?:\*|Ter)\d{{1,3}})?|({_STANDARD_RESIDUE}|\*)"
    r"|(?<=\d{3})(del))\)?",  # a shorter number may be an exon's, as in E19del
    re.ASCII,
)
_STANDARD_CODING = re.compile(
    rf"{_REFSEQ}c\.([1-9]\d{{0,4}})(?:[ACGT]>[ACGT]|(?:_([1-9]\d{{0,4}}))?(?:del|dup|ins)[ACGT]*)",
    re.ASCII,
)


class Effect(Enum):
    MISSENSE = auto()
    SILENT = auto()
    STOP = auto()
    FRAMESHIFT = auto()
    SPLICE = auto()
    DELETION = auto()  # with or without residues in its place
    INSERTION = auto()  # between `start` and `end`
    DUPLICATION = auto()


_IN_FRAME = (Effect.DELETION, Effect.INSERTION, Effect.DUPLICATION)


class ProteinChange(NamedTuple):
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

    def moved(self, codons: int) -> "ProteinChange":
        return self._replace(start=self.start + codons, end=self.end + codons)

    def __str__(self) -> str:
        place = f"{self.first}{self.start}"
        if self.in_frame and self.end != self.start:
            place += f"_{self.last}{self.end}"
        new = self.new.strip("?")
        if self.effect is Effect.MISSENSE:
            return place + new
        edits = {
            Effect.SILENT: "=",
            Effect.STOP: "*",
            Effect.FRAMESHIFT: "fs",
            Effect.SPLICE: "_splice",
            Effect.DELETION: f"delins{new}" if self.new else "del",
            Effect.INSERTION: f"ins{new}",
            Effect.DUPLICATION: "dup",
        }
        return place + edits[self.effect]


class Position(NamedTuple):
    """A coding base, or an intronic one as its distance from that base. Sorts in gene order."""

    base: int
    offset: int = 0

    def __str__(self) -> str:
        return f"{self.base}{self.offset:+}" if self.offset else str(self.base)


class CodingChange(NamedTuple):
    edit: str  # del (a replacement included), ins, dup or inv
    start: Position
    end: Position
    ref: str = ""
    new: str = ""  # "N" for each base that is not spelled out

    @property
    def intronic(self) -> bool:
        return bool(self.start.offset or self.end.offset)

    @property
    def substitution(self) -> bool:
        return self.edit == "del" and self.start == self.end and len(self.new) == 1

    def moved(self, bases: int) -> "CodingChange":
        return self._replace(
            start=Position(self.start.base + bases, self.start.offset),
            end=Position(self.end.base + bases, self.end.offset),
        )

    def __str__(self) -> str:
        place = str(self.start) if self.start == self.end else f"{self.start}_{self.end}"
        if self.substitution and self.ref:
            return f"{place}{self.ref}>{self.new}"
        edit = "delins" if self.edit == "del" and self.new else self.edit
        return f"{place}{edit}{len(self.new) if 'N' in self.new else self.new}"


def standard_change(protein: str, cdna: str) -> str | None:
    """G12C from p.(Gly12Cys), alone or with the like of c.34G>T. Also R213*, P72fs and E746del."""
    found = _STANDARD_PROTEIN.fullmatch(protein)
    if not found or (cdna and not _STANDARD_CODING.fullmatch(cdna)):
        return None
    first, codon, frameshift, residue, deletion = found.groups()
    old = _STANDARD_LETTERS.get(first)
    new = frameshift or deletion or _STANDARD_LETTERS.get(residue)
    return old + codon + new if old and new and old not in (new, "*") else None


def standard_bases(cdna: str) -> range:
    """The bases that a coding change in its standard spelling touches."""
    found = _STANDARD_CODING.fullmatch(cdna)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def parse_protein(text: str) -> ProteinChange | None:
    """One match of `PROTEIN_PATTERN`. None if it cannot be a change."""
    text = re.sub(r"^P\.|^P(?=\(|[A-Z]\d|(?:" + THREE_LETTERS + r")\d)|[\s(]", "", text.upper())
    if leading := re.fullmatch(r"DEL(\w+?\d(?:[-_][A-Z]*\d+)?)(INS.*)?", text):
        text = f"{leading[1]}DEL{leading[2] or ''}"
    parts = _PROTEIN_PARTS.fullmatch(text)
    if not parts:
        return None
    three_letter = bool(re.fullmatch(f"(?:{THREE_LETTERS})+", parts["first"]))
    first, last = (_residues(parts[name] or "", three_letter) for name in ("first", "last"))
    start = int(parts["start"])
    # The legacy ELR746del lists every residue and gives only the first position.
    end = int(parts["end"] or start + max(len(first) - 1, 0))
    if end < start or not re.fullmatch(f"{_ONE}*", first + last):
        return None
    place = ProteinChange(
        Effect.MISSENSE, start, end, first[:1], last if parts["end"] else first[-1:]
    )
    return _with_edit(place, parts["edit"], three_letter)


def _with_edit(place: ProteinChange, edit: str, three_letter: bool) -> ProteinChange | None:
    if edit == "_SPLICE":
        return place._replace(effect=Effect.SPLICE)
    if re.fullmatch(rf"{_RESIDUE}?FS(\*|TER|X)?[\d?]*", edit):
        return place._replace(effect=Effect.FRAMESHIFT)
    if re.fullmatch(rf"{_RESIDUE}|[*=]", edit):
        return _substituted(place, _ONE_LETTER.get(edit, edit))
    if place.end == place.start + 1 and re.fullmatch(f"{_ONE}{{2}}", edit):  # GG12DC
        edit = f"DELINS{edit}"
    if ">" in edit:
        old, _, new = edit.partition(">")
        if old:
            place = place._replace(end=place.start + len(old) - 1, first=old[0], last=old[-1])
        edit = f"DELINS{new}" if new else "DEL"
    parts = _PROTEIN_EDIT.fullmatch(edit)
    if not parts:
        return None
    if parts["dup"]:
        return place._replace(effect=Effect.DUPLICATION)
    new = _residues(parts["new"] or "", three_letter) or "?" * int(parts["count"] or 0)
    if "*" in new:
        return place._replace(effect=Effect.STOP)
    if not parts["del"]:
        return place._replace(effect=Effect.INSERTION, end=place.start + 1, new=new or "?")
    if parts["new"] is not None and not new:
        return None  # "delins" with nothing after it could be a gain or a loss
    if place.start == place.end and len(new) == 1 and new != "?":
        return _substituted(place, new)
    return place._replace(effect=Effect.DELETION, new=new)


def _substituted(place: ProteinChange, new: str) -> ProteinChange:
    if new in ("=", place.first):
        return place._replace(effect=Effect.SILENT)
    return place._replace(effect=Effect.STOP) if new == "*" else place._replace(new=new)


def _residues(text: str, three_letter: bool) -> str:
    if three_letter and re.fullmatch(f"(?:{THREE_LETTERS})+", text):
        return "".join(_ONE_LETTER[text[at : at + 3]] for at in range(0, len(text), 3))
    return text


def parse_coding(text: str) -> CodingChange | None:
    """One match of `CODING_PATTERN`. None if it is malformed or in an untranslated region."""
    text = re.sub(r"^[CR]\.?|[\s()]", "", text.upper())
    text = re.sub(r"^([ACGT])(\d+)([ACGT])$", r"\2\1>\3", text)  # ANNOVAR's T2573G
    parts = _CODING_PARTS.fullmatch(text)
    if not parts or len(parts["count"] or "") > 3 or len(parts["length"] or "") > 6:
        return None
    start = end = Position(int(parts["start"]), int(parts["start_offset"] or 0))
    ref = parts["ref"] or parts["deleted"] or ""
    if parts["end"] or parts["end_offset"]:
        end = Position(int(parts["end"] or start.base), int(parts["end_offset"] or 0))
    elif (more := (len(ref) or int(parts["length"] or 1)) - 1) > 0:
        # Older reports give the first position and then the bases or their number.
        base, offset = start
        end = Position(base, offset + more) if offset else Position(base + more)
    new = parts["alt"] or parts["new"] or "N" * int(parts["count"] or 0)
    if end < start or (parts["ins"] and not new):
        return None
    if parts["copy"]:
        return CodingChange(parts["copy"].lower(), start, end)
    return CodingChange("ins" if parts["ins"] and not parts["del"] else "del", start, end, ref, new)
