"""FHIR in, Case out; Report in, FHIR out."""
