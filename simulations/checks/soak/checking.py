"""The compiled parts of a soak: the loops that check each state, and the op that notices an effect resolve."""

from mypy_extensions import i64

from optcg.engine.core.codes import PASS, Ending
from optcg.engine.core.frames import Frame
from optcg.engine.core.program import Ability, Op
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.rules.machine import apply
from optcg.simulations.checks.invariants import check_state


def random_option(state: State, rng: Rng, eagerness: i64) -> i64:
    """Any option. A pass is drawn again up to `eagerness` times, so that more cards get to act."""
    options = state.options
    option: i64 = options[rng.below(len(options))]
    while option == PASS and eagerness > 0:
        option = options[rng.below(len(options))]
        eagerness -= 1
    return option


def play_checked(state: State, rng: Rng, eagerness: i64, limit: i64, moves: list[int]) -> None:
    """Play at random, checking each state, to the end or until `moves` holds `limit` options."""
    check_state(state)
    while state.ending == Ending.NOT_YET and len(moves) < limit:
        option = random_option(state, rng, eagerness)
        moves.append(option)
        apply(state, option)
        check_state(state)


def play_alike(state: State, twin: State, rng: Rng, limit: i64) -> bool:
    """Make the same random moves in both games, and say whether they kept asking the same."""
    for _ in range(limit):
        if state.asking != twin.asking or state.decider != twin.decider or state.options != twin.options:
            return False
        if state.ending != Ending.NOT_YET:
            break
        option = random_option(state, rng, 1)
        apply(state, option)
        apply(twin, option)
    return state.ending == twin.ending and state.winner == twin.winner


class Witness(Op):
    """Stands in for an op of an ability. Once reached, it puts the ability's own program back, which then runs on."""

    def __init__(self, ability: Ability, program: list[Op]) -> None:
        super().__init__()
        self.ability = ability
        self.program = program

    def run(self, state: State, frame: Frame) -> None:
        self.ability.program = self.program
