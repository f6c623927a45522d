"""Who may decide a review. The command line, the FHIR API and the app all come through here."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from cds_service.store.errors import DecisionRefused


@dataclass(frozen=True, kw_only=True)
class ReviewRules:
    # One item for each attending: every reference that they go by, such as a Practitioner and
    # its PractitionerRole. Decisions are recorded under the first.
    attendings: Collection[tuple[str, ...]]
    allow_self_review: bool = False
    approval_days: int = 90

    def is_attending(self, user: str) -> bool:
        return bool(self._names_of(user))

    def check(self, user: str, prescribers: Iterable[str]) -> None:
        names = self._names_of(user)
        if not names:
            raise DecisionRefused("Only an attending named in the site's settings may decide.")
        if not self.allow_self_review and not names.isdisjoint(map(_relative, prescribers)):
            raise DecisionRefused("A prescriber may not review their own order.")

    def _names_of(self, user: str) -> set[str]:
        people = ({_relative(name) for name in person} for person in self.attendings)
        return {name for person in people if _relative(user) in person for name in person}


def _relative(reference: str) -> str:
    """EHRs name one user both as "Practitioner/1" and by a full URL."""
    return "/".join(reference.strip().partition("/_history/")[0].split("/")[-2:])
