"""`optcg matrix`."""

from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from optcg import lab
from optcg.cli.output import brief, say, say_table
from optcg.cli.run_options import Record, RunFlags, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.simulations.results.intervals import Chance, Rate
from optcg.simulations.results.run_results import Matchup, MatrixResult, Standing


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


def _say_forecasts_by_seat(ranking: Sequence[Standing]) -> None:
    forecasts = [(each.deck, each.forecast) for each in ranking if each.forecast]
    if forecasts:
        say()
        say_table(
            ["Mean forecast", "Going first", "Going second"],
            [[deck, brief(each.going_first), brief(each.going_second)] for deck, each in forecasts],
        )


def _describe(result: MatrixResult) -> None:
    seats = {(pair.decks[seat], pair.decks[1 - seat]): (pair, seat) for pair in result.pairs for seat in (0, 1)}
    ranking = result.forecast_ranking()
    names = [standing.deck for standing in ranking]

    def say_grid(title: str, means: Sequence[object], figure: Callable[[Matchup, int], Rate | Chance | None]) -> None:
        def cell(deck: str, opponent: str) -> str:
            shown = None if deck == opponent else figure(*seats[deck, opponent])
            return "-" if shown is None else brief(shown)

        columns: dict[str, Sequence[object]] = {"": range(1, len(names) + 1), "Deck": names}
        if any(means):
            columns[f"{title} (95% interval)"] = [mean or "-" for mean in means]
        columns |= {f"v {place}": [cell(deck, name) for deck in names] for place, name in enumerate(names, 1)}
        say_table(list(columns), list(zip(*columns.values(), strict=True)), left=2)

    if any(pair.forecast for pair in result.pairs):
        if not any(each.forecast for each in ranking):
            say("Forecasts:")
        say_grid("Mean forecast", [each.forecast for each in ranking], Matchup.forecast_for)
        _say_forecasts_by_seat(ranking)
        say("\nSimulated:")
    say_grid("Mean win rate", [each.win_rate for each in ranking], lambda pair, seat: pair.win_rates[seat])
