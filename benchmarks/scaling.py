"""How a run scales: speed with two workers against one, and memory with ten times the games.

    python benchmarks/scaling.py [--seconds 20] [--rounds 3] [--agents random,learned]

Each figure is from whole commands, start-up included, so it needs the compiled build and two idle cores. Two cores that
share hardware are less than twice as fast as one, so it also times two separate commands that each play half of the
games at once: no way of sharing out the work can do better. POSIX only.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

LEAST_SPEED_UP = 1.8
MOST_MEMORY_GROWTH = 1.2
TRIAL_GAMES = 200


class Run(NamedTuple):
    seconds: float
    play_seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of its largest process
    digest: str


def simulate(agent: str, games: int, jobs: int, copies: int = 1) -> Run:
    """Of several copies at once, the figures are the last one's, with the time until all are done."""
    command = [sys.executable, "-m", "optcg", "simulate", "ST01", "ST02", "--agents", agent, "--seed", "1", "--json"]
    command += ["-n", str(games), "--jobs", str(jobs)]
    began = time.perf_counter()
    for process in [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(copies)]:
        with process:
            assert process.stdout is not None
            result = json.load(process.stdout)
            _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Run(time.perf_counter() - began, result["play_seconds"], cpu_seconds, megabytes, result["digest"])


def scales(agent: str, seconds: float, rounds: int) -> bool:
    games = max(10, round(seconds * TRIAL_GAMES / simulate(agent, TRIAL_GAMES, 1).play_seconds))
    timed = [
        (simulate(agent, games, 1), simulate(agent, games, 2), simulate(agent, games // 2, 1, copies=2))
        for _ in range(rounds)
    ]
    speed_up = median(one.seconds / two.seconds for one, two, _ in timed)
    ceiling = median(one.seconds / halves.seconds for one, _, halves in timed)
    same_digest = all(one.digest == two.digest for one, two, _ in timed)
    one, two, _ = timed[-1]
    short = simulate(agent, games // 10, 2)
    growth = two.peak_megabytes / short.peak_megabytes
    print(f"{agent}, {games:,} games: {one.seconds:.2f} s on one worker, {two.seconds:.2f} s on two")
    print(f"  speed-up, median of {rounds}: {speed_up:.2f} (at least {LEAST_SPEED_UP}); same digest: {same_digest}")
    print(f"  that of two separate commands: {ceiling:.2f}")
    print(f"  on two workers: {two.cpu_seconds / two.seconds:.2f} cores busy,", end=" ")
    print(f"{1 - two.play_seconds / two.cpu_seconds:.1%} of the CPU time outside games,", end=" ")
    print(f"and a game takes {two.play_seconds / one.play_seconds:.2f} times as long")
    print(f"  peak memory: {two.peak_megabytes:.1f} MB, and {short.peak_megabytes:.1f} MB for a tenth of the games")
    print(f"  growth {growth:.2f} (at most {MOST_MEMORY_GROWTH})")
    return speed_up >= LEAST_SPEED_UP and growth <= MOST_MEMORY_GROWTH and same_digest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=20, help="about how long one worker plays")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--agents", default="random,learned", help="each is timed against itself")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "optcg", "--version"], check=True)
    verdicts = [scales(agent, arguments.seconds, arguments.rounds) for agent in arguments.agents.split(",")]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
