"""`optcg arena`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import say, say_json, say_table
from optcg.cli.run_options import AllowIllegal, Jobs, Record, Seed
from optcg.cli.running import exit_for, play_or_stop, say_totals, warn_of
from optcg.opponents import FIELD
from optcg.simulations.agents.names import AGENT_FORMS
from optcg.simulations.results.run_results import ArenaResult


def arena(
    agents: Annotated[list[str], typer.Argument(metavar="AGENT...", help=f"{AGENT_FORMS}.")],
    decks: Annotated[
        list[str] | None,
        typer.Option("--deck", metavar="DECK", help="A deck, a folder, or `field` (the default). May be repeated."),
    ] = None,
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each pair.")] = lab.DEFAULT_GAMES,
    seed: Seed = 0,
    jobs: Jobs = None,
    record: Record = None,
    handlers: HandlerPaths = None,
    allow_illegal: AllowIllegal = False,
    json: JsonFlag = False,
) -> None:
    """Compare agents in mirror matches, with the seats swapped. Exit 1 if a game raised an error, or none finished."""
    result = play_or_stop(
        lambda progress: lab.arena(
            ",".join(agents),
            decks or FIELD,
            games,
            seed=seed,
            jobs=jobs,
            record=record,
            ruleset=ruleset_for(handlers),
            allow_illegal=allow_illegal,
            progress=progress,
        )
    )
    if json:
        say_json(result)
    else:
        _describe(result)
    warn_of(result)
    raise exit_for(result)


def _describe(result: ArenaResult) -> None:
    has_forfeits = any(any(pair.forfeits) for pair in result.pairs)
    say_table(
        ["Agent", "Against", "Wins", "Losses", "Draws", *["Forfeits"] * has_forfeits, "Win rate (95% interval)"],
        [
            [*pair.agents, *pair.wins, pair.draws, *["{} v {}".format(*pair.forfeits)] * has_forfeits, pair.win_rate]
            for pair in result.pairs
        ],
        left=2,
    )
    if len(result.decks) > 1:
        say()
        say_table(
            ["Deck", *(" v ".join(pair.agents) for pair in result.pairs)],
            [[deck, *(pair.by_deck[deck] for pair in result.pairs)] for deck in result.decks],
        )
    say_totals(result)
