"""A handler's function as the engine runs it."""

import threading
from collections.abc import Callable
from typing import TypeVar

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import Layer
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.engine.rules.layers import hold_modifier, hold_rule
from optcg.handlers.context.acting import Context
from optcg.handlers.context.call import Call, Suspended
from optcg.handlers.context.effect_call import EffectCall
from optcg.handlers.context.permanent_call import GuardCall, PermanentCall
from optcg.handlers.context.reading import Reader
from optcg.handlers.declaring import Declaration, blame
from optcg.handlers.errors import EndlessLoop

_T = TypeVar("_T")


class _Plans(threading.local):
    """What a permanent function collected for each bearer, kept from one layer of a recomputation to the next."""

    def __init__(self) -> None:
        self.by_bearer: dict[int, PermanentCall] = {}


def _refuse_definition(returned: object) -> None:
    """Or the card would do nothing, in silence."""
    if isinstance(returned, str | atoms.Atom):
        raise OptcgError(f"a @handler's result is not played: pass {returned!r} to ctx.do(), or use @define")


class HandlerScript:
    """The engine's `Runnable`, for the `Script` atom that stands for the function in its ability."""

    def __init__(self, handler: Declaration, atom: atoms.Script, is_permanent: bool) -> None:
        self.handler = handler
        self.atom = atom
        self.is_permanent = is_permanent
        self._plans = _Plans()
        self._supervisor = handler.supervisor()

    def _invoke(self, call: Call, function: Callable[[], _T]) -> _T | None:
        try:
            with self._supervisor:
                return function()
        except Suspended:
            return None
        except (Exception, SystemExit, EndlessLoop) as error:
            raise blame(self.handler, error) from error
        finally:
            call.is_over = True

    def resume(self, state: State, frame: Frame) -> None:
        call = EffectCall(state, frame)

        def run() -> None:
            returned = self.handler.function(Context(call, self.atom))
            call.check_open()
            if not call.actions:
                _refuse_definition(returned)
            call.check_finished()

        self._invoke(call, run)
        if not call.is_suspended:
            frame.journal = None
            frame.advance()

    def decide(self, state: State, scope: Scope) -> bool:
        call = (GuardCall if self.is_permanent else Call)(state, scope)
        only_if = self.handler.only_if
        return only_if is None or bool(self._invoke(call, lambda: bool(only_if(Reader(call)))))

    def hold(self, state: State, scope: Scope, layer: int) -> None:
        for hold in self._plan(state, scope, layer).holds:
            if hold.layer != layer:
                continue
            if hold.card is None:
                hold_rule(state, scope, hold.modifier, hold.seat)
            elif (unit := state.unit(hold.card)) is not None:
                hold_modifier(state, scope, hold.modifier, unit)

    def _plan(self, state: State, scope: Scope, layer: int) -> PermanentCall:
        """The function runs in the first layer, and again in any layer that it has stopped to wait for."""
        plans, bearer = self._plans.by_bearer, card_of(scope.source)
        plan = plans.get(bearer) if layer != Layer.NEGATION else None
        if plan is None or plan.state is not state or (plan.is_suspended and plan.needs == layer):
            plan = call = plans[bearer] = PermanentCall(state, scope, layer)
            self._invoke(call, lambda: _refuse_definition(self.handler.function(Context(call, self.atom))))
        if layer == Layer.RULES:
            del plans[bearer]
        return plan
