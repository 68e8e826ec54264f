"""What a reader of card files yields."""

from collections.abc import Mapping
from dataclasses import dataclass

from optcg.cards.card import PrintedCard

Fields = Mapping[str, object]

# What people call each of a card's fields.
FIELD_NAMES = {key: key for key in PrintedCard.__struct_fields__} | {
    "number": "id",
    "color": "colors",
    "colour": "colors",
    "colours": "colors",
    "attribute": "attributes",
    "type": "types",
    "effect": "text",
}


@dataclass(frozen=True)
class Entry:
    """One printing of a card, still unchecked. `fields` has the names of `PrintedCard`'s fields.

    `place` says where the file has it, `notes` what the reader had to assume, and `damage` what it knows to be wrong.
    """

    place: str
    fields: Fields
    is_base_printing: bool = True
    notes: tuple[str, ...] = ()
    damage: str = ""
