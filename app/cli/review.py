"""`optcg review`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from optcg import coaching
from optcg.cards.file_kinds import PAGE
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_BAD_INPUT, counted, say, say_json, say_table, warn
from optcg.cli.output_files import check_outputs
from optcg.cli.progress import showing_progress
from optcg.cli.run_options import HtmlFile, Jobs
from optcg.simulations.coach.review.findings import Mistake, Review, Reviews

_BAR = 20


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, an OPTCGSim log, or a folder of them.")],
    seat: Annotated[
        int | None,
        typer.Option(min=0, max=1, metavar="0|1", help="Whose moves. Default: both in a replay, and yours in a log."),
    ] = None,
    deck: Annotated[str | None, typer.Option("--deck", metavar="DECK", help="Your whole list, for a log.")] = None,
    game: Annotated[int | None, typer.Option(metavar="N", help="Only this game of a log, counted from 1.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="One seed always gives the same review.")] = 0,
    jobs: Jobs = None,
    html: HtmlFile = None,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Find a game's turning points, or the mistakes that recur in many. Exit 2 if a game cannot be read."""
    check_outputs([(html, PAGE)], inputs=filter(None, [file, deck, *(handlers or ())]))
    ruleset = ruleset_for(handlers)
    with showing_progress("files" if file.is_dir() else "decisions") as progress:
        if game is None:
            found = coaching.review_games(
                file, seat=seat, deck=deck, seed=seed, jobs=jobs, ruleset=ruleset, progress=progress
            )
        else:
            one = coaching.review(file, seat=seat, deck=deck, game=game, seed=seed, ruleset=ruleset, progress=progress)
            found = Reviews((one,), (), ())
    is_many = file.is_dir() or len(found.reviews) > 1
    for reason in found.skipped:
        warn(f"error: {reason}")
    if html is not None and found.reviews:
        from optcg.reports import write_html

        write_html(found if is_many else found.reviews[0], html, ruleset=ruleset)
    for each in found.reviews:
        own = note_not_shipped(each.replay.names, ruleset)
        if json:
            say_json(each.as_json() | own)
        elif not is_many:
            _describe(each)
    if is_many and json:
        say_json({"games": len(found.reviews), "habits": found.habits, "skipped": found.skipped})
    elif is_many and found.reviews:
        _sum_up(found)
    raise typer.Exit(EXIT_BAD_INPUT if found.skipped else 0)


def _describe(review: Review) -> None:
    players = review.players
    say(f"{players[0]} against {players[1]}.{'' if review.winner is None else f' {players[review.winner]} won.'}")
    if review.stopped:
        say(f"The review stops early: {review.stopped}")
    seat = review.seats[0]
    say(f"\nThe win chance of {players[seat]} as each turn starts:")
    for turn, point in sorted({point.turn: point for point in reversed(review.curve) if point.turn}.items()):
        chance = 1 - point.win_chance if seat else point.win_chance
        say(f"{turn:4} {chance:4.0%} {'#' * round(_BAR * chance)}".rstrip())
    whose = " and ".join(players[seat] for seat in review.seats)
    say(f"\n{counted(len(review.mistakes), 'clear mistake')} in {counted(review.decisions, 'decision')} of {whose}.")
    for mistake in review.mistakes:
        _say_mistake(mistake, players)
    if review.luck:
        say("\nLuck:")
    for luck in review.luck:
        say(f"  Turn {luck.turn}, {100 * luck.gain:.0f} points for {players[luck.seat]}: {luck.what}")


def _say_mistake(mistake: Mistake, players: Sequence[str]) -> None:
    cost = f"{100 * mistake.loss:.0f} ± {100 * mistake.margin:.0f} points"
    say(f"\nTurn {mistake.turn}, step {mistake.step}, {players[mistake.seat]}: {mistake.kind}, {cost}")
    say(f"  Played: {mistake.played}")
    say(f"  Better: {mistake.better}")
    for phrase in mistake.line:
        say(f"    then  {phrase}")


def _sum_up(found: Reviews) -> None:
    mistakes, decisions = sum(each.times for each in found.habits), sum(each.decisions for each in found.reviews)
    games = counted(len(found.reviews), "game")
    say(f"{counted(mistakes, 'clear mistake')} in {counted(decisions, 'decision')} of {games}.\n")
    say_table(
        ["Kind", "Times", "Games", "Points a game"],
        [[each.kind, each.times, each.games, f"{100 * each.loss_a_game:.1f}"] for each in found.habits],
    )
    for habit in found.habits:
        worst = habit.worst
        say(f"\nThe worst of “{habit.kind}”: {habit.worst_file}, turn {worst.turn}, {100 * worst.loss:.0f} points")
        say(f"  Played: {worst.played}\n  Better: {worst.better}")
