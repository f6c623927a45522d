import datetime as dt

import pytest

from rules.case import MarkerResult
from rules.intake.biomarkers import facts_in
from rules.intake.derived_markers import with_derived
from rules.intake.proposals import biomarkers_in_pathology
from terminology.features.model import Interval


def said(facts):
    found = {}
    for result in with_derived(facts.markers):
        if result.is_read:
            found.setdefault(result.marker, set()).add(result.classed or str(result.value))
    return {marker: "/".join(sorted(each)) for marker, each in found.items()}


def expected(words):
    return dict(pair.split("=", 1) for pair in words.split())


RESULTS = {
    "Positive for GATA3 and ER, and negative for PR.": "er=positive pr=negative",
    "Tumor cells are negative for CK7, CD117 and S100.": "cd117=negative",
    "Positive for CD117 and DOG1, and negative for desmin and S100.": "cd117=positive",
    "ER 100% 3+, PR 80% 2+, HER2 0": "er=positive her2-ihc=0",
    "ER: 0% (negative), internal controls positive": "er=negative",
    "ER H-score 0, PR H-score 0": "er=negative pr=negative",
    "ER histoscore: 0/300": "er=negative",
    "ER H-score 250": "er=positive",
    "ER positive (90%), H-score 280 (range 0-300)": "er=positive",
    "ER low positive (5%), H-score 10": "er=low-positive",
    "The tumor is devoid of ER.": "er=negative",
    "ER zero percent": "er=negative",
    "ER staining in less than one percent of cells.": "er=negative",
    "PD-L1 CPS less than one.": "pd-l1-cps=<1",
    "PD-L1 CPS of five": "pd-l1-cps=5",
    "PD-L1 TPS fifty percent": "pd-l1-tps=50",
    "HER2 IHC one plus": "her2-ihc=1",
    "HER2+ BC": "her2=positive",
    "HER2 equivocal": "her2-ihc=2",
    "CLDN18 1+ in 90%": "cldn18=negative",
    "MLH1: absent\nMSH2: present\nMethod: immunohistochemistry": "mlh1=lost msh2=intact",
    "DPD deficiency": "dpyd=intermediate",
    "Complete DPD deficiency": "dpyd=poor",
    "DPYD poor metabolizer: avoid fluorouracil": "dpyd=poor",
    "DPYD: Poor Metabolizer\nPoor metabolizers should avoid fluorouracil.": "dpyd=poor",
    "DPYD: Normal Metabolizer\nPoor metabolizers should avoid fluorouracil.": "dpyd=normal",
    "DPYD *2A: not detected\n*13: not detected\nHapB3: not detected": "dpyd=normal",
    "Multiple PSMA-avid osseous metastases.": "psma-pet=positive",
    "ER+/PR+/HER2-": "er=positive pr=positive her2=negative",
    "ER+PR-HER2+": "er=positive pr=negative her2=positive",
    "ER- and PR-positive": "er=positive pr=positive",
    "ER/PR negative, HER2 positive": "hr=negative her2=positive",
    "ER 95% strong, PR 5%, HER2 1+": "er=positive pr=low-positive her2=negative her2-low=low",
    "ER weakly positive (2%)": "er=low-positive",
    "Estrogen receptor: <1%": "er=negative",
    "ER Allred 8/8": "er=positive",
    "ER negative (Allred 2/8)": "er=negative",
    "Negative for ER and PR": "hr=negative",
    "Cells are positive for ER and negative for PR and HER2": "er=positive her2=negative",
    "Estrogen and progesterone receptors are positive": "er=positive pr=positive",
    "HR+/HER2- metastatic breast cancer": "hr=positive her2=negative",
    "hormone receptor-positive, HER2-negative": "hr=positive her2=negative",
    "triple-negative breast cancer": "er=negative pr=negative her2=negative",
    "HER2 2+, ISH amplified": "her2-ihc=2 her2-ish=amplified her2=positive",
    "HER2 2+, not amplified": "her2-ihc=2 her2=negative her2-low=low",
    "HER2 positive by FISH": "her2=positive",
    "HER2 non-amplified by FISH": "her2=negative",
    "HER2 IHC 2+ / FISH negative": "her2=negative her2-low=low",
    "HER2 FISH: ratio 2.6, copies 7.1": "her2=positive",
    "HER2/neu: 3+": "her2=positive",
    "HER2-low breast cancer": "her2=negative her2-low=low",
    "HER2 0 with membrane staining": "her2-low=ultralow",
    "Loss of MLH1 and PMS2; MSH2 and MSH6 intact": "mlh1=lost msh6=intact mmr=deficient",
    "No loss of MLH1, MSH2, MSH6 or PMS2": "mmr=proficient",
    "MMR: loss of MSH6": "mmr=deficient",
    "MLH1 intact, PMS2 intact, MSH2 lost, MSH6 lost": "mlh1=intact msh2=lost mmr=deficient",
    "PD-L1 CPS 5, TAP 10%": "pd-l1-cps=5 pd-l1-tap=10",
    "Claudin 18: 3+ in 50%, 2+ in 30%": "cldn18=positive",
    "CLDN18.2: 2+/3+ in 40%": "cldn18=negative",
    "FOLR1 positive, PS2+ 80%": "folr1=positive",
    "HRD positive (GIS 55)": "hrd=positive",
    "PSMA-avid bone metastases": "psma-pet=positive",
    "No PSMA-avid disease": "psma-pet=negative",
    "Dotatate-avid liver lesions": "sstr=positive",
    "MGMT unmethylated, 1p/19q codeleted": "mgmt=unmethylated 1p19q=codeleted",
    "MGMT promoter methylation not detected": "mgmt=unmethylated",
    "CD117 and DOG1 positive": "cd117=positive dog1=positive",
    "AFP 1,250 ng/mL": "afp=1250",
    "AFP 100 IU/mL": "afp=121",
    "PTEN loss by IHC": "pten-ihc=lost",
    "DPYD *1/*2A": "dpyd=intermediate",
    "DPYD *2A/*13": "dpyd=poor",
    "DPYD c.1905+1G>A homozygous": "dpyd=poor",
    "DPYD c.2846A>T/c.2846A>T": "dpyd=intermediate",
    "DPYD: c.1905+1G>A not detected, c.2846A>T heterozygous": "dpyd=intermediate",
    "DPYD: no variants detected": "dpyd=normal",
    "DPYD activity score 0.5": "dpyd=poor",
    "DPYD normal metabolizer; UGT1A1 *28/*28": "dpyd=normal ugt1a1=poor",
    "UGT1A1 6/7": "ugt1a1=intermediate",
    "HLA-A*02:01 positive": "hla-a-0201=positive",
    "HLA-A*02:05, A*03:01": "hla-a-0201=negative hla-a-0205=positive",
}


