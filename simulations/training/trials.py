"""Playing an unlikely move and the likeliest one to the end of the turn, from the same cards.

A game's result says little about one move. In a trial the luck is the same on both sides, so even a small gain shows,
such as that of using an effect before an attack and not after it.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Ask
from optcg.engine.core.ids import is_attack
from optcg.engine.core.state import State
from optcg.simulations.agents.learned.evaluator import NetworkEvaluator
from optcg.simulations.agents.learned.network import ONE, Network
from optcg.simulations.agents.learned.policy import best_place
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.lookahead import Continuation
from optcg.simulations.features.sparse.main_moves import MainMoves
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.training.experience import Choice

_AS_GOOD_AS_OVER: Final = 3500  # log odds, times ONE: a chance of 97%


@final
class Trials:
    """A move is tried with a chance of `share` times the square root of its odds against the likeliest."""

    def __init__(self, network: Network, share: float) -> None:
        self._share: Final = share
        self._network: Final = network
        self._evaluator: Final = NetworkEvaluator(network)

    def try_others(
        self, state: State, reading: bytes, choice: Choice, choices: vec[i64], attack: i64, luck: float
    ) -> None:
        """One draw of `luck`, from 0 to 1, serves all the moves, so that they share the likeliest one's playout."""
        if luck >= self._share or not state.turn or state.asking == Ask.ORDER_CARDS:
            return
        if not -_AS_GOOD_AS_OVER < self._network.value(reading) < _AS_GOOD_AS_OVER:
            return
        scores = choice.scores
        best = best_place(scores)
        lowest = float(scores[best]) + 2 * ONE * math.log(luck / self._share)
        places = [place for place in range(len(scores)) if place != best and float(scores[place]) > lowest]
        if places:
            usual = self.chance_after(state, reading, choices[best], attack)
            for place in places:
                choice.gains[place] = self.chance_after(state, reading, choices[place], attack) - usual

    def chance_after(self, state: State, reading: bytes, choice: i64, attack: i64) -> i64:
        """`choice` is an option or, unless `attack` is NONE, the DON!! to give for that attack."""
        move = Move(choice) if attack == NONE else Move(attack, choice)
        if attack == NONE and state.asking == Ask.MAIN and is_attack(choice):
            gifts = MainMoves(Outlook(self._network.cards, state)).gift_rows(choice)
            move.gifts = best_place(self._network.scores(reading, gifts))
        return Continuation(self._evaluator, state).play_out(state.clone(), move)
