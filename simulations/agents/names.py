"""Agents by the names that users give them."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from optcg.effects.errors import OptcgError
from optcg.simulations.agents.greedy import GreedyAgent
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.learned.evaluator import NetworkEvaluator
from optcg.simulations.agents.learned.model import SHIPPED_PATH, load_model
from optcg.simulations.agents.learned.network import Network
from optcg.simulations.agents.learned.policy import LearnedAgent
from optcg.simulations.agents.native import NativeAgent, RandomAgent
from optcg.simulations.agents.search.agent import DEFAULT_PLAYOUTS, SearchAgent

DEFAULT_AGENT = "learned"
MOST_PLAYOUTS = 10_000_000


class Networks(dict[Path, Network]):
    """By their models' files, each of which is read once. Agents that share one must share a thread too."""

    def __init__(self) -> None:
        super().__init__()
        self._load_model = cache(load_model)

    def __missing__(self, file: Path) -> Network:
        return self.setdefault(file, Network(self._load_model(file)))


class _BuiltIn(NamedTuple):
    """Both functions get what follows the first colon of the name, or None if it has no colon."""

    forms: tuple[str, ...]
    make: Callable[[str | None, Networks], NativeAgent]
    file: Callable[[str | None], Path | None] = lambda _: None


_BUILT_IN = {
    "random": _BuiltIn(("random",), lambda *_: RandomAgent()),
    "greedy": _BuiltIn(("greedy",), lambda *_: GreedyAgent()),
    "heuristic": _BuiltIn(("heuristic",), lambda *_: HeuristicAgent()),
    "learned": _BuiltIn(
        ("learned", "learned:MODEL_FILE"),
        lambda file, networks: LearnedAgent(networks[_model_file(file)]),
        lambda file: _model_file(file),
    ),
    "search": _BuiltIn(
        ("search", "search:N", "search:N:MODEL_FILE"),
        lambda text, networks: SearchAgent(NetworkEvaluator(networks[_searchs_file(text)]), _playouts(text)),
        lambda text: _searchs_file(text),
    ),
}
AGENT_FORMS = f"{', '.join(form for agent in _BUILT_IN.values() for form in agent.forms)} or FILE.py:CLASS"


def make_agent(spec: str, networks: Networks | None = None) -> NativeAgent:
    if is_built_in(spec):
        return _BUILT_IN[spec.partition(":")[0]].make(_argument(spec), Networks() if networks is None else networks)
    if ".py:" in spec:
        from optcg.simulations.agents.user_files import load_agent

        return load_agent(spec)
    raise OptcgError(f"unknown agent {spec!r}; choose {AGENT_FORMS}")


def is_built_in(spec: str) -> bool:
    name, colon, _ = spec.partition(":")
    return name in _BUILT_IN and (not colon or len(_BUILT_IN[name].forms) > 1)


def is_shipped(spec: str) -> bool:
    """Whether it is built in, and reads no file of the user's."""
    return is_built_in(spec) and data_file(spec) in (None, SHIPPED_PATH)


def data_file(spec: str) -> Path | None:
    """The file that a built-in agent plays by, shipped or not. One that the name spells out must end the name.

    A run folder keeps its digest, and a cluster's workers get a copy.
    """
    return _BUILT_IN[spec.partition(":")[0]].file(_argument(spec)) if is_built_in(spec) else None


def search_behind(spec: str) -> str | None:
    """The name of the search that judges by a `learned` agent's model. Other agents have none."""
    name, colon, file = spec.partition(":")
    if name != "learned":
        return None
    return f"search:{DEFAULT_PLAYOUTS}:{file}" if colon else "search"


def _argument(spec: str) -> str | None:
    _, colon, argument = spec.partition(":")
    return argument if colon else None


def evaluator(file: Path = SHIPPED_PATH) -> NetworkEvaluator:
    """What `search` judges by."""
    return NetworkEvaluator(Network(load_model(file)))


def _model_file(name: str | None) -> Path:
    if name == "":
        raise OptcgError("name a model's file after the colon, as in learned:my-model.json")
    return SHIPPED_PATH if name is None else Path(os.path.expanduser(name))  # noqa: PTH111 (it never raises)


def _searchs_file(argument: str | None) -> Path:
    return _model_file(_argument(argument or ""))


def _playouts(argument: str | None) -> int:
    if argument is None:
        return DEFAULT_PLAYOUTS
    budget = argument.partition(":")[0]
    if not (budget.isascii() and budget.isdigit() and len(budget) < 10 and 1 <= int(budget) <= MOST_PLAYOUTS):
        raise OptcgError(
            f"a search takes 1 to {MOST_PLAYOUTS:,} playouts, as in search:200 or search:200:MODEL_FILE, "
            f"not 'search:{argument}'"
        )
    return int(budget)
