"""What an ability would be worth to a seat: its steps are walked against the live position, and nothing is changed."""

from typing import Final

from librt.vecs import pop, vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, MAX_CARDS, NONE, Area, By, Category, Flag, On, Side
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import NO_CARDS, card_of, cause_of, on_side, only, owner_of, without
from optcg.engine.core.program import Ability
from optcg.engine.core.state import Unit
from optcg.engine.ops.sources import AreaSource
from optcg.engine.rules.abilities import is_timing_negated, is_usable
from optcg.engine.rules.don import is_don
from optcg.simulations.agents.heuristic.reading.lookups import plan_of, profile_of
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep, StepKind
from optcg.simulations.agents.heuristic.worth.boosts import gift_worth, modify_worth, rule_worth, swap_worth
from optcg.simulations.agents.heuristic.worth.card_moves import (
    deck_loss,
    don_card_worth,
    don_worth,
    move_worth,
    ready_worth,
    redirect_worth,
    rest_worth,
    room_loss,
    unseen_move_worth,
)
from optcg.simulations.agents.heuristic.worth.hand import holding_worth
from optcg.simulations.agents.heuristic.worth.outcomes import note_outcome, with_newly_trashed
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import GAME, TRIFLE, clamp, share

_GUESSED_ODDS: Final = 70
_USUAL_COST: Final = 4
_MOST_REPEATS: Final = 10
_LONGEST_LEAD: Final = 3
_DEEPEST: Final = 2  # effects that play cards whose effects play cards...


def ability_worth(outlook: Outlook, ability: Ability, scope: Scope) -> i64:
    """Using the ability, costs included. The scope is written to, so pass a fresh one."""
    steps = plan_of(ability).steps
    return steps_worth(outlook, steps, 0, len(steps), scope)


def timed_worth(outlook: Outlook, abilities: list[Ability], card: i64, don: i64) -> i64:
    """The abilities of one timing of a card that has so many DON!!, leaving out those better declined."""
    state = outlook.state
    total: i64 = 0
    for ability in abilities:
        if ability.don > don or not on_side(owner_of(card), ability.turn, state.turn_player):
            continue
        scope = state.scope_of(card)
        if not is_usable(state, scope, ability) or is_timing_negated(state, scope.seat, ability.timings):
            continue
        paid = outlook.don_paid
        worth = ability_worth(outlook, ability, scope)
        if ability.optional and (worth <= 0 or outlook.don_paid > outlook.me.don_active):
            outlook.don_paid = paid
        else:
            total += worth
    return total


def steps_worth(outlook: Outlook, steps: list[PlanStep], at: i64, end: i64, scope: Scope) -> i64:
    total: i64 = 0
    while 0 <= at < end:
        step = steps[at]
        kind = step.kind
        at += 1
        if kind == StepKind.NOTHING:
            continue
        if kind >= StepKind.MOVE:
            total += _pick_worth(outlook, step, scope)
        elif kind >= StepKind.LATER:
            total += _deed_worth(outlook, step, scope)
        elif kind == StepKind.SKIP:
            condition = step.condition
            if condition is None or not condition.holds(outlook.state, scope):
                at += step.length
        elif kind == StepKind.GUESS:
            total += share(steps_worth(outlook, steps, at, at + step.length, scope), _GUESSED_ODDS)
            at += step.length
        elif kind == StepKind.REPEAT:
            for _ in range(clamp(count_of(outlook, steps[at - 2], scope), 0, _MOST_REPEATS)):
                total += steps_worth(outlook, steps, at, at + step.length - 1, scope)
            at += step.length
        else:
            return total + _best_branch(outlook, steps, at - 1, end, scope)
    return total


def branch_worth(outlook: Outlook, steps: list[PlanStep], at: i64, end: i64, scope: Scope, did: bool) -> i64:
    """The steps from there on, as one of several ways to go: the forecast so far is left as it was."""
    paid = outlook.don_paid
    gained = outlook.don_gained
    shift = outlook.battle_shift
    forgone = outlook.attacks_forgone
    room = outlook.room_made
    trashed = outlook.trashed
    trial = scope.clone()
    trial.did = did
    if not did:
        trial.affected = 0
    worth = steps_worth(outlook, steps, at, end, trial)
    outlook.don_paid = paid
    outlook.don_gained = gained
    outlook.battle_shift = shift
    outlook.attacks_forgone = forgone
    outlook.room_made = room
    outlook.trashed = trashed
    return worth


