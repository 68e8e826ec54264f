"""`optcg gauntlet`."""

from typing import Annotated

import typer

from optcg import lab
from optcg.cli import run_options as flags
from optcg.cli.options import HandlerPaths, JsonFlag
from optcg.cli.output import say, say_table
from optcg.cli.running import opponents_from, run_and_report, run_options
from optcg.simulations.intervals import Rate
from optcg.simulations.results import GauntletResult


def gauntlet(
    deck: Annotated[str, typer.Argument(metavar="DECK", help=flags.DECK_HELP)],
    opponents: Annotated[list[str] | None, typer.Argument(metavar="[OPPONENTS...]", help=flags.OPPONENTS_HELP)] = None,
    games: Annotated[int, typer.Option("--games", "-n", metavar="GAMES", help="For each matchup.")] = lab.DEFAULT_GAMES,
    record: flags.Record = None,
    seed: flags.Seed = 0,
    agents: flags.Agents = lab.DEFAULT_AGENT,
    first: flags.FirstPlayer = "alternate",
    jobs: flags.Jobs = None,
    out: flags.Out = None,
    cluster: flags.ClusterAddress = None,
    handlers: HandlerPaths = None,
    allow_illegal: flags.AllowIllegal = False,
    html: flags.HtmlFile = None,
    csv: flags.CsvFile = None,
    json: JsonFlag = False,
) -> None:
    """Play one deck against a field, and show how each matchup and each card did."""

    def play(options: lab.RunOptions) -> GauntletResult:
        return lab.gauntlet(deck, opponents_from(opponents, None), games, record=record, **options)

    options = run_options(seed, agents, first, jobs, out, cluster, handlers, allow_illegal)
    run_and_report(play, _describe, options, json, html, csv)


def _describe(result: GauntletResult) -> None:
    rows = [
        [each.decks[1], f"{share:.0%}", each.win_rates[0], _brief(each.going_first[0]), _brief(each.going_second[0])]
        for each, share in zip(result.matchups, result.shares, strict=True)
    ]
    total = ["The field", "100%", result.win_rate, _brief(result.going_first), _brief(result.going_second)]
    say_table([f"{result.deck} against", "Share", "Win rate (95% interval)", "First", "Second"], [*rows, total])
    say("\nWin rates by card, and copies a game:")
    say_table(
        ["Card", "Copies", "When drawn", "Not drawn", "Opening hand", "Played", "Countered", "Left in hand"],
        [
            [
                f"{card.number} {card.name}",
                card.copies,
                card.drawn,
                _brief(card.not_drawn),
                _brief(card.opening_hand),
                *(f"{mean:.2f}" for mean in (card.played, card.countered, card.left_in_hand)),
            ]
            for card in sorted(result.cards, key=lambda card: -(card.drawn.rate or 0))
        ],
    )


def _brief(rate: Rate) -> str:
    return "-" if rate.rate is None else f"{rate.rate:.1%}"
