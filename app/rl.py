"""Environments for reinforcement learning. They need the extra `rl`."""

import threading
import warnings
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from types import MappingProxyType
from typing import TYPE_CHECKING, cast


def _require(what: str, *libraries: str) -> None:
    if missing := [name for name in libraries if find_spec(name) is None]:
        message = f"{what} needs {', '.join(missing)}: install optcg with the extra `rl`, as optcg[rl]"
        raise ModuleNotFoundError(message, name=missing[0])


_require("optcg.rl", "gymnasium", "numpy")

# ruff: noqa: E402
from optcg.cards.deck import Deck
from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checked, checks_arguments, whole_number
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision
from optcg.engine.api.views import View, deciders_vantage
from optcg.engine.lowering.ruleset import Ruleset
from optcg.opponents import Opponents, read_field
from optcg.rulesets import load_ruleset
from optcg.simulations.agents.names import DEFAULT_AGENT
from optcg.simulations.agents.users import AgentSource
from optcg.simulations.features import columns as _columns
from optcg.simulations.features.arrays import Observation, Observer, split
from optcg.simulations.rl.episodes import Episodes, Terms, offer_of
from optcg.simulations.rl.single import OnePlayerEnv
from optcg.simulations.runs.loop import DECISION_CAP

if TYPE_CHECKING:
    from optcg.simulations.rl.aec import TwoPlayerEnv

__all__ = ["COLUMNS", "env", "gym_env", "observe", "split"]

# The names along the last axis of each part that `split` gives.
COLUMNS = MappingProxyType(
    {
        "game": _columns.GAME,
        "effect": _columns.EFFECT,
        "piles": _columns.PRINTED,
        "cards": _columns.CARD,
        "options": _columns.OPTION,
        "ongoing": _columns.ONGOING,
    }
)


def env(
    deck_0: DeckSource,
    deck_1: DeckSource,
    *,
    first: int | None = None,
    max_decisions: int = DECISION_CAP,
    render_mode: str | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> "TwoPlayerEnv":
    """A PettingZoo AEC environment, in which `player_0` plays the first deck and `player_1` the second."""
    _require("optcg.rl.env", "pettingzoo")
    from optcg.simulations.rl.aec import TwoPlayerEnv

    terms = _one_matchup(deck_0, deck_1, first, max_decisions, ruleset, allow_illegal)
    return TwoPlayerEnv(Episodes(terms), checked(render_mode, str | None, "render_mode"))


@checks_arguments
def _one_matchup(
    deck_0: DeckSource,
    deck_1: DeckSource,
    first: int | None,
    max_decisions: int,
    ruleset: Ruleset | None,
    allow_illegal: bool,
) -> Terms:
    ruleset = ruleset or load_ruleset()
    deck, opposing = (playable_deck(each, ruleset, allow_illegal) for each in (deck_0, deck_1))
    return Terms(ruleset, deck, (opposing,), (1,), first, whole_number(max_decisions, "max_decisions", 1))


@checks_arguments
def gym_env(
    deck_0: DeckSource,
    deck_1: DeckSource | Opponents,
    opponent: AgentSource | Sequence[AgentSource] = DEFAULT_AGENT,
    *,
    first: int | None = None,
    max_decisions: int = DECISION_CAP,
    render_mode: str | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> OnePlayerEnv:
    """A Gymnasium environment, in which you play the first deck and `opponent`, an agent or its name, the second.

    The second may be a field or several decks, as for a gauntlet, and `opponent` several agents. Each game draws one.
    """
    ruleset = ruleset or load_ruleset()
    agents = list(opponent) if isinstance(opponent, list | tuple) else [cast(AgentSource, opponent)]
    if not agents:
        raise OptcgError("name at least one agent as the `opponent`")
    deck, cap = playable_deck(deck_0, ruleset, allow_illegal), whole_number(max_decisions, "max_decisions", 1)
    terms = Terms(ruleset, deck, *_opposing(deck_1, ruleset, allow_illegal), first, cap)
    return OnePlayerEnv(Episodes(terms), agents, render_mode)


def _opposing(
    source: DeckSource | Opponents, ruleset: Ruleset, allow_illegal: bool
) -> tuple[tuple[Deck, ...], tuple[float, ...]]:
    """A list or a mapping may be one deck in decoded JSON, or several decks."""
    as_one_deck = ""
    if isinstance(source, list | Mapping):
        try:
            with warnings.catch_warnings(action="ignore"):  # about names of decks, which are no cards
                playable_deck(cast(DeckSource, source), ruleset, allow_illegal)
        except OptcgError as error:
            as_one_deck = f"; and as one deck: {error}"
        else:
            return (playable_deck(cast(DeckSource, source), ruleset, allow_illegal),), (1,)
    try:
        field = read_field(cast(Opponents, source), ruleset, allow_illegal)
    except OptcgError as error:
        if as_one_deck:
            raise OptcgError(f"{error}{as_one_deck}") from None
        raise
    return field.decks, field.shares


class _Observers(threading.local):
    def __init__(self) -> None:
        self.observer = Observer()


_OBSERVERS = _Observers()


def observe(view: View, decision: Decision, *, page: int = 0) -> Observation:
    """The observation that an environment gives at this decision, so that a policy can play as an agent.

    Action n of the first page is `decision.options[n]`.
    """
    state = deciders_vantage(view, decision).state
    options, has_more = offer_of(state, whole_number(page, "page"))
    return _OBSERVERS.observer.observe(state, view.seat, options, page, has_more)
