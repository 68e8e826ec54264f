import os
import subprocess
import sys

import pytest

LONG_CHAIN = """
import gc, optcg
game, chain = optcg.new_game("ST01", "ST02", seed=1), None
for _ in range(200):
    chain = (chain, game.clone())
del chain
gc.collect()
"""

DEEP_NEST = """
import optcg
from optcg.engine.api.game import state_of
state, nest = state_of(optcg.new_game("ST01", "ST02", seed=1)).clone(), None
for _ in range(500_000):
    nest = [nest, *[None] * 7]
state.ruleset = nest
del nest, state
"""

CYCLES = """
import gc, optcg
from optcg.engine.api.game import state_of
gc.set_threshold(50)
digests = set()
for _ in range(5):
    for _ in range(100):
        state = state_of(optcg.new_game("ST01", "ST02", seed=1)).clone()
        state.ruleset = [state, *[None] * 7]
    del state
    gc.collect()
    digests.add(optcg.simulate("ST01", "ST02", games=5, agents="random", seed=1, jobs=1).digest)
assert len(digests) == 1
"""


@pytest.mark.parametrize("script", [LONG_CHAIN, DEEP_NEST, CYCLES], ids=["clones", "lists", "cycles"])
def test_it_is_freed_safely(script):
    """Deep nests and cycles take other paths through CPython, which compiled classes and spare lists must survive."""
    run = subprocess.run([sys.executable, "-c", script], env={**os.environ, "PYTHONMALLOC": "debug"}, check=False)
    assert run.returncode == 0
