"""Checking what handlers pass in, and turning their text into atoms. The grammar is imported only for text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias, cast

import msgspec

from optcg.effects import atoms
from optcg.effects.errors import OptcgError

Actions: TypeAlias = str | atoms.Action | Sequence["Actions"]

_LARGEST_NUMBER = 1_000_000


def whole_number(value: int, name: str, lowest: int = 0, highest: int = _LARGEST_NUMBER) -> int:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise OptcgError(f"`{name}` is a whole number from {lowest} to {highest}, not {value!r}")
    return int(value)


def one_of(value: object, name: str, words: tuple[object, ...]) -> None:
    if value not in words:
        raise OptcgError(f"`{name}` is one of {', '.join(map(repr, words))}, not {value!r}")


def checked(value: object, kind: Any, wanted: str) -> Any:
    """Atoms do not check their fields, so a slip would otherwise fail deep in the engine, or not at all."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)
    except (msgspec.ValidationError, TypeError) as error:
        hint = '; to act on cards of the game, write Ref("it") and pass it=cards' if "GameCard" in str(error) else ""
        raise OptcgError(f"expected {wanted}, not {value!r} ({error}){hint}") from None


@lru_cache(maxsize=4096)
def _checked_once(value: object, kind: Any, wanted: str) -> Any:
    return checked(value, kind, wanted)


def atom_of(value: object, kind: Any, wanted: str) -> Any:
    """`checked`, remembered, for what a handler passes each time that it runs."""
    try:
        return _checked_once(value, kind, wanted)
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
    match _parsed_actions(f"If {given}, draw 97 cards."):  # the grammar reads a condition only in a sentence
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
