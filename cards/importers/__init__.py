"""Cards from outside the shipped pool: public data sets, hand-written files and Python.

A file passes through these in turn:

    datasets, listings, handwritten   each format, to unchecked `entries`
    fields, text                      an entry, to a `PrintedCard`
    damage, spelling                  what is wrong or doubtful in its words
    reading                           one reading of each card number
    importing                         what becomes of it beside the shipped and stored cards

`corrections` mends the npm package for the shipped pool.
"""

from collections.abc import Sequence

from optcg.cards.card import Card
from optcg.effects.arguments import checks_arguments

__all__ = ["make_card"]


@checks_arguments
def make_card(
    id: str,
    name: str,
    category: str,
    colors: str | Sequence[str],
    *,
    text: str = "",
    trigger: str = "",
    cost: int = 0,
    power: int = 0,
    counter: int = 0,
    life: int = 0,
    attributes: str | Sequence[str] = (),
    types: str | Sequence[str] = (),
    block: str = "",
) -> Card:
    """A card from its stats and printed text. Several colors, attributes or types are a list, or "Red/Green".

    Impossible stats raise `OptcgError`. Abilities that the grammar cannot read are in the card's `unparsed`.
    """
    from optcg.cards.importers.fields import printed_card

    identity = {
        "id": id,
        "name": name,
        "category": category,
        "colors": colors,
        "attributes": attributes,
        "types": types,
    }
    stats = {"cost": cost, "power": power, "counter": counter, "life": life, "block": block}
    return printed_card({**identity, **stats, "text": text, "trigger": trigger}).parsed()
