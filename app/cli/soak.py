"""`optcg soak`: random games that look for faults in the engine and in handlers."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import typer

from optcg.cards.file_kinds import SOAK_FAULT
from optcg.cards.shell import command_line
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_INTERRUPTED, EXIT_NO, counted, say, say_json, users_prints_to_stderr, warn
from optcg.cli.output_files import check_outputs
from optcg.cli.progress import showing_progress
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import text_of
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.checks.soak import reproduction
from optcg.simulations.checks.soak.abilities import take_census
from optcg.simulations.checks.soak.dealing import cards_named
from optcg.simulations.checks.soak.deck_file import read_deck_file
from optcg.simulations.checks.soak.games import Soak
from optcg.simulations.checks.soak.tally import Finding, Tally
from optcg.simulations.runs.workers import default_jobs

_DEFAULT_GAMES = 1000
_DEFAULT_FOLDER = Path("soak-faults")
_MOVES_SHOWN = 20


class _Report(NamedTuple):
    """A tally, and what one kind of soak adds to it: `keys` with --json, and `lines` without."""

    tally: Tally
    keys: dict[str, object]
    lines: list[str]
    is_sound: bool


class _SavedFault(msgspec.Struct):
    kind: str
    message: str
    games: int
    cards: int
    moves: int
    file: str
    command: str


def soak(
    games: Annotated[
        int | None, typer.Option("--games", "-n", min=1, help="How many games: 1000, or one for each list of --decks.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="One seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, help="Processes. Default: one for each core.")
    ] = None,
    decks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these lists, one a line, in place of random decks.")
    ] = None,
    favor: Annotated[
        list[str] | None,
        typer.Option(metavar="SET", help="Deal this set's cards, or this card, far more often. May be repeated."),
    ] = None,
    abilities: Annotated[bool, typer.Option("--abilities", help="List the abilities that never resolve.")] = False,
    rerun: Annotated[Path | None, typer.Option(metavar="FILE", help="Run a saved fault again.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where faults are saved.")] = _DEFAULT_FOLDER,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Play random games, check the engine's invariants at every decision, and shrink any fault."""
    if abilities + (decks is not None) + bool(favor) + (rerun is not None) > 1:
        raise OptcgError("give only one of --abilities, --decks, --favor and --rerun")
    ruleset = ruleset_for(handlers)
    if rerun is not None:
        raise typer.Exit(_rerun(rerun, ruleset, json))
    if out != _DEFAULT_FOLDER:  # most soaks write nothing, so they may run in a folder that is read-only
        check_outputs([(out / "fault.json", SOAK_FAULT)])
    if abilities:
        report = _census(ruleset, games or _DEFAULT_GAMES, seed)
    else:
        report = _whole_games(ruleset, games, seed, jobs or default_jobs(), decks, favor or [])
    faults = [_save(finding, out, handlers or []) for finding in report.tally.findings.values()]
    report.keys.update(note_not_shipped(report.tally.cards, ruleset))
    (_say_keys if json else _say_lines)(report, faults)
    if report.tally.interrupted:
        warn("Interrupted: these are the results so far.")
        raise typer.Exit(EXIT_INTERRUPTED)
    raise typer.Exit(0 if report.is_sound else EXIT_NO)


def _whole_games(
    ruleset: Ruleset, games: int | None, seed: int, jobs: int, deck_file: Path | None, favor: list[str]
) -> _Report:
    favored = cards_named(favor, ruleset.cards)
    lists, left_out = ([], 0) if deck_file is None else read_deck_file(deck_file, ruleset.cards)
    if left_out:
        warn(f"Left out {counted(left_out, 'list')} for breaking a construction rule.")
    with showing_progress("games") as progress:
        soak = Soak(ruleset, seed, lists, favored=favored)
        tally = soak.run(games or len(lists) or _DEFAULT_GAMES, jobs, progress)
    played = min(tally.games, len(lists))
    lines = [f"{counted(played, 'list')} played."] if lists else []
    return _Report(tally, {"lists": played}, lines, is_sound=not tally.findings)


