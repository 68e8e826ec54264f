"""Handlers for ST31."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ON_PLAY, ability, power, theirs, typed, up_to, yours


@define("ST31-004", "2")
def monkey_d_luffy() -> a.Ability:
    """One opposing Character loses 1000 power this turn for each Straw Hat Crew card on your field.

    Its "for every" opens the sentence. It all falls on one card, as in ruling OP06-014#1.
    """
    crew = a.Count(yours(typed("Straw Hat Crew"), zones=("leader", "characters", "stage")))
    return ability(ON_PLAY, do=power(up_to(1, theirs()), a.Scaled(crew, -1000), "turn"))
