"""A chart as its searches' answers make it up, with an account of what they lack."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from cds_service.ehr.answers import NOT_SENT, Answer, Failure, Resource
from cds_service.ehr.pages import Page
from cds_service.ehr.searches import Search, search_of
from fhir_mapping.bundles import read_bundle
from fhir_mapping.model.completeness import ANY_PART, bears_on_audit
from fhir_mapping.model.refusals import Refusal
from rules.case import Case, Incomplete, Unread
from terminology.vocabulary import Vocabulary

_STILL_BEING_READ = (
    "its later pages were still being read at signing; if they change the verdict or cannot be "
    "read, a further audit is stored"
)


@dataclass
class Chart:
    resources: list[Resource] = field(default_factory=list, repr=False)
    failures: list[Failure] = field(default_factory=list)
    refused: dict[str, Refusal] = field(default_factory=dict)  # what this EHR never gives
    unfinished: list[str] = field(default_factory=list)  # types whose sweep goes on

    @property
    def incomplete(self) -> list[Incomplete]:
        return sorted({Incomplete(part=f.resource_type, why=f.why) for f in self.failures})

    @property
    def order_statuses(self) -> dict[str, object]:
        """By reference. A case leaves out the orders that were called off."""
        return {
            f"{kind}/{found.get('id')}": found.get("status")
            for found in self.resources
            if (kind := found.get("resourceType")) == "MedicationRequest"
        }

    def noted_in(self, case: Case) -> Case:
        """The case with what was left out and flags nothing, so that a stored audit says so."""
        notes = [Unread(source=part, why=why.value) for part, why in sorted(self.refused.items())]
        notes += [Unread(source=part, why=_STILL_BEING_READ) for part in self.unfinished]
        return replace(case, unread=(*notes, *case.unread)) if notes else case

    def with_its_drafts(self, patient_id: str, vocabulary: Vocabulary) -> Case:
        """The case as of today, where no hook says which orders are being signed."""
        case = read_bundle(
            {"resourceType": "Bundle", "entry": [{"resource": item} for item in self.resources]},
            vocabulary=vocabulary,
            as_of=dt.date.today(),
            patient_id=patient_id,
            incomplete=self.incomplete,
        )
        return self.noted_in(case)


def prefetched_chart(queries: Mapping[str, str], prefetch: Mapping[str, Page]) -> Chart:
    """The chart when there is no server to ask."""
    return assembled(prefetched_answers(queries, prefetch))


def prefetched_answers(queries: Mapping[str, str], prefetch: Mapping[str, Page]) -> list[Answer]:
    today = dt.date.today()
    ours = [_answer(search_of(key, q, today), prefetch.get(key)) for key, q in queries.items()]
    return ours + [_unasked(page) for key, page in prefetch.items() if key not in queries]


def assembled(answers: Sequence[Answer], unfinished: Collection[Answer] = ()) -> Chart:
    chart = Chart(_without_repeats(answers))
    chart.unfinished = sorted({a.search.resource_type for a in unfinished if not a.search.is_part})
    for answer in answers:
        if answer.next_link and answer not in unfinished:
            answer.fail("later pages were not read")
        search, failure = answer.search, answer.failure
        if answer.withheld and search.about:
            chart.refused[f"{search.about}, in part"] = answer.withheld
        if failure is None or answer in unfinished:
            continue
        if failure.refusal in search.excused:
            if search.about and failure.refusal and failure.refusal is not Refusal.NOT_SENT:
                chart.refused[search.about] = failure.refusal
        elif _leaves_a_gap(search, answers):
            chart.failures.append(failure)
    return chart


def has_every_result(answers: Iterable[Answer]) -> bool:
    return not any(
        answer.failure or answer.next_link or answer.withheld or answer.leaves_out_routine
        for answer in answers
        if answer.search.resource_type == "Observation" and not answer.search.is_part
    )


def _answer(search: Search, page: Page | None) -> Answer:
    answer = Answer(search)
    answer.add(page or NOT_SENT)
    return answer


def _unasked(page: Page) -> Answer:
    """An answer under a key that is not ours, which may hold anything unless it shows its type."""
    if page.resources and not any(
        bears_on_audit(str(r.get("resourceType"))) for r in page.resources
    ):
        return Answer(Search(ANY_PART), resources=page.resources)
    return _answer(Search(ANY_PART, page.self_link or ""), page)


def _leaves_a_gap(failed: Search, answers: Iterable[Answer]) -> bool:
    if failed.by_code:
        return not has_every_result(answers)
    # A missing Specimen is weighed with its own results.
    return not failed.is_part and failed.resource_type != "Specimen"


def _without_repeats(answers: Iterable[Answer]) -> list[Resource]:
    """The searches overlap. Copies that differ all stay, for the reader to weigh."""
    first: dict[str, Resource] = {}
    return [
        resource
        for answer in answers
        for resource in answer.resources
        if not isinstance(id_ := resource.get("id"), str)
        or (id_ not in first and first.setdefault(id_, resource))
        or first[id_] != resource
    ]