@pytest.mark.parametrize(("text", "results"), RESULTS.items())
def test_results(text, results):
    facts = facts_in(text)
    assert expected(results).items() <= said(facts).items()
    assert not facts.unread


@pytest.mark.parametrize(
    "text",
    [
        "ER visit for pain",
        "PR 160 ms",
        "Best response PR (30% decrease)",
        "CT in ER negative",
        "metoprolol ER 50 mg",
        "O2 sat in ER 95%",
        "Mother had ER-positive breast cancer",
        "PSMA PET ordered",
        "HER2 mutation negative",
        "MLH1 negative",
        "PTEN loss",
    ],
)
def test_words_that_give_no_marker(text):
    facts = facts_in(text, in_passing=True)
    assert (facts.markers, facts.unread) == ((), ())


@pytest.mark.parametrize(
    "text",
    [
        "ER negative (40%)",
        "ER positive (0%)",
        "ER pending",
        "ER negtive",
        "ER positive, H-score 0",
        "ER negative (H-score 200)",
        "ER H-score 2",
        "possibly ER positive",
        "not triple negative",
        "if HER2 positive",
        "HER2 negative (3+)",
        "CLDN18 positive (40%)",
        "DPYD *1/*99",
        "DPYD poor metabolizers should avoid capecitabine",
        "MSH6 subclonal loss",
        "No PSMA-avid lymph nodes",
        "DPYD *2A/*2A normal metabolizer",
        "DPYD *2A not detected",
        "HLA-A2 positive",
        "ER positive. The specimen was mislabeled.",
        "ER positive\nInternal control: failed",
        "HER2 FISH: ratio 2.2, copies 3.1 pending",
    ],
)
def test_words_that_give_no_value(text):
    assert (
        not {"er", "her2", "cldn18", "mmr", "psma-pet", "dpyd", "hla-a-0201"}
        & said(facts_in(text)).keys()
    )


@pytest.mark.parametrize(
    "text",
    ["PD-L1 TPS: more than one block was tested", "PD-L1 TPS: block one.", "PD-L1 tested in two."],
)
def test_a_count_in_words_is_no_score(text):
    assert not any(result.value for result in facts_in(text).markers)


def test_an_equivocal_stain_gives_no_status_until_hybridisation():
    stain = MarkerResult(marker="her2-ihc", value=Interval(2, 2), date=dt.date(2026, 1, 5))
    assert with_derived([stain]) == [stain]
    ish = MarkerResult(marker="her2-ish", category="amplified", date=dt.date(2026, 1, 12))
    (status,) = (each for each in with_derived([stain, ish]) if each.marker == "her2")
    assert (status.category, status.date) == ("positive", ish.date)


