import datetime as dt

import pytest

from terminology.drugs import builtin_drugs
from terminology.features.model import Interval
from terminology.variants.model import Kind
from terminology.vocabulary import load_vocabulary
from tests.fhir_mapping.charts import (
    ABSENT,
    answer,
    coded,
    condition,
    loinc,
    observation,
    read,
    report,
    resource,
    results,
    snomed,
    to,
    variant,
)

HGNC, ONTOLOGY = "http://www.genenames.org", "http://www.sequenceontology.org"


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("EGFR mutation analysis", "Exon 19 deletion detected", ["EGFR exon 19 deletion: present"]),
        ("EGFR mutation analysis", "No mutation detected", ["EGFR mutation: absent"]),
        ("EGFR mutation analysis", "See report", ["EGFR mutation: indeterminate"]),
        ("EGFR", "L858R; T790M not detected", ["EGFR L858R: present", "EGFR T790M: absent"]),
        ("EGFR T790M", "No mutation detected", ["EGFR T790M: absent"]),
        ("EGFR E746_A750del", "Detected", ["EGFR exon 19 deletion E746_A750del: present"]),
        ("BRAF V600 mutation", "Not detected", ["BRAF V600X: absent"]),
        ("BRAF codon 600", "No mutation detected", ["BRAF V600X: absent"]),
        ("BRAF V600E/K", "Negative", ["BRAF V600X: absent"]),
        ("KRAS codons 12, 13", "Wild type", ["KRAS exon 2 mutation: absent"]),
        ("KRAS codons 12, 13, 61, 117 and 146", "Wild type", ["KRAS mutation: absent"]),
        ("HER2", "Amplified", ["ERBB2 amplification: present"]),
        ("ALK FISH", "Negative", ["ALK fusion: absent"]),
        ("ALK IHC (D5F3)", "Positive", ["ALK fusion: present"]),
        ("ROS1 IHC", "Positive", ["ROS1 fusion: indeterminate"]),
        ("MET FISH", "Not amplified", ["MET amplification: absent"]),
        ("ALK/ROS1 FISH", "Pending", ["ALK fusion: pending", "ROS1 fusion: pending"]),
        ("NTRK fusion", "Negative", [f"NTRK{n} fusion: absent" for n in (1, 2, 3)]),
        (
            "NGS panel",
            "KRAS G12C detected. Negative for ALK.",
            ["ALK alteration: absent", "KRAS G12C: present"],
        ),
        (loinc("55766-0"), snomed("10828004"), ["EGFR L858R: present"]),
        (loinc("55764-5"), loinc("LA6577-6"), ["EGFR exon 19 deletion: absent"]),
        (loinc("21665-5"), "p.L858R", ["EGFR L858R: present"]),
        (coded("urn:oid:2.16.840.1.113883.6.1", "78205-2"), True, ["ALK fusion: present"]),
    ],
)
def test_single_tests_by_name_or_code(name, value, expected):
    assert results(read(observation(name, value))) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("eGFR", {"value": 84, "unit": "mL/min"}),
        ("EGFR", {"value": 84}),
        ("EGFR", ">60"),
        ("ALK PHOS", "normal"),
        ("EGFR IHC", "Positive"),
        (loinc("39004-7"), "Positive"),
        (loinc("21666-3", "EGFR gene mutations tested for"), "L858R, T790M"),
        (loinc("8867-4", "Heart rate"), {"value": 70}),
    ],
)
def test_look_alikes_are_neither_results_nor_unread(name, value):
    case = read(observation(name, value))
    assert (case.gene_results, case.unread) == ((), ())


@pytest.mark.parametrize(
    ("finding", "expected"),
    [
        (variant(coded(HGNC, "3236"), protein="p.(Leu858Arg)"), ["EGFR L858R: present"]),
        (variant("EGFR", None, protein="L858R"), ["EGFR L858R: present"]),
        (variant("EGFR", None), ["EGFR alteration: indeterminate"]),
        (variant("EGFR", loinc("LA18198-4"), protein="L858R"), ["EGFR L858R: indeterminate"]),
        (variant("EGFR", protein="L858R", status="preliminary"), ["EGFR L858R: pending"]),
        (variant("EGFR", protein="L858R", status="entered-in-error"), []),
        (variant("ALK RET", ABSENT), ["ALK alteration: absent", "RET alteration: absent"]),
        (variant("EGFR", ABSENT, protein="T790M"), ["EGFR T790M: absent"]),
        (variant("EGFR", ABSENT, protein="garbled"), ["EGFR mutation: indeterminate"]),
        (variant("EGFR", ABSENT, name="rs121434569"), ["EGFR alteration: indeterminate"]),
        (
            variant("EGFR", region="Exon 19", change_type=coded(ONTOLOGY, "SO:0000159")),
            ["EGFR exon 19 deletion: present"],
        ),
        (variant("EGFR", protein="L858R + T790M"), ["EGFR L858R: present", "EGFR T790M: present"]),
        (variant({"text": "EGFR T790M"}, ABSENT), []),
        (variant("EML4-ALK"), ["ALK fusion with EML4: present"]),
        (variant("EML4 ALK"), ["ALK fusion with EML4: present"]),
        (variant("ROS1", name="CD74::ROS1"), ["ROS1 fusion with CD74: present"]),
        (variant("MET", copies={"value": 14}), ["MET amplification to 14 copies: present"]),
        (variant("MET", copies="14"), ["MET amplification to 14 copies: present"]),
        (variant("KRAS", protein="G12C", copies={"value": 6}), ["KRAS G12C: present"]),
        (
            variant("EGFR KRAS", protein="G12C"),
            ["EGFR alteration: indeterminate", "KRAS alteration: indeterminate"],
        ),
        (variant(coded("https://www.ncbi.nlm.nih.gov/gene", "427")), []),
    ],
)
def test_variant_observations(finding, expected):
    assert results(read(finding)) == expected


