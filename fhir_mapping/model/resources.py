"""The fields of each resource that an audit reads. Identity, subject and status are in `Entry`."""

import datetime as dt

from fhir_mapping.model.elements import (
    NO_CONCEPT,
    Annotation,
    Concept,
    Element,
    Extension,
    Period,
    Quantity,
    Range,
    Ratio,
    Reference,
    first_date,
    shortened,
)

# Two groups of a Condition's clinicalStatus, and two of its verificationStatus.
RECURRED = ("recurrence", "relapse")
OVER = ("inactive", "remission", "resolved")
UNCONFIRMED = ("unconfirmed", "provisional", "differential")
DISPROVED = ("refuted", "entered-in-error")


class HumanName(Element, frozen=True):
    use: str = ""
    text: str = ""
    family: str = ""
    given: tuple[str, ...] = ()


class Identifier(Element, frozen=True):
    system: str = ""
    value: str = ""
    type: Concept = NO_CONCEPT


class Patient(Element, frozen=True):
    identifier: tuple[Identifier, ...] = ()
    name: tuple[HumanName, ...] = ()
    gender: str = ""
    birth_date: str = ""
    deceased_boolean: bool = False
    deceased_date_time: str = ""


class ConditionStage(Element, frozen=True):
    summary: Concept | None = None
    assessment: tuple[Reference, ...] = ()
    type: Concept = NO_CONCEPT


class Condition(Element, frozen=True):
    code: Concept = NO_CONCEPT
    clinical_status: Concept = NO_CONCEPT
    verification_status: Concept = NO_CONCEPT
    body_site: tuple[Concept, ...] = ()
    stage: tuple[ConditionStage, ...] = ()
    onset_date_time: str = ""
    onset_period: Period = Period()
    abatement_date_time: str = ""
    recorded_date: str = ""
    note: tuple[Annotation, ...] = ()
    extension: tuple[Extension, ...] = ()


class Answer(Element, frozen=True, cache_hash=True):
    """A question and its value: a component, or the heart of an Observation."""

    code: Concept = NO_CONCEPT
    value_codeable_concept: Concept | None = None
    value_string: str = ""
    value_integer: float | None = None
    value_boolean: bool | None = None
    value_quantity: Quantity | None = None
    value_range: Range | None = None
    value_ratio: Ratio | None = None
    interpretation: tuple[Concept, ...] = ()
    data_absent_reason: Concept | None = None

    @property
    def concept(self) -> Concept:
        """The value, if it is coded or in words."""
        return self.value_codeable_concept or Concept(text=self.value_string)

    @property
    def number(self) -> float | None:
        return self.value_quantity.value if self.value_quantity else self.value_integer

    @property
    def amount(self) -> str:
        """A numeric value as a report would print it: "<1%", "1-49%"."""
        if (quantity := self.value_quantity) and quantity.value is not None:
            return f"{quantity.comparator}{quantity.value:g}{_unit(quantity)}"
        if self.value_range:
            low, high = self.value_range.low, self.value_range.high
            if low.value is None:
                return "" if high.value is None else f"<={high.value:g}{_unit(high)}"
            if high.value is None:
                return f">={low.value:g}{_unit(low)}"
            return f"{low.value:g}-{high.value:g}{_unit(high) or _unit(low)}"
        if self.value_ratio:
            above, below = self.value_ratio.numerator, self.value_ratio.denominator
            if above.value is not None and below.value:
                return f"{above.comparator}{above.value / below.value:g}"
        return "" if self.value_integer is None else f"{self.value_integer:g}"

    @property
    def shown(self) -> str:
        """The value in the sender's words, whatever its type."""
        stated = {True: "yes", False: "no", None: ""}[self.value_boolean]
        return shortened(self.amount) or self.concept.label or stated


def _unit(quantity: Quantity) -> str:
    if "%" in quantity.code or quantity.unit.lower() in ("%", "percent"):
        return "%"
    return f" {quantity.unit}" if quantity.unit else ""


class Observation(Answer, frozen=True):
    component: tuple[Answer, ...] = ()
    method: Concept = NO_CONCEPT
    specimen: Reference | None = None
    focus: tuple[Reference, ...] = ()
    has_member: tuple[Reference, ...] = ()
    note: tuple[Annotation, ...] = ()
    derived_from: tuple[Reference, ...] = ()
    effective_date_time: str = ""
    effective_instant: str = ""
    effective_period: Period = Period()
    issued: str = ""
    extension: tuple[Extension, ...] = ()

    @property
    def date(self) -> dt.date | None:
        period = self.effective_period
        return first_date(
            self.effective_date_time, self.effective_instant, period.start, period.end, self.issued
        )


