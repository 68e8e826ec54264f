"""What a deck is made of, and how two decks differ."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.matching import has_keyword, has_timing


class DeckSummary(msgspec.Struct, frozen=True):
    """Copies in the main deck, by printed facts. `counters` is by Counter value, 0 for none."""

    categories: dict[str, int]
    cost_curve: dict[int, int]
    counters: dict[int, int]
    counter_events: int
    triggers: int
    blockers: int
    types: dict[str, int]


class Copies(NamedTuple):
    was: int
    now: int


def summarise(deck: Deck, cards: Mapping[str, Card]) -> DeckSummary:
    copies = [cards[number] for number in deck.expanded()]
    return DeckSummary(
        categories=dict(Counter(card.category for card in copies).most_common()),
        cost_curve=dict(sorted(Counter(card.cost for card in copies).items())),
        counters=dict(sorted(Counter(card.counter for card in copies).items())),
        counter_events=sum(has_timing(card, "counter") for card in copies),
        triggers=sum(has_timing(card, "trigger") for card in copies),
        blockers=sum(has_keyword(card, "blocker") for card in copies),
        types=dict(Counter(name for card in copies for name in card.types).most_common()),
    )


def differences(before: Deck, after: Deck) -> dict[str, Copies]:
    """The copies before and after, for each number whose count in the main deck changed."""
    numbers = sorted(before.cards.keys() | after.cards.keys())
    counts = {number: Copies(before.cards.get(number, 0), after.cards.get(number, 0)) for number in numbers}
    return {number: copies for number, copies in counts.items() if copies.was != copies.now}
