"""Fuzzes one parser with atheris, guided by coverage. Exits with 1 if it finds a fault.

    pip install atheris
    python tests/fuzz/run.py saved_game OUT --seconds 60
    python tests/fuzz/run.py saved_game OUT --again

OUT/TARGET gets the corpus, one input and traceback for each fault, and summary.json. Coverage needs the interpreted
build. `--again` needs no atheris and runs the stored inputs once: use it compiled, where integers overflow.
"""

import argparse
import json
import os
import random
import signal
import sys
import time
import traceback
from pathlib import Path

HANG_SECONDS = 10  # of CPU time
SEEDS_SIZE = 12


class Hang(BaseException):
    """Not an Exception, so that the code under test cannot catch it."""


def _raise_hang(*_):
    raise Hang


class Trial:
    """Runs inputs, and goes on after a fault. Faults of one type from one line count as one, and so do all hangs."""

    def __init__(self, name, folder):
        from fuzz_targets import TARGETS

        self.target, self.folder = TARGETS[name], folder
        self.summary = {"target": name, "executions": 0, "accepted": 0, "faults": {}}
        signal.signal(signal.SIGPROF, _raise_hang)

    def run(self, data):
        from optcg import OptcgError

        self.summary["executions"] += 1
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            self.target.run(data, self.folder / "scratch")
            self.summary["accepted"] += 1
        except OptcgError:
            pass
        except (Exception, Hang) as error:
            self._keep(data, error)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def _keep(self, data, error):
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).stem}-{place.lineno}"
        name = "Hang" if isinstance(error, Hang) else f"{type(error).__name__}-{where}"
        if name not in self.summary["faults"]:
            self.summary["faults"][name] = ascii(str(error))[:200]
            (self.folder / "faults" / f"{name}.input").write_bytes(data)
            (self.folder / "faults" / f"{name}.txt").write_text(
                "".join(traceback.format_exception(error)), errors="replace"
            )

    def report(self):
        print(json.dumps(self.summary), flush=True)
        return 1 if self.summary["faults"] else 0


def fuzz(name, folder, seconds, seed):
    import atheris
    from fuzz_mutation import JsonMutator, mutate_words

    with atheris.instrument_imports(include=["optcg"]):
        trial = Trial(name, folder)
        seeds = trial.target.seeds(folder / "scratch", SEEDS_SIZE)
        for data in seeds[:3]:  # much is imported only on first use
            trial.run(data)
    for place, data in enumerate(seeds):
        (folder / "corpus" / f"seed-{place}").write_bytes(data)
    mutate_json = JsonMutator(seeds)

    def mutate(data, largest, roll):
        chance = random.Random(roll)
        if chance.random() < (0.1 if data.startswith(b"{") else 0.35):
            return atheris.Mutate(data, largest)
        text, other = (each.decode(errors="replace") for each in (data, chance.choice(seeds)))
        return (mutate_json(data, chance) or mutate_words(text, other, chance).encode())[:largest]

    def run_one(data):
        trial.run(data)
        if time.process_time() - began > seconds:  # libFuzzer's own limit is by the clock
            (folder / "summary.json").write_text(json.dumps(trial.summary))
            os._exit(trial.report())

    began = time.process_time()
    flags = [f"-seed={seed}", f"-max_len={2 * max(map(len, seeds))}", "-len_control=0", "-mutate_depth=2"]
    atheris.Setup(
        [sys.argv[0], *flags, f"-artifact_prefix={folder}/faults/", str(folder / "corpus")],
        run_one,
        custom_mutator=mutate,
    )
    atheris.Fuzz()


def run_again(name, folder):
    trial = Trial(name, folder)
    for path in sorted([*(folder / "corpus").iterdir(), *(folder / "faults").glob("*.input")]):
        trial.run(path.read_bytes())
    sys.exit(trial.report())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", help="a key of TARGETS in fuzz_targets.py")
    parser.add_argument("out", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="CPU time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--again", action="store_true")
    options = parser.parse_args()
    folder = options.out / options.target
    for part in "corpus", "faults", "scratch":
        (folder / part).mkdir(parents=True, exist_ok=True)
    os.environ["OPTCG_DATA_DIR"] = str(folder / "scratch" / "data")  # never the user's own imports
    if options.again:
        run_again(options.target, folder)
    else:
        fuzz(options.target, folder, options.seconds, options.seed)


if __name__ == "__main__":
    main()
