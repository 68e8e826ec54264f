"""Ops that add cards to `frame.picked` for the verb that follows them (8-4-4)."""

from typing import Final

from librt.vecs import pop, vec
from mypy_extensions import i64

from optcg.engine.core.codes import BOTH_ENDS, MAX_CARDS, NONE, PASS, Ask, End, Side
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import NO_CARDS, grown, joined, on_side, only, vec_of, without
from optcg.engine.core.program import Amount, Op, Reserved, Source, Test
from optcg.engine.core.state import State
from optcg.engine.ops.filters import all_pass, share_a_name
from optcg.engine.rules.auto_effects import has_waiting_effect
from optcg.engine.rules.don import is_don
from optcg.engine.rules.knowledge import distinct, look_alike
from optcg.engine.rules.layers import stat_of
from optcg.engine.rules.zones import pile, roll


def numbers(lowest: i64, highest: i64) -> vec[i64]:
    """Options for Ask.NUMBER, highest first."""
    options = NO_CARDS
    while highest >= lowest:
        options = grown(options, highest)
        highest -= 1
    return options


class Take(Op):
    """Every card of the source: "this Character", "all of your Characters", "that card"."""

    def __init__(self, source: Source, eligible: Test | None) -> None:
        super().__init__()
        self.source: Final = source
        self.eligible = eligible  # whether the verb could act on a card
        self.is_named = False  # the text names the card, so that its absence is a shortfall

    def candidates(self, state: State, scope: Scope, taken: vec[i64]) -> vec[i64]:
        cards = without(self.source.collect(state, scope), taken)
        eligible = self.eligible
        if eligible is None or all_pass(state, scope, eligible, cards):
            return cards
        return vec[i64]([card for card in cards if eligible.passes(state, scope, card)], capacity=len(cards))

    def run(self, state: State, frame: Frame) -> None:
        cards = self.candidates(state, frame.scope, frame.picked)
        if self.is_named and not len(cards):
            frame.fell_short = True
        frame.picked = joined(frame.picked, cards)
        frame.advance()

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        cards = self.candidates(state, scope, reserved.cards)
        reserved.add(cards)
        return len(cards) > 0


class Pick(Take):
    """A player picks cards one at a time. `frame.progress` counts them."""

    def __init__(self, source: Source, eligible: Test | None, count: Amount | None, optional: bool) -> None:
        super().__init__(source, eligible)
        self.count: Final = count
        self.optional = optional
        self.chooser: i64 = Side.SELF
        self.searches_deck = False
        self.reaches_trash = False
        self.different_names = False
        self.limited_stat: i64 = NONE
        self.limit: i64 = 0

    def wanted(self, state: State, scope: Scope) -> i64:
        count = self.count
        return i64(MAX_CARDS) if count is None else count.value(state, scope)

    def run(self, state: State, frame: Frame) -> None:
        left = self.wanted(state, frame.scope) - frame.progress
        if left <= 0:
            frame.advance()
            return
        cards = self.candidates(state, frame.scope, frame.picked)
        is_constrained = self.different_names or self.limited_stat != NONE
        if is_constrained:
            chosen = frame.picked[len(frame.picked) - frame.progress :]
            cards = vec[i64]([card for card in cards if self._fits_with(state, card, chosen)])
        may_stop = self.optional or self.searches_deck  # 8-4-4-2
        if not len(cards) or (len(cards) <= left and not may_stop and not is_constrained):
            if len(cards) < left and not self.optional:
                frame.fell_short = True
            frame.picked = joined(frame.picked, cards)
            frame.advance()
            return
        seat = frame.scope.seat ^ self.chooser
        options = distinct(state, seat, cards)
        if self.reaches_trash:
            options = vec[i64]([_least_needed_copy(state, frame.scope, card, cards) for card in options])
        if self.searches_deck:
            options = _by_number(state, options)
        state.ask(seat, Ask.PICK, grown(options, PASS) if may_stop else options)

    def _fits_with(self, state: State, card: i64, chosen: vec[i64]) -> bool:
        if self.different_names:
            return not any(share_a_name(state, card, other) for other in chosen)
        total = stat_of(state, card, self.limited_stat)
        for other in chosen:
            total += stat_of(state, other, self.limited_stat)
        return total <= self.limit

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if option == PASS:
            frame.fell_short = frame.fell_short or not self.optional
            frame.advance()
        else:
            frame.picked = joined(frame.picked, only(option))
            frame.progress += 1

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        if fully and self.optional:
            return True
        needed: i64 = self.wanted(state, scope) if fully else i64(1)
        eligible = self.eligible
        for card in without(self.source.collect(state, scope), reserved.cards):
            if needed <= 0:
                break
            if eligible is None or eligible.passes(state, scope, card):
                reserved.add(only(card))
                needed -= 1
        return needed <= 0


def _least_needed_copy(state: State, scope: Scope, card: i64, cards: vec[i64]) -> i64:
    """Copies in the trash are one option. It stands for one whose own effect can spare it (ruling OP15-080#1)."""
    best = card
    for other in cards:
        is_copy = other != card and look_alike(state, scope.seat, card, other)
        if is_copy and _need(state, scope, other) < _need(state, scope, best):
            best = other
    return best


