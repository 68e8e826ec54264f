"""Handlers for OP04."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    IT,
    MAIN,
    MAY_GAIN_LIFE,
    ON_OPPONENTS_ATTACK,
    ONE_DON,
    THIS,
    WHEN_ATTACKING,
    ability,
    anyones,
    cost_at_least,
    cost_at_most,
    provided,
    size_of,
    theirs,
    there_is,
    up_to,
    yours,
)


@define("OP04-040", "1")
def queen() -> a.Ability:
    """Attacking with a DON!! and at most 4 cards in Life and hand, draw; with a Character of cost 8 or more, gain Life
    if you prefer.

    Its second sentence offers to replace its first.
    """
    few_cards = a.Compare(a.Sum((size_of("life"), size_of("hand"))), "<=", 4)
    reward = a.If(there_is(yours(cost_at_least(8))), (a.ChooseOne(((a.Draw(1),), (MAY_GAIN_LIFE,))),), (a.Draw(1),))
    return ability(ONE_DON, WHEN_ATTACKING, do=provided(few_cards, reward))


@define("OP04-043", "1")
def ulti() -> a.Ability:
    """Attacking with a DON!!, send a Character of cost 2 or less to its owner's hand or under their deck, as you like.

    One verb has two destinations.
    """
    destination = a.ChooseOne(((a.ToHand(IT),), (a.ToDeck(IT),)))
    return ability(ONE_DON, WHEN_ATTACKING, do=(a.Select(up_to(1, anyones(cost_at_most(2)))), destination))


@define("OP04-069", "1")
def mr_2_bon_kurei_bentham() -> a.Ability:
    """When the opponent attacks, return a DON!! to take the attacker's power as this Character's base for the turn.

    No other card reads the attacker's power.
    """
    copy = a.Apply(THIS, (a.BasePower(a.StatOf("power", a.Ref("attacker"))),), "turn")
    return ability(ON_OPPONENTS_ATTACK, pay=a.ReturnDon(1), do=copy)


@define("OP04-094", "1")
def trueno_bastardo() -> a.Ability:
    """K.O. an opposing Character of cost 4 or less, or 6 or less once your trash holds 15 cards.

    Its second sentence rewrites the first one's target.
    """
    larger, smaller = (a.KO(up_to(1, theirs(cost_at_most(limit)))) for limit in (6, 4))
    return ability(MAIN, do=a.If(a.Compare(size_of("trash"), ">=", 15), (larger,), (smaller,)))
