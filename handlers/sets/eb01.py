"""Handlers for EB01."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import CHARACTER, ability, in_hand, typed


@define("EB01-001", "1")
def kouzuki_oden() -> a.Ability:
    """Land of Wano Characters in your hand that print no Counter count as +1000 Counters.

    It grants Counters "according to the rules", to cards in no named area.
    """
    return ability(
        do=a.Apply(in_hand(CHARACTER, typed("Land of Wano"), a.StatIs("counter", "==", 0)), (a.CounterValue(1000),))
    )
