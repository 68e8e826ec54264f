"""Matching a card's printed facts against filters, for rules that apply before any game exists."""

import operator
from collections.abc import Iterator
from typing import TypeVar

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.atoms.walk import walk
from optcg.effects.errors import OptcgError

_AtomT = TypeVar("_AtomT")
_COMPARE = {"<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt}
_PRINTED_STAT = {"cost": "cost", "base_cost": "cost", "power": "power", "base_power": "power", "counter": "counter"}


def atoms_of(card: Card, kind: type[_AtomT]) -> Iterator[_AtomT]:
    return (atom for atom in walk(card.abilities) if isinstance(atom, kind))


def names_of(card: Card) -> tuple[str, ...]:
    """The printed name, and those that the card also has under the rules."""
    return (card.name, *(name for atom in atoms_of(card, atoms.AlsoNamed) for name in atom.names))


def has_timing(card: Card, timing: str) -> bool:
    return any(timing in ability.timings or ability.id == timing for ability in card.abilities)


def has_keyword(card: Card, keyword: str) -> bool:
    """Whether the keyword is printed as an ability of its own. One that an effect grants does not count."""
    return any(marker.keyword == keyword for marker in atoms_of(card, atoms.KeywordMarker))


def matches(card: Card, filters: tuple[atoms.Filter, ...]) -> bool:
    """Whether the card, as printed, meets every filter. A filter that needs a game is refused."""
    # A list, so that a senseless filter is refused even where an earlier one settles the answer.
    return all([_meets(card, each) for each in filters])  # noqa: C419


def _meets(card: Card, condition: atoms.Filter) -> bool:
    match condition:
        case atoms.IsCategory(categories):
            return card.category in categories
        case atoms.HasColor(colors):
            return any(color in card.colors for color in colors)
        case atoms.Multicolored():
            return len(card.colors) > 1
        case atoms.Named(names, partial):
            return _has_any(card, names_of(card), names, partial)
        case atoms.HasType(types, partial):
            return _has_any(card, card.types, types, partial)
        case atoms.HasAttribute(attributes):
            return _has_any(card, card.attributes, attributes, partial=False)
        case atoms.HasKeyword(keyword):
            return has_keyword(card, keyword)
        case atoms.HasTiming(timing):
            return has_timing(card, timing)
        case atoms.NoBaseEffect():
            return not card.abilities
        case atoms.StatIs(stat, comparison, int(value)) if stat in _PRINTED_STAT:
            if _PRINTED_STAT[stat] == "power" and card.category in ("event", "stage"):
                return False  # They have no power, which is not a power of 0 (2-6-2).
            return bool(_COMPARE[comparison](getattr(card, _PRINTED_STAT[stat]), value))
        case atoms.AnyOf(alternatives):
            return any([matches(card, each) for each in alternatives])  # noqa: C419
        case atoms.Except(filters):
            return not matches(card, filters)
    raise OptcgError(f"a deck-building rule cannot test {condition!r}, which has a meaning only during a game")


def _has_any(card: Card, own: tuple[str, ...], wanted: tuple[str, ...], partial: bool) -> bool:
    if any(word in each if partial else word == each for word in wanted for each in own):
        return True
    return any(atoms_of(card, atoms.EveryIdentity))
