"""The player's saved decks."""

import threading
from pathlib import Path

from msgspec.structs import replace

import optcg
from optcg.server.refusals import Conflict
from optcg.server.stored import Listing, SavedDeck, now, take


class Library:
    def __init__(self, folder: Path) -> None:
        self._shelf = optcg.Shelf(folder, SavedDeck, "saved deck")
        self._lock = threading.Lock()

    def all(self) -> Listing[SavedDeck]:
        decks, unreadable = self._shelf.read_all()
        return Listing(sorted(decks, key=lambda saved: saved.changed, reverse=True), unreadable)

    def get(self, key: str) -> SavedDeck:
        return take(self._shelf, key, "deck")

    def add(self, deck: optcg.Deck, built_for: str, parent: str | None) -> SavedDeck:
        saved = SavedDeck(id=self._shelf.new_key(), deck=deck, built_for=built_for, parent=parent, changed=now())
        self._shelf[saved.id] = saved
        return saved

    def change(self, key: str, deck: optcg.Deck, built_for: str, revision: int) -> SavedDeck:
        """`revision` is the one that was edited, so that a stale tab cannot undo a newer one's work."""
        with self._lock:
            saved = self.get(key)
            if saved.revision != revision:
                raise Conflict("this deck has been changed in another tab; reload the page to see it")
            saved = replace(saved, deck=deck, built_for=built_for, revision=revision + 1, changed=now())
            self._shelf[key] = saved
            return saved

    def delete(self, key: str) -> None:
        with self._lock:
            self.get(key)
            del self._shelf[key]
