"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

PolicyOption = Annotated[
    str,
    typer.Option(
        "--policy",
        metavar="NAME_OR_FILE",
        envvar="MTB_AUDIT_POLICY",
        help="clinical, openmtb or a policy file.",
    ),
]
PacksOption = Annotated[
    list[Path] | None,
    typer.Option("--pack", help="A site pack that extends the built-in knowledge. Repeatable."),
]
LocalCodesOption = Annotated[
    Path | None,
    typer.Option(
        "--local-codes", envvar="MTB_AUDIT_LOCAL_CODES", help="The site's drug and test codes."
    ),
]
EvidenceOption = Annotated[
    Path | None,
    typer.Option(
        "--evidence",
        envvar="MTB_AUDIT_EVIDENCE",
        help="Evidence from `knowledge import-civic`. Default: the imported file, if any.",
    ),
]
