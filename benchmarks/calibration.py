"""How well simulated win rates, and the forecasts made from them, agree with those of people's games.

    python benchmarks/calibration.py [--games 1000] [--agent learned] [--eras OP14 OP18] [--plot FILE]

It plays the `top` lists of $OPTCG_REFERENCE_DATA/metagame, for each pair that people played 300 times or more. Each
era's forecasts come from a fit that did not see that era. `--plot` needs Matplotlib.
"""

import argparse
import os
import sys
from collections import defaultdict
from pathlib import Path
from statistics import correlation, fmean

from optcg.lab import Run, RunOptions
from optcg.simulations.lab.calibrating import PeoplesGames, measure_strengths, observe, read_lists, read_pairs
from optcg.simulations.results.forecasts.calibration import Coefficients
from optcg.simulations.results.forecasts.evidence import FIRST, SECOND
from optcg.simulations.results.forecasts.fitting import (
    HELD_OUT_ERA,
    Observed,
    accuracy_of,
    coefficients_from,
    left_out_forecasts,
)
from optcg.simulations.results.forecasts.forecasting import chance_between_people
from optcg.simulations.results.intervals import Chance

FEWEST_IN_A_SEAT = 150


def simulated(pair: Observed) -> float:
    return pair.mixed(*(wins / (wins + losses) for wins, losses in pair.evidence[1:]))


def say_accuracy(observed: list[Observed], forecasts: list[Chance]) -> None:
    print("Era   Pairs   50%: error   Simulated: error, r   Forecast: error, r, within its interval")
    for era in [*sorted({each.era for each in observed}), "All"]:
        pairs = [each for each in observed if era in (each.era, "All")]
        chances = [chance for each, chance in zip(observed, forecasts, strict=True) if era in (each.era, "All")]
        rates = [each.rate for each in pairs]
        raw = accuracy_of([Chance(simulated(each), 0, 1) for each in pairs], rates)
        made = accuracy_of(chances, rates)
        print(
            f"{era:5} {made.pairs:5} {100 * made.even_error:12.1f} {100 * raw.error:15.1f} {raw.correlation:5.2f}"
            f" {100 * made.error:17.1f} {made.correlation:5.2f} {made.coverage:6.0%}"
        )


def say_seats(observed: list[Observed], people: list[PeoplesGames], coefficients: Coefficients) -> None:
    gaps = []
    for pair, games in zip(observed, people, strict=True):
        if min(games.first_games, games.second_games) >= FEWEST_IN_A_SEAT:
            first, second = (chance_between_people(pair.evidence, seat, coefficients, 0) for seat in (FIRST, SECOND))
            real = games.first_wins / games.first_games - games.second_wins / games.second_games
            gaps.append((first.rate - second.rate, real))
    if len(gaps) > 1:
        agreement = correlation(*zip(*gaps, strict=True))
        print(
            f"\nThe gap between going first and second, in {len(gaps)} pairs: r {agreement:.2f}, "
            f"error {100 * fmean(abs(made - real) for made, real in gaps):.1f}; "
            f"calling it 0 errs by {100 * fmean(abs(real) for _, real in gaps):.1f}"
        )


def say_furthest_off(observed: list[Observed], names: dict[str, str]) -> None:
    misses = defaultdict(list)
    for pair in (each for each in observed if each.era != HELD_OUT_ERA):  # this list guides the training
        for leader, sign in zip(pair.leaders, (1, -1), strict=True):
            misses[pair.era, leader].append(sign * (simulated(pair) - pair.rate))
    print("\nSimulated less people's rate, in points, for each Leader with three pairs or more:")
    for (era, leader), own in sorted(misses.items(), key=lambda each: fmean(each[1])):
        if len(own) >= 3:
            print(f"{100 * fmean(own):+6.1f}  {era}  {names[leader]}")


def plot(observed: list[Observed], forecasts: list[Chance], file: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4), layout="constrained")
    panels = {"Simulated": list(map(simulated, observed)), "Forecast": [each.rate for each in forecasts]}
    for axes, (title, rates) in zip(figure.subplots(1, 2, sharey=True), panels.items(), strict=True):
        axes.plot([0, 100], [0, 100], color="0.7", linewidth=1)
        axes.plot([100 * rate for rate in rates], [100 * each.rate for each in observed], ".", alpha=0.7)
        axes.set(xlim=(0, 100), ylim=(0, 100), xlabel=f"{title} win rate (%)", ylabel="People's win rate (%)")
        axes.label_outer()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "optcg"}):
        figure.savefig(file, metadata={"Date": None} if file.suffix == ".svg" else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each pair, and for each list's strength")
    parser.add_argument("--agent", default="learned")
    parser.add_argument("--eras", nargs="+", default=["OP14", "OP15", "OP16", "OP18"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plot", type=Path, metavar="FILE")
    given = parser.parse_args()
    reference = os.environ.get("OPTCG_REFERENCE_DATA") or sys.exit("set OPTCG_REFERENCE_DATA to the reference folder")
    folder = Path(reference, "metagame")

    run = Run(RunOptions(agents=given.agent, jobs=given.jobs, seed=given.seed))
    lists, people = read_lists(folder), read_pairs(folder, given.eras)
    references = [each for era in given.eras for each in measure_strengths(run.settings, era, lists[era], given.games)]
    observed = observe(run.settings, people, references, given.games)
    forecasts, coefficients = left_out_forecasts(observed), coefficients_from(observed)
    say_accuracy(observed, forecasts)
    print(f"\n{coefficients}")
    say_seats(observed, people, coefficients)
    say_furthest_off(observed, {each.leader: str(run.ruleset.cards[each.leader]) for each in references})
    if given.plot:
        plot(observed, forecasts, given.plot)


if __name__ == "__main__":
    main()
