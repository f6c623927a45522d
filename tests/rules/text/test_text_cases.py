import datetime as dt
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.case import History, Intent, Order, ProcedureKind
from rules.engine import audit
from rules.knowledge import load_knowledge
from rules.policy import load_policy
from rules.report import Label
from rules.text import read_text_case
from terminology.alterations import Trait
from terminology.drugs import builtin_drugs
from terminology.errors import InputError

FORM = {
    "histology": "Large cell carcinoma",
    "stage": "Stage IV",
    "ecog": 0,
    "genomic_alteration": "KRAS G12C",
    "pdl1": "< 1%",
    "prior_therapy": "Carboplatin + pemetrexed → Docetaxel (progressed)",
    "proposed_therapy": "sotorasib",
}
TEMPLATE = (
    "A 60-year-old female presents with {histology} ({stage}). Performance status: ECOG {ecog}. "
    "Molecular profiling: {genomic_alteration}. PD-L1 expression: {pdl1}. Prior systemic therapy: "
    "{prior_therapy}. Imaging: no known brain metastases. Proposed tumor board recommendation: "
    "{proposed_therapy}."
)


def read(**record):
    return read_text_case(record, drugs=builtin_drugs(), as_of=dt.date(2026, 1, 1))


def form(**changes):
    return read(**FORM | changes)


def summary(text):
    return read(patient_summary=text)


def lines(case):
    return [(each.line, each.drug, each.ending) for each in case.exposures]


def facts(case):
    return (
        [(d.disease, d.histology) for d in case.diagnoses],
        [s.group for s in case.stages],
        [m.site for m in case.metastases],
        [p.ecog for p in case.performance],
        [(r.variant, r.call, r.significance) for r in case.gene_results],
        [(m.marker, m.value) for m in case.markers],
        (lines(case), case.history, case.whole_profile, case.stated_basis),
        [(o.drug, o.intent) for o in case.orders],
    )


def test_the_form_gives_the_whole_profile_and_numbered_lines():
    case = form()
    assert facts(case)[:4] == ([("lung", "large-cell")], ["IV"], [], [0])
    assert case.whole_profile
    assert [str(variant) for variant in case.stated_basis] == ["KRAS G12C"]
    assert lines(case) == [
        (1, "carboplatin", None),
        (1, "pemetrexed", None),
        (2, "docetaxel", "progression"),
    ]


def test_the_template_alone_says_the_same():
    assert facts(summary(TEMPLATE.format(**FORM))) == facts(form())


def test_hints_and_the_profile_key_are_not_read():
    hinted = {
        "genomic_alteration": "KRAS G12C (VUS; not a fusion, ALK negative; alectinib)",
        "proposed_therapy": "sotorasib (adjuvant imatinib; melanoma, not NSCLC BRAF V600E)",
    }
    assert form(**hinted, profile_key="ALK_fusion") == form()
    assert facts(summary(TEMPLATE.format(**FORM | hinted))) == facts(form())


def test_every_shared_case_reads_alike_as_fields_as_text_and_without_hints(shared):
    for line in (shared / "openmtb" / "inputs.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line) | {"treatment_setting": None}
        bare = {
            key: re.sub(r" ?\(.*\)", "", record[key])
            for key in ("genomic_alteration", "proposed_therapy")
        }
        expected = facts(read(**record))
        assert facts(summary(record["patient_summary"])) == expected
        assert facts(read(**record | bare | {"patient_summary": None})) == expected


def test_a_change_in_brackets_is_no_hint():
    (result,) = form(genomic_alteration="EGFR exon 19 deletion (E746_A750del)").gene_results
    assert result.variant.change == "E746_A750del"


def test_the_profile_wins_over_the_separate_pd_l1_field():
    case = form(genomic_alteration="PD-L1 TPS >= 50%")
    assert [str(result.value) for result in case.markers] == ["≥50"]
    assert case.whole_profile


@pytest.mark.parametrize(
    ("text", "vague"),
    [("ERBB2/HER2 mutation/amplification", True), ("KRAS G12D/G12V/other", False)],
)
def test_a_group_is_one_activating_mutation(text, vague):
    (variant,) = form(genomic_alteration=text).stated_basis
    assert (variant.traits, variant.vague) == ((Trait.ACTIVATING,), vague)


@pytest.mark.parametrize("text", ["not tested", "pending", "see report", "EGFR negative", None])
def test_a_profile_that_shows_nothing_clears_no_other_gene(text):
    assert not form(genomic_alteration=text).whole_profile


@pytest.mark.parametrize(
    ("text", "history"),
    [
        ("None (treatment-naive)", History.NONE_ASSERTED),
        ("none", History.NONE_ASSERTED),
        ("not documented", History.UNKNOWN),
        ("None documented", History.UNKNOWN),
        ("a trial drug → Docetaxel", History.UNKNOWN),
        (None, History.UNKNOWN),
    ],
)
def test_history_in_the_form(text, history):
    assert form(prior_therapy=text).history is history


def test_proposals_in_the_form():
    assert form(proposed_therapy=None).orders == (Order(unnamed=True),)
    assert form(proposed_therapy="TBD").orders == (Order(unnamed=True, reported="TBD"),)
    drugs = [order.drug for order in form(proposed_therapy="pembrolizumab+chemotherapy").orders]
    assert drugs == ["pembrolizumab", "platinum", "chemotherapy partner"]
    assert form(treatment_setting="adjuvant").orders[0].intent is Intent.ADJUVANT
    with_radiation = form(
        proposed_therapy="cisplatin + concurrent RT", treatment_setting="adjuvant"
    )
    assert with_radiation.orders[0].intent is Intent.CHEMORADIATION


def test_an_unknown_partner_is_not_dropped_in_silence():
    orders = form(proposed_therapy="sotorasib + wondermab").orders
    assert [(o.drug, o.reported) for o in orders[1:]] == [(None, "wondermab")]
    assert "folic acid" in form(proposed_therapy="pemetrexed + folic acid").unread[0].why


def test_a_summary_in_shorthand():
    case = summary(
        "62F, metastatic lung adeno, EGFR ex19del, PS 1, s/p carbo/pem, progressed on osi. "
        "Plan: amivantamab + chemo"
    )
    assert (case.patient.age, case.patient.sex) == (62, "female")
    assert facts(case)[:4] == ([("lung", "adenocarcinoma")], [], [None], [1])
    assert [str(result.variant) for result in case.gene_results] == ["EGFR exon 19 deletion"]
    assert lines(case) == [
        (1, "carboplatin", None),
        (1, "pemetrexed", None),
        (2, "osimertinib", "progression"),
    ]
    assert [o.drug for o in case.orders] == ["amivantamab", "platinum", "chemotherapy partner"]
    assert not case.whole_profile


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She received crizotinib, then alectinib, now progressing.", "1crizotinib 2alectinib!"),
        ("On osimertinib after progression on erlotinib.", "1erlotinib! 2osimertinib"),
        ("Progressed on erlotinib and osimertinib.", "1erlotinib! 2osimertinib!"),
        ("NSCLC on first-line osimertinib. CT shows progression.", "1osimertinib!"),
        ("On osimertinib. No progression.", "1osimertinib"),
        ("On alectinib without progression.", "1alectinib"),
        ("Prior therapy: platinum doublet; EGFR TKI.", "1platinum 1chemotherapy partner 2EGFR TKI"),
        (
            "Had cisplatin/pemetrexed then maintenance pembro.",
            "1cisplatin 1pemetrexed 1pembrolizumab",
        ),
        ("Has not received chemotherapy, failed crizotinib.", "1crizotinib!"),
        ("Immunotherapy-naive.", ""),
    ],
)
def test_earlier_lines(text, expected):
    found = (f"{n}{drug}{'!' * (end == 'progression')}" for n, drug, end in lines(summary(text)))
    assert " ".join(found) == expected


