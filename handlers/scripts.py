"""A handler's function as the engine runs it."""

import threading
from collections.abc import Callable
from typing import TypeVar

from optcg.effects import atoms
from optcg.engine.codes import Layer
from optcg.engine.frames import Frame, Scope
from optcg.engine.ids import card_of
from optcg.engine.layers import hold_modifier, hold_rule
from optcg.engine.state import State
from optcg.handlers.context import Context
from optcg.handlers.declaring import Handler, blame
from optcg.handlers.reader import Reader
from optcg.handlers.sessions import EffectSession, GuardSession, PermanentSession, Session, Suspended

_T = TypeVar("_T")


class _Plans(threading.local):
    """What a permanent function collected for each bearer, kept from one layer of a recomputation to the next."""

    def __init__(self) -> None:
        self.by_bearer: dict[int, PermanentSession] = {}


class HandlerScript:
    def __init__(self, handler: Handler, atom: atoms.Script, is_permanent: bool) -> None:
        self.handler = handler
        self.atom = atom
        self.is_permanent = is_permanent
        self._plans = _Plans()

    def _call(self, session: Session, function: Callable[[], _T]) -> _T | None:
        try:
            return function()
        except Suspended:
            return None
        except (Exception, SystemExit) as error:
            raise blame(self.handler, error) from error
        finally:
            session.is_over = True

    def resume(self, state: State, frame: Frame) -> None:
        session = EffectSession(state, frame)

        def run() -> None:
            self.handler.function(Context(session, self.atom))
            session.check_open()
            session.check_finished()

        self._call(session, run)
        if not session.is_suspended:
            frame.journal = None
            frame.advance()

    def decide(self, state: State, scope: Scope) -> bool:
        session = (GuardSession if self.is_permanent else Session)(state, scope)
        only_if = self.handler.only_if
        return only_if is None or bool(self._call(session, lambda: bool(only_if(Reader(session)))))

    def hold(self, state: State, scope: Scope, layer: int) -> None:
        plans = self._plans.by_bearer
        plan = plans.get(card_of(scope.source)) if layer else None
        if plan is None or plan.state is not state or (plan.is_suspended and plan.needs == layer):
            plan = session = plans[card_of(scope.source)] = PermanentSession(state, scope, layer)
            self._call(session, lambda: self.handler.function(Context(session, self.atom)))
        if layer == Layer.RULES:
            del plans[card_of(scope.source)]
        for hold in plan.holds:
            if hold.layer != layer:
                continue
            if hold.card is None:
                hold_rule(state, scope, hold.modifier, hold.seat)
            elif (unit := state.unit(hold.card)) is not None:
                hold_modifier(state, scope, hold.modifier, unit)
