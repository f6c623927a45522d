import asyncio
import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from cds_service.store import Store
from tests.cds_service.support.charts import about, hook_request, lung_chart
from tests.cds_service.support.live import serve_command

CALLERS = 4


def test_after_a_kill_under_load_every_announced_review_is_there(tmp_path, database_url):
    announced = {}

    def sign_until_it_dies(service, caller):
        with suppress(httpx.TransportError):
            for n in itertools.count():
                patient = f"synthetic-{caller}-{n}"
                chart = lung_chart(patient=patient)
                card = service.card(hook_request("sotorasib", chart=chart, patient=patient))
                announced[about(card)["reviewId"]] = patient

    with serve_command(tmp_path, database=database_url) as service, ThreadPoolExecutor() as pool:
        callers = [pool.submit(sign_until_it_dies, service, n) for n in range(CALLERS)]
        while len(announced) < 40 and not any(caller.done() for caller in callers):
            time.sleep(0.005)
        service.process.kill()

    assert [caller.exception() for caller in callers] == [None] * CALLERS
    assert len(announced) >= 40
    with closing(Store.open(database_url)) as store:
        for review_id, patient in announced.items():
            assert asyncio.run(store.review(review_id, tenant="local")).review.patient_id == patient
