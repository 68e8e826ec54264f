"""The native interface of an agent, and the simplest one."""

from mypy_extensions import i64, mypyc_attr

from optcg.engine.rng import Rng
from optcg.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Pilot:
    """Plays one seat, game after game. For speed it gets the whole state, and must read only what its seat knows."""

    def __init__(self) -> None:
        self.rng = Rng(0, 0)

    def begin(self, seat: i64, seed: i64) -> None:
        """A new game starts. Nothing from earlier games may affect it."""
        self.rng = Rng(seed, 4 * seat + 3)

    def choose(self, state: State) -> i64:
        """One of `state.options`."""
        raise NotImplementedError


class RandomPilot(Pilot):
    def choose(self, state: State) -> i64:
        return state.options[self.rng.below(len(state.options))]
