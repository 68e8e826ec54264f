"""What cards in hand are worth: to keep, to spend, as Counters, and as an opening hand."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, Category, Step
from optcg.engine.core.ids import owner_of
from optcg.engine.core.program import Face
from optcg.engine.rules.layers import counter_in_hand
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import clamp, share

CHEAP: Final = 2  # a cost
_FULL_HAND: Final = 6
_SAFE_LIFE: Final = 4
_OPENING_TURNS: Final = 4
_SEARCHER: Final = 45
_FULL_TURN: Final = 70
_LARGE_COUNTER: Final = 2000


def hand_worth(outlook: Outlook, card: i64) -> i64:
    """A card in its owner's hand, where it is or may come."""
    weights = outlook.weights
    if owner_of(card) != outlook.seat or not outlook.sees(card):
        return weights.card
    face = outlook.state.faces[card]
    scarcity = weights.keep_scarcity * clamp(_FULL_HAND - len(outlook.me.hand), -4, _FULL_HAND)
    per_counter = weights.keep_per_counter + weights.keep_counter_late * max(_SAFE_LIFE - len(outlook.me.life), 0)
    use = max(_use_worth(outlook, card, face), 0)
    return max(weights.keep + use + scarcity + per_counter * _counter_of(face) // 1000, 1)


def _counter_of(face: Face) -> i64:
    """An Event's counts for half, since it takes DON!!."""
    return face.counter + profile_of(face).counter_power // 2


def _use_worth(outlook: Outlook, card: i64, face: Face) -> i64:
    """Playing it some day: more if it is the best play for this turn or the next, less if far off or one of several."""
    weights = outlook.weights
    use = share(outlook.play_worth(face), weights.keep_play_share)
    don_next_turn = outlook.don_next_turn()
    is_spending = outlook.state.turn_player == outlook.seat and outlook.state.step < Step.END
    don_now = outlook.me.don_active - outlook.don_paid if is_spending else i64(NONE)

    rival: i64 = 0  # the dearest other play for the next turn
    rival_now: i64 = 0  # and for this one
    for other in outlook.me.hand:
        if other == card:
            continue
        held = outlook.state.faces[other]
        if held is face:
            use -= weights.keep_duplicate
        if held.category == Category.CHARACTER:
            if rival < held.cost <= don_next_turn:
                rival = held.cost
            if rival_now < held.cost <= don_now and other != outlook.subject:
                rival_now = held.cost

    if face.cost > don_next_turn:
        use -= weights.keep_per_turn_away * ((face.cost - don_next_turn + 1) // 2)
    if face.category == Category.EVENT:
        use += weights.keep_event
    elif face.category == Category.CHARACTER:
        if rival < face.cost <= don_next_turn:
            use += weights.keep_next_play * (face.cost - rival)
        if rival_now < face.cost <= don_now:
            use += weights.keep_this_play * (face.cost - rival_now)
    if face.cost <= don_now and profile_of(face).searches:
        use += weights.keep_searcher
    return use


def holding_worth(outlook: Outlook, face: Face) -> i64:
    """What is given up by playing a card from hand: its Counter, and its use on a better day."""
    weights = outlook.weights
    worth = weights.hold_event if face.category == Category.EVENT else weights.hold
    per_counter = weights.hold_per_counter + weights.hold_last_cards * max(_FULL_HAND - len(outlook.me.hand), 0)
    return worth + (per_counter + share(weights.hold_in_danger, outlook.danger)) * _counter_of(face) // 1000


def counter_stock(outlook: Outlook, seat: i64) -> i64:
    """The Counter power in a hand: counted where the cards are known, and otherwise expected."""
    state = outlook.state
    player = state.player(seat)
    total: i64 = 0
    unseen: i64 = 0
    don = player.don_active
    for card in player.hand:
        if not outlook.sees(card):
            unseen += 1
        elif card != outlook.subject:
            face = state.faces[card]
            if face.counter_event is None:
                total += counter_in_hand(state, card) if seat == outlook.seat else face.counter
            elif face.cost <= don:
                don -= face.cost
                total += profile_of(face).counter_power
    return total + 10 * (outlook.weights.counter_per_card * unseen + outlook.weights.counter_per_don * min(don, unseen))


def defence_stock(outlook: Outlook, seat: i64) -> i64:
    """Over a whole turn, abilities on the field help the hand."""
    total = counter_stock(outlook, seat)
    for unit in outlook.state.player(seat).field:
        guard_power = profile_of(unit.face).guard_power
        if guard_power:
            total += share(guard_power, outlook.weights.guard_share)
    return total


def opening_worth(outlook: Outlook) -> i64:
    """How well a hand fills the first turns: each card is put to the earliest turn that it suits."""
    faces = outlook.state.faces
    cards = outlook.me.hand.copy()
    worth: i64 = 0
    for card in cards:
        if profile_of(faces[card]).searches and faces[card].cost <= CHEAP:
            worth += _SEARCHER
    don: i64 = 1 if outlook.state.first == outlook.seat else 2
    for _ in range(_OPENING_TURNS):
        best: i64 = PASS
        for card in cards:
            face = faces[card]
            suits = face.category != Category.EVENT and face.cost <= don and face.counter < _LARGE_COUNTER
            if suits and (best == PASS or face.cost > faces[best].cost):
                best = card
        if best != PASS:
            cards.remove(best)
            worth += _FULL_TURN * faces[best].cost // don
        don += 2
    return worth
