"""Environments for reinforcement learning. They need the extra `rl`."""

from importlib.util import find_spec
from types import MappingProxyType

if _missing := [name for name in ("gymnasium", "numpy", "pettingzoo") if find_spec(name) is None]:
    raise ModuleNotFoundError(
        f"optcg.rl needs {', '.join(_missing)}: install optcg with the extra `rl`, as optcg[rl]", name=_missing[0]
    )

from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checks_arguments
from optcg.engine.lowering.ruleset import Ruleset
from optcg.rulesets import load_ruleset
from optcg.simulations.agents.names import make_agent
from optcg.simulations.agents.users import Agent, UserAgent
from optcg.simulations.features import columns as _columns
from optcg.simulations.features.arrays import split
from optcg.simulations.rl.aec import TwoPlayerEnv
from optcg.simulations.rl.episodes import Episodes
from optcg.simulations.rl.single import OnePlayerEnv
from optcg.simulations.runs.loop import DECISION_CAP

__all__ = ["COLUMNS", "env", "gym_env", "split"]

# The names along the last axis of each part that `split` gives.
COLUMNS = MappingProxyType(
    {
        "game": _columns.GAME,
        "effect": _columns.EFFECT,
        "piles": _columns.PRINTED,
        "cards": _columns.CARD,
        "options": _columns.OPTION,
    }
)


@checks_arguments
def env(
    deck_0: DeckSource,
    deck_1: DeckSource,
    *,
    first: int | None = None,
    max_decisions: int = DECISION_CAP,
    render_mode: str | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> TwoPlayerEnv:
    """A PettingZoo AEC environment, in which `player_0` plays the first deck and `player_1` the second."""
    return TwoPlayerEnv(_episodes(deck_0, deck_1, first, max_decisions, ruleset, allow_illegal), render_mode)


@checks_arguments
def gym_env(
    deck_0: DeckSource,
    deck_1: DeckSource,
    opponent: str | Agent | type[Agent] = "heuristic",
    *,
    first: int | None = None,
    max_decisions: int = DECISION_CAP,
    render_mode: str | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> OnePlayerEnv:
    """A Gymnasium environment, in which you play the first deck and `opponent`, an agent or its name, the second."""
    agent = make_agent(opponent) if isinstance(opponent, str) else UserAgent(opponent)
    return OnePlayerEnv(_episodes(deck_0, deck_1, first, max_decisions, ruleset, allow_illegal), agent, render_mode)


def _episodes(
    deck_0: DeckSource, deck_1: DeckSource, first: int | None, cap: int, ruleset: Ruleset | None, allow_illegal: bool
) -> Episodes:
    ruleset = ruleset or load_ruleset()
    decks = (playable_deck(deck_0, ruleset, allow_illegal), playable_deck(deck_1, ruleset, allow_illegal))
    return Episodes(ruleset, decks, first, cap)
