"""What can be told of atoms without a game. The grammar, the renderer and the generator all ask it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from optcg.effects import atoms as a

Node = TypeVar("Node")

FIELD: dict[a.Category, a.Zone] = {"leader": "leader", "character": "characters", "stage": "stage", "don": "cost_area"}
THIS_IN_HAND = a.Cards("self", ("hand",), (a.IsThis(),))

PICKS = (a.Cards, a.Top, a.Both, a.Either)  # the targets that `Ref("it")` can mean
DEPARTURES = (a.KO, a.Trash, a.ToHand, a.ToDeck, a.ToLife)
MOVES = (*DEPARTURES, a.Play)
COUNTED = (*MOVES, a.Draw, a.Rest, a.RestDon, a.ReturnDon)  # the actions that `Affected` can count

WHEN_ATTACKED: frozenset[a.TimingName] = frozenset({"on_block", "on_opponents_attack", "counter"})
IN_BATTLE: frozenset[a.TimingName] = WHEN_ATTACKED | {"when_attacking"}
OF_EVENTS: frozenset[a.TimingName] = frozenset({"main", "counter", "trigger"})
OFF_THE_FIELD: frozenset[a.TimingName] = OF_EVENTS | {"on_ko"}  # the card is elsewhere when these resolve


def target_of(atom: object) -> a.Target | None:
    return getattr(atom, "target", None)


def parts_of(target: a.Target | None) -> list[a.This | a.Ref | a.Cards | a.Top]:
    """The plain targets that "and" and "or" join."""
    if isinstance(target, a.Both | a.Either):
        return [part for member in target.targets for part in parts_of(member)]
    return [] if target is None else [target]


def side_of(target: a.Target) -> a.Side:
    """Whose cards they are. A back-reference does not say."""
    sides = {"self" if isinstance(part, a.This) else getattr(part, "side", "any") for part in parts_of(target)}
    return cast(a.Side, sides.pop()) if len(sides) == 1 else "any"


def on_field(cards: a.Cards) -> bool:
    return all(zone in FIELD.values() for zone in cards.zones)


def is_picked(cards: a.Cards) -> bool:
    """Somebody chooses the cards, which are not just all that match."""
    return cards.count is not None or cards.up_to


def is_the_leader(target: a.Target) -> bool:
    """ "Your Leader", which needs no quantity."""
    return (
        isinstance(target, a.Cards) and target.zones == ("leader",) and target.side != "any" and not is_picked(target)
    )


def is_several(target: a.Target) -> bool:
    """It can be more than one card. A back-reference does not say."""
    if isinstance(target, a.Cards) and target.zones == ("leader",):
        return False
    return target.count != 1 if isinstance(target, a.Cards | a.Top) else isinstance(target, a.Both)


def categories_in(filters: tuple[a.Filter, ...]) -> frozenset[a.Category]:
    return frozenset(category for each in filters if isinstance(each, a.IsCategory) for category in each.categories)


def needs_battle(atom: a.Atom) -> bool:
    if isinstance(atom, a.Later):
        return atom.at == "end_of_battle"
    return isinstance(atom, a.Redirect) or getattr(atom, "duration", None) == "battle"


def rebuilt(node: Node, change: Callable[[Any], object]) -> Node:
    """The atom or tuple with each of its members changed. Any other value comes back as it is."""
    if isinstance(node, a.Atom):
        return type(node)(*(change(getattr(node, name)) for name in node.__struct_fields__))
    return cast(Node, tuple(map(change, node))) if isinstance(node, tuple) else node
