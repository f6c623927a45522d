"""`mtb-audit serve` as an operator runs it."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cds_service.support.charts import (
    PATIENT_ID,
    PATIENT_NAME,
    about,
    bundle,
    hook_request,
    lung_chart,
)
from tests.cds_service.support.live import serve_command
from tests.cds_service.support.mock_ehr import Reply
from tests.cds_service.support.tokens import Signer


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=90)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [(["--host", "192.0.2.1"], "not loopback"), (["--port", "{busy}"], "cannot listen")],
)
def test_it_refuses_to_start_with_one_clear_line(options, complaint):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        words = [option.format(busy=busy.getsockname()[1]) for option in options]
        result = python("-m", "cds_service", "serve", *words)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert complaint in line


def test_the_log_is_json_with_no_patient_data_or_token(tmp_path, ehr):
    signer, config = Signer(), tmp_path / "settings.yaml"
    client = {"id": "north", "hooks": signer.trusted(audiences=["us"]), "fhir_servers": [ehr.base]}
    config.write_text(json.dumps({"clients": [client]}))
    ehr.resources = lung_chart("KRAS", "p.G12D")
    ehr.replies["/fhir/Procedure"] = Reply(f"<html>{PATIENT_NAME}".encode())
    request = hook_request("sotorasib", **ehr.grant())
    tokens = [signer.headers("us"), signer.headers("us"), signer.headers("someone-else")]

    with serve_command(tmp_path, "--config", config) as service:
        signed = service.hook(request, headers=tokens[0])
        service.hook(request | {"context": PATIENT_NAME}, headers=tokens[1])
        service.hook(request, headers=tokens[2])
        service.get(f"/fhir/Task?patient={PATIENT_ID}")
        service.get(f"/fhir/Patient/{PATIENT_ID}")
        metrics = service.get("/metrics").text

    log = service.log.read_text()
    events = [json.loads(line) for line in log.splitlines()]
    warning, line = [e for e in events if e.get("request_id") == signed.headers["X-Request-ID"]]
    assert warning["parts"] == ["Procedure (not FHIR JSON)"]
    assert (line["route"], line["status"], line["client"]) == (
        "/cds-services/order-sign",
        200,
        "north",
    )
    signatures = [headers["Authorization"].rpartition(".")[2] for headers in tokens]
    for secret in (PATIENT_ID, PATIENT_NAME, "G12D", "sotorasib", ehr.token, *signatures):
        assert secret not in log + metrics
    assert not any(ehr.token.encode() in file.read_bytes() for file in tmp_path.glob("*.db*"))
    for sample in (
        'audits_total{door="order-sign",label="unsupported"} 1.0',
        'fetch_failures_total{reason="not FHIR JSON",resource="Procedure"} 1.0',
        'tokens_refused_total{reason="audience"} 1.0',
        'request_seconds_count{route="/cds-services/order-sign",status="200"} 1.0',
        "open_reviews 1.0",
    ):
        assert f"mtb_audit_{sample}" in metrics


def test_an_exceptions_text_stays_out_of_the_log():
    script = """
import asyncio, logging, sys
from cds_service.observability import configure_logging, log

async def fail():
    raise KeyError(sys.argv[1])

async def main():
    asyncio.create_task(fail())
    try:
        await fail()
    except KeyError as fault:
        log.error("ours", exc_info=fault)
        logging.getLogger("uvicorn.error").exception("a library's")
    await asyncio.sleep(0)

configure_logging()
asyncio.run(main())
"""
    log = python("-c", script, PATIENT_NAME).stderr
    events = [json.loads(line) for line in log.splitlines()]
    assert [event["error"] for event in events] == ["KeyError"] * 3
    assert all(event["frames"][-1].endswith(" fail") for event in events)
    assert PATIENT_NAME not in log


def test_workers_share_reviews_and_metrics_and_finish_their_requests(tmp_path, ehr):
    ehr.resources = lung_chart()
    ehr.replies["/fhir/Procedure"] = Reply(bundle([]), delay=1)
    with serve_command(tmp_path, "--workers", 2) as service, ThreadPoolExecutor() as pool:
        requests = [hook_request("sotorasib", chart=lung_chart()) for _ in range(8)]
        assert len({about(card)["reviewId"] for card in pool.map(service.card, requests)}) == 1
        assert 'label="unsupported"} 8.0' in service.get("/metrics").text

        in_flight = pool.submit(service.card, hook_request("sotorasib", **ehr.grant()))
        while not ehr.received and not in_flight.done():
            time.sleep(0.01)
        service.process.terminate()
        assert about(in_flight.result())["reviewId"]
