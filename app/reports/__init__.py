"""HTML pages. Each is one file that works offline."""

from pathlib import Path

from optcg.engine.lowering.ruleset import Ruleset
from optcg.reports.rendering import write_page
from optcg.rulesets import load_ruleset
from optcg.simulations.replays.replay import Replay
from optcg.simulations.results.run_results import (
    CompareResult,
    GauntletResult,
    MatchResult,
    MatrixResult,
    Result,
    TuneResult,
)

__all__ = ["write_html", "write_replay_html"]

_COMMANDS = {
    MatchResult: "simulate",
    MatrixResult: "matrix",
    GauntletResult: "gauntlet",
    CompareResult: "compare",
    TuneResult: "tune",
}


def write_html(result: Result, path: str | Path) -> None:
    """Write the report of a result from `simulate`, `matrix`, `gauntlet`, `compare` or `tune`."""
    from optcg.reports import charts, figures

    command = _COMMANDS.get(type(result))
    if command is None:
        raise TypeError(f"expected a result of {', '.join(_COMMANDS.values())}, not {type(result).__name__}")
    write_page(f"{command}.html", Path(path), command=command, result=result, charts=charts, figures=figures)


def write_replay_html(
    replay: Replay, path: str | Path, *, ruleset: Ruleset | None = None, source: str | Path = "REPLAY"
) -> None:
    """Write the board viewer. `source` names the replay's file in the command that the page shows."""
    from optcg.reports.viewer import viewing_of

    viewing = viewing_of(replay, ruleset or load_ruleset(), str(source))
    write_page("viewer.html", Path(path), command="replay", replay=replay, viewing=viewing)
