"""Whatever stands for a deck in the Python API."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from optcg.cards import decklist
from optcg.cards.bundled import find_field
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.decklist.entries import MAX_CARDS
from optcg.effects.arguments import checked
from optcg.effects.errors import OptcgError

DeckSource: TypeAlias = Deck | str | bytes | Path | Mapping[str, object] | list[Any]


def _checked(deck: Deck) -> Deck:
    """A deck that was built by hand has met none of the reader's limits."""
    counts = checked(deck.cards, dict[str, int], "deck.cards")
    for number, copies in counts.items():
        if not 0 <= copies <= MAX_CARDS:
            raise OptcgError(f"the count of {number} must be a whole number from 0 to {MAX_CARDS:,}, not {copies!r}")
    cards = {number: copies for number, copies in counts.items() if copies}
    return Deck(checked(deck.leader, str, "deck.leader"), cards, checked(deck.name, str, "deck.name"))


def deck_from(source: DeckSource, cards: Mapping[str, Card]) -> Deck:
    if isinstance(source, Deck):
        return _checked(source)
    if isinstance(source, str) and find_field(source) and not Path(source).is_file():
        raise OptcgError(f"{source} is several decks: name one from `optcg deck list`, or use `optcg gauntlet`")
    if isinstance(source, str | Path):
        return decklist.read_deck(source, cards)
    if isinstance(source, bytes):
        return decklist.parse_deck(source, cards)
    if not isinstance(source, Mapping | list):
        raise OptcgError(f"cannot read a deck from a value of type {type(source).__name__}")
    try:
        document = msgspec.json.encode(dict(source) if isinstance(source, Mapping) else source)
    except (TypeError, ValueError) as error:
        raise OptcgError(f"cannot read a deck from this value: {error}") from None
    return decklist.parse_deck(document, cards)
