"""Where a program meets a handler's Python. These classes are compiled; the functions that they call need not be."""

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import Change, Layer, Value
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.program import Condition, Op, Static
from optcg.engine.core.state import State, Unit


class CallScript(Op):
    """The function either advances the frame, or starts a frame that ends in `HandBack` and is then called again."""

    def __init__(self, resume: Callable[[State, Frame], None]) -> None:
        super().__init__()
        self.resume = resume

    def run(self, state: State, frame: Frame) -> None:
        self.resume(state, frame)


class HandBack(Op):
    """Leaves this frame's registers to the script that started it."""

    def __init__(self, step: object) -> None:
        super().__init__()
        self.step = step  # what the program that ends here was lowered from

    def run(self, state: State, frame: Frame) -> None:
        state.pop()
        caller = state.tasks[-1]
        assert isinstance(caller, Frame)
        caller.scope = frame.scope
        caller.choice = frame.choice


class Question(Op):
    """Asks a script's own question, and keeps the answer in `frame.choice`."""

    def __init__(self, side: i64, kind: i64, options: list[i64]) -> None:
        super().__init__()
        self.side = side
        self.kind = kind
        self.options = vec[i64](options)

    def run(self, state: State, frame: Frame) -> None:
        state.ask(frame.scope.seat ^ self.side, self.kind, self.options)

    def answer(self, state: State, frame: Frame, option: i64) -> None:
        frame.choice = option
        frame.advance()


class ScriptHolds(Condition):
    def __init__(self, decide: Callable[[State, Scope], bool]) -> None:
        self.decide = decide

    def holds(self, state: State, scope: Scope) -> bool:
        return self.decide(state, scope)


class ScriptStatic(Static):
    """A permanent script has one of these in every layer, since only running it shows what it modifies."""

    def __init__(self, layer: i64, condition: Condition | None, script: Callable[[State, Scope, int], None]) -> None:
        super().__init__(layer, Change.ANYTHING, condition)
        self.script = script
        if layer == Layer.RULES:  # the last stands for them all
            self.needs = Value.ALL
            self.writes = Value.ALL
            self.is_dependent = True

    def apply_whole(self, state: State, bearer: Unit) -> None:
        if self.layer == Layer.RULES:
            scope = state.scope_of(bearer.card)
            if self.condition is None or self.condition.holds(state, scope):
                for layer in range(Layer.RULES + 1):
                    self.script(state, scope, layer)

    def hold(self, state: State, scope: Scope, bearer: Unit) -> None:
        self.script(state, scope, self.layer)
