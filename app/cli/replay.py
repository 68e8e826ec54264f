"""`optcg replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from optcg.cards.file_kinds import PAGE, SAVED_GAME
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_BAD_INPUT, EXIT_NO, plain, say, say_json, users_prints_to_stderr, warn
from optcg.cli.output_files import check_outputs
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.replays.narration import narrate
from optcg.simulations.replays.replay import Replay, failure_heading, load_replay


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Replays from --record.")],
    verify: Annotated[bool, typer.Option("--verify", help="Play it again, and name the first difference.")] = False,
    seat: Annotated[
        int | None, typer.Option(min=0, max=1, metavar="0|1", help="Tell only what this seat saw; 0 is the first deck.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="OUT", help="Write a board viewer that works offline.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="OUT", help="Write a position as a saved game.")] = None,
    step: Annotated[int | None, typer.Option(metavar="N", help="With --save: the position after N moves.")] = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="With --save: the first decision of turn N.")] = None,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Narrate a recorded game, check it, view it, or take a position out of it. Exit 1 if --verify finds a change."""
    if (save is not None) != (step is not None or turn is not None):
        raise OptcgError("to take a position out, give --save OUT with --step or --turn")
    if seat is not None and (verify or html or save):
        raise OptcgError("--seat is for narration; the board viewer has its own switch")
    if (html or save) and len(files) > 1:
        raise OptcgError("--html and --save take one replay")
    check_outputs([(html, PAGE), (save, SAVED_GAME)], inputs=files)
    ruleset = ruleset_for(handlers)
    if not (verify or html or save):
        for file in files:
            narrate(load_replay(file), sys.stdout, json, seat, plain, ruleset)
        return
    with users_prints_to_stderr():
        if save is not None:
            load_replay(files[0]).position(ruleset, step=step, turn=turn).save(save)
        if html is not None:
            from optcg.reports import write_replay_html

            write_replay_html(load_replay(files[0]), html, ruleset=ruleset, source=files[0])
    if verify:
        raise typer.Exit(max([_verify(file, ruleset, json, len(files) > 1) for file in files]))


def _verify(file: Path, ruleset: Ruleset, json: bool, is_one_of_many: bool) -> int:
    """Gives the exit code."""
    name = str(file)
    try:
        stored = load_replay(file)
        _warn_of_other_handlers(stored, ruleset)
        own = note_not_shipped(stored.names, ruleset)
        with users_prints_to_stderr():
            divergence = stored.verify(ruleset)
    except OptcgError as error:
        warn(f"error: {error}")
        if json and is_one_of_many:  # keeps each line beside its input
            say_json({"file": name, "ok": False, "error": str(error)})
        return EXIT_BAD_INPUT
    if json:
        say_json({"file": name, "ok": divergence is None, "steps": len(stored.steps), "difference": divergence, **own})
    else:
        say(f"{name}: {divergence or f'all {len(stored.steps)} moves play out as recorded'}")
        if stored.failure is not None:
            say(f"  {failure_heading(stored)}: {stored.failure}")
    return 0 if divergence is None else EXIT_NO


def _warn_of_other_handlers(stored: Replay, ruleset: Ruleset) -> None:
    for number, handlers in stored.handled.items():
        now = {(handler.name, handler.digest) for handler in ruleset.handled.get(number, ())}
        for handler in handlers:
            if handler.origin != "shipped" and (handler.name, handler.digest) not in now:
                warn(f"note: when this was recorded, {handler}. That handler has changed, or needs --handlers.")
