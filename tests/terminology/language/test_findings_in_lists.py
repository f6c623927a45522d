"""A finding that stands in a list of negatives. The texts are model-written."""

import pytest

from tests.terminology.language.signs import read

FINDINGS = [
    "EGFR L858R (VAF 30%)",
    "EGFR L858R 30%",
    "KRAS G12D (tier 1)",
    "KRAS G12D (pathogenic)",
    "BRCA2 c.5946delT (heterozygous)",
    "MET amplification (12 copies)",
    "EML4-ALK fusion (412 reads)",
    "ALK rearrangement (45% of tumor cells)",
]


@pytest.mark.parametrize("finding", FINDINGS)
@pytest.mark.parametrize(
    "rest",
    [
        " and NRAS (exon 2) is negative",
        " and BRAF V600E not detected",
        " and ROS1 and RET negative",
        "/NRAS wild type",
        " and NRAS is pending",
    ],
)
def test_a_later_denial_does_not_reach_a_measured_change(finding, rest):
    first, *others = read(finding + rest).split(", ")
    assert first == read(finding)
    assert first.startswith("+")
    assert {each[0] for each in others} in ({"-"}, {"…"})


@pytest.mark.parametrize("finding", FINDINGS)
@pytest.mark.parametrize(
    "text",
    [
        "{} and NRAS are negative",
        "{} and NRAS Q61K no longer detected",
        "{} and NRAS Q61K (VAF 4%) not detected",
        "Negative for ROS1, RET and {}",
        "Pertinent negatives:\nROS1\n{}",
    ],
)
def test_a_measured_change_that_its_list_denies_is_in_doubt(finding, text):
    assert "?" + read(finding)[1:] in read(text.format(finding)).split(", ")


@pytest.mark.parametrize(
    "text",
    [
        "EGFR L858R and KRAS is negative",
        "EGFR L858R and T790M was not detected",
        "EGFR L858R and ALK and ROS1 negative",
        "EML4-ALK fusion and ROS1 is negative",
        "KRAS G12D and NRAS wild type",
        "KRAS mutation and BRAF wild type",
    ],
)
def test_a_change_before_a_singular_or_terse_denial_is_in_doubt(text):
    assert read(text).startswith("?")


@pytest.mark.parametrize(
    "text",
    [
        "EGFR L858R and KRAS are negative",
        "EGFR L858R or T790M was not detected",
        "Testing for EGFR L858R and T790M is negative",
        "EGFR and KRAS mutation is negative",
        "KRAS exon 2 and NRAS wild type",
        "EGFR L858R (VAF 0%) and T790M (VAF 0%) were not detected",
        "EGFR L858R (LOD 1%) and T790M (LOD 2%) were not detected",
        "Negative for EGFR L858R and T790M (sensitivity 1%)",
        "MET amplification (>= 6 copies) and KRAS mutation were not detected",
        "ALK rearrangement (2% of cells) and ROS1 rearrangement (3% of cells) were not detected",
        "Pathogenic BRCA1 and BRCA2 variants were not detected",
    ],
)
def test_a_list_of_negatives_stays_negative(text):
    assert [each[0] for each in read(text).split(", ")] == ["-", "-"]


def test_a_fraction_is_held_against_the_limit_beside_it():
    assert read("EGFR L858R (VAF 30%, LOD 1%) and KRAS is negative") == "+EGFR L858R, -KRAS"
    assert read("EGFR L858R (VAF 0.3%, LOD 1%)") == "?EGFR L858R"
