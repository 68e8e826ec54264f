"""Handlers for EB02."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    BY_YOUR_EFFECT,
    CHARACTER,
    COUNTER,
    IT,
    MAIN,
    NO_MORE_DON_THAN_OPPONENT,
    ONCE_PER_TURN,
    YOUR_TURN,
    ability,
    discard,
    in_trash,
    look_at_top,
    may,
    provided,
    typed,
    up_to,
    when,
)


@define("EB02-023", "1")
def crocodile() -> a.Ability:
    """Once in your turn, bouncing an opposing Character lets you arrange your top 3 cards, on top or underneath.

    No other card waits for a Character to be bounced.
    """
    bounce = when("returned_to_hand", "opponent", CHARACTER, cause=BY_YOUR_EFFECT)
    return ability(YOUR_TURN, ONCE_PER_TURN, bounce, do=(look_at_top(3), a.ToDeck(IT, "either")))


@define("EB02-030", "1")
def and_thats_when_somebody_makes_fun() -> a.Ability:
    """For the rest of the turn, a discard saves any of your present Characters from a K.O. in battle.

    No other card sets up a replacement effect that lasts.
    """
    lost_battle = a.Event("knocked_out", "self", (CHARACTER,), cause=a.Cause("battle"))
    return ability(COUNTER, do=a.Replace(lost_battle, (may(discard()),), "turn"))


@define("EB02-039", "1")
def germa_66() -> a.Ability:
    """Discard a small GERMA 66 Character to bring back its 5000 to 7000 power namesake, unless you lead in DON!!.

    It compares names with the card that paid its cost.
    """
    small = discard(1, CHARACTER, typed("GERMA 66"), a.StatIs("power", "<=", 4000))
    namesake = in_trash(CHARACTER, a.StatIs("power", ">=", 5000), a.StatIs("power", "<=", 7000), a.Shares("name", IT))
    return ability(MAIN, pay=small, do=provided(NO_MORE_DON_THAN_OPPONENT, a.Play(up_to(1, namesake))))
