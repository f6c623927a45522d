import asyncio
import json

from cds_service.http.bodies import LARGE_BYTES, parse_json


def test_a_large_body_is_read_whole_with_one_copy_of_what_repeats():
    results = [
        {"resourceType": "Observation", "code": {"text": "TMB"}, "valueQuantity": {"value": value}}
        for value in (1, 1.0, True, 1) * 4000
    ]
    text = json.dumps({"resourceType": "Bundle", "entry": [{"resource": r} for r in results]})
    assert len(text) > LARGE_BYTES

    bundle = asyncio.run(parse_json(text.encode()))

    assert json.dumps(bundle) == text
    first, *_, last = (entry["resource"] for entry in bundle["entry"])
    assert first["code"] is last["code"]
    assert first is not last
