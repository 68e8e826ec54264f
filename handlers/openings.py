"""Reading a handler's `when`: the opening of an ability, which the handler's function completes."""

from collections.abc import Sequence
from typing import TypeAlias

import msgspec

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.handlers.arguments import checked

Opening: TypeAlias = str | atoms.Marker | Sequence[atoms.Marker]

# The grammar reads only whole abilities. So an opening is given each of these endings in turn, which no card has, and
# the function takes the place of the ending's atom.
_ENDINGS = ("draw 97 cards.", "draw 97 cards instead.", "this card gains +97000 power.")
_STAND_INS = (atoms.Draw(97), atoms.Apply(atoms.This(), (atoms.Power(97000),)))


def ability_around(script: atoms.Script, opening: Opening) -> atoms.Ability:
    """The ability that opens so, and goes on with the script."""
    if not isinstance(opening, str):
        listed = opening if isinstance(opening, list | tuple) else (opening,)
        return atoms.Ability("", checked(listed, tuple[atoms.Marker, ...], "marker atoms for `when`"), (), (script,))
    ability = _completed(opening.strip())
    return msgspec.structs.replace(ability, actions=_with_script(ability.actions, script))


def _completed(opening: str) -> atoms.Ability:
    from optcg.effects.grammar import ParseError, parse_text

    errors: list[ParseError] = []
    for ending in _ENDINGS:
        for joint in (" ", ", "):
            try:
                abilities = parse_text(f"{opening}{joint}{ending}".strip())
            except ParseError as error:
                errors.append(error)
                continue
            if len(abilities) == 1 and any(atom in _STAND_INS for atom in atoms.walk(abilities[0].actions)):
                return abilities[0]
    furthest = max(errors, key=lambda error: error.column, default=None)
    reason = f": {furthest}" if furthest and furthest.column < len(opening) else ""  # past that, it is about our ending
    raise OptcgError(f'when={opening!r} is not the opening of one ability, as "[On Play]" is{reason}')


def _with_script(actions: tuple[atoms.Action, ...], script: atoms.Script) -> tuple[atoms.Action, ...]:
    *before, last = actions
    if last in _STAND_INS:
        return (*before, script)
    if isinstance(last, atoms.If):
        return (*before, msgspec.structs.replace(last, then=_with_script(last.then, script)))
    if isinstance(last, atoms.May | atoms.Repeat):
        return (*before, msgspec.structs.replace(last, actions=_with_script(last.actions, script)))
    raise OptcgError("`when` can hold markers, a cost and conditions; do the rest in the function")
