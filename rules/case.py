"""The case: what a chart or a summary says, fact by fact, with no judgement applied.

Readers keep every dated fact; the engine decides which is newest and which conflict. Cases are
stored, so a new field needs a default and an existing one keeps its name and meaning.
"""

import datetime as dt
from enum import StrEnum

from msgspec import Struct

from terminology.features.model import Interval
from terminology.features.table import feature
from terminology.variants.model import Variant

SECOND = "second "  # opens the `disease` of an organ's other primary, which is not being treated


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Provenance(StrEnum):
    CHART = "chart"  # an entry of the record, such as a diagnosis or a score
    LABORATORY = "laboratory"  # a result that a laboratory sent as data
    PROSE = "prose"  # read from a report's conclusion or from a summary
    PROPOSED = "proposed"  # from a note or a comment: it can flag an order, but not support one
    CONFIRMED = "confirmed"  # by a clinician


class Confirmation(Record, frozen=True, kw_only=True):
    """Who vouched for something that the chart does not hold as data."""

    id: str
    says: str  # what was confirmed, as it was read
    by: str  # "Practitioner/123"
    by_name: str = ""
    at: dt.datetime
    seen_in: str  # such as "Outside clinic letter of 2 March"


class Fact(Record, frozen=True, kw_only=True):
    reported: str = ""  # the source's own words
    date: dt.date | None = None
    source: str = ""  # such as "Observation/123"
    provenance: Provenance = Provenance.CHART
    confirmation: Confirmation | None = None
    item: str = ""  # its lasting id in a laboratory file

    def is_after(self, today: dt.date) -> bool:
        """The source's today may be our tomorrow."""
        return self.date is not None and (self.date - today).days > 1


class Identifier(Record, frozen=True, kw_only=True):
    system: str = ""
    value: str
    is_record_number: bool = False  # the source says that it is the medical record number


class Patient(Record, frozen=True, kw_only=True):
    id: str = ""
    identifiers: tuple[Identifier, ...] = ()
    name: str = ""
    birth_date: dt.date | None = None
    age: int | None = None  # only where no birth date is given
    sex: str | None = None
    deceased: bool = False

    def age_on(self, day: dt.date) -> int | None:
        if (born := self.birth_date) is None:
            return self.age
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


class Diagnosis(Fact, frozen=True, kw_only=True):
    """A primary cancer, or another disease that anticancer drugs are given for."""

    disease: str  # a key of terminology/diseases: lung, breast, arthritis...
    is_cancer: bool = True
    histology: str | None = None  # an id from the cancer's file in terminology/diseases/cancers
    site: str | None = None  # where in the organ, as the cancer's file names it
    grade: int | None = None  # 1 to 4
    in_situ: bool = False  # not invasive
    codes: tuple[str, ...] = ()  # "icd10:C34.1", "snomed:254637007"
    active: bool = True  # False: resolved, in remission or "history of"
    confirmed: bool = True  # False: suspected or provisional
    recurrent: bool = False
    has_onset: bool = False  # it is a recurrence, and the date is when that began
    transformed: bool = False  # its histology replaces the earlier one
    indirect: bool = False  # known only as the reason for a test or an order


class Stage(Fact, frozen=True, kw_only=True):
    """A stage group, or TNM categories, or both."""

    group: str | None = None  # Roman, no prefix: "IIIA", "IA2", "IV"
    t: str | None = None  # "T2a"
    n: str | None = None
    m: str | None = None
    pathological: bool = False
    system: str | None = None  # a system of terminology/diseases/stages.yaml; None for TNM
    level: str | None = None  # in a system that has no stage groups: "C", "extensive"
    after_therapy: bool = False  # the prefix y
    at_recurrence: bool = False  # the prefix r
    disease: str | None = None  # the cancer that it stages, where the source says


