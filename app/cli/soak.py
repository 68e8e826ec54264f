"""`optcg soak`: random games that look for faults in the engine and in handlers."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import EXIT_NO, say, say_json, warn
from optcg.effects.errors import OptcgError
from optcg.engine.rng import MAX_SEED

if TYPE_CHECKING:
    from optcg.cards.deck import Deck
    from optcg.engine.ruleset import Ruleset
    from optcg.simulations.soak.games import Tally

_DEFAULT_GAMES = 1000
_LARGEST_DECK_FILE = 100_000_000
_MOVES_SHOWN = 20


def soak(
    games: Annotated[
        int | None, typer.Option("--games", "-n", min=1, help="How many games: 1000, or one for each list of --decks.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="One seed gives the same games.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to use: all cores unless given.")] = None,
    decks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these lists, one a line, in place of random decks.")
    ] = None,
    abilities: Annotated[bool, typer.Option("--abilities", help="List the abilities that never resolve.")] = False,
    rerun: Annotated[Path | None, typer.Option(metavar="FILE", help="Run a saved fault again.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where faults are saved.")] = Path("soak-faults"),
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Play random games, check the engine's invariants at every decision, and shrink any fault."""
    if abilities + (decks is not None) + (rerun is not None) > 1:
        raise OptcgError("give only one of --abilities, --decks and --rerun")
    paths = handlers or []
    ruleset = ruleset_for(paths)
    if rerun is not None:
        is_sound = _rerun(rerun, ruleset, json)
    elif abilities:
        is_sound = _census(ruleset, games or _DEFAULT_GAMES, seed, _Report(out, paths, json))
    else:
        from optcg.simulations.runs.workers import default_jobs
        from optcg.simulations.soak.runner import run_soak

        lists = [] if decks is None else _playable_lists(decks, ruleset)
        games = games or len(lists) or _DEFAULT_GAMES
        tally = run_soak(ruleset, games, seed, jobs or default_jobs(), lists, _show_progress)
        played = min(games, len(lists))
        _Report(out, paths, json).show(tally, {"lists": played}, [f"{played:,} lists played."] if lists else [])
        is_sound = not tally.findings
    if not is_sound:
        raise typer.Exit(EXIT_NO)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{done:,} of {total:,}", end="\r\x1b[K" if done == total else "", file=sys.stderr, flush=True)


def _playable_lists(path: Path, ruleset: "Ruleset") -> "list[Deck]":
    from optcg.cards.files import read_bytes
    from optcg.simulations.soak.dealing import legal_lists

    try:
        lists, illegal = legal_lists(read_bytes(path, _LARGEST_DECK_FILE, "file of lists"), ruleset.cards)
    except OptcgError as error:
        raise OptcgError(f"{path}: {error}") from None
    if illegal:
        warn(f"Left out {illegal:,} lists that are not legal.")
    return lists


def _census(ruleset: "Ruleset", games: int, seed: int, report: "_Report") -> bool:
    from optcg.engine.decisions import text_of
    from optcg.simulations.soak.abilities import take_census

    census = take_census(ruleset, seed, games, progress=_show_progress)
    unsupported = sum(bool(card.unparsed) for card in ruleset.cards.values())
    resolved = census.abilities - len(census.missing)
    facts = {
        "abilities": census.abilities,
        "resolved": resolved,
        "resolved_in_games": census.resolved_in_games,
        "positions": census.positions,
        "unsupported_cards": unsupported,
        "never_resolved": [{"card_id": each.card.id, "ability": each.ability.atom.id} for each in census.missing],
    }
    lines = [
        f"{resolved:,} of {census.abilities:,} abilities resolved: {census.resolved_in_games:,} in those games, "
        f"and the others in {census.positions:,} positions aimed at them.",
        *([f"{unsupported:,} cards are left out, since they need a handler."] if unsupported else []),
        *(f"Never resolved: {each.card}: {text_of(each.ability.atom)}" for each in census.missing),
    ]
    report.show(census.tally, facts, lines)
    return not census.missing and not census.tally.findings


def _rerun(path: Path, ruleset: "Ruleset", json: bool) -> bool:
    from optcg.simulations.soak.reproduction import load_reproduction, rerun

    reproduction = load_reproduction(path)
    result = rerun(reproduction, ruleset)
    if json:
        say_json({"ok": result.fault is None, "fault": result.fault, "moves": [move.label for move in result.moves]})
        return result.fault is None
    for move in result.moves[-_MOVES_SHOWN:]:
        say(f"  {move.label}")
    if result.fault is not None:
        say(f"Fault: {result.fault.message}")
    else:
        say(f"No fault, with {len(result.moves)} of the file's {len(reproduction.moves)} moves made.")
    return result.fault is None


class _Report:
    def __init__(self, folder: Path, handlers: list[Path], json: bool) -> None:
        self.folder = folder
        self.handler_flags = [word for path in handlers for word in ("--handlers", str(path))]
        self.json = json

    def show(self, tally: "Tally", facts: dict[str, object], lines: list[str]) -> None:
        faults = self._save_faults(tally)
        errors, broken, unfinished = map(tally.failed, ("error", "broken_invariant", "unfinished"))
        if self.json:
            counts = {"games": tally.games, "decisions": tally.decisions, "probes": tally.probes}
            failures = {"errors": errors, "broken_invariants": broken, "unfinished": unfinished, "faults": faults}
            rest = {"cards": len(tally.cards), "endings": tally.endings, "play_seconds": round(tally.seconds, 3)}
            say_json(counts | failures | rest | facts)
            return
        say(f"{tally.games:,} games with {len(tally.cards):,} different cards, in {tally.seconds:.1f} CPU-seconds.")
        say(f"The state was checked at all {tally.decisions:,} decisions.")
        say(f"Secrecy, cloning and saving were probed at a sample of {tally.probes:,} of them.")
        for line in lines:
            say(line)
        say(f"Errors: {errors:,}. Broken invariants: {broken:,}. Unfinished games: {unfinished:,}.")
        for fault in faults:
            say(f"\n{fault['message']}")
            say(f"  Times met: {fault['games']}. Cards left: {fault['cards']}. Moves left: {fault['moves']}.")
            say(f"  {fault['command']}")

    def _save_faults(self, tally: "Tally") -> list[dict[str, object]]:
        from hashlib import sha256

        import msgspec

        from optcg.simulations.soak.reproduction import save_reproduction

        faults: list[dict[str, object]] = []
        for finding in tally.findings.values():
            reproduction = finding.reproduction
            # Named for its content, so that no run overwrites what another has found.
            path = self.folder / f"fault-{sha256(msgspec.json.encode(reproduction)).hexdigest()[:8]}.json"
            save_reproduction(reproduction, path)
            faults.append(
                {
                    "kind": reproduction.fault.kind,
                    "message": reproduction.fault.message,
                    "games": finding.games,
                    "cards": reproduction.card_count,
                    "moves": len(reproduction.moves),
                    "file": str(path),
                    "command": shlex.join(["optcg", "soak", "--rerun", str(path), *self.handler_flags]),
                }
            )
        return faults
