"""What it is worth to a seat that an effect moves, rests or readies one card."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CHARACTERS, NONE, Area, By, Category, Flag, Mod, On, Step
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, cause_of, owner_of
from optcg.engine.core.program import Face
from optcg.engine.core.state import Unit
from optcg.engine.rules.don import is_rested_don
from optcg.engine.rules.layers import rules_on
from optcg.engine.rules.replacement import is_protected
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep, StepKind
from optcg.simulations.agents.heuristic.worth.battles import battle_worth
from optcg.simulations.agents.heuristic.worth.forces import is_active_blocker, own_power
from optcg.simulations.agents.heuristic.worth.hand import CHEAP, hand_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import GAME, TRIFLE, share

_THIN_DECK: Final = 8


def deck_loss(outlook: Outlook, seat: i64, count: i64) -> i64:
    """What it costs a player that so many cards leave their deck."""
    left: i64 = len(outlook.state.player(seat).deck) - count
    if rules_on(outlook.state, Mod.EMPTY_DECK_WINS, seat):
        return -GAME if left <= 0 else -count * outlook.weights.card // 2
    if left >= _THIN_DECK:
        return 0
    return GAME if left <= 0 else count * outlook.weights.card * (_THIN_DECK - left) // 4


def unseen_move_worth(outlook: Outlook, step: PlanStep, seat: i64, origin: i64, count: i64) -> i64:
    """To their owner, moving cards of which nothing is known."""
    if origin == step.to or count <= 0:
        return 0
    weights = outlook.weights
    life: i64 = len(outlook.state.player(seat).life)
    worth = -deck_loss(outlook, seat, count) if origin == Area.DECK else i64(0)
    for moved in range(count):
        if origin == Area.LIFE:
            worth -= outlook.life_worth(life - moved)
        elif origin == Area.HAND:
            worth -= weights.card
        if step.to == Area.LIFE:
            worth += outlook.life_worth(life + moved + 1)
        elif step.to == Area.HAND:
            worth += weights.card
        elif step.to == Area.TRASH:
            worth += outlook.trash_worth(seat)
    return worth


def move_worth(outlook: Outlook, step: PlanStep, scope: Scope, card: i64) -> i64:
    state = outlook.state
    seat = owner_of(card)
    origin = state.area(card)
    unit = state.unit(card) if state.on_field(card) else None
    worth: i64 = 0
    if unit is not None:
        if _is_safe(outlook, step, scope, unit):
            return 0
        worth -= outlook.knock_out_loss(unit) if step.kind == StepKind.KO else outlook.unit_worth(unit)
        worth -= _use_this_turn(outlook, unit) + outlook.signed(seat, battle_without(outlook, unit))
    elif card == outlook.subject:
        if state.faces[card].category != Category.EVENT:
            worth -= outlook.body_worth(state.faces[card])
    elif origin == step.to:
        return 0
    elif origin == Area.HAND:
        worth -= hand_worth(outlook, card)
    elif origin == Area.LIFE:
        worth -= outlook.life_worth(len(state.player(seat).life))
    elif origin == Area.TRASH:
        worth -= outlook.trash_worth(seat)
    if step.to == Area.HAND:
        worth += hand_worth(outlook, card)
    elif step.to == Area.LIFE:
        worth += outlook.life_worth(len(state.player(seat).life) + 1)
        if outlook.sees(card) and state.faces[card].trigger is not None:
            worth += outlook.weights.card // 2
    elif step.to == Area.TRASH:
        worth += outlook.trash_worth(seat)
        if unit is None and seat == outlook.seat and outlook.sees(card):
            worth += revival_worth(outlook, card)
        if origin == Area.HAND and seat == outlook.seat:
            worth += outlook.echo_worth(On.DISCARDS, scope.cause())
    elif step.on_top:
        worth += hand_worth(outlook, card) // 4
    return outlook.signed(seat, worth)


def revival_worth(outlook: Outlook, card: i64) -> i64:
    """Having this card of its own in the trash, if it is the first copy there and a card at hand could play it."""
    state = outlook.state
    face = state.faces[card]
    if face.category != Category.CHARACTER or not _has_reviver(outlook, card):
        return 0
    for other in outlook.me.trash:
        if state.faces[other] is face:
            return 0
    return outlook.weights.revival * face.cost


def _has_reviver(outlook: Outlook, card: i64) -> bool:
    state = outlook.state
    for reviver in outlook.revivers():
        if reviver != card:
            for test in profile_of(state.faces[reviver]).revivals:
                if test.passes(state, state.scope_of(reviver), card):
                    return True
    return False


def _is_safe(outlook: Outlook, step: PlanStep, scope: Scope, unit: Unit) -> bool:
    state = outlook.state
    if unit.face.category == Category.LEADER:
        return True
    if not state.rule_kinds:
        return False
    cause = cause_of(By.EFFECT, scope.seat, card_of(scope.source))
    if is_protected(state, unit.card, Mod.NO_REMOVAL, cause):
        return True
    return step.kind == StepKind.KO and is_protected(state, unit.card, Mod.NO_KO, cause)


def battle_without(outlook: Outlook, unit: Unit) -> i64:
    """The worth to this seat of the battle under way, if it would end with the card's leaving."""
    state = outlook.state
    if state.step >= Step.BATTLE_END or (unit.card != card_of(state.attacker) and unit.card != card_of(state.defender)):
        return 0
    attacker = state.unit_at(state.attacker)
    target = state.unit_at(state.defender)
    if attacker is None or target is None:
        return 0
    return battle_worth(outlook, attacker, target, outlook.battle_shift)


