"""Biomarker results written as prose."""

import datetime as dt
from functools import lru_cache

from fhir_mapping.elements import shortened
from rules.case import Call, GeneResult, MarkerResult
from terminology.alterations import Marker, Variant
from terminology.biomarker_text import BiomarkerMention, biomarker_mentions

LONGEST_PROSE = 20_000
_LONGEST_CACHED = 500


def mentions_in(text: str, gene: str | None = None) -> tuple[BiomarkerMention, ...]:
    read = _mentions if len(text) <= _LONGEST_CACHED else _mentions.__wrapped__
    return read(text[:LONGEST_PROSE], gene)


@lru_cache(maxsize=2048)
def _mentions(text: str, gene: str | None) -> tuple[BiomarkerMention, ...]:
    return tuple(biomarker_mentions(text, gene=gene))


def gene_results_in(text: str, date: dt.date | None, source: str) -> list[GeneResult]:
    return [
        GeneResult(
            variant=mention.subject,
            call=Call(mention.status),
            significance="uncertain" if mention.uncertain else None,
            reported=shortened(text),
            date=date,
            source=source,
        )
        for mention in mentions_in(text)
        if isinstance(mention.subject, Variant)
    ]


def markers_in(text: str, date: dt.date | None, source: str) -> list[MarkerResult]:
    return [
        MarkerResult(
            marker=mention.subject,
            value=mention.value,
            reported=shortened(text[mention.start : mention.end]),
            date=date,
            source=source,
        )
        for mention in mentions_in(text)
        if isinstance(mention.subject, Marker)
    ]
