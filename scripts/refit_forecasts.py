"""Refit the shipped forecasts.

    python scripts/refit_forecasts.py FOLDER               after the model or the rules have changed
    python scripts/refit_forecasts.py FOLDER --era OP19    for a new set, from its lists alone

FOLDER has `lists.jsonl`, with rows such as {"era": "OP19", "leader": "OP19-001", "cards": {"OP19-004": 4, ...}}.
Without `--era` it needs people's results too, in `matchups.jsonl`. Eras that FOLDER lacks are measured again from their
stored lists. The games are played by the installed optcg, so install this tree first.
"""

import argparse
import sys
from pathlib import Path

import msgspec

from optcg import Deck, OptcgError
from optcg.cards.files import write_atomically
from optcg.lab import Run, RunOptions
from optcg.simulations.agents.learned import model
from optcg.simulations.lab.calibrating import deck_of, measure_strengths, observe, read_lists, read_pairs
from optcg.simulations.results.forecasts.calibration import Calibration, read_calibration
from optcg.simulations.results.forecasts.fitting import accuracy_of, coefficients_from, left_out_forecasts
from optcg.simulations.runs.settings import Settings

SIMULATIONS = Path(__file__).parents[1] / "simulations"
IN_SOURCE = SIMULATIONS / "results" / "forecasts" / "data" / "calibration.json"
MODEL_IN_SOURCE = SIMULATIONS / "agents" / "learned" / "data" / "model.json"


def refitted(settings: Settings, folder: Path, games: int) -> Calibration:
    lists: dict[str, dict[str, Deck]] = {}
    for each in read_calibration(IN_SOURCE).references:
        lists.setdefault(each.era, {})[each.leader] = deck_of(each)
    lists |= read_lists(folder)
    references = [each for era in lists for each in measure_strengths(settings, era, lists[era], games)]
    observed = observe(settings, read_pairs(folder, lists), references, games)
    return Calibration(
        model=model.load_model(model.SHIPPED_PATH).digest(),
        coefficients=coefficients_from(observed),
        accuracy=accuracy_of(left_out_forecasts(observed), [each.rate for each in observed]),
        references=tuple(references),
    )


def with_era(settings: Settings, folder: Path, era: str, games: int) -> Calibration:
    shipped = read_calibration(IN_SOURCE)
    if shipped.model != model.load_model(model.SHIPPED_PATH).digest():
        raise OptcgError("the model has changed, so refit all eras: leave out --era")
    lists = read_lists(folder).get(era, {})
    if len(lists) < 2:
        raise OptcgError(f"{folder / 'lists.jsonl'} needs lists of two or more Leaders of {era}")
    kept = (each for each in shipped.references if each.era != era)
    return msgspec.structs.replace(shipped, references=(*kept, *measure_strengths(settings, era, lists, games)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--era")
    parser.add_argument("--games", type=int, default=1000, help="for each list, and for each of people's pairs")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--to", type=Path, default=IN_SOURCE, metavar="FILE")
    given = parser.parse_args()
    try:
        if model.SHIPPED_PATH.read_bytes() != MODEL_IN_SOURCE.read_bytes():
            raise OptcgError("the installed model is not this tree's, so install it again")
        settings = Run(RunOptions(agents="learned", jobs=given.jobs)).settings
        if given.era:
            calibration = with_era(settings, given.folder, given.era, given.games)
        else:
            calibration = refitted(settings, given.folder, given.games)
    except (OptcgError, OSError, msgspec.DecodeError) as error:
        sys.exit(f"error: {error}")
    write_atomically(given.to, msgspec.json.encode(calibration).replace(b'{"era"', b'\n{"era"') + b"\n")
    print(calibration.coefficients, calibration.accuracy, sep="\n")


if __name__ == "__main__":
    main()
