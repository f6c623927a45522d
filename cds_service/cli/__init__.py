"""The `mtb-audit` command. Each subcommand is a module here with a Typer `app`."""

import sys
from importlib import import_module, metadata
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from terminology.errors import MtbAuditError

EXIT_UNUSABLE_INPUT = 2
_COMMANDS = (
    "audit",
    "board",
    "serve",
    "demo",
    "validate",
    "knowledge",
    "reviews",
    "trials",
    "evaluate",
    "synthesize",
)


class _LazyCommands(TyperGroup):
    """Imports only the command that runs, so `audit` loads no web or database machinery."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _COMMANDS:
            return None
        command = typer.main.get_command(import_module(f"{__name__}.{cmd_name}").app)
        command.name = cmd_name
        return command


# Locals stay out of tracebacks: they would hold patient data.
app = typer.Typer(
    cls=_LazyCommands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(metadata.version("mtb-audit"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Check anticancer orders against the tumour's biomarkers."""


def main() -> None:
    try:
        app()
    except MtbAuditError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(EXIT_UNUSABLE_INPUT)
