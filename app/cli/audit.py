"""`optcg audit`."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from optcg.cards.card import Card
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_BAD_INPUT, EXIT_NO, say, say_json, users_prints_to_stderr, warn
from optcg.simulations.audit.saving import Keeper
from optcg.simulations.audit.transcript import Transcript
from optcg.simulations.audit.verdicts import Verdict, audit_file, with_names


def audit(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="A combat log saved by OPTCGSim.")],
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game as a replay, as far as it matches.")
    ] = None,
    decks: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game's two decks as lists.")] = None,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Replay real games through the engine. Exit 1 if one diverges, 2 if one cannot be read."""
    ruleset = ruleset_for(handlers)
    keeper = Keeper(ruleset, record, decks)
    keeper.check_names(logs)
    tally: Counter[str] = Counter()
    for path in logs:
        with users_prints_to_stderr():
            games = list(audit_file(path, ruleset))
        for game in games:
            tally[game.verdict.status] += 1
            own = note_not_shipped(_numbers(game.transcript), ruleset)
            if json:
                _say_keys(game.verdict, own)
            else:
                _describe(game.verdict, ruleset.cards)
            with users_prints_to_stderr():
                for note in keeper.save(game, path):
                    warn(note)
    if not json and tally.total() > 1:
        say(", ".join(f"{tally[status]} {status}" for status in ("matched", "diverged", "unreadable")))
    raise typer.Exit(EXIT_BAD_INPUT if tally["unreadable"] else EXIT_NO if tally["diverged"] else 0)


def _numbers(transcript: Transcript | None) -> list[str]:
    return [] if transcript is None else [*transcript.leaders, *filter(None, chain(*transcript.decks))]


def _say_keys(verdict: Verdict, own: dict[str, list[str]]) -> None:
    say_json(msgspec.to_builtins(verdict) | own)
    if verdict.reason:
        warn(f"error: {verdict.file}: {verdict.reason}")


def _describe(verdict: Verdict, cards: Mapping[str, Card]) -> None:
    def named(text: str) -> str:
        return with_names(text, cards)

    title = f"{verdict.file}{f', game {verdict.game}' if verdict.game > 1 else ''}: {verdict.status}"
    found = verdict.divergence
    if verdict.reason:
        say(f"{title}: {verdict.reason}")
    elif found is None:
        say(f"{title} (turn ends: {verdict.turns}, battles: {verdict.battles})")
    else:
        about = f", {found.card}" if found.card and found.card not in found.log else ""
        say(f"{title} in turn {found.turn}, at line {found.line}: {named(found.subject + about)}")
        say(f"  log:    {named(found.log)}")
        say(f"  engine: {named(found.engine)}")
        if not found.exhaustive:
            say("  The search stopped before it had tried every choice that the earlier turns leave open.")
