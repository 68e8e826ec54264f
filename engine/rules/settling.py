"""Permanent effects that depend on one another (8-1-3-3-5), which one pass through the layers cannot work out.

Each effect has a share in each card's values. The effects take turns to work theirs out again, until none changes.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import Flag, Layer, Mod, Value
from optcg.engine.core.ids import owner_of
from optcg.engine.core.lasting import InForce
from optcg.engine.core.program import Static
from optcg.engine.core.state import State, Unit


@mypyc_attr(free_list_len=1)
class Share:
    """What one effect does to one card. Immutable."""

    def __init__(self, cost: i64, bonus: i64, base_power: i64, base_is_set: bool, flags: i64, attributes: i64) -> None:
        self.cost = cost
        self.bonus = bonus
        self.base_power = base_power
        self.base_is_set = base_is_set
        self.flags = flags
        self.attributes = attributes

    def is_same(self, other: Share) -> bool:
        return (
            self.cost == other.cost
            and self.bonus == other.bonus
            and self.base_power == other.base_power
            and self.base_is_set == other.base_is_set
            and self.flags == other.flags
            and self.attributes == other.attributes
        )


_NOTHING: Final = Share(0, 0, 0, False, 0, 0)

_SPARE_ROUNDS: Final = 3


class Effect:
    """A continuous effect while the values settle. `shares` has one for each unit, or none before its first turn."""

    def __init__(self) -> None:
        self.shares: list[Share] = []
        self.rules: list[InForce] = []

    def apply(self, state: State) -> None:
        raise NotImplementedError


class _Permanent(Effect):
    def __init__(self, static: Static, bearer: Unit) -> None:
        super().__init__()
        self.static = static
        self.bearer = bearer

    def apply(self, state: State) -> None:
        if not self.bearer.flags & Flag.NEGATED:
            self.static.apply_whole(state, self.bearer)


def permanent_effects(field: list[Unit]) -> list[Effect]:
    """A player's, in an order that does not depend on where the cards stand."""
    effects = [_Permanent(static, unit) for unit in field for static in unit.face.statics]
    effects.sort(key=lambda effect: (effect.static.layer, effect.bearer.face.number))
    return list(effects)


def are_entangled(state: State) -> bool:
    """Whether one pass through the layers could give a wrong value."""
    for seat in range(2):
        for unit in state.player(seat).field:
            for static in unit.face.statics:
                if static.is_dependent and _is_entangled(state, static, unit):
                    return True
    return False


def _is_entangled(state: State, dependent: Static, bearer: Unit) -> bool:
    if dependent.layer == Layer.NEGATION and dependent.needs:
        return True
    sustains_itself = dependent.needs & dependent.writes
    if sustains_itself & Value.COST:
        for effect in state.lasting:
            if effect.modifier.kind == Mod.COST:
                return True
    for seat in range(2):
        comes_later = seat != state.turn_player and seat != owner_of(bearer.card)
        for unit in state.player(seat).field:
            for other in unit.face.statics:
                if other is dependent and unit is bearer:
                    continue
                if other.needs & dependent.writes and other.layer <= dependent.layer:
                    return True
                if other.writes & dependent.writes & Value.NEGATION:
                    return True
                if sustains_itself and comes_later and other.writes & dependent.needs:
                    return True
    return False


def settle(state: State, effects: list[Effect]) -> None:
    """Leave the values and rules that the effects come to. Effects that undo one another for ever are cut short."""
    units = state.player_0.field + state.player_1.field
    for _ in range(len(effects) + _SPARE_ROUNDS):
        has_changed = False
        for effect in effects:
            if _take_turn(state, units, effects, effect):
                has_changed = True
        if not has_changed:
            break
    _add_up(state, units, effects)


def _take_turn(state: State, units: list[Unit], effects: list[Effect], effect: Effect) -> bool:
    """Work out the effect's shares again, and say whether they changed.

    A card that it already affects may qualify with its help (ruling OP10-042#4) or without it (EB05-059#1).
    """
    held = effect.shares if effect.shares else [_NOTHING] * len(units)
    rules_held = len(effect.rules)
    effect.shares = []
    effect.rules = []
    shares = _try(state, units, effects, effect)
    rules = state.rules[_rule_count(effects) :]
    lost = [slot for slot in range(len(units)) if shares[slot] is _NOTHING and held[slot] is not _NOTHING]
    if lost:
        effect.shares = held
        sustained = _try(state, units, effects, effect)
        for slot in lost:
            shares[slot] = sustained[slot]
    effect.shares = shares
    effect.rules = rules
    return len(rules) != rules_held or not all(shares[slot].is_same(held[slot]) for slot in range(len(units)))


def _try(state: State, units: list[Unit], effects: list[Effect], effect: Effect) -> list[Share]:
    """What the effect would do to each unit, on top of all the shares that are held now."""
    _add_up(state, units, effects)
    before = [unit.clone() for unit in units]
    for unit in units:
        unit.base_is_set = False  # so that a lower base power shows too
    effect.apply(state)
    return [_difference(before[slot], units[slot]) for slot in range(len(units))]


def _difference(before: Unit, after: Unit) -> Share:
    gained = after.flags & ~before.flags
    share = Share(
        after.cost - before.cost,
        after.bonus - before.bonus,
        after.base_power if after.base_is_set else i64(0),
        after.base_is_set,
        after.flags if gained & Flag.NEGATED else gained,  # what outlasts a negation was granted after it
        after.attributes & ~before.attributes,
    )
    return _NOTHING if share.is_same(_NOTHING) else share


def _rule_count(effects: list[Effect]) -> i64:
    return sum(len(effect.rules) for effect in effects)


def _add_up(state: State, units: list[Unit], effects: list[Effect]) -> None:
    for slot in range(len(units)):
        unit = units[slot]
        reset(unit)
        granted: i64 = 0
        for effect in effects:
            share = effect.shares[slot] if effect.shares else _NOTHING
            if share is not _NOTHING:
                unit.cost += share.cost
                unit.bonus += share.bonus
                unit.attributes |= share.attributes
                granted |= share.flags
                if share.base_is_set:
                    set_base_power(unit, share.base_power)
        unit.flags = granted if granted & Flag.NEGATED else granted | unit.flags  # 8-2-4
    state.rules = [rule for effect in effects for rule in effect.rules]
    state.rule_kinds = 0
    for rule in state.rules:
        state.rule_kinds |= 1 << rule.modifier.kind


def reset(unit: Unit) -> None:
    """Give the unit its printed values."""
    face = unit.face
    unit.base_power = face.power
    unit.base_is_set = False
    unit.bonus = 0
    unit.cost = face.cost
    unit.flags = face.keywords
    unit.attributes = face.attributes


def set_base_power(unit: Unit, value: i64) -> None:
    if not unit.base_is_set or value > unit.base_power:  # 4-9-2-1
        unit.base_power = value
    unit.base_is_set = True
