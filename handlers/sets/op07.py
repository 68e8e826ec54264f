"""Handlers for OP07."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ON_PLAY,
    ability,
    opponent_picks,
    theirs,
)


@define("OP07-090", "1")
def morgans() -> a.Ability:
    """The opponent discards a card, shows the others, and then draws one.

    No other card reveals a whole hand.
    """
    hand = theirs(zones=("hand",))
    return ability(ON_PLAY, do=(a.Trash(opponent_picks(1, hand)), a.Reveal(hand), a.Draw(1, "opponent")))
