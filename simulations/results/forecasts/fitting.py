"""Finding the strengths from simulated games, and the coefficients from people's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import log, sqrt
from statistics import correlation, fmean
from typing import NamedTuple

import numpy as np

from optcg.simulations.results.forecasts.calibration import Accuracy, Coefficients
from optcg.simulations.results.forecasts.evidence import FIRST, SECOND, Evidence, Score, logit_of
from optcg.simulations.results.forecasts.forecasting import chance_between_people, missed_variance
from optcg.simulations.results.intervals import Chance

HELD_OUT_ERA = "OP16"  # in no fit, so that it shows what to expect of an era to come
_ROUNDS = 500


class Observed(NamedTuple):
    """Two Leaders of an era: the first one's rate between people, and the simulated games of their lists."""

    era: str
    leaders: tuple[str, str]
    rate: float
    share_first: float  # of people's games, those in which it went first
    evidence: Evidence

    def mixed(self, going_first: float, going_second: float) -> float:
        return self.share_first * going_first + (1 - self.share_first) * going_second

    def forecast(self, coefficients: Coefficients) -> Chance:
        missed = missed_variance(coefficients)
        first, second = (chance_between_people(self.evidence, seat, coefficients, missed) for seat in (FIRST, SECOND))
        return Chance(*(self.mixed(getattr(first, end), getattr(second, end)) for end in ("rate", "low", "high")))


def strengths_from(scores: Mapping[tuple[str, str], Score]) -> dict[str, float]:
    """Bradley and Terry's, by Zermelo's iteration, with a mean of 0. Each pair has half an imagined win each way."""
    meetings: dict[str, list[tuple[str, float, int]]] = defaultdict(list)
    for (first, second), (wins, losses) in scores.items():
        meetings[first].append((second, wins + 0.5, wins + losses + 1))
        meetings[second].append((first, losses + 0.5, wins + losses + 1))
    odds = dict.fromkeys(meetings, 1.0)
    for _ in range(_ROUNDS):
        for leader, met in meetings.items():
            expected = sum(games / (odds[leader] + odds[other]) for other, _, games in met)
            odds[leader] = sum(wins for _, wins, _ in met) / expected
    middle = fmean(map(log, odds.values()))
    return {leader: log(each) - middle for leader, each in odds.items()}


def coefficients_from(observed: Sequence[Observed]) -> Coefficients:
    """By least squares. Misses that go the same way in all of a Leader's pairs are that Leader's."""
    observed = [each for each in observed if each.era != HELD_OUT_ERA]
    parts = np.array([(each.evidence.gap, each.evidence.pair_part().mean) for each in observed])
    logits = np.array([logit_of(each.rate) for each in observed])
    shares = np.linalg.lstsq(parts, logits)[0]
    misses = (logits - parts @ shares).tolist()
    by_leader = defaultdict(list)
    for each, miss in zip(observed, misses, strict=True):
        by_leader[each.era, each.leaders[0]].append(miss)
        by_leader[each.era, each.leaders[1]].append(-miss)
    variance = sum(miss**2 for miss in misses) / (len(misses) - len(shares))
    products = [one * other for own in by_leader.values() for one, other in combinations(own, 2)]
    of_leader = min(max(fmean(products or [0]), 0), variance / 2)
    return Coefficients(float(shares[0]), float(shares[1]), sqrt(of_leader), sqrt(variance - 2 * of_leader))


def left_out_forecasts(observed: Sequence[Observed]) -> list[Chance]:
    """Each from a fit that did not see its era."""
    eras = {each.era for each in observed}
    fits = {era: coefficients_from([each for each in observed if each.era != era]) for era in eras}
    return [each.forecast(fits[each.era]) for each in observed]


def accuracy_of(chances: Sequence[Chance], rates: Sequence[float]) -> Accuracy:
    pairs = list(zip(chances, rates, strict=True))
    return Accuracy(
        len(pairs),
        error=fmean(abs(chance.rate - rate) for chance, rate in pairs),
        even_error=fmean(abs(0.5 - rate) for rate in rates),
        correlation=correlation([chance.rate for chance in chances], rates),
        coverage=fmean(chance.low <= rate <= chance.high for chance, rate in pairs),
    )
