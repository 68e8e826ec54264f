"""The lookahead, apart from any network."""

import pytest

from optcg.engine.api.game import state_of
from optcg.engine.core.ids import is_attack
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.agent import SearchAgent
from optcg.simulations.agents.search.evaluator import CERTAIN, NAT, Candidate, Evaluator, chance_of
from optcg.testing import Board, Scenario


class Idler(Evaluator):
    """It would rather pass, and finds every position even."""

    def candidates(self, state, lowest_prior):
        return [Candidate(Move(option), -place) for place, option in enumerate(reversed(list(state.options)))]

    def log_odds(self, dealt):
        return 0


def test_a_win_that_the_prior_overlooks_is_found():
    state = state_of(Scenario(Board(), Board(life=0)).game)
    agent = SearchAgent(Idler())
    agent.begin(0, 1)
    assert not is_attack(Idler().likeliest(state).option)
    assert is_attack(agent.choose(state))


class Counting(Idler):
    """Its chances are luck alone, or all the same."""

    def __init__(self, luck):
        self.luck, self.playouts = luck, 0

    def log_odds(self, dealt):
        self.playouts += 1
        return self.luck * (self.playouts * 7919 % 13 - 6)


@pytest.mark.parametrize("playouts", [2, 7, 20])
def test_moves_that_cannot_be_told_apart_use_no_more_playouts_than_allowed(playouts):
    judge = Counting(luck=NAT)
    SearchAgent(judge, playouts).choose(state_of(Scenario(Board(), Board()).game))
    assert 2 <= judge.playouts <= playouts


def test_moves_that_come_out_alike_are_tried_in_only_two_deals():
    state, judge = state_of(Scenario(Board(), Board()).game), Counting(luck=0)
    SearchAgent(judge).choose(state)
    assert judge.playouts == 2 * len(state.options)


@pytest.mark.parametrize(("log_odds", "chance"), [(0, 0.5), (1, 0.7311), (-2, 0.1192), (100, 1.0)])
def test_chances_follow_the_logistic_curve(log_odds, chance):
    assert chance_of(log_odds * NAT) / CERTAIN == pytest.approx(chance, abs=0.0005)