def test_components_named_only_in_words():
    parts = [answer("Gene studied", "EGFR"), answer("What was sought", "T790M")]
    case = read(observation("Genetic variant assessment", "Absent", component=parts))
    assert results(case) == ["EGFR T790M: absent"]


def test_a_change_under_an_unfamiliar_heading_narrows_a_single_gene_test():
    test = observation("EGFR mutation analysis", "Negative", component=[answer("Target", "T790M")])
    assert results(read(test)) == ["EGFR T790M: absent"]


def test_a_panel_may_hold_its_results_as_components():
    parts = [answer("Exon 19 deletion", "Detected"), answer("T790M", "Not detected")]
    case = read(observation("EGFR mutation analysis", "Positive", component=parts))
    assert results(case) == ["EGFR T790M: absent", "EGFR exon 19 deletion: present"]


def test_a_gene_whose_code_and_name_disagree_has_no_result():
    case = read(variant(coded(HGNC, "HGNC:7989", "KRAS"), protein="G12C"))
    assert results(case) == ["KRAS alteration: indeterminate", "NRAS alteration: indeterminate"]
    assert "coded as NRAS but named KRAS" in case.conflicts[0].what


def test_a_malformed_component_never_widens_a_negative():
    finding = variant("EGFR", ABSENT, protein="T790M")
    finding["component"][1]["valueCodeableConcept"] = 790
    case = read(finding)
    assert results(case) == ["EGFR alteration: indeterminate"]
    assert "component" in case.unread[0].why


def test_significance_comes_from_a_linked_implication_whose_drugs_are_not_history():
    finding = variant("EGFR", protein="V843I", origin=loinc("LA6683-2"))
    parts = [answer(loinc("53037-8"), loinc("LA26333-7")), answer(loinc("51963-7"), "erlotinib")]
    implication = observation(
        coded("urn:tbd", "diagnostic-implication"), derivedFrom=[to(finding)], component=parts
    )
    case = read(implication, finding)
    assert [(r.significance, r.germline) for r in case.gene_results] == [("uncertain", True)]
    assert case.exposures == ()


def test_a_result_takes_the_date_and_kind_of_its_reports_specimen():
    blood = resource(
        "Specimen", type={"text": "Blood"}, collection={"collectedDateTime": "2026-03-02"}
    )
    finding = variant("ALK", ABSENT)
    genomic = report(loinc("51969-4"), specimen=[to(blood)], result=[to(finding)])
    (result,) = read(finding, genomic, blood).gene_results
    assert (result.date, result.plasma) == (dt.date(2026, 3, 2), True)


@pytest.mark.parametrize(
    ("name", "plasma"),
    [("EGFR mutation, ctDNA", True), ("EGFR gene mutations found in Blood or Tissue", False)],
)
def test_plasma_by_name(name, plasma):
    assert read(observation(name, "Negative")).gene_results[0].plasma is plasma


def test_a_conclusion_adds_only_what_the_structured_results_leave_out():
    finding = variant("EGFR", protein="L858R") | {"id": "v"}
    conclusion = "EGFR mutation detected. Negative for ALK. PD-L1 TPS 5%."
    case = read(
        report("NGS", contained=[finding], result=[{"reference": "#v"}], conclusion=conclusion)
    )
    assert results(case) == ["ALK alteration: absent", "EGFR L858R: present"]
    assert case.markers[0].value == Interval(5, 5)


def test_results_of_a_withdrawn_report_are_not_used():
    finding = variant("EGFR", protein="L858R")
    case = read(finding, report("NGS", status="entered-in-error", result=[to(finding)]))
    assert (results(case), case.unread[0].why) == ([], "its report was withdrawn")


def test_a_report_that_is_only_an_attachment_is_listed():
    case = read(report(loinc("51969-4"), presentedForm=[{"contentType": "application/pdf"}]))
    assert "was not obtained" in case.unread[0].why


