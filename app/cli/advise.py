"""`optcg advise`."""

import warnings
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from optcg.cli.board import cards_of, say_board
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import say, say_json, say_table, users_prints_to_stderr, warn
from optcg.engine.api.game import Game
from optcg.engine.lowering.ruleset import Ruleset
from optcg.games import load_game
from optcg.simulations.agents.learned.model import SHIPPED_PATH
from optcg.simulations.coach import advice
from optcg.simulations.coach.advice import Advice

_LONGEST_LABEL = 88


def advise(
    saved_game: Annotated[Path, typer.Argument(metavar="SAVED_GAME", help="From `play`, or from `replay --save`.")],
    iterations: Annotated[
        int, typer.Option("--iterations", "-n", metavar="N", help="Playouts, shared among the options.")
    ] = advice.DEFAULT_ITERATIONS,
    seed: Annotated[int, typer.Option(metavar="N", help="One seed always gives the same advice.")] = 0,
    model: Annotated[
        Path, typer.Option(metavar="FILE", show_default=False, help="One from `train`. Default: the shipped one.")
    ] = SHIPPED_PATH,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Rank the options in a saved position, from what the player who must decide knows."""
    ruleset = ruleset_for(handlers)
    game = open_saved_game(saved_game, ruleset)
    own = note_not_shipped(cards_of(game), ruleset)
    with users_prints_to_stderr():
        result = advice.advise(game, iterations, seed=seed, model=model)
    if json:
        say_json(msgspec.to_builtins(result) | own)
        return
    say_board(game, result.seat)
    say(f"\n{result.prompt}")
    say_advice(result)


def open_saved_game(file: Path, ruleset: Ruleset) -> Game:
    """With a log, and with any warning as a plain message."""
    with warnings.catch_warnings(record=True, action="always") as notes, users_prints_to_stderr():
        game = load_game(file, log=True, ruleset=ruleset)
    for note in notes:
        warn(f"warning: {note.message}")
    return game


def say_advice(result: Advice, most: int | None = None) -> None:
    best = result.options[0]
    rows = [
        [
            _shortened(each.option.label),
            f"{each.win_rate:.1%}",
            "" if each is best else f"{100 * (best.win_rate - each.win_rate):.1f} ± {100 * each.margin:.1f}",
        ]
        for each in result.options[:most]
    ]
    say_table(["Option", "Win chance", "Points behind"], rows)


def _shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
