"""`optcg arena`."""

from optcg import arena


def test_arena_ranks_the_agents(cli):
    run = cli("arena", "heuristic", "greedy", "random", "--deck", "ST01", "--deck", "ST03", "-n", 20, "-j", 1, "--json")
    [result] = run.json
    assert (run.code, result["games"], result["errors"]) == (0, 60, 0)
    pairs = {tuple(pair["agents"]): pair for pair in result["pairs"]}
    assert list(pairs) == [("heuristic", "greedy"), ("heuristic", "random"), ("greedy", "random")]
    for pair in pairs.values():
        assert pair["win_rate"]["low"] > 0.5
        assert [rate["games"] for rate in pair["by_deck"].values()] == [10, 10]


def test_swapping_seats_cancels_the_luck_of_the_deal():
    [pair] = arena(["greedy", "greedy"], ["ST01", "ST02"], 14, jobs=1).pairs
    assert pair.wins == (7, 7)


def test_arena_needs_two_agents(cli):
    run = cli("arena", "heuristic")
    assert run.code == 2
    assert "at least two agents" in run.err
