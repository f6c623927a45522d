"""Keys made on the spot, and the tokens that an EHR would sign with them."""

import time
from uuid import uuid4

from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey


class Signer:
    """An issuer with one key. A claim or header given as None is left out."""

    def __init__(self, issuer="https://ehr.example.org", algorithm="ES384", kid=None):
        self.issuer = issuer
        self.algorithm = algorithm
        self.kid = kid or uuid4().hex
        kind, size = (ECKey, "P-384") if algorithm == "ES384" else (RSAKey, 2048)
        self.key = kind.generate_key(size, {"kid": self.kid})

    @property
    def jwks(self):
        return {"keys": [self.key.as_dict(private=False)]}

    def trusted(self, **more):
        """The `hooks` or `api` setting that trusts this issuer."""
        return {"issuer": self.issuer, "jwks": self.jwks} | more

    def token(self, audience, *, header=None, **claims):
        now = int(time.time())
        usual = {"iss": self.issuer, "aud": audience, "iat": now, "exp": now + 300}
        return jwt.encode(
            _given({"alg": self.algorithm, "typ": "JWT", "kid": self.kid} | (header or {})),
            _given(usual | {"jti": uuid4().hex} | claims),
            self.key,
            algorithms=[self.algorithm],
        )

    def headers(self, audience, **claims):
        return bearer(self.token(audience, **claims))


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def _given(values):
    return {name: value for name, value in values.items() if value is not None}
