"""How each query is run: whether the card waits for it, and what is asked if it is refused."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cds_service.settings.queries import (
    BY_CODE,
    CATEGORIES,
    CLINICAL_CATEGORIES,
    UNCATEGORISED,
    deciding_codes,
    default_queries,
    resource_type_of,
    search_for,
)
from fhir_mapping.model.refusals import Refusal
from terminology.vocabulary import Meaning, builtin_observations


class Pace(Enum):
    DECIDING = auto()  # read whole before the card, or the chart is incomplete
    FIRST_PAGE = auto()  # the later pages are a sweep
    SWEEP = auto()  # what is not read in time is read after the card


class Search(NamedTuple):
    resource_type: str
    query: str = ""  # a template that asks for it from the start
    pace: Pace = Pace.DECIDING
    excused: frozenset[Refusal] = frozenset()  # these leave no gap
    instead: tuple["Search", ...] = ()  # asked if it is refused
    ahead: tuple["Search", ...] = ()  # its most telling parts, asked for apart if it is long
    is_part: bool = False  # another search finds all that it does
    by_code: bool = False
    about: str = ""  # how the audit names it when it is refused; empty for not at all


_ANY = frozenset(Refusal)
_NO_SUCH_SEARCH = frozenset({Refusal.NOT_SERVED, Refusal.NOT_ACCEPTED})
_CODES_AT_ONCE = 40
_RECENT = dt.timedelta(days=90)
# Pathology, cytology, genetics and imaging, in HL7 table 0074 and in US Core's LOINC categories.
_REPORT_CATEGORIES = ("SP", "CP", "PAT", "GE", "RAD", "LP7839-6", "LP29684-5")
_CONDITION_CATEGORIES = ("problem-list-item", "encounter-diagnosis", "health-concern")


@lru_cache(maxsize=256)
def search_of(key: str, query: str, today: dt.date) -> Search:
    """A site's own query is read whole, and as it is written."""
    kind = resource_type_of(query)
    search = Search(kind, query, excused=_NO_SUCH_SEARCH if kind == "List" else frozenset())
    if query != default_queries().get(key):
        return search
    optional = search._replace(excused=_ANY, about=kind)
    match key:
        case "conditions":
            return search._replace(instead=_one_by_one(search, _CONDITION_CATEGORIES))
        case "medicationRequests":
            required_intents = Search(kind, search_for(kind, "intent", ("order", "plan")))
            return search._replace(
                instead=(Search(kind, search_for(kind), instead=(required_intents,)),)
            )
        case "medicationStatements" | "medicationAdministrations":  # US Core has neither
            return search._replace(excused=frozenset({Refusal.NOT_SERVED}), about=kind)
        case "medicationDispenses" | "researchSubjects":
            return optional
        case "diagnosticReports":
            return _long(search, "category", _REPORT_CATEGORIES)
        case "serviceRequests":
            return _long(optional, "status", ["active"])
        case "documentReferences":
            notes = optional._replace(query=search_for(kind, "category", ["clinical-note"]))
            recent = [f"ge{today - _RECENT}"]
            instead = (_long(notes, "date", recent),)
            return _long(optional, "date", recent)._replace(instead=instead)
        case "observations":
            sweep = search._replace(pace=Pace.SWEEP)
            return sweep._replace(
                instead=_one_by_one(sweep, CATEGORIES),
                ahead=(_part(kind, "category", CLINICAL_CATEGORIES),),
            )
    if key == BY_CODE:
        in_parts = by_codes(deciding_codes(builtin_observations()))
        return search._replace(is_part=True, by_code=True, excused=_ANY, instead=in_parts)
    if key == UNCATEGORISED:
        sweep = optional._replace(pace=Pace.SWEEP, about="Observations of no known category")
        return sweep._replace(instead=(sweep._replace(query=search_for(kind)),))
    return search


def by_local_codes(meanings: Mapping[str, Meaning]) -> tuple[Search, ...]:
    ours = builtin_observations()
    return by_codes(deciding_codes({k: v for k, v in meanings.items() if ours.get(k) != v}))


def by_codes(codes: Sequence[str]) -> tuple[Search, ...]:
    return tuple(
        _part("Observation", "code", codes[at : at + _CODES_AT_ONCE])._replace(
            pace=Pace.DECIDING, by_code=True
        )
        for at in range(0, len(codes), _CODES_AT_ONCE)
    )


def _part(kind: str, parameter: str, values: Iterable[str]) -> Search:
    return Search(kind, search_for(kind, parameter, values), Pace.SWEEP, _ANY, is_part=True)


def _long(search: Search, parameter: str, values: Iterable[str]) -> Search:
    ahead = _part(search.resource_type, parameter, values)
    return search._replace(pace=Pace.FIRST_PAGE, ahead=(ahead,))


def _one_by_one(search: Search, categories: Sequence[str]) -> tuple[Search, ...]:
    """US Core does not promise a search of several categories. The first must be served."""
    kind = search.resource_type
    return tuple(
        search._replace(
            query=search_for(kind, "category", [category]),
            excused=frozenset() if category == categories[0] else _ANY,
            about=f"{kind}s of the category {category}",
        )
        for category in categories
    )
