"""A rule's sources, as a report cites them."""

from collections.abc import Iterable

from rules.knowledge.catalogue import key_of
from rules.knowledge.entries import LabelSection, Sourced
from rules.report import Citation

_DRUGS_AT_FDA = (
    "https://www.accessdata.fda.gov/scripts/cder/daf/index.cfm?event=overview.process&ApplNo="
)
_PUBMED = "https://pubmed.ncbi.nlm.nih.gov/"


def label_url(label: LabelSection) -> str | None:
    return label.application and _DRUGS_AT_FDA + label.application[-6:]


def cite(entry: Sourced, heading: str, details: Iterable[str] = ()) -> Citation:
    pmids = f"PMID {', '.join(entry.pmids)}" if entry.pmids else None
    extras = "; ".join(filter(None, [entry.trial, *details, pmids]))
    read = "; ".join(str(label) for label in entry.labels if label.date)
    seen = [f"{s} ({read})" if s == "label" and read else s for s in entry.checked.seen_in]
    recalled = entry.checked.recalled_only
    url = next(filter(None, map(label_url, entry.labels)), None)
    checked = [
        f"seen in {', '.join(seen)}" if seen else "",
        f"recalled only: {', '.join(recalled)}" if recalled else "",
    ]
    return Citation(
        title=f"{heading} ({extras})" if extras else heading,
        url=entry.url or url or (f"{_PUBMED}{entry.pmids[0]}/" if entry.pmids else None),
        checked="; ".join(filter(None, checked)),
        rule=str(key_of(entry)),
    )
