"""Playing a run's games by their index, and counting what happened. It is compiled, like the loop that it calls."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ending
from optcg.engine.core.rng import MAX_SEED, Rng
from optcg.engine.core.state import State
from optcg.handlers.errors import HandlerError
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.runs.loop import Playout, game_seed
from optcg.simulations.runs.watching import Watcher

FAILURES_KEPT: Final = 5

NO_WINNER: Final = 2  # how a game came out, if not with the winner's seat


class Counts:
    def __init__(self) -> None:
        self.outcomes = [[0, 0, 0], [0, 0, 0]]  # by the seat that went first, then by outcome
        self.failed = [[0, 0, 0], [0, 0, 0]]  # the same, for the games that did not finish
        self.unfinished: i64 = 0
        self.errors: i64 = 0
        self.decisions: i64 = 0
        self.checksum: i64 = 0  # a sum, so that games can be added in any order
        self.turns: dict[int, int] = {}
        self.endings: dict[int, int] = {}
        self.failures: list[tuple[int, BaseException | None]] = []


class Referee:
    """Runs games between two decks. With `first == NONE` the seats take turns at going first."""

    def __init__(
        self, table: State, agent_0: NativeAgent, agent_1: NativeAgent, seed: i64, first: i64, cap: i64
    ) -> None:
        self.table = table
        self.agent_0 = agent_0
        self.agent_1 = agent_1
        self.seed = seed
        self.first = first
        self.cap = cap
        self.counts = Counts()
        self.keeps_moves = False
        self.last: Playout | None = None
        self.last_error: BaseException | None = None
        self.watcher: Watcher | None = None

    def play(self, index: i64) -> i64:
        """Play and count the run's game `index`, and say whose win rate it raises."""
        playout = Playout(self.table, game_seed(self.seed, index), index & 1 if self.first == NONE else self.first)
        if self.keeps_moves:
            playout.moves = []
        if self.watcher is not None:
            playout.watcher = self.watcher
            playout.state.log = []
        self.last = playout
        self.last_error = None
        try:
            playout.run(self.agent_0, self.agent_1, self.cap)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a user's agent or handler can raise anything
            self.last_error = error
        counts = self.counts
        counts.decisions += playout.decisions
        counts.checksum = (counts.checksum + Rng(playout.digest, index).next_seed()) & MAX_SEED
        has_failed = self.last_error is not None or playout.state.ending == Ending.NOT_YET
        outcome = self._count_failure(playout, index) if has_failed else self._count_finished(playout)
        if self.watcher is not None:
            if not has_failed and outcome != NO_WINNER:
                self.watcher.describe_decided(playout.state, index)
            self.watcher.close(playout.state, outcome)
        return outcome

    def _count_failure(self, playout: Playout, index: i64) -> i64:
        """An agent that fails forfeits, unless it was looking ahead and met a handler's failure."""
        counts = self.counts
        if self.last_error is None:
            counts.unfinished += 1
        else:
            counts.errors += 1
        if len(counts.failures) < FAILURES_KEPT:
            counts.failures.append((index, self.last_error))
        is_forfeit = playout.failed_seat != NONE and not isinstance(self.last_error, HandlerError)
        outcome: i64 = 1 - playout.failed_seat if is_forfeit else NO_WINNER
        counts.failed[playout.first][outcome] += 1
        return outcome

    def _count_finished(self, playout: Playout) -> i64:
        counts = self.counts
        state = playout.state
        outcome: i64 = NO_WINNER if state.winner == NONE else state.winner
        counts.outcomes[playout.first][outcome] += 1
        counts.turns[state.turn] = counts.turns.get(state.turn, 0) + 1
        counts.endings[state.ending] = counts.endings.get(state.ending, 0) + 1
        return outcome
