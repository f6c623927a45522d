"""A report that repeats an earlier specimen's result. The wording is model-written."""

import datetime as dt

import pytest

from cds_service.synthetic.pack_cases import PackCase
from rules.intake.biomarkers import facts_in
from rules.knowledge import load_knowledge
from tests.rules.hard_cases import TODAY
from tests.rules.knowledge.test_packs import label

OLD_YEAR = TODAY.year - 4


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("The prior biopsy showed HER2 3+.", [True]),
        ("ER was positive on the 2021 primary.", [True]),
        ("In 2021 the tumor was ER positive.", [True]),
        ("The primary was ER positive.", [True]),
        ("Previously reported EGFR L858R.", [True]),
        ("KRAS G12D was detected in 2022.", [True]),
        ("ER and PR were positive on the previous core biopsy.", [True, True]),
        ("ER positive (prior biopsy).", [True]),
        ("Prior biopsy: ER positive; PR negative. HER2 3+.", [True, True, False]),
        (
            "Previous biopsy results:\nER: positive\nPR: negative\n\nHER2 IHC: 0",
            [True, True, False],
        ),
        ("Previous biopsy:\nER: positive\nCurrent specimen:\nER: negative", [True, False]),
        ("The prior biopsy was ER positive; this one is ER negative.", [True, False]),
        ("ER negative (PR was positive on the prior biopsy).", [False, True]),
        ("ER positive. The prior biopsy was ER 90% positive.", [False, True]),
        ("The patient has a history of HER2-positive breast carcinoma.", [True]),
        ("Her breast primary was HER2 positive.", [True]),
        ("HER2 was 3+ in the core biopsy of 03/2021.", [True]),
        ("Stains were performed on the prior biopsy. ER positive, PR negative.", [True, True]),
        ("The prior biopsy was scored ER 90%. HER2 3+.", [True, False]),
        ("The prior biopsy was reviewed. ER positive.", [False]),
        ("The prior biopsy showed carcinoma, and the tumor cells are ER negative.", [False]),
        ("Metastasis from the patient's prior breast carcinoma, ER negative.", [False]),
        ("HER2 3+, as on the prior biopsy.", [False]),
        ("The previously reported EGFR T790M is not detected.", [False]),
        ("The previously identified EGFR L858R is again detected.", [False]),
        ("Previously treated carcinoma, ER negative.", [False]),
        ("Carcinoma at the prior biopsy site is ER positive.", [False]),
        ("HER2 3+ (block S26-1234 A1).", [False]),
        ("Specimen S26-1234: HER2 3+.", [False]),
        ("Collected on 12/01/2026\nHER2 3+", [False]),
        ("Testing was performed on 12/01/2026. HER2 3+.", [False]),
        ("Addendum (12/20/2026): HER2 3+.", [False]),
        ("EGFR L858R detected, a known EGFR hotspot.", [False]),
        ("The known EGFR L858R is again detected.", [False]),
        # A hint alone does not make one of a report's two results give way to the other.
        ("ER negative. ER positive in the primary tumor.", [False, False]),
        ("ER negative. HER2 3+ (S24-1234).", [False, True]),
    ],
)
def test_which_results_are_an_earlier_specimens(text, cited):
    facts = facts_in(text)
    assert [result.cited for result in (*facts.genes, *facts.markers)] == cited


def labelled(title, words, **facts):
    chart = PackCase(stage="IV", label="S", **facts).chart()
    report = {
        "resourceType": "DiagnosticReport",
        "id": "newest",
        "status": "final",
        "subject": chart["entry"][1]["resource"]["subject"],
        "code": {"text": title},
        "effectiveDateTime": str(TODAY - dt.timedelta(days=3)),
        "conclusion": words,
    }
    chart["entry"].append({"resource": report})
    return label(chart, load_knowledge())


CITES = "The prior biopsy showed HER2 3+."


