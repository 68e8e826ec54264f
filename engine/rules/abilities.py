"""Activating an ability (8-4): whether it can be, and starting it."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import Flag, Mod
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import on_side, owner_of
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.layers import flags_of, rules_on

# Where a program can start. Its first op checks the ability and offers it, and its second activates it.
OFFER: Final = 0
ACTIVATE: Final = 1  # its player has already chosen to use it
BODY: Final = 2  # it is no card's ability, so nothing is activated


def is_live(state: State, unit: Unit, ability: Ability) -> bool:
    """Whether the ability's bracketed conditions are met and its card's text is not negated."""
    return (
        unit.don >= ability.don
        and not unit.used & ability.bit
        and on_side(owner_of(unit.card), ability.turn, state.turn_player)
        and not flags_of(state, unit) & Flag.NEGATED
    )


def is_usable(state: State, scope: Scope, ability: Ability) -> bool:
    """Whether the ability's worded condition holds and its whole cost can be paid (8-4-1)."""
    requires = ability.requires
    if requires is not None and not requires.holds(state, scope):
        return False
    payable = ability.payable
    return payable is None or payable.holds(state, scope)


def is_timing_negated(state: State, seat: i64, timing: i64) -> bool:
    for rule in rules_on(state, Mod.TIMING_NEGATED, seat):
        if rule.modifier.bits & timing:
            return True
    return False


def start(state: State, ability: Ability, scope: Scope, at: i64) -> None:
    state.push(Frame(ability, scope, at))
