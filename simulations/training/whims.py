"""Exploration that lasts a whole game.

A card that is never used is never learnt, and nor is a pair of cards of which each is bad alone. So in some games a
seat takes a fancy to a few of its cards, and uses them far more often than the network would.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, Ask, Main
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.simulations.features.sparse.position import source_of

_ONE_CARD_IN: Final = 4
_BOOST: Final = 100.0
_MOST_BOOSTED: Final = 0.3  # odds, so that a fancied card is still used at many different moments


@final
class Whims:
    def __init__(self, rng: Rng) -> None:
        self._rng: Final = rng
        self._is_fancied: Final[dict[str, bool]] = {}

    def odds_of(self, state: State, options: vec[i64], chances: vec[float]) -> vec[float]:
        odds = chances[:]
        for place in range(len(options)):
            card = _card_used(state, options[place])
            if card != NONE and self._fancies(state.faces[card].number):
                odds[place] = max(odds[place], min(odds[place] * _BOOST, _MOST_BOOSTED))
        return odds

    def _fancies(self, number: str) -> bool:
        if number not in self._is_fancied:
            self._is_fancied[number] = self._rng.next() % _ONE_CARD_IN == 0
        return self._is_fancied[number]


def _card_used(state: State, option: i64) -> i64:
    if state.asking == Ask.USE or state.asking == Ask.TRIGGER:
        return i64(NONE) if option == PASS else source_of(state)
    if state.asking != Ask.MAIN or option < Main.ACTIVATE:
        return NONE
    if option >= Main.PLAY:
        return option - Main.PLAY
    return state.player(state.decider).field[(option - Main.ACTIVATE) // Main.ABILITIES].card
