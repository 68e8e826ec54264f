"""Racing the likeliest moves: each is played out in deal after deal, until it has fallen too far behind."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import Ask
from optcg.engine.core.state import State
from optcg.simulations.agents.moves import Move, MovingAgent
from optcg.simulations.agents.search.evaluator import NAT, Evaluator
from optcg.simulations.agents.search.lookahead import Line, Lookahead

DEFAULT_PLAYOUTS: Final = 64
_PLAYOUTS_A_LINE: Final = 8
_FEWEST_DEALS: Final = 2  # before any line drops out, and more with a larger budget
_LOWEST_PRIOR: Final = -7 * NAT
# What a nat of prior counts for beside the playouts' chances. With few deals, it keeps luck from choosing the move.
_PRIORS_WORTH: Final = 200
_PRIORS_WORTH_A_DEAL: Final = 30
_DOUBT: Final = 3  # the square of the standard errors by which a line may trail, and stay in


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
        left = self.playouts
        for deals in range(1, 2 * widest + 1):
            lookahead.try_lines(lines)
            left -= len(lines)
            lines = sorted(lines, key=_shortfall)
            if deals >= max(widest // 4, _FEWEST_DEALS):
                lines = [lines[0], *[line for line in lines[1:] if _could_catch_up(line, lines[0])]]
            if len(lines) == 1 or left < len(lines):
                break
        return lines[0].move


def _shortfall(line: Line) -> int:
    return -(line.total * NAT + line.prior * (_PRIORS_WORTH + _PRIORS_WORTH_A_DEAL * len(line.chances)))


def _could_catch_up(line: Line, leader: Line) -> bool:
    """Two orders of the same moves come out alike in every deal, so the less likely one drops out at once."""
    gap = (_shortfall(line) - _shortfall(leader)) // NAT
    spread = sum(abs(int(own - other)) for own, other in zip(line.chances, leader.chances))
    return gap * gap * len(line.chances) < _DOUBT * spread * spread
