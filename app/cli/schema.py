"""`optcg schema`."""

from typing import Annotated

import msgspec
import typer

from optcg.cli.output import say_table
from optcg.schemas import SHAPES, json_schema


def schema(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Leave it out to list the names.")] = None,
) -> None:
    """Print the JSON Schema of atoms, cards, views, a stored format or a result."""
    if name is None:
        say_table(["Name", "What it describes"], [[key, shape.summary] for key, shape in SHAPES.items()], left=2)
    else:
        print(msgspec.json.format(msgspec.json.encode(json_schema(name))).decode())
