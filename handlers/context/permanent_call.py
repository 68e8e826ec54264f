"""The calls of a permanent ability's functions, which run while values are still being computed, layer by layer."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import Layer
from optcg.engine.core.frames import Scope
from optcg.engine.core.program import Modifier
from optcg.engine.core.state import State
from optcg.handlers.context.call import Call

_T = TypeVar("_T")


class GuardCall(Call):
    """The `only_if` of a permanent ability, which is tested in every layer and so cannot wait for one."""

    def read(
        self, key: object, value: Callable[[], _T], layer: int = 0, faces: Callable[[_T], list[int]] | None = None
    ) -> _T:
        if layer:
            raise OptcgError(
                "`only_if` on a permanent ability cannot read current power, cost or keywords; "
                "test them in the function of a @handler"
            )
        return super().read(key, value)


class Hold(NamedTuple):
    """A modifier on a card, or a rule on a seat."""

    layer: int
    modifier: Modifier
    card: int | None
    seat: int


class PermanentCall(Call):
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
