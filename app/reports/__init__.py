"""HTML pages. Each is one file that works offline."""

from collections.abc import Iterable
from pathlib import Path

from optcg.effects.arguments import checks_arguments
from optcg.engine.lowering.ruleset import Ruleset
from optcg.reports.faces import Face, faces_of
from optcg.reports.rendering import write_page
from optcg.rulesets import load_ruleset
from optcg.simulations.replays.replay import Replay
from optcg.simulations.results import weak_spots
from optcg.simulations.results.run_results import (
    CompareResult,
    GauntletResult,
    MatchResult,
    MatrixResult,
    Result,
    TuneResult,
)

__all__ = ["TEMPLATES", "Face", "card_faces", "write_html", "write_replay_html"]

TEMPLATES = Path(__file__).with_name("templates")  # with their style sheets and scripts

_COMMANDS = {
    MatchResult: "simulate",
    MatrixResult: "matrix",
    GauntletResult: "gauntlet",
    CompareResult: "compare",
    TuneResult: "tune",
}


@checks_arguments
def write_html(result: Result, path: str | Path, *, ruleset: Ruleset | None = None) -> None:
    """Write the report of a result from `simulate`, `matrix`, `gauntlet`, `compare` or `tune`.

    The run's `ruleset`, if it had one, gives the cards' text.
    """
    from optcg.reports import charts, figures

    command = _COMMANDS[type(result)]
    faces = faces_of(figures.card_names(result), ruleset or load_ruleset(), result.handled)
    write_page(
        f"{command}.html",
        Path(path),
        command=command,
        result=result,
        faces=faces,
        charts=charts,
        figures=figures,
        weak_spots=weak_spots,
    )


@checks_arguments
def write_replay_html(
    replay: Replay, path: str | Path, *, ruleset: Ruleset | None = None, source: str | Path = "REPLAY"
) -> None:
    """Write the board viewer. `source` names the replay's file in the command that the page shows."""
    from optcg.reports.viewer import life_by_turn, viewing_of

    viewing = viewing_of(replay, ruleset or load_ruleset(), str(source))
    write_page("viewer.html", Path(path), command="replay", replay=replay, viewing=viewing, life=life_by_turn(viewing))


@checks_arguments
def card_faces(numbers: Iterable[str], *, ruleset: Ruleset | None = None) -> dict[str, Face]:
    """What a page says of each card: its stats, and its text in our words. Unknown numbers are left out."""
    ruleset = ruleset or load_ruleset()
    names = {number: ruleset.cards[number].name for number in numbers if number in ruleset.cards}
    return faces_of(names, ruleset, ruleset.handled)
