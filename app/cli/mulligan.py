"""`optcg mulligan`."""

from typing import Annotated

import typer

from optcg import coaching
from optcg.cards.file_kinds import PAGE
from optcg.cli import run_options as shared
from optcg.cli.options import DeckArgument, HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import counted, say, say_json, say_table, warn
from optcg.cli.output_files import check_outputs
from optcg.cli.progress import showing_progress
from optcg.effects.errors import OptcgError
from optcg.lab import PlayOptions
from optcg.opponents import sources_in
from optcg.simulations.agents.names import DEFAULT_AGENT
from optcg.simulations.coach.mulligan.guide import MulliganGuide
from optcg.simulations.coach.mulligan.verdict import HandVerdict

_GAMES_HELP = f"Default: {coaching.GAMES_FOR_A_HAND} pairs for a hand, and {coaching.GAMES_FOR_A_GUIDE} for a guide."


def mulligan(
    deck: DeckArgument,
    more: shared.MoreOpponents = None,
    against: shared.Against = None,
    hand: Annotated[str | None, typer.Option(metavar="CARDS", help="Five card numbers, with commas.")] = None,
    by_opponent: Annotated[bool, typer.Option("--by-opponent", help="Add a guide for each opponent.")] = False,
    games: Annotated[int | None, typer.Option("--games", "-n", metavar="GAMES", help=_GAMES_HELP)] = None,
    first: shared.FirstPlayer = "alternate",
    seed: shared.Seed = 0,
    agents: shared.Agents = DEFAULT_AGENT,
    jobs: shared.Jobs = None,
    cluster: shared.ClusterAddress = None,
    handlers: HandlerPaths = None,
    allow_illegal: shared.AllowIllegal = False,
    html: shared.HtmlFile = None,
    json: JsonFlag = False,
) -> None:
    """Say whether to keep a hand or, without --hand, which cards make a hand a keep."""
    if hand is not None and by_opponent:
        raise OptcgError("--by-opponent is for a guide; for a hand, name the opponent with --against")
    opponents = shared.opponents_from(against, more)
    check_outputs([(html, PAGE)], inputs=filter(None, [deck, *sources_in(opponents), *(handlers or ())]))
    ruleset = ruleset_for(handlers)
    options = PlayOptions(seed=seed, agents=agents, first=first, jobs=jobs, cluster=cluster, ruleset=ruleset)
    result: HandVerdict | MulliganGuide
    with showing_progress("games") as progress:
        options |= {"allow_illegal": allow_illegal, "progress": progress}
        if hand is None:
            count = coaching.GAMES_FOR_A_GUIDE if games is None else games
            result = coaching.mulligan_guide(deck, opponents, count, by_opponent=by_opponent, **options)
        else:
            count = coaching.GAMES_FOR_A_HAND if games is None else games
            result = coaching.mulligan(deck, hand, opponents, count, **options)
    if html is not None:
        from optcg.reports import write_html

        write_html(result, html, ruleset=ruleset)
    for own in result.not_shipped:
        warn(f"note: {own}")
    if json:
        say_json(result)
        return
    if isinstance(result, HandVerdict):
        _say_verdict(result)
    else:
        _say_guide(result)
    say()
    for origin in result.fields:
        say(f"Field: {origin}")
    say(f"{counted(result.games, 'game')}; {' against '.join(dict.fromkeys(result.agents))}; seed {result.seed}")


def _say_verdict(result: HandVerdict) -> None:
    names = {card.number: card.name for card in result.deck.cards}
    seat = {"a": "going first", "b": "going second", "alternate": "going first or second"}[result.first]
    say(f"{', '.join(f'{names[number]} ({number})' for number in result.hand)}, {seat}:\n")
    say_table(["", "Win rate (95% interval)"], [["Keep", result.keep], ["Redraw", result.redraw]])
    say(f"\nKeeping is worth {result.difference}. Verdict: {result.verdict}.")


def _say_guide(result: MulliganGuide) -> None:
    say("Add up the points of your five cards, and keep at 0 or more.")
    for chart in result.charts:
        title = "Going first" if chart.going_first else "Going second"
        title += f" against {chart.opponent}" if chart.opponent else ""
        say(f"\n{title}, that keeps {chart.share_kept:.0%} of hands. A redraw wins {chart.redraw}.")
        say_table(
            ["Card", "First copy, in points", "Each further copy"],
            [[f"{card.number} {card.name}", card.first_copy, card.further_copy or "-"] for card in chart.cards],
        )
