"""What is known of the cards that a text has spoken of, and so which later words can mean them."""

from dataclasses import dataclass, replace
from typing import Any

from optcg.effects.analysis import FIELD, MOVES, categories_in, is_several, side_of, target_of
from optcg.effects.atoms import (
    KO,
    Action,
    ActivateEvent,
    AddDon,
    Apply,
    Atom,
    Both,
    Cards,
    Category,
    Compare,
    Count,
    CounterValue,
    Draw,
    Either,
    Event,
    GiveDon,
    IsThis,
    Look,
    Matches,
    Play,
    Redirect,
    Ref,
    Rest,
    Reveal,
    SetActive,
    Side,
    SwapBasePower,
    Target,
    This,
    Top,
    TurnLife,
)

_ABOUT_NO_CARD = ("don_returned", "life_removed", "discards", "takes_damage")
_BATTLES = ("attacks", "battles", "battle_ended")


@dataclass(frozen=True)
class Antecedent:
    side: Side
    action: type[Atom] | None = None
    categories: frozenset[Category] = frozenset()  # none where the text does not say
    is_on_field: bool | None = None
    is_several: bool = False
    was_revealed: bool = False
    name: This | Ref | Cards | None = None  # a target that means these cards whatever has been picked since
    is_for_pronouns: bool = False  # no card says "that Character" of itself, or of a card that an "if" asks about
    index: int = 0  # among the antecedents of its ability

    def can_be(self, on_field: bool | None) -> bool:
        return None in (on_field, self.is_on_field) or on_field == self.is_on_field


_THIS = Antecedent("self", is_on_field=True, name=This(), is_for_pronouns=True)


def changes_by(action: Action) -> dict[str, Any]:
    """The fields of an `Antecedent` that the action changes."""
    changes: dict[str, Any] = {}
    if isinstance(action, MOVES):
        changes |= {"action": type(action), "is_on_field": isinstance(action, Play)}
    if isinstance(action, Reveal) or getattr(action, "reveal", False):
        changes["was_revealed"] = True
    return changes


def place_needed(atom: Atom) -> bool | None:
    """Whether the action's cards must be on the field, must be off it, or may be either."""
    if isinstance(atom, Apply) and any(isinstance(each, CounterValue) for each in atom.modifiers):
        return None
    if isinstance(atom, KO | Rest | SetActive | Apply | GiveDon | Redirect | SwapBasePower):
        return True
    return False if isinstance(atom, Play | Look | Reveal | TurnLife | ActivateEvent) else None


def _described(target: Target) -> Antecedent:
    side = side_of(target)
    match target:
        case This():
            return Antecedent(side, name=This(), is_for_pronouns=True)
        case Top():
            return Antecedent(side, is_on_field=False, is_several=is_several(target))
        case Cards(zones=zones):
            on_field = frozenset(category for category, zone in FIELD.items() if zone in zones)
            categories = on_field or categories_in(target.filters)
            return Antecedent(side, categories=categories, is_on_field=bool(on_field), is_several=is_several(target))
        case Both(targets) | Either(targets):
            parts = list(map(_described, targets))
            places = {part.is_on_field for part in parts}
            is_on_field = places.pop() if len(places) == 1 else None
            return Antecedent(side, is_on_field=is_on_field, is_several=is_several(target))
    return Antecedent(side)


def acted_on(action: Action) -> Antecedent:
    """The action's cards, once it is done."""
    if isinstance(action, Draw):
        return Antecedent(action.player, is_on_field=False)
    if isinstance(action, AddDon):
        return Antecedent(action.player, categories=frozenset({"don"}), is_on_field=True, is_for_pronouns=True)
    if (target := target_of(action)) is None:
        return Antecedent("any", categories=frozenset({"don"}))
    cards = replace(_described(target), action=type(action))
    return replace(cards, **changes_by(action))


def introduced_by(condition: Matches | Compare) -> Antecedent | None:
    """The card that a condition speaks of: "if this Character is rested, set it as active"."""
    match condition:
        case Matches(This()):
            return _THIS
        case Matches(Cards(zones=("leader",)) as leader):
            return replace(_described(leader), name=leader, is_for_pronouns=True)
        case Compare(Count(cards)):
            return replace(_described(cards), is_several=False, is_for_pronouns=True)
    return None


def of_event(events: tuple[Event, ...], has_happened: bool) -> tuple[Antecedent | None, Antecedent | None]:
    """The card that the events are about, and any second card that they name."""
    if any(event.kind in _ABOUT_NO_CARD for event in events):
        return None, None
    sides = {"self" if IsThis() in event.subject else event.side for event in events}
    has_left = has_happened and any(event.kind in ("knocked_out", "removed", "event_activated") for event in events)
    subject = Antecedent(
        sides.pop() if len(sides) == 1 else "any",
        is_on_field=None if has_left else True,
        name=This() if all(IsThis() in event.subject for event in events) else None,
        is_for_pronouns=any(event.kind == "deals_damage" for event in events),  # "that card" is the Life card
    )
    if any(event.other for event in events):
        is_battled = all(event.kind in _BATTLES and IsThis() in event.subject for event in events)
        return subject, Antecedent("opponent" if is_battled else "any", name=Ref("battled") if is_battled else None)
    sources = {event.cause.source for event in events if event.cause and event.cause.source and has_happened}
    if not sources:
        return subject, None
    return subject, _THIS if sources == {(IsThis(),)} else Antecedent("any")
