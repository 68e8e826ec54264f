"""One call of a handler's function: how its context reaches the game."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import MAX_CARDS, MOVES_COUNTED
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.engine.lowering.handler_steps import Outcome, Step
from optcg.handlers.errors import EndlessLoop

_T = TypeVar("_T")
_MOST_USES = 40_000  # of the context, in one call


class Suspended(BaseException):
    """Unwinds the function until the game is ready for it again. `except Exception` does not catch it."""


class Call:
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
        moves_since = (ref - self.refs.get(card_of(ref), ref)) // MAX_CARDS % MOVES_COUNTED
        if moves_since < MOVES_COUNTED // 2:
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
            raise EndlessLoop

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        """A reading of the game. Here and below, `key` is what a replay knows the step by.

        `layer` is the first in which the value is finished, and `faces` gives the cards whose faces it depends on.
        """
        self.check_open()
        return value()

    def change(self, key: object, make: Callable[[], _T]) -> _T:
        """Something that is done on the spot, and only once."""
        self.check_open()
        raise OptcgError(self.refusal)

    def run(self, key: object, prepare: Callable[[], Step], it: list[int] | None = None) -> Outcome:
        """Take a step, with "it" meaning those cards."""
        self.check_open()
        raise OptcgError(self.refusal)

    def suspend(self) -> NoReturn:
        self.is_suspended = True
        raise Suspended
