"""What the API's routes share: the store's refusals as HTTP statuses, and the access log."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.responses import Response

from cds_service.context import context_of
from cds_service.http import FhirResponse, HttpError
from cds_service.observability import log
from cds_service.store import AlreadyDecided, DecisionRefused, ReviewNotFound, StoreUnavailable
from cds_service.trust import Caller

_STATUSES = {DecisionRefused: 403, ReviewNotFound: 404, AlreadyDecided: 409}


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                return await handler(request)
            except (DecisionRefused, ReviewNotFound, AlreadyDecided) as refusal:
                raise HttpError(_STATUSES[type(refusal)], str(refusal)) from None
            except StoreUnavailable as failure:
                context_of(request).metrics.store_failures.labels("fhir-api").inc()
                log.error("store_failed", operation="fhir-api", why=str(failure))
                raise HttpError(503, str(failure), headers={"Retry-After": "5"}) from None

        return handle


def fhir_router() -> APIRouter:
    return APIRouter(prefix="/fhir", route_class=_Route, default_response_class=FhirResponse)


async def log_access(
    request: Request, caller: Caller, action: str, patient_ids: Iterable[str]
) -> None:
    await context_of(request).store.log_access(
        tenant=caller.client_id,
        user=caller.user or caller.subject or "",
        action=action,
        patient_ids=patient_ids,
    )