def _census(ruleset: Ruleset, games: int, seed: int) -> _Report:
    with showing_progress("abilities") as progress:
        census = take_census(ruleset, seed, games, progress=progress)
    unsupported = sum(bool(card.unparsed) for card in ruleset.cards.values())
    keys = {
        "abilities": census.abilities,
        "resolved": census.resolved,
        "resolved_in_games": census.resolved_in_games,
        "positions": census.positions,
        "unsupported_cards": unsupported,
        "never_resolved": [{"card_id": each.card.id, "ability": each.ability.atom.id} for each in census.missing],
    }
    lines = [
        f"{census.resolved:,} of {census.abilities:,} abilities resolved: {census.resolved_in_games:,} in those "
        f"games, and the others in {census.positions:,} positions aimed at them.",
        *([f"{unsupported:,} cards are left out, since they need a handler."] if unsupported else []),
        *(f"Never resolved: {each.card}: {text_of(each.ability.atom)}" for each in census.missing),
    ]
    return _Report(census.tally, keys, lines, is_sound=not census.missing and not census.tally.findings)


def _rerun(path: Path, ruleset: Ruleset, json: bool) -> int:
    """Gives the exit code."""
    stored = reproduction.load_reproduction(path)
    with users_prints_to_stderr():
        result = reproduction.rerun(stored, ruleset)
    if json:
        say_json({"ok": result.fault is None, "fault": result.fault, "moves": [move.label for move in result.moves]})
    else:
        for move in result.moves[-_MOVES_SHOWN:]:
            say(f"  {move.label}")
        if result.fault is None:
            say(f"No fault, with {len(result.moves)} of the file's {len(stored.moves)} moves made.")
        else:
            say(f"Fault: {result.fault.message}")
    return 0 if result.fault is None else EXIT_NO


def _save(finding: Finding, folder: Path, handlers: list[Path]) -> _SavedFault:
    shrunk = finding.reproduction
    file = str(reproduction.save_reproduction(shrunk, folder))
    flags = [word for path in handlers for word in ("--handlers", str(path))]
    command = command_line(["optcg", "soak", "--rerun", file, *flags])
    fault = shrunk.fault
    return _SavedFault(fault.kind, fault.message, finding.games, shrunk.card_count, len(shrunk.moves), file, command)


def _say_keys(report: _Report, faults: list[_SavedFault]) -> None:
    tally = report.tally
    keys = {
        "games": tally.games,
        "decisions": tally.decisions,
        "probes": tally.probes,
        "errors": tally.failed("error"),
        "broken_invariants": tally.failed("broken_invariant"),
        "unfinished": tally.failed("unfinished"),
        "faults": faults,
        "cards": len(tally.cards),
        "endings": tally.endings,
        "play_seconds": round(tally.seconds, 3),
        "interrupted": tally.interrupted,
    }
    say_json(keys | report.keys)


def _say_lines(report: _Report, faults: list[_SavedFault]) -> None:
    tally = report.tally
    games = counted(tally.games, "game")
    say(f"{games} with {len(tally.cards):,} different cards, in {tally.seconds:.1f} CPU-seconds.")
    say(f"The state was checked at all {tally.decisions:,} decisions.")
    say(f"Secrecy, cloning and saving were probed at a sample of {tally.probes:,} of them.")
    for line in report.lines:
        say(line)
    errors, broken, unfinished = tally.failed("error"), tally.failed("broken_invariant"), tally.failed("unfinished")
    say(f"Errors: {errors:,}. Broken invariants: {broken:,}. Unfinished games: {unfinished:,}.")
    for fault in faults:
        say(f"\n{fault.message}")
        say(f"  Times met: {fault.games}. Cards left: {fault.cards}. Moves left: {fault.moves}.")
        say(f"  {fault.command}")
