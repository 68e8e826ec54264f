"""The cards that the user has imported, kept in the user's data folder.

The store holds printed text. Its atoms are a cache in a second file, so reading never rewrites what the user gave.
"""

import codecs
import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, Literal

import msgspec

from optcg.cards.card import Card, PrintedCard
from optcg.cards.edited_json import decode_json
from optcg.cards.files import read_bytes, write_atomically
from optcg.cards.pool import Pool, set_of
from optcg.cards.stored import decode_stored
from optcg.effects.errors import OptcgError

_FORMAT: Final = "optcg-imported-cards"
_VERSION: Final = 1
_WHAT = "store of imported cards"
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


class ImportStore(msgspec.Struct, frozen=True, kw_only=True):
    """The cards from `optcg cards import`. A file may lack `format`."""

    format: Literal["optcg-imported-cards"] = _FORMAT
    version: Literal[1]
    cards: tuple[ImportedCard, ...]


class _ParsedCache(msgspec.Struct):
    """`key` stands for the grammar and the printed cards that gave these."""

    key: str
    cards: tuple[Card, ...]


class _NoHomeError(OptcgError):
    """The system knows no home folder for this user, as in some containers."""


def data_folder() -> Path:
    if folder := os.environ.get("OPTCG_DATA_DIR"):
        try:
            return Path(folder).expanduser()
        except RuntimeError:
            raise OptcgError(f"OPTCG_DATA_DIR is {folder}, and that user's home folder is not known") from None
    from platformdirs import user_data_path

    try:
        return user_data_path("optcg", appauthor=False)
    except RuntimeError:
        raise _NoHomeError("there is no home folder to keep imported cards in; set OPTCG_DATA_DIR") from None


def store_path() -> Path:
    return data_folder() / "imported-cards.json"


def _cache_path() -> Path:
    return data_folder() / "imported-cards.cache.json"


@contextmanager
def _locked() -> Iterator[None]:
    """Of two runs that changed the store at once, one would lose its cards. Readers need no lock."""
    from filelock import FileLock

    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(data_folder() / "imported-cards.lock"):
            yield
    except OSError as error:
        raise OptcgError(f"cannot change the imported cards in {data_folder()}: {error.strerror}") from None


def list_imports() -> tuple[ImportedCard, ...]:
    """Every stored card, in order of card number."""
    try:
        return _decoded(_stored_bytes()).cards
    except _NoHomeError:  # so nothing can have been imported
        return ()


def _stored_bytes() -> bytes:
    path = store_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a folder that may not be entered)
        return msgspec.json.encode(ImportStore(version=_VERSION, cards=()))
    return read_bytes(path, _MAX_STORE_SIZE, _WHAT).removeprefix(codecs.BOM_UTF8)


def _decoded(data: bytes) -> ImportStore:
    try:
        return decode_stored(data, ImportStore, _FORMAT, _VERSION, _WHAT, may_be_unnamed=True)
    except OptcgError as error:
        raise OptcgError(f"{store_path()}: {error}. To give it up, run `optcg cards remove --all`") from None


def imported_cards() -> tuple[Card, ...]:
    """The imported cards in force. The grammar is loaded only if it or the store has changed since the last call."""
    printed = [stored.printed for stored in list_imports() if stored.in_force]
    if not printed:
        return ()
    from optcg.effects.grammar import GRAMMAR_VERSION

    key = f"{GRAMMAR_VERSION}:{hashlib.sha256(msgspec.json.encode(printed)).hexdigest()}"
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        cache = msgspec.json.decode(_cache_path().read_bytes(), type=_ParsedCache)
        if cache.key == key:
            return cache.cards
    cards = tuple(card.parsed() for card in printed)
    with suppress(OptcgError):  # a folder that cannot be written to costs only time
        write_atomically(_cache_path(), msgspec.json.encode(_ParsedCache(key, cards)))
    return cards


def update_imports(add: Iterable[ImportedCard] = (), drop: Iterable[str] = ()) -> None:
    """Store cards, each in place of any earlier import of its number, and forget the numbers in `drop`.

    The file is changed as plain JSON, which keeps the keys that its owner or a later release has added.
    """
    with _locked():
        data = _stored_bytes()
        _decoded(data)  # a store that is damaged, or of another version, is never written over
        try:
            store = decode_json(data.decode(errors="surrogateescape"))
        except OptcgError as error:
            raise OptcgError(f"cannot change {store_path()}: {error}") from None
        entries = {entry["printed"]["id"]: entry for entry in store["cards"]}
        for card in add:
            earlier = entries.get(card.printed.id, {})
            foreign = {key: value for key, value in earlier.items() if key not in ImportedCard.__struct_fields__}
            entries[card.printed.id] = msgspec.to_builtins(card) | foreign
        store = {"format": _FORMAT, **store, "cards": [entries[number] for number in sorted(entries.keys() - drop)]}
        text = json.dumps(store, indent=2, ensure_ascii=False)
        write_atomically(store_path(), text.encode(errors="backslashreplace") + b"\n")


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
    with _locked():
        store_path().unlink(missing_ok=True)
        _cache_path().unlink(missing_ok=True)
