"""What is known about one card number: with its text as atoms, or in the words that are printed."""

import msgspec

from optcg.effects.atoms import Ability, Attribute, Category, Color, Unparsed

# The categories that have card numbers. The fifth is DON!!.
CATEGORIES: tuple[Category, ...] = ("leader", "character", "event", "stage")


class _Facts(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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


class Card(_Facts, frozen=True):
    """A card's printed facts, and its text as atoms. A stat that the card lacks is 0.

    `unconfirmed` marks a card whose facts could not be checked against an official card list.
    """

    abilities: tuple[Ability | Unparsed, ...] = ()
    text_hash: str = ""
    unconfirmed: bool = False

    @property
    def unparsed(self) -> tuple[Unparsed, ...]:
        """The abilities that still need a handler. A card with any cannot be played."""
        return tuple(ability for ability in self.abilities if isinstance(ability, Unparsed))

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"


class PrintedCard(_Facts, frozen=True):
    """A card's printed facts, and its text before the grammar has read it. `trigger` opens with "[Trigger]"."""

    text: str = ""
    trigger: str = ""

    @property
    def text_hash(self) -> str:
        """As `Card.text_hash`: "" for a card with no text."""
        from optcg.effects.normalise import text_hash

        return text_hash(self.text, self.trigger) if self.text or self.trigger else ""

    def parsed(self) -> Card:
        """The card with its text as atoms. This loads the grammar."""
        from optcg.effects.grammar import parse_card

        facts = {field: getattr(self, field) for field in _Facts.__struct_fields__}
        return Card(**facts, abilities=parse_card(self.text, self.trigger), text_hash=self.text_hash)


def where_parsing_stopped(ability: Unparsed) -> str:
    if ability.reason:
        return f"the engine refuses the text ({ability.reason})"
    found = repr(ability.found) if ability.found else "the end"
    return f"the grammar stops at {found} (column {ability.column + 1})"
