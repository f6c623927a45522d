"""A packet from a running service, for the FHIR API and the app."""

from cds_service.board.sources import for_packet, open_reviews, stored_trials
from cds_service.context import Context
from cds_service.http.bodies import LARGE_BYTES, sized_work
from cds_service.observability import log
from cds_service.store import StoreUnavailable
from rules.board import Packet, build_packet
from rules.case import Case


async def prepare_packet(
    context: Context, case: Case, *, tenant: str | None, user: str, fhir_server: str = ""
) -> Packet:
    """With the tenant's open reviews, whose reading is logged. With no tenant, without them."""
    reviews = None
    if tenant is not None and (patient_id := case.patient.id):
        try:
            found = await open_reviews(
                context.store, tenant=tenant, patient_id=patient_id, fhir_server=fhir_server or None
            )
            await context.store.log_access(
                tenant=tenant, user=user, action="board packet", patient_ids=[patient_id]
            )
            reviews = list(map(for_packet, found))
        except StoreUnavailable as failure:
            # The board can still meet; its packet says that the queue was not consulted.
            context.metrics.store_failures.labels("board").inc()
            log.error("store_failed", operation="board", why=str(failure))
    knowledge, policy = context.auditor.knowledge, context.auditor.policy
    # A packet is a hundred audits, which must not hold up an order being signed.
    return await sized_work(
        LARGE_BYTES,
        lambda: build_packet(
            case, knowledge, policy, trials=stored_trials(context.settings.trials), reviews=reviews
        ),
    )
