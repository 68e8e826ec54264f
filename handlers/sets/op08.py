"""Handlers for OP08."""

from optcg.effects import atoms as a
from optcg.handlers import Context, define, handler
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    ON_PLAY,
    ONCE_PER_TURN,
    THIS,
    ability,
    cost_at_least,
    cost_at_most,
    discard,
    in_hand,
    leader_is,
    named,
    power,
    provided,
    size_of,
    theirs,
    there_is,
    type_includes,
    typed,
    up_to,
    yours,
)


@define("OP08-043", "1")
def edward_newgate() -> a.Ability:
    """Under a Whitebeard Leader at 2 Life or less, each attack by the opponent's present Characters next turn costs
    them 2 discards.

    No other card puts a cost on attacking.
    """
    desperate = a.And((leader_is(type_includes("Whitebeard Pirates")), a.Compare(size_of("life"), "<=", 2)))
    toll = a.Apply(theirs(), (a.DiscardToAttack(2),), "end_of_opponents_next_turn")
    return ability(ON_PLAY, do=provided(desperate, toll))


@define("OP08-062", "1")
def charlotte_katakuri() -> a.Ability:
    """Under a Big Mom Leader, trade this Character for a Katakuri from hand that costs from 3 up to the opponent's
    DON!!.

    Its cost filter has a fixed bound and a counted one.
    """
    katakuri = in_hand(named("Charlotte Katakuri"), cost_at_least(3), cost_at_most(a.DonCount("opponent")))
    return ability(
        ACTIVATE_MAIN, pay=a.Trash(THIS), do=provided(leader_is(typed("Big Mom Pirates")), a.Play(up_to(1, katakuri)))
    )


@define("OP08-074", "1")
def black_maria() -> a.Ability:
    """As your only Black Maria, borrow up to 5 rested DON!!; at the turn's end, give back all that you have over the
    opponent.

    No other card returns DON!! until two counts agree.
    """
    alone = a.Not(there_is(yours(named("Black Maria"), a.Except((a.IsThis(),)))))
    repay = a.ReturnDon(a.Sum((a.DonCount("self"), a.Scaled(a.DonCount("opponent"), -1))))
    return ability(
        ACTIVATE_MAIN,
        ONCE_PER_TURN,
        do=provided(alone, a.AddDon(5, rested=True, up_to=True), a.Later("end_of_turn", (repay,))),
    )


@define("OP08-102", "1")
def charlotte_opera() -> a.Ability:
    """Discard to K.O. an opposing Character that costs no more than you have Life.

    Only this card words the count so.
    """
    return ability(ON_PLAY, pay=discard(), do=a.KO(up_to(1, theirs(cost_at_most(size_of("life"))))))


@handler(
    "OP08-118",
    "1",
    when=ON_PLAY,
    does=[
        power(up_to(2, theirs()), -3000, "end_of_opponents_next_turn"),
        a.KO(up_to(1, theirs(a.StatIs("power", "<=", 3000)))),
    ],
)
def silvers_rayleigh(ctx: Context) -> None:
    """Weaken one opposing Character by 3000 and another by 2000 through their next turn, then K.O. one of 3000 power or
    less.

    No atom says "the other".
    """
    first = ctx.choose(ctx.opponent.characters, up_to=True, effect="harm", prompt="Which loses 3000 power?")
    others = [card for card in ctx.opponent.characters if first and card not in first]
    second = ctx.choose(others, up_to=True, effect="harm", prompt="Which loses 2000 power?")
    ctx.give_power(first, -3000, "end_of_opponents_next_turn")
    ctx.give_power(second, -2000, "end_of_opponents_next_turn")
    ctx.do(a.KO(up_to(1, theirs(a.StatIs("power", "<=", 3000)))))