def test_a_score_that_is_not_named_is_marked():
    assert [facts_in(t).markers[0].unlabelled for t in ("PD-L1 60%", "PD-L1 TPS 60%")] == [
        True,
        False,
    ]


REPORTS = {
    """
BREAST BIOMARKER REPORTING TEMPLATE
Test(s) Performed:
Estrogen Receptor (ER) Status: Positive (greater than 10% of cells demonstrate nuclear positivity)
  Percentage of Cells with Nuclear Positivity: 91-100%
  Average Intensity of Staining: Strong
  Test Type: Food and Drug Administration (FDA) cleared (test / vendor): Ventana
  Primary Antibody: SP1
Progesterone Receptor (PgR) Status: Negative (less than 1%)
  Internal control cells present and stain as expected
  Primary Antibody: 1E2
HER2 by Immunohistochemistry: Equivocal (Score 2+)
  Percentage of Cells with Uniform Intense Complete Membrane Staining: 0%
HER2 by In Situ Hybridization: Negative (not amplified)
  Number of Observers: 2
  Number of Invasive Tumor Cells Counted: 40
  Average Number of HER2 Signals per Cell: 2.8
  Average Number of CEP17 Signals per Cell: 2.1
  HER2/CEP17 Ratio: 1.3
Ki-67 Percentage of Positive Nuclei: 22%
Cold Ischemia and Fixation Times: Meet requirements specified in the ASCO/CAP Guidelines
""": "er=positive pr=negative her2=negative her2-low=low ki-67=22",
    """
FINAL DIAGNOSIS
Left breast, core biopsy: invasive ductal carcinoma, grade 2.

Estrogen receptor: POSITIVE, 95% of tumor nuclei, strong intensity (Allred 8/8)
Progesterone receptor: POSITIVE, 40%, moderate intensity
HER2 (4B5): NEGATIVE (1+)

Scoring criteria:
ER/PR positive: 1% or more of nuclei stain
HER2 0: no staining
HER2 3+: complete intense circumferential staining in >10% of cells

Controls stained appropriately. ER and PR are considered positive if at least 1% of nuclei stain.
""": "er=positive pr=positive her2-ihc=1 her2=negative",
    """
Immunohistochemistry (IHC) Testing for Mismatch Repair (MMR) Proteins
MLH1: Intact nuclear expression
MSH2: Intact nuclear expression
MSH6: Intact nuclear expression
PMS2: Intact nuclear expression
Background nonneoplastic tissue / internal control with intact nuclear expression
IHC Interpretation: No loss of nuclear expression of MMR proteins: low probability of MSI-H
""": "mmr=proficient",
    """
Colon, right hemicolectomy: adenocarcinoma.
MLH1 Result: Loss of nuclear expression
MSH2 Result: Intact nuclear expression
MSH6 Result: Intact nuclear expression
PMS2 Result: Loss of nuclear expression
Loss of nuclear expression of MLH1 and PMS2: testing for methylation of the MLH1 promoter
and/or mutation of BRAF is indicated.
""": "mlh1=lost msh2=intact mmr=deficient",
    """
Stomach, biopsy: adenocarcinoma.

HER2 by IHC
Result: Positive (Score 3+)
PD-L1 (22C3): Combined Positive Score (CPS) 15
Claudin 18 (43-14A) IHC
Result: Positive
Percentage of tumor cells with moderate to strong membranous staining: 90%
Mismatch repair proteins (MLH1, PMS2, MSH2, MSH6): intact
EBER ISH: negative
""": "her2=positive pd-l1-cps=15 cldn18=positive mmr=proficient ebv=negative",
}


@pytest.mark.parametrize("read", [facts_in, biomarkers_in_pathology])
@pytest.mark.parametrize(("report", "results"), REPORTS.items(), ids=range(len(REPORTS)))
def test_reports_with_their_legends_and_controls(read, report, results):
    facts = read(report)
    assert expected(results).items() <= said(facts).items()
    assert not facts.unread


@pytest.mark.parametrize(
    ("report", "disease"),
    [
        ("Stomach, biopsy: Gastrointestinal stromal tumor, CD117 positive.", "gist"),
        ("Stomach, biopsy: Adenocarcinoma, HER2 positive.", "gastroesophageal"),
    ],
)
def test_a_stain_is_of_the_diagnosed_cancer_and_not_of_the_sampled_organ(report, disease):
    assert [each.disease for each in biomarkers_in_pathology(report).markers] == [disease]
