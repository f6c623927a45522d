"""Which rows of the table of markers a name stands for."""

from terminology.features.naming import gene_names, named_at
from terminology.features.table import Feature
from terminology.language.grammar import Role as R
from terminology.language.grammar import Token


def may_be_a_marker(token: Token, text: str) -> bool:
    return token.role is R.MARKER or (token.role is R.GENE and bool(rows_of_gene(token, text)))


def rows_of_gene(gene: Token, text: str) -> list[tuple[Feature, int]]:
    found = ((row, name.match(text, gene.start)) for row, name in gene_names())
    return [(row, match.end()) for row, match in found if match]


def status_named(words: str) -> Feature | None:
    """The receptor that a gene's name, with no word of a change, stands for."""
    return next((row for row, name in gene_names() if row.gene and name.search(words)), None)


def family_named(name: Token, text: str) -> str:
    """The same for every name of one test."""
    named = named_at(text, name.start, len(text)) if name.role is R.MARKER else None
    rows = named[0] if named else [row for row, _ in rows_of_gene(name, text)]
    return next((row.family or row.id for row in rows), name.text)
