"""The case model, knowledge, policy and the engine. No FHIR, HTTP or database."""
