"""Handlers for OP16."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    CHARACTER,
    MAIN,
    THIS,
    THIS_IN_HAND,
    TRIGGER,
    ability,
    cost_at_least,
    cost_at_most,
    in_hand,
    in_trash,
    leader_is,
    named,
    provided,
    size_of,
    up_to,
    yours,
)


@define("OP16-015", "1")
def monkey_d_luffy() -> a.Ability:
    """In hand it costs 2 less under a Leader with Ace in its name, once you have 6 DON!!.

    No other card matches part of a name.
    """
    needs = a.And((leader_is(a.Named(("Ace",), partial=True)), a.Compare(a.DonCount("self"), ">=", 6)))
    return ability(do=provided(needs, a.Apply(THIS_IN_HAND, (a.Cost(-2),))))


@define("OP16-084", "1")
def kouzuki_momonosuke() -> a.Ability:
    """Once it costs 20 or more, trash it; with 9 DON!!, the cost-9 Momonosuke comes back from your trash.

    No other cost puts a filter on "this Character".
    """
    grown_up = a.Play(up_to(1, in_trash(named("Kouzuki Momonosuke"), a.StatIs("cost", "==", 9))))
    return ability(
        ACTIVATE_MAIN,
        a.Requires(a.Matches(THIS, (cost_at_least(20),))),
        pay=a.Trash(THIS),
        do=provided(a.Compare(a.DonCount("self"), ">=", 9), grown_up),
    )


@define("OP16-100", "1")
def hallowed_glacier_slash() -> a.Ability:
    """Rest 2 DON!! to ready your Leader Yamato, if an opposing Character has been K.O.'d this turn.

    It asks about a K.O. earlier in the turn.
    """
    after_ko = a.Happened(a.Event("knocked_out", "opponent", (CHARACTER,)))
    return ability(
        MAIN, pay=a.RestDon(2), do=provided(after_ko, a.SetActive(yours(named("Yamato"), zones=("leader",))))
    )


@define("OP16-105", "trigger")
def gecko_moria() -> a.Ability:
    """At 1 Life or less, bring back one each of Absalom, Dr. Hogback and Perona that cost 4 or less.

    A filter set off by a comma covers three targets.
    """
    crew = tuple(up_to(1, in_trash(named(name), cost_at_most(4))) for name in ("Absalom", "Dr. Hogback", "Perona"))
    return ability(TRIGGER, do=provided(a.Compare(size_of("life"), "<=", 1), a.Play(a.Both(crew))))


@define("OP16-118", "1")
def portgas_d_ace_118() -> a.Ability:
    """Characters of 8000 power in your hand are +2000 Counters.

    No other card rewrites a Counter.
    """
    return ability(do=a.Apply(in_hand(CHARACTER, a.StatIs("power", "==", 8000)), (a.CounterValue(2000),)))
