"""Infinite loops (11-1)."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.ids import joined, only
from optcg.engine.core.state import State
from optcg.engine.rules.layers import refresh

# This many auto effects in a row, with no chance for anyone to decline, are a loop that neither player can stop.
UNSTOPPABLE_CHAIN: Final = 1000

# A turn's first activations go unwatched, so that ordinary games pay nothing for the comparison of positions.
_UNWATCHED_ACTIVATIONS: Final = 8
_MODULUS: Final = (1 << 47) - 115


def _mix(total: i64, value: i64) -> i64:
    return (total * 8191 + (value & 0xFFFFFFFF)) % _MODULUS


def _fingerprint(state: State, option: i64) -> i64:
    refresh(state)
    total = _mix(option, state.rule_kinds)
    for card in range(len(state.marks)):
        total = _mix(total, state.area(card))
    for seat in range(2):
        player = state.player(seat)
        total = _mix(_mix(total, player.don_active), player.don_rested)
        for unit in player.field:
            total = _mix(_mix(_mix(total, unit.don * 2 + (1 if unit.rested else 0)), unit.flags), unit.used)
            total = _mix(_mix(total, unit.base_power + unit.bonus), unit.cost)
    return total


def note_activation(state: State, option: i64) -> None:
    state.activations += 1
    if state.activations > _UNWATCHED_ACTIVATIONS:
        state.tried = joined(state.tried, only(_fingerprint(state, option)))


def would_restart_loop(state: State, option: i64) -> bool:
    """11-1-1-2: a player may not activate an ability again in the very position in which they have done so."""
    return len(state.tried) > 0 and _fingerprint(state, option) in state.tried
