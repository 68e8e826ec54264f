"""Each built-in agent's games, move for move. A digest changes only with a change that is meant to alter play."""

import pytest

import optcg

STARTERS = ("ST01", "ST02", "ST03", "ST04")
TOURNAMENT = ("black-imu", "purple-enel", "green-shanks", "yellow-kid")
PINNED = [
    ("random", STARTERS, 20, "95ae9785e205e3cb"),
    ("random", TOURNAMENT, 20, "74c824fbb3e0b2e6"),
    ("greedy", STARTERS, 20, "f694692a30ad557d"),
    ("greedy", TOURNAMENT, 20, "67713574a7c1d928"),
    ("heuristic", STARTERS, 8, "5d385e3e6b2665fb"),
    ("heuristic", TOURNAMENT, 8, "88ff9001afe44e83"),
    ("learned", STARTERS, 2, "24022d62b006a27a"),
    ("learned", TOURNAMENT, 2, "0b7aa0637003ee70"),
    ("search:6", STARTERS[:2], 1, "9fd461a0d3774f0a"),
    ("search:6", TOURNAMENT[:2], 1, "238576eff8f96bae"),
]


@pytest.mark.parametrize(("agent", "decks", "games", "digest"), PINNED)
def test_an_agent_plays_the_games_that_are_pinned(agent, decks, games, digest):
    assert optcg.matrix(decks, games, agents=agent, seed=7, jobs=1).digest == digest
