"""The decks that ship with the package: the starter decks, and a field of recent tournament lists."""

from functools import cache
from typing import Literal

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.pool import DATA_FOLDER
from optcg.effects.errors import OptcgError

_FILE = DATA_FOLDER / "decks.json"


class BundledDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`doubt` says why a starter's counts may be wrong. `era` is the newest set when a tournament list was played."""

    name: str
    title: str
    leader: str
    cards: dict[str, int]
    doubt: str = ""
    era: str = ""
    date: str = ""


class _Bundle(msgspec.Struct, frozen=True):
    version: Literal[1]
    starters: tuple[BundledDeck, ...]
    field: tuple[BundledDeck, ...]


@cache
def _bundle() -> _Bundle:
    return msgspec.json.decode(_FILE.read_bytes(), type=_Bundle)


def field_names() -> list[str]:
    """Standard-legal tournament lists of different Leaders, newest first."""
    return [deck.name for deck in _bundle().field]


def tournament_names() -> list[str]:
    """Twelve tournament lists of OP17, which stay as they are so that benchmarks can be compared."""
    return [deck.name for deck in _bundle().field]


def bundled_decks() -> tuple[BundledDeck, ...]:
    return _bundle().starters + _bundle().field


def find_bundled(name: str) -> BundledDeck | None:
    """Letter case and hyphens do not matter: the box of ST01 says ST-01."""
    wanted = name.strip().replace("-", "").casefold()
    return next((deck for deck in bundled_decks() if deck.name.replace("-", "").casefold() == wanted), None)


def bundled_deck(name: str) -> Deck:
    found = find_bundled(name)
    if found is None:
        raise OptcgError(f"no bundled deck is named {name!r}; `optcg deck list` shows them")
    return Deck(found.leader, dict(found.cards), found.name)
