"""The intervals against published values, and against the truth in simulated draws."""

import random
from math import comb

import pytest

from optcg.simulations.results.intervals import (
    Pairs,
    paired_difference,
    rate_in_some_games,
    t_95,
    weighted_rate,
    win_rate,
)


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
    [
        ([0.2, 0.5, 0.9], [5, 3, 2], 60),
        ([0.1, 0.9], [1, 9], 100),
        ([0.3, 0.6] * 6, [1] * 12, 15),
        ([0.3, 0.6] * 20, [1] * 40, 2),
    ],
)
def test_a_weighted_rate_s_interval_covers_95_percent(truths, shares, games):
    rng = random.Random(1)
    truth = sum(p * share for p, share in zip(truths, shares, strict=True)) / sum(shares)
    draws = (
        weighted_rate([win_rate(sum(rng.random() < p for _ in range(games)), games) for p in truths], shares)
        for _ in range(4000)
    )
    assert 0.93 < sum(rate.low <= truth <= rate.high for rate in draws) / 4000 < 0.97


@pytest.mark.parametrize("truth", [0.5, 0.9])
def test_the_interval_holds_where_one_opponent_outweighs_many(truth):
    rng = random.Random(4)
    draws = (
        weighted_rate([win_rate(sum(rng.random() < truth for _ in range(10)), 10) for _ in range(13)], [48] + [1] * 12)
        for _ in range(1000)
    )
    assert 0.93 < sum(rate.low <= truth <= rate.high for rate in draws) / 1000 < 0.995  # ten games are coarse


def test_opponents_that_weigh_next_to_nothing_leave_an_interval_as_it_was():
    alone = paired_difference([Pairs(10, 1, 0)], [1])
    crowded = paired_difference([Pairs(10, 1, 0)] * 21, [1] + [1e-9] * 20)
    assert (crowded.low, crowded.high) == pytest.approx((alone.low, alone.high))


def test_one_game_against_each_of_many_opponents_says_no_more_than_as_many_against_one():
    spread_out, against_one = weighted_rate([win_rate(0, 1), win_rate(1, 1)] * 50, [1] * 100), win_rate(50, 100)
    assert spread_out.low < against_one.low < against_one.high < spread_out.high


def test_the_interval_of_a_rate_in_some_games_covers_95_percent():
    """The card is drawn in a third of the games. With it the deck beats one opponent 90% of the time, the other 10%."""
    rng = random.Random(3)

    def draw(chance):
        drawn = sum(rng.random() < 1 / 3 for _ in range(150))
        return win_rate(sum(rng.random() < chance for _ in range(drawn)), drawn)

    draws = (rate_in_some_games([draw(0.9), draw(0.1)], [150, 150], [1, 1]) for _ in range(2000))
    assert 0.93 < sum(rate.low <= 0.5 <= rate.high for rate in draws) / 2000 < 0.97


def test_an_opponent_weighs_less_the_fewer_of_its_games_count():
    assert rate_in_some_games([win_rate(30, 30), win_rate(0, 10)], [40, 40], [1, 1]).rate == 0.75


@pytest.mark.parametrize(
    ("chances", "games"),
    [([(0.1, 0.1)], 120), ([(0.2, 0.05), (0.05, 0.1), (0.3, 0.3)], 120), ([(0.15, 0.15)] * 30, 3)],
)
def test_a_difference_s_interval_covers_95_percent(chances, games):
    rng = random.Random(2)
    truth = sum(gain - loss for gain, loss in chances) / len(chances)

    def draw(gain, loss):
        pairs = rng.choices("+-=", (gain, loss, 1 - gain - loss), k=games)
        return Pairs(games, pairs.count("+"), pairs.count("-"))

    draws = (paired_difference([draw(*each) for each in chances], [1] * len(chances)) for _ in range(2000))
    assert 0.93 < sum(difference.low <= truth <= difference.high for difference in draws) / 2000 < 0.97


def test_shares_weigh_rates_whatever_their_numbers_of_games():
    assert weighted_rate([win_rate(10, 10), win_rate(0, 1000)], [3, 1]).rate == 0.75


def test_no_games_say_nothing():
    rate, difference = weighted_rate([win_rate(0, 0)] * 2, [1, 1]), paired_difference([Pairs(0, 0, 0)], [1])
    assert (rate.rate, rate.low, rate.high) == (None, 0, 1)
    assert (difference.value, difference.low, difference.high) == (None, -1, 1)


def test_a_clean_sweep_keeps_an_interval():
    for rate in (win_rate(5, 5), weighted_rate([win_rate(5, 5)] * 2, [1, 1])):
        assert 0.5 < rate.low < rate.rate == rate.high == 1


def test_several_claims_widen_the_interval():
    one, three = (paired_difference([Pairs(500, 60, 40)], [1], claims) for claims in (1, 3))
    assert (three.high - three.low) / (one.high - one.low) == pytest.approx(2.394 / 1.960, abs=0.001)


@pytest.mark.parametrize(("samples", "t"), [(5, 2.776), (10, 2.262), (31, 2.042), (10_000, 1.960)])
def test_students_t_is_that_of_the_tables(samples, t):
    assert t_95(samples) == pytest.approx(t, abs=0.01)
