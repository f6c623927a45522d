import pytest

from tests.terminology.test_biomarker_text import read

NEGATIVE = "-EGFR exon 19 deletion, -EGFR L858R"
EGFR_VALUES = {
    "No mutation detected (exon 19 deletion, L858R)": NEGATIVE,
    "No mutation detected [Ex19Del, L858R]": NEGATIVE,
    "No mutations in EGFR (exon 19 deletion, L858R)": NEGATIVE,
    "No mutations detected, including exon 19 deletion and L858R": NEGATIVE,
    "None of the following were detected: exon 19 deletion, L858R": NEGATIVE,
    "Wild type at all tested loci including exon 19 deletion and L858R": NEGATIVE,
    "T790M not detected (c.2369C>T)": "-EGFR T790M, -EGFR T790M",
    "T790M not detected (L858R)": "-EGFR T790M, ?EGFR L858R",
    "T790M not detected (L858R detected)": "-EGFR T790M, +EGFR L858R",
    "Mutation detected (L858R)": "+EGFR L858R",
    "Negative. Mutations screened: G719X, L858R": "",
    "High-level amplification, 14 copies": "+EGFR amplification to 14 copies",
    "Amplified, copy number 14": "+EGFR amplification to 14 copies",
    "Amplified; mean copy number 9.2": "+EGFR amplification to 9.2 copies",
    "4 copies": "?EGFR amplification to 4 copies",
}
PROSE = {
    "RET fusion was looked for but not found": "-RET fusion",
    "BRAF V600E staining and sequencing were both negative": "-BRAF V600E",
    "Neither EGFR nor ALK is altered": "-EGFR, -ALK",
    "KRAS G12V rather than G12C": "+KRAS G12V, -KRAS G12C",
    "The panel does not cover MET exon 14 skipping or RET fusions": (
        "?MET exon 14 skipping, ?RET fusion"
    ),
    "Tissue was sent to look for an ALK rearrangement": "?ALK fusion",
    "Query RET fusion": "?RET fusion",
    "An EGFR mutation is likely": "?EGFR mutation",
    "Her sister had EGFR L858R lung cancer": "",
    "PD-L1 SP142: TC 0%, IC 15%": "pd-l1-tps=0, pd-l1-ic=15",
    "EML4(13)::ALK(20) fusion": "+ALK fusion with EML4",
}


@pytest.mark.parametrize(("text", "expected"), EGFR_VALUES.items())
def test_the_value_of_an_egfr_test(text, expected):
    assert read(text, "EGFR") == expected


@pytest.mark.parametrize(("text", "expected"), PROSE.items())
def test_prose(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "A woman with no smoking history has EGFR L858R",
        "Never-smoker EGFR L858R",
        "Pembrolizumab is not advised given EGFR L858R",
        "Not a surgical candidate with EGFR L858R disease",
        "EGFR L858R lung cancer whose brain scan was negative",
        "EGFR L858R and the margins were negative",
        "No ALK fusion but EGFR L858R",
        "ALK negative (EGFR L858R)",
        "Biopsy in May showed EGFR L858R",
        "May 2025 NGS: EGFR L858R",
        "Specimen no 4: EGFR L858R",
        "Brain mets: none Biomarkers: EGFR L858R",
        "NSCLC not otherwise specified (EGFR L858R)",
        "No prior therapy for her EGFR L858R lung cancer",
        "Immunotherapy is not effective in this EGFR L858R tumour",
        "EGFR L858R is likely pathogenic",
    ],
)
def test_a_denial_of_something_else_leaves_a_result_alone(text):
    assert "+EGFR L858R" in read(text)
