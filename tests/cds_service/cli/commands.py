"""Runs a command in this process. Its errors are raised, as they are before `main` words them."""

from typer.testing import CliRunner

from cds_service.cli import app


def invoke(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def output_of(*words):
    result = invoke(*words)
    assert result.exit_code == 0, result.output
    return result.stdout
