"""What words say of a treatment and its outcome: kind, intent, why it ended, and the course."""

from terminology.diseases.cancer_files import whole_words
from terminology.language.concepts import concepts_in, first_affirmed, matches_in, names, without
from terminology.language.grammar import Role, Stance, roles_in, tokens_of
from terminology.language.growth import growth_in, is_said_of_another_thing
from terminology.language.growth_words import sentences_of

_SETTLED = (Stance.AFFIRMED, Stance.DENIED, Stance.ELSEWHERE)
_UNDONE = (Stance.DENIED, Stance.ELSEWHERE)


def course_in(text: str) -> str | None:
    """Progression, response or stable. None if it says none, or leaves progression in doubt."""
    found = concepts_in(text, "course")
    if not first_affirmed(found):
        found += concepts_in(text, "trend")
    if (course := first_affirmed(found)) == "progression":
        return course
    grown = [each.stance for each in found if each.name == "progression"]
    if any(stance not in _SETTLED for stance in grown):
        return None
    return course or ("stable" if Stance.DENIED in grown else None)


def doubts_progression(text: str) -> bool:
    found = concepts_in(text, "course")
    return any(each.name == "progression" and each.stance not in _SETTLED for each in found)


def is_of_another_illness(text: str) -> bool:
    """A course that is stated first, in a clause of its own, is the tumour's."""
    first = text.partition(",")[0]
    text = first if names(first, "stated_course") else text
    return bool(names(text, "no_cancer")) and not names(text, "of_a_tumour")


def ending_in(text: str) -> str | None:
    """Progression, toxicity, completed or other. None where the words may hide progression."""
    found = [
        each
        for each in concepts_in(text, "ending")
        if each.name != "progression" or not is_said_of_another_thing(text, each.start)
    ]
    grown = {each.stance for each in found if each.name == "progression"}
    # What grew need not be called cancer, since a drug was stopped for it.
    signs = [sign for sentence in sentences_of(text) for sign in growth_in(sentence)]
    if any(sign.is_affirmed for sign in signs):
        return "progression"
    if Stance.AFFIRMED not in grown and (signs or not grown.issubset(_SETTLED)):
        return None
    understood = found or Role.UNKNOWN not in roles_in(tokens_of(text))
    unread = any(each.stance is Stance.UNREAD for each in found)
    return first_affirmed(found) or ("other" if understood and not unread else None)


def says_why_it_began(note: str) -> bool:
    leads = (each[: sign.start] for each in sentences_of(note) for sign in growth_in(each))
    return any(names(lead, "led_here") and not names(lead, "stopping") for lead in leads)


def is_clerical(reason: str) -> bool:
    """An order was closed so that another could be written, which says nothing of why."""
    return _is_all(reason, "clerical")


def says_never_taken(reason: str) -> bool:
    return _is_all(reason, "never_taken")


def _is_all(text: str, concept: str) -> bool:
    found = names(text := text.strip().rstrip("."), concept)
    return bool(found and found.span() == (0, len(text)))


def intents_in(text: str) -> list[str]:
    """Those of the treatment in hand, the most telling first."""
    found = concepts_in(without(text, "another_treatment"), "intent")
    return [each.name for each in found if each.stance is Stance.AFFIRMED]


def says_first_line(text: str) -> bool:
    return bool(first_affirmed(concepts_in(without(text, "another_treatment"), "first_line")))


def says_maintenance(text: str) -> bool:
    if not names(text, "maintenance"):
        return False
    found = concepts_in(without(text, "another_treatment"), "maintenance")
    return any(each.stance not in _UNDONE for each in found)


def says_untreated(text: str) -> bool:
    """Only a plain statement counts: "no prior immunotherapy" leaves other drugs open."""
    return _is_all(text, "untreated")


def procedure_in(name: str) -> str | None:
    """The kind of treatment, other than an operation, that a name gives."""
    if names(name, "not_treatment"):
        return None
    found = [each for each in concepts_in(name, "procedure") if each.name != "resection"]
    return next((each.name for each in found if each.stance not in _UNDONE), None)


def is_undone(name: str, operation: str) -> bool:
    """A procedure that is on record took place, unless its own name says otherwise."""
    found = matches_in(name, {"operation": whole_words(operation)})
    denied = found and all(each.stance in _UNDONE for each in found)
    return bool(denied or names(name, "not_an_operation"))
