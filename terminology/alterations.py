"""A gene alteration or a marker value, once its spelling no longer matters."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    MUTATION = "mutation"
    FUSION = "fusion"
    AMPLIFICATION = "amplification"
    LOSS = "loss"


class Trait(StrEnum):
    """What a mutation's position and effect make it."""

    ACTIVATING = "activating"
    KINASE_DOMAIN = "kinase-domain"
    EXON_19_DELETION = "exon-19-deletion"
    EXON_20_INSERTION = "exon-20-insertion"
    EXON_14_SKIPPING = "exon-14-skipping"
    TRUNCATING = "truncating"
    SILENT = "silent"


class Variant(Struct, frozen=True, omit_defaults=True):
    gene: str
    # None when a report says only that the gene is altered, or (if negative) that it is not.
    kind: Kind | None = None
    # One-letter protein change on the gene's usual transcript, without "p.": L858R, G719X.
    change: str | None = None
    traits: tuple[Trait, ...] = ()
    exon: int | None = None
    partner: str | None = None
    copies: float | None = None
    # The change is unstated or unreadable, so it could be any in this gene (and exon, if given).
    vague: bool = False
    # Something that a reader of the result should know, such as "RNA would confirm skipping".
    caveat: str | None = None

    def __str__(self) -> str:
        if self.kind is Kind.FUSION:
            return f"{self.gene} fusion" + (f" with {self.partner}" if self.partner else "")
        if self.kind in (Kind.AMPLIFICATION, Kind.LOSS):
            return f"{self.gene} {self.kind}" + (
                f" to {self.copies:g} copies" if self.copies else ""
            )
        for trait in self.traits:
            if trait.startswith("exon"):
                return f"{self.gene} {trait.replace('-', ' ')} {self.change or ''}".rstrip()
        if self.change:
            return f"{self.gene} {self.change}"
        exon = f" exon {self.exon}" if self.exon else ""
        return f"{self.gene}{exon} {self.kind or 'alteration'}"


class Marker(StrEnum):
    PD_L1_TPS = "pd-l1-tps"  # % of tumour cells
    PD_L1_CPS = "pd-l1-cps"
    PD_L1_IC = "pd-l1-ic"  # % of tumour area with stained immune cells
    HER2_IHC = "her2-ihc"  # score, 0 to 3
    MET_IHC = "met-ihc"  # % of tumour cells with strong (3+) staining
    MSI = "msi"  # 1 high, 0 low or stable
    MMR = "mmr"  # 1 deficient, 0 proficient
    TMB = "tmb"  # mutations per megabase


class Interval(Struct, frozen=True, omit_defaults=True):
    """The values that a result allows: "<1" is 0 up to but not 1, and "1-49%" is 1 to 49."""

    low: float
    high: float | None = None  # None: no upper bound
    excludes_high: bool = False

    def reaches(self, threshold: float) -> bool | None:
        """Whether the value is at least `threshold`; None when the result cannot tell."""
        if self.low >= threshold:
            return True
        if self.high is None:
            return None
        below = self.high < threshold or (self.high == threshold and self.excludes_high)
        return False if below else None

    def __str__(self) -> str:
        if self.high is None:
            return f"≥{self.low:g}"
        if self.high == self.low:
            return f"{self.low:g}"
        upper = f"{'<' if self.excludes_high else ''}{self.high:g}"
        return upper if self.excludes_high and not self.low else f"{self.low:g} to {upper}"
