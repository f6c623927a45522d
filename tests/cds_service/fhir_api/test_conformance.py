from rules.findings import Code
from rules.report import Label
from tests.cds_service.fhir_api.calls import call, found
from tests.cds_service.support.live import running

EXAMPLES = {
    "date": "2026",
    "label": "unsupported",
    "status": "requested",
    "business-status": "open",
    "drug": "erlotinib",
    "code": "resistance",
}


def test_everything_in_the_capability_statement_is_served(tmp_path):
    with running(tmp_path) as service:
        (rest,) = call(service, "metadata")["rest"]
        operations = list(rest["operation"])
        for resource in rest["resource"]:
            operations += resource.get("operation", ())
            for parameter in resource["searchParam"]:
                example = EXAMPLES.get(parameter["name"]) or EXAMPLES.get(parameter["type"], "x")
                assert found(service, f"{resource['type']}?{parameter['name']}={example}") == []
        assert {"audit", "board-prep", "decide"} == {operation["name"] for operation in operations}
        for operation in operations:
            (definition,) = found(service, f"OperationDefinition?url={operation['definition']}")
            assert definition == call(service, f"OperationDefinition/{operation['name']}")
        systems = {x["id"]: {c["code"] for c in x["concept"]} for x in found(service, "CodeSystem")}
        assert (systems["label"], systems["finding"]) == (set(Label), set(Code))
