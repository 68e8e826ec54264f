"""`optcg matrix`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli.output import say_table
from optcg.cli.run_options import Record, RunFlags, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.simulations.results.run_results import MatrixResult


@with_run_flags
def matrix(
    flags: RunFlags,
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="Decks, folders of decks, or `field`.")],
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each pair.")] = lab.DEFAULT_GAMES,
    record: Record = None,
) -> None:
    """Play every two of the decks against each other, and rank them."""

    def play(options: lab.RunOptions) -> MatrixResult:
        return lab.matrix(decks, games, record=record, **options)

    run_and_report(play, _describe, flags, sources_in(decks))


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
