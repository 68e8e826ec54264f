"""A caller can watch a run's figures fill in."""

import pytest

import optcg
from optcg.simulations.runs import runner

RUNS = {
    "simulate": lambda **options: optcg.simulate("ST01", "ST02", 4, **options),
    "matrix": lambda **options: optcg.matrix(["ST01", "ST02", "ST03"], 1, **options),
    "gauntlet": lambda **options: optcg.gauntlet("ST01", ["ST02", "ST03"], 2, **options),
    "compare": lambda **options: optcg.compare("ST01", "ST02", ["ST03"], 3, **options),
    "tune": lambda **options: optcg.tune("ST01", ["ST02"], 500, candidates=["OP01-016"], **options),
}


@pytest.mark.parametrize("kind", [*list(RUNS)[:-1], pytest.param("tune", marks=pytest.mark.slow)])
def test_the_results_so_far_grow_into_the_final_one(kind, monkeypatch):
    monkeypatch.setattr(runner, "_SECONDS_BETWEEN_RESULTS", 0)
    seen = []
    final = RUNS[kind](agents="random", jobs=1, so_far=seen.append)
    games = [result.games for result in seen]
    assert games == sorted(set(games))
    assert 0 < games[0] < final.games
    assert seen[-1].digest == final.digest == RUNS[kind](agents="random", jobs=1).digest
