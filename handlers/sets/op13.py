"""Handlers for OP13."""

from optcg.effects import atoms as a
from optcg.handlers import define


@define("OP13-079", "1")
def imu() -> list[a.Ability]:
    """Bars Events that cost 2 or more from the deck, and may open the game with a Mary Geoise Stage out of it.

    One sentence holds both a deck-building rule and an auto effect.
    """
    costly_events = (a.IsCategory(("event",)), a.StatIs("cost", ">=", 2))
    stage = a.Cards("self", ("deck",), (a.IsCategory(("stage",)), a.HasType(("Mary Geoise",))), 1, up_to=True)
    return [
        a.Ability("1", actions=(a.DeckExcludes(costly_events),)),
        a.Ability("1", (a.Timing("start_of_game"),), actions=(a.Play(stage),)),
    ]
