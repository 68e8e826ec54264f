"""The intervals against published values, and against the truth in simulated draws."""

import random
from math import comb

import pytest

from optcg.simulations.intervals import paired_difference, weighted_rate, win_rate


def test_wilson_interval_matches_the_textbook():
    rate = win_rate(81, 263)  # Newcombe (1998), table I
    assert (round(rate.low, 4), round(rate.high, 4)) == (0.2553, 0.3662)


@pytest.mark.parametrize("games", [50, 200, 1000])
@pytest.mark.parametrize("truth", [0.1, 0.35, 0.5, 0.8])
def test_a_rate_s_interval_covers_95_percent(games, truth):
    covering = (wins for wins in range(games + 1) if win_rate(wins, games).low <= truth <= win_rate(wins, games).high)
    chance = sum(comb(games, wins) * truth**wins * (1 - truth) ** (games - wins) for wins in covering)
    assert 0.93 < chance < 0.975


@pytest.mark.parametrize(
    ("truths", "shares", "games"),
    [([0.2, 0.5, 0.9], [5, 3, 2], 60), ([0.1, 0.9], [1, 9], 100), ([0.3, 0.6] * 6, [1] * 12, 15)],
)
def test_a_weighted_rate_s_interval_covers_95_percent(truths, shares, games):
    rng = random.Random(1)
    truth = sum(p * share for p, share in zip(truths, shares, strict=True)) / sum(shares)
    draws = (
        weighted_rate([win_rate(sum(rng.random() < p for _ in range(games)), games) for p in truths], shares)
        for _ in range(2000)
    )
    assert 0.93 < sum(rate.low <= truth <= rate.high for rate in draws) / 2000 < 0.97


@pytest.mark.parametrize("chances", [[(0.1, 0.1)], [(0.2, 0.05), (0.05, 0.1), (0.3, 0.3)]])
def test_a_difference_s_interval_covers_95_percent(chances):
    rng = random.Random(2)
    truth = sum(gain - loss for gain, loss in chances) / len(chances)

    def draw(gain, loss):
        pairs = rng.choices("+-=", (gain, loss, 1 - gain - loss), k=120)
        return 120, pairs.count("+"), pairs.count("-")

    draws = (paired_difference([draw(*each) for each in chances], [1] * len(chances)) for _ in range(2000))
    assert 0.93 < sum(difference.low <= truth <= difference.high for difference in draws) / 2000 < 0.97


def test_shares_weigh_rates_whatever_their_numbers_of_games():
    assert weighted_rate([win_rate(10, 10), win_rate(0, 1000)], [3, 1]).rate == 0.75


def test_no_games_say_nothing():
    rate, difference = weighted_rate([win_rate(0, 0)] * 2, [1, 1]), paired_difference([(0, 0, 0)], [1])
    assert (rate.rate, rate.low, rate.high) == (None, 0, 1)
    assert (difference.value, difference.low, difference.high) == (None, -1, 1)


def test_a_clean_sweep_keeps_an_interval():
    for rate in (win_rate(5, 5), weighted_rate([win_rate(5, 5)] * 2, [1, 1])):
        assert 0.5 < rate.low < rate.rate == rate.high == 1


def test_several_claims_widen_the_interval():
    one, three = (paired_difference([(500, 60, 40)], [1], claims) for claims in (1, 3))
    assert (three.high - three.low) / (one.high - one.low) == pytest.approx(2.394 / 1.960, abs=0.001)
