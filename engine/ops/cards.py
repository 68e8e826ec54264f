"""Verbs that move, show, rest and ready cards. A Verb acts on `frame.picked`, and the other ops on a player."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import Area, Ask, By, Change, Don, Mark, Mod, Note, On, Side
from optcg.engine.core.frames import Frame, Scope, Task
from optcg.engine.core.ids import NO_CARDS, card_of, grown, known_to, owner_of
from optcg.engine.core.program import Amount, Op, Reserved
from optcg.engine.core.state import State
from optcg.engine.ops.picking import numbers
from optcg.engine.rules.don import is_don, is_rested_don, take_don
from optcg.engine.rules.knowledge import forget, reveal, show
from optcg.engine.rules.layers import covers, is_bound, rules_on
from optcg.engine.rules.moving import Destination, Moving
from optcg.engine.rules.playing import Playing, can_effect_play
from optcg.engine.rules.replacement import Replacing, may_be_replaced
from optcg.engine.rules.resting import can_rest_card, rest, set_active
from optcg.engine.rules.zones import draw_by_effect, shuffle

_HIGHEST_COST: Final = 10


def refs_of(state: State, cards: vec[i64]) -> vec[i64]:
    return vec[i64]([state.ref(card) for card in cards])


class Verb(Op):
    """By itself, the verb "select"."""

    def __init__(self) -> None:
        super().__init__()
        self.binds = False  # its cards become "it"

    def run(self, state: State, frame: Frame) -> None:
        self.conclude(state, frame, len(frame.picked), frame.picked)

    def conclude(self, state: State, frame: Frame, done: i64, it: vec[i64]) -> None:
        """Set the registers for "if you do" and "it", after acting on `done` cards, and go on to the next op."""
        scope = frame.scope
        scope.did = done > 0 and done == len(frame.picked) and not frame.fell_short
        if self.binds:
            scope.it = refs_of(state, it)
        frame.picked = NO_CARDS
        frame.fell_short = False
        frame.advance()


class MovingVerb(Verb):
    """Hands its cards to a task, and then follows those that moved."""

    def task(self, state: State, frame: Frame) -> Task:
        raise NotImplementedError

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if not len(frame.picked):
            state.result = NO_CARDS
        elif not frame.progress:
            frame.progress = 1
            state.push(self.task(state, frame))
            return
        moved = state.result
        scope.affected = len(moved)
        if card_of(scope.source) in moved and not self.is_cost:
            scope.source = state.ref(card_of(scope.source))
        self.conclude(state, frame, len(moved), moved)


class Send(MovingVerb):
    def __init__(self, to: Destination) -> None:
        super().__init__()
        self.to = to

    def task(self, state: State, frame: Frame) -> Task:
        scope = frame.scope
        in_sight = NO_CARDS
        for ref in scope.revealed:
            if state.is_current(ref):
                in_sight = grown(in_sight, card_of(ref))
        return Moving(frame.picked, self.to, scope.cause(), in_sight)


class Play(MovingVerb):
    def __init__(self, rested: bool) -> None:
        super().__init__()
        self.rested = rested

    def task(self, state: State, frame: Frame) -> Task:
        cards = vec[i64]([card for card in frame.picked if can_effect_play(state, card)])
        return Playing(cards, self.rested, frame.scope.cause())


class Show(Verb):
    def __init__(self, to_both: bool) -> None:
        super().__init__()
        self.to_both = to_both

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if self.to_both:
            reveal(state, frame.picked)
        else:
            for card in frame.picked:
                show(state, card, known_to(scope.seat))
            if len(frame.picked) > 1:  # the other player will not see which of them goes where
                for card in frame.picked:
                    if state.area(card) in (Area.DECK, Area.LIFE):
                        forget(state, card, scope.seat ^ 1)
        scope.revealed = refs_of(state, frame.picked)
        self.conclude(state, frame, len(frame.picked), frame.picked)


class TurnLife(Verb):
    def __init__(self, face_up: bool) -> None:
        super().__init__()
        self.face_up = face_up

    def run(self, state: State, frame: Frame) -> None:
        done: i64 = 0
        for card in frame.picked:
            if state.area(card) == Area.LIFE and state.is_marked(card, Mark.FACE_UP) != self.face_up:
                state.marks[card] = Area.LIFE | Mark.KNOWN_TO_BOTH | (Mark.FACE_UP if self.face_up else 0)
                state.note(Note.FLIP, owner_of(card), card, amount=1 if self.face_up else 0)
                done += 1
        state.changed |= Change.LIFE
        self.conclude(state, frame, done, frame.picked)


class Rest(Verb):
    def run(self, state: State, frame: Frame) -> None:
        cause = frame.scope.cause()
        if frame.progress:
            cards = state.result
        else:
            cards = vec[i64]([card for card in frame.picked if can_rest_card(state, card, cause)])
            if len(cards) and may_be_replaced(state, On.RESTED):
                frame.progress = 1
                state.push(Replacing(On.RESTED, refs_of(state, cards), cause))
                return
        done: i64 = 0
        for card in cards:
            unit = state.unit(card)
            if unit is not None and not unit.rested:
                rest(state, unit, cause)
                done += 1
        for card in frame.picked:
            if is_don(card) and not is_rested_don(card) and state.player(owner_of(card)).don_active:
                take_don(state, card, Don.RESTED, frame.scope.seat)
                done += 1
        frame.scope.affected = done
        self.conclude(state, frame, done, frame.picked)


class SetActive(Verb):
    def run(self, state: State, frame: Frame) -> None:
        done: i64 = 0
        for card in frame.picked:
            unit = state.unit(card)
            if unit is not None and unit.rested:
                set_active(state, unit)
                done += 1
            elif is_rested_don(card) and state.player(owner_of(card)).don_rested and _may_ready(state, frame.scope):
                take_don(state, card, Don.ACTIVE, frame.scope.seat)
                done += 1
        self.conclude(state, frame, done, frame.picked)


def _may_ready(state: State, scope: Scope) -> bool:
    for rule in rules_on(state, Mod.NO_READYING_DON, scope.seat):
        is_exempt = scope.origin == By.TRIGGER and rule.modifier.test is not None  # ruling OP12-081#1
        if not is_exempt and covers(state, rule, card_of(scope.source)):
            return False
    return True


class Draw(Op):
    def __init__(self, side: i64, count: Amount, up_to: bool) -> None:
        super().__init__()
        self.side = side
        self.count = count
        self.up_to = up_to

    def _wanted(self, state: State, scope: Scope) -> i64:
        if self.side == Side.SELF and is_bound(state, Mod.NO_DRAWING, scope.seat, card_of(scope.source)):
            return 0
        return self.count.value(state, scope)

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if not frame.progress:
            frame.choice = self._wanted(state, scope)
        if not self.up_to:
            self._conclude(frame, draw_by_effect(state, scope.seat ^ self.side, frame.choice, scope.cause()))
        elif frame.progress < frame.choice:
            state.ask(scope.seat ^ self.side, Ask.NUMBER, numbers(0, 1))  # 4-5-4: the player may stop after each card
        else:
            self._conclude(frame, frame.progress)

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if draw_by_effect(state, frame.scope.seat ^ self.side, option, frame.scope.cause()):
            frame.progress += 1
        else:
            self._conclude(frame, frame.progress)

    def _conclude(self, frame: Frame, drawn: i64) -> None:
        frame.scope.affected = drawn
        frame.scope.did = drawn > 0 and (self.up_to or drawn == frame.choice)
        frame.advance()

    def can(self, state: State, scope: Scope, fully: bool, reserved: Reserved) -> bool:
        return self._wanted(state, scope) > 0


class Shuffle(Op):
    def __init__(self, side: i64) -> None:
        super().__init__()
        self.side = side

    def run(self, state: State, frame: Frame) -> None:
        shuffle(state, frame.scope.seat ^ self.side)
        frame.advance()


class ChooseCost(Op):
    def run(self, state: State, frame: Frame) -> None:
        state.ask(frame.scope.seat, Ask.NUMBER, numbers(0, _HIGHEST_COST))

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        frame.scope.named_cost = option
        frame.advance()
