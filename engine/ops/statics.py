"""The continuous effects of permanent abilities (8-1-3-3), which `layers` applies at each recomputation."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import on_side
from optcg.engine.core.program import Condition, Modifier, Source, Static
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.layers import hold_modifier, hold_rule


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
        for card in self.cards.collect(state, scope):
            unit = state.unit(card)
            if unit is not None:
                hold_modifier(state, scope, self.modifier, unit)


class RuleStatic(Static):
    def __init__(self, layer: i64, reads: i64, condition: Condition | None, side: i64, rule: Modifier) -> None:
        super().__init__(layer, reads, condition)
        self.side = side
        self.rule: Final = rule

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        for seat in range(2):
            if on_side(scope.seat, self.side, seat):
                hold_rule(state, scope, self.rule, seat)
