"""The PettingZoo environment, in which policies play both seats."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from optcg.effects.errors import OptcgError
from optcg.engine.api.game import IllegalMoveError
from optcg.simulations.features.arrays import Observation, observation_space
from optcg.simulations.features.columns import ACTIONS, VERSION
from optcg.simulations.rl.episodes import RENDER_MODES, Episodes, checked_action, checked_render_mode

AGENTS = ("player_0", "player_1")


class TwoPlayerEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """Make one with `optcg.rl.env`. An agent often acts several times in a row."""

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        self.metadata = {"name": f"optcg_v{VERSION}", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = list(AGENTS)
        self.observation_spaces = {agent: observation_space() for agent in AGENTS}
        self.action_spaces = {agent: spaces.Discrete[np.int64](ACTIONS) for agent in AGENTS}
        self.agents: list[str] = []
        self._episodes = episodes

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.reset(seed)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in AGENTS}
        self._take_stock()

    def observe(self, agent: str) -> Observation:
        if agent not in AGENTS:
            raise OptcgError(f"the agents are {' and '.join(AGENTS)}, not {agent!r}")
        return self._episodes.observe(AGENTS.index(agent))

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise IllegalMoveError("no game is under way; call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise IllegalMoveError("the game is over, so the only action is None")
            self._was_dead_step(None)
        else:
            self._episodes.act(checked_action(action))
            self._take_stock()

    def _take_stock(self) -> None:
        episodes = self._episodes
        self.agent_selection = AGENTS[episodes.state.decider]
        if episodes.has_stopped:
            for seat, agent in enumerate(AGENTS):
                self.terminations[agent] = episodes.is_over
                self.truncations[agent] = episodes.is_cut_short
                self.rewards[agent] = self._cumulative_rewards[agent] = episodes.reward(seat)
                self.infos[agent] = episodes.info()

    def render(self) -> str | None:
        return self._episodes.text() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
