import pytest

from terminology.variants import read_variant
from terminology.variants.scanning import scan


def test_changes_that_differ_only_in_their_numbers_keep_their_own():
    read = [read_variant("KRAS", protein=f"p.(Gly{codon}Asp)") for codon in (12, 13, 48)]
    assert [each.change for each in read] == ["G12D", "G13D", "G48D"]
    assert ["activating" in each.traits for each in read] == [True, True, False]


@pytest.mark.parametrize("spelling", ["{}del", "del{}", "del {}"])
def test_an_exon_is_not_taken_for_a_codon_that_was_spelled_alike(spelling):
    assert not read_variant("EGFR", text=spelling.format(47)).exon_class
    assert read_variant("EGFR", text=spelling.format(19)).exon_class == "exon-19-deletion"


def test_the_words_around_the_notation_keep_their_numbers():
    assert scan("exon 21 p.L858R, 12 copies")[1] == "exon 21  , 12 copies"
    assert scan("exon 18 p.G719A, 30 copies")[1] == "exon 18  , 30 copies"
