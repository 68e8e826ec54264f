"""How well simulated win rates agree with those of ranked human play (OPBounty, January 2026).

    python benchmarks/calibration.py [--games 1000] [--agent heuristic] [--plot docs/images/calibration.svg]

For each pair of Leaders in $OPTCG_REFERENCE_DATA/decks/matchups.jsonl it plays their most-played lists from
ladder-decks.jsonl, each going first in half of the games. `--plot` needs Matplotlib.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path
from typing import Any, NamedTuple

import optcg


class Pair(NamedTuple):
    name: str
    human: float
    human_games: int
    simulated: float


def read_rows(name: str) -> list[dict[str, Any]]:
    folder = os.environ.get("OPTCG_REFERENCE_DATA") or sys.exit("set OPTCG_REFERENCE_DATA to the reference folder")
    return [json.loads(line) for line in (Path(folder) / "decks" / name).read_bytes().splitlines()]


def play_pairs(agent: str, games: int, jobs: int) -> list[Pair]:
    lists = sorted(read_rows("ladder-decks.jsonl"), key=lambda row: row["games"])
    decks = {row["leader"]: optcg.Deck(row["leader"], row["cards"]) for row in lists}
    cards = optcg.load_ruleset().cards
    pairs = []
    for seed, row in enumerate(read_rows("matchups.jsonl")):
        leader, opponent = row["leader"], row["opponent"]
        result = optcg.simulate(
            decks[leader], decks[opponent], games, agents=agent, seed=seed, jobs=jobs, allow_illegal=True
        )
        if result.errors or result.unfinished:
            sys.exit(f"a game did not finish: {result.failures[0].command}")
        name = f"{cards[leader]} v {cards[opponent]}"
        pairs.append(Pair(name, 100 * row["wins"] / row["games"], row["games"], 100 * result.wins[0] / games))
    return pairs


def plot(pairs: list[Pair], title: str, file: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="0.7", linewidth=1)
    sizes = [12 + pair.human_games / 50 for pair in pairs]
    axes.scatter([pair.simulated for pair in pairs], [pair.human for pair in pairs], sizes, alpha=0.7)
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="Simulated win rate (%)", ylabel="Human win rate (%)", title=title)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "optcg"}):
        figure.savefig(file, metadata={"Date": None} if file.suffix == ".svg" else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each pair")
    parser.add_argument("--agent", default="heuristic")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--plot", type=Path, metavar="FILE")
    arguments = parser.parse_args()

    pairs = play_pairs(arguments.agent, arguments.games, arguments.jobs)
    print("human  simulated  human games")
    for pair in sorted(pairs, key=lambda pair: -abs(pair.human - pair.simulated)):
        print(f"{pair.human:5.1f}  {pair.simulated:9.1f}  {pair.human_games:11,}  {pair.name}")
    correlation = statistics.correlation([pair.human for pair in pairs], [pair.simulated for pair in pairs])
    error = statistics.fmean(abs(pair.human - pair.simulated) for pair in pairs)
    baseline = statistics.fmean(abs(pair.human - 50) for pair in pairs)
    agreed = sum((pair.human > 50) == (pair.simulated > 50) for pair in pairs)
    summary = f"correlation {correlation:.2f}, mean error {error:.1f} points"
    print(f"\n{len(pairs)} pairs: {summary}; calling every pair 50% errs by {baseline:.1f}")
    print(f"the same deck is the favourite in {agreed}")
    if arguments.plot:
        plot(pairs, f"{arguments.agent}: {summary}", arguments.plot)


if __name__ == "__main__":
    main()
