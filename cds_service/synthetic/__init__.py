"""Invented charts, for the sandbox, the examples, load tests and tests."""
