"""Importing card files: deciding what becomes of each card, and storing those that are whole and new."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from optcg.cards.card import Card, PrintedCard
from optcg.cards.importers.corrections import corrections
from optcg.cards.importers.reading import Reading, differences, read_card_file
from optcg.cards.importers.spelling import spelling_notes
from optcg.cards.imports import ImportedCard, list_imports, update_imports
from optcg.cards.pool import Pool

# "updated" is over an earlier import, and "replaced" over a shipped card. The last three store nothing.
Outcome = Literal["added", "updated", "replaced", "same_as_shipped", "kept_shipped", "skipped"]


@dataclass(frozen=True)
class ImportResult:
    """What became of one card of a file. `card` is the file's version of it, or None if that is damaged."""

    file: Path
    reading: Reading
    outcome: Outcome
    card: Card | None = None
    notes: tuple[str, ...] = ()


def import_files(paths: Iterable[Path], *, replace: bool = False, dry_run: bool = False) -> list[ImportResult]:
    """Import all the files or, if one is unreadable, none. Of two files with the same card, the later wins."""
    readings = [(path, reading) for path in paths for reading in read_card_file(path)]
    stored = {card.printed.id for card in list_imports()}
    changes: dict[str, ImportedCard | None] = {}
    results = []
    for path, reading in readings:
        printed = _with_shipped_block(reading.card) if reading.card else None
        result = _result(path, reading, printed, replace, is_stored=reading.id in stored or reading.id in changes)
        if printed and result.outcome in ("added", "updated", "replaced"):
            source = os.fsencode(path.name).decode(errors="replace")
            changes[reading.id] = ImportedCard(printed, source, replaces_shipped=result.outcome == "replaced")
        elif replace and result.outcome == "same_as_shipped":
            changes[reading.id] = None  # undoes an earlier replacement
        results.append(result)
    if not dry_run:
        update_imports(filter(None, changes.values()), drop=[number for number, card in changes.items() if not card])
    return results


def _with_shipped_block(printed: PrintedCard) -> PrintedCard:
    """Most sources give no block, and replacing a card's text should not change where it is legal."""
    shipped = Pool().get(printed.id)
    return msgspec.structs.replace(printed, block=shipped.block) if shipped and not printed.block else printed


def _result(path: Path, reading: Reading, printed: PrintedCard | None, replace: bool, is_stored: bool) -> ImportResult:
    shipped = Pool().get(reading.id)
    if not printed:
        return ImportResult(path, reading, "kept_shipped" if shipped and not replace else "skipped")
    if not shipped:
        notes = [*reading.notes, *spelling_notes(printed)]
        return ImportResult(path, reading, "updated" if is_stored else "added", printed.parsed(), tuple(notes))
    changed = differences(printed, shipped) + ["block"] * (printed.block != shipped.block)
    if not changed:
        return ImportResult(path, reading, "same_as_shipped", shipped)
    notes = [f"differs from the shipped card in {', '.join(changed)}", *reading.notes, *spelling_notes(printed)]
    if correction := corrections().get(printed.id):
        notes.append(f"the shipped card has a correction: {correction.why}")
    return ImportResult(path, reading, "replaced" if replace else "kept_shipped", printed.parsed(), tuple(notes))
