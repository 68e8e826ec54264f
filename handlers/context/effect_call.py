"""The call of an effect's function, which can stop for a decision and still be cloned.

Python cannot copy a function that is half-way through, so an effect is run from its first line each time that it
resumes. A journal answers every step that it has already taken, and the first new action ends the call.
"""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar, cast

from optcg.engine.core.frames import Frame, Journal
from optcg.engine.core.ids import vec_of
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.lowering.handler_steps import Outcome, Step, program_of
from optcg.handlers.context.call import Call
from optcg.handlers.errors import EndlessLoop, NotDeterministicError

_T = TypeVar("_T")
_MOST_ACTIONS = 500
_NO_JOURNAL = Journal([], 0, [], 0)


class EffectCall(Call):
    """An effect that is resolving."""

    def __init__(self, state: State, frame: Frame) -> None:
        super().__init__(state, frame.scope)
        self.frame = frame
        journal = frame.journal or _NO_JOURNAL
        self.entries = cast(list[tuple[object, Any]], journal.entries.copy())
        self.relied_on = journal.relied_on.copy()
        self.settled: int = journal.settled
        self.settled_cards: int = journal.settled_cards
        self.at = 0
        self.actions = 0

    def _replayed(self, key: object) -> Any:
        recorded, value = self.entries[self.at]
        if recorded != key:
            self._diverge()
        self.at += 1
        return value

    def _diverge(self) -> NoReturn:
        raise NotDeterministicError(
            "the function is not deterministic: run again on the same answers, it took other steps. It must depend on "
            "nothing but its context: use ctx.random() for chance, and ctx.remember() in place of global variables"
        )

    def _is_replaying(self) -> bool:
        self.check_open()
        if self.at < len(self.entries):
            return True
        if self.actions > _MOST_ACTIONS:
            raise EndlessLoop
        return False

    def _record(self, key: object, value: _T, settles: bool) -> _T:
        self.entries.append((key, value))
        self.at += 1
        if settles:
            self.settled, self.settled_cards = self.at, len(self.relied_on)
        return value

    def check_finished(self) -> None:
        if self.at < len(self.entries) or self.frame.progress:
            self._diverge()

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        if self._is_replaying():
            return cast(_T, self._replayed(key))
        found = value()
        if faces is not None:
            self.relied_on += faces(found)
        return self._record(key, found, settles=False)

    def change(self, key: object, make: Callable[[], _T]) -> _T:
        return cast(_T, self._replayed(key)) if self._is_replaying() else self._record(key, make(), settles=True)

    def run(self, key: object, prepare: Callable[[], Step], it: list[int] | None = None) -> Outcome:
        self.actions += 1
        step = (key, it)
        if not self._is_replaying():
            self._start(step, program_of(prepare()), it)
        outcome: Outcome = self._replayed(step) or self._take_outcome(step)
        for ref in (outcome.source, *outcome.it):
            self.saw(ref)
        return outcome

    def _start(self, step: object, program: Ability, it: list[int] | None) -> NoReturn:
        """The step is journalled with no outcome, and the function waits until the program hands back."""
        inner = self.scope.clone()
        if it is not None:
            inner.it = vec_of([self.refs[card] for card in it])
        inner.did = False
        self.entries.append((step, None))
        self.frame.journal = Journal(cast(list[object], self.entries), self.settled, self.relied_on, self.settled_cards)
        self.frame.progress = 1
        self.state.push(Frame(program, inner, 0))
        self.suspend()

    def _take_outcome(self, step: object) -> Outcome:
        """The program has just handed back, so its registers complete the journal's last entry."""
        frame, scope = self.frame, self.scope
        frame.progress = 0
        self.at -= 1
        self.entries.pop()
        outcome = Outcome(scope.did, tuple(scope.it), scope.affected, frame.choice, scope.source)
        return self._record(step, outcome, settles=True)
