"""Ops that steer a program: activation (8-4), "if", "may", "choose one", repetition and delay."""

from mypy_extensions import i64

from optcg.engine.core.codes import PASS, YES, YES_OR_NO, Ask, Note
from optcg.engine.core.frames import Frame, Waiting
from optcg.engine.core.ids import NO_CARDS, card_of, grown, on_side
from optcg.engine.core.lasting import Delayed
from optcg.engine.core.program import Ability, Amount, Condition, Op
from optcg.engine.core.state import State
from optcg.engine.ops.continuous import Span
from optcg.engine.rules.abilities import is_usable


class Offer(Op):
    """Ends the effect unless it can be activated (8-4-1) and, if it is optional, its player wants it."""

    def run(self, state: State, frame: Frame) -> None:
        ability = frame.ability
        scope = frame.scope
        if not on_side(scope.seat, ability.turn, state.turn_player) or not is_usable(state, scope, ability):
            frame.stop()
        elif ability.optional:
            state.ask(scope.seat, Ask.USE, YES_OR_NO)
        else:
            frame.advance()

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        if option == PASS:
            frame.stop()
        else:
            frame.advance()


class Activate(Op):
    def run(self, state: State, frame: Frame) -> None:
        ability = frame.ability
        if ability.bit:
            unit = state.unit_at(frame.scope.source)
            if unit is not None:
                unit.used |= ability.bit  # before the cost: 10-2-13-5
        state.note(Note.ABILITY, frame.scope.seat, card_of(frame.scope.source), detail=ability)
        frame.advance()


class Insist(Op):
    """Ends the effect unless the condition holds, as when a cost turns out unpaid (8-3-1-7).

    The cost's other parts are still paid (8-3-1-3-1), so the effect ends only at the last of these.
    """

    def __init__(self, condition: Condition) -> None:
        super().__init__()
        self.condition = condition
        self.is_last = False

    def run(self, state: State, frame: Frame) -> None:
        if not self.condition.holds(state, frame.scope):
            frame.is_unpaid = True
        if frame.is_unpaid and self.is_last:
            frame.stop()
        else:
            frame.advance()


class Skip(Op):
    """Passes over the next `length` ops, unless there is a condition and it holds."""

    def __init__(self, length: i64, unless: Condition | None) -> None:
        super().__init__()
        self.length = length
        self.unless = unless

    def run(self, state: State, frame: Frame) -> None:
        unless = self.unless
        holds = unless is not None and unless.holds(state, frame.scope)
        frame.advance(i64(1) if holds else 1 + self.length)


class May(Op):
    """Asks whether to run the next `length` ops."""

    def __init__(self, length: i64, side: i64, feasible: Condition, would_bind: bool) -> None:
        super().__init__()
        self.length = length
        self.side = side
        self.feasible = feasible
        self.would_bind = would_bind

    def run(self, state: State, frame: Frame) -> None:
        if self.feasible.holds(state, frame.scope):
            state.ask(frame.scope.seat ^ self.side, Ask.USE, YES_OR_NO)
        else:
            self.answer(state, frame, PASS)

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        scope = frame.scope
        scope.did = option == YES
        if option == PASS:
            scope.affected = 0
            if self.would_bind:
                scope.it = NO_CARDS
        frame.advance(1 if option == YES else 1 + self.length)


class ChooseOne(Op):
    """Asks which mode of a "choose one" to run."""

    def __init__(self, side: i64, starts: list[i64], available: list[Condition]) -> None:
        super().__init__()
        self.side = side
        self.starts = starts  # how far ahead each mode begins; the last entry is where they all end
        self.available = available

    def run(self, state: State, frame: Frame) -> None:
        modes = NO_CARDS
        for mode in range(len(self.available)):
            if self.available[mode].holds(state, frame.scope):
                modes = grown(modes, mode)
        if len(modes):
            state.ask(frame.scope.seat ^ self.side, Ask.MODE, modes)
        else:
            frame.scope.did = False
            frame.advance(self.starts[-1])

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        frame.advance(self.starts[option])


class CountRepeats(Op):
    def __init__(self, times: Amount) -> None:
        super().__init__()
        self.times = times

    def run(self, state: State, frame: Frame) -> None:
        frame.repeats = self.times.value(state, frame.scope)
        frame.advance()


class NextRepeat(Op):
    """Runs the next `length` ops, the last of which comes back here, until the repeats are used up."""

    def __init__(self, length: i64) -> None:
        super().__init__()
        self.length = length

    def run(self, state: State, frame: Frame) -> None:
        frame.repeats -= 1
        frame.advance(1 if frame.repeats >= 0 else 1 + self.length)


class Later(Op):
    def __init__(self, ability: Ability, span: Span) -> None:
        super().__init__()
        self.ability = ability
        self.span = span

    def run(self, state: State, frame: Frame) -> None:
        scope = frame.scope
        if not self.span.is_over_already(state):
            due = self.span.deadline(state, scope.seat, scope.seat)
            state.delayed = [*state.delayed, Delayed(Waiting(self.ability, scope.clone(), False), due)]
        frame.advance()
