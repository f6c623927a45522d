"""One FHIR server for the length of one audit: one token, one deadline, one byte budget."""

import asyncio
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any
from urllib.parse import urljoin

import httpx

from cds_service.addresses import is_under, web_url
from cds_service.http import HttpError
from cds_service.http.bodies import MAX_BYTES, parse_json

_PARALLEL_REQUESTS = 12


class FetchFailed(Exception):
    """Its message is one of a few fixed phrases, fit for a card or a metric."""

    def __init__(self, why: str, status: int | None = None) -> None:
        super().__init__(why)
        self.status = status


def outbound_client(*, use_proxies: bool) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        follow_redirects=False,
        trust_env=use_proxies,
        # The client serves every user: a session cookie from one call must not join the next.
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        # No cap on connections, or one stalled EHR would leave none for the others.
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=24),
        timeout=httpx.Timeout(60),
        headers={"User-Agent": "mtb-audit"},
    )


class FhirServer:
    """The caller decides whether `base` is allowed; the token then goes nowhere outside it."""

    def __init__(
        self, http: httpx.AsyncClient, base: str, token: str | None, *, seconds: float
    ) -> None:
        self.base = base.rstrip("/")
        self.bytes_read = 0
        self._http = http
        self._token = token
        self._deadline = asyncio.get_running_loop().time() + seconds
        self._turns = asyncio.Semaphore(_PARALLEL_REQUESTS)

    async def get(self, address: str) -> dict[str, Any]:
        """The resource at an address that is relative to the base, or absolute and under it."""
        url = self._resolve(address)
        if url is None or not is_under(url, httpx.URL(self.base)):
            raise FetchFailed("link leads outside the FHIR server")
        if self._token and not (self._token.isascii() and self._token.isprintable()):
            raise FetchFailed("unusable access token")
        try:
            async with asyncio.timeout_at(self._deadline), self._turns:
                return await parse_json(await self._download(url))
        except (TimeoutError, httpx.TimeoutException):
            raise FetchFailed("timed out") from None
        except httpx.HTTPError:
            raise FetchFailed("connection failed") from None
        except HttpError:
            raise FetchFailed("not FHIR JSON") from None

    def _resolve(self, address: str) -> httpx.URL | None:
        try:
            return web_url(urljoin(f"{self.base}/", address))
        except ValueError:
            return None

    async def _download(self, url: httpx.URL) -> bytes:
        headers = {"Accept": "application/fhir+json"}
        if self._token:
            headers["Authorization"] = f"Bearer {self._token}"
        async with self._http.stream("GET", url, headers=headers) as response:
            if response.status_code != httpx.codes.OK:
                raise FetchFailed(f"HTTP {response.status_code}", response.status_code)
            chunks = []
            async for chunk in response.aiter_bytes():
                self.bytes_read += len(chunk)
                if self.bytes_read > MAX_BYTES:
                    raise FetchFailed("too large")
                chunks.append(chunk)
        return b"".join(chunks)
