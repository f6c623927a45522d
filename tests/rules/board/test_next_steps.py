import pytest

from rules.board import build_packet
from rules.knowledge import load_knowledge
from terminology.errors import ConfigurationError
from tests.rules.board.patients import (
    asked,
    auditor,
    case_of,
    egfr,
    lung,
    missing,
    packet_of,
    progressed_on,
)


def effects(packet, words):
    (action,) = [action for action in packet.actions if words in action.what]
    return {effect.result: effect for effect in action.effects}


def test_each_missing_test_says_what_it_would_open_and_close():
    packet = packet_of(lung())
    assert {"egfr", "alk", "kras", "pd-l1"} <= missing(packet)
    alk = effects(packet, "ALK")["ALK fusion"]
    assert "alectinib" in alk.opens and "first-line pembrolizumab" in alk.closes
    assert "sotorasib (later line)" in effects(packet, "KRAS")["KRAS G12C"].opens


def test_a_known_driver_waives_the_other_driver_tests_but_they_stay_untested():
    packet = packet_of(lung().variant("EGFR", "p.L858R"))
    assert missing(packet) == {"pd-l1"}
    assert "ALK fusion" in packet.summary.biomarkers.never_tested
    assert any("EGFR L858R is known" in action.why for action in packet.actions)


def test_driver_tests_are_optional_in_squamous_disease():
    packet = packet_of(lung(histology="squamous"))
    assert missing(packet) == {"pd-l1"}
    assert next(action for action in packet.actions if "EGFR" in action.what).optional


def test_before_surgery_a_test_matters_for_what_follows_it():
    packet = packet_of(lung("IIB"))
    assert effects(packet, "ALK")["ALK fusion"].opens == ("alectinib (adjuvant)",)
    assert "kras" not in missing(packet)


def test_progression_on_targeted_therapy_asks_for_a_new_specimen():
    packet = packet_of(progressed_on("erlotinib"))
    found = effects(packet, "Repeat biopsy")
    assert "osimertinib" in found["EGFR T790M"].opens
    assert "osimertinib" in found["EGFR C797S"].closes
    assert "Small-cell lung cancer" in found
    assert not any("ALK" in result for result in found)
    assert asked(packet)["repeat-biopsy"].role == "radiology"


def test_a_specimen_since_progression_is_not_asked_for_again():
    packet = packet_of(progressed_on("erlotinib").variant("EGFR", "p.T790M", 5))
    assert "repeat-biopsy" not in asked(packet)


def test_old_results_are_to_be_repeated():
    packet = packet_of(lung(ecog=None, since=900).ecog(1, 400).pd_l1(20, 890))
    assert "ecog" in missing(packet)
    assert any(action.what.startswith("Repeat: PD-L1") for action in packet.actions)


def test_a_complete_chart_with_a_sound_order_raises_nothing():
    packet = packet_of(egfr().order("osimertinib"))
    assert (packet.missing, packet.questions, packet.summary.conflicts) == ((), (), ())


@pytest.mark.parametrize(
    ("chart", "rule", "role", "grounds"),
    [
        (lung().condition("brain-metastasis"), "brain-metastases", "radiation oncology", "Brain"),
        (lung("IB"), "early-stage", "surgery", "Stage IB"),
        (lung("IIIA"), "stage-iii-resectability", "surgery", "Stage IIIA"),
        (lung(None), "no-stage", "radiology", "No stage"),
        (lung(histology="lung"), "no-histology", "pathology", "no histology"),
        (lung(ecog=3), "poor-performance", "medical oncology", "ECOG 3"),
        (lung().variant("BRCA2", "p.Y3308*"), "possibly-inherited", "genetics", "BRCA2"),
        (egfr().order("alectinib"), "flagged-order", "medical oncology", "Unsupported"),
        (
            lung().variant("EGFR", "p.L858R").variant("KRAS", "p.G12C"),
            "competing-drivers",
            "molecular pathology",
            "KRAS G12C",
        ),
    ],
)
def test_a_finding_raises_a_question_for_its_role(chart, rule, role, grounds):
    question = asked(packet_of(chart))[rule]
    assert question.role == role and grounds in " ".join(question.because)


@pytest.mark.parametrize(
    "chart",
    [
        lung("IIIC"),
        lung("IIIA").condition("brain-metastasis", 5),
        lung("IB", since=60).procedure("lobectomy", 40),
    ],
)
def test_resection_is_not_raised_where_it_is_done_or_out_of_reach(chart):
    assert asked(packet_of(chart)).keys().isdisjoint({"early-stage", "stage-iii-resectability"})


def site_pack(tmp_path, prompt):
    path = tmp_path / "site.yaml"
    path.write_text(
        "pack: nsclc\ncompiled: 2026-01-01\nboard:\n"
        f"- {{id: liver, role: surgery, checked: {{recalled_only: [local]}}, {prompt}}}\n"
    )
    return load_knowledge([path])


def test_a_site_adds_a_prompt_of_its_own(tmp_path):
    knowledge = site_pack(tmp_path, "sites: [bone], question: Refer to the spinal team")
    case = case_of(lung().condition("bone-metastasis"))
    assert {"liver", "bone-metastases"} <= asked(
        build_packet(case, knowledge, auditor().policy)
    ).keys()


@pytest.mark.parametrize(
    "prompt", ["question: Always", "sites: [bone]", "requires: [egfr-typo], question: Why"]
)
def test_a_prompt_that_could_never_be_right_is_refused(tmp_path, prompt):
    with pytest.raises(ConfigurationError, match="board"):
        site_pack(tmp_path, prompt)
