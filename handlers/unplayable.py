"""Text can parse and still be beyond the engine, as [Counter] on a Character is. Such an ability needs a handler."""

import msgspec

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.faces import lower_card
from optcg.engine.lowering.nouns import Nouns


def with_placeholders(card: Card) -> Card:
    """The card, with an `Unparsed` in place of each ability that the engine refuses."""
    if any(isinstance(atom, atoms.Script | atoms.ScriptCondition) for atom in atoms.walk(card.abilities)):
        return card  # it comes from a stored game, and its handlers' abilities are already on it
    abilities: list[atoms.Ability | atoms.Unparsed] = []
    for ability in card.abilities:
        if isinstance(ability, atoms.Ability) and (reason := _refusal(card, [*abilities, ability])):
            abilities.append(atoms.Unparsed(ability.id, 0, "", timings=ability.timings, reason=reason))
        else:
            abilities.append(ability)
    return msgspec.structs.replace(card, abilities=tuple(abilities))


def _refusal(card: Card, abilities: list[atoms.Ability | atoms.Unparsed]) -> str:
    """Why the last ability cannot join the others, if it cannot: a card has only one [Main], for example."""
    read = tuple(ability for ability in abilities if isinstance(ability, atoms.Ability))
    try:
        lower_card(msgspec.structs.replace(card, abilities=read), Programs(Nouns(None)))
    except OptcgError as error:
        return str(error).removeprefix(f"{card}, ability {read[-1].id}: ")
    return ""
