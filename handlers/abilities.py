"""Turning a handler into abilities, and laying them over its card."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.handlers.arguments import abilities_of, actions_of
from optcg.handlers.declaring import Declaration, blame, summary_of
from optcg.handlers.openings import ability_around
from optcg.handlers.runnable import HandlerScript

_EXTRA = "extra"


class Built(NamedTuple):
    """One handler as atoms, and the Python that they name."""

    abilities: tuple[atoms.Ability, ...]
    script: HandlerScript


def card_of_script(name: str) -> str:
    """A handler's `Script` atoms are named CARD/ABILITY."""
    return name.rpartition("/")[0]


def printed_id(ability_id: str) -> str:
    """Where a handler gives several abilities for the printed ability "1", they are "1", "1.2" and so on."""
    return ability_id.partition(".")[0]


def build(handler: Declaration, card: Card) -> Built:
    try:
        _check_id(handler, card)
        with handler.supervisor():
            return _build(handler)
    except Exception as error:
        raise blame(handler, error) from error


def _check_id(handler: Declaration, card: Card) -> None:
    ids = list(dict.fromkeys(printed_id(ability.id) for ability in card.abilities))
    is_extra = handler.ability.startswith(_EXTRA) and handler.ability.isalnum()
    if handler.ability not in ids and not is_extra:
        has = f"its abilities are {', '.join(map(repr, ids))}" if ids else "it has no text"
        raise OptcgError(
            f'{card} has no ability {handler.ability!r}: {has}. To add one, use "extra", "extra2" and so on'
        )


def _build(handler: Declaration) -> Built:
    name = f"{handler.card}/{handler.ability}"
    script = atoms.Script(name, handler.summary or f"Run the handler {handler.name}.", actions_of(handler.does))
    abilities, guard = _abilities(handler, script), _guard(handler, name)
    if handler.ability == "trigger" and abilities[0].actions and "trigger" not in abilities[0].timings:
        raise OptcgError('the ability "trigger" has to open with [Trigger]')
    numbered = tuple(
        msgspec.structs.replace(
            ability, id=f"{handler.ability}.{place}" if place > 1 else handler.ability, markers=ability.markers + guard
        )
        for place, ability in enumerate(abilities, 1)
    )
    return Built(numbered, HandlerScript(handler, script, any(ability.kind == "permanent" for ability in abilities)))


def _abilities(handler: Declaration, script: atoms.Script) -> tuple[atoms.Ability, ...]:
    if handler.when is not None:
        ability = ability_around(script, handler.when)
        return (msgspec.structs.replace(ability, costs=ability.costs + actions_of(handler.cost)),)
    abilities = abilities_of(handler.function())
    if not abilities and not handler.ability.startswith(_EXTRA):
        return (atoms.Ability(""),)  # the card still has text (2-8-5)
    return abilities


def _guard(handler: Declaration, script_name: str) -> tuple[atoms.Marker, ...]:
    if handler.only_if is None:
        return ()
    if not callable(handler.only_if):
        raise OptcgError("`only_if` is a function of the game, such as lambda game: game.holds(...)")
    summary = summary_of(handler.only_if).removesuffix(".") or "its handler's condition holds"
    return (atoms.Requires(atoms.ScriptCondition(script_name, summary[0].lower() + summary[1:])),)


def laid_over(card: Card, built: Sequence[Built]) -> Card:
    """The card with each handler's abilities in the place of the one that it plays, and extra ones at the end."""
    waiting = {entry.script.handler.ability: entry.abilities for entry in built}
    replaced = set(waiting)
    abilities: list[atoms.Ability | atoms.Unparsed] = []
    for ability in card.abilities:
        printed = printed_id(ability.id)
        abilities += waiting.pop(printed, ()) if printed in replaced else [ability]
    abilities += [ability for name in sorted(waiting) for ability in waiting[name]]
    return msgspec.structs.replace(card, abilities=tuple(abilities))
