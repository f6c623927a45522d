"""A stand-in EHR with synthetic patients. Only `mtb-audit demo` mounts it.

It meets the service as a real EHR would: over HTTP, through CDS Hooks, FHIR and SMART.
"""
