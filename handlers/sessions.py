"""One call of a handler's function: how its context reaches the game.

Python cannot copy a function that is half-way through, so an effect is run from its first line each time that it
resumes. A journal answers every step that it has already taken, and the first new action ends the call.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.codes import MAX_CARDS, Layer
from optcg.engine.frames import Frame, Journal, Scope
from optcg.engine.ids import NO_CARDS, card_of
from optcg.engine.program import Ability, Modifier
from optcg.engine.state import State
from optcg.handlers.errors import NotDeterministicError

_T = TypeVar("_T")
_MOST_USES = 40_000  # of the context, in one call
_MOST_ACTIONS = 500
_MOVES_COUNTED = 256  # see `State.moves`
_ENDLESS = "the function does not seem to end; look for an endless loop"
_NO_JOURNAL = Journal([], 0, NO_CARDS, 0)


class Suspended(BaseException):
    """Unwinds the function until the game is ready for it again. `except Exception` does not catch it."""


class Outcome(NamedTuple):
    """What an action or question left in the registers."""

    did: bool
    it: tuple[int, ...]
    affected: int
    answer: int
    source: int


class Session:
    """Reads the game as it is now, and can change nothing. A condition runs in one."""

    refusal = "a condition can only read the game"

    def __init__(self, state: State, scope: Scope) -> None:
        self.state = state
        self.scope = scope
        self.seat: int = scope.seat
        self.is_over = False
        self.is_suspended = False
        self._uses = 0
        self.refs: dict[int, int] = {}  # where the function last saw each card: it cannot act on one that has left

    def saw(self, ref: int) -> None:
        """Keep the latest sighting: a register may still name a card as it was before a cost moved it."""
        moves_since = (ref - self.refs.get(card_of(ref), ref)) // MAX_CARDS % _MOVES_COUNTED
        if moves_since < _MOVES_COUNTED // 2:
            self.refs[card_of(ref)] = ref

    def check_open(self) -> None:
        if self.is_over:
            raise OptcgError(
                "this context, or a card from it, was kept after its effect; use the context that the function is "
                "given, and keep values between effects with ctx.remember()"
            )
        if self.is_suspended:
            raise Suspended
        self._uses += 1
        if self._uses > _MOST_USES:
            raise OptcgError(_ENDLESS)

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        """`layer` is the first in which the value is finished, and `faces` gives the cards that it describes."""
        self.check_open()
        return value()

    def change(self, key: object, make: Callable[[], _T]) -> _T:
        """Something that is done on the spot, and only once."""
        self.check_open()
        raise OptcgError(self.refusal)

    def run(self, key: object, prepare: Callable[[], Ability], it: list[int] | None = None) -> Outcome:
        """Run a program, with "it" meaning those cards."""
        self.check_open()
        raise OptcgError(self.refusal)

    def suspend(self) -> NoReturn:
        self.is_suspended = True
        raise Suspended


class GuardSession(Session):
    """The condition of a permanent ability, which is tested while values are still being computed."""

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        if layer:
            raise OptcgError(
                "`only_if` on a permanent ability cannot read current power, cost or keywords; "
                "test them in the function of a @handler"
            )
        return super().read(key, value)


class EffectSession(Session):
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
            raise OptcgError(_ENDLESS)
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

    def run(self, key: object, prepare: Callable[[], Ability], it: list[int] | None = None) -> Outcome:
        self.actions += 1
        frame, scope = self.frame, self.scope
        if not self._is_replaying():
            program = prepare()
            inner = scope.clone()
            if it is not None:
                inner.it = [self.refs[card] for card in it]
            inner.did = False
            self.entries.append(((key, it), None))
            frame.journal = Journal(cast(list[object], self.entries), self.settled, self.relied_on, self.settled_cards)
            frame.progress = 1
            self.state.tasks.append(Frame(program, inner, 0))
            self.suspend()
        outcome = cast(Outcome | None, self._replayed((key, it)))
        if outcome is None:  # the program has just handed back
            frame.progress = 0
            self.at -= 1
            self.entries.pop()
            outcome = Outcome(scope.did, tuple(scope.it), scope.affected, frame.choice, scope.source)
            self._record((key, it), outcome, settles=True)
        for ref in (outcome.source, *outcome.it):
            self.saw(ref)
        return outcome


class Hold(NamedTuple):
    """A modifier on a card, or a rule on a seat."""

    layer: int
    modifier: Modifier
    card: int | None
    seat: int


class PermanentSession(Session):
    """A permanent effect, which only collects what it holds. It stops at a value that a later layer has to finish."""

    refusal = (
        "a permanent ability can only read the game and use ctx.apply(), ctx.give_power() and ctx.impose(); "
        'for anything else give the handler a timing, such as when="[On Play]"'
    )

    def __init__(self, state: State, scope: Scope, layer: int) -> None:
        super().__init__(state, scope)
        self.layer = layer
        self.needs = 0  # the latest layer that a reading so far has needed
        self.holds: list[Hold] = []

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        self.check_open()
        self.needs = max(self.needs, layer)
        if self.needs > self.layer:
            self.suspend()
        return value()

    def hold(self, modifier: Modifier, reads: int, card: int | None, seat: int) -> None:
        self.check_open()
        if isinstance(modifier.atom, atoms.SetToZero) or getattr(modifier.atom, "once", False):
            raise OptcgError(f"{modifier.atom!r} happens once, so it needs an ability with a timing")
        if modifier.layer == Layer.NEGATION and self.needs:
            raise OptcgError("a permanent ability must negate before it reads any current power, cost or keyword")
        self.holds.append(Hold(max(modifier.layer, self.needs, reads), modifier, card, seat))
