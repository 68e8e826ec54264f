"""The decks that ship with the package: the starter decks, the field's lists, and earlier tournament lists."""

import datetime
from functools import cache, partial
from typing import Literal

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldDeck, Metagame, shipped_field
from optcg.cards.pool import DATA_FOLDER
from optcg.effects.errors import OptcgError

_FILE = DATA_FOLDER / "decks.json"


class BundledDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`doubt` says why a starter's counts may be wrong. `era` is the newest set when a list was played.

    `share` is its part of the field, if it is in it.
    """

    name: str
    title: str
    leader: str
    cards: dict[str, int]
    doubt: str = ""
    era: str = ""
    date: str = ""
    share: float = 0


class _Bundle(msgspec.Struct, frozen=True):
    version: Literal[1]
    starters: tuple[BundledDeck, ...]
    tournament: tuple[BundledDeck, ...]


@cache
def _bundle() -> _Bundle:
    return msgspec.json.decode(_FILE.read_bytes(), type=_Bundle)


def field_names() -> list[str]:
    """The lists of the field, the most played first."""
    return [deck.name for deck in shipped_field().decks]


def tournament_names() -> list[str]:
    """Twelve tournament lists of OP17, which stay as they are so that benchmarks can be compared."""
    return [deck.name for deck in _bundle().tournament]


def find_field(name: str) -> Metagame | None:
    """`field` is today's. `field-op17` is the tournament lists, in equal shares."""
    if name != "field-op17":
        return shipped_field() if name == "field" else None
    lists = _bundle().tournament
    return Metagame(
        name="OP17",
        date=datetime.date.fromisoformat(max(deck.date for deck in lists)),
        source="tournament lists from OnePieceTopDecks, Limitless and Cardrush, in equal shares",
        decks=tuple(FieldDeck(deck.name, 1, deck.leader, deck.cards) for deck in lists),
    )


@cache
def bundled_decks() -> tuple[BundledDeck, ...]:
    field = shipped_field()
    of_field = map(partial(_listed, field), field.decks, field.shares)
    return (*_bundle().starters, *of_field, *_bundle().tournament)


def _listed(field: Metagame, deck: FieldDeck, share: float) -> BundledDeck:
    title = deck.name.removesuffix(f"-{field.name.lower()}").replace("-", " ").title()
    return BundledDeck(deck.name, title, deck.leader, deck.cards, era=field.name, date=str(field.date), share=share)


def find_bundled(name: str) -> BundledDeck | None:
    """Letter case and hyphens do not matter: the box of ST01 says ST-01."""
    wanted = name.strip().replace("-", "").casefold()
    return next((deck for deck in bundled_decks() if deck.name.replace("-", "").casefold() == wanted), None)


def bundled_deck(name: str) -> Deck:
    found = find_bundled(name)
    if found is None:
        raise OptcgError(f"no bundled deck is named {name!r}; `optcg deck list` shows them")
    return Deck(found.leader, dict(found.cards), found.name)
