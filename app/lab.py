"""Matches, the deck lab and the arena, from Python. Ctrl-C raises `Interrupted`, which holds the result so far."""

import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypedDict, Unpack

from optcg.cards.deck import Deck
from optcg.cards.decklist.numbers import numbers_typed
from optcg.cards.regulations import FormatRules, load_regulations
from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import judge
from optcg.opponents import FIELD, Decks, Opponents, read_field, read_lineup
from optcg.rulesets import load_ruleset
from optcg.simulations.agents.names import DEFAULT_AGENT
from optcg.simulations.agents.users import AgentSource
from optcg.simulations.lab.matches import Field, play_comparison, play_gauntlet, play_match, play_matrix
from optcg.simulations.results.run_results import (
    ArenaResult,
    CompareResult,
    First,
    GauntletResult,
    MatchResult,
    MatrixResult,
    TuneResult,
)
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.worker_context import WorkerContext

DEFAULT_GAMES = 1000
DEFAULT_BUDGET = 200_000
DEFAULT_SWAPS = 3
_BETWEEN_AGENTS = re.compile(r",(?!\s*\w+\s*=)")  # and not between the parameters of one


class PlayOptions(TypedDict, total=False):
    """What all that plays many games takes. Each is like the command line's flag of that name."""

    seed: int
    agents: AgentSource | Sequence[AgentSource]  # one for both sides, or one each
    first: First
    jobs: int | None
    cluster: str | None
    ruleset: Ruleset | None
    allow_illegal: bool
    progress: Callable[[int, int], None] | None  # is called with the games done and the games planned


class RunOptions(PlayOptions, total=False):
    """What a match and the deck lab take besides."""

    out: str | Path | None
    so_far: Callable[[Any], None] | None  # is called with the result so far, about twice a second


class Run:
    """A run's options made ready: its settings, and the reading of its decks."""

    def __init__(self, options: RunOptions, record: str | Path | None = None) -> None:
        for name in options.keys() - RunOptions.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        out = options.get("out")
        self.ruleset = options.get("ruleset") or load_ruleset()
        self.allow_illegal = options.get("allow_illegal", False)
        context = WorkerContext(self.ruleset)
        self.settings = Settings(
            context,
            _two_agents(options.get("agents", DEFAULT_AGENT), context),
            seed=options.get("seed", 0),
            first=options.get("first", "alternate"),
            jobs=options.get("jobs"),
            record=None if record is None else Path(record),
            out=None if out is None else Path(out),
            cluster=options.get("cluster"),
            progress=options.get("progress"),
            so_far=options.get("so_far"),
        )

    def deck(self, source: DeckSource) -> Deck:
        return playable_deck(source, self.ruleset, self.allow_illegal)

    def lineup(self, sources: Decks) -> Field:
        return read_lineup(sources, self.ruleset, self.allow_illegal)

    def field(self, opponents: Opponents) -> Field:
        return read_field(opponents, self.ruleset, self.allow_illegal)


@checks_arguments
def simulate(
    deck_a: DeckSource,
    deck_b: DeckSource,
    games: int = DEFAULT_GAMES,
    *,
    record: str | Path | None = None,
    **options: Unpack[RunOptions],
) -> MatchResult:
    """Play two decks against each other. `record` is a folder for replays."""
    run = Run(options, record)
    return play_match(run.settings, run.deck(deck_a), run.deck(deck_b), games)


@checks_arguments
def matrix(
    decks: Decks,
    games: int = DEFAULT_GAMES,
    *,
    record: str | Path | None = None,
    **options: Unpack[RunOptions],
) -> MatrixResult:
    """Play `games` between each two of the decks, and rank them."""
    run = Run(options, record)
    return play_matrix(run.settings, run.lineup(decks), games)


@checks_arguments
def gauntlet(
    deck: DeckSource,
    opponents: Opponents = FIELD,
    games: int = DEFAULT_GAMES,
    *,
    record: str | Path | None = None,
    **options: Unpack[RunOptions],
) -> GauntletResult:
    """Play `games` against each opponent: decks, folders or "field", or a mapping of those to their shares."""
    run = Run(options, record)
    return play_gauntlet(run.settings, run.deck(deck), run.field(opponents), games)


@checks_arguments
def compare(
    old: DeckSource,
    new: DeckSource,
    against: Opponents = FIELD,
    games: int = DEFAULT_GAMES,
    **options: Unpack[RunOptions],
) -> CompareResult:
    """Play each deck `games` times against each opponent, on seeds paired so that their common cards fall alike."""
    run = Run(options)
    return play_comparison(run.settings, run.deck(old), run.deck(new), run.field(against), games)


@checks_arguments
def tune(
    deck: DeckSource,
    against: Opponents = FIELD,
    budget: int = DEFAULT_BUDGET,
    *,
    swaps: int = DEFAULT_SWAPS,
    lock: Iterable[str] = (),
    candidates: Iterable[str] | None = None,
    format: str | None = None,
    date: datetime.date | str | None = None,
    regulations: str | Path | None = None,
    **options: Unpack[RunOptions],
) -> TuneResult:
    """Look for up to `swaps` changes of one card for another, in at most `budget` games.

    Swaps are legal in `format`, which by default is the strictest of standard, extra and casual that allows the deck.
    """
    from optcg.simulations.lab.tuning import tune_deck

    run = Run(options)
    original = run.deck(deck)
    book = load_regulations(None if regulations is None else Path(regulations))
    formats = [book.rules(name, date) for name in ([format] if format else ["standard", "extra", "casual"])]
    rules = _strictest(formats, original, run.ruleset, run.allow_illegal)
    wanted = None if candidates is None else set(numbers_typed(candidates))
    return tune_deck(run.settings, original, run.field(against), rules, budget, swaps, set(numbers_typed(lock)), wanted)


@checks_arguments
def arena(
    agents: str | Sequence[AgentSource],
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
    """Play `games` between each two of the agents, in mirror matches of the decks with the seats swapped."""
    from optcg.simulations.lab.arena import play_arena

    options = RunOptions(seed=seed, jobs=jobs, ruleset=ruleset, allow_illegal=allow_illegal, progress=progress)
    run = Run({**options, "agents": "random"}, record)  # each duel names its own
    return play_arena(run.settings, _names(agents, run.settings.context), run.lineup(decks), games)


def _names(agents: AgentSource | Sequence[AgentSource], context: WorkerContext) -> list[str]:
    if isinstance(agents, str):
        agents = _BETWEEN_AGENTS.split(agents)
    return list(map(context.name_for, agents if isinstance(agents, Sequence) else [agents]))


def _two_agents(agents: AgentSource | Sequence[AgentSource], context: WorkerContext) -> tuple[str, str]:
    names = _names(agents, context)
    if len(names) not in (1, 2) or not all(names):
        raise OptcgError(f"name one agent for both decks, or two such as heuristic,random, not {agents!r}")
    return names[0], names[-1]


def _strictest(formats: list[FormatRules], deck: Deck, ruleset: Ruleset, allow_illegal: bool) -> FormatRules:
    for rules in formats:
        verdict = judge(deck, ruleset, rules)
        if verdict.legal:
            return rules
    if not allow_illegal:
        reasons = " ".join(violation.message for violation in verdict.violations)
        raise OptcgError(f"the deck is not legal in {rules.name} (--allow-illegal tunes it anyway): {reasons}")
    return rules
