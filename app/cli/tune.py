"""`optcg tune`."""

from collections.abc import Container, Mapping
from typing import Annotated

import typer

from optcg import lab
from optcg.cards.card import Card
from optcg.cards.decklist import read_card_numbers, read_deck
from optcg.cli.compare import say_changes, say_piloting
from optcg.cli.options import DeckArgument, RegulationsDate, RegulationsFile
from optcg.cli.output import say
from optcg.cli.run_options import Against, MoreOpponents, RunFlags, opponents_from, with_run_flags
from optcg.cli.running import run_and_report
from optcg.opponents import sources_in
from optcg.rulesets import load_ruleset
from optcg.simulations.results.run_results import TuneResult

_CARDS_HELP = "Card numbers with commas between, or a file written as a deck list is."


@with_run_flags
def tune(
    flags: RunFlags,
    deck: DeckArgument,
    more: MoreOpponents = None,
    against: Against = None,
    budget: Annotated[
        int, typer.Option("--budget", "-n", metavar="GAMES", help="The most games to play, besides those of the veto.")
    ] = lab.DEFAULT_BUDGET,
    swaps: Annotated[int, typer.Option(metavar="N", help="The most cards to change for others.")] = lab.DEFAULT_SWAPS,
    lock: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=f"Keep these. {_CARDS_HELP}")] = None,
    candidates: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help=f"Put in only these. {_CARDS_HELP}")
    ] = None,
    format_name: Annotated[
        str | None, typer.Option("--format", metavar="NAME", help="Default: the strictest that allows the deck.")
    ] = None,
    date: RegulationsDate = None,
    regulations: RegulationsFile = None,
) -> None:
    """Search for legal swaps that improve a deck, and confirm them on fresh seeds."""
    opponents = opponents_from(against, more)

    def play(options: lab.RunOptions) -> TuneResult:
        cards = (options.get("ruleset") or load_ruleset()).cards
        original = read_deck(deck, cards)
        return lab.tune(
            original,
            opponents,
            budget,
            swaps=swaps,
            lock=_card_numbers(lock or [], cards, original.cards),
            candidates=_card_numbers(candidates, cards) if candidates else None,
            format=format_name,
            date=date,
            regulations=regulations,
            **options,
        )

    run_and_report(
        play, _describe, flags, [deck, *sources_in(opponents), *(lock or ()), *(candidates or ()), regulations]
    )


def _card_numbers(values: list[str], cards: Mapping[str, Card], preferred: Container[str] = ()) -> list[str]:
    return [number for value in values for number in read_card_numbers(value, cards, preferred)]


def _describe(result: TuneResult) -> None:
    say(f"Tried {result.tried} of {result.candidates} candidates that are legal in {result.format}.")
    for suggestion in result.suggestions:
        verdict = "Confirmed" if suggestion.confirmed else "Not confirmed"
        if suggestion.vetoed:
            verdict = "Vetoed by `search`, although it gained"
        say(f"\n{verdict} on fresh seeds: {suggestion.difference}")
        say_changes(suggestion.changes)
        if second := suggestion.with_search:
            say(f"With `search` as the pilot, in {second.pairs} pairs of games: {second}")
        say_piloting(suggestion.piloting)
    if result.best is None:
        say(f"\nNo gain was confirmed for {result.deck}. A larger --budget can find smaller ones.")
        return
    best = result.best
    if best.old_forecast and best.new_forecast:
        say(f"\nForecast between people: the best list {best.new_forecast}, and {result.deck} {best.old_forecast}.")
    say(f"\nThe best list wins {best.new_win_rate} of simulated games, and {result.deck} {best.old_win_rate}:")
    for number, copies in [(best.deck.leader, 1), *best.deck.cards.items()]:
        say(f"{copies}x{number}")
