"""Tests on one card."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import Category, Mark, Stat
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.program import Amount, Source, Test
from optcg.engine.core.state import State
from optcg.engine.rules.don import don_count, is_don, is_rested_don
from optcg.engine.rules.layers import flags_of, refresh, stat_of
from optcg.engine.rules.moving import Destination, can_go
from optcg.engine.rules.playing import can_effect_play
from optcg.engine.rules.resting import can_rest_card

# A comparison is the set of outcomes that satisfy it.
LESS: Final = 1
EQUAL: Final = 2
GREATER: Final = 4


def compare(left: i64, comparison: i64, right: i64) -> bool:
    if left < right:
        return bool(comparison & LESS)
    return bool(comparison & (EQUAL if left == right else GREATER))


def all_pass(state: State, scope: Scope, test: Test, cards: vec[i64]) -> bool:
    for card in cards:
        if not test.passes(state, scope, card):
            return False
    return True


class BothTests(Test):
    """Longer lists are chains of these, since taking a Test from a list costs a check of its class."""

    def __init__(self, first: Test, second: Test) -> None:
        self.first: Final = first
        self.second: Final = second

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return self.first.passes(state, scope, card) and self.second.passes(state, scope, card)


class EitherTest(Test):
    def __init__(self, first: Test, second: Test) -> None:
        self.first: Final = first
        self.second: Final = second

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return self.first.passes(state, scope, card) or self.second.passes(state, scope, card)


class NotTest(Test):
    def __init__(self, test: Test) -> None:
        self.test: Final = test

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return not self.test.passes(state, scope, card)


class MaskTest(Test):
    def __init__(self, mask: i64) -> None:
        self.mask = mask


class CategoryTest(MaskTest):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return bool(state.faces[card].category & self.mask)


class ColorTest(MaskTest):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return bool(state.faces[card].colors & self.mask)


class TimingTest(MaskTest):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return bool(state.faces[card].timings & self.mask)


class AttributeTest(MaskTest):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        unit = state.unit(card)
        if unit is None:
            return bool(state.faces[card].attributes & self.mask)
        refresh(state)
        return bool(unit.attributes & self.mask)


class KeywordTest(MaskTest):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        unit = state.unit(card)
        return bool((state.faces[card].keywords if unit is None else flags_of(state, unit)) & self.mask)


class MulticolorTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        colors = state.faces[card].colors
        return bool(colors & (colors - 1))


class NoTextTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return not state.faces[card].has_text


class WordTest(Test):
    """A name or a type, whole or in part."""

    def __init__(self, words: list[str], in_types: bool, partial: bool) -> None:
        self.words: Final = words
        self.in_types = in_types
        self.partial = partial

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        face = state.faces[card]
        for printed in face.types if self.in_types else face.names:
            for word in self.words:
                if word in printed if self.partial else word == printed:
                    return True
        return face.every_identity


class RestedTest(Test):
    def __init__(self, rested: bool) -> None:
        self.rested = rested

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        if is_don(card):
            return is_rested_don(card) == self.rested
        unit = state.unit(card)
        return unit is not None and unit.rested == self.rested


class FaceUpTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return state.is_marked(card, Mark.FACE_UP)


class JustPlayedTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        unit = state.unit(card)
        return unit is not None and unit.arrived == state.turn


class StatTest(Test):
    def __init__(self, stat: i64, comparison: i64, amount: Amount) -> None:
        self.stat = stat
        self.comparison = comparison
        self.amount: Final = amount
        self.bearers: i64 = Category.LEADER | Category.CHARACTER  # 2-6-2
        if stat == Stat.COST or stat == Stat.BASE_COST:
            self.bearers = Category.CHARACTER | Category.EVENT | Category.STAGE  # 2-7-5
        elif stat == Stat.COUNTER or stat == Stat.PRINTED_COUNTER:
            self.bearers = ~Category.DON

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        if not state.faces[card].category & self.bearers:
            return False
        outer = scope.each
        scope.each = card
        limit = self.amount.value(state, scope)
        scope.each = outer
        return compare(stat_of(state, card, self.stat), self.comparison, limit)


class SourceTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return card == card_of(scope.source) and state.is_current(scope.source)


class SharingTest(Test):
    """Shares, or with `wanted` false does not share, a name or colour. It fails if there is no card to compare with."""

    def __init__(self, others: Source, by_name: bool, wanted: bool) -> None:
        self.others = others
        self.by_name = by_name
        self.wanted = wanted

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        others = self.others.collect(state, scope)
        return len(others) > 0 and any(self._shares(state, card, other) for other in others) == self.wanted

    def _shares(self, state: State, card: i64, other: i64) -> bool:
        if self.by_name:
            return share_a_name(state, card, other)
        return bool(state.faces[card].colors & state.faces[other].colors)


def share_a_name(state: State, card: i64, other: i64) -> bool:
    return any(name in state.faces[other].names for name in state.faces[card].names)


# Whether a verb could act on the card. These narrow the picks of costs, which have to be paid in full.


class RestableTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        if is_don(card):
            return not is_rested_don(card)
        return can_rest_card(state, card, scope.cause())


class MovableTest(Test):
    def __init__(self, to: Destination) -> None:
        self.to = to

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return can_go(state, card, self.to, scope.cause())


class PlayableTest(Test):
    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        return can_effect_play(state, card)


class CanBeGivenDonTest(Test):
    def __init__(self, places: i64, count: i64) -> None:
        self.places = places
        self.count = count

    def passes(self, state: State, scope: Scope, card: i64) -> bool:
        if not state.on_field(card) or state.faces[card].category == Category.STAGE:
            return False
        return don_count(state, owner_of(card), self.places, card) >= self.count
