"""`optcg gauntlet`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli.options import DeckArgument
from optcg.cli.output import say, say_table
from optcg.cli.run_options import OPPONENTS_HELP, Record, RunFlags, opponents_from, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.simulations.results.intervals import Rate
from optcg.simulations.results.run_results import GauntletResult


@with_run_flags
def gauntlet(
    flags: RunFlags,
    deck: DeckArgument,
    opponents: Annotated[list[str] | None, typer.Argument(metavar="[OPPONENTS...]", help=OPPONENTS_HELP)] = None,
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each matchup.")] = lab.DEFAULT_GAMES,
    record: Record = None,
) -> None:
    """Play one deck against a field, and show how each matchup and each card did."""
    field = opponents_from(opponents, None)

    def play(options: lab.RunOptions) -> GauntletResult:
        return lab.gauntlet(deck, field, games, record=record, **options)

    run_and_report(play, _describe, flags, [deck, *sources_in(field)])


def _describe(result: GauntletResult) -> None:
    rows = [
        [each.decks[1], f"{share:.0%}", each.win_rates[0], _brief(each.going_first[0]), _brief(each.going_second[0])]
        for each, share in zip(result.matchups, result.shares, strict=True)
    ]
    total = ["The field", "100%", result.win_rate, _brief(result.going_first), _brief(result.going_second)]
    say_table([f"{result.deck} against", "Share", "Win rate (95% interval)", "First", "Second"], [*rows, total])
    say("\nWin rates by card, and copies a game:")
    say_table(
        ["Card", "Copies", "When drawn", "Not drawn", "Opening hand", "Played", "Countered", "Left in hand"],
        [
            [
                f"{card.number} {card.name}",
                card.copies,
                card.drawn,
                _brief(card.not_drawn),
                _brief(card.opening_hand),
                *(f"{mean:.2f}" for mean in (card.played, card.countered, card.left_in_hand)),
            ]
            for card in sorted(result.cards, key=lambda card: -(card.drawn.rate or 0))
        ],
    )


def _brief(rate: Rate) -> str:
    return "-" if rate.rate is None else f"{rate.rate:.1%}"
