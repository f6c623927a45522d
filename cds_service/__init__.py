"""The ways in and out: hooks, FHIR API, review store, web app, sandbox and command line."""
