"""Growth flags a refill through whichever door it comes, and ordinary words do not."""

import base64
from pathlib import Path

import pytest

from terminology.yaml_files import read_yaml
from tests.rules.everyday_charts import patient
from tests.rules.hard_cases import L858R, S
from tests.rules.test_hard_cases import AUDITOR, read

OSI = "osimertinib"
WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))


def noted(chart, text, ago=3):
    attachment = {"contentType": "text/plain", "data": base64.b64encode(text.encode()).decode()}
    return chart.add(
        "DocumentReference",
        status="current",
        type={"text": "Progress Notes"},
        date=f"{chart.day(ago)}T10:00:00Z",
        content=[{"attachment": attachment}],
    )


def on_therapy():
    return patient(L858R, ecog=1).rx(OSI, 400).fills(OSI, 400, 10)


def stopped(reason):
    return patient(L858R, ecog=1).rx(OSI, 400, "stopped", reason, until=10)


def label(chart, drugs=OSI):
    return AUDITOR.audit(read(chart.sign(drugs).bundle())).label


DOORS = {
    "scan": lambda words: on_therapy().scan(words, 7),
    "note": lambda words: noted(on_therapy(), words),
    "procedure": lambda words: on_therapy().underwent(words, 7),
    "problem": lambda words: on_therapy().condition(words, 7),
    "reason for stopping": stopped,
}


def rows(expected):
    return [(door, words) for door in DOORS for words in WORDINGS[door][expected]]


@pytest.mark.parametrize(("door", "words"), rows("flags"))
def test_words_of_growth_flag_a_refill(door, words):
    assert label(DOORS[door](words)) != S


@pytest.mark.parametrize(("door", "words"), rows("quiet"))
def test_ordinary_words_leave_a_refill_quiet(door, words):
    assert label(DOORS[door](words)) == S


def in_the_findings(words):
    return on_therapy().scan(f"FINDINGS: {words}\nIMPRESSION: No pulmonary embolism.", 7)


@pytest.mark.parametrize("words", WORDINGS["scan"]["quiet"])
def test_ordinary_words_in_a_scans_findings_leave_a_refill_quiet(words):
    assert label(in_the_findings(words)) == S
