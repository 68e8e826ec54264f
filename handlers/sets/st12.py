"""Handlers for ST12."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    CHARACTER,
    ON_PLAY,
    ability,
    cost_at_most,
    in_hand,
    other_than,
    provided,
    typed,
    up_to,
    yours,
)


@define("ST12-003", "1")
def dracule_mihawk() -> a.Ability:
    """With 2 Characters or fewer, play rested a Muggy Kingdom or Slash Character of cost 4 or less, Mihawk aside.

    A type and an attribute share one noun.
    """
    kind = a.AnyOf(((typed("Muggy Kingdom"),), (a.HasAttribute(("slash",)),)))
    pupil = up_to(1, in_hand(CHARACTER, kind, cost_at_most(4), other_than("Dracule Mihawk")))
    return ability(ON_PLAY, do=provided(a.Compare(a.Count(yours()), "<=", 2), a.Play(pupil, rested=True)))
