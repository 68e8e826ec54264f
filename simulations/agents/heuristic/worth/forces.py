"""Plain facts about the cards on the field, which need no weights."""

from mypy_extensions import i64

from optcg.engine.core.codes import Category, Flag
from optcg.engine.core.state import Player, Unit


def is_active_blocker(unit: Unit) -> bool:
    return not unit.rested and unit.flags & (Flag.BLOCKER | Flag.CANNOT_BLOCK) == Flag.BLOCKER


def active_blockers(player: Player) -> i64:
    count: i64 = 0
    for unit in player.field:
        if is_active_blocker(unit):
            count += 1
    return count


def can_attack_next_turn(unit: Unit) -> bool:
    if unit.face.category == Category.STAGE or unit.flags & Flag.CANNOT_ATTACK:
        return False
    return not unit.rested or not unit.flags & Flag.STAYS_RESTED


def own_power(unit: Unit) -> i64:
    """Leaving given DON!! aside."""
    return unit.base_power + unit.bonus


def leader_power(player: Player) -> i64:
    return own_power(player.field[0])


def counters_needed(margin: i64) -> i64:
    """How many thousands of Counter stop an attack that is ahead by the margin."""
    return margin // 1000 + 1
