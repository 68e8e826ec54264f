"""Agents by the names that users give them."""

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.greedy import GreedyPilot
from optcg.simulations.agents.heuristic import HeuristicPilot
from optcg.simulations.agents.pilot import Pilot, RandomPilot

_PLAIN: dict[str, type[Pilot]] = {"random": RandomPilot, "greedy": GreedyPilot, "heuristic": HeuristicPilot}


def make_pilot(spec: str) -> Pilot:
    if spec in _PLAIN:
        return _PLAIN[spec]()
    file, _, name = spec.rpartition(":")
    if file.endswith(".py"):
        from optcg.simulations.agents.users import UserPilot, load_agent_class

        return UserPilot(load_agent_class(file, name))
    raise OptcgError(f"unknown agent {spec!r}; choose {', '.join(_PLAIN)}, search, search:ITERATIONS or FILE.py:CLASS")
