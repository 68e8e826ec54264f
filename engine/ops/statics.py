"""The continuous effects of permanent abilities (8-1-3-3), which `layers` applies at each recomputation."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import Mod
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import on_side
from optcg.engine.core.program import Condition, Modifier, Source, Static
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.layers import hold_modifier, hold_rule, modifier_value


class OwnStatic(Static):
    """Modifies the card that bears it."""

    def __init__(self, layer: i64, reads: i64, condition: Condition | None, modifier: Modifier) -> None:
        super().__init__(layer, reads, condition)
        self.modifier: Final = modifier

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        hold_modifier(state, scope, self.modifier, bearer)


class CardStatic(Static):
    def __init__(self, layer: i64, reads: i64, condition: Condition | None, cards: Source, modifier: Modifier) -> None:
        super().__init__(layer, reads, condition)
        self.cards: Final = cards
        self.modifier: Final = modifier

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        for card in self.covered(state, scope):
            unit = state.unit(card)
            if unit is not None:
                hold_modifier(state, scope, self.modifier, unit)

    def covered(self, state: State, scope: Scope) -> list[i64]:
        return self.cards.collect(state, scope)


class SelfSustainingStatic(CardStatic):
    """Changes the cost of cards that it selects by cost.

    It came before any lasting change, so a card keeps it while it qualifies with it (rulings OP10-042#4 to #6).
    """

    def covered(self, state: State, scope: Scope) -> list[i64]:
        cards = self.cards.collect(state, scope)
        if not any(effect.modifier.kind == Mod.COST for effect in state.lasting):
            return cards
        _shift_lasting_costs(state, -1)
        earlier = [card for card in self.cards.collect(state, scope) if card not in cards]
        _shift_lasting_costs(state, 1)
        for card in earlier:
            value = modifier_value(state, scope, self.modifier, card)
            _shift_cost(state, card, value)
            if card in self.cards.collect(state, scope):
                cards.append(card)
            _shift_cost(state, card, -value)
        return cards


def _shift_lasting_costs(state: State, sign: i64) -> None:
    for effect in state.lasting:
        if effect.modifier.kind == Mod.COST:
            _shift_cost(state, effect.card, sign * effect.value)


def _shift_cost(state: State, card: i64, change: i64) -> None:
    unit = state.unit(card)
    if unit is not None:
        unit.cost += change


class RuleStatic(Static):
    def __init__(self, layer: i64, reads: i64, condition: Condition | None, side: i64, rule: Modifier) -> None:
        super().__init__(layer, reads, condition)
        self.side = side
        self.rule: Final = rule

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        for seat in range(2):
            if on_side(scope.seat, self.side, seat):
                hold_rule(state, scope, self.rule, seat)
