"""Every rule that rests on a label says which, and says truthfully whether it was read."""

import json
import re

import pytest
from pydantic import ValidationError

from rules.knowledge import load_knowledge
from rules.knowledge.citing import cite
from rules.knowledge.entries import LabelSection, Sourced
from rules.knowledge.schema import SECTIONS
from rules.knowledge.therapy_rules import Indication

KNOWLEDGE = load_knowledge()


def built_in_entries():
    for pack in KNOWLEDGE.packs:
        for entry in (each for section in SECTIONS for each in getattr(pack, section)):
            if isinstance(entry, Sourced):
                yield f"{pack.pack}/{entry.id}", entry


def test_every_labelled_use_cites_the_label_of_one_of_its_drugs():
    uncited = [
        f"{book.pack.pack}/{use.indication.id}"
        for book in KNOWLEDGE.rulebooks
        for use in book.uses
        if use.indication.status in ("approved", "withdrawn")
        and use.drugs.isdisjoint(label.drug for label in use.indication.labels)
    ]
    assert uncited == []


def test_an_entry_claims_the_label_as_its_source_only_with_a_version():
    assert [
        name
        for name, entry in built_in_entries()
        if ("label" in entry.checked.seen_in) != any(label.date for label in entry.labels)
    ] == []


def test_each_cited_version_and_section_is_in_the_saved_label(shared):
    lines = (shared / "sources/openfda/labels-2024-01.jsonl").read_text().splitlines()
    saved = {each["openfda"]["application_number"][0]: each for each in map(json.loads, lines)}
    cited = {label for _, entry in built_in_entries() for label in entry.labels if label.date}
    compared = [(label, saved[label.application]) for label in cited if label.application in saved]
    assert len(compared) > 100
    for label, source in compared:
        assert f"{label.date:%Y%m%d}" == source["effective_time"], label
        brand = KNOWLEDGE.drugs.identify(texts=source["openfda"]["brand_name"])
        assert label.drug in brand.drugs, label
        if label.section.startswith("1."):
            heading = label.section.replace(".", r"\. ?")
            assert re.search(rf"{heading} [A-Za-z]", source["indications_and_usage"][0]), label


def test_a_card_names_the_version_that_was_read_and_links_to_its_application():
    (use,) = (u for u in KNOWLEDGE.book("nsclc").uses if u.indication.id == "osimertinib-t790m")
    assert use.citation.checked.startswith("seen in label (NDA208065 1.3 of 2023-06-21), ")
    assert use.citation.url.endswith("ApplNo=208065")


def test_a_bare_application_is_a_label_that_was_not_read():
    entry = Indication(
        id="a", regimen=["osimertinib"], application="NDA208065", checked={"seen_in": ["label"]}
    )
    assert entry.labels == (LabelSection(application="NDA208065"),)
    assert cite(entry, "A").url.endswith("ApplNo=208065")
    assert cite(entry, "A").checked == "seen in label"


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"date": "2023-06-21"}, "drug or its application"),
        ({"drug": "osimertinib", "section": "1.3"}, "give the date"),
        # YAML reads an unquoted 1.10 as 1.1, which is another section.
        ({"drug": "osimertinib", "section": 1.1, "date": "2023-06-21"}, "string"),
    ],
)
def test_a_citation_that_cannot_be_followed_is_refused(keys, why):
    with pytest.raises(ValidationError, match=why):
        LabelSection(**keys)


@pytest.mark.parametrize(
    ("pack", "rule", "since"),
    [
        ("nsclc", "pembrolizumab-first-line", "2019-04-11"),  # before it, TPS of 50% only
        ("nsclc", "nivolumab-after-platinum", "2015-10-09"),  # squamous only
        ("nsclc", "lorlatinib", "2021-03-03"),  # after other inhibitors only
        ("melanoma", "nivolumab-adjuvant", "2023-10-13"),  # not stage II
        ("endometrium", "dostarlimab-chemotherapy", "2024-08-01"),  # deficient repair only
    ],
)
def test_the_date_is_not_that_of_a_narrower_approval(pack, rule, since):
    (use,) = (u for u in KNOWLEDGE.book(pack).uses if u.indication.id == rule)
    assert f"approved {since}" in use.citation.title
