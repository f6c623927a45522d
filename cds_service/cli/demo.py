"""`mtb-audit demo`."""

import signal
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cds_service.cli.options import database_option

if TYPE_CHECKING:
    from fastapi import FastAPI

    from cds_service.settings import Settings

app = typer.Typer(add_completion=False)


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port, on loopback.")] = 8000,
    database: Annotated[str | None, database_option("SQLite, deleted on exit")] = None,
    export: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Write the sample patients as transaction Bundles, and exit."
        ),
    ] = None,
) -> None:
    """Run the service with a sandbox EHR and synthetic patients."""
    if export:
        from cds_service.sandbox.bundles import export_samples

        typer.echo(f"Wrote {export_samples(export)} Bundles to {export}")
        return

    from cds_service.sandbox.app import DemoSettings
    from cds_service.server import run

    # uvicorn raises the signal again once it has stopped, which would skip the clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="mtb-audit-demo-") as folder:
        database = database or f"sqlite:///{folder}/reviews.db"
        run(DemoSettings(port=port, database=database), _announced)


def _announced(settings: "Settings") -> "FastAPI":
    from cds_service.sandbox.app import create_demo

    application = create_demo(settings)
    typer.echo(f"The sandbox is at {settings.base_url}/ (Ctrl+C stops it)")
    return application
