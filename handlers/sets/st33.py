"""Handlers for ST33."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import THIS_IN_HAND, ability, provided


@define("ST33-004", "1")
def borsalino() -> a.Ability:
    """In hand it costs 3 less in any turn in which an effect has made you discard.

    It asks about a discard earlier in the turn.
    """
    return ability(do=provided(a.Happened(a.Event("discards", "self")), a.Apply(THIS_IN_HAND, (a.Cost(-3),))))
