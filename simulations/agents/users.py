"""Users' own agents: one method from a view and a decision to an option."""

import inspect
import random
from typing import Protocol

from optcg.engine.api.decisions import Decision, Option, describe, meaning
from optcg.engine.api.views import View, view_of
from optcg.engine.core.state import State
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.agents.user_files import AgentError, Home


class Agent(Protocol):
    def choose(self, view: View, decision: Decision) -> Option:
        """One of `decision.options`."""


class UserAgent(NativeAgent):
    """Given a class, it makes a new agent for each game, so that no game depends on which worker played before it."""

    def __init__(self, agent: Agent | type[Agent], home: Home | None = None) -> None:
        super().__init__()
        self.home = home
        self.kind = agent if isinstance(agent, type) else None
        self.name = (agent if isinstance(agent, type) else type(agent)).__name__
        _check_interface(agent, self.name)
        self.agent = _make(agent) if isinstance(agent, type) else agent

    def begin(self, seat: int, seed: int) -> None:
        self._go_home()
        if self.kind is not None:
            random.seed(2 * seed + seat)  # so that an agent that uses `random` repeats with the run's seed
            self.agent = _make(self.kind)

    def _go_home(self) -> None:
        if self.home is not None:
            self.home.enter()

    def choose(self, state: State) -> int:
        self._go_home()
        decision = describe(state)
        answer = self.agent.choose(view_of(state, decision.seat), decision)
        if isinstance(answer, Option):
            wanted = meaning(answer)
            for code, option in zip(state.options, decision.options, strict=True):
                if option is answer or meaning(option) == wanted:
                    return code
        shown = answer.label if isinstance(answer, Option) and answer.label else answer
        raise AgentError(
            f"{self.name}.choose returned {repr(shown)[:200]}, which is not one of `decision.options` in: {decision}"
        )


def _check_interface(agent: object, name: str) -> None:
    choose = getattr(agent, "choose", None)
    if not callable(choose):
        raise AgentError(f"{name} is no agent: it needs a method `choose(self, view, decision)`")
    is_unbound = isinstance(agent, type) and inspect.isfunction(inspect.getattr_static(agent, "choose", None))
    try:
        inspect.signature(choose).bind(*range(3 if is_unbound else 2))
    except TypeError:
        raise AgentError(f"{name}.choose must take a view and a decision: `choose(self, view, decision)`") from None


def _make(kind: type[Agent]) -> Agent:
    try:
        return kind()
    except Exception as error:
        raise AgentError(f"{kind.__name__}() raised {type(error).__name__}: {error}") from error
