"""The Gymnasium environment, in which a policy plays seat 0 against a fixed agent."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from optcg.engine.api.game import IllegalMoveError
from optcg.engine.core.codes import Ending
from optcg.engine.rules.endings import end_game
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.features.arrays import Observation, mask_of, observation_space
from optcg.simulations.features.columns import ACTIONS
from optcg.simulations.rl.episodes import RENDER_MODES, Episodes, checked_action, checked_render_mode

_POLICY, _OPPONENT = 0, 1  # seats


class OnePlayerEnv(gymnasium.Env[Observation, np.int64]):
    """Make one with `optcg.rl.gym_env`. Gymnasium knows no masks, so a masked action concedes and does not raise."""

    def __init__(self, episodes: Episodes, opponent: NativeAgent, render_mode: str | None) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_space()
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self._episodes = episodes
        self._opponent = opponent
        self._is_under_way = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        episodes = self._episodes
        episodes.reset(seed)
        super().reset(seed=None if seed is None else episodes.seed)
        self._opponent.begin(_OPPONENT, episodes.seed)
        while episodes.state.decider == _OPPONENT and not episodes.is_over:
            episodes.apply(self._opponent.choose(episodes.state))
        self._is_under_way = True
        return episodes.observe(_POLICY), {}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise IllegalMoveError("no game is under way; call reset()")
        episodes, number = self._episodes, checked_action(action)
        if self.action_masks()[number]:
            episodes.act(number)
        elif not episodes.is_over:  # a deck of a few cards can lose during setup
            end_game(episodes.state, _OPPONENT, Ending.CONCESSION)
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
