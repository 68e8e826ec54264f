"""How a run scales: speed with two workers against one, and memory with ten times the games.

    python benchmarks/scaling.py [GAMES] [AGENT]

GAMES is the longer run of the memory check, a million by default; the speed check plays a tenth as many. AGENT is
`random` by default. Each figure is from a whole command, start-up included, so it needs the compiled build and two idle
cores. POSIX only.
"""

import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

ROUNDS = 3
LEAST_SPEED_UP = 1.8
MOST_MEMORY_GROWTH = 1.2


class Run(NamedTuple):
    seconds: float
    play_seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of its largest process
    digest: str


def simulate(agent: str, games: int, jobs: int) -> Run:
    command = [sys.executable, "-m", "optcg", "simulate", "ST01", "ST02", "--agents", agent, "--json"]
    began = time.perf_counter()
    with subprocess.Popen([*command, "-n", str(games), "--jobs", str(jobs)], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        result = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Run(time.perf_counter() - began, result["play_seconds"], cpu_seconds, megabytes, result["digest"])


def main() -> int:
    many = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    agent = sys.argv[2] if len(sys.argv) > 2 else "random"
    few = many // 10
    subprocess.run([sys.executable, "-m", "optcg", "--version"], check=True)
    rounds = [(simulate(agent, few, 1), simulate(agent, few, 2)) for _ in range(ROUNDS)]
    one, two = (min(runs) for runs in zip(*rounds, strict=True))
    long = simulate(agent, many, 2)
    speed_up, growth = one.seconds / two.seconds, long.peak_megabytes / two.peak_megabytes
    print(f"{few:,} games, best of {ROUNDS}: {one.seconds:.2f} s on one worker, {two.seconds:.2f} s on two")
    print(f"  speed-up {speed_up:.2f} (at least {LEAST_SPEED_UP}); same digest: {one.digest == two.digest}")
    print(f"peak memory: {two.peak_megabytes:.1f} MB for {few:,} games, {long.peak_megabytes:.1f} MB for {many:,}")
    print(f"  growth {growth:.2f} (at most {MOST_MEMORY_GROWTH})")
    print(f"CPU time outside games in the long run, start-up included: {1 - long.play_seconds / long.cpu_seconds:.1%}")
    return 0 if speed_up >= LEAST_SPEED_UP and growth <= MOST_MEMORY_GROWTH and one.digest == two.digest else 1


if __name__ == "__main__":
    sys.exit(main())
