"""Win rates and their differences, with confidence intervals."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import Annotated, NamedTuple

import msgspec

from optcg.engine.core.rng import MAX_SEED

Z_95 = 1.959963984540054

Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]  # checked when it is read from a file


def t_95(samples: int) -> float:
    """Student's, by Fisher's expansion, which is within 0.01 from five samples on."""
    z, freedom = Z_95, samples - 1
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


class Rate(msgspec.Struct, frozen=True):
    """A win rate from 0 to 1 with its 95% interval, over finished games. With no games `rate` is None.

    A rate against several opponents is weighted by their shares, so it need not equal `wins / games`.
    """

    wins: int
    games: int
    rate: float | None
    low: float
    high: float

    def __str__(self) -> str:
        return "-" if self.rate is None else f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


class Difference(msgspec.Struct, frozen=True):
    """The new deck's win rate less the old one's, with its 95% interval, over pairs of games that both finished.

    `gained` counts the pairs that only the new deck won, and `lost` those that only the old one won.
    """

    pairs: int
    gained: int
    lost: int
    value: float | None
    low: float
    high: float

    def __str__(self) -> str:
        return _in_points(self, " points")


class Gap(msgspec.Struct, frozen=True):
    """One win rate less another, with its 95% interval."""

    value: float | None
    low: float
    high: float

    def __str__(self) -> str:
        return _in_points(self, "")


def _in_points(gap: Difference | Gap, unit: str) -> str:
    return "-" if gap.value is None else f"{100 * gap.value:+.1f}{unit} ({100 * gap.low:+.1f} to {100 * gap.high:+.1f})"


class Chance(msgspec.Struct, frozen=True):
    """A win rate that is inferred, not counted, with its 95% interval."""

    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.0%} ({self.low:.0%} to {self.high:.0%})"

    def of_opponent(self) -> "Chance":
        return Chance(1 - self.rate, 1 - self.high, 1 - self.low)


class Mean(msgspec.Struct, frozen=True):
    """With its 95% interval. With fewer than two games `value` is None."""

    value: float | None
    low: float
    high: float

    def __str__(self) -> str:
        return "-" if self.value is None else f"{self.value:.2f} ± {self.high - self.value:.2f}"


class Pairs(NamedTuple):
    """Pairs of games against one opponent: all that finished, those that only the new deck won, and only the old."""

    finished: Count
    gained: Count
    lost: Count


class _Estimate(NamedTuple):
    """`value` is what was seen. Its interval lies around `centre`, which a few imagined games pull to the middle."""

    value: float
    centre: float
    variance: float

    def bounds(self, floor: float, claims: int = 1) -> tuple[float, float]:
        margin = _z(claims) * sqrt(self.variance)
        return max(floor, min(self.value, self.centre - margin)), min(1.0, max(self.value, self.centre + margin))


def win_rate(wins: int, games: int) -> Rate:
    """With Wilson's interval, which stays honest for few games and for rates near 0 or 1."""
    if not games:
        return Rate(0, 0, None, 0.0, 1.0)
    rate = wins / games
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    variance = (rate * (1 - rate) + pull / 4) / games / (1 + pull) ** 2
    return Rate(wins, games, rate, *_Estimate(rate, centre, variance).bounds(floor=0.0))


def gap_between(rate: Rate, other: Rate) -> Gap:
    """The interval is Newcombe's, for two independent rates."""
    if rate.rate is None or other.rate is None:
        return Gap(None, -1.0, 1.0)
    gap = rate.rate - other.rate
    below = hypot(rate.rate - rate.low, other.high - other.rate)
    above = hypot(rate.high - rate.rate, other.rate - other.low)
    return Gap(gap, gap - below, gap + above)


def mean_of(games: int, total: int, squares: int, unit: int) -> Mean:
    """From the sums of values that were counted in parts of `unit`."""
    if games < 2:
        return Mean(None, 0.0, 0.0)
    mean = total / games / unit
    margin = Z_95 * sqrt((games * squares - total**2) / (games - 1)) / games / unit
    return Mean(mean, mean - margin, mean + margin)


