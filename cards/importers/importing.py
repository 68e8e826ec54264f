"""Importing card files: deciding what becomes of each card, and storing those that are whole and new."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from optcg.cards.card import Card, PrintedCard
from optcg.cards.importers.corrections import corrections
from optcg.cards.importers.reading import Reading, differences_with_block, read_card_file
from optcg.cards.importers.spelling import spelling_notes
from optcg.cards.imports import ImportedCard, imported_cards, list_imports, update_imports
from optcg.cards.pool import Pool

# "updated" is over an earlier import, and "replaced" over a shipped card. The last three store nothing.
Outcome = Literal["added", "updated", "replaced", "same_as_shipped", "kept_shipped", "skipped"]


@dataclass(frozen=True)
class ImportResult:
    """What becomes of one card of a file. `card` is the file's version of it, or None if that is damaged."""

    file: Path
    reading: Reading
    outcome: Outcome
    card: Card | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_stored(self) -> bool:
        return self.outcome in ("added", "updated", "replaced")


class Import:
    """Card files that have been read, which changes nothing until `store`. Of two with the same card, the later wins.

    A file that cannot be read raises `OptcgError`.
    """

    def __init__(self, paths: Iterable[Path], *, replace: bool = False) -> None:
        self.results: list[ImportResult] = []
        self.cards: dict[str, Card] = {}  # those that the import puts in force
        self._to_store: dict[str, ImportedCard] = {}
        self._replace = replace
        self._stored_before = {card.printed.id for card in list_imports()}
        for path in paths:
            for reading in read_card_file(path):
                self._add(path, reading)

    def store(self) -> None:
        if self.cards:
            update_imports(self._to_store.values(), drop=self.cards.keys() - self._to_store.keys())
            imported_cards()  # fills the cache while the grammar is loaded

    def _add(self, path: Path, reading: Reading) -> None:
        if reading.card is None:
            is_wanted = self._replace or reading.id not in Pool()
            self.results.append(ImportResult(path, reading, "skipped" if is_wanted else "kept_shipped"))
            return
        printed = _with_shipped_block(reading.card)
        outcome = self._outcome(printed)
        if outcome == "same_as_shipped":
            card = Pool()[printed.id]
            self.results.append(ImportResult(path, reading, outcome, card))
            if self._replace:  # undoes an earlier replacement
                self.cards[card.id] = card
                self._to_store.pop(card.id, None)
            return
        card = printed.parsed()
        self.results.append(ImportResult(path, reading, outcome, card, _notes(printed, reading)))
        if outcome != "kept_shipped":
            source = os.fsencode(path.name).decode(errors="replace")
            self.cards[card.id] = card
            self._to_store[card.id] = ImportedCard(printed, source, replaces_shipped=outcome == "replaced")

    def _outcome(self, printed: PrintedCard) -> Outcome:
        if printed.id not in Pool():
            return "updated" if printed.id in self._stored_before or printed.id in self._to_store else "added"
        if not _changes_to_shipped(printed):
            return "same_as_shipped"
        return "replaced" if self._replace else "kept_shipped"


def _with_shipped_block(printed: PrintedCard) -> PrintedCard:
    """Most sources give no block, and replacing a card's text should not change where it is legal."""
    shipped = Pool().get(printed.id)
    return msgspec.structs.replace(printed, block=shipped.block) if shipped and not printed.block else printed


def _changes_to_shipped(printed: PrintedCard) -> list[str]:
    return differences_with_block(printed, Pool()[printed.id])


def _notes(printed: PrintedCard, reading: Reading) -> tuple[str, ...]:
    notes = [*reading.notes, *spelling_notes(printed)]
    if printed.id in Pool():
        notes.insert(0, f"differs from the shipped card in {', '.join(_changes_to_shipped(printed))}")
        if correction := corrections().get(printed.id):
            notes.append(f"the shipped card has a correction: {correction.why}")
    return tuple(notes)
