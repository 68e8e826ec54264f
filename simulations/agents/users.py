"""Users' own agents: one method from a view and a decision to an option."""

import inspect
import random
import sys
import traceback
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Protocol

from optcg.effects.errors import OptcgError
from optcg.engine.decisions import Decision, Option, describe, meaning
from optcg.engine.state import State
from optcg.engine.views import View, view_of
from optcg.simulations.agents.pilot import Pilot


class Agent(Protocol):
    def choose(self, view: View, decision: Decision) -> Option:
        """One of `decision.options`."""


class AgentError(OptcgError):
    """A user's agent could not be loaded, or gave an answer that was not on offer."""


class UserPilot(Pilot):
    """Given a class, it makes a new agent for each game, so that no game depends on which worker played before it."""

    def __init__(self, agent: Agent | type[Agent]) -> None:
        super().__init__()
        self.kind = agent if isinstance(agent, type) else None
        self.name = (agent if isinstance(agent, type) else type(agent)).__name__
        _check_interface(agent, self.name)
        self.agent = _make(agent) if isinstance(agent, type) else agent

    def begin(self, seat: int, seed: int) -> None:
        if self.kind is not None:
            random.seed(2 * seed + seat)  # so that an agent that uses `random` repeats with the run's seed
            self.agent = _make(self.kind)

    def choose(self, state: State) -> int:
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


def load_agent_class(file: str, name: str) -> type[Agent]:
    path = Path(file).expanduser()
    try:
        if not path.is_file():
            raise AgentError(f"there is no agent file {file}")
        module = _load_module(path.resolve(), path.read_bytes())
    except (OSError, ValueError) as error:
        raise AgentError(f"cannot read the agent file {file}: {error}") from None
    kind = getattr(module, name, None)
    if not isinstance(kind, type):
        found = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        raise AgentError(f"{file} has no class {name!r}; its agents are: {', '.join(found) or 'none'}")
    return kind


@cache
def _load_module(path: Path, source: bytes) -> ModuleType:
    name = f"_optcg_agent_{sha256(bytes(path)).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)  # dataclasses look a class's module up there
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that it can import the files beside it
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        place = f", line {lines[-1]}" if lines else ""
        raise AgentError(f"cannot load {path}{place}: {type(error).__name__}: {error}") from error
    return module
