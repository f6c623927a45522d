"""What the note on a performance score says against that score, which it need not name."""

import datetime as dt

from terminology.language.concepts import names
from terminology.language.growth_words import sentences_of
from terminology.language.notes.function import function_in
from terminology.language.notes.passages import Note
from terminology.language.notes.scores import scores_in
from terminology.language.notes.skimming import is_reported

POOR_ECOG = 3  # a better score that is in doubt changes no verdict
_LONGEST_NOTE = 1000


def score_corrected(note: str, day: dt.date) -> str | None:
    """The sentence that tells of poor function or withdraws the score. A printed scale does not."""
    note = note[:_LONGEST_NOTE]
    if names(note, "printed_scale"):
        return None
    for sentence in sentences_of(note):
        if names(sentence, "wrong_entry") and not names(sentence, "earlier_entry"):
            return sentence
        scores = (each for each in scores_in(sentence, day) if not each.may_be_past)
        if any(each.ecog >= POOR_ECOG and each.date >= day for each in scores):
            return sentence
        found = names(sentence, "poorer_score")
        lead = sentence[: found.start()].rpartition(",")[2] if found else ""
        if found and is_reported(sentence, found.span()) and not names(lead, "earlier_entry"):
            return sentence
    return function_in(Note(note)).poor
