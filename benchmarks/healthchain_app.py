"""HealthChain parsing the prefetch, and nothing more. It runs in an environment of its own."""

from healthchain.fhir import convert_prefetch_to_fhir_objects
from healthchain.gateway import CDSHooksService, HealthChainAPI
from healthchain.gateway.cds import CDSHooksConfig
from healthchain.models import CDSRequest, CDSResponse

_hooks = CDSHooksService(CDSHooksConfig(base_path=""), use_events=False)


@_hooks.hook("order-sign", id="order-sign")
def order_sign(request: CDSRequest) -> CDSResponse:
    # Its CdsFhirAdapter makes this call. What fails to parse stays a dict, and raises below.
    parsed = convert_prefetch_to_fhir_objects(request.prefetch)
    patient = parsed.pop("patient")
    entries = [entry.resource for bundle in parsed.values() for entry in bundle.entry or ()]
    variants = sum(bool(getattr(resource, "component", None)) for resource in entries)
    if variants < 50:
        return CDSResponse(cards=[])
    summary = f"Parsed {variants} variants of {patient.id}"
    return CDSResponse(cards=[{"summary": summary, "indicator": "info", "source": {"label": "-"}}])


app = HealthChainAPI(enable_cors=False, enable_events=False)
app.register_service(_hooks)