def _best_branch(outlook: Outlook, steps: list[PlanStep], at: i64, end: i64, scope: Scope) -> i64:
    """A "may" or a "choose one" and all that follows, as its player would answer it."""
    step = steps[at]
    chooser = scope.seat ^ step.chooser
    if outlook.depth > 2 * _DEEPEST:
        return 0
    is_may = step.kind == StepKind.MAY
    best: i64 = 0
    best_worth: i64 = 0
    outlook.depth += 1
    for way in range(2 if is_may else len(step.starts) - 1):
        start: i64 = (1 if way else 1 + step.length) if is_may else step.starts[way]
        worth = outlook.signed(chooser, branch_worth(outlook, steps, at + start, end, scope, not is_may or way == 1))
        if not way or worth > best_worth:
            best = start
            best_worth = worth
    scope.did = not is_may or best == 1
    worth = steps_worth(outlook, steps, at + best, end, scope)
    outlook.depth -= 1
    return worth


def count_of(outlook: Outlook, step: PlanStep, scope: Scope) -> i64:
    amount = step.amount
    return i64(MAX_CARDS) if amount is None else amount.value(outlook.state, scope)


def _deed_worth(outlook: Outlook, step: PlanStep, scope: Scope) -> i64:
    kind = step.kind
    seat = scope.seat ^ step.side
    if kind == StepKind.LATER or kind == StepKind.SCRIPT:
        inner = step.inner
        if inner is None:
            return outlook.signed(scope.seat, outlook.weights.card)
        worth = steps_worth(outlook, inner.steps, 0, len(inner.steps), scope)
        return worth // 2 if kind == StepKind.LATER else worth
    scope.did = True
    if kind == StepKind.RULE:
        return outlook.signed(seat, rule_worth(outlook, scope, step.modifiers[0], seat))
    if kind == StepKind.WIN or kind == StepKind.EXTRA_TURN:
        return outlook.signed(seat, GAME if kind == StepKind.WIN else GAME // 4)
    if kind == StepKind.NAME_COST:
        return 0
    count = clamp(count_of(outlook, step, scope), 0, MAX_CARDS)
    scope.affected = count
    worth = counted_worth(outlook, step, seat, count)
    return outlook.signed(seat, max(worth, 0) if step.optional else worth)


def counted_worth(outlook: Outlook, step: PlanStep, seat: i64, count: i64) -> i64:
    """To that seat, drawing, paying, gaining, returning or suffering so many."""
    weights = outlook.weights
    player = outlook.state.player(seat)
    kind = step.kind
    if kind == StepKind.DRAW:
        return weights.draw * count - deck_loss(outlook, seat, count)
    if kind == StepKind.PAY_DON:
        outlook.don_paid += count
        return -don_worth(outlook, seat) * count
    if kind == StepKind.ADD_DON:
        count = clamp(player.don_deck - outlook.don_gained, 0, count)
        turns = _turns_ahead(player.don_deck - outlook.don_gained, count)
        outlook.don_gained += count
        worth = weights.don_ramp * count + weights.don_ramp_per_turn * turns
        return worth if step.rested else worth + don_worth(outlook, seat) * count
    if kind == StepKind.RETURN_DON:
        outlook.don_gained -= count
        unspent = clamp(count - player.don_on_field() + player.don_active - outlook.don_paid, 0, count)
        left = player.don_deck - outlook.don_gained - profile_of(player.field[0].face).ramps
        loss = weights.don_returned * count + weights.don_returned_per_turn * _turns_ahead(left, count)
        echo = outlook.echo_worth(On.DON_RETURNED, cause_of(By.EFFECT, seat, FIRST_LEADER + seat))
        return (echo if seat == outlook.seat else 0) - loss - don_worth(outlook, seat) * unspent
    if kind == StepKind.DAMAGE:
        return -outlook.hit_loss(len(player.life)) * count
    return -weights.don_idle * count


def _turns_ahead(don_deck: i64, count: i64) -> i64:
    """For the top cards of a DON!! deck, the turns in all by which having them now is ahead of the DON!! Phases."""
    turns: i64 = 0
    for taken in range(count):
        turns += clamp((don_deck - taken - 1) // 2, 0, _LONGEST_LEAD)
    return turns


def _pick_worth(outlook: Outlook, step: PlanStep, scope: Scope) -> i64:
    take = step.take
    if take is None or _is_out_of_sight(outlook, step, scope):
        return _unseen_pick_worth(outlook, step, scope)
    state = outlook.state
    cards = take.candidates(state, scope, NO_CARDS)
    source = take.source
    if step.kind == StepKind.PLAY and scope.seat == outlook.seat:
        cards = with_newly_trashed(outlook, step, scope, cards)
    if not len(cards) and step.follows_unseen and not len(scope.it):
        return _unseen_pick_worth(outlook, step, scope)
    if outlook.subject != NONE and isinstance(source, AreaSource):
        if step.origin == Area.HAND and outlook.subject in cards:
            cards = without(cards, only(outlook.subject))
        elif step.kind == StepKind.READY and source.areas == 1 << Area.COST:
            return _readied_don_worth(outlook, step, scope, len(cards) + outlook.don_paid)
    chooser = scope.seat ^ step.chooser
    wanted = i64(MAX_CARDS) if step.takes_all else count_of(outlook, step, scope)
    if step.kind == StepKind.SWAP:
        return swap_worth(outlook, cards)
    total: i64 = 0
    taken: i64 = 0
    while len(cards) and taken < wanted:
        best: i64 = 0
        best_worth = card_worth(outlook, step, scope, cards[0])
        for place in range(1, i64(1 if step.takes_all else len(cards))):
            if cards[place] != cards[place - 1]:
                worth = card_worth(outlook, step, scope, cards[place])
                if outlook.signed(chooser, worth - best_worth) > 0:
                    best = place
                    best_worth = worth
        is_a_stake = step.feeds and not taken  # one is worth paying, to see what it buys
        if step.optional and outlook.signed(chooser, best_worth) <= 0 and not is_a_stake:
            break
        card = cards[best]
        taken += 1
        if taken < wanted:
            cards = pop(cards[:], best)[0]
        note_outcome(outlook, step, scope, card)
        if step.different_names:
            cards = vec[i64]([other for other in cards if state.faces[other] is not state.faces[card]])
        if step.binds and step.feeds:
            scope.it = only(state.ref(card))
        total += best_worth
    scope.affected = taken
    scope.did = taken > 0
    return total


def _readied_don_worth(outlook: Outlook, step: PlanStep, scope: Scope, rested: i64) -> i64:
    return outlook.signed(scope.seat, don_worth(outlook, scope.seat) * min(rested, count_of(outlook, step, scope)))


def _is_out_of_sight(outlook: Outlook, step: PlanStep, scope: Scope) -> bool:
    if step.follows_look:
        for ref in scope.revealed:
            if not outlook.sees(card_of(ref)):
                return True
        return not len(scope.revealed)
    if step.origin == Area.HAND:
        return step.side == Side.ANY or scope.seat ^ step.side != outlook.seat
    return step.origin != NONE


def _unseen_pick_worth(outlook: Outlook, step: PlanStep, scope: Scope) -> i64:
    seat = scope.seat ^ (step.side & 1)
    is_one_card = step.amount is None and (step.follows_look or step.follows_unseen)
    count = i64(1) if is_one_card else count_of(outlook, step, scope)
    worth = unseen_worth(outlook, step, seat, count)
    if step.side == Side.ANY:
        other = unseen_worth(outlook, step, seat ^ 1, count)
        worth = other if outlook.signed(scope.seat, other - worth) > 0 else worth
    scope.did = True
    scope.affected = min(count, _MOST_REPEATS)
    if step.binds:
        scope.it = NO_CARDS
    is_declined = step.optional and outlook.signed(scope.seat ^ step.chooser, worth) < 0
    return i64(0) if is_declined else worth


def unseen_worth(outlook: Outlook, step: PlanStep, seat: i64, count: i64) -> i64:
    """Doing the step to so many of that seat's cards, sight unseen."""
    weights = outlook.weights
    player = outlook.state.player(seat)
    origin = Area.DECK if step.origin == NONE else step.origin
    count = min(count, len(player.hand if origin == Area.HAND else player.life if origin == Area.LIFE else player.deck))
    if step.kind == StepKind.PLAY:
        cost = _USUAL_COST if step.cost_limit == NONE else step.cost_limit
        return outlook.signed(seat, weights.free_play_per_cost * cost * min(count, 2))
    if step.kind == StepKind.FLIP:
        return outlook.signed(seat, count * (-TRIFLE if step.face_up else TRIFLE))
    if step.kind != StepKind.MOVE:
        return 0 if step.is_cost else TRIFLE
    worth = unseen_move_worth(outlook, step, seat, origin, count)
    if step.take is not None and origin == Area.DECK and step.to == Area.HAND:
        worth += (weights.searched_card - weights.card) * count
    return outlook.signed(seat, worth)


def card_worth(outlook: Outlook, step: PlanStep, scope: Scope, card: i64) -> i64:
    """Doing the step to this card."""
    kind = step.kind
    if is_don(card):
        return don_card_worth(outlook, step, card)
    if kind == StepKind.MOVE or kind == StepKind.KO:
        return move_worth(outlook, step, scope, card)
    state = outlook.state
    if not outlook.sees(card) or kind == StepKind.SHOW or kind == StepKind.FLIP:
        return 0 if step.is_cost else 1
    if kind == StepKind.PLAY or kind == StepKind.INVOKE:
        return _free_use_worth(outlook, step, card)
    unit = state.unit(card) if state.on_field(card) else None
    if unit is None:
        if state.faces[card].category == Category.EVENT:
            return 0
        unit = Unit(card, state.faces[card], state.turn)  # as it will be, once it is played
    if kind == StepKind.MODIFY:
        return modify_worth(outlook, step, scope, unit)
    if kind == StepKind.REST:
        return rest_worth(outlook, unit)
    if kind == StepKind.READY:
        return ready_worth(outlook, unit)
    if kind == StepKind.GIVE_DON:
        return gift_worth(outlook, step, unit)
    return redirect_worth(outlook, unit) if kind == StepKind.REDIRECT else 1


def _free_use_worth(outlook: Outlook, step: PlanStep, card: i64) -> i64:
    """Playing a card, or using its ability, without paying its cost."""
    state = outlook.state
    face = state.faces[card]
    if owner_of(card) != outlook.seat:
        return -outlook.body_worth(face)
    worth: i64 = 0
    if step.kind == StepKind.PLAY:
        worth = outlook.body_worth(face) - room_loss(outlook, face)
        if profile_of(face).may_rush and state.turn_player == outlook.seat and not step.rested:
            swing = outlook.swing_worth(outlook.seat, face.power)
            worth += swing if face.keywords & Flag.RUSH else swing // 2
    if state.area(card) == Area.HAND and card not in outlook.trashed:
        worth -= holding_worth(outlook, face)
    abilities = profile_of(face).on_play
    if step.kind == StepKind.INVOKE and not abilities:
        return worth + outlook.weights.card
    if outlook.depth >= _DEEPEST:
        return worth + profile_of(face).on_play_worth // 2
    if abilities:
        worth += share(timed_worth(_next_forecast(outlook, card), abilities, card, 0), outlook.weights.effect_share)
    if face.activated and state.turn_player == outlook.seat:
        prompt = timed_worth(_next_forecast(outlook, card), face.activated, card, 0)
        worth += share(max(prompt, 0), outlook.weights.prompt_ability_share)
    return worth


def _next_forecast(outlook: Outlook, card: i64) -> Outlook:
    """For the abilities of a card that the effect being forecast would play."""
    inner = Outlook(outlook.weights, outlook.state, outlook.seat)
    inner.depth = _DEEPEST
    inner.start_forecast(card, outlook.don_paid)
    return inner