def weighted_rate(rates: Sequence[Rate], shares: Sequence[float]) -> Rate:
    """The mean of independent rates, with the interval of Price and Bonett (2004). Those with no games drop out."""
    return rate_in_some_games(rates, [rate.games for rate in rates], shares)


def rate_in_some_games(rates: Sequence[Rate], all_games: Sequence[int], shares: Sequence[float]) -> Rate:
    """Like `weighted_rate`, where each rate is of only some of its `all_games`, such as those that drew a card.

    Chance then also decides how much each opponent weighs, which widens the interval as far as their rates differ.
    """
    given = zip(rates, all_games, shares, strict=True)
    parts = [(rate, rate.games / games, share) for rate, games, share in given if rate.games and share]
    if len(parts) < 2:
        return parts[0][0] if parts else win_rate(0, 0)
    played, fractions, shares = zip(*parts)
    weights = [fraction * share for fraction, share in zip(fractions, shares)]
    estimates = list(map(_rate_estimate, played, _portions(weights)))
    overall = _weighted(estimates, weights).value
    widened = [
        each._replace(variance=each.variance + (1 - fraction) * (each.value - overall) ** 2 / rate.games)
        for each, fraction, rate in zip(estimates, fractions, played)
    ]
    wins, games = sum(rate.wins for rate in played), sum(rate.games for rate in played)
    return Rate(wins, games, overall, *_weighted(widened, weights).bounds(floor=0.0))


def paired_difference(counts: Sequence[Pairs], shares: Sequence[float], claims: int = 1) -> Difference:
    """The weighted mean over the opponents, with the interval of Bonett and Price (2012).

    Where several `claims` are made at once, each interval widens so that all hold together 95% of the time.
    """
    parts = [(pairs, share) for pairs, share in zip(counts, shares, strict=True) if pairs.finished and share]
    if not parts:
        return Difference(0, 0, 0, None, -1.0, 1.0)
    played, weights = zip(*parts)
    mean = _weighted(list(map(_difference_estimate, played, _portions(weights))), weights)
    finished, gained, lost = map(sum, zip(*played))
    return Difference(finished, gained, lost, mean.value, *mean.bounds(floor=-1.0, claims=claims))


def _portions(weights: Sequence[float]) -> list[float]:
    """Each opponent's part of the imagined games.

    The published intervals give all an even part, and are then too narrow where one opponent outweighs many.
    """
    total = sum(weights)
    return [weight / total for weight in weights]


def _rate_estimate(rate: Rate, portion: float) -> _Estimate:
    """The opponents share two imagined wins and two imagined losses."""
    games = rate.games + 4 * portion
    centre = (rate.wins + 2 * portion) / games
    return _Estimate(rate.wins / rate.games, centre, centre * (1 - centre) / _freedom(games, portion))


def _difference_estimate(pairs: Pairs, portion: float) -> _Estimate:
    """The opponents share one imagined gain and one imagined loss."""
    count = pairs.finished + 2 * portion
    up, down = (pairs.gained + portion) / count, (pairs.lost + portion) / count
    variance = (up + down - (up - down) ** 2) / _freedom(count, portion)
    return _Estimate((pairs.gained - pairs.lost) / pairs.finished, up - down, variance)


def _freedom(games: float, portion: float) -> float:
    """Bessel's correction for every opponent but one, which the published intervals lack.

    Games seem to vary less about their own mean than they do, and with few games an opponent that adds up.
    """
    return games - (1 - portion)


def _weighted(estimates: Sequence[_Estimate], weights: Sequence[float]) -> _Estimate:
    total = sum(weights)
    return _Estimate(
        sum(weight * each.value for weight, each in zip(weights, estimates)) / total,
        sum(weight * each.centre for weight, each in zip(weights, estimates)) / total,
        sum(weight**2 * each.variance for weight, each in zip(weights, estimates)) / total**2,
    )


def _z(claims: int) -> float:
    if claims == 1:
        return Z_95
    from statistics import NormalDist

    return NormalDist().inv_cdf(1 - 0.025 / claims)  # Bonferroni
