"""Handlers for OP05."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    CHARACTER,
    IT,
    MAIN,
    ON_PLAY,
    ONCE_PER_TURN,
    ONE_DON,
    OPPONENTS_TURN,
    TAKE_TOP_LIFE,
    THIS,
    WHEN_ATTACKING,
    YOUR_TURN,
    ability,
    anyones,
    cost_at_least,
    cost_at_most,
    discard,
    exactly,
    in_trash,
    instead_of,
    leader_is,
    may,
    named,
    opponent_picks,
    other_than,
    power,
    provided,
    size_of,
    theirs,
    up_to,
    when,
    yours,
)


@define("OP05-001", "1")
def sabo() -> a.Ability:
    """With a DON!!, once in the opponent's turn, your Characters of 5000 power or more may lose 1000 rather than be
    K.O.'d.

    Its "instead of" repeats the event.
    """
    knock_out = instead_of("knocked_out", CHARACTER, a.StatIs("power", ">=", 5000))
    return ability(ONE_DON, OPPONENTS_TURN, ONCE_PER_TURN, knock_out, do=may(power(IT, -1000, "turn")))


@define("OP05-032", "2")
def pica() -> a.Ability:
    """Once a turn, resting another of your Characters that costs 3 or more saves this one from a K.O.

    The text says "up to", but a replacement in which nothing is done replaces nothing (8-1-3-4-5).
    """
    stand_in = exactly(1, yours(cost_at_least(3), other_than("Pica")))
    return ability(ONCE_PER_TURN, instead_of("knocked_out", a.IsThis()), do=may(a.Rest(stand_in)))


@define("OP05-040", "1")
def birdcage() -> a.Ability:
    """Under Doflamingo, neither player's Characters of cost 5 or less stand up in the Refresh Phase.

    No other permanent effect changes the Refresh Phase.
    """
    caged = a.Apply(anyones(cost_at_most(5)), (a.StaysRested(),))
    return ability(do=provided(leader_is(named("Donquixote Doflamingo")), caged))


@define("OP05-053", "1")
def mozambia() -> a.Ability:
    """The first extra draw in your turn gives this Character 2000 power for the turn.

    No other card waits for a draw.
    """
    return ability(YOUR_TURN, ONCE_PER_TURN, when("draws", "self"), do=power(THIS, 2000, "turn"))


@define("OP05-058", "1")
def its_a_waste_of_human_life() -> a.Ability:
    """Every Character of cost 3 or less goes under its deck, and then both players discard down to 5.

    One verb has both players as its subject.
    """
    their_excess = opponent_picks(a.Sum((size_of("hand", "opponent"), -5)), theirs(zones=("hand",)))
    discards = (discard(a.Sum((size_of("hand"), -5))), a.Trash(their_excess))
    return ability(MAIN, do=(a.ToDeck(anyones(cost_at_most(3))), *discards))


@define("OP05-060", "1")
def monkey_d_luffy() -> a.Ability:
    """Once a turn, take a Life card; then with no DON!! or at least 3, add an active one.

    Its condition has two numbers.
    """
    enough = a.Or((a.Compare(a.DonCount("self"), "==", 0), a.Compare(a.DonCount("self"), ">=", 3)))
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, pay=TAKE_TOP_LIFE, do=provided(enough, a.AddDon(1, up_to=True)))


@define("OP05-080", "1")
def elizabello_ii() -> a.Ability:
    """Once a turn as it attacks, shuffle 20 cards of your trash into your deck for Double Attack and 10000 power.

    No other cost shuffles the deck.
    """
    surge = a.Apply(THIS, (a.GainKeyword("double_attack"), a.Power(10000)), "battle")
    return ability(WHEN_ATTACKING, ONCE_PER_TURN, pay=a.ToDeck(exactly(20, in_trash()), "shuffled"), do=surge)


@define("OP05-094", "1")
def haute_couture_patch_work() -> a.Ability:
    """Take 3 off an opposing Character's cost, then keep one that costs 0 from standing up next turn.

    It does not say whose Refresh Phase.
    """
    freeze = a.Apply(up_to(1, theirs(a.StatIs("cost", "==", 0))), (a.StaysRested(),), "next_refresh")
    return ability(MAIN, do=(a.Apply(up_to(1, theirs()), (a.Cost(-3),), "turn"), freeze))


@define("OP05-098", "1")
def enel() -> a.Ability:
    """Once in the opponent's turn, losing your last Life card gains you a new one and costs you a discard.

    No other card waits for Life to reach 0.
    """
    return ability(
        OPPONENTS_TURN, ONCE_PER_TURN, when("life_emptied", "self"), do=(a.ToLife(a.Top("self", "deck")), discard())
    )


@define("OP05-100", "2")
def enel_100() -> a.Ability:
    """Once a turn, trashing your top Life card keeps this Character on the field, unless a Luffy Character is about.

    Its last sentence switches off its first, and only that (ruling OP05-100#3).
    """
    no_luffy = a.Requires(a.Compare(a.Count(anyones(named("Monkey.D.Luffy"))), "==", 0))
    return ability(ONCE_PER_TURN, instead_of("removed", a.IsThis()), no_luffy, do=may(a.Trash(a.Top("self", "life"))))


@define("OP05-107", "1")
def lieutenant_spacey() -> a.Ability:
    """Once in your turn, taking a Life card into hand gives this Character 2000 power for the turn.

    No other card has this timing.
    """
    return ability(YOUR_TURN, ONCE_PER_TURN, when("life_to_hand", "self"), do=power(THIS, 2000, "turn"))


@define("OP05-119", "1")
def monkey_d_luffy_119() -> a.Ability:
    """Return 10 DON!! and put your other Characters under your deck to take another turn.

    No other card gives an extra turn.
    """
    return ability(ON_PLAY, pay=a.ReturnDon(10), do=(a.ToDeck(yours(a.Except((a.IsThis(),)))), a.ExtraTurn()))
