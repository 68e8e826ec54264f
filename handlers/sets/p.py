"""Handlers for promotional cards."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    CHARACTER,
    COUNTER,
    ON_KO,
    ONCE_PER_TURN,
    ability,
    any_number,
    anyones,
    cost_at_least,
    cost_at_most,
    exactly,
    for_each_affected,
    in_hand,
    leader_is,
    named,
    power,
    provided,
    typed,
    up_to,
    your_fighters,
    yours,
)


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


@define("P-086", "1")
def trafalgar_law() -> a.Ability:
    """Once a turn, return 3 DON!! and put a Character of 3000 power or more under your deck to play a Heart Pirate of
    cost 4 or less.

    Only its "your deck" says whose Character pays.
    """
    price = (a.ReturnDon(3), a.ToDeck(exactly(1, yours(a.StatIs("power", ">=", 3000)))))
    crew = up_to(1, in_hand(CHARACTER, typed("Heart Pirates"), cost_at_most(4)))
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, pay=price, do=a.Play(crew))


@define("P-117", "1")
def nami() -> a.Ability:
    """Only East Blue cards may be in the deck, and running out of it wins you the game.

    One sentence holds a deck-building rule and overrides a rule of the game.
    """
    return ability(do=(a.DeckExcludes((a.Except((typed("East Blue"),)),)), a.Impose("self", a.EmptyDeck("win"))))


@define("P-159", "1")
def monkey_d_luffy() -> a.Ability:
    """When K.O.'d while your Leader holds a DON!!, play a Straw Hat of 6000 power or less.

    No other condition asks for the DON!! on the Leader.
    """
    crew = up_to(1, in_hand(CHARACTER, typed("Straw Hat Crew"), a.StatIs("power", "<=", 6000)))
    return ability(ON_KO, do=provided(leader_is(a.StatIs("given_don", ">=", 1)), a.Play(crew)))
