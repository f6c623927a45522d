"""A report's free comments, each beside one on the same subject that bears on the result.

The texts are model-written.
"""

import pytest

from rules.intake.biomarkers import facts_in
from tests.terminology.language.signs import read

RESULTS = "KRAS G12C detected. No EGFR mutation was detected."


def stands(remark):
    return facts_in(f"{RESULTS}\n{remark}") == facts_in(RESULTS)


@pytest.mark.parametrize(
    ("comment", "twin"),
    [
        (
            "A copy of this report has been sent to the referring oncologist.",
            "A copy of this report was sent in error.",
        ),
        ("The block will be returned under separate cover.", "The block was returned untested."),
        (
            "Comprehensive sequencing is in progress and will be reported separately.",
            "Additional stains have been ordered to verify this.",
        ),
        (
            "The findings were communicated to the nurse navigator by secure message.",
            "The results were communicated to the oncologist as preliminary.",
        ),
        ("Deeper levels were examined.", "Only necrotic tissue was examined."),
        ("A polymer-based detection system was used.", "An expired reagent was used."),
        ("Heavy melanin pigment was noted.", "Heavy melanin pigment inhibited the reaction."),
        ("Only the invasive component was scored.", "Only the in situ component was scored."),
        (
            "The variant affects a highly conserved residue.",
            "The variant affects a residue that is not conserved and is probably harmless.",
        ),
        ("Unless specified, all exons had minimum coverage of 100x.", "Mean depth was 18x."),
        (
            "No regions fell below the minimum coverage threshold.",
            "Several regions fell below the minimum coverage threshold.",
        ),
        (
            "The tumor and normal samples came from the same individual.",
            "The tumor and normal samples did not come from the same individual.",
        ),
        (
            "Stromal cells and lymphocytes show appropriate staining for all four markers.",
            "The controls show appropriate staining but the tumor is not evaluable.",
        ),
        ("Internal control cells absent", "The internal control is negative."),
        (
            "The findings favor a sporadic tumor and make Lynch syndrome unlikely.",
            "The finding is doubtful and Lynch syndrome is unlikely.",
        ),
        (
            "This pattern suggests a sporadic rather than inherited cause.",
            "Sporadic weak staining makes interpretation uncertain.",
        ),
        (
            "Consider sharing this result with relatives as they may also be at risk.",
            "This sample is from the patient's sister, who was referred for genetic counseling.",
        ),
        (
            "This result does not rule out a mutation below the limit of detection.",
            "This variant is below the limit of detection.",
        ),
        (
            "These results should not be considered in isolation.",
            "The results should not be used in patient care.",
        ),
        (
            "Alterations other than those listed are not evaluated.",
            "Quality control metrics were outside acceptable limits.",
        ),
        (
            "Not all patients with wild-type tumors respond to these agents.",
            "Patients usually respond, although there is doubt about the call.",
        ),
        (
            "Most GISTs with this mutation arise in the stomach, as in this case.",
            "Most tumor cells do not show this change.",
        ),
        (
            "This alteration has been reported in 13% of cancers, mostly in former smokers.",
            "This variant has been observed in healthy individuals.",
        ),
        (
            "The presence of this variant is associated with a reduced likelihood of response.",
            "A second mutation confers resistance to the drug.",
        ),
        (
            "The absence of an EGFR mutation supports the use of cetuximab.",
            "The presence of EGFR T790M supports the use of osimertinib.",
        ),
        ("This assay has a sensitivity of 5%.", "This assay has a fault."),
        ("A germline origin is possible.", "An artifactual origin is possible."),
        (
            "Each child of this patient has a 50% chance of inheriting the variant.",
            "The child of this patient has the variant.",
        ),
        ("Tier 2 variants: None identified.", "Variants: None identified."),
        ("UW-OncoPlex\nPage 2", "Botched\nPage 2"),
    ],
)
def test_a_comment_changes_nothing_but_its_twin_does(comment, twin):
    assert stands(comment)
    assert not stands(twin)


def test_a_class_of_patients_gives_no_result_but_the_patients_own_tumours_do():
    comment = "Patients with HR-positive, HER2-negative cancer may be candidates for alpelisib."
    assert read(f"PIK3CA E545K detected. {comment}") == "+PIK3CA E545K"
    assert read("ER positive. Both tumors are ER negative.") == "+er, ?er"
