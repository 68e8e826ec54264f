"""How quick `optcg serve` stays while a gauntlet runs on every core.

    python benchmarks/serving.py [--validations N] [--agent NAME]

It starts a server with a data folder of its own, and a long gauntlet against the field. It times that run's first
figures, then validations of a pasted list, then the first figures of a second run beside the first. Validations are
also timed on the idle server. It needs the compiled build and an otherwise quiet machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.request import urlopen

import optcg

VALIDATION_LIMIT = 0.2
FIRST_FIGURES_LIMIT = 3.0
PAUSE = 0.02


@contextmanager
def server() -> Iterator[str]:
    command = [sys.executable, "-m", "optcg", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as folder:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | {"OPTCG_DATA_DIR": folder}, text=True, **pipes) as process:
            try:
                yield process.stdout.readline().strip() + "/api/v1"
            finally:
                process.terminate()


def ask(url: str, body: object = None) -> Any:
    with urlopen(url, None if body is None else json.dumps(body).encode()) as answer:
        return json.load(answer)


def time_validations(api: str, text: str, count: int) -> list[float]:
    seconds = []
    for _ in range(count):
        began = time.perf_counter()
        assert ask(f"{api}/play/deck/validate", {"deck": text, "format": "casual"})["legal"]
        seconds.append(time.perf_counter() - began)
        time.sleep(PAUSE)
    return seconds


def start_gauntlet(api: str, order: dict[str, object]) -> tuple[str, float]:
    """The job's address, and the seconds until it has figures."""
    began = time.perf_counter()
    url = f"{api}/jobs/{ask(f'{api}/jobs/gauntlet', order)['id']}"
    while not (job := ask(url))["result"]:
        assert job["state"] in ("queued", "running"), job
        time.sleep(PAUSE)
    return url, time.perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--validations", type=int, default=300)
    parser.add_argument("--agent", help="by default the server's")
    arguments = parser.parse_args()
    text = optcg.write_deck(optcg.load_field().decks[0].deck)
    order = {"deck": text, "games": 1_000_000} | ({"agent": arguments.agent} if arguments.agent else {})
    subprocess.run([sys.executable, "-m", "optcg", "--version"], check=True)
    with server() as api:
        idle = time_validations(api, text, arguments.validations + 1)[1:]  # the first waits for the server to start
        job, first = start_gauntlet(api, order)
        busy = time_validations(api, text, arguments.validations)
        _, second = start_gauntlet(api, order)
        assert ask(job)["state"] == "running"
    ratio = statistics.median(busy) / statistics.median(idle)
    print(f"validation, idle   median {1000 * statistics.median(idle):5.1f} ms  worst {1000 * max(idle):5.1f} ms")
    print(
        f"validation, busy   median {1000 * statistics.median(busy):5.1f} ms  worst {1000 * max(busy):5.1f} ms"
        f"  {ratio:.1f} x idle  limit {1000 * VALIDATION_LIMIT:.0f} ms"
    )
    print(f"first figures      {first:.2f} s, and {second:.2f} s beside another run  limit {FIRST_FIGURES_LIMIT} s")
    return int(max(busy) > VALIDATION_LIMIT or max(first, second) > FIRST_FIGURES_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
