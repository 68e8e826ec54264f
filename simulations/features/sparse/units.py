"""The rows that describe a card which a move is about."""

from mypy_extensions import i64

from optcg.engine.core.codes import Category
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State, Unit
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.forces import bare_power, margin, will_attack
from optcg.simulations.features.sparse.rows import Rows, bit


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
    rows.add_bits(f.UNIT_FLAG, unit.flags, side)
    rows.add(f.UNIT_POWER, bare_power(unit), side)
    if not is_leader:
        rows.add(f.UNIT_COST, unit.cost, side)
    if is_to_attack:
        rows.add(f.UNIT_HIT, margin(state, unit, state.player(seat ^ 1).field[0]), side)


def add_copies(rows: Rows, state: State, card: i64) -> None:
    """The deciding seat's other copies of one of its cards."""
    player = state.player(state.decider)
    face = state.faces[card]
    in_hand: i64 = 0
    for other in player.hand:
        in_hand += bit(other != card and state.faces[other] is face)
    if in_hand:
        rows.add(f.COPIES, in_hand, state.asking)
    fielded: i64 = 0
    for unit in player.field:
        fielded += bit(unit.face is face)
    if fielded:
        rows.add(f.COPIES_FIELDED, fielded)
