"""Stains as a laboratory's form lays them out. The texts are model-written."""

import pytest

from rules.intake.biomarkers import facts_in
from rules.intake.proposals import biomarkers_in_pathology
from rules.intake.unaccounted import with_unaccounted
from tests.terminology.language.signs import read

DESCRIPTION = "\n\nMICROSCOPIC DESCRIPTION:\n" + "There are nests of cells in a stroma. " * 30


def facts(words):
    report = f"FINAL DIAGNOSIS:\nLiver, biopsy: Metastatic adenocarcinoma.\n\n{words}{DESCRIPTION}"
    return with_unaccounted(biomarkers_in_pathology(report), report)


def results(words):
    return {(r.marker, r.category, r.value) for r in facts(words).markers if r.is_read}


@pytest.mark.parametrize(
    ("name", "clone", "value"),
    [("HER2", "4B5", "Negative (0)"), ("ER", "SP1", "Negative (0%)"), ("MLH1", "M1", "Intact")],
)
@pytest.mark.parametrize(
    "form",
    [
        "{name} ({clone})\nResult: {value}",
        "{name} ({clone})\n{value}",
        "{name}:\n   {value}",
        "{name} by immunohistochemistry\n\nRESULT\n{value}",
        "{name} IHC, block A1:\n\n{value}",
        "Test: {name}\nClone: {clone}\nBlock: A1\nResult: {value}",
        "{name} Status\n___ Positive\n_X_ {value}",
        "{name}\n[ ] Equivocal\n[x] {value}",
        "- {name} (clone {clone}, Ventana): {value}",
        "{name} (invasive carcinoma): {value}",
        "{name}: {value}, external control adequate",
        "{name}: {value} by image analysis",
    ],
)
def test_every_layout_gives_the_same_result(form, name, clone, value):
    words = form.format(name=name, clone=clone, value=value)
    assert results(words) == results(f"{name}: {value}") != set()
    assert not facts(words).unread


@pytest.mark.parametrize(
    "words",
    [
        "MSH6\nHER2\nPositive\nNegative",
        "Positive\nMSH6\nNegative\nTTF-1",
        "HER2\nNegative for malignancy",
        "HER2\nPositive control: tonsil",
    ],
)
def test_a_verdict_below_a_name_need_not_be_its_own(words):
    assert not results(words)


@pytest.mark.parametrize(
    "words", ["HER2 immunohistochemistry: 0", "HER2 immunostain: 0", "HercepTest: 0"]
)
def test_a_bare_zero_is_a_score(words):
    assert read(words) == "her2-ihc=0"


@pytest.mark.parametrize(
    ("row", "marker"),
    [
        ("HER2 IHC: zero", "her2-ihc"),
        ("HER2 FISH: Group 5", "her2-ish"),
        ("ER: 0/8", "er"),
        ("ER: rare cells", "er"),
        ("ER/PR: 0%", "er"),
        ("FOLR1: low", "folr1"),
    ],
)
def test_a_row_that_gives_no_reading_is_listed_in_a_report_of_any_length(row, marker):
    assert any(marker in item.markers for item in facts(row).unread)


@pytest.mark.parametrize("row", ["HER2: pending", "ER: not performed", "HER2 testing: block A1"])
def test_a_row_that_claims_no_result_is_not(row):
    assert not facts(row).unread


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("KIF5B (NM_004521.3, exon 15) :: RET (NM_020975.6, exon 12)", "+RET fusion with KIF5B"),
        ("ER: positive (Quick score 8/8)", "+er"),
        ("HER2 is positive by immunohistochemistry (3+, using gastric criteria)", "her2-ihc=3"),
        ("No loss of nuclear expression of MMR proteins", "mmr=0"),
        ("Defective DNA mismatch repair", "mmr=1"),
        ("MLH1 and PMS2 are expressed in tumor nuclei.", "+mlh1, +pms2"),
    ],
)
def test_results_as_laboratories_word_them(text, signs):
    assert read(text) == signs


@pytest.mark.parametrize(
    "fields",
    [
        "5' partner: EML4 (NM_019063.5), exon 6\n3' partner: ALK (NM_004304.5), exon 20",
        "5' gene: EML4; 3' gene: ALK",
    ],
)
def test_a_fusion_may_give_each_gene_a_field(fields):
    (found,) = facts_in(fields).genes
    assert (str(found.variant), found.call) == ("ALK fusion with EML4", "present")
    assert "present" not in [each.call for each in facts_in(f"{fields}, out of frame").genes]


@pytest.mark.parametrize("place", ["confined to the overlying dysplasia", "only in the DCIS"])
def test_a_stain_of_the_precursor_is_not_the_cancers(place):
    found = facts(f"HER2: Positive (3+).\nComment: The strong staining is {place}.")
    assert found.unread
    assert not any(result.is_read for result in found.markers)
