"""Whether a player can win in one turn by attacking the Leader with everything."""

from mypy_extensions import i64

from optcg.engine.codes import DON_POWER, NONE, Category, Flag
from optcg.simulations.agents.outlook import Outlook, active_blockers, clamp, counters_needed, own_power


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
        level: i64 = margins[count - 1]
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
            margin: i64 = margins[place]
            needed += counters_needed(max(margin, level))
        if needed > self.needed:
            self.needed = needed
            self.attackers = count
            self.level = level


def insert_descending(margins: list[i64], margin: i64) -> None:
    place: i64 = 0
    while place < len(margins) and margins[place] >= margin:
        place += 1
    margins.insert(place, margin)


def odds_of_winning(outlook: Outlook, assault: Assault, stock: i64) -> i64:
    return 100 - outlook.odds_of_stopping(assault.needed, stock) if assault.needed else 0


def counters_to_survive(outlook: Outlook) -> i64:
    """The thousands of Counter that this seat needs against all that the opponent has, in their coming turn."""
    me = outlook.me
    foe = outlook.foe
    absorbed = len(me.life) + active_blockers(me)
    if foe.characters + 1 <= absorbed:
        return 0
    margins: list[i64] = []
    for unit in foe.field:
        is_held = unit.flags & Flag.CANNOT_ATTACK or (unit.rested and unit.flags & Flag.STAYS_RESTED)
        if unit.face.category != Category.STAGE and not is_held:
            insert_descending(margins, own_power(unit) - own_power(me.field[0]))
    don = foe.don_on_field() + (min(foe.don_deck, 2) if outlook.state.active == outlook.seat else 0)
    return Assault(margins, don, absorbed).needed


def odds_of_losing(outlook: Outlook) -> i64:
    needed = counters_to_survive(outlook)
    if not needed:
        return 0
    outlook.subject = NONE
    weights = outlook.weights
    stock = outlook.defence_stock(outlook.seat) + 10 * weights.counter_per_life * len(outlook.me.life)
    return clamp(weights.danger_at_par + weights.danger_per_counter * (needed * 1000 - stock) // 1000, 0, 100)
