"""Bounded, patient downloads."""

import time
from collections.abc import Mapping

import httpx

from terminology.errors import InputError

_MOST_BYTES = 200_000_000
_ATTEMPTS = 5
_TIMEOUT = 60  # seconds of silence
_LONGEST_TRANSFER = 600
_LONGEST_WAIT = 120


def new_client() -> httpx.Client:
    return httpx.Client(timeout=_TIMEOUT, follow_redirects=True)


def download(client: httpx.Client, url: str, params: Mapping[str, str] | None = None) -> bytes:
    """The body of a 200 reply. Throttling, server errors and broken connections are retried."""
    for attempt in range(1, _ATTEMPTS + 1):
        wait = 2 ** (attempt - 1)
        try:
            with client.stream("GET", url, params=params) as reply:
                if reply.status_code == httpx.codes.OK:
                    return _body(reply, url)
                problem = f"HTTP {reply.status_code}"
                if reply.status_code != httpx.codes.TOO_MANY_REQUESTS and not reply.is_server_error:
                    raise InputError(f"{url}: {problem}")
                if (asked := reply.headers.get("Retry-After", "")).isdecimal():
                    wait = min(int(asked), _LONGEST_WAIT)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.TooManyRedirects) as error:
            raise InputError(f"{url}: {error}") from None
        except httpx.RequestError as error:
            problem = str(error) or type(error).__name__
        if attempt < _ATTEMPTS:
            time.sleep(wait)
    raise InputError(f"{url}: {problem}, after {_ATTEMPTS} attempts")


def _body(reply: httpx.Response, url: str) -> bytes:
    deadline = time.monotonic() + _LONGEST_TRANSFER
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > _MOST_BYTES:
            raise InputError(f"{url}: the reply is larger than {_MOST_BYTES // 10**6} MB")
        if time.monotonic() > deadline:
            raise InputError(f"{url}: the reply took more than {_LONGEST_TRANSFER} s")
    return bytes(body)