def _use_this_turn(outlook: Outlook, unit: Unit) -> i64:
    """What its owner still gets from an active card in this turn: an attack, or a block."""
    if outlook.is_ready(unit):
        return outlook.swing_worth(owner_of(unit.card), outlook.power(unit))
    return blocking_worth(outlook, unit)


def blocking_worth(outlook: Outlook, unit: Unit) -> i64:
    state = outlook.state
    seat = owner_of(unit.card)
    if seat == state.turn_player or not is_active_blocker(unit):
        return 0
    if state.step != Step.ATTACK and not outlook.attacks_left():
        return 0
    return outlook.weights.clear_blocker * (2 if len(state.player(seat).life) <= 1 else 1)


def room_loss(outlook: Outlook, face: Face) -> i64:
    """The card of this seat's that playing another would push off the field."""
    if face.category == Category.CHARACTER and outlook.me.characters - outlook.room_made < MAX_CHARACTERS:
        return 0
    least: i64 = NONE
    for unit in outlook.me.field:
        if unit.face.category == face.category:
            worth = outlook.unit_worth(unit)
            if least == NONE or worth < least:
                least = worth
    return max(least, 0)


def fodder_worth(outlook: Outlook, face: Face) -> i64:
    """Playing a cheap Character, if an ability on the field is paid for with one and there is none yet."""
    if face.category != Category.CHARACTER or face.cost > CHEAP:
        return 0
    worth: i64 = 0
    for unit in outlook.me.field:
        if unit.face.category == Category.CHARACTER and unit.face.cost <= CHEAP:
            return 0
        if profile_of(unit.face).sacrifices:
            worth = outlook.weights.fodder
    return worth


def leaving_loss(outlook: Outlook, unit: Unit) -> i64:
    return outlook.unit_worth(unit) + _use_this_turn(outlook, unit)


def don_worth(outlook: Outlook, seat: i64) -> i64:
    """One active DON!! card of that seat, just now."""
    state = outlook.state
    is_spendable = seat == state.turn_player and state.step < Step.END
    return outlook.weights.don if is_spendable else outlook.weights.don_idle


def don_card_worth(outlook: Outlook, step: PlanStep, card: i64) -> i64:
    seat = owner_of(card)
    if step.kind == StepKind.MODIFY:  # it stays rested
        return outlook.signed(seat, -outlook.weights.don_frozen)
    if step.kind == StepKind.REST and not is_rested_don(card):
        return outlook.signed(seat, -don_worth(outlook, seat))
    if step.kind == StepKind.READY and is_rested_don(card):
        return outlook.signed(seat, don_worth(outlook, seat))
    return 0


def rest_worth(outlook: Outlook, unit: Unit) -> i64:
    if unit.rested:
        return 0
    weights = outlook.weights
    seat = owner_of(unit.card)
    loss = _use_this_turn(outlook, unit) + TRIFLE
    if seat == outlook.state.turn_player:
        if is_active_blocker(unit):
            loss += weights.blocker
        if unit.face.category == Category.CHARACTER:
            loss += share(outlook.unit_worth(unit), weights.exposure_share) // 2
    elif unit.face.category == Category.CHARACTER:
        is_in_reach = outlook.strongest_attack() >= own_power(unit)
        loss += share(outlook.unit_worth(unit), weights.expose_share) // (1 if is_in_reach else 8)
    return outlook.signed(seat, -loss)


def ready_worth(outlook: Outlook, unit: Unit) -> i64:
    if not unit.rested:
        return 0
    seat = owner_of(unit.card)
    worth: i64 = TRIFLE
    if outlook.may_attack(unit) and outlook.state.step < Step.END:
        worth += outlook.swing_worth(seat, outlook.power(unit))
    elif unit.face.category == Category.CHARACTER:
        worth += share(outlook.unit_worth(unit), outlook.weights.exposure_share)
        if unit.flags & Flag.BLOCKER:
            worth += outlook.weights.blocker
    return outlook.signed(seat, worth)


def redirect_worth(outlook: Outlook, unit: Unit) -> i64:
    state = outlook.state
    attacker = state.unit_at(state.attacker)
    target = state.unit_at(state.defender)
    if attacker is None or target is None:
        return 0
    return battle_worth(outlook, attacker, unit, 0) - battle_worth(outlook, attacker, target, outlook.battle_shift)
