"""Handlers for ST28."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ACTIVATE_MAIN, ONCE_PER_TURN, RUSH, THIS, ability


@define("ST28-004", "2")
def kouzuki_momonosuke() -> a.Ability:
    """Once a turn, send 2 given DON!! back to your cost area for Rush and 1000 power.

    No other card takes given DON!! back.
    """
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, pay=a.DetachDon(2), do=a.Apply(THIS, (RUSH, a.Power(1000)), "turn"))
