"""Synthetic CIViC rows and registry studies, and a loopback server to fetch them from."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

_ROW = {
    "molecular_profile": "EGFR L858R",
    "disease": "Lung Non-small Cell Carcinoma",
    "doid": "3908",
    "therapies": "Erlotinib",
    "therapy_interaction_type": "",
    "evidence_type": "Predictive",
    "evidence_direction": "Supports",
    "evidence_level": "B",
    "significance": "Sensitivity/Response",
    "citation_id": "0",
    "source_type": "PubMed",
    "citation": "Synthetic study",
    "rating": "3",
    "evidence_status": "accepted",
    "evidence_id": "",
    "is_flagged": "false",
}


def civic_tsv(*changes):
    """One row for each set of changes, numbered from 1."""
    rows = [_ROW | {"evidence_id": str(n)} | row for n, row in enumerate(changes, start=1)]
    return "".join("\t".join(cells) + "\n" for cells in [_ROW, *(row.values() for row in rows)])


def study(
    number=1,
    *,
    title="A synthetic study",
    status="RECRUITING",
    conditions=("Non-small Cell Lung Cancer",),
    include=(),
    exclude=(),
    **eligibility,
):
    if include or exclude:
        eligibility["eligibilityCriteria"] = "\n\n".join(
            f"{heading} Criteria:\n\n" + "\n".join(f"* {line}" for line in lines)
            for heading, lines in (("Inclusion", include), ("Exclusion", exclude))
        )
    return {
        "protocolSection": {
            "identificationModule": {"nctId": f"NCT{number:08}", "briefTitle": title},
            "statusModule": {"overallStatus": status},
            "conditionsModule": {"conditions": list(conditions)},
            "eligibilityModule": eligibility,
        }
    }


@contextmanager
def serving(*replies):
    """Answers with each (status, body[, headers]) in turn; the last repeats. Yields the queries."""
    queries = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, *headers = replies[min(len(queries), len(replies) - 1)]
            queries.append(dict(parse_qsl(urlsplit(self.path).query)))
            content = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            for name, value in ({"Content-Length": len(content)} | dict(*headers)).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", queries
        finally:
            server.shutdown()
