"""Teaching the learned agent a deck, from Python. It needs the extra `train`."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.lab import Run, RunOptions
from optcg.opponents import FIELD, Decks, Opponents
from optcg.simulations.agents.learned.model import SHIPPED_PATH
from optcg.simulations.results.run_results import TrainResult

DEFAULT_GAMES = 40_000


@checks_arguments
def train(
    decks: Decks,
    model: str | Path,
    against: Opponents | None = None,
    games: int = DEFAULT_GAMES,
    *,
    start: str | Path | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: str | Path | None = None,
    cluster: str | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> TrainResult:
    """Go on from the shipped model, or from the file `start`, and keep the new one in the file `model`.

    The same call resumes, and one with more `games` goes further. Play the model as the agent "learned:FILE".
    """
    if missing := [name for name in ("torch", "scipy") if find_spec(name) is None]:
        raise OptcgError(f"training needs {' and '.join(missing)}: install optcg with its extra, `optcg[train]`")
    from optcg.simulations.training.specialising import specialise

    options = RunOptions(seed=seed, jobs=jobs, out=out, cluster=cluster, ruleset=ruleset, progress=progress)
    run = Run(options | RunOptions(allow_illegal=allow_illegal))
    field = run.field(FIELD if against is None else against)
    start_file = SHIPPED_PATH if start is None else Path(start)
    return specialise(run.settings, run.lineup(decks).decks, field, against is None, games, start_file, Path(model))
