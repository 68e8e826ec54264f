"""Reading a card file of any kind into checked cards, one for each card number."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from optcg.cards.card import Card, PrintedCard
from optcg.cards.decklist.numbers import as_number
from optcg.cards.edited_json import without_asides
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.importers.damage import find_damage, is_japanese
from optcg.cards.importers.datasets import dataset_entries
from optcg.cards.importers.entries import Entry
from optcg.cards.importers.fields import MAX_RAW_LENGTH, CardDataError, card_number, printed_card
from optcg.cards.importers.handwritten import handwritten_entries
from optcg.cards.importers.text import lost_words_to_a_tag
from optcg.effects.errors import OptcgError

_MAX_FILE_SIZE = 100_000_000
_NAME_SHOWN = 60  # of a damaged card
_UNUSUAL_NUMBER = "deck lists will not recognise this card number; give it the shape of FAN01-001"
_JSON_START = re.compile(r"\s*(?:\{|\[(?!\s*[A-Za-z]))")


@dataclass(frozen=True)
class Reading:
    """A whole card, or the `damage` that keeps it from being one. `id` is "" if even that is unreadable."""

    id: str
    name: str
    place: str
    card: PrintedCard | None = None
    damage: str = ""
    notes: tuple[str, ...] = ()


class _Printing(NamedTuple):
    reading: Reading
    is_base: bool


def read_card_file(path: Path) -> list[Reading]:
    """A damaged card is reported among the others. A file that cannot be read at all raises `OptcgError`."""
    data = read_bytes(path, _MAX_FILE_SIZE, "card file")
    try:
        entries = _entries(decode_text(data))
    except OptcgError as error:
        raise OptcgError(f"cannot import {path}: {error}") from None
    printings: dict[str, list[_Printing]] = {}
    for entry in entries:
        reading = _checked(entry)
        printings.setdefault(reading.id or entry.place, []).append(_Printing(reading, entry.is_base_printing))
    return [_best_printing(of_one_card) for of_one_card in printings.values()]


def differences(one: PrintedCard, other: PrintedCard | Card) -> list[str]:
    """The fields in which two versions of a card differ by more than spelling or order."""
    first, second = _meaning(one), _meaning(other)
    return [field for field in first if first[field] != second[field]]


def differences_with_block(one: PrintedCard, other: PrintedCard | Card) -> list[str]:
    return differences(one, other) + (["block"] if one.block != other.block else [])


def _meaning(card: PrintedCard | Card) -> dict[str, object]:
    stats = {field: getattr(card, field) for field in ("name", "category", "cost", "power", "counter", "life")}
    sets = {field: set(getattr(card, field)) for field in ("colors", "attributes", "types")}
    return {**stats, **sets, "text": card.text_hash}


def _entries(text: str) -> list[Entry]:
    entries = dataset_entries(text) if _JSON_START.match(without_asides(text)) else handwritten_entries(text)
    if not entries:
        raise OptcgError("it holds no cards")
    japanese = sum(is_japanese(f"{entry.fields.get('name')}{entry.fields.get('text')}") for entry in entries)
    if 2 * japanese > len(entries):
        raise OptcgError("its cards are in Japanese, and only English cards can be read; use the English edition")
    return entries


def _checked(entry: Entry) -> Reading:
    name = entry.fields.get("name")
    reading = Reading("", name[:_NAME_SHOWN] if isinstance(name, str) else "", entry.place)
    try:
        reading = replace(reading, id=card_number(entry.fields.get("id")))
        card = printed_card(entry.fields)
    except CardDataError as error:
        return replace(reading, damage=entry.damage or str(error))
    if damage := entry.damage or find_damage(card) or _markup_damage(entry):
        return replace(reading, name=card.name, damage=damage)
    notes = entry.notes if as_number(card.id) == card.id else (*entry.notes, _UNUSUAL_NUMBER)
    return replace(reading, name=card.name, card=card, notes=notes)


def _markup_damage(entry: Entry) -> str:
    texts = (str(entry.fields.get(field))[:MAX_RAW_LENGTH] for field in ("text", "trigger"))
    if any(map(lost_words_to_a_tag, texts)):
        return "the text seems cut off: a part that names an attribute was taken for HTML and dropped"
    return ""


def _best_printing(printings: list[_Printing]) -> Reading:
    """The base printing, since alternate arts have more mistakes. Printings of equal rank must agree."""
    bases = [printing.reading for printing in printings if printing.is_base]
    first, *others = bases or [printings[0].reading]
    for other in others:
        if other.damage:
            return other
        if first.card and other.card and (fields := differences_with_block(first.card, other.card)):
            return replace(
                first, card=None, damage=f"{other.place} has this number too, with other {', '.join(fields)}"
            )
    return first
