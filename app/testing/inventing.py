"""Making up a card for a test."""

import hashlib
from collections.abc import Sequence

import msgspec

from optcg.cards.card import Card
from optcg.effects.arguments import checks_arguments
from optcg.effects.atoms import Ability, Attribute, Category, Color, Unparsed
from optcg.effects.errors import OptcgError

_POWER = 5000
_LIFE = 5


@checks_arguments
def invent(
    text: str | Sequence[Ability | Unparsed] = "",
    *,
    category: Category = "character",
    name: str | None = None,
    cost: int = 1,
    power: int | None = None,
    counter: int = 0,
    colors: Sequence[Color] = ("red",),
    types: Sequence[str] = (),
    attributes: Sequence[Attribute] = (),
) -> Card:
    """A card of your own, from text in the card language or from abilities. A Leader or Character has 5000 power."""
    if isinstance(text, str) and text:
        from optcg.effects.grammar import parse_text

        text = parse_text(text)
    if power is None:
        power = _POWER if category in ("leader", "character") else 0
    card = Card(
        id="",
        name=name or "",
        category=category,
        colors=tuple(colors),
        cost=0 if category == "leader" else cost,
        power=power,
        counter=counter,
        life=_LIFE if category == "leader" else 0,
        attributes=tuple(attributes),
        types=tuple(types),
        abilities=() if isinstance(text, str) else tuple(text),
    )
    try:  # a Card does not check its fields
        encoded = msgspec.json.encode(card)
        msgspec.json.decode(encoded, type=Card)
    except (msgspec.ValidationError, TypeError) as error:
        raise OptcgError(f"cannot invent that card: {error}") from None
    tag = hashlib.sha256(encoded).hexdigest()[:8].upper()
    return msgspec.structs.replace(card, id=f"TEST-{tag}", name=name or f"Test {tag}")
