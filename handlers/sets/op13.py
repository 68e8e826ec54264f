"""Handlers for OP13."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    CHARACTER,
    EVENT,
    MAIN,
    ON_OPPONENTS_ATTACK,
    ONCE_PER_TURN,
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
    size_of,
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


@define("OP13-002", "2")
def portgas_d_ace() -> a.Ability:
    """With a DON!!, draw once a turn when you are damaged or lose a Character of 6000 base power or more to a K.O.

    No other card waits for its player to take damage.
    """
    loss = a.Event("knocked_out", "self", (CHARACTER, a.StatIs("base_power", ">=", 6000)))
    return ability(ONE_DON, ONCE_PER_TURN, a.When((a.Event("takes_damage", "self"), loss)), do=a.Draw(1))


@define("OP13-003", "1")
def gol_d_roger() -> a.Ability:
    """Once you have any DON!!, one of each turn's new ones goes straight to your Leader.

    It overrides a rule of the game.
    """
    return ability(do=provided(a.Compare(a.DonCount("self"), ">=", 1), a.Impose("self", a.DonPhaseGift(1))))


@define("OP13-057", "1")
def if_i_bowed_down_to_power() -> a.Ability:
    """At 1 Life or less, rest a DON!! and your Leader's attacks cannot be blocked this turn.

    Only this card says "whenever" for it.
    """
    unblockable = a.Apply(YOUR_LEADER, (a.GainKeyword("unblockable"),), "turn")
    return ability(MAIN, pay=a.RestDon(1), do=provided(a.Compare(size_of("life"), "<=", 1), unblockable))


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