def _need(state: State, scope: Scope, card: i64) -> i64:
    ref = state.ref(card)
    return 2 if ref == scope.source else 1 if has_waiting_effect(state, ref) else 0


def _by_number(state: State, cards: vec[i64]) -> vec[i64]:
    """So that a search does not betray the deck's order."""
    return vec_of(sorted(cards, key=lambda card: state.faces[card].number))


class PickBlind(Pick):
    """Cards that the player cannot tell apart, such as DON!! or the opponent's hand: only their number is chosen."""

    def run(self, state: State, frame: Frame) -> None:
        wanted = self.wanted(state, frame.scope)
        available: i64 = len(self.candidates(state, frame.scope, frame.picked))
        most = min(wanted, available)
        if self.optional and most > 0:
            state.ask(frame.scope.seat ^ self.chooser, Ask.NUMBER, numbers(0, most))
        else:
            frame.fell_short = frame.fell_short or (most < wanted and not self.optional)
            self.answer(state, frame, most)

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        cards = self.candidates(state, frame.scope, frame.picked)[:]
        picked = NO_CARDS
        for _ in range(option):
            cards, card = pop(cards, 0 if is_don(cards[0]) else roll(state, len(cards)))
            picked = grown(picked, card)
        frame.picked = joined(frame.picked, picked)
        frame.advance()


_WHOSE: Final = 0
_HOW_MANY: Final = 1
_WHICH_END: Final = 2


class PickFromEnd(Op):
    """Cards from the top or bottom of a deck or of the Life cards. `frame.choice` holds the count and the seat."""

    def __init__(self, side: i64, area: i64, count: Amount, optional: bool, end: i64, eligible: Test | None) -> None:
        super().__init__()
        self.side = side
        self.area = area
        self.count: Final = count
        self.optional = optional
        self.end = end
        self.eligible: Final = eligible

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.progress == _WHOSE:
            seats = self._seats(state, scope)
            if not len(seats):
                frame.fell_short = True
                frame.advance()
            else:
                may_decline = self.optional and self.side == Side.ANY
                state.ask(scope.seat, Ask.PLAYER, grown(seats, PASS) if may_decline else seats)
        elif frame.progress == _HOW_MANY:
            wanted = self.count.value(state, scope)
            available: i64 = len(pile(state.player(frame.choice), self.area))
            most = min(available, wanted)
            frame.fell_short = frame.fell_short or (most < wanted and not self.optional)
            fewest = most if not self.optional else 1 if self.side == Side.ANY else 0
            state.ask(scope.seat, Ask.NUMBER, numbers(fewest, most) if most > 0 else only(0))
        else:
            ends = self._ends(state, scope, frame.choice & 1, frame.choice >> 1)
            if len(ends):
                state.ask(scope.seat, Ask.END, ends)
            else:
                frame.fell_short = True
                frame.advance()

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if frame.progress == _WHICH_END:
            frame.picked = joined(frame.picked, self._cards(state, frame.choice & 1, frame.choice >> 1, option))
            frame.advance()
        elif option == PASS or (frame.progress == _HOW_MANY and option == 0):
            frame.advance()
        else:
            frame.choice = option if frame.progress == _WHOSE else frame.choice + 2 * option
            frame.progress += 1

    def _seats(self, state: State, scope: Scope) -> vec[i64]:
        seats = NO_CARDS
        for side in range(2):
            seat = scope.seat ^ side
            if on_side(scope.seat, self.side, seat) and pile(state.player(seat), self.area):
                seats = grown(seats, seat)
        return seats

    def _cards(self, state: State, seat: i64, count: i64, end: i64) -> vec[i64]:
        cards = pile(state.player(seat), self.area)
        taken = NO_CARDS
        for depth in range(count):
            taken = grown(taken, cards[depth] if end == End.BOTTOM else cards[-1 - depth])
        return taken

    def _ends(self, state: State, scope: Scope, seat: i64, count: i64) -> vec[i64]:
        ends = only(self.end)
        if self.end == End.EITHER:
            ends = BOTH_ENDS if len(pile(state.player(seat), self.area)) > count else only(End.TOP)
        eligible = self.eligible
        if eligible is None:
            return ends
        open_ends = NO_CARDS
        for end in ends:
            if all_pass(state, scope, eligible, self._cards(state, seat, count, end)):
                open_ends = grown(open_ends, end)
        return open_ends

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        if fully and self.optional:
            return True
        needed: i64 = self.count.value(state, scope) if fully else i64(1)
        for seat in self._seats(state, scope):
            cards = NO_CARDS
            for card in pile(state.player(seat), self.area):
                if len(cards) >= needed:
                    break
                if card not in reserved.cards:
                    cards = grown(cards, card)
            if len(cards) >= needed and len(self._ends(state, scope, seat, needed)):
                reserved.add(cards)
                return True
        return False
