"""Sharing playouts among the likeliest moves, by sequential halving."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import Ask
from optcg.engine.core.state import State
from optcg.simulations.agents.moves import Move, MovingAgent
from optcg.simulations.agents.search.evaluator import NAT, Evaluator
from optcg.simulations.agents.search.lookahead import Line, Lookahead

DEFAULT_PLAYOUTS: Final = 32


@final
class SearchAgent(MovingAgent):
    def __init__(self, evaluator: Evaluator, playouts: i64 = DEFAULT_PLAYOUTS) -> None:
        super().__init__()
        self.evaluator: Final = evaluator
        self.playouts: Final = playouts  # the most for one decision
        self.lowest_prior: i64 = -6 * NAT
        self.playouts_a_line: i64 = 6
        self.prior_worth: i64 = 30
        self.prior_deals: i64 = 100
        self.turns: i64 = 1

    def decide(self, state: State) -> Move:
        # The opening hand and the order of cards matter only beyond the lookahead's horizon.
        if not state.turn or state.asking == Ask.ORDER_CARDS:
            return self.evaluator.likeliest(state)
        candidates = self.evaluator.candidates(state, self.lowest_prior)[
            : max(self.playouts // self.playouts_a_line, 2)
        ]
        if len(candidates) == 1:
            return candidates[0].move
        lines = [Line(each.move, each.prior) for each in candidates]
        lookahead = Lookahead(self.evaluator, state, self.rng, self.turns)
        rounds: i64 = 1
        while 1 << rounds < len(lines):
            rounds += 1
        budget = min(self.playouts, 2 * self.playouts_a_line * len(lines)) // rounds
        while len(lines) > 1:
            for _ in range(max(budget // len(lines), 1)):
                lookahead.try_lines(lines)
            lines = sorted(lines, key=self._shortfall)[: (len(lines) + 1) // 2]
        return lines[0].move

    def _shortfall(self, line: Line) -> int:
        """The prior counts as so many deals, and for a little in each of them."""
        return -(line.total * NAT + line.prior * (self.prior_deals + self.prior_worth * len(line.chances)))
