"""`optcg deck`: show, convert, diff and list."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

import msgspec
import typer

from optcg.cards.bundled import bundled_decks
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.deck_summary import DeckSummary, differences, summarise
from optcg.cards.decklist import read_deck
from optcg.cards.decklist.numbers import as_number
from optcg.cards.decklist.writers import FORMS
from optcg.cards.metagame import shipped_field
from optcg.cards.odds import odds_of_seeing
from optcg.cards.validation import require_known, unsupported_cards
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import DeckArgument, HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import say, say_json, say_table, warn
from optcg.deck_building import write_deck
from optcg.effects.errors import OptcgError

deck = typer.Typer(help="Show, convert, compare and list decks.", no_args_is_help=True, rich_markup_mode=None)

_LONGEST_BAR = 50


@deck.command()
def show(
    source: DeckArgument,
    turn: Annotated[int, typer.Option(min=0, max=40, help="Give the odds by this turn of yours; 0 is the hand.")] = 3,
    card: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBER", help="Give this card's odds turn by turn. Repeat it for any of several cards."),
    ] = None,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Show the cost curve, Counters, Triggers, Blockers and types, and the odds of seeing each card."""
    ruleset = ruleset_for(handlers)
    cards = ruleset.cards
    shown = read_deck(source, cards)
    require_known(shown, cards)
    own = note_not_shipped([shown.leader, *shown.cards], ruleset)
    summary = summarise(shown, cards)
    wanted = _wanted_cards(card or [], shown)
    copies = sum(shown.cards[number] for number in wanted)
    by_turn = [_odds(copies, shown.size, each) for each in range(turn + 1)] if wanted else []
    odds = {number: _odds(count, shown.size, turn) for number, count in shown.cards.items()}
    if json:
        facts = {"name": shown.name, "leader": shown.leader or None, "cards": shown.cards, **own}
        say_json(facts | msgspec.structs.asdict(summary) | {"turn": turn, "odds": odds, "odds_by_turn": by_turn})
        return
    say(f"{shown.name or 'Deck'}: {_leader(shown, cards)}, {shown.size} cards")
    _show_summary(summary)
    say(f"\nOdds of seeing a copy by your turn {turn}. A mulligan redraws a hand that has none.")
    ordered = sorted((cards[number] for number in shown.cards), key=lambda each: (each.category, each.cost, each.id))
    rows = [[each.id, each.name, shown.cards[each.id], each.cost, *_percents(odds[each.id])] for each in ordered]
    columns = ["First", "Second", "First+mulligan", "Second+mulligan"]
    say_table(["Card", "Name", "Copies", "Cost", *columns], rows, left=2)
    if wanted:
        say(f"\nOdds of seeing {' or '.join(str(cards[number]) for number in wanted)}, {copies} copies")
        say_table(["Turn", *columns], [[each or "hand", *_percents(row)] for each, row in enumerate(by_turn)])
    if unsupported := unsupported_cards(shown, cards):
        say(f"\nThe engine cannot play yet: {', '.join(each.card_id for each in unsupported)}")


def _wanted_cards(typed: list[str], shown: Deck) -> list[str]:
    numbers = list(dict.fromkeys(as_number(text) or text for text in typed))
    for number in numbers:
        if number not in shown.cards:
            raise OptcgError(f"--card takes the number of a card in the main deck, and {number!r} is none")
    return numbers


def _odds(copies: int, size: int, turn: int) -> dict[str, float]:
    chance = partial(odds_of_seeing, copies, size, turn)
    return {
        "first": float(chance(going_first=True, mulligan=False)),
        "second": float(chance(going_first=False, mulligan=False)),
        "first_with_mulligan": float(chance(going_first=True, mulligan=True)),
        "second_with_mulligan": float(chance(going_first=False, mulligan=True)),
    }


def _percents(odds: dict[str, float]) -> list[str]:
    return [f"{chance:.1%}" for chance in odds.values()]


def _show_summary(summary: DeckSummary) -> None:
    counters = {f"+{value}" if value else "none": copies for value, copies in summary.counters.items()}
    say(f"\nCategories  {_tally({name.title(): copies for name, copies in summary.categories.items()})}")
    say(f"Counters    {_tally(counters | {'Counter Events': summary.counter_events})}")
    say(f"Triggers    {summary.triggers}")
    say(f"Blockers    {summary.blockers}")
    say(f"Types       {_tally(summary.types)}")
    say("\nCost curve")
    for cost in range(min(summary.cost_curve, default=1), max(summary.cost_curve, default=0) + 1):
        copies = summary.cost_curve.get(cost, 0)
        say(f"{cost:>4} {copies:>3} {'#' * min(copies, _LONGEST_BAR)}".rstrip())


def _tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name}: {copies}" for name, copies in counts.items())


def _leader(of: Deck, cards: Mapping[str, Card]) -> str:
    return str(cards.get(of.leader, of.leader or "no Leader"))


@deck.command()
def convert(
    source: DeckArgument,
    to: Annotated[str, typer.Option(metavar="FORM", help=f"One of: {', '.join(FORMS)}.")],
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Write a deck in another form."""
    ruleset = ruleset_for(handlers)
    cards = ruleset.cards
    original = read_deck(source, cards)
    text = write_deck(original, to, ruleset=ruleset)
    if unknown := [number for number in (original.leader, *original.cards) if number and number not in cards]:
        warn(f"warning: these are not known cards: {', '.join(unknown)}")
    if json:
        say_json({"text": text})
    else:
        # Excel reads UTF-8 as Windows-1252 unless a byte-order mark comes first.
        say(f"\ufeff{text}" if "csv".startswith(to.lower()) and not text.isascii() else text)


@deck.command()
def diff(before: DeckArgument, after: DeckArgument, handlers: HandlerPaths = None, json: JsonFlag = False) -> None:
    """Show what changes from the first deck to the second."""
    cards = ruleset_for(handlers).cards
    old, new = read_deck(before, cards), read_deck(after, cards)
    changes = differences(old, new)
    same = not changes and old.leader == new.leader
    if json:
        say_json({"same": same, "leaders": [old.leader or None, new.leader or None], "changes": changes})
        return
    if old.leader != new.leader:
        say(f"Leader: {_leader(old, cards)} -> {_leader(new, cards)}")
    for number, (was, now) in sorted(changes.items(), key=lambda item: item[1].now > item[1].was):  # out, then in
        say(f"{now - was:+d} {cards.get(number, number)}: {was} -> {now}")
    removed = sum(max(0, was - now) for was, now in changes.values())
    added = sum(max(0, now - was) for was, now in changes.values())
    say("The decks are the same." if same else f"{removed} out, {added} in")


@deck.command("list")
def list_bundled(json: JsonFlag = False) -> None:
    """List the bundled decks: the starter decks, the field, and earlier tournament lists."""
    if json:
        for each in bundled_decks():
            say_json(each)
        return
    cards = ruleset_for(None).cards
    starters = [[each.name, each.title, cards[each.leader], each.doubt] for each in bundled_decks() if not each.era]
    field = [[each.name, cards[each.leader], f"{each.share:.1%}"] for each in bundled_decks() if each.share]
    earlier = [each for each in bundled_decks() if each.era and not each.share]
    tournament = [[each.name, cards[each.leader], each.era, each.date] for each in earlier]
    say_table(["Starter", "Title", "Leader", "Doubt"], starters, left=4)
    say(f"\nField: {shipped_field().origin}")
    say_table(["Deck", "Leader", "Share"], field, left=2)
    say()
    say_table(["Tournament list", "Leader", "Era", "Played"], tournament, left=4)
