"""Fit the heuristic's weights by self-play, and write them into simulations/agents/heuristic/worth/weights.py.

    python scripts/fit_weights.py --rounds 12

Use a compiled build. In each trial every weight is nudged up or down at random, and that heuristic plays its opposite
on one deal from both seats. After a round of trials, each weight moves as far as the evidence for it goes. No human
result enters the fit.
"""

import argparse
import math
import random
import re
import statistics
from pathlib import Path

from selfplay import AGENTS, training_tables

from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.heuristic.worth.weights import Weights
from optcg.simulations.runs.loop import Playout

WEIGHT = re.compile(r"(self\.(\w+): i64 = )(\d+)")
UNIT = "card"  # the other weights are measured against it

# These three are in the logarithm of a weight.
NUDGE = 0.35
STEP = 0.08  # for each standard error of evidence beyond NOISE
LONGEST_STEP = 0.3
NOISE = 0.7
DEALS_A_TRIAL = 2


def agent_with(values: dict[str, float]) -> HeuristicAgent:
    weights = Weights()
    for name, value in values.items():
        setattr(weights, name, round(value))
    return HeuristicAgent(weights)


def lead(one: HeuristicAgent, other: HeuristicAgent, table: State, seed: int) -> int:
    """1 if `one` wins a deal from both seats, -1 if it loses it from both, and otherwise 0."""
    there, back = Playout(table, seed, 0), Playout(table, seed, 0)
    there.run(one, other)
    back.run(other, one)
    return (there.state.winner == 0) + (back.state.winner == 1) - 1


def evidence(values: dict[str, float], tables: list[State], games: int, rng: random.Random) -> dict[str, float]:
    """For each weight, by how many standard errors more of it did better than less."""
    totals = dict.fromkeys(values, 0)
    variance = 1
    factors = {1: math.exp(NUDGE), -1: math.exp(-NUDGE)}
    for _ in range(games // (2 * DEALS_A_TRIAL)):
        signs = dict(zip(values, rng.choices((1, -1), k=len(values)), strict=True))
        up = agent_with({name: values[name] * factors[sign] for name, sign in signs.items()})
        down = agent_with({name: values[name] * factors[-sign] for name, sign in signs.items()})
        result = sum(lead(up, down, rng.choice(tables), rng.getrandbits(48)) for _ in range(DEALS_A_TRIAL))
        variance += result**2
        for name, sign in signs.items():
            totals[name] += sign * result
    return {name: total / math.sqrt(variance) for name, total in totals.items()}


def moved(value: float, errors: float, pace: float) -> float:
    step = min(STEP * max(abs(errors) - NOISE, 0), LONGEST_STEP)
    return max(value * math.exp(math.copysign(pace * step, errors)), 1)


def write(file: Path, values: dict[str, float]) -> None:
    file.write_text(WEIGHT.sub(lambda old: f"{old[1]}{round(values.get(old[2], int(old[3])))}", file.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=24_000, help="in each round")
    parser.add_argument("--pairs", type=int, default=3000, help="of decks to play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=AGENTS / "worth" / "weights.py")
    arguments = parser.parse_args()

    found = WEIGHT.findall(arguments.file.read_text())
    start = values = {name: float(value) for _, name, value in found if name != UNIT}
    tables = training_tables(arguments.pairs, arguments.seed)
    rng = random.Random(arguments.seed)
    history = []
    for done in range(arguments.rounds):
        errors = evidence(values, tables, arguments.games, rng)
        values = {name: moved(value, errors[name], 1 - done / arguments.rounds / 2) for name, value in values.items()}
        history.append(values)
        clearest = sorted(errors, key=lambda name: -abs(errors[name]))[:8]
        print(f"round {done + 1}: {', '.join(f'{name} {errors[name]:+.1f}' for name in clearest)}", flush=True)

    # Weights that stand in for one another overshoot together, which the mean of the later rounds evens out.
    values = {name: statistics.geometric_mean(past[name] for past in history[len(history) // 2 :]) for name in values}
    write(arguments.file, values)
    new, old = agent_with(values), agent_with(start)
    total = sum(lead(new, old, table, rng.getrandbits(48)) for table in tables)
    print(f"the new weights win {0.5 + total / len(tables) / 2:.1%} of {2 * len(tables):,} games against the old")


if __name__ == "__main__":
    main()
