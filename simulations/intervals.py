"""Win rates and their differences, with confidence intervals."""

from collections.abc import Sequence
from math import sqrt

import msgspec

Z_95 = 1.959963984540054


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
        if self.value is None:
            return "-"
        return f"{100 * self.value:+.1f} points ({100 * self.low:+.1f} to {100 * self.high:+.1f})"


def win_rate(wins: int, games: int) -> Rate:
    """With Wilson's interval, which stays honest for few games and for rates near 0 or 1."""
    if not games:
        return Rate(0, 0, None, 0.0, 1.0)
    rate = wins / games
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = Z_95 * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return Rate(wins, games, rate, *_bounds(rate, centre, margin, 0.0))


def weighted_rate(rates: Sequence[Rate], shares: Sequence[float]) -> Rate:
    """The mean of independent rates, with the interval of Price and Bonett (2004). Those with no games drop out."""
    parts = [(rate, share) for rate, share in zip(rates, shares, strict=True) if rate.games and share]
    if len(parts) < 2:
        return parts[0][0] if parts else win_rate(0, 0)
    total = sum(share for _, share in parts)
    value = centre = variance = 0.0
    for rate, share in parts:
        weight = share / total
        games = rate.games + 4 / len(parts)
        smoothed = (rate.wins + 2 / len(parts)) / games
        value += weight * rate.wins / rate.games
        centre += weight * smoothed
        variance += weight**2 * smoothed * (1 - smoothed) / games
    wins, games = sum(rate.wins for rate, _ in parts), sum(rate.games for rate, _ in parts)
    return Rate(wins, games, value, *_bounds(value, centre, Z_95 * sqrt(variance), 0.0))


def paired_difference(counts: Sequence[tuple[int, int, int]], shares: Sequence[float], claims: int = 1) -> Difference:
    """From `(pairs, gained, lost)` against each opponent, with the interval of Bonett and Price (2012).

    Where several `claims` are made at once, each interval widens so that all hold together 95% of the time.
    """
    parts = [(count, share) for count, share in zip(counts, shares, strict=True) if count[0] and share]
    if not parts:
        return Difference(0, 0, 0, None, -1.0, 1.0)
    total = sum(share for _, share in parts)
    value = centre = variance = 0.0
    for (pairs, gained, lost), share in parts:
        weight = share / total
        padded = pairs + 2 / len(parts)
        up, down = (gained + 1 / len(parts)) / padded, (lost + 1 / len(parts)) / padded
        value += weight * (gained - lost) / pairs
        centre += weight * (up - down)
        variance += weight**2 * (up + down - (up - down) ** 2) / padded
    pairs, gained, lost = (sum(count[place] for count, _ in parts) for place in range(3))
    return Difference(pairs, gained, lost, value, *_bounds(value, centre, _z(claims) * sqrt(variance), -1.0))


def _z(claims: int) -> float:
    if claims == 1:
        return Z_95
    from statistics import NormalDist

    return NormalDist().inv_cdf(1 - 0.025 / claims)  # Bonferroni


def _bounds(value: float, centre: float, margin: float, floor: float) -> tuple[float, float]:
    return max(floor, min(value, centre - margin)), min(1.0, max(value, centre + margin))
