"""How near a move leaves either side to winning with the attacks to come."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.forces import counter_to_survive
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.rows import Rows

NO_ATTACK: Final = -1  # as a margin, it asks nothing of the opponent


def add_threat(rows: Rows, outlook: Outlook, kind: i64, lead: i64, others: vec[i64], don: i64) -> None:
    """An attack on the Leader by `lead`, and then the `others`, with so many DON!! among them.

    The opponent stops the first with Counters or takes it, whichever needs fewer in all.
    """
    state, now = outlook.state, outlook.own
    if not now.needed and len(others) <= now.absorbed:
        return
    needed = max(lead + 1, 0) + counter_to_survive(others, don, now.absorbed)
    if lead >= 0 and now.absorbed:
        needed = min(needed, counter_to_survive(others, don, now.absorbed - 1))
    if needed or now.needed:
        rows.add(f.THREAT_LEFT, needed - len(state.player(state.decider ^ 1).hand), kind)
        rows.add(f.THREAT_LOST, now.needed - needed, kind)


def add_danger(rows: Rows, outlook: Outlook, shields_gained: i64, spent: i64, don: i64, counters_owed: i64 = 0) -> None:
    """A shield is a Life card or an active Blocker. `spent` is a card that leaves the hand, or NONE.

    `don` stay active for Events, and `counters_owed` go on the battle at hand.
    """
    state, now = outlook.state, outlook.opposing
    absorbed = max(now.absorbed + shields_gained, 0)
    if len(now.margins) > min(absorbed, now.absorbed):
        needed = now.needed if absorbed == now.absorbed else counter_to_survive(now.margins, now.don, absorbed)
        left = outlook.counters.total(don, spent) - counters_owed
        rows.add(f.DANGER_LEFT, needed - left, state.turn_player ^ state.decider)
