"""Agents by the names that users give them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.greedy import GreedyAgent
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.native import NativeAgent, RandomAgent
from optcg.simulations.agents.search import DEFAULT_ITERATIONS, SearchAgent

DEFAULT_AGENT = "heuristic"
MOST_ITERATIONS = 10_000_000


class _BuiltIn(NamedTuple):
    """Both functions get what follows the first colon of the name, or None if it has no colon."""

    forms: tuple[str, ...]
    make: Callable[[str | None], NativeAgent]
    file: Callable[[str | None], Path | None] = lambda _: None


_BUILT_IN = {
    "random": _BuiltIn(("random",), lambda _: RandomAgent()),
    "greedy": _BuiltIn(("greedy",), lambda _: GreedyAgent()),
    "heuristic": _BuiltIn(("heuristic",), lambda _: HeuristicAgent()),
    "search": _BuiltIn(("search", "search:ITERATIONS"), lambda budget: SearchAgent(_iterations(budget))),
}
AGENT_FORMS = f"{', '.join(form for agent in _BUILT_IN.values() for form in agent.forms)} or FILE.py:CLASS"


def make_agent(spec: str) -> NativeAgent:
    if is_built_in(spec):
        return _BUILT_IN[spec.partition(":")[0]].make(_argument(spec))
    if ".py:" in spec:
        from optcg.simulations.agents.user_files import load_agent

        return load_agent(spec)
    raise OptcgError(f"unknown agent {spec!r}; choose {AGENT_FORMS}")


def is_built_in(spec: str) -> bool:
    name, colon, _ = spec.partition(":")
    return name in _BUILT_IN and (not colon or len(_BUILT_IN[name].forms) > 1)


def data_file(spec: str) -> Path | None:
    """The file that a built-in agent plays by, shipped or not. One that the name spells out must end the name.

    A run folder keeps its digest, and a cluster's workers get a copy.
    """
    return _BUILT_IN[spec.partition(":")[0]].file(_argument(spec)) if is_built_in(spec) else None


def _argument(spec: str) -> str | None:
    _, colon, argument = spec.partition(":")
    return argument if colon else None


def _iterations(budget: str | None) -> int:
    if budget is None:
        return DEFAULT_ITERATIONS
    if not (budget.isascii() and budget.isdigit() and len(budget) < 10 and 1 <= int(budget) <= MOST_ITERATIONS):
        raise OptcgError(f"a search takes 1 to {MOST_ITERATIONS} iterations, as in search:2000, not 'search:{budget}'")
    return int(budget)
