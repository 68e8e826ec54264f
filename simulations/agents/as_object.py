"""The built-in agents behind the interface that users' agents have."""

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option
from optcg.engine.api.game import checked_seed
from optcg.engine.api.vantage import Setting, Vantage
from optcg.engine.api.views import View, deciders_vantage
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.core.state import State
from optcg.simulations.agents.names import is_built_in, make_agent
from optcg.simulations.agents.native import NativeAgent


@checks_arguments
def agent(name: str, *, seed: int = 0) -> "BuiltInAgent":
    """A built-in agent, named as on the command line, as an object with `choose(view, decision)`."""
    if ".py:" in name and not is_built_in(name):
        raise OptcgError(f"{name!r} is no built-in agent; import the class from its file")
    return BuiltInAgent(name, checked_seed(seed))


class BuiltInAgent:
    """One object can play both seats of a game and of the guesses made in it, and each keeps its own plan."""

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self.seed = seed
        self._spare: NativeAgent | None = make_agent(name)  # made now, so that a wrong name fails here
        self._players: dict[tuple[int, Setting], tuple[NativeAgent, State]] = {}  # each with the game that it is in
        self._games = 0

    def choose(self, view: View, decision: Decision) -> Option:
        vantage = deciders_vantage(view, decision)
        player, state = self._player(vantage), vantage.state
        return decision.options[state.place_of(player.choose(state))]

    def _player(self, vantage: Vantage) -> NativeAgent:
        key = vantage.seat, vantage.setting
        if key in self._players:
            player, game = self._players[key]
        else:
            player, game, self._spare = self._spare or make_agent(self.name), None, None
        if game is not vantage.live:
            player.begin(vantage.seat, self._seed_for(vantage) & MAX_SEED)
            self._players[key] = player, vantage.live
        return player

    def _seed_for(self, vantage: Vantage) -> int:
        """No run may depend on what a worker played before. Elsewhere, no choice may depend on a game's secret seed."""
        if vantage.setting != "game":
            return self.seed + vantage.live.seed
        self._games += 1
        return self.seed + self._games - 1

    def __reduce__(self) -> tuple[object, ...]:
        return BuiltInAgent, (self.name, self.seed)

    def __repr__(self) -> str:
        return f"optcg.agent({self.name!r}{f', seed={self.seed}' if self.seed else ''})"
