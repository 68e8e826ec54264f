"""What the engine asks of a handler's Python, which it knows only by the name in a `Script` or `ScriptCondition`."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.state import State
from optcg.engine.lowering.words import LoweringError


class Runnable(Protocol):
    def resume(self, state: State, frame: Frame) -> None:
        """As an action: run on from the frame's journal."""

    def decide(self, state: State, scope: Scope) -> bool:
        """As a condition."""

    def hold(self, state: State, scope: Scope, layer: int) -> None:
        """As a permanent effect: apply what belongs to the layer."""


Scripts: TypeAlias = Callable[[str], Runnable | None]


def script_named(scripts: Scripts | None, name: str) -> Runnable:
    script = None if scripts is None else scripts(name)
    if script is None:
        raise LoweringError(f"no handler supplies {name!r}; load the one that does, as with --handlers PATH")
    return script
