import pytest

from terminology.drugs import builtin_drugs
from terminology.errors import ConfigurationError
from terminology.vocabulary import Meaning, load_vocabulary


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "codes.yaml"
        path.write_bytes(text.encode())
        return load_vocabulary(builtin_drugs(), path)

    return load


def test_a_site_adds_its_own_codes_from_a_file_saved_on_windows(load):
    vocabulary = load(
        "\ufeffdrugs:\r\n- {system: 'urn:site', code: '00123', drug: Tagrisso}\r\n"
        "observations:\r\n- {system: 'urn:site', code: H2, means: gene-test, gene: her2}\r\n"
    )
    assert vocabulary.drugs.identify([("urn:site", "00123")]).drugs == ("osimertinib",)
    assert vocabulary.observations["urn:site:H2"] == Meaning("gene-test", "ERBB2")
    assert vocabulary.observations["loinc:89247-1"].means == "ecog"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("drugs: [{system: s, code: a, drug: aspirin}]", "'aspirin' is not one known"),
        ("drugs: [{system: s, code: 00123, drug: osimertinib}]", "put the code in quotes"),
        ("observations: [{system: s, code: a, means: mood}]", "means"),
        ("observations: [{system: s, code: a, means: gene-test}]", "needs a gene"),
        ("observations: [{system: s, code: a, means: ecog, gene: ALK}]", "only a gene-test"),
        (
            "observations: [{system: s, code: a, means: gene-test, gene: ALK, alteration: fuson}]",
            "'fuson' is not a known alteration",
        ),
        (
            "observations: [{system: s, code: a, means: ecog}, {system: s, code: a, means: tmb}]",
            "a is repeated",
        ),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(load, text, cause):
    with pytest.raises(ConfigurationError, match=f"codes.yaml.*{cause}"):
        load(text)
