"""Answers to the questions that effects ask: whether to, which card, how many, and in what order."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, YES, Area, Ask, By, End
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import NO_CARDS, card_of, cause_origin, joined, only, owner_of
from optcg.engine.ops.picking import PickFromEnd
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.don import is_don, is_rested_don
from optcg.engine.rules.moving import Moving
from optcg.engine.rules.replacement import Replacing
from optcg.simulations.agents.heuristic.reading.lookups import plan_of, profile_of
from optcg.simulations.agents.heuristic.reading.profiles import PlanStep, StepKind
from optcg.simulations.agents.heuristic.worth.card_moves import deck_loss, leaving_loss
from optcg.simulations.agents.heuristic.worth.forecast import (
    ability_worth,
    branch_worth,
    card_worth,
    counted_worth,
    steps_worth,
    unseen_worth,
)
from optcg.simulations.agents.heuristic.worth.hand import hand_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import share

_COMMONEST_COST: Final = 4
_ANY_POWER: Final = 20_000


def answer_effect(outlook: Outlook) -> i64:
    """The option of the highest worth; of equals, the first."""
    options = outlook.state.options
    if len(options) == 1:
        return options[0]
    best: i64 = PASS
    best_worth: i64 = 0
    is_first = True
    for option in options:
        outlook.start_forecast(NONE, 0)
        worth = _option_worth(outlook, option)
        if is_first or worth > best_worth or (worth == best_worth and option == PASS):
            best = option
            best_worth = worth
            is_first = False
    return best


def _option_worth(outlook: Outlook, option: i64) -> i64:
    state = outlook.state
    task = state.tasks[-1]
    if state.asking == Ask.TAKE_DON:
        return _take_don_worth(outlook, option)
    if isinstance(task, Frame):
        return _frame_worth(outlook, task, option)
    if isinstance(task, Moving):
        return _end_worth(outlook, task, option) if state.asking == Ask.END else _order_worth(outlook, task, option)
    if isinstance(task, Damaging):
        return _trigger_worth(outlook, card_of(task.checked), option)
    if isinstance(task, Replacing):
        return 0 if option == PASS else _replacement_worth(outlook, task, option)
    if isinstance(task, Queue):
        return 1 if plan_of(task.waiting[option].ability).prepares else 0
    unit = state.unit(option) if state.asking == Ask.MAKE_ROOM else None
    if unit is not None:
        return -leaving_loss(outlook, unit)
    return 0 if option == PASS else 1


def _frame_worth(outlook: Outlook, frame: Frame, option: i64) -> i64:
    steps = plan_of(frame.ability).steps
    step = steps[frame.at]
    end: i64 = len(steps)
    asking = outlook.state.asking
    if step.kind == StepKind.SCRIPT:
        return _script_worth(outlook, frame, step, option)
    if asking == Ask.USE:
        if option == YES:
            return branch_worth(outlook, steps, frame.at + 1, end, frame.scope, True)
        if step.kind == StepKind.MAY:
            return branch_worth(outlook, steps, frame.at + 1 + step.length, end, frame.scope, False)
        return _waiting_worth(outlook, frame)
    if asking == Ask.MODE:
        return branch_worth(outlook, steps, frame.at + step.starts[option], end, frame.scope, True)
    if asking == Ask.PICK:
        return _pick_worth(outlook, frame, steps, option)
    if asking == Ask.NUMBER:
        return _number_worth(outlook, frame, steps, option)
    if asking == Ask.PLAYER:
        return 0 if option == PASS else unseen_worth(outlook, step, option, 1)
    return 1 if option == End.TOP else 0


def _waiting_worth(outlook: Outlook, frame: Frame) -> i64:
    """Declining a [Once Per Turn] defence keeps it for a later attack."""
    is_defence = frame.ability.bit != 0 and outlook.state.turn_player != outlook.seat and outlook.state.attacker != NONE
    return outlook.weights.block_patience // 2 if is_defence and outlook.attacks_left() else 0


def _pick_worth(outlook: Outlook, frame: Frame, steps: list[PlanStep], option: i64) -> i64:
    step = steps[frame.at]
    scope = frame.scope.clone()
    if step.kind == StepKind.SWAP:
        return _swap_worth(outlook, frame, option)
    worth = i64(0) if option == PASS else card_worth(outlook, step, scope, option)
    if not step.feeds:
        is_unpaid = option == PASS and step.is_cost and not len(frame.picked)
        return -outlook.weights.card * 10 if is_unpaid else worth
    picked = frame.picked if option == PASS else joined(frame.picked, only(option))
    if step.binds:
        scope.it = vec[i64]([outlook.state.ref(card) for card in picked])
    return worth + _sequel_worth(outlook, steps, frame.at, scope, len(picked))


def _sequel_worth(outlook: Outlook, steps: list[PlanStep], at: i64, scope: Scope, count: i64) -> i64:
    """The rest of the effect, once the op at that place has acted on so many cards."""
    if not count and steps[at].is_cost:
        return 0
    scope.affected = count
    scope.did = count > 0
    return steps_worth(outlook, steps, at + 1, len(steps), scope)


def _swap_worth(outlook: Outlook, frame: Frame, option: i64) -> i64:
    """Of two cards that swap their power, a weak one that has yet to attack should get a strong one's that cannot."""
    unit = None if option == PASS else outlook.state.unit(option)
    if unit is None:
        return -outlook.weights.card * 1000
    gains = (_ANY_POWER if outlook.is_ready(unit) else 0) - unit.base_power
    return -gains if len(frame.picked) else gains


