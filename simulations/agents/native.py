"""The native interface of an agent, and the simplest one."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import PASS
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State

_LONGEST_TURN: Final = 200


@mypyc_attr(allow_interpreted_subclasses=True)
class NativeAgent:
    """Plays one seat, game after game. For speed it gets the whole state, and must read only what its seat knows."""

    def __init__(self) -> None:
        self.reads_events = False  # so that its games have to keep a log
        self.rng = Rng(0, 0)
        self.turn: i64 = 0
        self.decisions_this_turn: i64 = 0

    def begin(self, seat: i64, seed: i64) -> None:
        """A new game starts. Nothing from earlier games may affect it."""
        self.rng = Rng(seed, Stream.KINDS * seat + Stream.OUTSIDE)
        self.turn = 0
        self.decisions_this_turn = 0

    def is_going_in_circles(self, state: State) -> bool:
        """Counts a decision. In a turn that has gone on for too long, whatever can be declined should be."""
        if state.turn != self.turn:
            self.turn = state.turn
            self.decisions_this_turn = 0
        self.decisions_this_turn += 1
        return self.decisions_this_turn > _LONGEST_TURN and state.offers(PASS)

    def choose(self, state: State) -> i64:
        """One of `state.options`."""
        raise NotImplementedError


class RandomAgent(NativeAgent):
    def choose(self, state: State) -> i64:
        return state.options[self.rng.below(len(state.options))]
