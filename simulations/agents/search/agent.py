"""Sharing playouts among the likeliest moves, by sequential halving."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import Ask
from optcg.engine.core.state import State
from optcg.simulations.agents.moves import Move, MovingAgent
from optcg.simulations.agents.search.evaluator import NAT, Evaluator
from optcg.simulations.agents.search.lookahead import Line, Lookahead

DEFAULT_PLAYOUTS: Final = 24
_PLAYOUTS_A_LINE: Final = 6
_LOWEST_PRIOR: Final = -6 * NAT
# What a nat of prior counts for beside the playouts' chances. With few deals, it keeps luck from choosing the move.
_PRIORS_WORTH: Final = 200
_PRIORS_WORTH_A_DEAL: Final = 30


@final
class SearchAgent(MovingAgent):
    def __init__(self, evaluator: Evaluator, playouts: i64 = DEFAULT_PLAYOUTS) -> None:
        super().__init__()
        self.evaluator: Final = evaluator
        self.playouts: Final = playouts  # the most for one decision

    def decide(self, state: State) -> Move:
        # The opening hand and the order of cards matter only beyond the lookahead's horizon.
        if not state.turn or state.asking == Ask.ORDER_CARDS:
            return self.evaluator.likeliest(state)
        widest = max(self.playouts // _PLAYOUTS_A_LINE, 2)
        candidates = self.evaluator.candidates(state, _LOWEST_PRIOR)[:widest]
        if len(candidates) == 1:
            return candidates[0].move
        lines = [Line(each.move, each.prior) for each in candidates]
        lookahead = Lookahead(self.evaluator, state, self.rng)
        rounds: i64 = 1
        while 1 << rounds < len(lines):
            rounds += 1
        budget = min(self.playouts, 2 * _PLAYOUTS_A_LINE * len(lines)) // rounds
        while len(lines) > 1:
            for _ in range(max(budget // len(lines), 1)):
                lookahead.try_lines(lines)
            lines = sorted(lines, key=_shortfall)[: (len(lines) + 1) // 2]
        return lines[0].move


def _shortfall(line: Line) -> int:
    return -(line.total * NAT + line.prior * (_PRIORS_WORTH + _PRIORS_WORTH_A_DEAL * len(line.chances)))
