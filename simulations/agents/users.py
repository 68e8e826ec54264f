"""Users' own agents: one method from a view and a decision to an option."""

import copy
import inspect
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol, TypeAlias, TypeVar

from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option, describe, meaning
from optcg.engine.api.views import View, view_with_vantage
from optcg.engine.core.state import State
from optcg.handlers.errors import cause_of_failure
from optcg.handlers.supervision import Supervisor, TookTooLong
from optcg.handlers.user_files import Home, one_at_a_time
from optcg.simulations.agents.native import NativeAgent

_T = TypeVar("_T")


class Agent(Protocol):
    def choose(self, view: View, decision: Decision) -> Option:
        """One of `decision.options`."""


AgentSource: TypeAlias = str | Agent | type[Agent]


class AgentError(OptcgError):
    """A user's agent could not be loaded, or gave an answer that was not on offer."""


class UserAgent(NativeAgent):
    """Each game gets a new instance of a class, or with `copies` a copy of an object, and a `random` of its own.

    So no game depends on which worker played before it.
    """

    def __init__(
        self,
        agent: Agent | type[Agent],
        *,
        parameters: Mapping[str, object] | None = None,
        file: str | None = None,
        home: Home | None = None,
        copies: bool = False,
    ) -> None:
        super().__init__()
        self.reads_events = True
        self.name = class_of(agent).__name__
        _check_interface(agent, self.name)
        self.given = agent
        self.parameters = parameters or {}
        self.file = file or file_of_class(class_of(agent))
        self.home = home
        self.copies = copies
        self.supervisor = Supervisor(self.file)
        self.chance = random.Random(0).getstate()
        self.agent = self._call(self._make)

    def begin(self, seat: int, seed: int) -> None:
        self.chance = random.Random(2 * seed + seat).getstate()
        self.agent = self._call(self._make)

    def choose(self, state: State) -> int:
        decision = describe(state)
        view = view_with_vantage(state, decision.seat, "run")
        answer = self._call(lambda: self.agent.choose(view, decision))
        if isinstance(answer, Option):
            wanted = meaning(answer)
            for code, option in zip(state.options, decision.options, strict=True):
                if option is answer or meaning(option) == wanted:
                    return code
        shown = answer.label if isinstance(answer, Option) and answer.label else answer
        raise AgentError(
            f"{self.name}.choose returned {repr(shown)[:200]}, which is not one of `decision.options` in: {decision}"
        )

    def _call(self, function: Callable[[], _T]) -> _T:
        with self.home or one_at_a_time:
            callers_chance = random.getstate()
            random.setstate(self.chance)
            try:
                with self.supervisor:
                    return function()
            except TookTooLong as error:
                raise AgentError(f"{self.name}: {error}") from error.__cause__
            finally:
                self.chance = random.getstate()
                random.setstate(callers_chance)

    def _make(self) -> Agent:
        if not isinstance(self.given, type):
            if self.copies:
                with suppress(Exception):  # it holds a lock, a file or a session, and so plays as it is
                    return copy.deepcopy(self.given)
            return self.given
        try:
            made: Agent = self.given(**copy.deepcopy(self.parameters))
        except (Exception, SystemExit) as error:
            arguments = ", ".join(f"{name}={value!r}" for name, value in self.parameters.items())
            raise AgentError(f"{self.name}({arguments}) raised {cause_of_failure(error)}") from error
        return made


def class_of(agent: object) -> type:
    return agent if isinstance(agent, type) else type(agent)


def file_of_class(kind: type) -> str:
    """That of its `choose`, which a class from a notebook or a pickle has too."""
    code = getattr(getattr(kind, "choose", None), "__code__", None)
    return code.co_filename if code else kind.__qualname__


def _check_interface(agent: object, name: str) -> None:
    choose = getattr(agent, "choose", None)
    if not callable(choose):
        raise AgentError(f"{name} is no agent: it needs a method `choose(self, view, decision)`")
    is_unbound = isinstance(agent, type) and inspect.isfunction(inspect.getattr_static(agent, "choose", None))
    try:
        inspect.signature(choose).bind(*range(3 if is_unbound else 2))
    except TypeError:
        raise AgentError(f"{name}.choose must take a view and a decision: `choose(self, view, decision)`") from None
