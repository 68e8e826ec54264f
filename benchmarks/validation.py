"""How long validation takes: one command from start to finish, and many lists in one process.

    python benchmarks/validation.py

The lists are the tournament lists in $OPTCG_REFERENCE_DATA, or else the bundled decks, repeated as many times.
Each is read from pasted text. Times are given beside a bare interpreter's start, measured in the same run.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from optcg.cards.bundled import bundled_decks
from optcg.decks import validate

DATE = "2026-12-01"
LISTS = 7_425
RUNS = 15
COMMAND_LIMIT = 0.4
BATCH_LIMIT = 5.0


def pasted(leader: str, cards: dict[str, int]) -> str:
    return "\n".join(f"{count}x{number}" for number, count in {leader: 1, **cards}.items())


def load_lists() -> tuple[str, list[str]]:
    if folder := os.environ.get("OPTCG_REFERENCE_DATA"):
        rows = map(json.loads, (Path(folder) / "decks" / "tournament.jsonl").read_bytes().splitlines())
        return "tournament", [pasted(row["leader"], row["cards"]) for row in rows]
    return "bundled", [pasted(deck.leader, deck.cards) for deck in islice(cycle(bundled_decks()), LISTS)]


def seconds_to_run(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    newest = bundled_decks()[-1]
    command = ("-m", "optcg", "validate", pasted(newest.leader, newest.cards), "--date", DATE)
    pairs = [(seconds_to_run("-c", "pass"), seconds_to_run(*command)) for _ in range(RUNS)]
    bare, one = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"bare interpreter    {bare:6.3f} s  (median of {RUNS})")
    print(f"one optcg validate  {one:6.3f} s  {one / bare:5.1f} x bare  limit {COMMAND_LIMIT} s")

    kind, lists = load_lists()
    start = time.perf_counter()
    illegal = sum(not validate(text, "casual", DATE) for text in lists)
    batch = time.perf_counter() - start
    print(f"{len(lists):,} lists         {batch:6.3f} s  {batch / bare:5.1f} x bare  limit {BATCH_LIMIT} s")
    print(f"{illegal} of the {kind} lists are illegal in casual")


if __name__ == "__main__":
    main()
