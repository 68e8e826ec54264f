"""Card attacks and battles (7)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.effects.atoms import Power
from optcg.engine.core.codes import (
    NONE,
    PASS,
    Area,
    Ask,
    By,
    Category,
    Change,
    Flag,
    Layer,
    Mod,
    Moment,
    Note,
    On,
    Step,
    Why,
)
from optcg.engine.core.ids import NO_CARDS, card_of, cause_of, grown, only, owner_of
from optcg.engine.core.lasting import Deadline, InForce
from optcg.engine.core.program import Modifier
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.abilities import BODY, start
from optcg.engine.rules.auto_effects import announce, raise_delayed
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.layers import (
    add_lasting,
    any_covers,
    counter_in_hand,
    expire,
    flags_of,
    is_bound,
    power_of,
    rules_on,
)
from optcg.engine.rules.moving import KNOCKED_OUT, Moving
from optcg.engine.rules.playing import is_barred_from_playing, pay_for, price_of, use_event
from optcg.engine.rules.resting import can_rest, rest
from optcg.engine.rules.zones import move

_USUAL_ROOM: Final = 8
_ATTACKER_RULES: Final[i64] = 1 << Mod.DISCARD_TO_ATTACK | 1 << Mod.NO_REST
_TARGET_RULES: Final[i64] = 1 << Mod.NO_ATTACKING | 1 << Mod.ONLY_ATTACKING
_COUNTER_BOOST: Final = Modifier(Power(0), Mod.POWER, Layer.POWER)


def can_attack(state: State, unit: Unit) -> bool:
    """Whether the card could declare an attack, given a target."""
    if unit.rested or unit.face.category == Category.STAGE:
        return False
    flags = flags_of(state, unit)
    if flags & Flag.CANNOT_ATTACK:
        return False
    if unit.arrived == state.turn and not flags & (Flag.RUSH | Flag.RUSH_CHARACTER):  # 3-7-4
        return False
    return not state.rule_kinds & _ATTACKER_RULES or _can_pay_to_attack(state, unit)


def _can_pay_to_attack(state: State, unit: Unit) -> bool:
    seat = owner_of(unit.card)
    toll: i64 = 0
    for rule in rules_on(state, Mod.DISCARD_TO_ATTACK, seat, unit.card):
        toll += rule.value
    return toll <= len(state.player(seat).hand) and can_rest(state, unit)


def can_target(state: State, attacker: Unit, target: Unit) -> bool:
    """7-1-1-2, for an attacker that `can_attack`."""
    if target.face.category == Category.LEADER:
        if attacker.arrived == state.turn and not attacker.flags & Flag.RUSH:
            return False
    elif target.face.category == Category.STAGE or not (target.rested or attacker.flags & Flag.ATTACKS_ACTIVE):
        return False
    return not state.rule_kinds & _TARGET_RULES or not _is_off_limits(state, attacker, target.card)


def usual_targets(state: State) -> i64:
    """A bit for each opposing slot that an attacker can target, if nothing helps or hinders it."""
    targets: i64 = 1
    bit: i64 = 1
    for unit in state.player(state.turn_player ^ 1).field:
        if unit.rested and unit.face.category == Category.CHARACTER:
            targets |= bit
        bit <<= 1
    return targets


def targets_of(state: State, attacker: Unit, usual: i64) -> i64:
    """`can_target` for every opposing slot at once."""
    if not (attacker.arrived == state.turn or attacker.flags & Flag.ATTACKS_ACTIVE or state.rule_kinds & _TARGET_RULES):
        return usual
    return _unusual_targets(state, attacker)


def _unusual_targets(state: State, attacker: Unit) -> i64:
    targets: i64 = 0
    bit: i64 = 1
    for unit in state.player(state.turn_player ^ 1).field:
        if can_target(state, attacker, unit):
            targets |= bit
        bit <<= 1
    return targets


def _is_off_limits(state: State, attacker: Unit, target: i64) -> bool:
    seat = owner_of(attacker.card)
    if any_covers(state, rules_on(state, Mod.NO_ATTACKING, seat, attacker.card), target):
        return True
    # Of several "cannot attack any card other than" effects, meeting one is enough (ruling OP17-044#1).
    lures = rules_on(state, Mod.ONLY_ATTACKING, seat, attacker.card)
    return bool(lures) and not any_covers(state, lures, target)


def declare_attack(state: State, attacker: Unit, target: Unit) -> None:
    state.attacker = state.ref(attacker.card)
    state.defender = state.ref(target.card)
    state.step = Step.ATTACK
    for rule in rules_on(state, Mod.DISCARD_TO_ATTACK, state.turn_player, attacker.card):
        toll = rule.modifier.ability
        if toll is not None:
            start(state, toll, rule.scope.clone(), BODY)  # the effect of the card that imposed it
    state.note(Note.ATTACK, state.turn_player, attacker.card, target.card)
    rest(state, attacker)
    announce(state, On.ATTACKS, state.turn_player, attacker.card, target.card)
    announce(state, On.ATTACKED, state.turn_player ^ 1, target.card, attacker.card)


def _go_on(state: State, step: i64) -> None:
    """7-1-1-4, 7-1-2-3, 7-1-3-1-3: at the end of a step, the battle is over if either card has left."""
    if state.is_current(state.attacker) and state.is_current(state.defender):
        state.step = step
    else:
        state.step = Step.BATTLE_CLEANUP
        raise_delayed(state, Moment.BATTLE_END)


def run_battle_step(state: State) -> None:
    step = state.step
    if step == Step.COUNTER:
        _offer_counters(state)
    elif step == Step.ATTACK:
        _go_on(state, Step.BLOCK)
    elif step == Step.BLOCK:
        _offer_blockers(state)
    elif step == Step.COUNTER_START:
        _go_on(state, Step.COUNTER)
    elif step == Step.DAMAGE_START:
        _go_on(state, Step.DAMAGE)
        if state.step == Step.DAMAGE:
            _announce_to_both(state, On.BATTLES)
    elif step == Step.DAMAGE:
        _compare_power(state)
    elif step == Step.BATTLE_END:
        _announce_to_both(state, On.BATTLE_ENDED)
        raise_delayed(state, Moment.BATTLE_END)
        state.step = Step.BATTLE_CLEANUP
    else:
        expire(state, Moment.BATTLE_END)
        state.attacker = NONE
        state.defender = NONE
        state.changed |= Change.HISTORY
        state.step = Step.MAIN


def _announce_to_both(state: State, kind: i64) -> None:
    attacker = card_of(state.attacker)
    defender = card_of(state.defender)
    if state.is_current(state.attacker):
        announce(state, kind, state.turn_player, attacker, defender)
    if state.is_current(state.defender):
        announce(state, kind, state.turn_player ^ 1, defender, attacker)


def can_block(state: State, unit: Unit) -> bool:
    """10-1-4-1, leaving aside which card attacks which."""
    return flags_of(state, unit) & (Flag.BLOCKER | Flag.CANNOT_BLOCK) == Flag.BLOCKER and _may_block(state, unit)


def _may_block(state: State, unit: Unit) -> bool:
    return can_rest(state, unit) and not is_bound(state, Mod.NO_BLOCKING, owner_of(unit.card), unit.card)


def _offer_blockers(state: State) -> None:
    seat = state.turn_player ^ 1
    attacker = state.unit_at(state.attacker)
    options = only(PASS)
    if attacker is not None and not flags_of(state, attacker) & Flag.UNBLOCKABLE:
        for unit in state.player(seat).field:
            if unit.card != card_of(state.defender) and can_block(state, unit):
                options = grown(options, unit.card)
    state.ask(seat, Ask.BLOCK, options)


def answer_block(state: State, option: i64) -> None:
    state.step = Step.COUNTER_START
    blocker = None if option == PASS else state.unit(option)
    if blocker is not None:
        state.defender = state.ref(option)
        state.note(Note.BLOCK, owner_of(option), option)
        rest(state, blocker)
        announce(state, On.BLOCKS, owner_of(option), option, card_of(state.attacker))


def _offer_counters(state: State) -> None:
    seat = state.turn_player ^ 1
    player = state.player(seat)
    options = vec[i64](capacity=_USUAL_ROOM)
    if state.counter_card != NONE:
        for unit in player.field:
            if unit.face.category != Category.STAGE:
                options = append(options, unit.card)
        state.ask(seat, Ask.COUNTER_TARGET, options)
        return
    for card in player.hand:
        if _can_counter_with(state, card):
            for other in options:
                if state.faces[other] is state.faces[card]:
                    break
            else:
                options = append(options, card)
    state.ask(seat, Ask.COUNTER, append(options, PASS))


def _can_counter_with(state: State, card: i64) -> bool:
    if state.faces[card].counter_event is None:
        return counter_in_hand(state, card) > 0
    return price_of(state, card) <= state.player(owner_of(card)).don_active and not is_barred_from_playing(state, card)


def answer_counter(state: State, option: i64) -> None:
    if option == PASS:
        state.step = Step.DAMAGE_START
        return
    event = state.faces[option].counter_event
    if event is None:
        state.counter_card = option
    else:
        pay_for(state, option)
        use_event(state, option, event)


def answer_counter_target(state: State, target: i64) -> None:
    card = state.counter_card
    seat = owner_of(card)
    value = counter_in_hand(state, card)
    state.counter_card = NONE
    move(state, card, Area.TRASH, Why.COUNTER)
    state.note(Note.COUNTER, seat, card, target, value)
    ends = Deadline(Moment.BATTLE_END, state.turn_player, state.turn)
    add_lasting(state, InForce(_COUNTER_BOOST, state.scope_of(card), seat, target, value, ends))


def _compare_power(state: State) -> None:
    attacker = state.unit_at(state.attacker)
    defender = state.unit_at(state.defender)
    if attacker is None or defender is None:
        _go_on(state, Step.BATTLE_END)
        return
    state.step = Step.BATTLE_END
    attack = power_of(state, attacker)
    defence = power_of(state, defender)
    state.note(Note.CLASH, state.turn_player, attacker.card, defender.card, attack, defence=defence)
    if attack < defence:  # 7-1-4-1: a tie goes to the attacker
        return
    cause = cause_of(By.BATTLE, state.turn_player, attacker.card)
    if defender.face.category == Category.LEADER:
        points = 2 if attacker.flags & Flag.DOUBLE_ATTACK else 1
        state.push(Damaging(state.turn_player ^ 1, points, bool(attacker.flags & Flag.BANISH), cause))
    else:
        state.push(Moving(only(defender.card), KNOCKED_OUT, cause, NO_CARDS))
