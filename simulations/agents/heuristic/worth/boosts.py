"""What continuous effects are worth to a seat: power, cost, keywords, prohibitions and given DON!!."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Category, Flag, Mod, Moment, Step
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.program import Face, Modifier
from optcg.engine.core.state import Unit
from optcg.engine.rules.layers import modifier_value
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep
from optcg.simulations.agents.heuristic.worth.battles import shift_worth
from optcg.simulations.agents.heuristic.worth.card_moves import battle_without, blocking_worth
from optcg.simulations.agents.heuristic.worth.forces import active_blockers, is_active_blocker, own_power
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import TRIFLE, clamp, share


def gift_worth(outlook: Outlook, step: PlanStep, unit: Unit) -> i64:
    """Giving DON!! cards to a card."""
    seat = owner_of(unit.card)
    player = outlook.state.player(seat)
    if seat != outlook.seat:
        return TRIFLE  # it is never offered but as the price or the key of something else
    count = min(step.don, player.don_rested + outlook.don_paid + outlook.don_gained) if step.rested else step.don
    worth = power_worth(outlook, step, unit, count * DON_POWER) if seat == outlook.state.turn_player else i64(0)
    if unit.don < profile_of(unit.face).wants_don <= unit.don + count:
        worth += outlook.weights.don_ability
    return worth if step.rested else worth - count * outlook.weights.don


def swap_worth(outlook: Outlook, cards: vec[i64]) -> i64:
    """Swapping base power pays when a weak card that can attack gets that of a strong one that cannot."""
    weakest: i64 = NONE
    strongest: i64 = 0
    for unit in outlook.me.field:
        if unit.card not in cards:
            continue
        if not outlook.is_ready(unit):
            strongest = max(strongest, unit.base_power)
        elif weakest == NONE or unit.base_power < weakest:
            weakest = unit.base_power
    if weakest == NONE:
        return 0
    return max(outlook.swing_worth(outlook.seat, strongest) - outlook.swing_worth(outlook.seat, weakest), 0)


def battle_shift_of(outlook: Outlook, unit: Unit, power: i64) -> i64:
    """How far more power on the card moves the battle under way in the defender's favour."""
    state = outlook.state
    if state.attacker == NONE or state.step >= Step.BATTLE_END:
        return 0
    if unit.card == card_of(state.defender):
        return power
    return -power if unit.card == card_of(state.attacker) else i64(0)


def power_worth(outlook: Outlook, step: PlanStep, unit: Unit, power: i64) -> i64:
    state = outlook.state
    worth: i64 = 0
    shift = battle_shift_of(outlook, unit, power)
    if shift:
        attacker = state.unit_at(state.attacker)
        target = state.unit_at(state.defender)
        if attacker is not None and target is not None:
            worth = shift_worth(outlook, attacker, target, outlook.battle_shift, outlook.battle_shift + shift)
    if step.until == Moment.BATTLE_END:
        return worth
    return worth + outlook.signed(owner_of(unit.card), _later_power_worth(outlook, step, unit, power))


def _later_power_worth(outlook: Outlook, step: PlanStep, unit: Unit, power: i64) -> i64:
    """To the card's owner, outside the battle under way."""
    weights = outlook.weights
    seat = owner_of(unit.card)
    is_leader = unit.face.category == Category.LEADER
    now = outlook.power(unit)
    thousands = clamp(power, -max(now, 1000), 6000) // 1000
    worth: i64 = 0
    if outlook.is_ready(unit) and outlook.state.step < Step.END:
        worth = outlook.swing_worth(seat, now + power) - outlook.swing_worth(seat, now) + thousands
    elif seat != outlook.state.turn_player and is_leader:
        worth = weights.effect_power * thousands * outlook.attacks_left()
    elif seat != outlook.state.turn_player and (unit.rested or is_active_blocker(unit)):
        limit = outlook.unit_worth(unit) // 2 if outlook.strongest_attack() >= min(now, now + power) else i64(0)
        worth = clamp(weights.effect_power * thousands, -limit, limit) // (1 if unit.rested else 2)
    if step.outlasts_turn:
        worth += weights.lasting_power * thousands * (4 if is_leader else 1 if power > 0 else 2) // 2
    if seat != outlook.seat and not is_leader and power < 0:
        worth -= _set_up_worth(outlook, unit, now, now + power, True)
    return worth


def _set_up_worth(outlook: Outlook, unit: Unit, before: i64, after: i64, by_power: bool) -> i64:
    """Bringing an opposing Character's power or cost within the reach of a removal that this seat has at hand."""
    state = outlook.state
    worth = outlook.unit_worth(unit)
    best = 1 + worth // 128
    if state.turn_player == outlook.seat:
        for card in outlook.me.hand:
            face = state.faces[card]
            if card == outlook.subject or face.cost <= outlook.me.don_active - outlook.don_paid:
                best = max(best, _reach_worth(outlook, face, worth, before, after, by_power))
        for own in outlook.me.field:
            if own.arrived == state.turn or (bool(own.face.activated) and not own.used) or outlook.is_ready(own):
                best = max(best, _reach_worth(outlook, own.face, worth, before, after, by_power))
    return best


def _reach_worth(outlook: Outlook, face: Face, worth: i64, before: i64, after: i64, by_power: bool) -> i64:
    profile = profile_of(face)
    reach = profile.removes_power if by_power else profile.removes_cost
    if reach != NONE and after <= reach < before:
        return share(worth, outlook.weights.set_up_share)
    if not by_power and profile.needs_cost != NONE and after <= profile.needs_cost < before:
        return outlook.weights.set_up_lesser + worth // 32
    return 0


