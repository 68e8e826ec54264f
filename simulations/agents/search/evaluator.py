"""What a search asks of whatever judges positions for it."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.state import State
from optcg.simulations.agents.moves import Move

NAT: Final = 1024  # the unit of priors and of log odds
CERTAIN: Final = 10_000  # the unit of chances

_STEP: Final = 64
_SUREST: Final = 8 * NAT
# None of these lies near a half before it is rounded, so every machine has the same.
_CHANCES: Final[list[i64]] = [round(CERTAIN / (1 + math.exp(-odds / NAT))) for odds in range(0, _SUREST + 1, _STEP)]


@final
class Candidate:
    def __init__(self, move: Move, prior: i64) -> None:
        self.move: Final = move
        self.prior: Final = prior  # the log of its chance of being played, over that of the likeliest move


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Each method is about the seat that has to decide."""

    def candidates(self, state: State, lowest_prior: i64) -> list[Candidate]:
        """The likeliest first. It reads only what the seat knows."""
        raise NotImplementedError

    def likeliest(self, state: State) -> Move:
        return self.candidates(state, 0)[0].move

    def log_odds(self, dealt: State) -> i64:
        """Of winning. The state is a deal, so this may read every card."""
        raise NotImplementedError


def chance_of(log_odds: i64) -> i64:
    size = min(-log_odds if log_odds < 0 else log_odds, _SUREST - 1)
    below, above = _CHANCES[size // _STEP], _CHANCES[size // _STEP + 1]
    chance = below + (above - below) * (size % _STEP) // _STEP
    return CERTAIN - chance if log_odds < 0 else chance