def _number_worth(outlook: Outlook, frame: Frame, steps: list[PlanStep], number: i64) -> i64:
    step = steps[frame.at]
    scope = frame.scope.clone()
    seat = scope.seat ^ (step.side & 1)
    take = step.take
    worth = number
    if step.kind == StepKind.NAME_COST:
        return _named_cost_worth(outlook, number)
    if step.kind == StepKind.DRAW:
        return outlook.weights.draw * number - deck_loss(outlook, seat, number)
    if step.kind == StepKind.RETURN_DON or step.kind == StepKind.DETACH_DON:
        worth = outlook.signed(seat, counted_worth(outlook, step, seat, number))
    elif isinstance(frame.op(), PickFromEnd):
        worth = unseen_worth(outlook, step, frame.choice & 1, number)
    elif take is not None and step.origin != NONE:
        worth = unseen_worth(outlook, step, seat, number)
    elif take is not None:
        worth = number * card_worth(outlook, step, scope, take.candidates(outlook.state, scope, NO_CARDS)[0])
    return worth + _sequel_worth(outlook, steps, frame.at, scope, number) if step.feeds else worth


def _named_cost_worth(outlook: Outlook, cost: i64) -> i64:
    """A guess at the top of the opponent's deck: the card itself if it is known, else the costs seen so far."""
    faces = outlook.state.faces
    foe = outlook.foe
    if foe.deck and outlook.sees(foe.deck[-1]):
        return 1 if faces[foe.deck[-1]].cost == cost else 0
    seen: i64 = 1 if cost == _COMMONEST_COST else 0
    for card in foe.trash:
        if faces[card].cost == cost:
            seen += 2
    return seen


def _script_worth(outlook: Outlook, frame: Frame, step: PlanStep, option: i64) -> i64:
    """A handler's own question: more of what it says it does is better, if that is good for this seat."""
    if option == PASS or outlook.state.asking == Ask.MODE:
        return 0
    worth = steps_worth(outlook, [step], 0, 1, frame.scope.clone())
    return option if worth >= 0 else -option


def _take_don_worth(outlook: Outlook, holder: i64) -> i64:
    """DON!! that has done its work goes first."""
    if holder == PASS:
        return 0
    if is_don(holder):
        return outlook.signed(owner_of(holder), 4 if is_rested_don(holder) else 2)
    unit = outlook.state.unit(holder)
    if unit is None or unit.don <= profile_of(unit.face).wants_don:
        return 1
    is_fighting = outlook.state.attacker != NONE and card_of(outlook.state.attacker) == holder
    return 1 if is_fighting or outlook.is_ready(unit) else 5


def _draw_appeal(outlook: Outlook, card: i64) -> i64:
    """How much better than an unseen card it is for this seat that the card comes next."""
    if not outlook.sees(card):
        return 0
    if owner_of(card) != outlook.seat:
        return _COMMONEST_COST - outlook.state.faces[card].cost
    return hand_worth(outlook, card) - outlook.weights.searched_card


def _order_worth(outlook: Outlook, task: Moving, card: i64) -> i64:
    worth = _draw_appeal(outlook, card)
    if task.to.area == Area.LIFE and outlook.sees(card) and outlook.state.faces[card].trigger is not None:
        worth += outlook.signed(owner_of(card), outlook.weights.card)
    return worth


def _end_worth(outlook: Outlook, task: Moving, end: i64) -> i64:
    if end == End.BOTTOM:
        return 0
    total: i64 = 0
    for card in task.cards:
        total += _order_worth(outlook, task, card)
    return total


def _trigger_worth(outlook: Outlook, card: i64, option: i64) -> i64:
    trigger = outlook.state.faces[card].trigger
    if option == PASS or trigger is None:
        return hand_worth(outlook, card)
    scope = outlook.state.scope_of(card)
    scope.origin = By.TRIGGER
    return share(ability_worth(outlook, trigger, scope), outlook.weights.trigger_share)


def _replacement_worth(outlook: Outlook, task: Replacing, option: i64) -> i64:
    """What the replacement saves, less what it takes."""
    state = outlook.state
    offer = task.offers[option]
    worth = ability_worth(outlook, offer.ability, offer.scope.clone())
    for ref in offer.scope.it:
        unit = state.unit_at(ref)
        if unit is outlook.me.field[0]:
            worth += outlook.hit_loss(len(outlook.me.life))
        elif unit is not None:
            loss = outlook.knock_out_loss(unit) if cause_origin(task.cause) == By.BATTLE else outlook.unit_worth(unit)
            worth += outlook.signed(owner_of(unit.card), loss)
    return worth
