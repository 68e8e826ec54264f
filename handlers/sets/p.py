"""Handlers for promotional cards."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    COUNTER,
    ON_PLAY,
    ability,
    any_number,
    anyones,
    cost_at_least,
    cost_at_most,
    for_each_affected,
    in_hand,
    leader_is,
    may,
    named,
    power,
    provided,
    typed,
    up_to,
    your_fighters,
    yours,
)


@define("P-046", "1")
def yamato() -> a.Ability:
    """You may put your whole hand under your deck and draw as many.

    The second number refers back to the first.
    """
    return ability(ON_PLAY, do=(may(a.ToDeck(in_hand())), provided(a.Did(), a.Draw(a.Affected()))))


@define("P-059", "1")
def the_worlds_continuation() -> a.Ability:
    """Under Uta, take back any of your Characters, for a Counter of +2000 each.

    It counts the Characters that it has returned.
    """
    boost = power(up_to(1, your_fighters()), for_each_affected(2000), "battle")
    return ability(
        COUNTER,
        do=provided(
            leader_is(named("Uta")), a.ToHand(any_number(yours())), provided(a.Compare(a.Affected(), ">=", 1), boost)
        ),
    )


@define("P-084", "2")
def buggy() -> a.Ability:
    """Under Buggy, no Character on either side that costs 3 or 4 can attack.

    Its cost filter lists two numbers.
    """
    return ability(
        do=provided(leader_is(named("Buggy")), a.Apply(anyones(cost_at_least(3), cost_at_most(4)), (a.CannotAttack(),)))
    )


@define("P-117", "1")
def nami() -> a.Ability:
    """Only East Blue cards may be in the deck, and running out of it wins you the game.

    One sentence holds a deck-building rule and overrides a rule of the game.
    """
    return ability(do=(a.DeckExcludes((a.Except((typed("East Blue"),)),)), a.Impose("self", a.EmptyDeck("win"))))
