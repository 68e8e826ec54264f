"""Checks on a whole ability: text that reads well but could never work is refused, so that no card does nothing."""

from typing import Any, TypeVar

import msgspec

from optcg.effects.atoms import (
    Ability,
    Action,
    ActivateEvent,
    AlsoNamed,
    AnyNumberInDeck,
    Apply,
    Atom,
    Both,
    CannotAttack,
    Cards,
    Cost,
    CounterValue,
    DonGiven,
    DuringTurn,
    Either,
    GainKeyword,
    GiveDon,
    If,
    Impose,
    IsThis,
    Not,
    OncePerTurn,
    Play,
    Protected,
    Redirect,
    Ref,
    RunAbility,
    SetToZero,
    StaysRested,
    SwapBasePower,
    Target,
    This,
    When,
    walk,
)
from optcg.effects.grammar.antecedents import MOVES, categories_in
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.phrases import FIELD

_Node = TypeVar("_Node")
_IN_BATTLE = {"when_attacking", "on_block", "on_opponents_attack", "counter"}
_WHEN_ATTACKED = {"on_block", "on_opponents_attack", "counter"}
_OF_EVENTS = {"main", "counter", "trigger"}


def playable(ability: Ability) -> Ability:
    """The ability, with the durations that go without saying."""
    _check_markers(ability)
    for atom in walk((ability.costs, ability.actions)):
        _check_timing(atom, ability)
        for cards in _parts(getattr(atom, "target", None)):
            _check_cards(atom, cards, is_permanent=ability.kind == "permanent")
    if ability.kind != "permanent":
        return _with_durations(ability)
    require(not ability.costs and OncePerTurn() not in ability.markers, "a timing such as [Activate: Main]")
    _check_permanent(ability.actions)
    return ability


def _check_markers(ability: Ability) -> None:
    markers, timings = ability.markers, set(ability.timings)
    require(len(set(markers)) == len(markers), "each marker once")
    require(sum(isinstance(marker, DuringTurn) for marker in markers) <= 1, "one player's turn")
    if timings & _OF_EVENTS:
        require(timings <= _OF_EVENTS or timings & _OF_EVENTS == {"trigger"}, "timings of one category of card")
        needs_field = any(isinstance(marker, DonGiven | OncePerTurn) for marker in markers)
        require(not needs_field, "a timing of a card on the field beside [DON!! x1] or [Once Per Turn]")


def _check_timing(atom: Atom, ability: Ability) -> None:
    timings = set(ability.timings)
    is_worded = any(isinstance(marker, When) for marker in ability.markers) or ability.kind == "replacement"
    match atom:
        case Redirect():
            require(is_worded or timings & _WHEN_ATTACKED, "a timing during your opponent's attack")
        case Ref("battled"):
            require(is_worded or timings & _IN_BATTLE, "a timing during a battle")
        case RunAbility(This(), timing):
            require(timing not in timings, "another effect than the one that is resolving")
        case Protected("rest", cause):
            require(cause.by != "battle", "an effect, since no battle rests a card")
        case If(Not(), (Apply(_, (CannotAttack(),), duration),)) if duration:
            raise Refusal("no duration beside 'unless', which would be asked only once")
        case SwapBasePower(Cards(count=count)):
            require(count == 2, "2 cards")


def _parts(target: Target | None) -> list[Cards]:
    if isinstance(target, Both | Either):
        return [cards for part in target.targets for cards in _parts(part)]
    return [target] if isinstance(target, Cards) else []


def _check_cards(action: Atom, cards: Cards, is_permanent: bool) -> None:
    zones, categories = set(cards.zones), categories_in(cards.filters)
    is_described = bool(cards.filters) and (cards.count is not None or cards.up_to)
    if "hand" in zones and is_described:
        require(cards.side == cards.chooser or cards.chooser == "random", "a hand that the player who picks can see")
    if IsThis() in cards.filters and "hand" in zones:
        require(is_permanent, "a permanent effect, since no other works from the hand")
    if isinstance(action, MOVES):
        require("cost_area" not in zones and "leader" not in zones, "cards that can leave their area")
    match action:
        case Play():
            require(categories.isdisjoint({"event", "leader"}) or len(categories) > 1, "Characters or Stages")
            require(cards.side == cards.chooser or cards.count is None, "the cards of the player who plays them")
        case ActivateEvent():
            require(categories <= {"event"} and cards.side == "self", "your own Events")
        case GiveDon():
            require(zones & {"leader", "characters"}, "a Leader or Characters")
        case Redirect():
            require(cards.side == "self", "one of your own cards")
        case Apply(_, modifiers) if not zones <= set(FIELD.values()):
            works_in_hand = all(isinstance(each, Cost | CounterValue) for each in modifiers)
            require(is_permanent and zones == {"hand"} and works_in_hand, "cards on the field")
            has_counter = any(isinstance(each, CounterValue) for each in modifiers)
            require(not (has_counter and categories == {"event"}), "cards that can have a Counter")
        case Apply(_, modifiers) if "cost_area" in zones:
            require(modifiers == (StaysRested(),), "a Leader, Characters or Stages")


def _check_permanent(actions: tuple[Action, ...]) -> None:
    """With no timing there is no moment at which to act, choose or start a duration."""
    for action in actions:
        match action:
            case If():
                _check_permanent(action.then)
            case Apply(duration=None) | Impose(duration=None):
                picks = (atom for atom in walk(action) if isinstance(atom, Cards) and (atom.count or atom.up_to))
                require(not any(picks), "a timing such as [On Play] before an effect that chooses cards")
                is_instant = any(isinstance(atom, SetToZero) for atom in walk(action))
                require(not is_instant, "a timing such as [On Play] before a value is set to 0")
            case AlsoNamed() | AnyNumberInDeck():
                pass
            case _:
                raise Refusal("a timing such as [On Play] before an effect that is not permanent")


def _with_durations(node: _Node) -> _Node:
    """A continuous effect that resolves must say how long it lasts. One that does not may be a misplaced permanent."""
    resolved: Any = node
    match node:
        case tuple():
            resolved = tuple(map(_with_durations, node))
        case Apply(modifiers=(GainKeyword("rush_character"),), duration=None):
            resolved = msgspec.structs.replace(node, duration="turn")
        case Apply(This(), (GainKeyword("rush"),)):
            pass  # [Rush] matters for one turn only, so some cards name no duration.
        case Apply(duration=None) | Impose(duration=None):
            raise Refusal("a duration such as 'during this turn'")
        case AlsoNamed() | AnyNumberInDeck():
            raise Refusal("no timing before a statement under the rules")
        case Atom():
            fields = {name: _with_durations(getattr(node, name)) for name in node.__struct_fields__}
            resolved = msgspec.structs.replace(node, **fields)
    return resolved  # type: ignore[no-any-return]
