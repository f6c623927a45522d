"""The patient's function and hormonal state, as ordinary sentences tell them."""

import datetime as dt
from pathlib import Path

import pytest

from terminology.language.notes import Note, states_noted
from terminology.language.notes.function import function_in
from terminology.yaml_files import read_yaml

SENTENCES = read_yaml(Path(__file__).with_name("patient_states.yaml"))


def states(text):
    return {each[:2] for each in states_noted(Note(text), dt.date(2026, 12, 20))}


@pytest.mark.parametrize("text", SENTENCES["poor function"])
def test_poor_function_is_found(text):
    assert function_in(Note(text)).poor


@pytest.mark.parametrize("text", SENTENCES["no poor function"])
def test_other_words_on_function_are_passed_over(text):
    assert function_in(Note(text)).poor is None


@pytest.mark.parametrize("text", SENTENCES["menopause"])
def test_working_ovaries_are_found(text):
    assert states(text) == {("menopause", "premenopausal")}


@pytest.mark.parametrize("text", SENTENCES["castration"])
def test_hormone_sensitive_disease_is_found(text):
    assert states(text) == {("castration", "sensitive")}


@pytest.mark.parametrize("text", SENTENCES["no state"])
def test_a_state_that_is_past_denied_or_anothers_is_passed_over(text):
    assert states(text) == set()
