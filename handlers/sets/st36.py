"""Handlers for ST36."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ON_OPPONENTS_ATTACK, ONCE_PER_TURN, ability, exactly, named, your_fighters


@define("ST36-005", "1")
def eustass_captain_kid() -> a.Ability:
    """Once a turn, turn your top or bottom Life card face-down to draw an attack onto a Kid of 5000 base power or more.

    Only this card words the new target so.
    """
    kid = exactly(1, your_fighters(named('Eustass"Captain"Kid'), a.StatIs("base_power", ">=", 5000)))
    return ability(
        ON_OPPONENTS_ATTACK,
        ONCE_PER_TURN,
        pay=a.TurnLife(a.Top("self", "life", end="either"), face_up=False),
        do=a.Redirect(kid),
    )
