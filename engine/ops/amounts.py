"""Numbers that an effect works out as it resolves."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import Stat
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import on_side
from optcg.engine.core.program import Amount, Source
from optcg.engine.core.state import State
from optcg.engine.rules.layers import stat_of


class Fixed(Amount):
    def __init__(self, number: i64) -> None:
        self.number = number

    def value(self, state: State, scope: Scope) -> i64:
        return self.number


class CardCount(Amount):
    def __init__(self, source: Source) -> None:
        self.source: Final = source

    def value(self, state: State, scope: Scope) -> i64:
        return self.source.count(state, scope)


class NameCount(CardCount):
    def value(self, state: State, scope: Scope) -> i64:
        return len({state.faces[card].names[0] for card in self.source.collect(state, scope)})


class DonTotal(Amount):
    def __init__(self, side: i64, only_given: bool) -> None:
        self.side = side
        self.only_given = only_given

    def value(self, state: State, scope: Scope) -> i64:
        total: i64 = 0
        for seat in range(2):
            if on_side(scope.seat, self.side, seat):
                player = state.player(seat)
                total += player.don_given() if self.only_given else player.don_on_field()
        return total


class StatTotal(Amount):
    def __init__(self, stat: i64, source: Source) -> None:
        self.stat = stat
        self.source: Final = source

    def value(self, state: State, scope: Scope) -> i64:
        total: i64 = 0
        for card in self.source.collect(state, scope):
            total += stat_of(state, card, self.stat)
        return total


class DistanceToZero(Amount):
    def __init__(self, stat: i64) -> None:
        self.stat = stat

    def value(self, state: State, scope: Scope) -> i64:
        current = stat_of(state, scope.each, self.stat)
        if self.stat == Stat.COST and current < state.faces[scope.each].cost:
            return -state.faces[scope.each].cost  # it stays 0 when another reduction ends (ruling OP03-091#1)
        return -current if current > 0 else 0  # 4-12-2


class AffectedCount(Amount):
    def value(self, state: State, scope: Scope) -> i64:
        return scope.affected


class NamedCost(Amount):
    def value(self, state: State, scope: Scope) -> i64:
        return scope.named_cost


class TurnsBegun(Amount):
    def __init__(self, side: i64) -> None:
        self.side = side

    def value(self, state: State, scope: Scope) -> i64:
        return state.player(scope.seat ^ self.side).turns


class Multiple(Amount):
    def __init__(self, amount: Amount, times: i64, per: i64) -> None:
        self.amount: Final = amount
        self.times = times
        self.per = per

    def value(self, state: State, scope: Scope) -> i64:
        return self.amount.value(state, scope) // self.per * self.times


class Total(Amount):
    def __init__(self, terms: list[Amount]) -> None:
        self.terms = terms

    def value(self, state: State, scope: Scope) -> i64:
        total: i64 = 0
        for term in self.terms:
            total += term.value(state, scope)
        return total
