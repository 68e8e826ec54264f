"""Whether a player can win in one turn by attacking the Leader with everything."""

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import DON_POWER
from optcg.simulations.agents.heuristic.worth.forces import (
    active_blockers,
    can_attack_next_turn,
    counters_needed,
    leader_power,
    own_power,
)
from optcg.simulations.agents.heuristic.worth.hand import defence_stock
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import clamp


@mypyc_attr(free_list_len=1)
class Assault:
    """The best all-out attack: the strongest few cards attack, with the DON!! spread to make them equally strong.

    The defender blocks the largest attacks, takes the next with Life, and has to counter the rest.
    """

    def __init__(self, margins: list[i64], don: i64, absorbed: i64) -> None:
        """`margins` are the attackers' leads over the Leader's power, largest first."""
        self.needed: i64 = 0  # thousands of Counter that the defender must have to survive
        self.attackers: i64 = 0
        self.level: i64 = 0  # the margin to which the weaker attackers are raised
        for count in range(absorbed + 1, len(margins) + 1):
            self._consider(margins, count, don, count - absorbed)

    def _consider(self, margins: list[i64], count: i64, don: i64, countered: i64) -> None:
        level = margins[count - 1]
        raised: i64 = 1
        while True:
            while raised < count and margins[count - 1 - raised] <= level:
                raised += 1
            if don < raised:
                break
            don -= raised
            level += DON_POWER
        if level < 0:
            return
        needed = max(countered - (raised - don), 0) if raised >= countered else don
        for place in range(count - countered, count):
            needed += counters_needed(max(margins[place], level))
        if needed > self.needed:
            self.needed = needed
            self.attackers = count
            self.level = level


def insert_descending(margins: list[i64], margin: i64) -> None:
    place: i64 = 0
    while place < len(margins) and margins[place] >= margin:
        place += 1
    margins.insert(place, margin)


def counters_to_survive(outlook: Outlook) -> i64:
    """The thousands of Counter that this seat needs against all that the opponent has, in their coming turn."""
    me = outlook.me
    foe = outlook.foe
    absorbed: i64 = len(me.life) + active_blockers(me)
    if foe.characters + 1 <= absorbed:
        return 0
    margins: list[i64] = []
    defence = leader_power(me)
    for unit in foe.field:
        if can_attack_next_turn(unit):
            insert_descending(margins, own_power(unit) - defence)
    don = foe.don_on_field()
    if outlook.state.turn_player == outlook.seat:
        don += clamp(foe.don_deck, 0, 2)
    return Assault(margins, don, absorbed).needed


def odds_of_losing(outlook: Outlook) -> i64:
    needed = counters_to_survive(outlook)
    if not needed:
        return 0
    weights = outlook.weights
    stock = defence_stock(outlook, outlook.seat) + 10 * weights.counter_per_life * len(outlook.me.life)
    return clamp(weights.danger_at_par + weights.danger_per_counter * (needed * 1000 - stock) // 1000, 0, 100)
