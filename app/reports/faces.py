"""The cards that a page can describe."""

from collections.abc import Mapping, Sequence

import msgspec

from optcg.cards.card import Card
from optcg.engine.lowering.ruleset import HandlerInfo, Ruleset
from optcg.simulations.replays.ability_texts import ability_texts


class Face(msgspec.Struct, frozen=True):
    """A card as it reads today. Of a card that is no longer known, only the name is left. `text` is by ability id."""

    name: str
    card: Card | None = None
    text: dict[str, str] = {}


def faces_of(
    names: Mapping[str, str], ruleset: Ruleset, handled: Mapping[str, Sequence[HandlerInfo]]
) -> dict[str, Face]:
    """`names` are by card number, and `handled` has the handlers that played the cards."""
    texts = ability_texts(names, ruleset, handled)

    def face(number: str, name: str) -> Face:
        if number not in texts:
            return Face(name)
        return Face(name, msgspec.structs.replace(ruleset.cards[number], abilities=(), text_hash=""), texts[number])

    return {number: face(number, name) for number, name in names.items()}
