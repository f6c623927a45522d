"""Scores the engine, or any other system, on a benchmark in the OpenMTB-Audit form."""
