"""The options of the commands that play many games."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Concatenate, Literal

import typer

from optcg.cli.options import HandlerPaths, JsonFlag
from optcg.effects.errors import OptcgError
from optcg.opponents import FIELD
from optcg.simulations.agents.names import AGENT_FORMS, DEFAULT_AGENT

OPPONENTS_HELP = "Decks, folders of decks, or `field` (the default). NAME=SHARE weights one."

Seed = Annotated[int, typer.Option(metavar="N", help="One seed always gives the same games.")]
Agents = Annotated[str, typer.Option(metavar="A,B", help=f"{AGENT_FORMS}; one, or one each.")]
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


@dataclass(frozen=True)
class RunFlags:
    """What `simulate` and all the commands of the deck lab take."""

    seed: Seed = 0
    agents: Agents = DEFAULT_AGENT
    first: FirstPlayer = "alternate"
    jobs: Jobs = None
    out: Out = None
    cluster: ClusterAddress = None
    handlers: HandlerPaths = None
    allow_illegal: AllowIllegal = False
    html: HtmlFile = None
    csv: CsvFile = None
    json: JsonFlag = False


def with_run_flags(command: Callable[Concatenate[RunFlags, ...], None]) -> Callable[..., None]:
    """Typer reads options from a signature. This shows it the fields of `RunFlags` in place of the first parameter."""
    _, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(RunFlags).parameters

    @wraps(command)
    def flattened(**values: Any) -> None:
        flags = RunFlags(**{name: values.pop(name) for name in shared})
        command(flags, **values)

    flattened.__signature__ = inspect.Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    flattened.__annotations__ = {each.name: each.annotation for each in (*own, *shared.values())}
    return flattened


def opponents_from(against: list[str] | None, more: list[str] | None) -> list[str]:
    if more and not against:
        raise OptcgError(f"put --against before the opponents, such as {more[0]}")
    return [*(against or [FIELD]), *(more or ())]