class Metastasis(Fact, frozen=True, kw_only=True):
    """Distant spread. Regional lymph nodes are not listed."""

    site: str | None = None  # brain, bone, liver...
    disease: str | None = None  # its primary, where the source says
    # The date is when it began, and not merely when it was written down.
    has_onset: bool = False


class Performance(Fact, frozen=True, kw_only=True):
    ecog: int | None = None  # converted if Karnofsky; None when the value is invalid


class Course(StrEnum):
    PROGRESSION = "progression"
    STABLE = "stable"
    RESPONSE = "response"


class DiseaseStatus(Fact, frozen=True, kw_only=True):
    course: Course
    disease: str | None = None


class Call(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    PENDING = "pending"  # ordered, or only preliminary
    INDETERMINATE = "indeterminate"  # failed, no call or unreadable
    NOT_TESTED = "not-tested"  # the source says so
    STUDIED = "studied"  # listed as covered, with no result either way


class GeneResult(Fact, frozen=True, kw_only=True):
    """One gene's result. `date` is the specimen's where known.

    An absent result rules out only what its variant names: the whole gene if just `gene` is set,
    else that kind, exon, trait or change.
    """

    variant: Variant
    call: Call
    plasma: bool = False
    germline: bool = False
    # As the laboratory classed it: pathogenic, uncertain or benign ("likely" included).
    significance: str | None = None
    disease: str | None = None  # the cancer that was tested, where the source says
    missing_specimens: tuple[str, ...] = ()  # references to what was tested, which lead nowhere
    cited: bool = False  # the source repeats it from an earlier specimen, so `date` is too late
    cited_year: int | None = None  # that specimen's, where the source gives it

    @property
    def may_be_plasma(self) -> bool:
        return self.plasma or bool(self.missing_specimens)


class MarkerResult(Fact, frozen=True, kw_only=True):
    """A marker, a genotype or a state. With no value or category it is pending, failed or vague."""

    marker: str  # the id of a row in terminology/features/rows
    value: Interval | None = None
    category: str | None = None
    unlabelled: bool = False  # the source names no score, and this one is only the usual one
    disease: str | None = None
    cited: bool = False  # as for a gene
    cited_year: int | None = None

    @property
    def is_read(self) -> bool:
        return bool(self.value or self.category)

    @property
    def classed(self) -> str | None:
        """Its category, as stated or as its value gives it."""
        return self.category or feature(self.marker).category_of(self.value)


class AwaitedTest(Fact, frozen=True, kw_only=True):
    """A test that was ordered, or is under way, and has no result yet."""

    genes: tuple[str, ...] = ()
    markers: tuple[str, ...] = ()
    panel: bool = False  # it names no gene, so it may cover any
    plasma: bool = False
    code: str = ""  # in LOINC


class FiledReport(Fact, frozen=True, kw_only=True):
    """A laboratory's file that is attached to the chart or stored beside it."""

    key: str  # the same for every version
    fingerprint: str
    status: str = "final"
    version: int | None = None
    issued: dt.datetime | None = None
    plasma: bool = False
    is_document: bool = False  # a PDF or a text, as against data
    is_panel: bool = False  # it gives results for several genes
    covers_unstated_genes: bool = False
    guessed_dates: bool = False  # the day and the month of each may be the other way round


class Accession(Record, frozen=True, kw_only=True):
    """A number of a report, a specimen or an order, and the chart's results that bear it."""

    number: str
    sources: tuple[str, ...]


class Intent(StrEnum):
    PALLIATIVE = "palliative"
    CURATIVE = "curative"
    NEOADJUVANT = "neoadjuvant"
    ADJUVANT = "adjuvant"
    CONSOLIDATION = "consolidation"
    CHEMORADIATION = "chemoradiation"


class Ending(StrEnum):
    PROGRESSION = "progression"  # or no response
    TOXICITY = "toxicity"
    COMPLETED = "completed"  # the planned course, as a stated reason and not a mere status
    OTHER = "other"


class Treatment(Fact, frozen=True, kw_only=True):
    """One anticancer drug. Supportive drugs never enter a case."""

    # A name in the terminology, a generic one ("platinum") included. None if not recognised.
    drug: str | None = None
    # With no drug: True if nothing says what it is; False if `reported` has an unfamiliar name.
    unnamed: bool = False
    intent: Intent | None = None
    for_diseases: tuple[str, ...] = ()  # the stated reasons, as in Diagnosis.disease


class Order(Treatment, frozen=True, kw_only=True):
    """A drug being signed."""

    from_text: bool = False  # no code confirmed the name
    subcutaneous: bool = False
    product: str = ""  # which of the drug's products with labels of their own it is, if known
    first_line: bool = False  # the order says so
    maintenance: bool = False  # likewise
    requester: str = ""  # who ordered it, as a reference
    requester_name: str = ""
    in_trial: bool = False  # the order says that it is part of a research study
    studies: tuple[str, ...] = ()  # the studies or enrolments that it points to, as references


class Exposure(Treatment, frozen=True, kw_only=True):
    """A drug that was ordered, reported or given earlier. `date` is its start."""

    end: dt.date | None = None
    ongoing: bool = False
    ending: Ending | None = None
    line: int | None = None  # position in an undated account: 1, 2, 3...
    # With neither of these two, someone reported that the drug is or was taken.
    ordered: bool = False
    given: bool = False  # administered, dispensed, or an order that was carried out
    noted_only: bool = False  # the date is when it was listed as being taken, and not its start
    held: bool = False  # paused, and not stopped
    supplied_until: dt.date | None = None  # when what was prescribed or dispensed runs out


class Enrolment(Fact, frozen=True, kw_only=True):
    """A study that the patient is on now. `reported` holds its title and the patient's arm."""

    study: str = ""  # as a reference
    drugs: tuple[str, ...] = ()  # the known drugs that it gives this patient


class ProcedureKind(StrEnum):
    RESECTION = "resection"  # of the primary
    RADIATION = "radiation"
    CHEMORADIATION = "chemoradiation"
    SYSTEMIC = "systemic"  # drug therapy, the drugs unstated
    LOCAL_EXCISION = "local-excision"  # through an endoscope or the like; the organ stays
    CASTRATION = "castration"
    OOPHORECTOMY = "oophorectomy"  # of both ovaries
    TRANSPLANT = "transplant"
    ABLATION = "ablation"
    EMBOLISATION = "embolisation"
    RADIOIODINE = "radioiodine"


class Procedure(Fact, frozen=True, kw_only=True):
    kind: ProcedureKind
    end: dt.date | None = None
    ongoing: bool = False
    disease: str | None = None
    intent: Intent | None = None


class History(StrEnum):
    READ = "read"  # in full: no exposures then means "none recorded"
    NONE_ASSERTED = "none-asserted"  # the source says that there was no anticancer therapy
    UNKNOWN = "unknown"


class Topic(StrEnum):
    """What an item that was not read may say something about."""

    BIOMARKERS = "biomarkers"
    DIAGNOSIS = "diagnosis"
    HISTOLOGY = "histology"
    STAGE = "stage"
    PERFORMANCE = "performance"
    DISEASE_STATUS = "disease-status"
    TREATMENT = "treatment"  # what was given, or is ordered


class Doubt(StrEnum):
    """The kinds of unread item that have a way of their own to be settled."""

    VALUE = "value"  # of a test: another result of that day settles it
    COURSE = "course"  # growth or spread: a later scan that finds nothing amiss settles it
    LOCAL_SPREAD = "local-spread"  # likewise, and it is news only well after a resection
    BENIGN = "benign"  # a biopsy of the cancer's organ: any tissue that shows the cancer settles it
    HISTOLOGY = "histology"  # a report names another: the problem list of its time settles nothing
    UNCOMPARED = "uncompared"  # cancer that a scan or a biopsy shows: news only well into a line
    BRAIN = "brain"  # growth there: a scan of the body does not settle it
    HINT = "hint"  # at growth, in facts that were read: a status or a clear scan settles it


class Unread(Record, frozen=True, kw_only=True):
    """Something in the source that was not used, and why."""

    source: str
    why: str
    topic: Topic | None = None  # None: it bears on no verdict
    date: dt.date | None = None
    # The biomarkers that it names. If it names none, it could be about any.
    variants: tuple[Variant, ...] = ()
    markers: tuple[str, ...] = ()
    # It leaves the history unknown, as these may have been given. "" is a drug with no name.
    possible_drugs: tuple[str, ...] = ()
    item: str = ""  # as in Fact
    unmatched: bool = False  # it is a laboratory's report that may be another patient's
    retracted: bool = False  # it may take back a result that the chart still holds
    noted: Exposure | None = None  # what a note says of a drug, dated when it was written
    doubt: Doubt | None = None


class Incomplete(Record, frozen=True, kw_only=True, order=True):
    """A part of the chart that is missing, so that anything may be in it."""

    part: str  # a resource type, or Bundle where it could be any
    why: str

    def __str__(self) -> str:
        return f"{self.part} ({self.why})"


class Conflict(Record, frozen=True, kw_only=True):
    """A source that contradicts itself, as when a gene's code and its name differ."""

    source: str = ""
    what: str
    flags: bool = False  # the verdict cannot stand until it is settled

    def __str__(self) -> str:
        return f"{self.source}: {self.what}" if self.source else self.what


class Withheld(Record, frozen=True, kw_only=True):
    """What confirmations took out of a case, each with its position, so that it can go back."""

    diagnoses: tuple[tuple[int, Diagnosis], ...] = ()
    gene_results: tuple[tuple[int, GeneResult], ...] = ()
    markers: tuple[tuple[int, MarkerResult], ...] = ()
    unread: tuple[tuple[int, Unread], ...] = ()
    history: History | None = None


class ChartAlone(Record, frozen=True, kw_only=True):
    """The fields that stored reports changed, as the chart alone gave them."""

    fields: tuple[str, ...]
    case: "Case"


class Case(Record, frozen=True, kw_only=True):
    case_id: str
    as_of: dt.date
    patient: Patient = Patient()
    orders: tuple[Order, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    stages: tuple[Stage, ...] = ()
    metastases: tuple[Metastasis, ...] = ()
    performance: tuple[Performance, ...] = ()
    disease_status: tuple[DiseaseStatus, ...] = ()
    last_clear_scan: dt.date = dt.date.min  # of the body, with neither growth nor spread
    gene_results: tuple[GeneResult, ...] = ()
    markers: tuple[MarkerResult, ...] = ()
    awaited: tuple[AwaitedTest, ...] = ()
    exposures: tuple[Exposure, ...] = ()
    booked: tuple[Exposure, ...] = ()  # signed earlier, for a day that has not come
    enrolments: tuple[Enrolment, ...] = ()
    procedures: tuple[Procedure, ...] = ()
    history: History = History.UNKNOWN
    # The listed alterations are the whole profile: any other gene counts as tested and negative.
    whole_profile: bool = False
    # The alterations that a recommendation names as its grounds.
    stated_basis: tuple[Variant, ...] = ()
    # What a recommendation in words asserts, to be checked against the chart's own results.
    claimed_genes: tuple[GeneResult, ...] = ()
    claimed_markers: tuple[MarkerResult, ...] = ()
    unread: tuple[Unread, ...] = ()
    confirmations: tuple[Confirmation, ...] = ()  # those that bear on this case
    withheld: Withheld | None = None
    reports: tuple[FiledReport, ...] = ()
    accessions: tuple[Accession, ...] = ()
    charted: ChartAlone | None = None
    # In a case that was stored in format 1, these two hold plain words.
    incomplete: tuple[Incomplete | str, ...] = ()
    conflicts: tuple[Conflict | str, ...] = ()
