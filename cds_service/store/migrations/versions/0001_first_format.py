"""The first format. Released: change it only through a later migration."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

revision = "0001"
down_revision = None

_Serial = BigInteger().with_variant(Integer, "sqlite")


def _seq() -> Column[int]:
    return Column("seq", _Serial, primary_key=True, autoincrement=False)


def _texts(*names: str, nullable: bool = False) -> list[Column[Any]]:
    return [Column(name, Text, nullable=nullable) for name in names]


def upgrade() -> None:
    op.create_table("history", _seq(), *_texts("kind", "hash"))
    op.create_table(
        "history_head",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seq", BigInteger, nullable=False),
        *_texts("hash"),
    )
    op.execute("INSERT INTO history_head (id, seq, hash) VALUES (1, 0, '')")

    op.create_table(
        "audits",
        _seq(),
        *_texts("id", "tenant", "at", "patient_id", "fhir_server", "prescriber", "hook_instance"),
        *_texts("regimen"),
        *_texts("label", "review_id", "review_key", nullable=True),
        Column("alerted", Integer, nullable=False),
        *_texts("report_json", "case_json"),
    )
    op.create_index("audits_id", "audits", ["id"], unique=True)
    op.create_index("audits_review", "audits", ["review_id"])
    op.create_index("audits_time", "audits", ["at", "tenant", "label"])

    op.create_table(
        "findings",
        _seq(),
        Column("position", Integer, primary_key=True, autoincrement=False),
        *_texts("tenant", "at", "patient_id", "code", "rule"),
        Column("alerted", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("findings_patient", "findings", ["patient_id", "seq"])
    op.create_index("findings_code", "findings", ["code", "seq"])

    op.create_table(
        "reviews",
        _seq(),
        *_texts("id", "tenant", "at", "patient_id", "fhir_server", "regimen", "review_key"),
        *_texts("status"),
        Column("urgency", Integer, nullable=False),
        Column("closed", Integer, nullable=False),
        Column("decision_seq", BigInteger),
    )
    op.create_index("reviews_id", "reviews", ["id"], unique=True)
    op.create_index("reviews_patient", "reviews", ["patient_id"])
    op.create_index(
        "reviews_worklist",
        "reviews",
        ["closed", "urgency", "seq", "tenant", "status", "at", "regimen"],
    )
    op.create_index(
        "reviews_one_open",
        "reviews",
        ["review_key"],
        unique=True,
        sqlite_where=text("closed = 0"),
        postgresql_where=text("closed = 0"),
    )

    op.create_table(
        "events",
        _seq(),
        *_texts("review_id", "tenant", "at", "actor", "reason"),
        *_texts("action", "until", "audit_id", nullable=True),
        Column("waited_seconds", BigInteger),
    )
    op.create_index("events_review", "events", ["review_id"])

    op.create_table(
        "feedback",
        _seq(),
        Column("audit_seq", BigInteger, nullable=False),
        *_texts("audit_id", "tenant", "at", "outcome", "timestamp", "reason", "comment"),
    )
    op.create_index("feedback_audit", "feedback", ["audit_seq"])

    op.create_table(
        "access_log",
        Column("seq", _Serial, primary_key=True),
        *_texts("tenant", "at", "actor", "action", "patient_id"),
    )

    op.create_table(
        "expiring",
        Column("key_hash", Text, primary_key=True),
        *_texts("value", "expires_at"),
        sqlite_with_rowid=False,
    )
    op.create_index("expiring_time", "expiring", ["expires_at"])
