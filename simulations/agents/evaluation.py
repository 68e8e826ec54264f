"""The odds of winning from the start of a turn, by logistic regression. It sees both hands: give it dealt states."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, NONE, Category, Ending
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.deciding.lethal import counters_to_survive
from optcg.simulations.agents.heuristic.worth.forces import (
    active_blockers,
    can_attack_next_turn,
    leader_power,
    own_power,
)
from optcg.simulations.agents.heuristic.worth.hand import counter_stock
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import clamp
from optcg.simulations.agents.heuristic.worth.weights import Weights

CERTAIN: Final = 10_000
LOGIT: Final = 100_000  # one unit of log odds, as a sum of features times coefficients

# For the turn player's features, then the other player's. `scripts/fit_evaluation.py` rewrites them.
# fmt: off
COEFFICIENTS: Final[list[i64]] = [
    285, 967, 827, 643, 385, 393, 195, -21, 131, -201, 108, -133, 163, 373, 85, -151, 166, -48, 143, -1, 72, 33, 40, 3,
    -83, 38, -88, -1554, -1245, -712, -381, -383, -141, -17, -55, 199, -78, 22, -114, -269, -58, 32, -42, 14, -138, -24,
    -51, -26, -75, -76, 92, 466, 165,
]
# fmt: on

# The logistic function at 0, 0.5, 1, ...
_LOGISTIC: Final[list[i64]] = [5000, 6225, 7311, 8176, 8808, 9241, 9526, 9707, 9820, 9890, 9933, 9959, 9975]
_ONE: Final = 100  # features are in hundredths


def features(state: State, weights: Weights) -> list[i64]:
    values: list[i64] = [_ONE]
    _add_side(Outlook(weights, state, state.turn_player), values)
    _add_side(Outlook(weights, state, state.turn_player ^ 1), values)
    return values


def _add_side(outlook: Outlook, values: list[i64]) -> None:
    me = outlook.me
    life: i64 = len(me.life)
    for place in range(4):
        values.append(_ONE if life > place else 0)
    values.append(_ONE * max(life - 4, 0))
    values.append(_ONE * me.don_on_field())
    values.append(_ONE * min(me.don_active, 4))
    values.append(_ONE * max(8 - len(me.deck), 0))
    values.append(outlook.trash_worth(outlook.seat) * min(len(me.trash), 10))
    _add_field(outlook, values)
    _add_hand(outlook, values)

    stock = counter_stock(outlook, outlook.seat)
    needed = counters_to_survive(outlook)
    shortfall = needed * 1000 - stock - 1000 * life
    values.append(min(stock // 10, 8 * _ONE))
    values.append(stock // 10 if life <= 1 else 0)
    values.append(_ONE if needed else 0)
    values.append(_ONE if needed and shortfall > 0 else 0)
    values.append(clamp(shortfall // 10 + 4 * _ONE, 0, 8 * _ONE) if needed else 0)


def _add_field(outlook: Outlook, values: list[i64]) -> None:
    me = outlook.me
    defence = leader_power(outlook.foe)
    worth: i64 = 0
    rested: i64 = 0
    attackers: i64 = 0
    excess: i64 = 0
    for unit in me.field:
        if unit.face.category != Category.LEADER:
            worth += outlook.unit_worth(unit)
            rested += outlook.unit_worth(unit) if unit.rested else 0
        if can_attack_next_turn(unit) and own_power(unit) >= defence - DON_POWER:
            attackers += 1
            excess += own_power(unit) - defence
    values.append(worth)
    values.append(rested)
    values.append(_ONE * me.characters)
    values.append(_ONE * attackers)
    values.append(excess // 10)
    values.append(_ONE * active_blockers(me))
    values.append(leader_power(me) // 10)
    values.append(worth * min(len(outlook.foe.life), 4) // 4)


def _add_hand(outlook: Outlook, values: list[i64]) -> None:
    me = outlook.me
    don = me.don_on_field() + (0 if outlook.state.turn_player == outlook.seat else min(me.don_deck, 2))
    best: i64 = 0
    later: i64 = 0
    for card in me.hand:
        face = outlook.state.faces[card]
        if face.category == Category.CHARACTER:
            worth = outlook.play_worth(face)
            later += worth
            if face.cost <= don:
                best = max(best, worth)
    values.append(_ONE * len(me.hand))
    values.append(_ONE * min(len(me.hand), 3))
    values.append(best)
    values.append(min(later - best, 1500))


def winning_odds(state: State, seat: i64, weights: Weights) -> i64:
    """From 0 to CERTAIN."""
    if state.ending != Ending.NOT_YET:
        return CERTAIN // 2 if state.winner == NONE else CERTAIN if state.winner == seat else 0
    values = features(state, weights)
    total: i64 = 0
    for place in range(len(COEFFICIENTS)):
        value: i64 = values[place]
        coefficient: i64 = COEFFICIENTS[place]
        total += value * coefficient
    return _logistic(total if seat == state.turn_player else -total)


def _logistic(total: i64) -> i64:
    if total < 0:
        return CERTAIN - _logistic(-total)
    step = total // (LOGIT // 2)
    if step >= len(_LOGISTIC) - 1:
        return _LOGISTIC[-1]
    low: i64 = _LOGISTIC[step]
    high: i64 = _LOGISTIC[step + 1]
    return low + (high - low) * (total % (LOGIT // 2)) // (LOGIT // 2)
