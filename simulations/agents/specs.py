"""Agents by the names that users give them."""

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.pilot import Pilot, RandomPilot


def make_pilot(spec: str) -> Pilot:
    if spec == "random":
        return RandomPilot()
    raise OptcgError(f"unknown agent {spec!r}")
