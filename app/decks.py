"""Reading and validating decks from Python."""

import datetime
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from optcg.cards import decklist, validation
from optcg.cards.bundled import find_field
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.decklist.entries import MAX_CARDS
from optcg.cards.regulations import load_regulations
from optcg.cards.validation import Validation
from optcg.effects.arguments import checked, checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import judge
from optcg.rulesets import load_ruleset

DeckSource: TypeAlias = Deck | str | bytes | Path | Mapping[str, object] | list[Any]


@checks_arguments
def read_deck(source: DeckSource, *, ruleset: Ruleset | None = None) -> Deck:
    """Read a deck in any form. It need not be legal; a list that cannot be read raises `OptcgError`.

    `source` is a path, a bundled name such as "ST01", a pasted list or link, a file's bytes, or decoded JSON.
    Text from strangers should be passed as bytes, which are never taken for a path.
    """
    return _read(source, (ruleset or load_ruleset()).cards)


@checks_arguments
def validate(
    deck: DeckSource,
    format: str = "standard",
    date: datetime.date | str | None = None,
    *,
    regulations: str | Path | None = None,
    ruleset: Ruleset | None = None,
) -> Validation:
    """Everything that is wrong with a deck in a format on a day, which is today by default.

    `deck` is whatever `read_deck` takes. `regulations` is your own file of bans and formats.
    """
    ruleset = ruleset or load_ruleset()
    rules = load_regulations(None if regulations is None else Path(regulations)).rules(format, date)
    return judge(_read(deck, ruleset.cards), ruleset, rules)


def playable_deck(source: DeckSource, ruleset: Ruleset, allow_illegal: bool = False) -> Deck:
    """Read a deck, and refuse it if the engine could not play it faithfully."""
    deck = _read(source, ruleset.cards)
    validation.require_playable(deck, ruleset.cards, waive_legality=allow_illegal)
    return deck


def _checked(deck: Deck) -> Deck:
    """A deck that was built by hand has met none of the reader's limits."""
    counts = checked(deck.cards, dict[str, int], "deck.cards")
    for number, copies in counts.items():
        if not 0 <= copies <= MAX_CARDS:
            raise OptcgError(f"the count of {number} must be a whole number from 0 to {MAX_CARDS:,}, not {copies!r}")
    cards = {number: copies for number, copies in counts.items() if copies}
    return Deck(checked(deck.leader, str, "deck.leader"), cards, checked(deck.name, str, "deck.name"))


def _read(source: DeckSource, cards: Mapping[str, Card]) -> Deck:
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
