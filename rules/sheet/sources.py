"""Where a rule comes from, how it was checked, and what is still open."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.knowledge.citing import label_url
from rules.knowledge.entries import Approved, LabelSection, Sourced
from rules.knowledge.therapy_rules import Indication, Resistance
from rules.sheet.terms import every

_PUBMED = "https://pubmed.ncbi.nlm.nih.gov/"
# A pack's `sources` say what each is at length. Any other name is shown as it is written.
_SEEN_IN = {
    "label": "the US label",
    "FDA notice": "FDA's approval notice",
    "FDA notice (absence)": "FDA's approval notices, which do not list it",
    "FDA accelerated-approval tables": "FDA's tables of accelerated approvals",
    "Drugs@FDA": "FDA's record of submissions",
    "HemOnc": "HemOnc.org's table of approval dates",
    "HemOnc regimens": "HemOnc.org's list of regimens",
    "MOAlmanac": "the Molecular Oncology Almanac",
    "CIViC": "the CIViC database (no paper was read)",
    "OncoKB news": "OncoKB's release notes (no paper or guideline was read)",
    "abstract": "the paper's abstract",
    "CPIC": "CPIC's pharmacogenetic guidance",
}


class Source(NamedTuple):
    text: str
    url: str | None = None


def sources(entry: Sourced) -> Iterator[Source]:
    yield from (Source(_label(label), label_url(label)) for label in entry.labels)
    if isinstance(entry, Approved) and entry.approved:
        yield Source(f"Approved {entry.approved}")
    if isinstance(entry, Indication) and entry.accelerated:
        yield Source("Accelerated approval")
    if isinstance(entry, Indication) and entry.traditional_since:
        yield Source(f"Traditional approval since {entry.traditional_since}")
    if isinstance(entry, Resistance) and entry.evidence:
        yield Source(f"Evidence: {entry.evidence}")
    if entry.trial:
        yield Source(f"Trial: {entry.trial}")
    yield from (Source(f"PMID {pmid}", f"{_PUBMED}{pmid}/") for pmid in entry.pmids)
    if entry.url:
        yield Source(f"Page at {entry.url.split('/')[2]}", entry.url)


def _label(label: LabelSection) -> str:
    section = label.section and f"{'section ' * label.section[0].isdigit()}{label.section}"
    parts = (
        f"US label of {label.drug}" if label.drug else "US label",
        label.application,
        section,
        f"version of {label.date}" if label.date else "no version was read",
    )
    return ", ".join(filter(None, parts))


def how_checked(entry: Sourced) -> str:
    seen = [
        _SEEN_IN.get(name) or (f"the {name}" if name.startswith("label ") else name)
        for name in entry.checked.seen_in
    ]
    recalled = every(entry.checked.recalled_only)
    if not seen:
        return "Written from memory, and not compared with any source."
    rest = f" From memory, and not compared with any source: {recalled}." * bool(recalled)
    return f"Compared with {every(seen)}.{rest}"


def source_key(sources: dict[str, str]) -> list[tuple[str, str]]:
    """A pack's account of its sources, under the names that the rules use."""
    return [(_SEEN_IN.get(name, name), words) for name, words in sources.items()]
