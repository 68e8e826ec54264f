"""Handlers for OP18."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    OPPONENTS_TURN,
    THIS,
    ability,
    leader_is,
    named,
    provided,
)


@define("OP18-004", "1")
def karoo() -> a.Ability:
    """Grows with its power: Rush from 5000, Banish from 6000 and Unblockable from 7000.

    No other card has tiers of its own power.
    """
    tiers: dict[int, a.Keyword] = {5000: "rush", 6000: "banish", 7000: "unblockable"}
    return ability(
        do=tuple(
            provided(a.Matches(THIS, (a.StatIs("power", ">=", least),)), a.Apply(THIS, (a.GainKeyword(keyword),)))
            for least, keyword in tiers.items()
        )
    )


@define("OP18-071", "2")
def trebol() -> a.Ability:
    """Under Sugar, it has Blocker and 2000 more power in the opponent's turn.

    Its text puts a name in the braces of a type, and misspells a word.
    """
    guard = a.Apply(THIS, (a.GainKeyword("blocker"), a.Power(2000)))
    return ability(OPPONENTS_TURN, do=provided(leader_is(named("Sugar")), guard))
