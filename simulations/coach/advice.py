"""Asking the built-in agents about one position of a game."""

from math import sqrt
from statistics import fmean, stdev

import msgspec

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option
from optcg.engine.api.game import Game, checked_seed, state_of
from optcg.engine.core.rng import Rng
from optcg.simulations.agents.evaluation import CERTAIN
from optcg.simulations.agents.names import MOST_ITERATIONS, make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.agents.search import plain_line, try_lines
from optcg.simulations.results.intervals import Z_95

DEFAULT_ITERATIONS = 2000
_FEWEST_DEALS = 2


class RankedOption(msgspec.Struct, frozen=True):
    """`win_rate` is an estimate from 0 to 1. The gap to the best option's is known to within `margin`, at 95%."""

    option: Option
    win_rate: float
    margin: float


class Advice(msgspec.Struct, frozen=True):
    """Every option of a decision, best first. Each was played out in the same `deals` of the hidden cards."""

    seat: int
    turn: int
    prompt: str
    deals: int
    options: tuple[RankedOption, ...]


@checks_arguments
def advise(game: Game, iterations: int = DEFAULT_ITERATIONS, *, seed: int = 0) -> Advice:
    """Rank the pending decision's options by about so many playouts, from what the deciding player knows."""
    decision = _pending(game)
    if not isinstance(iterations, int) or not 1 <= iterations <= MOST_ITERATIONS:
        raise OptcgError(f"the iterations must be a whole number from 1 to {MOST_ITERATIONS:,}, not {iterations!r}")
    state = state_of(game)
    rng = Rng(checked_seed(seed), 0)
    deals = max(iterations // len(state.options), _FEWEST_DEALS)
    odds: list[list[float]] = [[] for _ in state.options]
    for _ in range(deals):
        lines = [plain_line(option) for option in state.options]
        try_lines(state, lines, rng)
        for results, line in zip(odds, lines):
            results.append(line.total / CERTAIN)
    best = max(odds, key=fmean)
    ranked = [
        RankedOption(option, fmean(results), Z_95 * stdev(a - b for a, b in zip(best, results)) / sqrt(deals))
        for option, results in zip(decision.options, odds, strict=True)
    ]
    ranked.sort(key=lambda each: -each.win_rate)
    return Advice(decision.seat, state.turn, decision.prompt, deals, tuple(ranked))


@checks_arguments
def suggest(game: Game, agent: str = "heuristic", *, seed: int = 0) -> Option:
    """The option that an agent, named as on the command line, would choose."""
    chooser = make_agent(agent)
    chooser.begin(_pending(game).seat, checked_seed(seed))
    return choice_of(chooser, game)


def choice_of(agent: NativeAgent, game: Game) -> Option:
    decision, state = _pending(game), state_of(game)
    return decision.options[state.options.index(agent.choose(state))]


def _pending(game: Game) -> Decision:
    if game.decision is None:
        raise OptcgError("the game is over, so there is nothing to decide")
    return game.decision
