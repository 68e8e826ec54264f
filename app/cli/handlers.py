"""`optcg handlers`: start, check and list card handlers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from optcg.cards.shell import command_line
from optcg.cli.card_argument import CARD_HELP, find_card
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_NO, counted, say, say_json, say_table, users_prints_to_stderr, warn

if TYPE_CHECKING:
    from optcg.simulations.checks.handler_check.findings import AbilityCount, CardCheck

handlers = typer.Typer(no_args_is_help=True, help="Start, check and list card handlers.")

CardArgument = Annotated[str, typer.Argument(metavar="CARD", help=CARD_HELP)]
_FAULTS_SHOWN = 10


@handlers.command()
def new(
    card: CardArgument,
    folder: Annotated[Path, typer.Option("--dir", metavar="DIR", help="Where to write the two files.")],
    as_json: JsonFlag = False,
) -> None:
    """Write a handler and its test, started from what the grammar could read. Nothing is overwritten."""
    from optcg.scaffold import write_scaffold

    ruleset = ruleset_for(None)
    number = find_card(card, ruleset.cards).id
    written = write_scaffold(number, ruleset, folder)
    if as_json:
        files = {"handler": str(written.handler), "test": str(written.test)}
        say_json({"ok": True, "card": number, **files, "unwritten": written.unwritten})
        return
    say(f"Wrote {written.handler} and {written.test}.")
    if written.unwritten:
        say(f"Write ability {' and '.join(written.unwritten)}, in other words or in Python, and then run:")
    else:
        say(f"{ruleset.cards[number]} already plays, so both work as they are. Change them, and then run:")
    say(f"  {command_line(['pytest', str(written.test)])}")
    say(f"  {command_line(['optcg', 'handlers', 'check', number, '--handlers', str(folder)])}")


@handlers.command()
def check(
    card: CardArgument,
    paths: HandlerPaths = None,
    games: Annotated[int, typer.Option("--games", "-n", min=1, help="How many games to play.")] = 50,
    seed: Annotated[int, typer.Option(min=0, help="The same seed plays the same games.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Play random games around a card: how often each ability resolves, and any error or lack of determinism."""
    from optcg.simulations.checks.handler_check import check_card

    ruleset = ruleset_for(paths)
    number = find_card(card, ruleset.cards).id
    in_force = ruleset.handled.get(number, ())
    if paths and all(info.origin != "file" for info in in_force):
        warn(f"warning: none of the handlers given is for {number}")
    with users_prints_to_stderr():
        result = check_card(number, ruleset, games=games, seed=seed)
    given = [word for path in paths or () for word in ("--handlers", str(path))]
    command = ["optcg", "handlers", "check", number, *given, "--seed", str(seed), "-n"]
    repeats = [
        command_line([*command, str(games if fault.first_game is None else fault.first_game + 1)])
        for fault in result.faults
    ]
    if as_json:
        faults = [
            {**msgspec.structs.asdict(fault), "reproduce": line}
            for fault, line in zip(result.faults, repeats, strict=True)
        ]
        say_json({"ok": result.ok, **msgspec.structs.asdict(result), "faults": faults, "handlers": in_force})
    else:
        for info in in_force:
            say(str(info))
        _say_check(result, repeats)
    if not result.ok:
        raise typer.Exit(EXIT_NO)


def _say_check(result: "CardCheck", repeats: list[str]) -> None:
    if result.games:
        positions = f" and {counted(result.positions, 'set position')}" if result.positions else ""
        copies = f"cloned, saved and determinized {counted(result.copies, 'time')} in mid-effect"
        say(f"{counted(result.games, 'game')}{positions}; {copies}")
    for ability in result.abilities:
        say(f"ability {ability.id} ({ability.kind}): {_how_often(ability, result)}")
    for fault, command in zip(result.faults[:_FAULTS_SHOWN], repeats, strict=False):
        say(f"\n{fault.kind.replace('_', ' ')}: {fault.message}")
        if result.games:
            say(f"  met {counted(fault.count, 'time')}; to reproduce: {command}")
    if len(result.faults) > _FAULTS_SHOWN:
        say(f"\n{len(result.faults) - _FAULTS_SHOWN} more faults are in the output of --json")
    say("ok" if result.ok else "\nnot ok")


def _how_often(ability: "AbilityCount", result: "CardCheck") -> str:
    if ability.resolved is None:
        return f"its card was on the field in {counted(result.games_on_field, 'game')}"
    if not ability.resolved:
        return "never resolved, so it is not checked"
    return f"resolved {counted(ability.resolved, 'time')}"


@handlers.command("list")
def list_handlers(paths: HandlerPaths = None, as_json: JsonFlag = False) -> None:
    """Show each handler in force, and where it came from."""
    from optcg.handlers.handled_ruleset import dormant_handlers

    ruleset = ruleset_for(paths)
    in_force = [info for infos in ruleset.handled.values() for info in infos]
    for dormant in dormant_handlers(ruleset):
        warn(f"note: {dormant.name} ({dormant.where}) is not in force until {dormant.card} is imported")
    if as_json:
        for info in in_force:
            say_json(info)
        return
    rows = [(one.card, one.ability, one.name, one.origin, one.where, one.overrides or "") for one in in_force]
    say_table(("Card", "Ability", "Handler", "Origin", "Where", "Overrides"), rows, left=6)
