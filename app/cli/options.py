"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
HandlerPaths = Annotated[
    list[Path] | None, typer.Option("--handlers", metavar="PATH", help="A file or folder of your own card handlers.")
]
