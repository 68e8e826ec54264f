"""What an ability is worth in no position in particular: for cards in hand, and for effects that lie turns ahead.

The figures are rough points, as in `weights`. How much they count for is fitted.
"""

from collections.abc import Sequence

from optcg.engine.core.codes import NONE, Area, Side
from optcg.engine.ops.amounts import Fixed
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep, StepKind

_UNKNOWN_COUNT = 2
_USUAL_COST_LIMIT = 5
_UNEXPLAINED = 100

# To the player concerned, for each card or DON!!.
_PLAYER_DEEDS = {
    StepKind.DRAW: 100,
    StepKind.PAY_DON: -25,
    StepKind.ADD_DON: 60,
    StepKind.RETURN_DON: -35,
    StepKind.DAMAGE: -170,
    StepKind.EXTRA_TURN: 400,
    StepKind.WIN: 400,
}
_AREAS = {Area.DECK: 0, Area.TRASH: 0, Area.HAND: 90, Area.LIFE: 220}

# To the ability's controller, whose choice they are.
_CARD_DEEDS = {
    StepKind.REST: 45,
    StepKind.READY: 45,
    StepKind.GIVE_DON: 45,
    StepKind.MODIFY: 50,
    StepKind.SWAP: 50,
    StepKind.REDIRECT: 90,
    StepKind.INVOKE: 90,
}


def typical_worth(steps: Sequence[PlanStep]) -> int:
    """Of several modes, only the first is counted."""
    total = at = 0
    while at < len(steps):
        step = steps[at]
        total += _step_worth(step)
        is_jump = step.kind == StepKind.SKIP and step.condition is None and step.length > 0
        at += 1 + (step.length if is_jump else 0)
    return max(total, 0)


def _step_worth(step: PlanStep) -> int:
    if step.kind in (StepKind.LATER, StepKind.SCRIPT):
        return _UNEXPLAINED if step.inner is None else step.inner.typical
    count = 1 if step.amount is None else step.amount.number if isinstance(step.amount, Fixed) else _UNKNOWN_COUNT
    sign = -1 if step.side == Side.OPPONENT or (step.side == Side.ANY and not step.is_cost) else 1
    cost = _USUAL_COST_LIMIT if step.cost_limit == NONE else min(step.cost_limit, 10)
    if step.kind in _PLAYER_DEEDS:
        return sign * _PLAYER_DEEDS[step.kind] * min(count, 5)
    if step.kind == StepKind.PLAY:
        return sign * min(count, 3) * (45 * cost + (0 if step.origin == Area.HAND else 50))
    if step.kind in (StepKind.MOVE, StepKind.KO):
        before = _AREAS.get(step.origin, 0)
        if step.from_field:
            before = 100 + 35 * cost if sign < 0 else 120
        return sign * min(count, 3) * (_AREAS[step.to] - before)
    return _CARD_DEEDS.get(step.kind, 0) * min(count, 3) // (-2 if step.is_cost else 1)
