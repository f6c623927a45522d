"""A report that says a result has changed, and does not say to what. It is model-written."""

import pytest

from tests.rules.test_cited_results import labelled

DESCRIPTION = "\n\nMicroscopic description: " + "There are nests of cells in a stroma. " * 30


def label_beside(words):
    return labelled(
        "Surgical pathology report",
        f"Liver, biopsy: metastatic breast carcinoma.\n{words}",
        order="ribociclib + letrozole",
        diagnosis="Invasive ductal carcinoma of breast",
        results=["ER = positive @90", "HER2 IHC = 0 @90"],
    )


@pytest.mark.parametrize("rest", ["", DESCRIPTION], ids=["brief", "long"])
@pytest.mark.parametrize(
    "words",
    [
        "Receptor conversion (ER, PR), see comment.",
        "Receptor conversion, see comment.",
        "Receptor status has changed.",
        "ER has converted.",
        "Discordant ER result, see note.",
        "There is discordance in HER2 between the primary and the metastasis.",
        "The ER result differs from that of the primary tumor.",
        "ER is not concordant with the primary.",
        "Change in ER status.",
        "Subtype switch (ER).",
        "The biomarker profile differs from the primary.",
        "The prior biopsy was ER positive. Receptor conversion (ER) is noted.",
    ],
)
def test_a_change_with_no_new_value_is_flagged(words, rest):
    assert label_beside(words + rest) == "insufficient-information"


@pytest.mark.parametrize(
    "words",
    [
        "No receptor conversion.",
        "No change in ER status.",
        "ER is concordant with the primary.",
        "Receptor conversion occurs in 20% of patients.",
        "Repeat ER is recommended to exclude receptor conversion.",
        "Columnar cell change; block A1 is suitable for ER.",
        "ER positive (90%), PR negative (0%), HER2 0. Receptor status has changed.",
    ],
)
def test_words_that_leave_the_needed_results_standing(words):
    assert label_beside(words) == "supported"
