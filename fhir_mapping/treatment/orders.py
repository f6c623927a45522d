"""The anticancer drugs among the orders being signed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fhir_mapping.clinical.conditions import reasons_of
from fhir_mapping.model import resources
from fhir_mapping.model.elements import Concept, Json, extensions_named, first_date, shortened
from fhir_mapping.model.index import Entry, Index, subject_url
from fhir_mapping.treatment.medications import (
    MEDICATION_KINDS,
    NamedDrug,
    drug_of,
    identified,
    intent_in,
    remarks_on,
    use_of,
)
from fhir_mapping.treatment.studies import says_study_supply, studies_of
from fhir_mapping.treatment_words import says_first_line
from rules.case import Conflict, Order
from terminology.drugs import Identity
from terminology.language.treatment import says_maintenance
from terminology.vocabulary import Vocabulary

# MedicationOrder is DSTU2's name, which CDS Hooks still allows. The other kinds name a drug in the
# same way, and a statement is all that an mCODE STU1 chart has for a current order.
_DRUG_ORDERS = ("MedicationOrder", *MEDICATION_KINDS)
_WITHDRAWN = ("cancelled", "entered-in-error", "revoked")
_CHOOSE_ONE = ("exactly-one", "at-most-one")
_DEEPEST_ACTION = 10


class OrderReading(NamedTuple):
    orders: tuple[Order, ...]
    # Medication references worth fetching, because nothing at hand names the drug.
    unresolved: tuple[str, ...] = ()
    other_patient: bool = False  # an anticancer order's subject is someone else


def read_orders(
    orders: Iterable[Json],
    *,
    vocabulary: Vocabulary,
    patient_id: str,
    context: Iterable[Json] = (),
) -> OrderReading:
    """Reads draft orders, whatever their status says. `context` resolves their references."""
    drafts = list(orders)
    reader = OrderReader(Index([*drafts, *context], patient_id), vocabulary)
    reader.read(drafts)
    return OrderReading(
        tuple(reader.orders + reader.misfiled), tuple(reader.unresolved), bool(reader.misfiled)
    )


class OrderReader:
    def __init__(self, index: Index, vocabulary: Vocabulary) -> None:
        self._index = index
        self._drugs = vocabulary.drugs
        self.orders: list[Order] = []
        self.misfiled: list[Order] = []  # another patient's
        self.unresolved: dict[str, None] = {}
        self.conflicts: list[Conflict] = []
        self.entries: list[Entry] = []  # every resource that was read as an order
        self._firm: set[str] = set()

    def read(self, drafts: Sequence[Json]) -> None:
        entries = [self._index.entry_of(raw) for raw in drafts if isinstance(raw, dict)]
        found: dict[Order, Entry] = {}
        for group in entries:
            if group.kind == "RequestGroup" and group.status not in _WITHDRAWN:
                found |= dict.fromkeys(self._group(group), group)
        grouped = {entry.source for entry in self.entries if entry.id}
        for entry in entries:
            if entry.kind in _DRUG_ORDERS and not self._is_covered(entry, grouped):
                found |= dict.fromkeys(self._request(entry), entry)
        for order, entry in found.items():
            foreign = self._index.is_patients(entry) is False
            (self.misfiled if foreign else self.orders).append(order)

    def _is_covered(self, entry: Entry, grouped: set[str]) -> bool:
        return entry.source in grouped and self._index.is_patients(entry) is not False

    def _request(self, entry: Entry) -> list[Order]:
        use = use_of(entry)
        self.entries.append(entry)
        if entry.status in _WITHDRAWN or use.do_not_perform:
            return []
        if use.intent.endswith("order"):
            self._firm.add(entry.source)
        named = drug_of(self._index, entry, self._drugs)
        if named.identity.unlisted:
            named = replace(named, identity=Identity(unfamiliar=True))
        if named.unresolved and None in named.drugs:
            self.unresolved[named.unresolved] = None
        if not named.drugs:
            return []
        return self._orders(named, entry, use, use.course_of_therapy_type)

    def _orders(
        self,
        named: NamedDrug,
        entry: Entry,
        request: resources.MedicationUse | resources.RequestGroup,
        course: Concept | None,
    ) -> list[Order]:
        identity = named.identity
        if identity.conflict:
            self.conflicts.append(Conflict(source=entry.source, what=identity.conflict))
        lines = extensions_named(request.extension, "request-category", "line-of-therapy")
        studies = studies_of(self._index, entry, request)
        said = [named.reported, remarks_on(request), course.words if course else ""]
        said += [line.concept.words for line in lines]
        if isinstance(request, resources.MedicationUse):
            said += [dosage.text for dosage in request.dosages]
        return [
            Order(
                drug=drug,
                unnamed=identity.unnamed and not drug,
                from_text=identity.from_text,
                subcutaneous=identity.subcutaneous,
                product=identity.product(drug),
                intent=intent_in(request, course),
                for_diseases=reasons_of(self._index, entry, request),
                first_line=says_first_line([line.concept for line in lines], remarks_on(request)),
                maintenance=says_maintenance(" ; ".join(said)),
                in_trial=bool(studies) or says_study_supply(named.reported),
                studies=studies,
                requester=shortened(subject_url(entry.raw.get("requester"))),
                requester_name=_display(entry.raw.get("requester")),
                reported=named.reported,
                date=first_date(request.authored_on),
                source=entry.source,
            )
            for drug in named.drugs
        ]

    def _group(self, entry: Entry) -> Iterator[Order]:
        group = entry.read(resources.RequestGroup)
        self.entries.append(entry)
        orders = self._actions(entry, group.action, depth=1, choose_one=False)
        orders = orders or self._titled(entry, (group.code,))
        if "action" in entry.lost:
            orders += self._unknown(entry, "")
        # What the group says of the regimen holds for each drug that does not say otherwise.
        (shared,) = self._unknown(entry, "")
        for order in orders:
            yield replace(
                order,
                intent=order.intent or shared.intent,
                for_diseases=order.for_diseases or shared.for_diseases,
                first_line=order.first_line or shared.first_line,
                maintenance=order.maintenance or shared.maintenance,
                in_trial=order.in_trial or shared.in_trial,
                studies=order.studies or shared.studies,
            )

    def _actions(
        self, group: Entry, actions: Sequence[resources.Action], depth: int, choose_one: bool
    ) -> list[Order]:
        if actions and depth > _DEEPEST_ACTION:
            return self._unknown(group, "")
        branches = [self._action(group, action, depth) for action in actions]
        orders = [order for branch in branches for order in branch]
        regimens = dict.fromkeys(" + ".join(o.reported for o in branch) for branch in branches)
        if not choose_one or len(regimens.keys() - {""}) < 2:
            return orders
        # Alternatives are not one regimen. A request with a firm intent is the one chosen.
        chosen = [branch for branch in branches if any(o.source in self._firm for o in branch)]
        if len(chosen) == 1:
            return chosen[0]
        return self._unknown(group, f"a choice of {' or '.join(filter(None, regimens))}")

    def _action(self, group: Entry, action: resources.Action, depth: int) -> list[Order]:
        target = self._index.resolve(action.resource, group)
        choose_one = action.selection_behavior in _CHOOSE_ONE
        nested = self._actions(group, action.action, depth + 1, choose_one)
        if target and target.kind in _DRUG_ORDERS:
            return self._request(target) + nested
        if nested or target:
            return nested
        link = action.resource
        names = [action.title or action.description, link.display if link else ""]
        concepts = (*action.code, *[Concept(text=name) for name in names if name])
        if link and not concepts and "ServiceRequest/" not in link.reference:
            return self._unknown(group, "")
        return self._titled(group, concepts)

    def _titled(self, group: Entry, concepts: tuple[Concept, ...]) -> list[Order]:
        named = identified(self._drugs, concepts)
        said = (text for concept in concepts for text in concept.texts)
        if named.identity == Identity(unnamed=True) and not any(map(self._drugs.names_in, said)):
            return []  # a mere heading
        return self._orders(named, group, group.read(resources.RequestGroup), None)

    def _unknown(self, entry: Entry, reported: str) -> list[Order]:
        identity = Identity(unfamiliar=bool(reported), unnamed=not reported)
        group = entry.read(resources.RequestGroup)
        return self._orders(NamedDrug(identity, shortened(reported), ()), entry, group, group.code)


def _display(reference: object) -> str:
    name = reference.get("display") if isinstance(reference, dict) else None
    return shortened(name) if isinstance(name, str) else ""
