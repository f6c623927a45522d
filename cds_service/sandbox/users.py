"""The two synthetic people who work in the stand-in EHR."""

from dataclasses import dataclass
from typing import Any

from starlette.requests import Request

from terminology.errors import InputError

COOKIE = "sandbox_user"


@dataclass(frozen=True)
class User:
    id: str
    role: str

    @property
    def name(self) -> str:
        return f"{self.role} Synthetic"

    @property
    def reference(self) -> str:
        return f"Practitioner/{self.id}"

    @property
    def resource(self) -> dict[str, Any]:
        name = {"family": "Synthetic", "given": [self.role]}
        return {"resourceType": "Practitioner", "id": self.id, "name": [name]}


PRESCRIBER = User("synthetic-prescriber", "Prescriber")
ATTENDING = User("synthetic-attending", "Attending")
USERS = {user.id: user for user in (PRESCRIBER, ATTENDING)}


def named(user_id: str) -> User:
    if user_id not in USERS:
        raise InputError("There is no such user.")
    return USERS[user_id]


def signed_in(request: Request) -> User:
    return USERS.get(request.cookies.get(COOKIE, ""), PRESCRIBER)
