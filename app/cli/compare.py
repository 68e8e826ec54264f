"""`optcg compare`."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from optcg import lab
from optcg.cli.options import DECK_HELP
from optcg.cli.output import brief, say, say_table
from optcg.cli.run_options import Against, MoreOpponents, RunFlags, opponents_from, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.simulations.results.run_results import Change, CompareResult, Forecast, matchups_in


@with_run_flags
def compare(
    flags: RunFlags,
    old: Annotated[str, typer.Argument(metavar="OLD", help=DECK_HELP)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The deck after the change.")],
    more: MoreOpponents = None,
    against: Against = None,
    games: Annotated[
        int, typer.Option("--games", "-n", metavar="GAMES", help="For each deck against each opponent.")
    ] = lab.DEFAULT_GAMES,
) -> None:
    """Say whether a change to a deck is better, from games in which the cards in common fall alike."""
    opponents = opponents_from(against, more)
    inputs = [old, new, *sources_in(opponents)]
    run_and_report(lambda options: lab.compare(old, new, opponents, games, **options), _describe, flags, inputs)


def say_changes(changes: Iterable[Change]) -> None:
    for change in changes:
        say(f"  {change.new - change.old:+} {change.number} {change.name}")


def say_piloting(notes: Sequence[str]) -> None:
    if notes:
        say("The difference may come from how the agent pilots a card:")
    for note in notes:
        say(f"  {note}")


def _say_forecasts(result: CompareResult) -> None:
    def cells(forecast: Forecast | None) -> list[str]:
        return (
            [brief(each) for each in (forecast, forecast.going_first, forecast.going_second)] if forecast else ["-"] * 3
        )

    pairs = [(each.opponent, each.old.forecast, each.new.forecast) for each in result.matchups]
    pairs.append(("The field", result.old_forecast, result.new_forecast))
    say()
    say_table(
        ["Forecast between people, against", "Old", "First", "Second", "New", "First", "Second"],
        [[name, *cells(old), *cells(new)] for name, old, new in pairs if old or new],
    )


def _describe(result: CompareResult) -> None:
    say(f"From {result.old} to {result.new}:{'' if result.changes else ' the same cards.'}")
    say_changes(result.changes)
    if any(each.forecast for each in matchups_in(result)):
        _say_forecasts(result)
    rows = [
        [each.opponent, f"{each.share:.0%}", each.old.win_rates[0], each.new.win_rates[0], each.difference]
        for each in result.matchups
    ]
    total = ["The field", "100%", result.old_win_rate, result.new_win_rate, result.difference]
    say()
    say_table(["Simulated, against", "Share", "Old", "New", "Difference (95% interval)"], [*rows, total])
    verdict = result.verdict if result.verdict == "no difference found" else f"{result.new} is {result.verdict}"
    say(f"\nVerdict: {verdict}.")
    say_piloting(result.piloting)
