"""HTML pages. Each is one file that works offline."""

from collections.abc import Iterable
from pathlib import Path

from optcg.effects.arguments import checks_arguments
from optcg.engine.lowering.ruleset import Ruleset
from optcg.reports.faces import Face, faces_of
from optcg.reports.rendering import write_page
from optcg.rulesets import load_ruleset
from optcg.simulations.coach.mulligan.guide import MulliganGuide
from optcg.simulations.coach.mulligan.verdict import HandVerdict
from optcg.simulations.coach.review.findings import Review, Reviews
from optcg.simulations.replays.replay import Replay
from optcg.simulations.results.run_results import Result

__all__ = ["TEMPLATES", "Face", "card_faces", "write_html", "write_replay_html"]

TEMPLATES = Path(__file__).with_name("templates")  # with their style sheets and scripts


@checks_arguments
def write_html(
    result: Result | Review | Reviews | HandVerdict | MulliganGuide, path: str | Path, *, ruleset: Ruleset | None = None
) -> None:
    """Write the page of a result from `simulate`, the deck lab or the coach.

    The run's `ruleset`, if it had one, gives the cards' text.
    """
    from optcg.reports import pages

    write_page(pages.page_for(result, ruleset or load_ruleset()), path)


@checks_arguments
def write_replay_html(
    replay: Replay, path: str | Path, *, ruleset: Ruleset | None = None, source: str | Path = "REPLAY"
) -> None:
    """Write the board viewer. `source` names the replay's file in the command that the page shows."""
    from optcg.reports import pages

    write_page(pages.viewer_page(replay, ruleset or load_ruleset(), str(source)), path)


@checks_arguments
def card_faces(numbers: Iterable[str], *, ruleset: Ruleset | None = None) -> dict[str, Face]:
    """What a page says of each card: its stats, and its text in our words. Unknown numbers are left out."""
    ruleset = ruleset or load_ruleset()
    names = {number: ruleset.cards[number].name for number in numbers if number in ruleset.cards}
    return faces_of(names, ruleset, ruleset.handled)