def power_change(outlook: Outlook, scope: Scope, modifier: Modifier, unit: Unit) -> i64:
    if modifier.kind != Mod.POWER and modifier.kind != Mod.BASE_POWER:
        return 0
    value = modifier_value(outlook.state, scope, modifier, unit.card)
    return value if modifier.kind == Mod.POWER else value - unit.base_power


def modify_worth(outlook: Outlook, step: PlanStep, scope: Scope, unit: Unit) -> i64:
    seat = owner_of(unit.card)
    worth: i64 = 0
    for modifier in step.modifiers:
        kind = modifier.kind
        if kind == Mod.POWER or kind == Mod.BASE_POWER:
            worth += power_worth(outlook, step, unit, power_change(outlook, scope, modifier, unit))
        elif kind == Mod.COST:
            change = modifier_value(outlook.state, scope, modifier, unit.card)
            if seat != outlook.seat and change < 0:
                worth += _set_up_worth(outlook, unit, unit.cost, unit.cost + change, False)
            else:
                worth += outlook.signed(seat, change * TRIFLE)
        elif kind == Mod.FLAG:
            worth += outlook.signed(seat, _flag_worth(outlook, step, unit, modifier.bits & ~unit.flags))
        elif kind == Mod.NO_REST and seat != scope.seat:
            worth += outlook.signed(seat, _flag_worth(outlook, step, unit, Flag.CANNOT_ATTACK))
            worth -= outlook.signed(seat, blocking_worth(outlook, unit))
        elif kind == Mod.NO_ATTACKING or kind == Mod.ONLY_ATTACKING or kind == Mod.DISCARD_TO_ATTACK:
            worth += outlook.signed(seat, _flag_worth(outlook, step, unit, Flag.CANNOT_ATTACK) // 2)
        else:  # a protection of some kind
            worth += outlook.signed(seat, outlook.unit_worth(unit) // 12)
            if kind != Mod.NO_REST and unit.card == card_of(outlook.state.defender):
                worth -= 0 if unit.face.category == Category.LEADER else battle_without(outlook, unit)
    return worth


def _flag_worth(outlook: Outlook, step: PlanStep, unit: Unit, gained: i64) -> i64:
    """To the card's owner."""
    state = outlook.state
    weights = outlook.weights
    seat = owner_of(unit.card)
    swing = outlook.swing_worth(seat, outlook.power(unit))
    attacks = outlook.is_ready(unit) or (state.attacker != NONE and unit.card == card_of(state.attacker))
    if gained == Flag.RUSH or gained == Flag.RUSH_CHARACTER:
        is_new = unit.arrived == state.turn and not unit.rested and not unit.flags & Flag.RUSH
        return swing // (1 if gained == Flag.RUSH else 2) if is_new and seat == state.turn_player else 0
    if gained == Flag.DOUBLE_ATTACK or gained == Flag.BANISH or gained == Flag.ATTACKS_ACTIVE:
        return swing // 2 if attacks else 0
    if gained == Flag.UNBLOCKABLE:
        return weights.clear_blocker + swing // 4 if attacks and active_blockers(state.player(seat ^ 1)) else 0
    if gained == Flag.BLOCKER:
        return weights.blocker + own_power(unit) // 1000 if step.outlasts_turn or seat != state.turn_player else 0
    if gained == Flag.CANNOT_BLOCK:
        return -blocking_worth(outlook, unit)
    if gained == Flag.CANNOT_ATTACK:
        loses_an_attack = outlook.is_ready(unit) or (step.outlasts_turn and not unit.flags & Flag.STAYS_RESTED)
        return -share(swing, weights.freeze_share) if loses_an_attack else 0
    if gained == Flag.STAYS_RESTED:
        loss = share(swing, weights.freeze_share) + (weights.blocker if unit.flags & Flag.BLOCKER else TRIFLE)
        return -loss if unit.rested else 0
    if gained == Flag.NEGATED:
        profile = profile_of(unit.face)
        silenced = profile.worth_each_turn + profile.on_ko_worth // 2
        return -blocking_worth(outlook, unit) - (silenced if step.outlasts_turn else silenced // 3)
    return 0


def rule_worth(outlook: Outlook, scope: Scope, rule: Modifier, seat: i64) -> i64:
    """To the player whom the rule binds."""
    state = outlook.state
    weights = outlook.weights
    kind = rule.kind
    test = rule.test
    if kind == Mod.DISCOUNT or kind == Mod.ONE_DISCOUNT:
        is_of_use = seat != outlook.seat or _dearest_in_hand(outlook, scope, rule, outlook.me.don_active + 2) != NONE
        return weights.don * modifier_value(state, scope, rule, NONE) if is_of_use else 0
    if (kind == Mod.NO_PLAYING or kind == Mod.NO_PLAYING_FROM_HAND) and seat == outlook.seat:
        dearest = _dearest_in_hand(outlook, scope, rule, outlook.me.don_active - outlook.don_paid)
        return -weights.don * dearest if dearest > 2 else 0
    if kind == Mod.NO_BLOCKING:
        loss: i64 = 0
        for unit in state.player(seat).field:
            if test is None or test.passes(state, scope, unit.card):
                loss += blocking_worth(outlook, unit)
        return -loss
    if kind == Mod.NO_ATTACKING and seat == state.turn_player:
        return -weights.swing * outlook.attacks_left() // 2
    return -TRIFLE if seat == scope.seat else -weights.card


def _dearest_in_hand(outlook: Outlook, scope: Scope, rule: Modifier, don: i64) -> i64:
    """The highest cost among the affordable cards in this seat's hand that the rule covers."""
    test = rule.test
    dearest: i64 = NONE
    for card in outlook.me.hand:
        cost = outlook.state.faces[card].cost
        is_dearer = dearest < cost <= don and card != outlook.subject
        if is_dearer and (test is None or test.passes(outlook.state, scope, card)):
            dearest = cost
    return dearest
