"""How near the deciding seat is to losing to the attacks to come, and how a move would change that."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.state import State
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.forces import (
    absorbed_by,
    attack_margins,
    counter_to_survive,
    counters_in_hand,
    don_to_attack_with,
)
from optcg.simulations.features.sparse.rows import Rows


@final
class Danger:
    def __init__(self, cards: CardIndex, state: State) -> None:
        self._cards: Final = cards
        self._state: Final = state
        self._margins: Final = attack_margins(state, state.decider ^ 1)
        self._absorbed: Final = absorbed_by(state.player(state.decider))

    def add_after(self, rows: Rows, shields_gained: i64, counters_spent: i64) -> None:
        """A shield is a Life card or an active Blocker."""
        state = self._state
        absorbed = max(self._absorbed + shields_gained, 0)
        if len(self._margins) > min(absorbed, self._absorbed):
            needed = counter_to_survive(self._margins, don_to_attack_with(state, state.decider ^ 1), absorbed)
            left = counters_in_hand(self._cards, state, state.decider) - counters_spent
            rows.add(f.DANGER_LEFT, needed - left, state.turn_player ^ state.decider)
