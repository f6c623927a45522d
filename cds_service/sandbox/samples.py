"""The sample patients: each a synthetic chart, a draft order and the label that it should earn."""

import datetime as dt
from dataclasses import dataclass

from cds_service.synthetic.chart import Chart
from rules.report import Label

# The order menu. Any other drug can be typed.
REGIMENS = (
    "afatinib",
    "alectinib",
    "amivantamab + carboplatin + pemetrexed",
    "capmatinib",
    "carboplatin + pemetrexed",
    "crizotinib",
    "docetaxel",
    "erlotinib",
    "gefitinib",
    "osimertinib",
    "osimertinib + pembrolizumab",
    "pembrolizumab",
    "pembrolizumab + carboplatin + paclitaxel",
    "pembrolizumab + carboplatin + pemetrexed",
    "selpercatinib",
    "sotorasib",
)


@dataclass(frozen=True)
class Sample:
    chart: Chart
    story: str
    regimen: tuple[str, ...]
    label: Label
    hint: str  # what to try after signing


def samples(today: dt.date) -> list[Sample]:
    def metastatic(
        name: str, sex: str, age: int, histology: str = "adenocarcinoma", *, since: int = 30
    ) -> Chart:
        chart = Chart(f"synthetic-{name.lower()}", today=today, name=name, sex=sex, age=age)
        return chart.condition(histology, since).stage("IVA", since)

    def with_driver(chart: Chart, gene: str, change: str, days_ago: int = 10) -> Chart:
        chart.variant(gene, change, days_ago)
        return chart.rest_of_panel_negative(gene, days_ago=days_ago)

    return [
        Sample(
            with_driver(metastatic("Ada", "female", 58), "EGFR", "p.A767_V769dup").ecog(1),
            "EGFR exon 20 insertion",
            ("erlotinib",),
            Label.UNSUPPORTED,
            "amivantamab + carboplatin + pemetrexed.",
        ),
        Sample(
            with_driver(metastatic("Ben", "male", 67, since=420), "EGFR", "p.E746_A750del", 410)
            .therapy("erlotinib", start=400, end=20)
            .progression(20)
            .variant("EGFR", "p.T790M", 8)
            .ecog(1),
            "EGFR T790M after progression",
            ("gefitinib",),
            Label.UNSUPPORTED,
            "osimertinib.",
        ),
        Sample(
            with_driver(metastatic("Cleo", "female", 62), "KRAS", "p.G12D").pd_l1(10).ecog(1),
            "KRAS G12D, not G12C",
            ("sotorasib",),
            Label.UNSUPPORTED,
            "pembrolizumab + carboplatin + pemetrexed.",
        ),
        Sample(
            metastatic("Dev", "male", 71, "squamous").rest_of_panel_negative().pd_l1(5).ecog(1),
            "Squamous histology",
            ("carboplatin", "pemetrexed"),
            Label.UNSUPPORTED,
            "pembrolizumab + carboplatin + paclitaxel.",
        ),
        Sample(
            metastatic("Eva", "female", 49).negative("EGFR").ecog(0),
            "No ALK result",
            ("alectinib",),
            Label.INSUFFICIENT_INFORMATION,
            "recording ALK as detected, with the variant EML4::ALK fusion.",
        ),
        Sample(
            with_driver(metastatic("Finn", "male", 74), "MET", "c.3028+1G>A"),
            "MET exon 14, no ECOG",
            ("capmatinib",),
            Label.INSUFFICIENT_INFORMATION,
            "recording an ECOG of 1.",
        ),
        Sample(
            metastatic("Gia", "female", 66).pd_l1(80).ecog(1),
            "High PD-L1, drivers untested",
            ("pembrolizumab",),
            Label.INSUFFICIENT_INFORMATION,
            "ordering the missing tests from the card.",
        ),
        Sample(
            with_driver(metastatic("Hugo", "male", 79), "EGFR", "p.L858R").ecog(3),
            "EGFR L858R, ECOG 3",
            ("osimertinib",),
            Label.PARTIALLY_SUPPORTED,
            "overriding the card: the review stays open.",
        ),
        Sample(
            with_driver(metastatic("Iris", "female", 54), "RET", "KIF5B::RET fusion")
            .pd_l1(70)
            .ecog(1),
            "RET fusion and high PD-L1",
            ("pembrolizumab",),
            Label.PARTIALLY_SUPPORTED,
            "selpercatinib.",
        ),
        Sample(
            with_driver(metastatic("Jon", "male", 63), "KRAS", "p.G12C").pd_l1(20).ecog(1),
            "KRAS G12C, untreated",
            ("sotorasib",),
            Label.PARTIALLY_SUPPORTED,
            "rejecting the review as the attending, then signing again.",
        ),
        Sample(
            with_driver(metastatic("Kim", "female", 61), "EGFR", "p.E746_A750del").ecog(1),
            "EGFR exon 19 deletion",
            ("osimertinib",),
            Label.SUPPORTED,
            "changing ECOG to 3, or EGFR to not detected.",
        ),
        Sample(
            metastatic("Leo", "male", 69).rest_of_panel_negative().pd_l1(75).ecog(0),
            "No driver, PD-L1 75%",
            ("pembrolizumab",),
            Label.SUPPORTED,
            "changing PD-L1 to 0.",
        ),
    ]
