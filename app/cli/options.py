"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from optcg.cli.output import users_prints_to_stderr

if TYPE_CHECKING:
    from optcg.engine.lowering.ruleset import Ruleset

DECK_HELP = "A file, -, a pasted list or link, or a name such as ST01."

DeckArgument = Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
HandlerPaths = Annotated[
    list[Path] | None, typer.Option("--handlers", metavar="PATH", help="A file or folder of your own card handlers.")
]
RegulationsDate = Annotated[
    str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Picks the season and bans. Default: today.")
]
RegulationsFile = Annotated[
    Path | None, typer.Option("--regulations", metavar="FILE", help="Your own bans and formats, over the shipped ones.")
]


def ruleset_for(handlers: HandlerPaths) -> "Ruleset":
    from optcg.rulesets import load_ruleset

    with users_prints_to_stderr():
        return load_ruleset(handlers)
