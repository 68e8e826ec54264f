"""Handlers for OP14."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    MAY_GAIN_LIFE,
    ON_KO,
    OPPONENTS_TURN,
    THIS,
    ability,
    power,
    theirs,
    up_to,
)


@define("OP14-083", "1")
def ms_wednesday() -> a.Ability:
    """Trash this Character to take 3000 power from an opposing Character that costs 0, for the turn.

    Its cost filter stands before the noun.
    """
    return ability(
        ACTIVATE_MAIN, pay=a.Trash(THIS), do=power(up_to(1, theirs(a.StatIs("cost", "==", 0))), -3000, "turn")
    )


@define("OP14-115", "1")
def rindo() -> a.Ability:
    """When K.O.'d in the opponent's turn, gain a Life card if you like, and then take a point of damage.

    No other card damages its own player.
    """
    return ability(OPPONENTS_TURN, ON_KO, do=(MAY_GAIN_LIFE, a.Damage("self")))
