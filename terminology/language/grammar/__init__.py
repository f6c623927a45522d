"""From text to stances: tokens, statements, and what each statement says of what it names."""

from terminology.language.grammar.assertion import answer_in, is_plain, stances_at, weigh
from terminology.language.grammar.cues import Role, resembles_cue, role_of
from terminology.language.grammar.layout import Statement, statements
from terminology.language.grammar.subjects import Stance, Subject, share_out
from terminology.language.grammar.tokens import Token, gives_a_result, has, roles_in, tokens_of

__all__ = [
    "Role",
    "Stance",
    "Statement",
    "Subject",
    "Token",
    "answer_in",
    "gives_a_result",
    "has",
    "is_plain",
    "resembles_cue",
    "role_of",
    "roles_in",
    "share_out",
    "stances_at",
    "statements",
    "tokens_of",
    "weigh",
]