class Attachment(Element, frozen=True):
    """Also a Binary, whose two fields have the same names."""

    content_type: str = ""
    data: str = ""
    url: str = ""
    title: str = ""
    creation: str = ""


class DocumentContent(Element, frozen=True):
    attachment: Attachment = Attachment()


class DocumentContext(Element, frozen=True):
    period: Period = Period()
    related: tuple[Reference, ...] = ()


class DocumentRelation(Element, frozen=True):
    code: str = ""
    target: Reference | None = None


class DocumentReference(Element, frozen=True):
    type: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    description: str = ""
    doc_status: str = ""
    date: str = ""
    content: tuple[DocumentContent, ...] = ()
    context: DocumentContext = DocumentContext()
    relates_to: tuple[DocumentRelation, ...] = ()

    @property
    def day(self) -> dt.date | None:
        """That of the care that it records, since a document may be filed long after."""
        created = (each.attachment.creation for each in self.content)
        return first_date(self.context.period.end, self.context.period.start, *created, self.date)


class DiagnosticReport(Element, frozen=True):
    code: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    result: tuple[Reference, ...] = ()
    specimen: tuple[Reference, ...] = ()
    conclusion: str = ""
    presented_form: tuple[Attachment, ...] = ()
    conclusion_code: tuple[Concept, ...] = ()
    effective_date_time: str = ""
    effective_period: Period = Period()
    issued: str = ""

    @property
    def date(self) -> dt.date | None:
        return first_date(self.effective_date_time, self.effective_period.start, self.issued)


class Collection(Element, frozen=True):
    collected_date_time: str = ""
    collected_period: Period = Period()
    body_site: Concept = NO_CONCEPT


class Specimen(Element, frozen=True):
    type: Concept = NO_CONCEPT
    collection: Collection = Collection()


class Ingredient(Element, frozen=True):
    item_codeable_concept: Concept | None = None
    item_reference: Reference | None = None


class Medication(Element, frozen=True):
    code: Concept = NO_CONCEPT
    form: Concept = NO_CONCEPT
    ingredient: tuple[Ingredient, ...] = ()


class Repeat(Element, frozen=True):
    bounds_period: Period = Period()


class Timing(Element, frozen=True):
    repeat: Repeat = Repeat()


class Dosage(Element, frozen=True):
    text: str = ""
    route: Concept = NO_CONCEPT
    timing: Timing = Timing()


class DispenseRequest(Element, frozen=True):
    validity_period: Period = Period()


class Reasoned(Element, frozen=True):
    """Something done or asked for, which may say why."""

    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    note: tuple[Annotation, ...] = ()
    extension: tuple[Extension, ...] = ()


class MedicationUse(Reasoned, frozen=True):
    """A MedicationRequest, MedicationStatement or MedicationAdministration."""

    medication_codeable_concept: Concept | None = None
    medication_reference: Reference | None = None
    intent: str = ""
    do_not_perform: bool = False
    status_reason: tuple[Concept, ...] | Concept = ()
    dosage: tuple[Dosage, ...] | Dosage = ()
    dosage_instruction: tuple[Dosage, ...] = ()
    dispense_request: DispenseRequest = DispenseRequest()
    course_of_therapy_type: Concept | None = None
    supporting_information: tuple[Reference, ...] = ()
    authored_on: str = ""
    effective_date_time: str = ""
    effective_period: Period = Period()
    date_asserted: str = ""

    @property
    def dosages(self) -> tuple[Dosage, ...]:
        return (
            (self.dosage,)
            if isinstance(self.dosage, Dosage)
            else self.dosage or self.dosage_instruction
        )


class Action(Element, frozen=True):
    title: str = ""
    description: str = ""
    code: tuple[Concept, ...] = ()
    resource: Reference | None = None
    selection_behavior: str = ""
    action: tuple["Action", ...] = ()


class RequestGroup(Reasoned, frozen=True):
    code: Concept = NO_CONCEPT
    authored_on: str = ""
    action: tuple[Action, ...] = ()


class Procedure(Reasoned, frozen=True):
    code: Concept = NO_CONCEPT
    body_site: tuple[Concept, ...] = ()
    status_reason: Concept = NO_CONCEPT
    outcome: Concept = NO_CONCEPT
    performed_date_time: str = ""
    performed_period: Period = Period()

    @property
    def date(self) -> dt.date | None:
        return first_date(self.performed_date_time, self.performed_period.start)


class ServiceRequest(Reasoned, frozen=True):
    code: Concept = NO_CONCEPT
    intent: str = ""
    do_not_perform: bool = False
    authored_on: str = ""
    occurrence_date_time: str = ""


class List(Element, frozen=True):
    title: str = ""
    code: Concept = NO_CONCEPT
    empty_reason: Concept | None = None
