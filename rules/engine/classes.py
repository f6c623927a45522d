"""Which of a pack's biomarkers a variant is, without asking anew for every passenger."""

from functools import lru_cache

from msgspec.structs import replace

from rules.knowledge.rulebook import Rulebook
from terminology.alterations import Variant


def classes_of(variant: Variant, book: Rulebook) -> frozenset[str]:
    """Changes that the pack does not name are all alike to it, so they share one cached answer."""
    if variant.change and variant.change[:-1] not in _named_places(book):
        variant = replace(variant, change=None)
    return book.classes_of(variant)


@lru_cache(maxsize=16)
def _named_places(book: Rulebook) -> frozenset[str]:
    """Each change less its last letter, which may stand for any residue."""
    return frozenset(change[:-1] for each in book.biomarkers.values() for change in each.changes)
