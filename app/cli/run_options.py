"""The options of the commands that play many games."""

from pathlib import Path
from typing import Annotated, Literal

import typer

DECK_HELP = "A file, -, a pasted list or link, or a name such as ST01."
OPPONENTS_HELP = "Decks, folders of decks, or `field` (the default). NAME=SHARE weights one."

Seed = Annotated[int, typer.Option(metavar="N", help="One seed always gives the same games.")]
Agents = Annotated[
    str, typer.Option(metavar="A,B", help="random, greedy, heuristic, search[:N] or file.py:Class; one, or one each.")
]
FirstPlayer = Annotated[Literal["a", "b", "alternate"], typer.Option("--first", help="Which deck goes first.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", help="Processes. Default: one for each core.")]
Record = Annotated[Path | None, typer.Option(metavar="DIR", help="Save a replay of every game here.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Store results here as they come. The same command resumes.")
]
ClusterAddress = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="A Dask scheduler to use.")]
AllowIllegal = Annotated[bool, typer.Option("--allow-illegal", help="Play decks that break the construction rules.")]
HtmlFile = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a page that works offline.")]
CsvFile = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write the results as a table.")]

# An option cannot take several values, so those after its first arrive as arguments.
Against = Annotated[list[str] | None, typer.Option("--against", metavar="OPPONENTS...", help=OPPONENTS_HELP)]
MoreOpponents = Annotated[list[str] | None, typer.Argument(metavar="[--against OPPONENTS...]", hidden=True)]
