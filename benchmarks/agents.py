"""How strong and how fast the built-in agents are, in mirror matches of the bundled tournament decks, on one core.

    python benchmarks/agents.py [--share 0.1] [--large search:1000]

Use a compiled build. `--share` scales the number of games. Exit 1 if an agent falls short of what is asked of it.
"""

import argparse
import sys

import optcg

DUELS = [
    ("heuristic", "random", 10_000, 0.97),
    ("heuristic", "greedy", 10_000, 0.70),
    ("search", "heuristic", 1000, 0.60),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("--large", metavar="AGENT", help="also play this agent against heuristic, in 200 games")
    arguments = parser.parse_args()
    duels = [*DUELS, (arguments.large, "heuristic", 200, 0.70)] if arguments.large else DUELS

    is_short = False
    for agent, opponent, games, least in duels:
        result = optcg.arena([agent, opponent], games=max(round(games * arguments.share), 2), jobs=1)
        rate = result.pairs[0].win_rate
        is_short |= bool(result.errors or result.unfinished or (rate.rate or 0) < least)
        print(
            f"{agent} beats {opponent} in {rate} of {rate.games:,} games with {len(result.decks)} decks, "
            f"at {1000 * result.play_seconds / result.games:.2f} ms a game; at least {least:.0%} is asked",
            flush=True,
        )
    for name, decks in (("ST01", "ST01"), ("tournament", "field")):
        result = optcg.arena(["heuristic", "heuristic"], decks, max(round(4000 * arguments.share), 2), jobs=1)
        print(f"heuristic, {name} mirrors: {result.games / result.play_seconds:,.0f} games a CPU-second")
    sys.exit(is_short)


if __name__ == "__main__":
    main()
