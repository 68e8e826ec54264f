"""Verbs for DON!! cards."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, Ask, Don, On
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import only, owner_of
from optcg.engine.core.program import Amount, Op, Reserved
from optcg.engine.core.state import State
from optcg.engine.ops.cards import Verb
from optcg.engine.ops.picking import numbers
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.don import don_count, don_holders, give_don, pay, shift_don, take_don


def _conclude(frame: Frame, done: i64, wanted: i64) -> None:
    frame.scope.affected = done
    frame.scope.did = done > 0 and done >= wanted
    frame.advance()


def _reserve_active(state: State, seat: i64, count: i64, reserved: Reserved) -> bool:
    reserved.add(vec[i64]([ACTIVE_DON + seat] * max(count, 0)))
    left = state.player(seat).don_active
    for card in reserved.cards:
        if card == ACTIVE_DON + seat:
            left -= 1
    return left >= 0


class RestDon(Op):
    def __init__(self, count: i64) -> None:
        super().__init__()
        self.count = count

    def run(self, state: State, frame: Frame) -> None:
        active = state.player(frame.scope.seat).don_active
        paid = min(self.count, active)
        pay(state, frame.scope.seat, paid)
        _conclude(frame, paid, self.count)

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        return _reserve_active(state, scope.seat, self.count if fully else 1, reserved)


class AddDon(Op):
    def __init__(self, side: i64, count: i64, up_to: bool, to: i64) -> None:
        super().__init__()
        self.side = side
        self.count = count
        self.up_to = up_to
        self.to = to

    def run(self, state: State, frame: Frame) -> None:
        seat = frame.scope.seat ^ self.side
        left = state.player(seat).don_deck
        most = min(self.count, left)
        state.ask(seat, Ask.NUMBER, numbers(0 if self.up_to else most, most))

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        shift_don(state, frame.scope.seat ^ self.side, option, Don.DECK, self.to)
        _conclude(frame, option, 1 if self.up_to else self.count)

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        needed = 1 if not fully else 0 if self.up_to else self.count
        return state.player(scope.seat ^ self.side).don_deck >= needed


class ReturnDon(Op):
    """Takes DON!! from `places` to the DON!! deck or the cost area, their owner picking each.

    `frame.choice` is how many are to go, and `frame.progress` one more than how many have.
    """

    def __init__(self, side: i64, count: Amount, or_more: bool, places: i64, to: i64) -> None:
        super().__init__()
        self.side = side
        self.count = count
        self.or_more = or_more
        self.places = places
        self.to = to

    def run(self, state: State, frame: Frame) -> None:
        seat = frame.scope.seat ^ self.side
        available = don_count(state, seat, self.places)
        if not frame.progress:
            wanted = self.count.value(state, frame.scope)
            state.ask(seat, Ask.NUMBER, numbers(wanted, max(wanted, available) if self.or_more else wanted))
            return
        done = frame.progress - 1
        if available and done < frame.choice:
            holders = don_holders(state, seat, self.places)
            state.ask(seat, Ask.TAKE_DON, holders if available > frame.choice - done else only(holders[0]))
            return
        if done and self.to == Don.DECK:
            announce(state, On.DON_RETURNED, seat, cause=frame.scope.cause(), count=done)
        _conclude(frame, done, frame.choice)

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if frame.progress:
            take_don(state, option, self.to, owner_of(option))
        else:
            frame.choice = option
        frame.progress += 1

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        seat = scope.seat ^ self.side
        needed: i64 = self.count.value(state, scope) if fully else 1
        if self.places == 1 << Don.ACTIVE:
            return _reserve_active(state, seat, needed, reserved)
        return don_count(state, seat, self.places) >= needed


class GiveDon(Verb):
    """Gives DON!! to each picked card.

    `frame.progress` takes two steps a card: how many, then which. `frame.choice` is how many the card still gets.
    """

    def __init__(self, fewest: i64, most: i64, places: i64) -> None:
        super().__init__()
        self.fewest = fewest
        self.most = most
        self.places = places

    def taker(self, frame: Frame) -> i64:
        return frame.picked[frame.progress >> 1]

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.progress >> 1 == len(frame.picked):
            self.conclude(state, frame, len(frame.picked), frame.picked)
            return
        taker = self.taker(frame)
        if not frame.progress & 1:
            available = don_count(state, owner_of(taker), self.places, taker)
            most = min(self.most, available)
            state.ask(scope.seat, Ask.NUMBER, numbers(min(self.fewest, most), most))
        elif frame.choice:
            state.ask(scope.seat, Ask.TAKE_DON, don_holders(state, owner_of(taker), self.places, taker))
        else:
            frame.progress += 1

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if not frame.progress & 1:
            frame.choice = option
            frame.progress += 1
            frame.fell_short = frame.fell_short or option == 0 or option < self.fewest
            return
        unit = state.unit(self.taker(frame))
        if unit is not None:
            give_don(state, option, unit, frame.scope.cause())
        frame.choice -= 1
