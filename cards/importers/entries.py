"""What a reader of card files yields."""

from collections.abc import Mapping
from dataclasses import dataclass

Fields = Mapping[str, object]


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