@pytest.mark.parametrize(
    ("covers", "status", "missing", "negative"),
    [
        ("SNVs, indels and fusions", "final", [], {Kind.MUTATION, Kind.FUSION}),
        ("SNVs and indels", "final", [], {Kind.MUTATION}),
        ("Hotspot SNVs and indels", "final", [], set()),
        ("648 genes", "final", [], set()),
        ("SNVs, indels and fusions", "partial", [], set()),
        ("SNVs, indels and fusions", "final", [{"reference": "Observation/gone"}], set()),
    ],
)
def test_coverage_is_negative_only_in_a_whole_final_report(covers, status, missing, negative):
    parts = [answer(loinc("48018-6"), "ALK"), answer(loinc("81293-3"), covers)]
    studied = observation(loinc("53041-0"), component=parts)
    case = read(studied, report(loinc("51969-4"), status=status, result=[to(studied), *missing]))
    assert "ALK alteration: studied" in results(case)
    assert {r.variant.kind for r in case.gene_results if r.call == "absent"} == negative


def test_an_open_test_order_is_pending_until_a_result_comes():
    order = resource("ServiceRequest", status="active", code={"text": "ALK FISH"})
    assert results(read(order)) == ["ALK alteration: pending"]
    assert results(read(order, observation("ALK FISH", "Negative"))) == ["ALK fusion: absent"]


def test_protein_expression_inside_a_diagnosis_is_no_mutation():
    name = "Non-small cell lung cancer, positive for epidermal growth factor receptor expression"
    assert results(read(condition(snomed("426964009", name)))) == []


def test_a_result_inside_a_diagnosis_gives_way_to_the_laboratorys():
    diagnosis = condition("EGFR-mutant lung adenocarcinoma")
    assert results(read(diagnosis)) == ["EGFR mutation: present"]
    assert results(read(diagnosis, variant("EGFR", protein="L858R"))) == ["EGFR L858R: present"]


@pytest.mark.parametrize(
    ("name", "value", "marker", "interval"),
    [
        (
            loinc("83053-9"),
            {"value": 1, "comparator": "<", "unit": "%"},
            "pd-l1-tps",
            Interval(0, 1, excludes_high=True),
        ),
        ("PD-L1 TPS", 60, "pd-l1-tps", Interval(60, 60)),
        (loinc("85147-7"), {"value": 80, "code": "%"}, "pd-l1-tps", Interval(80, 80)),
        (loinc("85147-7"), {"value": 80}, "pd-l1-tps", None),
        (loinc("85147-7"), "CPS 80", "pd-l1-cps", Interval(80, 80)),
        (loinc("85149-3"), "60%", "pd-l1-tps", None),
        (loinc("83052-1"), loinc("LA6576-8"), "pd-l1-tps", None),
        (loinc("83052-1"), loinc("LA6577-6"), "pd-l1-tps", Interval(0, 50, True)),
        (loinc("18474-7"), loinc("LA11843-2"), "her2-ihc", Interval(3, 3)),
        ("c-Met IHC", "3+ in 60% of cells", "met-ihc", Interval(60, 60)),
        (loinc("81695-9"), loinc("LA26203-2"), "msi", Interval(1, 1)),
        (loinc("94076-7"), {"value": 12.5}, "tmb", Interval(12.5, 12.5)),
    ],
)
def test_markers_are_selected_by_code_whatever_their_profile(name, value, marker, interval):
    (result,) = read(observation(name, value, meta={"profile": ["urn:any"]})).markers
    assert (result.marker, result.value) == (marker, interval)


def test_a_preliminary_marker_has_no_value():
    assert read(observation("PD-L1 TPS", "60%", status="preliminary")).markers[0].value is None


def test_local_codes(tmp_path):
    path = tmp_path / "codes.yaml"
    path.write_text(
        "observations:\n"
        "- {system: 'urn:lab', code: A1, means: gene-test, gene: ALK, alteration: fusion}\n"
        "- {system: 'urn:lab', code: A2, means: ignore}\n"
    )
    case = read(
        observation(coded("urn:lab", "A1"), "Negative"),
        observation(coded("urn:lab", "A2", "EGFR research assay"), "L858R"),
        vocabulary=load_vocabulary(builtin_drugs(), path),
    )
    assert results(case) == ["ALK fusion: absent"]


def test_each_result_of_a_long_panel_keeps_its_own_change_and_its_panels_specimen():
    members = [variant("TP53", protein=f"p.Ala{n}Val", id=f"v{n}") for n in range(20, 270)]
    panel = observation({"text": "Guardant360 ctDNA panel"}, hasMember=[to(m) for m in members])
    found = read(*members, panel).gene_results
    assert {r.source: r.variant.change for r in found} == {
        f"Observation/v{codon}": f"A{codon}V" for codon in range(20, 270)
    }
    assert all(result.plasma for result in found)
