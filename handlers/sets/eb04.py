"""Handlers for EB04."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ON_PLAY, ability, discard, typed, yours


@define("EB04-011", "2")
def scaled_neptunian() -> a.Ability:
    """Draw one card for each Neptunian that you have, then discard as many as you drew.

    The second number refers back to the first.
    """
    return ability(ON_PLAY, do=(a.Draw(a.Count(yours(typed("Neptunian")))), discard(a.Affected())))
