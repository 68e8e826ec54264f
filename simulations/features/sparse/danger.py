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
    counters_left,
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

    def add_after(self, rows: Rows, shields_gained: i64, spent: i64, don: i64, counters_owed: i64 = 0) -> None:
        """A shield is a Life card or an active Blocker. `spent` is a card that leaves the hand, or NONE.

        `don` stay active for Events, and `counters_owed` go on the battle at hand.
        """
        state = self._state
        absorbed = max(self._absorbed + shields_gained, 0)
        if len(self._margins) > min(absorbed, self._absorbed):
            needed = counter_to_survive(self._margins, don_to_attack_with(state, state.decider ^ 1), absorbed)
            left = counters_left(self._cards, state, state.decider, spent, don) - counters_owed
            rows.add(f.DANGER_LEFT, needed - left, state.turn_player ^ state.decider)
