"""`POST /fhir/$audit`."""

import datetime as dt
from uuid import uuid4

from starlette.requests import Request

from cds_service.auditor import Auditor
from cds_service.context import context_of
from cds_service.fhir_api.charts import CHART_INPUTS, GivenChart, drafts, given_chart
from cds_service.fhir_api.operations import Arguments, Operation, Parameter, one
from cds_service.fhir_api.routing import fhir_router, log_access
from cds_service.fhir_api.tasks import note, task
from cds_service.http import FhirResponse, HttpError
from cds_service.http.bodies import sized_work
from cds_service.observability import log
from cds_service.store import ReviewSearch
from cds_service.trust import api_caller
from fhir_mapping.output import Origin, audit_parameters
from rules.case import Case
from rules.report import Report

AUDIT = Operation(
    code="audit",
    description="Audits a regimen against a patient's chart: by default, the chart's draft orders.",
    affects_state=True,
    inputs=(
        *CHART_INPUTS,
        Parameter("drug", "string", "A drug to audit in place of the drafts.", repeats=True),
        Parameter("recommendation", "string", "A recommendation in words, to audit likewise."),
        Parameter("record", "boolean", "Store the audit and, if it is flagged, open a review."),
        Parameter("prescriber", "string", "Who ordered it. By default, the draft's requester."),
    ),
    outputs=(
        Parameter("label", "Coding", "Absent where no audit applies; `reason` then says why."),
        Parameter("attendingReview", "boolean", "Whether the label needs review.", required=True),
        Parameter("abstain", "boolean", "Whether a final word is declined.", required=True),
        Parameter("reason", "string", "Why, in one sentence.", required=True),
        Parameter("nextStep", "string", "What to do."),
        Parameter("regimen", "string", "An audited drug.", repeats=True),
        Parameter("alternative", "string", "A labelled regimen that fits.", repeats=True),
        Parameter("guidance", "GuidanceResponse", "The audit.", required=True),
        Parameter("issue", "DetectedIssue", "A finding that flags the regimen.", repeats=True),
        Parameter("task", "Task", "The review, if the audit is recorded and flagged."),
        Parameter("rejection", "Annotation", "The regimen's last verdict, if it was a rejection."),
    ),
)

router = fhir_router()


@router.post("/$audit", description=AUDIT.description, openapi_extra=AUDIT.openapi)
async def audit(request: Request) -> FhirResponse:
    context = context_of(request)
    caller = await api_caller(request)
    caller.require("DetectedIssue", "r")
    arguments = await AUDIT.arguments(request)
    chart = await given_chart(request, caller, arguments)
    patient_id = chart.case.patient.id
    caller.require("DetectedIssue", "r", patient_id=patient_id)
    case, report = await sized_work(
        request.state.body_bytes, lambda: _audited(context.auditor, chart.case, arguments)
    )

    audit_id, review = str(uuid4()), []
    if one(arguments, "record") and report.label:
        caller.require("Task", "c", patient_id=patient_id)
        if not patient_id:
            raise HttpError(400, "To record an audit, the Bundle's Patient needs an id.")
        recorded = await context.store.record_audit(
            tenant=caller.client_id,
            case=case,
            report=report,
            prescriber=one(arguments, "prescriber") or _requester(chart) or caller.user or "",
            fhir_server=chart.fhir_server,
        )
        audit_id = recorded.audit_id
        if recorded.review_id:
            await log_access(request, caller, "read Task", [patient_id])
            search = ReviewSearch(tenant=caller.client_id, ids=[recorded.review_id])
            found = await context.store.reviews(search)
            review = [{"name": "task", "resource": task(item)} for item in found.items]
        if recorded.rejection:
            review.append({"name": "rejection", "valueAnnotation": note(recorded.rejection)})

    now = dt.datetime.now(dt.UTC)
    origin = Origin(audit_id=audit_id, at=now, patient_id=patient_id, fhir_server=chart.fhir_server)
    answer = audit_parameters(report, origin)
    answer["parameter"] += review
    return FhirResponse(answer)


def _audited(auditor: Auditor, case: Case, arguments: Arguments) -> tuple[Case, Report]:
    if "drug" in arguments and "recommendation" in arguments:
        raise HttpError(400, "Give `drug` or `recommendation`, not both.")
    try:
        return case, auditor.audit(case)
    except Exception as fault:
        log.error("audit_failed", exc_info=fault)
        return case, auditor.not_checked(case, "the audit failed")


def _requester(chart: GivenChart) -> str | None:
    audited = {order.source for order in chart.case.orders}
    for order in drafts(chart.resources):
        match order:
            case {"id": id, "requester": {"reference": str(requester)}}:
                if f"MedicationRequest/{id}" in audited:
                    return requester
    return None
