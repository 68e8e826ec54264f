"""Handlers for ST13."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ON_PLAY, ability, exactly, looked_at, yours


@define("ST13-003", "1")
def monkey_d_luffy() -> a.Ability:
    """Your face-up Life cards go under your deck and never into your hand.

    It overrides a rule of the game.
    """
    return ability(do=a.Impose("self", a.FaceUpLifeToDeck()))


@define("ST13-016", "2")
def yamato() -> a.Ability:
    """See all your Life cards, put one on top of your deck and arrange the others.

    Its count has no noun.
    """
    return ability(
        ON_PLAY, do=(a.Look(yours(zones=("life",))), a.ToDeck(exactly(1, looked_at()), "top"), a.ToLife(a.Ref("rest")))
    )
