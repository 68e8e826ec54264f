"""What more training gains over the shipped model, in mirror matches. It needs the extra `train` and a compiled build.

    python benchmarks/training.py [specialist] [exploiter] [--share 0.1] [--jobs N]

specialist  `optcg train` on a list that the model never met, drawn by lot from $OPTCG_REFERENCE_DATA.
exploiter   A copy that trains against the frozen model with the field's decks, and so seeks out its habits.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from agents import untrained_lists

import optcg
from optcg.lab import Run, RunOptions
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model, save_model
from optcg.simulations.training.curriculum import League, Leagues, Meeting
from optcg.simulations.training.trainer import Plan, Trainer


def specialist(file: Path, share: float, jobs: int | None) -> None:
    reference = os.environ.get("OPTCG_REFERENCE_DATA") or sys.exit("set OPTCG_REFERENCE_DATA to the reference folder")
    deck = untrained_lists(Path(reference))[0]
    result = optcg.train(deck, file, games=max(round(40_000 * share), 2), jobs=jobs, allow_illegal=True)
    print(f"after {result.games:,} games with a list of {deck.leader}, it beats the shipped model in {result.after}")


def exploiter(file: Path, share: float, jobs: int | None) -> None:
    run, shipped = Run(RunOptions(jobs=jobs)), load_model(SHIPPED_PATH)
    field = League({deck.name: [deck] for deck in run.field("field").decks})
    plan = Plan(max(round(100_000 * share), 2))
    trainer = Trainer(shipped, Leagues([Meeting(0.5, field), Meeting(0.5, field, field)]), plan, rival=shipped)
    with run.settings.workers() as workers:
        while trainer.done < plan.games:
            trainer.step(workers)
    save_model(trainer.model(), file)
    [duel] = optcg.arena([f"learned:{file}", "learned"], "field", max(round(6400 * share), 2), jobs=jobs).pairs
    print(f"after {trainer.done:,} games against the shipped model, it beats that in {duel.win_rate}")


PARTS = {part.__name__: part for part in (specialist, exploiter)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART")
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for part in given.parts:
            PARTS[part](Path(folder, f"{part}.json"), given.share, given.jobs)


if __name__ == "__main__":
    main()
