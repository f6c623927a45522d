import pytest

from tests.cds_service.support.charts import hook_request
from tests.cds_service.support.tokens import Signer

SANDBOX = "https://sandbox.example.org"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "rebound.example.org:8000", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ],
)
def test_another_site_cannot_drive_an_open_service(service, headers):
    assert service.hook(hook_request("ondansetron"), headers=headers).status_code == 403
    assert service.get("/cds-services", headers=headers).status_code == 403


def test_its_own_pages_and_followed_links_can(service):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    for headers in ({"Origin": service.url}, {"Host": "localhost:1"}, {"Host": "[::1]:1"}, link):
        assert service.get("/cds-services", headers=headers).status_code == 200


def test_a_form_cannot_pass_for_json(service):
    headers = {"Content-Type": "text/plain"}
    assert service.hook(hook_request("ondansetron"), headers=headers).status_code == 415


def test_a_listed_origin_may_call_an_open_service(start_service):
    service = start_service(cors_origins=[SANDBOX])
    response = service.hook(hook_request("ondansetron"), headers={"Origin": SANDBOX})
    assert response.json() == {"cards": []}
    assert response.headers["Access-Control-Allow-Origin"] == SANDBOX


def test_preflight_needs_no_token_and_errors_carry_cors_headers(start_service):
    clients = [{"id": "north", "hooks": Signer().trusted()}]
    service = start_service(cors_origins=[SANDBOX], clients=clients)
    service.app.get("/broken")(lambda: 1 / 0)
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    origin = {"Origin": SANDBOX}
    responses = [
        service.options("/cds-services/order-sign", headers=origin | asking),
        service.get("/cds-services", headers=origin),
        service.get("/broken", headers=origin),
    ]
    assert [response.status_code for response in responses] == [200, 401, 500]
    assert {response.headers["Access-Control-Allow-Origin"] for response in responses} == {SANDBOX}
    assert responses[2].json()["issue"][0]["code"] == "exception"


def test_a_request_id_is_kept_only_if_it_is_plain(service):
    def answered(given):
        return service.get("/healthz", headers={"X-Request-ID": given}).headers["X-Request-ID"]

    assert answered("0123456789abcdef") == "0123456789abcdef"
    assert answered('"}{ forged').isalnum()


@pytest.mark.parametrize(
    ("path", "status"), [("/cds-services/order-sign", 405), ("/nothing", 404), ("/docs", 404)]
)
def test_the_frameworks_own_refusals_are_outcomes(service, path, status):
    response = service.get(path)
    assert (response.status_code, response.json()["resourceType"]) == (status, "OperationOutcome")
    assert response.headers["Cache-Control"] == "no-store"
