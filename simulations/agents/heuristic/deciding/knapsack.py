"""The most worth that a turn's DON!! can buy, and the move to begin with."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import PASS
from optcg.simulations.agents.heuristic.deciding.ranks import Rank
from optcg.simulations.agents.moves import Move


class _Spending:
    """What some DON!! buy: one move, or a set of moves of which the first is kept."""

    def __init__(self) -> None:
        self.don: i64 = 0
        self.worth: i64 = 0
        self.rank: i64 = Rank.END
        self.option: i64 = PASS
        self.gifts: i64 = 0

    def set(self, worth: i64, rank: i64, option: i64, gifts: i64) -> None:
        self.worth = worth
        self.rank = rank
        self.option = option
        self.gifts = gifts


class Knapsack:
    """It is packed again after every move, so it makes its objects once."""

    def __init__(self) -> None:
        self.don: i64 = 0
        self._best: Final[list[_Spending]] = []  # by the number of DON!!
        self._offers: Final[list[_Spending]] = []
        self._offered: i64 = 0

    def empty(self, don: i64) -> None:
        self.don = don
        self._offered = 0
        while len(self._best) <= don:
            self._best.append(_Spending())
            self._offers.append(_Spending())
        for spent in range(don + 1):
            self._best[spent].set(0, Rank.END, PASS, 0)

    def add(self, don: i64, worth: i64, rank: i64, option: i64, gifts: i64 = 0) -> None:
        if worth > 0 and don <= self.don:
            self.offer(don, worth, rank, option, gifts)
            self.add_one_of_the_offers()

    def offer(self, don: i64, worth: i64, rank: i64, option: i64, gifts: i64) -> None:
        """One of several moves that rule each other out. Each must take more DON!! than the last."""
        offer = self._offers[self._offered]
        offer.don = don
        offer.set(worth, rank, option, gifts)
        self._offered += 1

    def add_one_of_the_offers(self) -> None:
        if self._offered:
            don = self.don
            while don >= self._offers[0].don:  # downwards, so that no move is bought twice
                self._improve(don)
                don -= 1
            self._offered = 0

    def _improve(self, don: i64) -> None:
        """Only the first offer can be free, so `best` is read as a rest before it changes."""
        best = self._best[don]
        for place in range(self._offered):
            offer = self._offers[place]
            if offer.don > don:
                break
            rest = self._best[don - offer.don]
            if rest.worth + offer.worth > best.worth:
                first = offer if offer.rank >= rest.rank else rest
                best.set(rest.worth + offer.worth, first.rank, first.option, first.gifts)

    def first_move(self) -> Move:
        best = self._best[self.don]
        return Move(best.option, best.gifts)
