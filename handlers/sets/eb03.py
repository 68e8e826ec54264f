"""Handlers for EB03."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    EVENT,
    ON_PLAY,
    YOUR_TURN,
    ability,
    cost_at_most,
    in_trash,
    leader_is,
    named,
    provided,
    up_to,
)


@define("EB03-031", "1")
def vinsmoke_reiju() -> a.Ability:
    """Under Sanji, return a DON!! to resolve the Main effect of an Event in your trash that costs 7 or less.

    No other card runs an effect out of the trash.
    """
    event = up_to(1, in_trash(EVENT, a.HasTiming("main"), cost_at_most(7)))
    return ability(
        YOUR_TURN, ON_PLAY, pay=a.ReturnDon(1), do=provided(leader_is(named("Sanji")), a.RunAbility(event, "main"))
    )
