"""Fit the heuristic's weights by self-play, and write them into simulations/agents/weights.py.

    python scripts/fit_weights.py --games 400000

Use a compiled build. The method is SPSA: every weight is nudged at random, the nudged heuristic plays its opposite on
the same shuffles from both seats, and the weights move towards the winner. No human result enters it.
"""

import argparse
import math
import random
import re
from pathlib import Path

from selfplay import AGENTS, training_tables

from optcg.engine.state import State
from optcg.simulations.agents.heuristic import HeuristicPilot
from optcg.simulations.agents.weights import Weights
from optcg.simulations.loop import Playout

WEIGHT = re.compile(r"(self\.(\w+): i64 = )(\d+)")
UNIT = "card"  # the other weights are measured against it
NUDGE = 0.3  # of the logarithm of a weight
PAIRS_A_STEP = 2


def pilot_with(logs: dict[str, float]) -> HeuristicPilot:
    weights = Weights()
    for name, value in logs.items():
        setattr(weights, name, round(math.exp(value)))
    return HeuristicPilot(weights)


def lead(one: HeuristicPilot, other: HeuristicPilot, table: State, seed: int) -> int:
    """1 if `one` wins a deal from both seats, -1 if it loses it from both, and otherwise 0."""
    there, back = Playout(table, seed, 0), Playout(table, seed, 0)
    there.run(one, other)
    back.run(other, one)
    return (there.state.winner == 0) + (back.state.winner == 1) - 1


def fit(start: dict[str, float], tables: list[State], games: int, rate: float, rng: random.Random) -> dict[str, float]:
    logs = dict(start)
    steps = games // (2 * PAIRS_A_STEP)
    for step in range(steps):
        nudges = {name: rng.choice((-NUDGE, NUDGE)) for name in logs}
        up = pilot_with({name: logs[name] + nudges[name] for name in logs})
        down = pilot_with({name: logs[name] - nudges[name] for name in logs})
        result = sum(lead(up, down, rng.choice(tables), rng.getrandbits(48)) for _ in range(PAIRS_A_STEP))
        if result:
            pace = result * rate * (1 - 0.9 * step / steps)
            logs = {name: max(0.0, logs[name] + pace * nudges[name]) for name in logs}
    return logs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400_000)
    parser.add_argument("--rate", type=float, default=0.012)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=AGENTS / "weights.py")
    arguments = parser.parse_args()

    found = WEIGHT.findall(arguments.file.read_text())
    start = {name: math.log(max(int(value), 1)) for _, name, value in found if name != UNIT}
    tables = training_tables(3000, arguments.seed)
    rng = random.Random(arguments.seed)
    fitted = fit(start, tables, arguments.games, arguments.rate, rng)

    new, old = pilot_with(fitted), pilot_with(start)
    total = sum(lead(new, old, table, rng.getrandbits(48)) for table in tables)
    print(f"the new weights win {0.5 + total / len(tables) / 2:.1%} of {2 * len(tables):,} games against the old")
    if total > 0:
        values = {name: round(math.exp(value)) for name, value in fitted.items()}
        source = WEIGHT.sub(lambda match: f"{match[1]}{values.get(match[2], match[3])}", arguments.file.read_text())
        arguments.file.write_text(source)


if __name__ == "__main__":
    main()
