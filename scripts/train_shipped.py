"""Train the shipped model. The same command resumes.

    python scripts/train_shipped.py --model FILE --games 2400000 [--from FILE] [--curve FILE]

It reads the lists in $OPTCG_REFERENCE_DATA. `--curve` adds a line of JSON to a file now and then, with the model's win
rate over `heuristic` in mirror matches of the field.
"""

import argparse
import json
import os
import sys
from pathlib import Path
from time import monotonic

from training_mix import shipped_mix

import optcg
from optcg.lab import Run, RunOptions
from optcg.simulations.agents.learned.model import load_model
from optcg.simulations.training.course import Course
from optcg.simulations.training.objective import Totals
from optcg.simulations.training.parameters import untrained_model, with_traits_of
from optcg.simulations.training.trainer import Plan

TAUGHT_GAMES = 60_000


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True, metavar="FILE")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--from", dest="start", type=Path, metavar="FILE", help="default: random weights")
    parser.add_argument("--step", type=int, default=128, metavar="GAMES")
    parser.add_argument("--rates", type=float, nargs=2, default=(5e-4, 3e-5), metavar=("FIRST", "LAST"))
    parser.add_argument("--entropies", type=float, nargs=2, default=(0.55, 0.3), metavar=("FIRST", "LAST"))
    parser.add_argument("--trials", type=float, default=0.2, metavar="SHARE", help="0 for none, which is faster")
    parser.add_argument("--whims", type=float, default=0.3, metavar="SHARE", help="of a seat's games")
    parser.add_argument("--curve", type=Path, metavar="FILE")
    parser.add_argument("--every", type=int, default=100_000, metavar="GAMES", help="between the curve's points")
    parser.add_argument("--measured", type=int, default=3200, metavar="GAMES", help="for each point")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--cluster", metavar="ADDRESS")
    return parser.parse_args()


def main() -> None:
    given = read_arguments()
    reference = os.environ.get("OPTCG_REFERENCE_DATA") or sys.exit("set OPTCG_REFERENCE_DATA to the reference folder")
    run = Run(RunOptions(agents="random", jobs=given.jobs, cluster=given.cluster))
    start = load_model(given.start) if given.start else untrained_model(given.seed)
    taught = 0 if given.start else TAUGHT_GAMES
    plan = Plan(given.games, given.seed, given.step, given.rates, given.entropies, taught, given.trials, given.whims)
    course = Course([given.model], {"seed": given.seed, "the model that it starts from": start.digest()})
    mix = shipped_mix(Path(reference), run.ruleset.cards)
    trainer = course.trainer(with_traits_of(start, run.ruleset.cards.values()), mix, plan)
    while trainer.done < plan.games:
        steps: list[Totals] = []
        began = monotonic()
        with run.settings.workers() as workers:
            course.run(trainer, min((trainer.done // given.every + 1) * given.every, plan.games), workers, steps.append)
        totals = Totals(*map(sum, zip(*steps, strict=True)))
        duel = optcg.arena([f"learned:{given.model}", "heuristic"], games=given.measured, jobs=given.jobs).pairs[0]
        point = {
            "games": trainer.model().games,
            "win_rate": round(duel.wins[0] / duel.games, 4),
            "entropy": round(totals.entropy / totals.choices, 3),
            "value_error": round(totals.value_error / totals.positions, 4),
            "seconds": round(monotonic() - began),
        }
        print(json.dumps(point), flush=True)
        if given.curve:
            with given.curve.open("a") as curve:
                print(json.dumps(point), file=curve)


if __name__ == "__main__":
    main()
