"""Asking the built-in agents about one position of a game."""

from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import msgspec

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option
from optcg.engine.api.game import Game, checked_seed, state_of
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.simulations.agents.learned.model import SHIPPED_PATH
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.names import DEFAULT_AGENT, MOST_PLAYOUTS, evaluator, make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.agents.search.evaluator import CERTAIN, NAT, Evaluator
from optcg.simulations.agents.search.lookahead import Line, Lookahead
from optcg.simulations.agents.users import AgentSource, UserAgent
from optcg.simulations.results.intervals import t_95

DEFAULT_ITERATIONS = 2000
_FEWEST_DEALS = 5
_ANY_PRIOR = -1000 * NAT
# Playouts flatter the deciding seat: they deal the opponent any hand, where a player has kept and searched for a good
# one. This factor on the odds is fitted to the field's games.
_FOR_A_CHOSEN_HAND = 0.8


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
def advise(
    game: Game, iterations: int = DEFAULT_ITERATIONS, *, seed: int = 0, model: str | Path = SHIPPED_PATH
) -> Advice:
    """Rank the pending decision's options by about so many playouts, from what the deciding player knows."""
    decision = _pending(game)
    if not isinstance(iterations, int) or not 1 <= iterations <= MOST_PLAYOUTS:
        raise OptcgError(f"the iterations must be a whole number from 1 to {MOST_PLAYOUTS:,}, not {iterations!r}")
    state = state_of(game)
    judge = evaluator(Path(model))
    lookahead = Lookahead(judge, state, Rng(checked_seed(seed), 0))
    lines = _lines_for_options(judge, state)
    deals = max(iterations // len(state.options), _FEWEST_DEALS)
    for _ in range(deals):
        lookahead.try_lines(lines)
    odds = [[chance / CERTAIN for chance in line.chances] for line in lines]
    best = max(odds, key=fmean)
    widening = t_95(deals) / sqrt(deals)
    ranked = [
        RankedOption(option, _discounted(fmean(results)), widening * stdev(a - b for a, b in zip(best, results)))
        for option, results in zip(decision.options, odds, strict=True)
    ]
    ranked.sort(key=lambda each: -each.win_rate)
    return Advice(decision.seat, state.turn, decision.prompt, deals, tuple(ranked))


def _discounted(chance: float) -> float:
    wins = chance * _FOR_A_CHOSEN_HAND
    return wins / (wins + (1 - chance))


def _lines_for_options(judge: Evaluator, state: State) -> list[Line]:
    """To give a DON!! stands for the likeliest move that starts so, which is mostly an attack by that card."""
    candidates = judge.candidates(state, _ANY_PRIOR)
    likeliest = {each.move.first_option(): each.move for each in reversed(candidates)}
    return [Line(likeliest.get(option, Move(option))) for option in state.options]


@checks_arguments
def suggest(game: Game, agent: AgentSource = DEFAULT_AGENT, *, seed: int = 0) -> Option:
    """The option that an agent would choose: one named as on the command line, a class or an object."""
    chooser = make_agent(agent) if isinstance(agent, str) else UserAgent(agent)
    chooser.begin(_pending(game).seat, checked_seed(seed))
    return choice_of(chooser, game)


def choice_of(agent: NativeAgent, game: Game) -> Option:
    decision, state = _pending(game), state_of(game)
    return decision.options[state.place_of(agent.choose(state))]


def _pending(game: Game) -> Decision:
    if game.decision is None:
        raise OptcgError("the game is over, so there is nothing to decide")
    return game.decision
