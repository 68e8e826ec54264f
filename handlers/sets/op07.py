"""Handlers for OP07."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    CHARACTER,
    ON_PLAY,
    THIS,
    WHEN_ATTACKING,
    ability,
    any_number,
    cost_at_least,
    cost_at_most,
    for_each_affected,
    in_trash,
    opponent_picks,
    power,
    theirs,
    up_to,
)


@define("OP07-090", "1")
def morgans() -> a.Ability:
    """The opponent discards a card, shows the others, and then draws one.

    No other card reveals a whole hand.
    """
    hand = theirs(zones=("hand",))
    return ability(ON_PLAY, do=(a.Trash(opponent_picks(1, hand)), a.Reveal(hand), a.Draw(1, "opponent")))


@define("OP07-091", "1")
def monkey_d_luffy() -> a.Ability:
    """Attacking, trash an opposing Character of cost 2 or less, and gain 1000 for every 3 Characters of cost 4 or more
    that you recycle.

    It counts the cards that it has put under the deck.
    """
    recycle = a.ToDeck(any_number(in_trash(CHARACTER, cost_at_least(4))))
    boost = power(THIS, for_each_affected(1000, per=3), "turn")
    return ability(WHEN_ATTACKING, do=(a.Trash(up_to(1, theirs(cost_at_most(2)))), recycle, boost))
