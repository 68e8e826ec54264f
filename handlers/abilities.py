"""Laying handlers' abilities over a card."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.handlers.arguments import abilities_of, actions_of
from optcg.handlers.declaring import Handler, blame, summary_of
from optcg.handlers.openings import ability_around
from optcg.handlers.runnable import HandlerScript

EXTRA = "extra"


class Built(NamedTuple):
    """One handler as atoms, and the Python that they name."""

    abilities: tuple[atoms.Ability, ...]
    script: HandlerScript


def script_name(handler: Handler) -> str:
    return f"{handler.card}/{handler.ability}"


def printed_id(ability_id: str) -> str:
    """Where a handler gives several abilities for the printed ability "1", they are "1", "1.2" and so on."""
    return ability_id.partition(".")[0]


def build(handler: Handler, card: Card) -> Built:
    try:
        _check_id(handler, card)
        return _build(handler)
    except Exception as error:
        raise blame(handler, error) from error


def _check_id(handler: Handler, card: Card) -> None:
    ids = list(dict.fromkeys(printed_id(ability.id) for ability in card.abilities))
    is_extra = handler.ability.startswith(EXTRA) and handler.ability.isalnum()
    if handler.ability not in ids and not is_extra:
        has = f"its abilities are {', '.join(map(repr, ids))}" if ids else "it has no text"
        raise OptcgError(
            f'{card} has no ability {handler.ability!r}: {has}. To add one, use "extra", "extra2" and so on'
        )


def _build(handler: Handler) -> Built:
    name = script_name(handler)
    script = atoms.Script(name, handler.summary or f"Run the handler {handler.name}.", actions_of(handler.does))
    if handler.when is None:
        abilities = abilities_of(handler.function())
        if not abilities and not handler.ability.startswith(EXTRA):
            abilities = (atoms.Ability(""),)  # the card still has text (2-8-5)
    else:
        ability = ability_around(script, handler.when)
        abilities = (msgspec.structs.replace(ability, costs=ability.costs + actions_of(handler.cost)),)
    guard: tuple[atoms.Marker, ...] = ()
    if handler.only_if is not None:
        if not callable(handler.only_if):
            raise OptcgError("`only_if` is a function of the game, such as lambda game: game.holds(...)")
        summary = summary_of(handler.only_if).removesuffix(".") or "its handler's condition holds"
        guard = (atoms.Requires(atoms.ScriptCondition(name, summary[0].lower() + summary[1:])),)
    numbered = tuple(
        msgspec.structs.replace(
            ability, id=f"{handler.ability}.{place}" if place > 1 else handler.ability, markers=ability.markers + guard
        )
        for place, ability in enumerate(abilities, 1)
    )
    return Built(numbered, HandlerScript(handler, script, any(ability.kind == "permanent" for ability in abilities)))


def laid_over(card: Card, built: Sequence[Built]) -> Card:
    waiting = {entry.script.handler.ability: entry.abilities for entry in built}
    replaced = set(waiting)
    abilities: list[atoms.Ability | atoms.Unparsed] = []
    for ability in card.abilities:
        printed = printed_id(ability.id)
        abilities += waiting.pop(printed, ()) if printed in replaced else [ability]
    abilities += [ability for name in sorted(waiting) for ability in waiting[name]]
    return msgspec.structs.replace(card, abilities=tuple(abilities))