@pytest.mark.parametrize(
    ("words", "results", "expected"),
    [
        (CITES, [], "supported"),
        (CITES, ["HER2 IHC = 3+ @90"], "supported"),
        (CITES, ["HER2 IHC = 0 @90"], "insufficient-information"),
        (CITES, ["HER2 FISH = not amplified @90"], "insufficient-information"),
        (CITES, ["HER2 IHC = 3+ @900", "HER2 IHC = 0 @90"], "partially-supported"),
        (f"The {OLD_YEAR} biopsy showed HER2 3+.", ["HER2 IHC = 0 @90"], "partially-supported"),
        (f"HER2 IHC 0. {CITES}", [], "partially-supported"),
        ("HER2 IHC 3+. The prior biopsy showed HER2 1+.", [], "supported"),
        ("The prior biopsy showed HER2 1+.", ["HER2 IHC = 3+ @90"], "insufficient-information"),
        (f"The {OLD_YEAR} biopsy showed HER2 1+.", ["HER2 IHC = 3+ @90"], "supported"),
        ("Stains were performed on the prior biopsy. HER2 3+.", [], "supported"),
        (
            "Stains were performed on the prior biopsy. HER2 3+.",
            ["HER2 IHC = 0 @90"],
            "insufficient-information",
        ),
        (CITES, ["HER2 IHC = see scanned report @90"], "insufficient-information"),
        ("This biopsy shows HER2 3+.", ["HER2 IHC = see scanned report @90"], "supported"),
        ("This biopsy shows HER2 3+.", ["HER2 IHC = 0 @90"], "supported"),
    ],
)
def test_a_cited_stain_never_outranks_a_dated_one(words, results, expected):
    said = labelled(
        "Surgical pathology report",
        f"Liver, biopsy: metastatic breast carcinoma.\nComment: {words}",
        order="docetaxel + trastuzumab + pertuzumab",
        diagnosis="Invasive ductal carcinoma of breast",
        results=results,
    )
    assert said == expected


@pytest.mark.parametrize(
    "words",
    [
        "HER2 3+ (S24-1234).",
        "HER2 3+ (see S26-01234).",
        "HER2 3+ by outside report.",
        "Outside results: HER2 3+.",
        "HER2 3+ per clinician.",
        "Known HER2 3+.",
        "The tumor is known to be HER2 3+.",
        "Originally HER2 3+.",
        "The tumor was initially HER2 3+.",
        "The tumor had been HER2 3+.",
        "History of HER2 3+.",
        "Historical results:\nHER2 3+.",
        "HER2 3+ at baseline.",
        "HER2 3+ at the time of diagnosis.",
        "HER2 3+ before treatment.",
        "HER2 3+ on the core biopsy.",
        "Biomarkers (from core biopsy):\nHER2 3+.",
        "The mastectomy specimen was HER2 3+.",
        "HER2 3+ on the archival block.",
        "Primary tumor: HER2 3+.",
        "HER2 3+ (03/2021).",
        "HER2 3+ on 3/4/2021.",
        "HER2 3+ (2021-03-04).",
        "2021: HER2 3+.",
    ],
)
def test_each_way_of_citing_counts_until_a_dated_result_disagrees(words):
    def beside(result):
        return labelled(
            "Surgical pathology report",
            f"Liver, biopsy: metastatic breast carcinoma.\nComment: {words}",
            order="docetaxel + trastuzumab + pertuzumab",
            diagnosis="Invasive ductal carcinoma of breast",
            results=result,
        )

    assert beside([]) == "supported"
    assert beside(["HER2 IHC = 0 @90"]) in ("insufficient-information", "partially-supported")


@pytest.mark.parametrize(
    ("words", "results", "expected"),
    [
        ("Known EGFR L858R.", ["EGFR negative @90"], "insufficient-information"),
        ("EGFR L858R (S24-1234).", ["EGFR negative @90"], "insufficient-information"),
        ("Previously reported EGFR L858R.", [], "supported"),
        ("Previously reported EGFR L858R.", ["EGFR negative @90"], "insufficient-information"),
        ("EGFR L858R detected.", ["EGFR negative @90"], "supported"),
        ("EGFR L858R detected. The prior biopsy was EGFR negative.", [], "supported"),
        (f"The {OLD_YEAR} biopsy was EGFR negative.", ["EGFR L858R @90"], "supported"),
        ("The prior biopsy was EGFR negative.", ["EGFR L858R @90"], "insufficient-information"),
    ],
)
def test_nor_does_a_cited_gene_result(words, results, expected):
    facts = {"order": "osimertinib", "diagnosis": "Lung adenocarcinoma", "results": results}
    assert labelled("Solid tumor NGS panel", words, **facts) == expected
