"""What clinicians mean by a gene's name: the facts in clinical.yaml."""

from functools import lru_cache
from pathlib import Path

from terminology.yaml_files import Strict, load_yaml


class _Usage(Strict):
    families: dict[str, tuple[str, ...]]
    positive_means_fusion: frozenset[str]
    positive_means_mutation: frozenset[str]
    may_mean_mutation_in: dict[str, frozenset[str]]
    conclusive_stains: frozenset[str]
    mutation_stains: frozenset[str]
    other_fusion_drivers: frozenset[str]
    often_fused: frozenset[str]
    namesakes: frozenset[str]
    spellings: dict[str, tuple[str, ...]]


_USAGE = load_yaml(_Usage, Path(__file__).with_name("clinical.yaml"))

FAMILIES = _USAGE.families
FUSION_GENES = _USAGE.positive_means_fusion
MUTATION_GENES = _USAGE.positive_means_mutation
MAY_MEAN_MUTATION_IN = _USAGE.may_mean_mutation_in
CONCLUSIVE_STAINS = _USAGE.conclusive_stains
MUTATION_STAINS = _USAGE.mutation_stains
FUSION_DRIVERS = FUSION_GENES | _USAGE.other_fusion_drivers
OFTEN_FUSED = _USAGE.often_fused
NAMESAKES = _USAGE.namesakes
SPELLINGS = {name: symbol for symbol, names in _USAGE.spellings.items() for name in names}
GENE_PHRASES = {name: symbol for name, symbol in SPELLINGS.items() if " " in name}


@lru_cache(maxsize=2048)
def spellings_of(gene: str) -> tuple[str, ...]:
    """Its clinical spellings that are one word, in capitals."""
    return tuple(name.upper() for name in _USAGE.spellings.get(gene, ()) if name.isalnum())


def is_marked_germline(name: str) -> bool:
    """As the "g" before a gene's name marks it."""
    return name[:1] == "g" and name[1:2].isupper()


def fusion_driver(a: str, b: str) -> str:
    """Which symbol of a pair the fusion is named for. Between equals it is `b`, the 3' gene."""
    return max(b, a, key=lambda gene: (gene in FUSION_GENES, gene in FUSION_DRIVERS))
