"""A report as FHIR R4 resources, built as plain dicts."""

from fhir_mapping.output.audit import (
    Origin,
    audit_parameters,
    detected_issue,
    issue_id,
)

__all__ = ["Origin", "audit_parameters", "detected_issue", "issue_id"]
