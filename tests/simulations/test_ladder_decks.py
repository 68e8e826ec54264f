import pytest

import optcg

LEADERS = ["ST29-001", "OP13-002", "OP14-041", "OP13-079"]


@pytest.mark.slow
@pytest.mark.parametrize("agent", ["random", "heuristic"])
def test_the_most_played_ranked_lists_play_whole_games(reference_rows, agent):
    rows = sorted(reference_rows("decks/ladder-decks.jsonl"), key=lambda row: row["games"])
    most_played = {row["leader"]: optcg.Deck(row["leader"], row["cards"], row["leader"]) for row in rows}
    result = optcg.matrix([most_played[leader] for leader in LEADERS], 50, agents=agent, jobs=1)
    assert (result.games, result.errors, result.unfinished) == (300, 0, 0)
