"""Reads a chart on the service's own authority, with SMART Backend Services."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable

import httpx
import msgspec
from joserfc import jwk

from cds_service.context import Context
from cds_service.ehr.assertions import client_assertion, private_key
from cds_service.ehr.chart import Chart, fetch_chart, resource_type_of
from cds_service.ehr.server import FhirServer
from cds_service.http import HttpError
from cds_service.http.bodies import read_limited
from cds_service.observability import log
from cds_service.settings import BackendCredentials, Client, Settings

_RENEW_EARLY_SECONDS = 30


class _Grant(msgspec.Struct):
    access_token: str
    expires_in: float = 0


class BackendTokens:
    """Access tokens, kept in memory until shortly before they expire."""

    def __init__(self, http: httpx.AsyncClient, settings: Settings) -> None:
        self._http = http
        self._keys = {c.id: private_key(c.backend.key_file) for c in settings.clients if c.backend}
        self._scope = _scope_for(settings.queries.values())
        self._tokens: dict[str, tuple[str, float]] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def token(self, client_id: str, credentials: BackendCredentials) -> str:
        async with self._locks[client_id]:
            token, expires = self._tokens.get(client_id, ("", 0.0))
            if time.monotonic() >= expires:
                grant = await self._request(credentials, self._keys[client_id])
                token = grant.access_token
                expires = time.monotonic() + grant.expires_in - _RENEW_EARLY_SECONDS
                self._tokens[client_id] = token, expires
            return token

    def forget(self, client_id: str) -> None:
        self._tokens.pop(client_id, None)

    async def _request(self, credentials: BackendCredentials, key: jwk.Key) -> _Grant:
        form = {
            "grant_type": "client_credentials",
            "scope": credentials.scope or self._scope,
        } | client_assertion(
            client_id=credentials.client_id,
            key=key,
            key_id=credentials.key_id,
            token_url=credentials.token_url,
        )
        async with self._http.stream("POST", credentials.token_url, data=form) as response:
            response.raise_for_status()
            body = await read_limited(response.aiter_bytes())
        return msgspec.json.decode(body, type=_Grant, strict=False)


async def fetch_patient_chart(context: Context, client: Client, patient_id: str) -> Chart:
    """The chart on the client's first FHIR server, under one deadline, token included.

    HttpError: 400 with no server configured, 404 for an unknown patient, 502 with no token.
    Any other failure is in `Chart.incomplete`.
    """
    if not client.fhir_servers:
        raise HttpError(
            400,
            "No FHIR server is configured for this client: send a Bundle.",
            code="not-supported",
        )
    started, seconds, token = time.monotonic(), context.settings.fetch_deadline, None
    if client.backend:
        try:
            async with asyncio.timeout(seconds):
                token = await context.backend_tokens.token(client.id, client.backend)
        except (httpx.HTTPError, HttpError, msgspec.DecodeError, TimeoutError) as error:
            log.warning("backend_token_failed", client=client.id, error=type(error).__name__)
            raise HttpError(502, "The EHR's token endpoint gave no access token.") from None
    seconds -= time.monotonic() - started
    server = FhirServer(context.http, client.fhir_servers[0], token, seconds=seconds)
    chart = await fetch_chart(context, server, patient_id)
    if any(failure.status == httpx.codes.UNAUTHORIZED for failure in chart.failures):
        context.backend_tokens.forget(client.id)
    if any(f.resource_type == "Patient" and f.status in (404, 410) for f in chart.failures):
        raise HttpError(404, "The FHIR server has no such patient.")
    return chart


def _scope_for(queries: Iterable[str]) -> str:
    """Type by type, since some servers refuse wildcards."""
    types = {*map(resource_type_of, queries), "Medication"}
    return " ".join(f"system/{resource_type}.rs" for resource_type in sorted(types))
