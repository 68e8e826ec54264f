"""The compiled loop that plays one game."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ending
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.rules.machine import apply, begin
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.runs.watching import Watcher

DECISION_CAP: Final = 10_000
_DIGEST_MASK: Final = (1 << 48) - 1


def game_seed(run_seed: i64, index: i64) -> i64:
    """A game's seed depends on nothing else, so results never depend on how games are shared among workers."""
    return Rng(run_seed, index).next_seed()


class Playout:
    """One game between two agents. If `run` raises, `state` and `decisions` show how far it got."""

    def __init__(self, table: State, seed: i64, first: i64) -> None:
        self.state = table.clone()
        self.seed = seed
        self.first = first
        self.decisions: i64 = 0
        self.digest: i64 = 0  # of every move, and the result
        self.failed_seat: i64 = NONE  # the one whose agent raised
        self.moves: list[i64] | None = None  # set it to a list to keep the options chosen
        self.watcher: Watcher | None = None

    def run(self, agent_0: NativeAgent, agent_1: NativeAgent, cap: i64 = DECISION_CAP) -> None:
        """Play until the game ends, or is left unfinished after `cap` decisions."""
        state = self.state
        moves = self.moves
        watcher = self.watcher
        self.failed_seat = 0
        agent_0.begin(0, self.seed)
        self.failed_seat = 1
        agent_1.begin(1, self.seed)
        self.failed_seat = NONE
        if state.log is None and (agent_0.reads_events or agent_1.reads_events):
            state.log = []
        begin(state, self.seed, self.first)
        while state.ending == Ending.NOT_YET and self.decisions < cap:
            try:
                option = (agent_1 if state.decider else agent_0).choose(state)
            except BaseException:
                self.failed_seat = state.decider
                raise
            self.decisions += 1
            self._absorb(option * 32 + state.asking)
            if moves is not None:
                moves.append(option)
            if watcher is not None:
                watcher.see(state, option)
            apply(state, option)
        self._absorb((state.turn * 8 + state.ending) * 4 + state.winner + 1)

    def _absorb(self, value: i64) -> None:
        self.digest = (self.digest * 8191 + value + 64) & _DIGEST_MASK
