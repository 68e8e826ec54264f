"""Handlers for ST32."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    CHARACTER,
    ON_PLAY,
    ability,
    cost_at_most,
    in_hand,
    leader_is,
    named,
    provided,
    up_to,
)


@define("ST32-003", "2")
def dracule_mihawk() -> a.Ability:
    """Under a Slash Leader, play a Perona or a Slash Character of cost 5 or less.

    Only this card says "either ... or has".
    """
    slash = a.HasAttribute(("slash",))
    pupil = in_hand(CHARACTER, cost_at_most(5), a.AnyOf(((named("Perona"),), (slash,))))
    return ability(ON_PLAY, do=provided(leader_is(slash), a.Play(up_to(1, pupil))))
