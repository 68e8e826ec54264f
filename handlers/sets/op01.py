"""Handlers for OP01."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    COUNTER,
    IT,
    ONCE_PER_TURN,
    ONE_DON,
    YOUR_TURN,
    ability,
    discard,
    may,
    other_than,
    power,
    provided,
    ready_don,
    size_of,
    typed,
    up_to,
    when,
    your_fighters,
    yours,
)


@define("OP01-004", "1")
def usopp() -> a.Ability:
    """With a DON!!, the opponent's first Event in your turn draws you a card.

    Its timing stands after its effect.
    """
    return ability(ONE_DON, YOUR_TURN, ONCE_PER_TURN, when("event_activated", "opponent"), do=a.Draw(1))


@define("OP01-029", "1")
def radical_beam() -> a.Ability:
    """A Counter of +2000, or +4000 when you are down to 2 Life.

    The second boost states no duration; it shares the first one's.
    """
    low_life = a.Compare(size_of("life"), "<=", 2)
    return ability(
        COUNTER, do=(power(up_to(1, your_fighters()), 2000, "battle"), provided(low_life, power(IT, 2000, "battle")))
    )


@define("OP01-031", "1")
def kouzuki_oden() -> a.Ability:
    """Once a turn, discard a Land of Wano card to ready up to 2 DON!!.

    Its cost says "can" where all others say "may".
    """
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, pay=discard(1, typed("Land of Wano")), do=ready_don(2))


@define("OP01-062", "1")
def crocodile() -> a.Ability:
    """With a DON!!, using an Event lets you draw if you hold 4 cards or fewer, for one card a turn.

    It spells out its once-per-turn limit as a condition.
    """
    small_hand = a.Compare(size_of("hand"), "<=", 4)
    return ability(ONE_DON, ONCE_PER_TURN, when("event_activated", "self"), do=provided(small_hand, may(a.Draw(1))))


@define("OP01-099", "1")
def kurozumi_semimaru() -> a.Ability:
    """Battles cannot K.O. your Kurozumi Clan Characters, Semimaru aside.

    Its "your" stands on the exception and not on the subject.
    """
    clan = yours(typed("Kurozumi Clan"), other_than("Kurozumi Semimaru"))
    return ability(do=a.Apply(clan, (a.Protected("ko", a.Cause("battle")),)))
