"""Handlers for OP11."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    MAIN,
    ON_OPPONENTS_ATTACK,
    ONCE_PER_TURN,
    YOUR_TURN,
    ability,
    leader_is,
    look_at_top,
    looked_at,
    mill,
    power,
    provided,
    size_of,
    type_includes,
    typed,
    up_to,
    when,
    your_fighters,
    yours,
)


@define("OP11-040", "1")
def monkey_d_luffy() -> a.Ability:
    """As your turn starts with 8 or more DON!!, you may dig 5 deep for a Straw Hat Crew card and arrange the others.

    No other card acts at the start of the turn.
    """
    find = a.ToHand(up_to(1, looked_at(typed("Straw Hat Crew"))), reveal=True)
    dig = provided(a.Compare(a.DonCount("self"), ">=", 8), look_at_top(5), find, a.ToDeck(a.Ref("rest"), "either"))
    return ability(when("turn_starts", "self"), a.Declinable(), do=dig)


@define("OP11-043", "2")
def vinsmoke_ichiji() -> a.Ability:
    """Once a turn when the opponent attacks and all your Characters are GERMA, you may give a card 1000 for the battle
    and mill 2.

    Its "when" is a condition and not an event.
    """
    only_germa = a.Requires(a.Matches(yours(), (type_includes("GERMA"),)))
    boost = power(up_to(1, your_fighters()), 1000, "battle")
    return ability(ON_OPPONENTS_ATTACK, ONCE_PER_TURN, a.Declinable(), only_germa, do=(boost, mill(2)))


@define("OP11-080", "1")
def gear_two() -> a.Ability:
    """Rest 2 DON!! to add a rested one, if your Leader is blue.

    No other card asks for one of the Leader's colours.
    """
    return ability(
        MAIN, pay=a.RestDon(2), do=provided(leader_is(a.HasColor(("blue",))), a.AddDon(1, rested=True, up_to=True))
    )


@define("OP11-102", "1")
def camie() -> a.Ability:
    """Once in your turn, an opposing Event or Trigger lets you trash both players' top Life cards, if they have 2 or
    more.

    One verb reaches both players' Life.
    """
    activation = a.When((a.Event("event_activated", "opponent"), a.Event("trigger_activated", "opponent")))
    burn = a.Trash(a.Both((a.Top("self", "life"), a.Top("opponent", "life"))))
    return ability(
        YOUR_TURN,
        ONCE_PER_TURN,
        activation,
        a.Declinable(),
        do=provided(a.Compare(size_of("life", "opponent"), ">=", 2), burn),
    )
