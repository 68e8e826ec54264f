"""Counting what a forecast effect adds to an attack or a defence, which planning needs besides its worth."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CHARACTERS, Area, Category, Flag, Mod
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import joined, only, owner_of
from optcg.engine.core.state import Unit
from optcg.engine.rules.don import is_don, is_rested_don
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep, StepKind
from optcg.simulations.agents.heuristic.worth.boosts import battle_shift_of, power_change
from optcg.simulations.agents.heuristic.worth.forces import is_active_blocker, leader_power
from optcg.simulations.agents.heuristic.worth.outlook import Outlook


def note_outcome(outlook: Outlook, step: PlanStep, scope: Scope, card: i64) -> None:
    state = outlook.state
    kind = step.kind
    is_mine = owner_of(card) == outlook.seat
    if is_don(card):
        if is_mine and kind == StepKind.REST and not is_rested_don(card):
            outlook.don_paid += 1
        return
    unit = state.unit(card) if state.on_field(card) else None
    if is_mine and (kind == StepKind.MOVE or kind == StepKind.KO):
        _note_leaving(outlook, step, card, unit)
    if unit is None:
        gains_rush = card == outlook.subject and bool(_flags_given(step) & Flag.RUSH)
        if gains_rush or (kind == StepKind.PLAY and not step.rested and state.faces[card].keywords & Flag.RUSH):
            outlook.new_attacker = state.faces[card].power
        return
    flags = _flags_given(step)
    if is_mine and flags & Flag.RUSH and not unit.rested and not outlook.may_attack(unit):
        outlook.new_attacker = outlook.power(unit)
    if is_mine and flags & Flag.UNBLOCKABLE and outlook.is_ready(unit) and not outlook.foe.life:
        outlook.blockers_cleared += MAX_CHARACTERS
    stops_blocking = (
        kind == StepKind.MOVE or kind == StepKind.KO or kind == StepKind.REST or bool(flags & Flag.CANNOT_BLOCK)
    )
    for modifier in step.modifiers:
        power = power_change(outlook, scope, modifier, unit)
        outlook.battle_shift += battle_shift_of(outlook, unit, power)
        if is_mine and outlook.is_ready(unit):
            outlook.attack_power += power
        if modifier.kind == Mod.NO_REST:
            stops_blocking = True
    if not is_mine and stops_blocking and is_active_blocker(unit):
        outlook.blockers_cleared += 1
    elif is_mine and kind == StepKind.READY and unit.rested and outlook.may_attack(unit):
        outlook.new_attacker = outlook.power(unit)


def with_newly_trashed(outlook: Outlook, step: PlanStep, scope: Scope, cards: vec[i64]) -> vec[i64]:
    """A step that plays from the trash can also take what the earlier steps will have put there."""
    test = step.from_trash
    if test is not None:
        for card in outlook.trashed:
            if card not in cards and outlook.sees(card) and test.passes(outlook.state, scope, card):
                cards = joined(cards, only(card))
    return cards


def _note_leaving(outlook: Outlook, step: PlanStep, card: i64, unit: Unit | None) -> None:
    if step.to == Area.TRASH:
        outlook.trashed = joined(outlook.trashed, only(card))
    if unit is not None and unit.face.category == Category.CHARACTER:
        outlook.room_made += 1
        if outlook.is_ready(unit) and outlook.power(unit) >= leader_power(outlook.foe):
            outlook.attacks_forgone += outlook.swing_worth(outlook.seat, outlook.power(unit))


def _flags_given(step: PlanStep) -> i64:
    flags: i64 = 0
    for modifier in step.modifiers:
        if modifier.kind == Mod.FLAG:
            flags |= modifier.bits
    return flags
