"""Comparing agents, from Python."""

from collections.abc import Callable, Sequence
from pathlib import Path

from optcg.engine.ruleset import Ruleset
from optcg.lab import DEFAULT_GAMES, RunOptions, settings_from
from optcg.opponents import FIELD, Decks, read_decks
from optcg.simulations.lab.arena import play_arena
from optcg.simulations.results import ArenaResult


def arena(
    agents: str | Sequence[str],
    decks: Decks = FIELD,
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    jobs: int | None = None,
    record: str | Path | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> ArenaResult:
    """Play `games` between each two of the agents, in mirror matches of the decks with the seats swapped.

    Ctrl-C raises `Interrupted`, which holds the result so far.
    """
    specs = [spec.strip() for spec in (agents.split(",") if isinstance(agents, str) else agents)]
    options = RunOptions(seed=seed, jobs=jobs, ruleset=ruleset, allow_illegal=allow_illegal, progress=progress)
    settings = settings_from(options, record)
    return play_arena(settings, specs, read_decks(decks, settings.bench.ruleset, allow_illegal), games)
