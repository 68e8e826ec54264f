"""Which template shows each kind of result, and what it is filled with."""

from optcg.engine.lowering.ruleset import Ruleset
from optcg.reports import charts, figures
from optcg.reports.curve import CurvePlot
from optcg.reports.faces import faces_of
from optcg.reports.rendering import page_of
from optcg.reports.viewer import life_by_turn, viewing_of
from optcg.simulations.coach.mulligan.setting import Setting
from optcg.simulations.coach.review.findings import Review, Reviews
from optcg.simulations.coach.typical_losses import typical_losses
from optcg.simulations.replays.replay import Replay, is_real
from optcg.simulations.results import weak_spots
from optcg.simulations.results.forecasts.notes import forecast_notes
from optcg.simulations.results.run_results import (
    CompareResult,
    GauntletResult,
    MatchResult,
    MatrixResult,
    Result,
    TuneResult,
)

_COMMANDS = {
    MatchResult: "simulate",
    MatrixResult: "matrix",
    GauntletResult: "gauntlet",
    CompareResult: "compare",
    TuneResult: "tune",
}


def page_for(result: Result | Review | Reviews | Setting, ruleset: Ruleset) -> str:
    if isinstance(result, Review):
        source = "REPLAY" if is_real(result.replay) else result.file or "REPLAY"
        return viewer_page(result.replay, ruleset, source, "review", review=result, plot=CurvePlot(result))
    if isinstance(result, Reviews):
        return page_of("habits.html", command="review", result=result, faces={})
    if isinstance(result, Setting):
        names = {card.number: card.name for card in (result.deck.leader, *result.deck.cards)}
        faces = faces_of(names, ruleset, ruleset.handled)
        return page_of("mulligan.html", command="mulligan", result=result, faces=faces, charts=charts, figures=figures)
    losses = typical_losses(result, ruleset) if isinstance(result, GauntletResult) and not result.interrupted else {}
    return page_of(
        f"{_COMMANDS[type(result)]}.html",
        command=_COMMANDS[type(result)],
        result=result,
        faces=faces_of(figures.card_names(result), ruleset, result.handled),
        forecast_notes=forecast_notes(result),
        viewers={opponent: viewer_page(replay, ruleset, "REPLAY") for opponent, replay in losses.items()},
        charts=charts,
        figures=figures,
        weak_spots=weak_spots,
    )


def viewer_page(replay: Replay, ruleset: Ruleset, source: str, command: str = "replay", **more: object) -> str:
    viewing = viewing_of(replay, ruleset, source)
    template = "viewer.html" if command == "replay" else f"{command}.html"
    return page_of(template, command=command, replay=replay, viewing=viewing, life=life_by_turn(viewing), **more)
