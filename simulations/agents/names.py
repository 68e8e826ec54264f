"""Agents by the names that users give them."""

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.greedy import GreedyAgent
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.native import NativeAgent, RandomAgent
from optcg.simulations.agents.search import DEFAULT_ITERATIONS, SearchAgent

MOST_ITERATIONS = 10_000_000
_PLAIN: dict[str, type[NativeAgent]] = {"random": RandomAgent, "greedy": GreedyAgent, "heuristic": HeuristicAgent}


def make_agent(spec: str) -> NativeAgent:
    if spec in _PLAIN:
        return _PLAIN[spec]()
    if spec.partition(":")[0] == "search":
        return SearchAgent(_iterations(spec))
    file, _, name = spec.rpartition(":")
    if file.endswith(".py"):
        from optcg.simulations.agents.user_files import load_agent_class
        from optcg.simulations.agents.users import UserAgent

        return UserAgent(*load_agent_class(file, name))
    raise OptcgError(f"unknown agent {spec!r}; choose {', '.join(_PLAIN)}, search, search:ITERATIONS or FILE.py:CLASS")


def _iterations(spec: str) -> int:
    if spec == "search":
        return DEFAULT_ITERATIONS
    budget = spec.partition(":")[2]
    if not (budget.isascii() and budget.isdigit() and len(budget) < 10 and 1 <= int(budget) <= MOST_ITERATIONS):
        raise OptcgError(f"a search takes 1 to {MOST_ITERATIONS} iterations, as in search:2000, not {spec!r}")
    return int(budget)
