"""`optcg train`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from optcg import training
from optcg.cards.shell import command_line
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_INTERRUPTED, counted, say, say_json, say_table, warn
from optcg.cli.progress import showing_progress
from optcg.cli.run_options import AllowIllegal, ClusterAddress, Jobs
from optcg.simulations.results.run_results import TrainResult


class Command(TyperCommand):
    """An option takes one value, and further ones would pass for decks to learn. So each gets its own --against."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words: list[str] = []
        option = ""
        for word in args:
            if word.startswith("-"):
                option = word.partition("=")[0]
            elif option == "--against" and words[-1] != option:
                words.append(option)
            words.append(word)
        return super().parse_args(ctx, words)


def train(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="Decks, or folders of decks, to learn.")],
    model: Annotated[Path, typer.Option(metavar="FILE", help="The new model. The same command resumes.")],
    against: Annotated[
        list[str] | None,
        typer.Option(
            "--against",
            metavar="OPPONENTS...",
            help="After the decks: decks, folders or `field`. NAME=SHARE weights one.",
        ),
    ] = None,
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES")] = training.DEFAULT_GAMES,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="The model to go on from. Default: the shipped one.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the decks' shuffles and the agent's exploring.")] = 0,
    jobs: Jobs = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep a copy of the model here too.")] = None,
    cluster: ClusterAddress = None,
    handlers: HandlerPaths = None,
    allow_illegal: AllowIllegal = False,
    json: JsonFlag = False,
) -> None:
    """Teach the learned agent your decks by self-play, in mirror matches and against the field."""
    try:
        with showing_progress("games", is_long=True) as progress:
            result = training.train(
                decks,
                model,
                against or None,
                games,
                start=start,
                seed=seed,
                jobs=jobs,
                out=out,
                cluster=cluster,
                ruleset=ruleset_for(handlers),
                allow_illegal=allow_illegal,
                progress=progress,
            )
    except KeyboardInterrupt:
        warn("Interrupted. The same command resumes.")
        raise typer.Exit(EXIT_INTERRUPTED) from None
    for own in result.not_shipped:
        warn(f"note: {own}")
    if json:
        say_json(result)
    else:
        _describe(result)


def _describe(result: TrainResult) -> None:
    say(f"{result.model} has learnt {', '.join(result.decks)} from {counted(result.games, 'game')}.\n")
    setting = f"against {counted(len(result.opponents), 'deck')}" if result.opponents else "in mirror matches"
    say_table(
        ["Model", f"Wins over the shipped model, {setting}"], [["Before", result.before], ["After", result.after]]
    )
    say(f"\nTo play with it: {command_line(['--agents', f'learned:{result.model},learned'])}")
