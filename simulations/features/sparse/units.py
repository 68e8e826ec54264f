"""The rows that describe a card which a move is about."""

from mypy_extensions import i64

from optcg.engine.core.codes import Category
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State, Unit
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.forces import (
    bare_power,
    battle_margin,
    flags_in_force,
    margin,
    will_attack,
)
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.rows import Family, Rows, bit


def add_unit(rows: Rows, state: State, unit: Unit) -> None:
    if unit.face.category == Category.STAGE:
        return
    seat = owner_of(unit.card)
    side = seat ^ state.decider
    ref = state.ref(unit.card)
    is_leader = unit.face.category == Category.LEADER
    is_to_attack = will_attack(state, seat, unit)
    facts = bit(is_leader) | bit(unit.rested) << 1 | bit(is_to_attack) << 2 | bit(ref == state.attacker) << 3
    facts |= bit(ref == state.defender) << 4 | bit(unit.don > 0) << 5 | bit(unit.arrived == state.turn) << 6
    rows.add_bits(f.UNIT_STATE, facts, side)
    rows.add_bits(f.UNIT_FLAG, flags_in_force(state, unit), side)
    rows.add(f.UNIT_POWER, bare_power(unit), side)
    if not is_leader:
        rows.add(f.UNIT_COST, unit.cost, side)
    if is_to_attack:
        rows.add(f.UNIT_HIT, margin(state, unit, state.player(seat ^ 1).field[0]), side)


def add_on_ko(rows: Rows, outlook: Outlook, card: i64) -> None:
    for verb in outlook.cards.study(outlook.state, card).ko_verbs:
        rows.add(f.UNIT_ON_KO, owner_of(card) ^ outlook.state.decider, verb)


def add_best_attack_on(rows: Rows, outlook: Outlook, unit: Unit, family: Family, extra: i64) -> None:
    """The margin of the strongest attack left in this turn, and `extra` more, if it could be aimed at that card."""
    state, seat = outlook.state, owner_of(unit.card)
    margins = (outlook.own if state.turn_player == state.decider else outlook.opposing).margins
    if seat != state.turn_player and unit.rested and len(margins):
        rows.add(family, margins[-1] + bare_power(state.player(seat).field[0]) - bare_power(unit) + extra)


def add_power_change(rows: Rows, outlook: Outlook, unit: Unit, power: i64) -> None:
    """What it would come to if the card gained so many thousands, or lost them."""
    state = outlook.state
    seat = owner_of(unit.card)
    side = seat ^ state.decider
    rows.add(f.POWER_AFTER, bare_power(unit) + power, side)
    if seat == state.turn_player and will_attack(state, seat, unit):
        rows.add(f.HIT_AFTER, margin(state, unit, state.player(seat ^ 1).field[0]) + power, side)
    add_best_attack_on(rows, outlook, unit, f.REACH_AFTER, -power)
    add_battle_change(rows, state, unit.card, power)


def add_battle_change(rows: Rows, state: State, card: i64, power: i64) -> None:
    ref = state.ref(card)
    if ref == state.attacker or ref == state.defender:
        lead = battle_margin(state)
        after = lead + power if ref == state.attacker else lead - power
        rows.add(f.BATTLE_AFTER, after, 2 * (state.turn_player ^ state.decider) + bit(lead >= 0))


def add_new_target(rows: Rows, state: State, card: i64) -> None:
    """How the battle would stand if that card were attacked instead."""
    attacker, target = state.unit_at(state.attacker), state.unit(card)
    if attacker is not None and target is not None and state.ref(card) != state.defender:
        rows.add(f.REDIRECTED, margin(state, attacker, target), bit(target.face.category == Category.LEADER))


def copies_in_hand(state: State, card: i64) -> i64:
    """Besides that one."""
    face = state.faces[card]
    copies: i64 = 0
    for other in state.player(state.decider).hand:
        copies += bit(other != card and state.faces[other] is face)
    return copies


def add_copies(rows: Rows, state: State, card: i64) -> None:
    """The deciding seat's other copies of one of its cards."""
    player = state.player(state.decider)
    face = state.faces[card]
    in_hand = copies_in_hand(state, card)
    if in_hand:
        rows.add(f.COPIES, in_hand, state.asking)
    fielded: i64 = 0
    for unit in player.field:
        fielded += bit(unit.face is face)
    if fielded:
        rows.add(f.COPIES_FIELDED, fielded)
