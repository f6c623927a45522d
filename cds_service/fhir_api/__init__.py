"""The FHIR R4 API under /fhir: audits on request, and the review queue as Tasks."""

from fastapi import APIRouter

from cds_service.fhir_api import audit, board, conformance, issues, tasks

router = APIRouter(tags=["FHIR"])
for _module in (conformance, audit, board, tasks, issues):
    router.include_router(_module.router)

__all__ = ["router"]
