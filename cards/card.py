"""What is known about one card number."""

import msgspec

from optcg.effects.atoms import Ability, Attribute, Category, Color, Unparsed


class Card(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A card's printed facts, and its text as atoms. A stat that the card lacks is 0."""

    id: str
    name: str
    category: Category
    colors: tuple[Color, ...]
    cost: int = 0
    power: int = 0
    counter: int = 0
    life: int = 0
    attributes: tuple[Attribute, ...] = ()
    types: tuple[str, ...] = ()
    block: str = ""
    abilities: tuple[Ability | Unparsed, ...] = ()
    text_hash: str = ""

    @property
    def unparsed(self) -> tuple[Unparsed, ...]:
        """The abilities that still need a handler. A card with any cannot be played."""
        return tuple(ability for ability in self.abilities if isinstance(ability, Unparsed))

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"
