"""What simulated games say of a pair, beyond its Leaders' strengths. Few games say little."""

from math import exp, log
from typing import NamedTuple

# How much each part varies among pairs, as a standard deviation of logits.
_PAIR_SPREAD = 0.5
_SEAT_SPREAD = 0.3

_MOST_STEPS = 50
_SETTLED = 1e-9

FIRST, EITHER, SECOND = 1, 0, -1


class Score(NamedTuple):
    """A deck's games from one seat. Draws say nothing."""

    wins: int
    losses: int

    def pull_at(self, logit: float) -> tuple[float, float]:
        """The slope of its log likelihood there, and how sharply that curves."""
        chance, games = chance_of(logit), self.wins + self.losses
        return self.wins - games * chance, games * chance * (1 - chance)


class Belief(NamedTuple):
    mean: float
    variance: float


class Evidence(NamedTuple):
    """`gap` is the first deck's strength less the second's."""

    gap: float
    going_first: Score
    going_second: Score

    def pair_part(self, seat: int = EITHER) -> Belief:
        """Going first shows the pair's part plus the seat's, and going second less it. Both have normal priors.

        The likeliest two are found by Newton's method, in steps short enough not to overshoot.
        """
        pair_part = seat_part = 0.0
        for _ in range(_MOST_STEPS):
            first_slope, first = self.going_first.pull_at(self.gap + pair_part + seat_part)
            second_slope, second = self.going_second.pull_at(self.gap + pair_part - seat_part)
            pair_slope = first_slope + second_slope - pair_part / _PAIR_SPREAD**2
            seat_slope = first_slope - second_slope - seat_part / _SEAT_SPREAD**2
            of_pair, of_seat = first + second + _PAIR_SPREAD**-2, first + second + _SEAT_SPREAD**-2
            shared = first - second
            determinant = of_pair * of_seat - shared**2
            pair_step = (of_seat * pair_slope - shared * seat_slope) / determinant
            seat_step = (of_pair * seat_slope - shared * pair_slope) / determinant
            length = abs(pair_step) + abs(seat_step)
            if length < _SETTLED:
                break
            pair_part += pair_step / max(length, 1)
            seat_part += seat_step / max(length, 1)
        return Belief(pair_part + seat * seat_part, (of_seat - 2 * seat * shared + seat**2 * of_pair) / determinant)


def chance_of(logit: float) -> float:
    return 1 / (1 + exp(-logit))


def logit_of(chance: float) -> float:
    return log(chance / (1 - chance))
