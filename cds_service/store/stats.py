"""How the audit is doing: labels over time, alerts and overrides per rule, time to review."""

import datetime as dt
import math

from msgspec import Struct
from sqlalchemy import Connection, func, literal_column, select

from cds_service.store.reads import within
from cds_service.store.schema import audits, events, feedback, findings, reviews


class DayCount(Struct, frozen=True):
    day: dt.date  # in UTC
    label: str
    audits: int


class RuleCount(Struct, frozen=True):
    code: str
    rule: str  # empty where no knowledge entry lies behind the finding
    flagged: int  # audits
    alerts: int  # those of them that were shown and not covered by an approval
    overrides: int


class TimeToReview(Struct, frozen=True):
    decided: int
    median_seconds: int | None = None
    p90_seconds: int | None = None
    longest_seconds: int | None = None


class Stats(Struct, frozen=True):
    labels: tuple[DayCount, ...]
    rules: tuple[RuleCount, ...]  # the most often flagged first
    reviews: dict[str, int]  # those opened in the period, by today's status
    time_to_review: TimeToReview  # of those approved or rejected in the period


def read_stats(connection: Connection, tenant: str | None, since: dt.datetime | None) -> Stats:
    day = func.substr(audits.c.at, literal_column("1"), literal_column("10"))
    labels = connection.execute(
        select(day, audits.c.label, func.count())
        .where(audits.c.label.is_not(None), *within(audits, tenant, since, None))
        .group_by(day, audits.c.label)
        .order_by(day, audits.c.label)
    ).all()
    statuses = connection.execute(
        select(reviews.c.status, func.count())
        .where(*within(reviews, tenant, since, None))
        .group_by(reviews.c.status)
        .order_by(reviews.c.status)
    ).all()
    return Stats(
        tuple(DayCount(dt.date.fromisoformat(day), label, count) for day, label, count in labels),
        _rules(connection, tenant, since),
        {row[0]: row[1] for row in statuses},
        _time_to_review(connection, tenant, since),
    )


def _rules(
    connection: Connection, tenant: str | None, since: dt.datetime | None
) -> tuple[RuleCount, ...]:
    overridden = select(feedback.c.audit_seq).where(feedback.c.outcome == "overridden")
    # One audit can have the same finding twice, as for two missing tests.
    each = findings.c.seq.distinct()
    rows = connection.execute(
        select(
            findings.c.code,
            findings.c.rule,
            func.count(each),
            func.count(each).filter(findings.c.alerted == 1),
            func.count(each).filter(findings.c.seq.in_(overridden)),
        )
        .where(*within(findings, tenant, since, None))
        .group_by(findings.c.rule, findings.c.code)
    )
    counts = (RuleCount(*row) for row in rows)
    return tuple(sorted(counts, key=lambda count: (-count.flagged, count.code, count.rule)))


def _time_to_review(
    connection: Connection, tenant: str | None, since: dt.datetime | None
) -> TimeToReview:
    waited = events.c.waited_seconds
    closing = (waited.is_not(None), *within(events, tenant, since, None))
    count, longest = connection.execute(
        select(func.count(), func.max(waited)).where(*closing)
    ).one()
    if not count:
        return TimeToReview(0)
    ranked = select(waited).where(*closing).order_by(waited).limit(1)
    median, p90 = (
        connection.scalar(ranked.offset(math.ceil(count * share) - 1)) for share in (0.5, 0.9)
    )
    return TimeToReview(count, median, p90, longest)
