"""Handlers for OP02."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ONE_DON,
    THIS,
    WHEN_ATTACKING,
    YOUR_TURN,
    ability,
    anyones,
    cost_at_most,
    discard,
    theirs,
    up_to,
    when,
)


@define("OP02-002", "1")
def monkey_d_garp() -> a.Ability:
    """In your turn, each DON!! given to your cards takes 1 off the cost of an opposing Character that costs 7 or less.

    No other card waits for a DON!! to be given.
    """
    cheapen = a.Apply(up_to(1, theirs(cost_at_most(7))), (a.Cost(-1),), "turn")
    return ability(YOUR_TURN, when("given_don", "self"), do=cheapen)


@define("OP02-064", "1")
def mr_2_bon_kurei_bentham() -> a.Ability:
    """Attacking with a DON!!, discard to put a Character of cost 2 or less under its deck. This one follows after the
    battle.

    No other effect is put off to the end of the battle.
    """
    remove = a.ToDeck(up_to(1, anyones(cost_at_most(2))))
    return ability(ONE_DON, WHEN_ATTACKING, pay=discard(), do=(remove, a.Later("end_of_battle", (a.ToDeck(THIS),))))
