"""`optcg gauntlet`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli.options import DeckArgument
from optcg.cli.output import brief, say, say_table
from optcg.cli.run_options import OPPONENTS_HELP, Record, RunFlags, opponents_from, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.simulations.results.diagnosis import Diagnosis
from optcg.simulations.results.run_results import GauntletResult
from optcg.simulations.results.traits import EARLY_CARDS
from optcg.simulations.results.weak_spots import best_cards_first, worst_matchup


@with_run_flags
def gauntlet(
    flags: RunFlags,
    deck: DeckArgument,
    opponents: Annotated[list[str] | None, typer.Argument(metavar="[OPPONENTS...]", help=OPPONENTS_HELP)] = None,
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each matchup.")] = lab.DEFAULT_GAMES,
    record: Record = None,
) -> None:
    """Play one deck against a field, and show how each matchup and each card did, and why it loses."""
    field = opponents_from(opponents, None)

    def play(options: lab.RunOptions) -> GauntletResult:
        return lab.gauntlet(deck, field, games, record=record, **options)

    run_and_report(play, _describe, flags, [deck, *sources_in(field)])


def _describe(result: GauntletResult) -> None:
    if any(each.forecast for each in result.matchups):
        _say_forecasts(result)
    rows = [
        [each.decks[1], f"{share:.0%}", each.win_rates[0], brief(each.going_first[0]), brief(each.going_second[0])]
        for each, share in zip(result.matchups, result.shares, strict=True)
    ]
    total = ["The field", "100%", result.win_rate, brief(result.going_first), brief(result.going_second)]
    say_table([f"{result.deck} against", "Share", "Win rate (95% interval)", "First", "Second"], [*rows, total])
    if worst := worst_matchup(result):
        say(f"\nThe worst matchup is {worst.decks[1]}.")
    _say_cards(result)
    for diagnosis in result.losses:
        _say_diagnosis(diagnosis)


def _say_forecasts(result: GauntletResult) -> None:
    forecasts = [*((each.decks[1], each.forecast) for each in result.matchups), ("The field", result.forecast)]
    say_table(
        ["Between people, against", "Forecast (95% interval)", "First", "Second"],
        [[name, each, brief(each.going_first), brief(each.going_second)] for name, each in forecasts if each],
    )
    say("\nSimulated:")


def _say_cards(result: GauntletResult) -> None:
    say(f"\nCards, by what a copy among the first {EARLY_CARDS} cards adds; the last three columns are copies a game:")
    say_table(
        ["Card", "Copies", "Early, in points", "In the opening hand", "Played", "Countered", "Left in hand"],
        [
            [
                f"{card.number} {card.name}",
                card.copies,
                card.early_gap,
                brief(card.opening_hand),
                *(f"{mean:.2f}" for mean in (card.played, card.countered, card.left_in_hand)),
            ]
            for card in best_cards_first(result)
        ],
    )


def _say_diagnosis(diagnosis: Diagnosis) -> None:
    say()
    say_table(
        [f"Why it loses to {diagnosis.opponent}", "In wins", "In losses", ""],
        [[each.label, each.in_wins, each.in_losses, "differs" * each.is_clear()] for each in diagnosis.contrasts],
    )
    if diagnosis.stuck:
        stuck = (f"{card.name} ({card.number}) {card.copies_a_loss:.2f}" for card in diagnosis.stuck)
        say(f"Left in hand, in copies a loss: {', '.join(stuck)}.")
    if diagnosis.threats:
        threats = (f"{card.number} {card.name} {card.gap}" for card in diagnosis.threats)
        say(f"Their cards that hurt most when they come early, in points: {', '.join(threats)}.")
    say(f"To record a typical loss, for `optcg replay --html` or `optcg review`: {diagnosis.typical_loss.command}")
