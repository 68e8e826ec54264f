"""`optcg matrix`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli import run_options as flags
from optcg.cli.options import HandlerPaths, JsonFlag
from optcg.cli.output import say_table
from optcg.cli.running import run_and_report, run_options
from optcg.simulations.results import MatrixResult


def matrix(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="Decks, folders of decks, or `field`.")],
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each pair.")] = lab.DEFAULT_GAMES,
    record: flags.Record = None,
    seed: flags.Seed = 0,
    agents: flags.Agents = lab.DEFAULT_AGENT,
    first: flags.FirstPlayer = "alternate",
    jobs: flags.Jobs = None,
    out: flags.Out = None,
    cluster: flags.ClusterAddress = None,
    handlers: HandlerPaths = None,
    allow_illegal: flags.AllowIllegal = False,
    html: flags.HtmlFile = None,
    csv: flags.CsvFile = None,
    json: JsonFlag = False,
) -> None:
    """Play every two of the decks against each other, and rank them."""
    options = run_options(seed, agents, first, jobs, out, cluster, handlers, allow_illegal)
    run_and_report(lambda run: lab.matrix(decks, games, record=record, **run), _describe, options, json, html, csv)


def _describe(result: MatrixResult) -> None:
    rates = {(pair.decks[seat], pair.decks[1 - seat]): pair.win_rates[seat] for pair in result.pairs for seat in (0, 1)}

    def cell(deck: str, opponent: str) -> str:
        rate = None if deck == opponent else rates[deck, opponent].rate
        return "-" if rate is None else f"{rate:.0%}"

    names = [standing.deck for standing in result.ranking]
    say_table(
        ["", "Deck", "Mean win rate (95% interval)", *(f"v {place}" for place in range(1, len(names) + 1))],
        [
            [place, standing.deck, standing.win_rate, *(cell(standing.deck, name) for name in names)]
            for place, standing in enumerate(result.ranking, 1)
        ],
        left=2,
    )
