import pytest
from hypothesis import given
from hypothesis import strategies as st

from terminology.biomarker_text import biomarker_mentions

SIGNS = {"present": "+", "absent": "-", "pending": "…", "indeterminate": "?", "not-tested": "∅"}


def read(text, gene=None):
    return ", ".join(
        f"{found.subject}={found.value}"
        if found.value
        else SIGNS[found.status] + str(found.subject).removesuffix(" alteration")
        for found in biomarker_mentions(text, gene=gene)
    )


PROSE = {
    "EGFR, ALK and ROS1 negative": "-EGFR, -ALK, -ROS1",
    "negative for EGFR/ALK": "-EGFR, -ALK",
    "no ALK rearrangement detected": "-ALK fusion",
    "EGFR wild-type": "-EGFR",
    "ALK+ NSCLC": "+ALK fusion",
    "EGFR (+), ALK (-)": "+EGFR mutation, -ALK",
    "EGFR-/ALK-": "-EGFR, -ALK",
    "EGFR - L858R": "+EGFR L858R",
    "ALK- positive": "+ALK fusion",
    "T790M not detected": "-EGFR T790M",
    "EGFR L858R with acquired T790M": "+EGFR L858R, +EGFR T790M",
    "EGFR L858R without T790M": "+EGFR L858R, -EGFR T790M",
    "EGFR L858R, T790M negative": "+EGFR L858R, -EGFR T790M",
    "EGFR L858R/T790M-negative": "?EGFR L858R, -EGFR T790M",
    "EGFR L858R and T790M not detected": "-EGFR L858R, -EGFR T790M",
    "EGFR del19 and T790M negative": "?EGFR exon 19 deletion, -EGFR T790M",
    "EGFR L858R mutation was not detected in plasma": "-EGFR L858R",
    "EGFR ex19del/T790M/C797S": "+EGFR exon 19 deletion, +EGFR T790M, +EGFR C797S",
    "EGFR exon 19 deletion (E746_A750del)": "+EGFR exon 19 deletion E746_A750del",
    "NM_005228.5(EGFR):c.2369C>T (p.Thr790Met), VAF 3%": "+EGFR T790M",
    "exon 19 deletion in the EGFR gene": "+EGFR exon 19 deletion",
    "ALK pending, ROS1 QNS, RET not tested": "…ALK, ?ROS1, ∅RET",
    "awaiting EGFR and ALK results": "…EGFR, …ALK",
    "EGFR, ALK and PD-L1 pending": "…EGFR, …ALK, …pd-l1-tps",
    "NTRK1/2/3 fusion/rearrangement": "+NTRK fusion",
    "NTRK negative": "-NTRK1, -NTRK2, -NTRK3",
    "KRAS G12C, EGFR/ALK negative, PD-L1 <1%": "+KRAS G12C, -EGFR, -ALK, pd-l1-tps=<1",
    "KRAS G12C, wild-type EGFR": "+KRAS G12C, -EGFR",
    "KRAS G12D (not G12C)": "+KRAS G12D, -KRAS G12C",
    "No EGFR, ALK or ROS1 alterations detected": "-EGFR, -ALK, -ROS1",
    "No EGFR mutation, KRAS G12C detected": "-EGFR mutation, +KRAS G12C",
    "no T790M, MET amplified": "-EGFR T790M, +MET amplification",
    "no T790M, MET amplification": "-EGFR T790M, ?MET amplification",
    "No brain mets, EGFR L858R": "+EGFR L858R",
    "EGFR L858R no prior therapy": "+EGFR L858R",
    "EGFR: no mutation detected; BRAF: V600E detected": "-EGFR mutation, +BRAF V600E",
    "Mutations in EGFR and KRAS were not detected": "-EGFR mutation, -KRAS mutation",
    "ALK and ROS1 rearrangements negative": "-ALK fusion, -ROS1 fusion",
    "EGFR, BRAF V600E, MET exon 14 negative": "-EGFR, -BRAF V600E, -MET exon 14 skipping",
    "BRAF V600 not detected": "-BRAF V600X",
    "positive for EGFR L858R and negative for ALK": "+EGFR L858R, -ALK",
    "Not detected:\nALK fusion\nBRAF V600E\n\nKRAS G12C": "-ALK fusion, -BRAF V600E, +KRAS G12C",
    "EGFR L858R: not detected\nKRAS G12C: detected": "-EGFR L858R, +KRAS G12C",
    "EGFR L858R:\nNot detected": "-EGFR L858R",
    "EGFR L858R\nNot detected\nALK fusion\nDetected": "?EGFR L858R, ?ALK fusion",
    "EGFR L858R | Not detected": "-EGFR L858R",
    "Tested for EGFR L858R and T790M": "",
    "This assay detects EGFR L858R, T790M and ALK fusions": "",
    "There is no evidence of an EML4-ALK fusion": "-ALK fusion with EML4",
    "NGS did not reveal any EGFR mutation": "-EGFR mutation",
    "The tumour is not ALK-positive": "-ALK",
    "possible ALK fusion": "?ALK fusion",
    "ALK FISH negative, ROS1 IHC positive": "-ALK fusion, +ROS1 fusion",
    "ALK fusion with G1202R": "+ALK fusion, +ALK G1202R",
    "METex14": "+MET exon 14 skipping",
    "MET amplification (12 copies)": "+MET amplification to 12 copies",
    "T2aN0M0 EGFRm NSCLC": "+EGFR mutation",
    "PD-L1 (22C3) TPS 5%, CPS 60": "pd-l1-tps=5, pd-l1-cps=60",
    "PD-L1 60%, ECOG 1": "pd-l1-tps=60",
    "PD-L1 positive": "+pd-l1-tps",
    "HER2 IHC 3+, c-Met IHC 3+ in 60% of cells": "her2-ihc=3, met-ihc=60",
    "TMB 14 mut/Mb, microsatellite stable": "tmb=14, msi=0",
    "eGFR 60 mL/min, criteria met, on EGFR TKI then ALK inhibitor": "",
    "eGFR normal, alk phos normal, KRAS G12C inhibitor": "",
    "If EGFR positive, start osimertinib": "",
    "EGFR IHC positive": "",
    "family history of EGFR-mutant lung cancer": "",
}


@pytest.mark.parametrize(("text", "expected"), PROSE.items())
def test_prose(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("gene", "text", "expected"),
    [
        ("EGFR", "Not detected", "-EGFR"),
        ("EGFR", "Positive", "+EGFR mutation"),
        ("EGFR", "No mutation detected", "-EGFR mutation"),
        ("EGFR", "Exon 19 deletion; T790M not detected", "+EGFR exon 19 deletion, -EGFR T790M"),
        ("EGFR", "QNS", "?EGFR"),
        ("EGFR", "See report", ""),
        ("NRAS", "G12C", "+NRAS G12C"),
        ("ALK", "Positive", "+ALK fusion"),
        ("ALK", "No rearrangement", "-ALK fusion"),
        ("ALK", "Not rearranged", "-ALK"),
    ],
)
def test_the_value_of_one_test(gene, text, expected):
    assert read(text, gene) == expected


def test_uncertain_significance_stays_with_its_own_variant():
    found = biomarker_mentions("EGFR R776H (VUS), KRAS G12C")
    assert [each.uncertain for each in found] == [True, False]


WORDS = "EGFR ALK MET no negative for and , / ( ) : + - L858R c.34G>T exon 19 del PD-L1 5% fusion"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join) | st.text())
def test_every_mention_lies_inside_the_text(text):
    assert all(0 <= found.start < found.end <= len(text) for found in biomarker_mentions(text))
