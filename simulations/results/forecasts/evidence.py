"""What simulated games say of a pair, beyond its Leaders' strengths. Few games say little."""

from math import exp, log
from typing import NamedTuple

# How much each part varies among pairs, as a standard deviation of logits.
_PAIR_SPREAD = 0.5
_SEAT_SPREAD = 0.3

FIRST, EITHER, SECOND = 1, 0, -1


class Score(NamedTuple):
    """A deck's games from one seat. Draws say nothing."""

    wins: int
    losses: int

    def logit(self) -> float:
        return log((self.wins + 0.5) / (self.losses + 0.5))

    def precision(self) -> float:
        """Of that logit."""
        games = self.wins + self.losses
        return games * (self.wins + 0.5) * (self.losses + 0.5) / (games + 1) ** 2


class Belief(NamedTuple):
    mean: float
    variance: float


class Evidence(NamedTuple):
    """`gap` is the first deck's strength less the second's."""

    gap: float
    going_first: Score
    going_second: Score

    def pair_part(self, seat: int = EITHER) -> Belief:
        """Going first shows the pair's part plus the seat's, and going second less it. Both have normal priors."""
        first, second = (score.precision() for score in (self.going_first, self.going_second))
        seen_first = first * (self.going_first.logit() - self.gap)
        seen_second = second * (self.going_second.logit() - self.gap)
        of_pair, of_seat = first + second + _PAIR_SPREAD**-2, first + second + _SEAT_SPREAD**-2
        shared = first - second
        determinant = of_pair * of_seat - shared**2
        pair_weight, seat_weight = (of_seat - seat * shared) / determinant, (seat * of_pair - shared) / determinant
        mean = pair_weight * (seen_first + seen_second) + seat_weight * (seen_first - seen_second)
        return Belief(mean, pair_weight + seat * seat_weight)


def chance_of(logit: float) -> float:
    return 1 / (1 + exp(-logit))


def logit_of(chance: float) -> float:
    return log(chance / (1 - chance))
