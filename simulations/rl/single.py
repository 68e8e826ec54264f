"""The Gymnasium environment, in which a policy plays seat 0 against fixed agents."""

from collections.abc import Sequence
from random import Random
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from optcg.engine.api.game import IllegalMoveError
from optcg.engine.rules import machine
from optcg.simulations.agents.names import make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.agents.users import AgentSource, UserAgent
from optcg.simulations.features.arrays import Observation, mask_of, observation_space
from optcg.simulations.features.columns import ACTIONS
from optcg.simulations.rl.episodes import RENDER_MODES, Episodes, checked_action, checked_render_mode

_POLICY, _OPPONENT = 0, 1  # seats


def _made(source: AgentSource) -> NativeAgent:
    return make_agent(source) if isinstance(source, str) else UserAgent(source)


class OnePlayerEnv(gymnasium.Env[Observation, np.int64]):
    """Make one with `optcg.rl.gym_env`. Gymnasium knows no masks, so a masked action concedes and does not raise."""

    def __init__(self, episodes: Episodes, opponents: Sequence[AgentSource], render_mode: str | None) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_space()
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self._episodes = episodes
        self._sources = tuple(opponents)
        self._opponents = list(map(_made, opponents))
        self._drawn = 0  # which of them plays this episode
        self._is_under_way = False

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_opponents"}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        """Compiled agents cannot be pickled, so the opponent is made anew and asked its questions so far again."""
        vars(self).update(stored)
        self._opponents = list(map(_made, self._sources))
        is_whole = not isinstance(self._sources[self._drawn], str | type)  # an object is copied with all that it holds
        if self._is_under_way and not is_whole:
            state = self._episodes.opening()
            self._opponent.begin(_OPPONENT, self._episodes.seed)
            for option in self._episodes.moves:
                if state.decider == _OPPONENT:
                    self._opponent.choose(state)
                machine.apply(state, option)

    @property
    def _opponent(self) -> NativeAgent:
        return self._opponents[self._drawn]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        episodes = self._episodes
        episodes.reset(seed, any(opponent.reads_events for opponent in self._opponents))
        super().reset(seed=None if seed is None else episodes.seed)
        self._drawn = Random(f"agent {episodes.seed}").randrange(len(self._opponents))
        self._opponent.begin(_OPPONENT, episodes.seed)
        while episodes.state.decider == _OPPONENT and not episodes.is_over:
            episodes.apply(self._opponent.choose(episodes.state))
        self._is_under_way = True
        decks = episodes.terms.opposing
        return episodes.observe(_POLICY), {"opposing_deck": decks[episodes.opposing].name} if len(decks) > 1 else {}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise IllegalMoveError("no game is under way; call reset()")
        episodes, number = self._episodes, checked_action(action)
        if self.action_masks()[number]:
            episodes.act(number)
        elif not episodes.is_over:  # a deck of a few cards can lose during setup
            episodes.concede()
        while episodes.state.decider == _OPPONENT and not episodes.has_stopped:
            episodes.apply(self._opponent.choose(episodes.state))
        self._is_under_way = not episodes.has_stopped
        reward = episodes.reward(_POLICY)
        return episodes.observe(_POLICY), reward, episodes.is_over, episodes.is_cut_short, episodes.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib looks for."""
        return mask_of(self._episodes.offer(_POLICY).actions).astype(np.bool_)

    def render(self) -> Any:
        return self._episodes.text() if self.render_mode else None
