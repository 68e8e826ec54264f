"""A card as it is printed, before the grammar has read it."""

import msgspec

from optcg.cards.card import Card
from optcg.effects.atoms import Attribute, Category, Color


class PrintedCard(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`Card`'s stats, with the text in words. `trigger` opens with "[Trigger]"."""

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

        stats = msgspec.structs.asdict(self)
        abilities = parse_card(stats.pop("text"), stats.pop("trigger"))
        return Card(**stats, abilities=abilities, text_hash=self.text_hash)
