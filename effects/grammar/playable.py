"""Checks on a whole ability: text that reads well but could never work is refused, so that no card does nothing."""

from typing import cast

from optcg.effects.analysis import (
    IN_BATTLE,
    MOVES,
    OF_EVENTS,
    WHEN_ATTACKED,
    Node,
    categories_in,
    is_picked,
    needs_battle,
    on_field,
    parts_of,
    rebuilt,
    target_of,
)
from optcg.effects.atoms import (
    Ability,
    Action,
    ActivateEvent,
    AlsoNamed,
    AnyNumberInDeck,
    Apply,
    Atom,
    Cards,
    Cost,
    CounterValue,
    DonGiven,
    DuringTurn,
    GainKeyword,
    GiveDon,
    If,
    Impose,
    IsThis,
    OncePerTurn,
    Play,
    Protected,
    Redirect,
    Ref,
    RunAbility,
    SetToZero,
    StaysRested,
    SwapBasePower,
    This,
    ToHand,
    When,
    walk,
)
from optcg.effects.grammar.errors import Refusal, require

_OUTSIDE_BATTLE = {"activate_main", "main", "end_of_your_turn", "end_of_opponents_turn"}


def playable(ability: Ability) -> Ability:
    """The ability, with the durations that go without saying."""
    _check_markers(ability)
    for atom in walk((ability.costs, ability.actions)):
        _check_timing(atom, ability)
        for cards in parts_of(target_of(atom)):
            if isinstance(cards, Cards):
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
    if timings & OF_EVENTS:
        require(timings <= OF_EVENTS or timings & OF_EVENTS == {"trigger"}, "timings of one category of card")
        needs_field = any(isinstance(marker, DonGiven | OncePerTurn) for marker in markers)
        require(not needs_field, "a timing of a card on the field beside [DON!! x1] or [Once Per Turn]")


def _check_timing(atom: Atom, ability: Ability) -> None:
    timings = set(ability.timings)
    events = {event.kind for marker in ability.markers if isinstance(marker, When) for event in marker.events}
    is_worded = bool(events) or ability.kind == "replacement"
    if needs_battle(atom):
        is_never_in_battle = timings <= _OUTSIDE_BATTLE if timings else events == {"battle_ended"}
        require(not is_never_in_battle, "a timing during a battle")
    match atom:
        case Redirect():
            require(is_worded or timings & WHEN_ATTACKED, "a timing during your opponent's attack")
        case Ref("battled"):
            require(is_worded or timings & IN_BATTLE, "a timing during a battle")
        case RunAbility(This(), timing):
            require(timing not in timings, "another effect than the one that is resolving")
        case Protected("rest", cause):
            require(cause.by != "battle", "an effect, since no battle rests a card")
        case SwapBasePower(Cards(count=count)):
            require(count == 2, "2 cards")


def _check_cards(action: Atom, cards: Cards, is_permanent: bool) -> None:
    zones, categories = set(cards.zones), categories_in(cards.filters)
    if zones & {"hand", "deck"} and cards.filters and is_picked(cards):
        require(cards.side == cards.chooser or cards.chooser == "random", "cards that the player who picks can see")
    if "deck" in zones and is_picked(cards) and not (isinstance(action, ToHand) and action.reveal):
        require(cards.filters, "'the top of' the deck, or a kind of card to search it for")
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
        case Apply(_, modifiers) if not on_field(cards):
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
            case _ if any(isinstance(atom, Ref) for atom in walk(action)):
                raise Refusal("the cards named again, since a permanent effect picks none to refer back to")
            case If():
                _check_permanent(action.then)
            case Apply(duration=None) | Impose(duration=None):
                picks = (atom for atom in walk(action) if isinstance(atom, Cards) and is_picked(atom))
                require(not any(picks), "a timing such as [On Play] before an effect that chooses cards")
                is_instant = any(isinstance(atom, SetToZero) for atom in walk(action))
                require(not is_instant, "a timing such as [On Play] before a value is set to 0")
            case AlsoNamed() | AnyNumberInDeck():
                pass
            case _:
                raise Refusal("a timing such as [On Play] before an effect that is not permanent")


def _with_durations(node: Node) -> Node:
    """A continuous effect that resolves must say how long it lasts. One that does not may be a misplaced permanent."""
    match node:
        case Apply(target, (GainKeyword("rush_character"),) as modifiers, None):
            return cast(Node, Apply(target, modifiers, "turn"))
        case Apply(This(), (GainKeyword("rush"),)):
            pass  # [Rush] matters for one turn only, so some cards name no duration.
        case Apply(duration=None) | Impose(duration=None):
            raise Refusal("a duration such as 'during this turn'")
        case AlsoNamed() | AnyNumberInDeck():
            raise Refusal("no timing before a statement under the rules")
    return cast(Node, rebuilt(node, _with_durations))
