"""`optcg simulate`."""

import dataclasses
import sys
from typing import Annotated

import msgspec
import typer

from optcg import lab
from optcg.cli.options import DeckArgument
from optcg.cli.output import plain, say, say_table
from optcg.cli.run_options import Record, RunFlags, with_run_flags
from optcg.cli.running import run_and_report
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.lab.matches import play_match
from optcg.simulations.results.run_results import MatchResult


@with_run_flags
def simulate(
    flags: RunFlags,
    deck_a: DeckArgument,
    deck_b: Annotated[str, typer.Argument(metavar="DECK", help="Its opponent.")],
    games: Annotated[
        int | None, typer.Option("--games", "-n", metavar="GAMES", help="Default: 1000, or 1 with -v.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Narrate each game on stderr: as JSON lines with --json.")
    ] = False,
    game: Annotated[int | None, typer.Option(metavar="N", help="Play only game N of the seed, counted from 0.")] = None,
    paired_with: Annotated[
        str | None, typer.Option(metavar="DECK", help="Shuffle the first deck as `compare` does beside this old one.")
    ] = None,
    record: Record = None,
) -> None:
    """Play two decks against each other, and give their win rates. Exit 1 if a game raised an error."""
    if game is not None and games not in (None, 1):
        raise OptcgError("--game plays one game, so it cannot go with -n")
    usual_count = 1 if verbose or game is not None else lab.DEFAULT_GAMES
    count = usual_count if games is None else games

    def play(options: lab.RunOptions) -> MatchResult:
        run = lab.Run(options, record)
        settings = run.settings
        if verbose:  # on one process, so that the games are told in order
            settings = dataclasses.replace(
                settings, jobs=1, on_replay=lambda data: _narrate(data, run.ruleset, flags.json)
            )
        old = None if paired_with is None else run.deck(paired_with)
        return play_match(settings, run.deck(deck_a), run.deck(deck_b), count, start=game or 0, paired_with=old)

    run_and_report(play, _describe, flags, [deck_a, deck_b, paired_with], shows_progress=not verbose)


def _narrate(data: bytes, ruleset: Ruleset, as_json: bool) -> None:
    from optcg.simulations.replays.narration import narrate
    from optcg.simulations.replays.replay import Replay

    narrate(msgspec.json.decode(data, type=Replay), sys.stderr, as_json, clean=plain, ruleset=ruleset)


def _describe(result: MatchResult) -> None:
    if result.forecast:
        forecasts = zip(result.decks, (result.forecast, result.forecast.of_opponent()), strict=True)
        say_table(
            ["Between people", "Forecast (95% interval)", "Going first", "Going second"],
            [[deck, each, each.going_first, each.going_second] for deck, each in forecasts],
        )
        say()
    say_table(
        ["Simulated" if result.forecast else "Deck", "Wins", "Win rate (95% interval)", "Going first", "Going second"],
        list(zip(result.decks, result.wins, result.win_rates, result.going_first, result.going_second, strict=True)),
    )
    say(f"\nDraws: {result.draws}. Unfinished: {result.unfinished}. Errors: {result.errors}.")
    if result.mean_turns is not None:
        length = f"{result.mean_turns:.1f} turns (from {min(result.turns)} to {max(result.turns)})"
        say(f"A game lasts {length} and takes {result.decisions / result.games:.0f} decisions.")
        endings = sorted(result.endings.items(), key=lambda ending: -ending[1])
        say(f"Games ended by: {', '.join(f'{reason} {games}' for reason, games in endings)}.")
