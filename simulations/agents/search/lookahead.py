"""Playing moves out. All are tried in the same deals, so the luck of the deal drops out of their differences."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ask, Ending
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.rules.machine import apply
from optcg.engine.seat.dealer import Dealer
from optcg.simulations.agents.moves import Move, MovingAgent
from optcg.simulations.agents.search.evaluator import CERTAIN, Evaluator, chance_of

_LONGEST_TURN: Final = 300


@final
class Line:
    """A move, and the deciding seat's chance of winning after it in each deal so far."""

    def __init__(self, move: Move, prior: i64 = 0) -> None:
        self.move: Final = move
        self.prior: Final = prior
        self.chances: Final[list[i64]] = []
        self.total: i64 = 0


@final
class Follower(MovingAgent):
    """It makes the likeliest moves."""

    def __init__(self, evaluator: Evaluator) -> None:
        super().__init__()
        self._evaluator: Final = evaluator

    def decide(self, state: State) -> Move:
        return self._evaluator.likeliest(state)


class Continuation:
    """From one decision, both seats make their likeliest moves until `turns` turns have ended."""

    def __init__(self, evaluator: Evaluator, state: State, turns: i64 = 1) -> None:
        self._evaluator: Final = evaluator
        self._seat: Final = state.decider
        self._turns: Final = turns
        self._horizon: Final = state.turn + turns
        self._own: Final = Follower(evaluator)
        self._other: Final = Follower(evaluator)

    def play_out(self, dealt: State, move: Move) -> i64:
        """It plays on in that state, and gives the seat's chance where it stops."""
        self._own.begin(self._seat, 0)
        apply(dealt, self._own.start(dealt, move))
        return self._follow(dealt)

    def play_on(self, dealt: State) -> i64:
        """Likewise, from a later position of a deal."""
        self._own.begin(self._seat, 0)
        return self._follow(dealt)

    def _follow(self, dealt: State) -> i64:
        seat = self._seat
        self._other.begin(seat ^ 1, 0)
        for _ in range(_LONGEST_TURN * self._turns):
            if dealt.ending != Ending.NOT_YET or (dealt.turn >= self._horizon and dealt.asking == Ask.MAIN):
                break
            apply(dealt, (self._own if dealt.decider == seat else self._other).choose(dealt))
        return chance_in(self._evaluator, dealt, seat)


@final
class Lookahead(Continuation):
    """Continuations in deals of the cards that the deciding seat cannot see."""

    def __init__(self, evaluator: Evaluator, state: State, rng: Rng, turns: i64 = 1) -> None:
        super().__init__(evaluator, state, turns)
        self._rng: Final = rng
        self._dealer: Final = Dealer(state, state.decider)

    def try_lines(self, lines: list[Line]) -> None:
        """Play each out once, all in one new deal."""
        dealt = self.deal()
        for line in lines:
            chance = self.play_out(dealt.clone(), line.move)
            line.chances.append(chance)
            line.total += chance

    def deal(self) -> State:
        return self._dealer.deal(self._rng.next_seed())


def chance_in(evaluator: Evaluator, dealt: State, seat: i64) -> i64:
    if dealt.ending != Ending.NOT_YET:
        return i64(CERTAIN // 2) if dealt.winner == NONE else i64(CERTAIN) if dealt.winner == seat else i64(0)
    chance = chance_of(evaluator.log_odds(dealt))
    return chance if dealt.decider == seat else CERTAIN - chance
