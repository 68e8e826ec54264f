"""Handlers for OP13."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    EVENT,
    ON_OPPONENTS_ATTACK,
    ONE_DON,
    STAGE,
    THIS,
    YOUR_LEADER,
    ability,
    any_number,
    cost_at_least,
    for_each_affected,
    power,
    provided,
    type_includes,
    typed,
    up_to,
    yours,
)


@define("OP13-001", "1")
def monkey_d_luffy() -> a.Ability:
    """With a DON!! and at most 5 active ones, rest any number as the opponent attacks: each is 2000 power for this
    Leader or one Straw Hat.

    It counts the DON!! that it has rested. All the power goes to one card, as in ruling OP06-014#1.
    """
    active_don = yours(a.InState("active"), zones=("cost_area",))
    boost = power(a.Either((THIS, up_to(1, yours(typed("Straw Hat Crew"))))), for_each_affected(2000), "battle")
    spend = (a.Rest(any_number(active_don)), provided(a.Did(), boost))
    return ability(ONE_DON, ON_OPPONENTS_ATTACK, do=provided(a.Compare(a.Count(active_don), "<=", 5), *spend))


@define("OP13-003", "1")
def gol_d_roger() -> a.Ability:
    """Once you have any DON!!, one of each turn's new ones goes straight to your Leader.

    It overrides a rule of the game.
    """
    return ability(do=provided(a.Compare(a.DonCount("self"), ">=", 1), a.Impose("self", a.DonPhaseGift(1))))


@define("OP13-064", "1")
def gol_d_roger_064() -> a.Ability:
    """Negates your Leader, and your Characters other than Roger Pirates.

    No other permanent effect negates whole cards.
    """
    outsiders = yours(a.Except((type_includes("Roger Pirates"),)))
    return ability(do=a.Apply(a.Both((YOUR_LEADER, outsiders)), (a.Negated(),)))


@define("OP13-079", "1")
def imu() -> list[a.Ability]:
    """Bars Events that cost 2 or more from the deck, and may open the game with a Mary Geoise Stage out of it.

    One sentence holds both a deck-building rule and an auto effect.
    """
    stage = up_to(1, yours(STAGE, typed("Mary Geoise"), zones=("deck",)))
    return [ability(do=a.DeckExcludes((EVENT, cost_at_least(2)))), ability(a.Timing("start_of_game"), do=a.Play(stage))]
