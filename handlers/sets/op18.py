"""Handlers for OP18."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    OPPONENTS_TURN,
    THIS,
    TRIGGER,
    ability,
    in_hand,
    leader_is,
    named,
    other_than,
    provided,
    type_includes,
    up_to,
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


@define("OP18-105", "trigger")
def spandam() -> a.Ability:
    """Under a CP Leader, show another CP card from your hand and resolve its Trigger.

    No other card runs a Trigger out of the hand.
    """
    show = a.Reveal(up_to(1, in_hand(type_includes("CP"), other_than("Spandam"))))
    return ability(
        TRIGGER, do=provided(leader_is(type_includes("CP")), show, a.RunAbility(a.Ref("revealed"), "trigger"))
    )
