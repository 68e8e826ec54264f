"""Continuous effects: what each card's power, cost and keywords are just now, and which rules bind each player.

The values are cached on the units, and computed again from the printed ones when something that they read has changed.
One pass through the layers does that, unless effects depend on one another: then they go to `settling`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Area, Change, Flag, Layer, Mod, Stat
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import NO_CARDS, grown, owner_of
from optcg.engine.core.lasting import NEVER, InForce
from optcg.engine.core.program import Modifier
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.settling import Effect, are_entangled, permanent_effects, reset, set_base_power, settle

_NO_RULES: Final[list[InForce]] = []


def refresh(state: State) -> None:
    if state.changed & state.reads:
        _recompute(state)


def _recompute(state: State) -> None:
    state.changed = 0  # first, since the effects below read values too
    state.reads = Change.EFFECTS
    state.rules = _NO_RULES
    state.rule_kinds = 0
    # 8-1-3-3-5: the turn player's permanent effects go first.
    first, second = state.player(state.turn_player), state.player(state.turn_player ^ 1)
    first_layers, second_layers = _reset(state, first), _reset(state, second)
    layers = first_layers | second_layers
    for effect in state.lasting:
        layers |= 1 << effect.modifier.layer
    if layers >> Layer.DEPENDENT:
        if are_entangled(state):
            _settle(state)
            return
        layers ^= 1 << Layer.DEPENDENT
    layer: i64 = 0
    while layers >> layer:
        if (layers >> layer) & 1:
            _apply_lasting_layer(state, layer)
            if (first_layers >> layer) & 1:
                _apply_permanents(state, first, layer)
            if (second_layers >> layer) & 1:
                _apply_permanents(state, second, layer)
        layer += 1


class _Lasting(Effect):
    def __init__(self, effects: list[InForce]) -> None:
        super().__init__()
        self.effects = effects

    def apply(self, state: State) -> None:
        for layer in range(Layer.RULES + 1):
            for effect in self.effects:
                if effect.modifier.layer == layer:
                    _apply_lasting(state, effect)


def _as_one(effects: list[InForce]) -> list[Effect]:
    return [_Lasting(effects)] if effects else []


def _settle(state: State) -> None:
    """In the order of 8-1-3-3-5, except that lasting changes of cost come last (rulings OP10-042#4 and #5)."""
    effects = _as_one([effect for effect in state.lasting if effect.modifier.kind != Mod.COST])
    effects += permanent_effects(state.player(state.turn_player).field)
    effects += permanent_effects(state.player(state.turn_player ^ 1).field)
    effects += _as_one([effect for effect in state.lasting if effect.modifier.kind == Mod.COST])
    settle(state, effects)


def _apply_lasting_layer(state: State, layer: i64) -> None:
    for effect in state.lasting:
        if effect.modifier.layer == layer:
            _apply_lasting(state, effect)


def _reset(state: State, player: Player) -> i64:
    layers: i64 = 0
    for unit in player.field:
        reset(unit)
        layers |= unit.face.layers
        state.reads |= unit.face.reads
    return layers


def _apply_permanents(state: State, player: Player, layer: i64) -> None:
    for unit in player.field:
        if (unit.face.layers >> layer) & 1 and not unit.flags & Flag.NEGATED:
            for static in unit.face.statics:
                if static.layer == layer:
                    static.apply(state, unit)


def _apply_lasting(state: State, effect: InForce) -> None:
    if effect.modifier.kind >= Mod.FIRST_RULE:
        _add_rule(state, effect)
        return
    unit = state.unit(effect.card)
    if unit is not None:
        _modify(unit, effect.modifier, effect.value)


def _modify(unit: Unit, modifier: Modifier, value: i64) -> None:
    kind = modifier.kind
    if kind == Mod.POWER:
        unit.bonus += value
    elif kind == Mod.COST:
        unit.cost += value
    elif kind == Mod.BASE_POWER:
        set_base_power(unit, value)
    elif kind == Mod.ATTRIBUTE:
        unit.attributes |= modifier.bits
    elif modifier.layer == Layer.NEGATION:
        unit.flags = Flag.NEGATED  # printed keywords go; granted ones come in a later layer (8-2-4)
    else:
        unit.flags |= modifier.bits


def _add_rule(state: State, effect: InForce) -> None:
    state.rules = [*state.rules, effect] if state.rules else [effect]
    state.rule_kinds |= 1 << effect.modifier.kind


def modifier_value(state: State, scope: Scope, modifier: Modifier, card: i64) -> i64:
    amount = modifier.amount
    if amount is None:
        return 0
    scope.each = card
    return amount.value(state, scope)


def hold_modifier(state: State, scope: Scope, modifier: Modifier, unit: Unit) -> None:
    """A permanent effect's hold on one card, until the next recomputation."""
    value = modifier_value(state, scope, modifier, unit.card)
    if modifier.kind >= Mod.FIRST_RULE:
        _add_rule(state, InForce(modifier, scope, owner_of(unit.card), unit.card, value, NEVER))
    else:
        _modify(unit, modifier, value)


def hold_rule(state: State, scope: Scope, modifier: Modifier, seat: i64) -> None:
    _add_rule(state, InForce(modifier, scope, seat, NONE, modifier_value(state, scope, modifier, NONE), NEVER))


def add_lasting(state: State, effect: InForce) -> None:
    state.lasting = [*state.lasting, effect] if state.lasting else [effect]
    _account_for(state, effect, 1)


def _account_for(state: State, effect: InForce, sign: i64) -> None:
    """Most lasting effects only add power, which needs no recomputation unless a permanent effect reads it."""
    unit = state.unit(effect.card) if effect.modifier.kind == Mod.POWER else None
    if unit is None:
        state.changed |= Change.EFFECTS
    else:
        unit.bonus += sign * effect.value
        state.changed |= Change.LASTING_POWER


def keep_lasting(state: State, kept: list[InForce]) -> None:
    if len(kept) != len(state.lasting):
        state.lasting = kept
        state.changed |= Change.EFFECTS


def expire(state: State, moment: i64) -> None:
    for effect in state.lasting:
        if effect.ends.is_due(state, moment):
            _expire_due(state, moment)
            return


def _expire_due(state: State, moment: i64) -> None:
    kept: list[InForce] = []
    for effect in state.lasting:
        if effect.ends.is_due(state, moment):
            _account_for(state, effect, -1)
        else:
            kept.append(effect)
    state.lasting = kept


def has_rule(state: State, kind: i64) -> bool:
    """Whether any rule of the kind is in force, on either player."""
    refresh(state)
    return (state.rule_kinds >> kind) & 1 != 0


def rules_on(state: State, kind: i64, seat: i64, card: i64 = NONE) -> list[InForce]:
    """The rules of one kind that bind the seat as a whole, or that one card of it."""
    return _find_rules(state, kind, seat, card) if has_rule(state, kind) else _NO_RULES


def _find_rules(state: State, kind: i64, seat: i64, card: i64) -> list[InForce]:
    found: list[InForce] = []
    for rule in state.rules:
        if _binds(rule, kind, seat, card):
            found.append(rule)
    return found


def _binds(rule: InForce, kind: i64, seat: i64, card: i64) -> bool:
    return rule.modifier.kind == kind and rule.seat == seat and (rule.card == NONE or rule.card == card)


def covers(state: State, rule: InForce, card: i64) -> bool:
    test = rule.modifier.test
    return test is None or test.passes(state, rule.scope, card)


def any_covers(state: State, rules: list[InForce], card: i64) -> bool:
    for rule in rules:
        if covers(state, rule, card):
            return True
    return False


def is_bound(state: State, kind: i64, seat: i64, card: i64) -> bool:
    """Whether a rule of the kind on the seat covers the card."""
    return has_rule(state, kind) and any_covers(state, _find_rules(state, kind, seat, NONE), card)


def total_for(state: State, kind: i64, card: i64) -> i64:
    """The sum of the values of those rules of the kind, on the card's owner, that cover it."""
    return _add_up_rules(state, kind, card) if has_rule(state, kind) else i64(0)


def _add_up_rules(state: State, kind: i64, card: i64) -> i64:
    total: i64 = 0
    for rule in state.rules:
        if _binds(rule, kind, owner_of(card), NONE) and covers(state, rule, card):
            total += rule.value
    return total


def flags_of(state: State, unit: Unit) -> i64:
    refresh(state)
    return unit.flags


def power_of(state: State, unit: Unit) -> i64:
    refresh(state)
    power = unit.base_power + unit.bonus
    if owner_of(unit.card) == state.turn_player:  # 6-5-5-2
        power += unit.don * DON_POWER
    return power


def own_hand_values(state: State, card: i64, kind: i64) -> vec[i64]:
    """The values of the modifiers of one kind that a card in hand gives itself just now."""
    values = NO_CARDS
    for static in state.faces[card].hand_statics:
        if static.modifier.kind == kind:
            scope = state.scope_of(card)
            if static.condition is None or static.condition.holds(state, scope):
                values = grown(values, modifier_value(state, scope, static.modifier, card))
    return values


def cost_in_hand(state: State, card: i64) -> i64:
    cost = state.faces[card].cost
    if state.faces[card].has_hand_statics:
        for change in own_hand_values(state, card, Mod.HAND_COST):
            cost += change
    return max(cost + total_for(state, Mod.HAND_COST, card), 0)


def counter_in_hand(state: State, card: i64) -> i64:
    """Of several Counters, the highest counts (2-10-4)."""
    if state.faces[card].has_hand_statics or has_rule(state, Mod.HAND_COUNTER):
        return _highest_counter(state, card)
    return state.faces[card].counter


def _highest_counter(state: State, card: i64) -> i64:
    best = state.faces[card].counter
    if state.faces[card].has_hand_statics:
        for value in own_hand_values(state, card, Mod.HAND_COUNTER):
            best = max(best, value)
    refresh(state)
    for rule in state.rules:  # not `rules_on`, whose list would be made for each card in hand at each Counter Step
        if _binds(rule, Mod.HAND_COUNTER, owner_of(card), NONE) and rule.value > best and covers(state, rule, card):
            best = rule.value
    return best


def stat_of(state: State, card: i64, stat: i64) -> i64:
    """A card's current value, wherever it is."""
    face = state.faces[card]
    if stat == Stat.BASE_COST:
        return face.cost
    if stat == Stat.PRINTED_COUNTER:
        return face.counter
    if stat == Stat.COUNTER:
        return counter_in_hand(state, card) if state.area(card) == Area.HAND else face.counter
    unit = state.unit(card) if state.on_field(card) else None
    if unit is None:
        if stat == Stat.COST:
            return cost_in_hand(state, card) if state.area(card) == Area.HAND else face.cost
        return i64(0) if stat == Stat.GIVEN_DON else face.power
    if stat == Stat.GIVEN_DON:
        return unit.don
    if stat == Stat.POWER:
        return power_of(state, unit)
    refresh(state)
    if stat == Stat.BASE_POWER:
        return unit.base_power
    return max(unit.cost, 0)