@pytest.mark.parametrize(
    ("text", "history"),
    [
        ("No prior systemic therapy.", History.NONE_ASSERTED),
        ("Newly diagnosed.", History.READ),
        ("Untreated brain metastases.", History.UNKNOWN),
        ("No prior immunotherapy.", History.UNKNOWN),
        ("Three prior lines, most recently received docetaxel.", History.UNKNOWN),
        ("Stage IV NSCLC.", History.UNKNOWN),
    ],
)
def test_history_in_a_summary(text, history):
    assert summary(text).history is history


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("ECOG PS 0-1", [1]),
        ("KPS 60%", [2]),
        ("ECOG 1 at diagnosis, now 3.", [3]),
        ("Performance status: ECOG 2, 3 prior lines", [2]),
        ("ECOG not documented. 2 prior lines", []),
        ("ECOG 7", [None]),
    ],
)
def test_performance(text, scores):
    assert facts(summary(text))[3] == scores


def test_other_diseases_lend_nothing_to_the_cancer():
    case = summary("History of stage I breast cancer. Stage IIIA NSCLC, squamous. CKD stage 4.")
    assert facts(case)[:3] == ([("lung", "squamous"), ("breast", None)], ["IIIA"], [])


def test_a_remark_on_the_plan_is_not_a_fact():
    case = summary("Stage IV NSCLC. Plan: vemurafenib (melanoma, BRAF V600E).")
    assert (len(case.diagnoses), case.gene_results) == (1, ())


def test_curative_treatment():
    case = summary("s/p lobectomy. Completed adjuvant cisplatin. Plan adjuvant osimertinib.")
    assert [each.kind for each in case.procedures] == [ProcedureKind.RESECTION]
    assert case.exposures[0].intent is case.orders[0].intent is Intent.ADJUVANT
    assert summary("Unresectable, not a candidate for lobectomy.").procedures == ()


def test_other_genes_are_negative_only_when_the_text_says_so():
    assert summary("KRAS G12C, no other actionable alterations.").whole_profile
    assert not summary("KRAS G12C, no other drivers tested.").whole_profile
    assert not summary("No actionable mutations on plasma ctDNA.").whole_profile


@pytest.mark.parametrize("plan", ["Is sotorasib appropriate?", "?sotorasib", "For sotorasib."])
def test_a_plan_may_be_a_question_or_a_fragment(plan):
    assert summary(f"Stage IV NSCLC. {plan}").orders[0].drug == "sotorasib"


def test_a_choice_of_regimens_is_flagged():
    case = summary("Stage IV NSCLC, EGFR L858R, ECOG 1, untreated. Plan: osimertinib or alectinib.")
    report = audit(case, load_knowledge(), load_policy("clinical"))
    assert report.label is Label.INSUFFICIENT_INFORMATION
    assert any("osimertinib or alectinib" in finding.message for finding in report.findings)


@pytest.mark.parametrize("record", [{}, {"stage": ["IV"]}, {"patient_summary": "x" * 20_001}])
def test_unusable_records(record):
    with pytest.raises(InputError):
        read(**record)


WORDS = "osi carbo pem chemo + / or and , . ( ) : → not if then on Plan PS 1 stage IV NSCLC \n"


@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=20).map(" ".join) | st.text())
def test_any_summary_gives_a_case_with_an_order_to_judge(text):
    assert summary(f"Summary {text}").orders
