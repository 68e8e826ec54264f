"""The cards that a target describes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, NONE, RESTED_DON, Area, Category, Side
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import NO_CARDS, card_of, grown, joined, on_side, only, owner_of, vec_of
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

    def collect(self, state: State, scope: Scope) -> vec[i64]:
        found = NO_CARDS
        if self.side != Side.OPPONENT:
            found = self._gather(state, scope, scope.seat, found)
        if self.side != Side.SELF:
            found = self._gather(state, scope, scope.seat ^ 1, found)
        if (self.areas >> Area.LOOKED) & 1:
            for ref in scope.revealed:
                card = card_of(ref)
                is_there = state.is_current(ref) and on_side(scope.seat, self.side, owner_of(card))
                if is_there and self._fits(state, scope, card):
                    found = grown(found, card)
        return found

    def _gather(self, state: State, scope: Scope, seat: i64, found: vec[i64]) -> vec[i64]:
        player = state.player(seat)
        if self.categories:
            for unit in player.field:
                if unit.face.category & self.categories and self._fits(state, scope, unit.card):
                    found = grown(found, unit.card)
        if (self.areas >> Area.COST) & 1:
            found = self._gather_don(state, scope, ACTIVE_DON + seat, player.don_active, found)
            found = self._gather_don(state, scope, RESTED_DON + seat, player.don_rested, found)
        area: i64 = Area.DECK
        while self.piles >> area:
            if (self.piles >> area) & 1:
                for card in pile(player, area):
                    if self._fits(state, scope, card):
                        found = grown(found, card)
            area += 1
        return found

    def _gather_don(self, state: State, scope: Scope, don: i64, copies: i64, found: vec[i64]) -> vec[i64]:
        if self._fits(state, scope, don):
            for _copy in range(copies):
                found = grown(found, don)
        return found

    def _fits(self, state: State, scope: Scope, card: i64) -> bool:
        return self.test is None or self.test.passes(state, scope, card)


class PileSource(AreaSource):
    """A whole hand, deck, trash or Life area of one player, which can be counted without being listed."""

    def __init__(self, side: i64, area: i64) -> None:
        super().__init__(side, 1 << area, None)
        self.area = area

    def collect(self, state: State, scope: Scope) -> vec[i64]:
        return vec_of(pile(state.player(scope.seat ^ self.side), self.area))

    def count(self, state: State, scope: Scope) -> i64:
        return len(pile(state.player(scope.seat ^ self.side), self.area))


class UnionSource(Source):
    def __init__(self, sources: list[Source]) -> None:
        self.sources: Final = sources

    def collect(self, state: State, scope: Scope) -> vec[i64]:
        found = NO_CARDS
        for source in self.sources:
            cards = source.collect(state, scope)
            if len(found):
                cards = vec[i64]([card for card in cards if card not in found], capacity=len(cards))
            found = joined(found, cards)
        return found


class RefSource(Source):
    """Cards named earlier. An effect can still read one that has moved since, but cannot act on it (3-1-6)."""

    def __init__(self, only_unmoved: bool) -> None:
        self.only_unmoved = only_unmoved

    def refs(self, state: State, scope: Scope) -> vec[i64]:
        raise NotImplementedError

    def collect(self, state: State, scope: Scope) -> vec[i64]:
        found = NO_CARDS
        for ref in self.refs(state, scope):
            if self.reaches(state, ref):
                found = grown(found, card_of(ref))
        return found

    def reaches(self, state: State, ref: i64) -> bool:
        return ref != NONE and (not self.only_unmoved or state.is_current(ref))


class ThisSource(RefSource):
    def collect(self, state: State, scope: Scope) -> vec[i64]:
        return only(card_of(scope.source)) if self.reaches(state, scope.source) else NO_CARDS


class ItSource(RefSource):
    def refs(self, state: State, scope: Scope) -> vec[i64]:
        return scope.it


class RevealedSource(RefSource):
    def refs(self, state: State, scope: Scope) -> vec[i64]:
        return scope.revealed


class AttackerSource(RefSource):
    def refs(self, state: State, scope: Scope) -> vec[i64]:
        return only(state.attacker)


class BattledSource(RefSource):
    def refs(self, state: State, scope: Scope) -> vec[i64]:
        return only(state.defender if scope.seat == state.turn_player else state.attacker)


class EachSource(RefSource):
    def refs(self, state: State, scope: Scope) -> vec[i64]:
        return only(scope.each)
