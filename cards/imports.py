"""The cards that the user has imported, kept in the user's data folder.

The store holds printed text. Its atoms are a cache in a second file, so reading never rewrites what the user gave.
"""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from optcg.cards.card import Card, PrintedCard
from optcg.cards.files import read_bytes, write_atomically
from optcg.cards.pool import Pool, set_of
from optcg.effects.errors import OptcgError

STORE_VERSION = 1
_MAX_STORE_SIZE = 500_000_000


class ImportedCard(msgspec.Struct, frozen=True, omit_defaults=True):
    """`source` is the name of the file that the card came from."""

    printed: PrintedCard
    source: str
    replaces_shipped: bool = False

    @property
    def in_force(self) -> bool:
        """A card that a later release ships gives way to it, unless the user asked to replace the shipped card."""
        return self.replaces_shipped or self.printed.id not in Pool()


class ImportStore(msgspec.Struct, frozen=True):
    version: int
    cards: tuple[ImportedCard, ...]


class _Versioned(msgspec.Struct):
    version: int


class _ParsedCache(msgspec.Struct):
    version: int
    key: str
    cards: tuple[Card, ...]


def data_folder() -> Path:
    if folder := os.environ.get("OPTCG_DATA_DIR"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("optcg", appauthor=False)


def store_path() -> Path:
    return data_folder() / "imported-cards.json"


def _cache_path() -> Path:
    return data_folder() / "imported-cards.cache.json"


def list_imports() -> tuple[ImportedCard, ...]:
    """Every stored card, in order of card number."""
    path = store_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a folder that may not be entered)
        return ()
    data = read_bytes(path, _MAX_STORE_SIZE, "store of imported cards")
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if version != STORE_VERSION:
            raise OptcgError(f"{path} has format version {version}, but this optcg reads {STORE_VERSION}: upgrade it")
        return msgspec.json.decode(data, type=ImportStore).cards
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise OptcgError(f"{path} is damaged ({error}): mend it, or run `optcg cards remove --all`") from None


def imported_cards() -> tuple[Card, ...]:
    """The imported cards in force. The grammar is loaded only if it or the store has changed since the last call."""
    printed = [stored.printed for stored in list_imports() if stored.in_force]
    if not printed:
        return ()
    from optcg.effects.grammar import GRAMMAR_VERSION

    key = f"{GRAMMAR_VERSION}:{hashlib.sha256(msgspec.json.encode(printed)).hexdigest()}"
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        cache = msgspec.json.decode(_cache_path().read_bytes(), type=_ParsedCache)
        if (cache.version, cache.key) == (STORE_VERSION, key):
            return cache.cards
    cards = tuple(card.parsed() for card in printed)
    with suppress(OptcgError):  # a folder that cannot be written to costs only time
        write_atomically(_cache_path(), msgspec.json.encode(_ParsedCache(STORE_VERSION, key, cards)))
    return cards


def update_imports(add: Iterable[ImportedCard] = (), drop: Iterable[str] = ()) -> None:
    """Store cards, each in place of any earlier import of its number, and forget the numbers in `drop`."""
    before = {card.printed.id: card for card in list_imports()}
    after = before | {card.printed.id: card for card in add}
    for number in drop:
        after.pop(number, None)
    if after != before:
        store = ImportStore(STORE_VERSION, tuple(after[number] for number in sorted(after)))
        write_atomically(store_path(), msgspec.json.format(msgspec.json.encode(store)) + b"\n")


def remove_imports(names: Iterable[str]) -> list[str]:
    """Remove imports by card number or set code, and return their numbers. If a name matches none, nothing changes."""
    stored = [card.printed.id for card in list_imports()]
    numbers: set[str] = set()
    for name in names:
        matches = [number for number in stored if name.upper() in (number, set_of(number))]
        if not matches:
            raise OptcgError(f"no imported card or set is called {name!r}; `optcg cards imports` lists them")
        numbers.update(matches)
    update_imports(drop=numbers)
    return sorted(numbers)


def remove_all_imports() -> None:
    """This works on a damaged store too."""
    try:
        store_path().unlink(missing_ok=True)
        _cache_path().unlink(missing_ok=True)
    except OSError as error:
        raise OptcgError(f"cannot remove {error.filename}: {error.strerror}") from None
