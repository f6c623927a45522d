"""When a scan or a finding speaks of the therapy that is being given."""

import datetime as dt
from collections.abc import Iterable

from rules.case import Exposure

FIRST_SCAN = dt.timedelta(days=60)  # until then, a finding is of the progression that led here
SAME_SCAN = dt.timedelta(days=14)
NEXT_SCAN = dt.timedelta(days=90)


def first_doses(exposures: Iterable[Exposure]) -> dict[str | None, dt.date]:
    began: dict[str | None, dt.date] = {}
    for exposure in exposures:
        if exposure.date:
            began[exposure.drug] = min(exposure.date, began.get(exposure.drug, exposure.date))
    return began
