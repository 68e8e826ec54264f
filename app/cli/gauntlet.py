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
from optcg.simulations.results.weak_spots import cards_by_gap, worst_matchup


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
    if worst := worst_matchup(result):
        say(f"\nThe worst matchup is {worst.decks[1]}.")
    say("\nCards, by the gap between the win rates when drawn and when not; the last three columns are copies a game:")
    say_table(
        [
            "Card",
            "Copies",
            "Gap, in points",
            "When drawn",
            "Not drawn",
            "Opening hand",
            "Played",
            "Countered",
            "Left in hand",
        ],
        [
            [
                f"{card.number} {card.name}",
                card.copies,
                gap,
                _brief(card.drawn),
                _brief(card.not_drawn),
                _brief(card.opening_hand),
                *(f"{mean:.2f}" for mean in (card.played, card.countered, card.left_in_hand)),
            ]
            for card, gap in cards_by_gap(result)
        ],
    )


def _brief(rate: Rate) -> str:
    return "-" if rate.rate is None else f"{rate.rate:.1%}"
