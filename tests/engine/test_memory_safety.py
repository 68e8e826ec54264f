import os
import subprocess
import sys

LONG_CHAIN = """
import gc, optcg
game, chain = optcg.new_game("ST01", "ST02", seed=1), None
for _ in range(200):
    chain = (chain, game.clone())
del chain
gc.collect()
"""


def test_a_long_chain_of_clones_is_freed_safely():
    """Deeply nested frees take another path through CPython, which compiled classes have to survive."""
    run = subprocess.run([sys.executable, "-c", LONG_CHAIN], env={**os.environ, "PYTHONMALLOC": "debug"}, check=False)
    assert run.returncode == 0
