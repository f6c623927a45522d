"""Synthetic patients for the packet's tests."""

import datetime as dt
from functools import cache

from cds_service.auditor import Auditor
from cds_service.synthetic.chart import Chart
from fhir_mapping.bundles import read_bundle
from rules.board import build_packet

TODAY = dt.date.today()
auditor = cache(Auditor.load)


def lung(stage="IV", *, histology="adenocarcinoma", ecog=1, since=30, patient="p1", name=""):
    chart = Chart(patient, today=TODAY, name=name).condition(histology, since)
    if stage:
        chart.stage(stage, since)
    return chart if ecog is None else chart.ecog(ecog)


def egfr(**options):
    return lung(**options).variant("EGFR", "p.L858R").rest_of_panel_negative("EGFR").pd_l1(60)


def progressed_on(drug):
    chart = lung(since=400).variant("EGFR", "p.L858R", 390)
    return chart.therapy(drug, start=380, end=20).progression(20)


def case_of(chart):
    bundle = chart if isinstance(chart, dict) else chart.bundle()
    return read_bundle(bundle, vocabulary=auditor().vocabulary, as_of=TODAY)


def packet_of(chart, **options):
    return build_packet(case_of(chart), auditor().knowledge, auditor().policy, **options)


def option(packet, *drugs):
    (found,) = [x for x in packet.options if x.regimen == tuple(sorted(drugs))]
    return found


def readings(facts):
    return [fact.reading for fact in facts]


def asked(packet):
    return {question.rule: question for question in packet.questions}


def missing(packet):
    return {gap.key for gap in packet.missing}
