"""The cards that a target describes."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, NONE, RESTED_DON, Area, Category, Side
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, is_among, on_side, owner_of
from optcg.engine.core.program import Source, Test
from optcg.engine.core.state import State
from optcg.engine.rules.zones import pile


class AreaSource(Source):
    def __init__(self, side: i64, areas: i64, test: Test | None) -> None:
        self.side = side
        self.areas = areas  # a bit for each Area
        self.test: Final = test
        self.piles: i64 = areas & ((1 << Area.LEADER) - 1)
        self.categories: i64 = 0
        if (areas >> Area.LEADER) & 1:
            self.categories |= Category.LEADER
        if (areas >> Area.CHARACTERS) & 1:
            self.categories |= Category.CHARACTER
        if (areas >> Area.STAGE) & 1:
            self.categories |= Category.STAGE

    def collect(self, state: State, scope: Scope) -> list[i64]:
        found: list[i64] = []
        self._search(state, scope, found)
        return found

    def count(self, state: State, scope: Scope) -> i64:
        return self._search(state, scope, None)

    def _search(self, state: State, scope: Scope, found: list[i64] | None) -> i64:
        """How many cards fit. They are listed too, if there is a list."""
        count: i64 = 0
        if self.side != Side.OPPONENT:
            count += self._gather(state, scope, scope.seat, found)
        if self.side != Side.SELF:
            count += self._gather(state, scope, scope.seat ^ 1, found)
        if (self.areas >> Area.LOOKED) & 1:
            for ref in scope.revealed:
                card = card_of(ref)
                if state.is_current(ref) and on_side(scope.seat, self.side, owner_of(card)):
                    count += self._add(state, scope, card, 1, found)
        return count

    def _gather(self, state: State, scope: Scope, seat: i64, found: list[i64] | None) -> i64:
        player = state.player(seat)
        count: i64 = 0
        if self.categories:
            for unit in player.field:
                if unit.face.category & self.categories:
                    count += self._add(state, scope, unit.card, 1, found)
        if (self.areas >> Area.COST) & 1:
            count += self._add(state, scope, ACTIVE_DON + seat, player.don_active, found)
            count += self._add(state, scope, RESTED_DON + seat, player.don_rested, found)
        area: i64 = Area.DECK
        while self.piles >> area:
            if (self.piles >> area) & 1:
                for card in pile(player, area):
                    count += self._add(state, scope, card, 1, found)
            area += 1
        return count

    def _add(self, state: State, scope: Scope, card: i64, copies: i64, found: list[i64] | None) -> i64:
        if self.test is not None and not self.test.passes(state, scope, card):
            return 0
        if found is not None:
            for _copy in range(copies):
                found.append(card)
        return copies


class PileSource(AreaSource):
    """A whole hand, deck, trash or Life area of one player, which can be counted without being listed."""

    def __init__(self, side: i64, area: i64) -> None:
        super().__init__(side, 1 << area, None)
        self.area = area

    def count(self, state: State, scope: Scope) -> i64:
        return len(pile(state.player(scope.seat ^ self.side), self.area))


class UnionSource(Source):
    def __init__(self, sources: list[Source]) -> None:
        self.sources: Final = sources

    def collect(self, state: State, scope: Scope) -> list[i64]:
        found: list[i64] = []
        for source in self.sources:
            cards = source.collect(state, scope)
            found = found + [card for card in cards if not is_among(card, found)] if found else cards
        return found


class RefSource(Source):
    """Cards named earlier. An effect can still read one that has moved since, but cannot act on it (3-1-6)."""

    def __init__(self, only_unmoved: bool) -> None:
        self.only_unmoved = only_unmoved

    def refs(self, state: State, scope: Scope) -> list[i64]:
        raise NotImplementedError

    def collect(self, state: State, scope: Scope) -> list[i64]:
        found: list[i64] = []
        for ref in self.refs(state, scope):
            if self.reaches(state, ref):
                found.append(card_of(ref))
        return found

    def reaches(self, state: State, ref: i64) -> bool:
        return ref != NONE and (not self.only_unmoved or state.is_current(ref))


class ThisSource(RefSource):
    def collect(self, state: State, scope: Scope) -> list[i64]:
        return [card_of(scope.source)] if self.reaches(state, scope.source) else []


class ItSource(RefSource):
    def refs(self, state: State, scope: Scope) -> list[i64]:
        return scope.it


class RevealedSource(RefSource):
    def refs(self, state: State, scope: Scope) -> list[i64]:
        return scope.revealed


class AttackerSource(RefSource):
    def refs(self, state: State, scope: Scope) -> list[i64]:
        return [state.attacker]


class BattledSource(RefSource):
    def refs(self, state: State, scope: Scope) -> list[i64]:
        return [state.defender if scope.seat == state.turn_player else state.attacker]


class EachSource(RefSource):
    def refs(self, state: State, scope: Scope) -> list[i64]:
        return [scope.each]
