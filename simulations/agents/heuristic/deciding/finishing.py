"""Going for the win in this turn."""

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Flag
from optcg.engine.core.ids import attack_option
from optcg.simulations.agents.heuristic.deciding.attacks import Attacks
from optcg.simulations.agents.heuristic.deciding.lethal import Assault, insert_descending
from optcg.simulations.agents.heuristic.deciding.uses import Use, spendable_don
from optcg.simulations.agents.heuristic.worth.battles import odds_of_stopping
from optcg.simulations.agents.heuristic.worth.forces import active_blockers, leader_power
from optcg.simulations.agents.heuristic.worth.outlook import FIRST_ATTACKING_TURN, Outlook
from optcg.simulations.agents.heuristic.worth.points import share
from optcg.simulations.agents.moves import Move


def is_within_reach(outlook: Outlook) -> bool:
    """Whether the Leader, every Character and one more attacker would outnumber the opponent's Life cards."""
    return outlook.state.turn >= FIRST_ATTACKING_TURN and outlook.me.characters + 2 > len(outlook.foe.life)


def finishing_move(outlook: Outlook, attacks: Attacks, uses: list[Use], stock: i64) -> Move | None:
    """The next move of an all-out attack, if its odds are good enough for the danger that this seat is in."""
    life: i64 = len(outlook.foe.life)
    defence = leader_power(outlook.foe)
    margins: list[i64] = []
    slot: i64 = 0
    for unit in outlook.me.field:
        if attacks.targets_of(slot) & 1:
            insert_descending(margins, outlook.power(unit) - defence)
            if life > 1 and unit.flags & Flag.DOUBLE_ATTACK:
                life -= 1
        slot += 1
    assault = Assault(margins, spendable_don(outlook), life + active_blockers(outlook.foe))
    opener: i64 = NONE
    for use in uses:
        if use.helps_an_attack():
            helped = _assault_after(outlook, use, margins, life)
            if helped.needed > assault.needed:
                assault = helped
                opener = use.option
    if not _is_worth_trying(outlook, assault, stock + 10 * outlook.weights.counter_per_life * life):
        return None
    if opener != NONE:
        return Move(opener)
    for use in uses:
        if not use.don and use.worth > 0:
            return Move(use.option)
    weakest = margins[assault.attackers - 1]
    return _attack_with(outlook, attacks, weakest + defence, (assault.level - weakest) // DON_POWER)


def _assault_after(outlook: Outlook, use: Use, margins: list[i64], life: i64) -> Assault:
    if use.new_attacker != NONE:
        margins = margins.copy()
        insert_descending(margins, use.new_attacker - leader_power(outlook.foe))
    don = spendable_don(outlook) - use.don + use.attack_power // DON_POWER
    return Assault(margins, don, life + max(active_blockers(outlook.foe) - use.blockers_cleared, 0))


def _is_worth_trying(outlook: Outlook, assault: Assault, stock: i64) -> bool:
    if not assault.needed:
        return False
    weights = outlook.weights
    odds = 100 - odds_of_stopping(weights, assault.needed, stock)
    return odds > 0 and odds >= min(weights.all_in_odds, 100) - share(outlook.danger, weights.all_in_desperation)


def _attack_with(outlook: Outlook, attacks: Attacks, power: i64, gifts: i64) -> Move | None:
    """An attack on the Leader by the first card that has that power."""
    slot: i64 = 0
    for unit in outlook.me.field:
        if attacks.targets_of(slot) & 1 and outlook.power(unit) == power:
            return Move(attack_option(slot, 0), gifts)
        slot += 1
    return None
