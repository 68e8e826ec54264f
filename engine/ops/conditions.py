"""What an "if" asks of the game."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of
from optcg.engine.core.program import Amount, Condition, Op, Pattern, Reserved, Source, Test
from optcg.engine.core.state import State
from optcg.engine.ops.filters import all_pass, compare
from optcg.engine.ops.picking import Pick
from optcg.engine.rules.patterns import matches
from optcg.engine.rules.resting import can_rest


class Comparing(Condition):
    def __init__(self, left: Amount, comparison: i64, right: Amount) -> None:
        self.left: Final = left
        self.comparison = comparison
        self.right: Final = right

    def holds(self, state: State, scope: Scope) -> bool:
        return compare(self.left.value(state, scope), self.comparison, self.right.value(state, scope))


class AllMatch(Condition):
    def __init__(self, source: Source, test: Test | None) -> None:
        self.source: Final = source
        self.test: Final = test

    def holds(self, state: State, scope: Scope) -> bool:
        cards = self.source.collect(state, scope)
        return len(cards) > 0 and (self.test is None or all_pass(state, scope, self.test, cards))


class LeaderMatches(Condition):
    """The commonest condition of all."""

    def __init__(self, side: i64, test: Test) -> None:
        self.side = side
        self.test: Final = test

    def holds(self, state: State, scope: Scope) -> bool:
        return self.test.passes(state, scope, FIRST_LEADER + (scope.seat ^ self.side))


class TurnIs(Condition):
    def __init__(self, side: i64) -> None:
        self.side = side

    def holds(self, state: State, scope: Scope) -> bool:
        return state.turn_player == scope.seat ^ self.side


class WasDone(Condition):
    def holds(self, state: State, scope: Scope) -> bool:
        return scope.did


class StillHasDon(Condition):
    """False only for a card that is on the field with too few DON!! (ruling OP10-069#1)."""

    def __init__(self, count: i64) -> None:
        self.count = count

    def holds(self, state: State, scope: Scope) -> bool:
        unit = state.unit(card_of(scope.source))
        return unit is None or unit.don >= self.count


class HoldsDon(Condition):
    """[DON!! xN] on a permanent effect."""

    def __init__(self, count: i64) -> None:
        self.count = count

    def holds(self, state: State, scope: Scope) -> bool:
        unit = state.unit(card_of(scope.source))
        return unit is not None and unit.don >= self.count


class CanRestOwn(Condition):
    """The commonest costs, tested at every Main Phase decision: resting DON!!, this card, or both."""

    def __init__(self, don: i64, itself: bool) -> None:
        self.don = don
        self.itself = itself

    def holds(self, state: State, scope: Scope) -> bool:
        if state.player(scope.seat).don_active < self.don:
            return False
        if not self.itself:
            return True
        unit = state.unit_at(scope.source)
        return unit is not None and can_rest(state, unit, scope.cause())


class InHistory(Condition):
    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern

    def holds(self, state: State, scope: Scope) -> bool:
        return any(matches(state, scope, self.pattern, happening) for happening in state.history)


class AllHold(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions: Final = conditions

    def holds(self, state: State, scope: Scope) -> bool:
        for condition in self.conditions:
            if not condition.holds(state, scope):
                return False
        return True


class AnyHolds(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions: Final = conditions

    def holds(self, state: State, scope: Scope) -> bool:
        for condition in self.conditions:
            if condition.holds(state, scope):
                return True
        return False


class Fails(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition: Final = condition

    def holds(self, state: State, scope: Scope) -> bool:
        return not self.condition.holds(state, scope)


class Feasible(Condition):
    """The ops could do all of their work, or each some of it, with no card serving twice."""

    def __init__(self, ops: list[Op], fully: bool) -> None:
        self.ops: Final = ops
        self.backwards = ops[::-1] if sum(isinstance(op, Pick) for op in ops) > 1 else []
        self.fully = fully

    def holds(self, state: State, scope: Scope) -> bool:
        # A pick reserves the first cards that fit, which may be the only ones that a later pick could use.
        return self._in_order(state, scope, self.ops) or (
            bool(self.backwards) and self._in_order(state, scope, self.backwards)
        )

    def _in_order(self, state: State, scope: Scope, ops: list[Op]) -> bool:
        reserved = Reserved()
        for op in ops:
            if not op.can(state, scope, self.fully, reserved):
                return False
        return True
