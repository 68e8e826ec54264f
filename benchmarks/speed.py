"""The engine's speed and memory on one core, beside the peer engines' as a yardstick estimates them.

    python benchmarks/speed.py [--rounds 5] [--share 0.1] [--yardstick yardstick.py] [--baseline PYTHON]

Run it with a compiled install. The yardstick, by default the one in $OPTCG_REFERENCE_DATA, is a script that prints the
peers' games a second as JSON. It runs before and after each round, and each figure is the median of the rounds.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean, median

import optcg
from optcg.cards.bundled import tournament_names
from optcg.engine.core.build import is_compiled

STARTERS = ["ST01", "ST02"]
TOURNAMENT = tournament_names()
RIVALS = ("heuristic", "learned")

# Name, decks, agent, games for each pair of decks, and the peer to compare with.
RUNS = [
    ("ST01 v ST02", STARTERS, "random", 10_000, "rust_random"),
    ("ST01 v ST02", STARTERS, "greedy", 4_000, "rust_heuristic"),
    ("ST01 v ST02", STARTERS, "heuristic", 3_000, "rust_heuristic"),
    ("ST01 v ST02", STARTERS, "learned", 1_000, "rust_heuristic"),
    ("tournament", TOURNAMENT, "random", 100, "rust_random"),
    ("tournament", TOURNAMENT, "greedy", 50, "rust_heuristic"),
    ("tournament", TOURNAMENT, "heuristic", 40, "rust_heuristic"),
    ("tournament", TOURNAMENT, "learned", 20, "rust_heuristic"),
    ("tournament", TOURNAMENT[::2], "search", 2, "rust_heuristic"),
]


def run_python(*arguments: str, path: str | None = None) -> str:
    environment = {**os.environ, "PYTHONPATH": path} if path else None
    return subprocess.run(
        [sys.executable, *arguments], env=environment, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def play(decks: list[str], agent: str, games: int) -> tuple[float, float]:
    """Games a CPU-second, and decisions a game."""
    options = {"games": games, "agents": agent, "jobs": 1, "seed": 1}
    pairs = [optcg.simulate(*decks, **options)] if len(decks) == 2 else optcg.matrix(decks, **options).pairs
    assert not any(pair.errors or pair.unfinished for pair in pairs)
    played = sum(pair.games for pair in pairs)
    return played / sum(pair.play_seconds for pair in pairs), sum(pair.decisions for pair in pairs) / played


def copying_costs(python: str) -> dict[str, float]:
    """Microseconds, with the optcg that that Python has."""
    command = [python, str(Path(__file__).with_name("copying.py")), *TOURNAMENT]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def environment_steps(steps: int = 5_000) -> float:
    from optcg.rl import env

    table, chance = env(*STARTERS), random.Random(1)
    table.reset(seed=1)
    start = time.process_time()
    for _ in range(steps):
        observation, _, is_over, is_cut_short, _ = table.last()
        if is_over or is_cut_short:
            table.reset()
        else:
            table.step(chance.choice(observation["action_mask"].nonzero()[0]))
    return steps / (time.process_time() - start)


def whole_command(*arguments: str) -> tuple[float, float]:
    """Seconds from start to finish, and peak megabytes."""
    # A small process starts the command, since a child's peak counts the memory that it was forked with.
    meter = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run([sys.executable, '-m', 'optcg', *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    seconds, peak = map(float, run_python("-c", meter, *arguments).split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def interpreted_rates(share: float) -> dict[str, float]:
    """By agent, from the same install without its binaries."""
    rates = {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(
            Path(optcg.__file__).parent, Path(folder, "optcg"), ignore=shutil.ignore_patterns("*.so", "*.pyd")
        )
        for agent, decks, games in (("random", STARTERS, 300), *((each, TOURNAMENT[::2], 3) for each in RIVALS)):
            options = ("-n", str(max(round(games * share), 1)), "--agents", agent, "--jobs", "1", "--json")
            result = json.loads(run_python("-m", "optcg", "matrix", *decks, *options, path=folder))
            rates[agent] = result["games"] / result["play_seconds"]
    return rates


def one_round(share: float, baseline: str | None, figures: dict[object, list[float]]) -> None:
    for name, decks, agent, count, _ in RUNS:
        rate, decisions = play(decks, agent, max(round(count * share), 1))
        figures[name, agent].append(rate)
        figures[name, agent, "decisions"].append(decisions)
    slow = interpreted_rates(share)
    figures["compiled / interpreted, ST01 v ST02, random"].append(figures["ST01 v ST02", "random"][-1] / slow["random"])
    figures["interpreted, heuristic / learned"].append(slow["heuristic"] / slow["learned"])
    then = {} if baseline is None else copying_costs(baseline)
    for name, microseconds in copying_costs(sys.executable).items():
        figures[f"{name}, microseconds"].append(microseconds)
        if name in then:
            figures[f"{name}, as a share of the baseline's time"].append(microseconds / then[name])
    if find_spec("pettingzoo"):
        figures["environment steps a second"].append(environment_steps())
    seconds, peak = whole_command("simulate", *STARTERS, "-n", "1")
    figures["simulate ST01 ST02 -n 1, seconds"].append(seconds)
    figures["simulate ST01 ST02 -n 1, peak MB"].append(peak)
    peak = whole_command("matrix", *TOURNAMENT, "-n", "4", "--jobs", "1")[1]
    figures["matrix of the tournament decks, peak MB"].append(peak)


def main() -> None:
    reference = os.environ.get("OPTCG_REFERENCE_DATA")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--yardstick", default=reference and str(Path(reference, "yardstick.py")))
    parser.add_argument("--baseline", metavar="PYTHON", help="one with another optcg, to set copying beside")
    arguments = parser.parse_args()
    if not is_compiled():
        parser.error("this optcg is interpreted: run `make simulate`, then use .venv/bin/python")

    def peers() -> dict[str, float]:
        return json.loads(run_python(arguments.yardstick))["peer_games_per_second"] if arguments.yardstick else {}

    figures: dict[object, list[float]] = defaultdict(list)
    readings = [peers()]
    for _ in range(arguments.rounds):
        one_round(arguments.share, arguments.baseline, figures)
        readings.append(peers())

    for peer in readings[0]:
        print(f"{peer}, games a second around the rounds: {', '.join(f'{each[peer]:,.0f}' for each in readings)}")
    print(f"\n{'Decks':12} {'Agent':10} {'Games/s':>9} {'Decisions/s':>12} {'A game':>7}  Against the peer")
    for name, _, agent, _, peer in RUNS:
        rates, decisions = figures[name, agent], median(figures[name, agent, "decisions"])
        ratio = ""
        if peer in readings[0]:
            ratios = [rate / fmean(each[peer] for each in readings[at : at + 2]) for at, rate in enumerate(rates)]
            ratio = f"{median(ratios):.3g} x {peer}"
        print(
            f"{name:12} {agent:10} {median(rates):9,.1f} {median(rates) * decisions:12,.0f} {decisions:7.0f}  {ratio}"
        )
    print()
    for name, values in figures.items():
        if isinstance(name, str):
            print(f"{name}: {median(values):,.2f}")


if __name__ == "__main__":
    main()
