"""What handlers write, as text or atoms, turned into checked atoms. The grammar is imported only for text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias, cast

import msgspec

from optcg.effects import atoms
from optcg.effects.errors import OptcgError

Actions: TypeAlias = str | atoms.Action | Sequence[str | atoms.Action]
Opening: TypeAlias = str | atoms.Marker | Sequence[atoms.Marker]

# An opening is read by completing it with one of these endings, whose atom the handler's function then replaces.
_STAND_INS = (atoms.Draw(97), atoms.Apply(atoms.This(), (atoms.Power(97000),)))
_ENDINGS = ("draw 97 cards.", "draw 97 cards instead.", "this card gains +97000 power.")


def checked(value: object, kind: Any, wanted: str) -> Any:
    """Atoms do not check their fields, so a slip would otherwise fail deep in the engine, or not at all."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)
    except (msgspec.ValidationError, TypeError) as error:
        hint = '; to act on cards of the game, write Ref("it") and pass it=cards' if "GameCard" in str(error) else ""
        raise OptcgError(f"expected {wanted}, not {value!r} ({error}){hint}") from None


@lru_cache(maxsize=4096)
def _read(value: object, kind: Any, wanted: str) -> Any:
    return checked(value, kind, wanted)


def atom_of(value: object, kind: Any, wanted: str) -> Any:
    """`checked`, remembered, for what a handler passes each time that it runs."""
    try:
        return _read(value, kind, wanted)
    except TypeError:  # a list where an atom wants a tuple cannot be a key
        return checked(value, kind, wanted)


@lru_cache(maxsize=4096)
def _parsed_actions(text: str) -> tuple[atoms.Action, ...]:
    from optcg.effects.grammar import parse_actions

    return parse_actions(text)


def actions_of(given: Actions) -> tuple[atoms.Action, ...]:
    if isinstance(given, str):
        return _parsed_actions(given) if given else ()
    if isinstance(given, list | tuple):
        return tuple(action for part in given for action in actions_of(part))
    return (atom_of(given, atoms.Action, "card text or an action atom"),)


def target_of(given: str | atoms.Target) -> atoms.Target:
    if not isinstance(given, str):
        return cast(atoms.Target, atom_of(given, atoms.Target, "cards, a description of cards or a target atom"))
    match _parsed_actions(f"Select {given}"):
        case (atoms.Select(target),):
            return target
    raise OptcgError(f'{given!r} does not just describe cards, as "your opponent\'s rested Characters" does')


def condition_of(given: str | atoms.Condition) -> atoms.Condition:
    if not isinstance(given, str):
        return cast(atoms.Condition, atom_of(given, atoms.Condition, "a condition, as text or an atom"))
    match _parsed_actions(f"If {given}, {_ENDINGS[0]}"):
        case (atoms.If(condition, (atoms.Draw(97),)),):
            return condition
    raise OptcgError(f'{given!r} is not just a condition, as "you have 2 or less Life cards" is')


def abilities_of(given: object) -> tuple[atoms.Ability, ...]:
    if isinstance(given, str):
        from optcg.effects.grammar import parse_text

        return parse_text(given)
    if isinstance(given, list | tuple):
        return tuple(ability for part in given for ability in abilities_of(part))
    return (checked(given, atoms.Ability, "the function to return card text or an Ability"),)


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
    reason = f": {max(errors, key=lambda error: min(error.column, len(opening) + 1))}" if errors else ""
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
