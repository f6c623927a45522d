"""How the review app is registered with one organisation's EHR.

Register the launch URL `{public_url}/smart/launch` and the redirect URL
`{public_url}/smart/callback`. A launch's `iss` must be one of the client's `fhir_servers`.

    clients:
      - id: north
        fhir_servers: [https://ehr.example.org/fhir]
        attendings: [Practitioner/17]
        smart:
          client_id: mtb-audit
          key_file: app-key.pem       # or secret: ...; with neither, a public client
          frame_ancestors: [https://ehr.example.org]
          readers: [Practitioner/42]

With no client configured, a top-level `smart` has the same shape and may be left out: the app is
then the public client `mtb-audit` of any loopback server, and any loopback page may frame it.
"""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, SecretStr, model_validator

from terminology.yaml_files import Strict

LAUNCH_PATH = "/smart/launch"
REDIRECT_PATH = "/smart/callback"

_Text = Annotated[str, Field(min_length=1)]
# A host source of the Content-Security-Policy header, into which it is copied.
_Ancestor = Annotated[str, Field(pattern=r"^https?://(\*\.)?[A-Za-z0-9.-]+(:(\d+|\*))?/?$")]


class SmartApp(Strict):
    client_id: _Text = "mtb-audit"
    secret: SecretStr | None = None
    """For a confidential client that uses HTTP Basic."""
    key_file: Path | None = None
    """For a confidential client that signs a JWT: a private RSA or EC key, as PEM or JWK."""
    key_id: _Text | None = None
    scope: _Text | None = None
    """For reading the chart. By default `patient/Type.rs` for each type that is prefetched.

    The app adds `openid fhirUser`, and `launch` or `launch/patient`.
    """
    frame_ancestors: tuple[_Ancestor, ...] = ()
    """The origins that may show the app in a frame."""
    readers: tuple[Annotated[str, Field(pattern=r"^Practitioner(Role)?/[^/\s]+$")], ...] = ()
    """Who, besides attendings, sees every patient's reviews. Others see the launch patient's."""
    session_minutes: Annotated[int, Field(ge=1, le=720)] = 60

    @model_validator(mode="after")
    def _has_one_credential(self) -> Self:
        if self.secret and self.key_file:
            raise ValueError("give secret or key_file, not both")
        return self
