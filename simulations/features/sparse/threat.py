"""How near the deciding seat is to winning in this turn, and how a move would change that."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.state import State
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.forces import absorbed_by, counter_to_survive
from optcg.simulations.features.sparse.rows import Rows

NO_ATTACK: Final = -1  # as a margin, it asks nothing of the opponent


@final
class Threat:
    def __init__(self, state: State, margins: vec[i64]) -> None:
        other = state.player(state.decider ^ 1)
        self._hand: Final[i64] = len(other.hand)
        self._absorbed: Final = absorbed_by(other)
        self._needed: Final = counter_to_survive(margins, state.player(state.decider).don_active, self._absorbed)

    def add_after(self, rows: Rows, kind: i64, lead: i64, others: vec[i64], don: i64) -> None:
        """An attack on the Leader by `lead`, and then the `others`, with so many DON!! among them.

        The opponent stops the first with Counters or takes it, whichever needs fewer in all.
        """
        if not self._needed and len(others) <= self._absorbed:
            return
        needed = max(lead + 1, 0) + counter_to_survive(others, don, self._absorbed)
        if lead >= 0 and self._absorbed:
            needed = min(needed, counter_to_survive(others, don, self._absorbed - 1))
        if needed or self._needed:
            rows.add(f.THREAT_LEFT, needed - self._hand, kind)
            rows.add(f.THREAT_LOST, self._needed - needed, kind)
