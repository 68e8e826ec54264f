"""Fit the odds by which `search` judges a position, and write them into simulations/agents/evaluation.py.

    python scripts/fit_evaluation.py --games 20000

It is a logistic regression of who won on how each turn began, in the heuristic's games against itself. Run it after
fit_weights.py, with a compiled build. It needs NumPy.
"""

import argparse
import random
import re
import textwrap
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from selfplay import AGENTS, training_tables

from optcg.engine.core.codes import Ask, Ending
from optcg.engine.core.state import State
from optcg.engine.rules import machine
from optcg.simulations.agents.evaluation import LOGIT, features
from optcg.simulations.agents.heuristic.agent import HeuristicAgent

SLIPS = 0.04  # the share of random answers, so that the fit also sees the positions that bad lines lead to
FIRST_TURN = 3
RIDGE = 1e4


def positions(table: State, rng: random.Random) -> list[list[int]]:
    """For each turn of one game, 1 if its player went on to win, and then its features."""
    state = table.clone()
    agent = HeuristicAgent()
    machine.begin(state, rng.getrandbits(48), 0)
    turns: dict[int, tuple[int, list[int]]] = {}
    while state.ending == Ending.NOT_YET:
        if state.asking == Ask.MAIN and state.turn >= FIRST_TURN and state.turn not in turns:
            turns[state.turn] = (state.turn_player, features(state, agent.weights))
        machine.apply(state, rng.choice(state.options) if rng.random() < SLIPS else agent.choose(state))
    return [[int(seat == state.winner), *values] for seat, values in turns.values()]


def regress(values: NDArray[np.float64], won: NDArray[np.float64]) -> NDArray[np.float64]:
    """Newton's method."""
    coefficients = np.zeros(values.shape[1])
    for _ in range(8):
        odds = 1 / (1 + np.exp(-values @ coefficients))
        curvature = (values.T * (odds * (1 - odds))) @ values + RIDGE * np.eye(len(coefficients))
        coefficients += np.linalg.solve(curvature, values.T @ (won - odds) - RIDGE * coefficients)
    return coefficients


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--pairs", type=int, default=3000, help="of decks to play")
    parser.add_argument("--file", type=Path, default=AGENTS / "evaluation.py")
    arguments = parser.parse_args()
    rng = random.Random(0)
    tables = training_tables(arguments.pairs, 0)
    rows = np.array([row for _ in range(arguments.games) for row in positions(rng.choice(tables), rng)], dtype=float)
    won, values = rows[:, 0], rows[:, 1:]
    coefficients = regress(values, won)
    print(f"it names the winner in {np.mean((values @ coefficients > 0) == won):.1%} of {len(won):,} positions")

    listed = ", ".join(str(round(value * LOGIT)) for value in coefficients) + ","
    body = textwrap.fill(listed, 120, initial_indent="    ", subsequent_indent="    ")
    file = arguments.file
    file.write_text(re.sub(r"(COEFFICIENTS: \S+ = )\[[^]]*]", rf"\1[\n{body}\n]", file.read_text()))


if __name__ == "__main__":
    main()
