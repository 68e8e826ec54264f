"""Actions on cards: for each, its verb op, the areas that it can reach and the cards that it can act on."""

from typing import Literal, NamedTuple, TypeAlias, assert_never

import msgspec

from optcg.effects import atoms
from optcg.engine.core.codes import Area, Category
from optcg.engine.core.program import Modifier, Op, Test
from optcg.engine.lowering import words
from optcg.engine.lowering.nouns import Nouns, checked_number
from optcg.engine.lowering.targets import binds_it, lower_target, zones_of
from optcg.engine.lowering.words import FIELD_ZONES, LoweringError
from optcg.engine.ops import cards, continuous, filters, game_flow
from optcg.engine.ops.don import GiveDon
from optcg.engine.rules.moving import KNOCKED_OUT, Destination

CardAction: TypeAlias = (
    atoms.KO
    | atoms.Trash
    | atoms.ToHand
    | atoms.ToDeck
    | atoms.ToLife
    | atoms.Play
    | atoms.Select
    | atoms.Look
    | atoms.Reveal
    | atoms.TurnLife
    | atoms.Rest
    | atoms.SetActive
    | atoms.GiveDon
    | atoms.Apply
    | atoms.SwapBasePower
    | atoms.Redirect
    | atoms.RunAbility
    | atoms.ActivateEvent
)

# A cost and a replacement are carried out in full or not at all, so they offer only cards that the verb can act on.
Role = Literal["effect", "cost", "replacement"]

_OFF_FIELD = frozenset({"hand", "trash", "deck", "life", "looked"})
_MOVABLE = _OFF_FIELD | FIELD_ZONES
_RESTABLE = FIELD_ZONES | {"cost_area"}


class _Plan(NamedTuple):
    verb: cards.Verb
    reach: frozenset[str]
    always_needs: Test | None = None  # no other card is ever offered
    cost_needs: Test | None = None  # as a cost or a replacement, no other card is offered


def _unless_don(test: Test) -> Test:
    """A player may pick a card to no effect, but not a DON!! (rulings ST02-017#1, ST02-008#1)."""
    return filters.EitherTest(filters.NotTest(filters.CategoryTest(Category.DON)), test)


def _send(to: Destination) -> _Plan:
    return _Plan(cards.Send(to), _MOVABLE, cost_needs=filters.MovableTest(to))


def _stack(target: atoms.Target, to: Destination) -> _Plan:
    """Cards off the end of a deck move one by one (3-2-3), whether or not their player knows them."""
    to.keeps_order = isinstance(target, atoms.Top) and target.zone == "deck"
    return _send(to)


def _plan(action: CardAction, modifiers: list[Modifier], role: Role) -> _Plan:
    match action:
        case atoms.KO():
            # A card that cannot be K.O.'d may still be picked for a cost, which then goes unpaid (ruling OP05-087#1).
            possible = filters.MovableTest(Destination(Area.TRASH) if role == "cost" else KNOCKED_OUT)
            return _Plan(cards.Send(KNOCKED_OUT), FIELD_ZONES, cost_needs=possible)
        case atoms.Trash():
            return _send(Destination(Area.TRASH))
        case atoms.ToHand():
            return _send(Destination(Area.HAND, reveal=action.reveal))
        case atoms.ToDeck():
            return _stack(action.target, Destination(Area.DECK, words.ENDS[action.end]))
        case atoms.ToLife():
            to = Destination(Area.LIFE, words.ENDS[action.end], face_up=action.face_up, reveal=action.reveal)
            return _stack(action.target, to)
        case atoms.Play():
            return _Plan(cards.Play(action.rested), _OFF_FIELD, filters.PlayableTest())
        case atoms.Select():
            return _Plan(cards.Verb(), _MOVABLE | _RESTABLE)
        case atoms.Look() | atoms.Reveal():
            return _Plan(cards.Show(isinstance(action, atoms.Reveal)), _OFF_FIELD)
        case atoms.TurnLife():
            facing_away = filters.NotTest(filters.FaceUpTest()) if action.face_up else filters.FaceUpTest()
            return _Plan(cards.TurnLife(action.face_up), frozenset({"life", "looked"}), cost_needs=facing_away)
        case atoms.Rest():
            return _Plan(cards.Rest(), _RESTABLE, _unless_don(filters.RestableTest()), filters.RestableTest())
        case atoms.SetActive():
            return _Plan(cards.SetActive(), _RESTABLE, _unless_don(filters.RestedTest(True)), filters.RestedTest(True))
        case atoms.GiveDon():
            return _give_don(action)
        case atoms.Apply():
            verb = continuous.Apply(modifiers, words.SPANS[action.duration])
            if action.modifiers == (atoms.StaysRested(),) and action.duration == "next_refresh":
                return _Plan(verb, _RESTABLE, _unless_don(filters.RestedTest(True)))
            return _Plan(verb, FIELD_ZONES)
        case atoms.SwapBasePower():
            return _Plan(continuous.SwapBasePower(modifiers[0], words.SPANS[action.duration]), FIELD_ZONES)
        case atoms.Redirect():
            return _Plan(game_flow.Redirect(), FIELD_ZONES)
        case atoms.RunAbility():
            return _Plan(game_flow.RunAbility(words.TIMINGS[action.timing]), _MOVABLE)
        case atoms.ActivateEvent():
            return _Plan(game_flow.ActivateEvent(), frozenset({"hand"}), filters.TimingTest(words.TIMINGS["main"]))
    assert_never(action)


def reach_of(action: CardAction) -> frozenset[str]:
    """The areas whose cards the action can act on."""
    return FIELD_ZONES if isinstance(action, atoms.SwapBasePower) else _plan(action, [], "effect").reach


def _is_one_pick(target: atoms.Target) -> bool:
    return isinstance(target, atoms.Either) or (isinstance(target, atoms.Cards) and target.count == 1)


def _give_don(action: atoms.GiveDon) -> _Plan:
    places = words.DON_PLACES[action.source]
    count = checked_number(action.count)
    fewest = count if not action.up_to else 1 if _is_one_pick(action.target) else 0
    needed = filters.CanBeGivenDonTest(places, max(fewest, 1))
    return _Plan(GiveDon(fewest, count, places), FIELD_ZONES, filters.CanBeGivenDonTest(places, 1), needed)


def _target_of(action: CardAction) -> atoms.Target:
    """Giving no DON!! is offered as picking no card, which saves the player a question."""
    target = action.target
    if not (isinstance(action, atoms.GiveDon) and action.up_to and _is_one_pick(target)):
        return target
    if isinstance(target, atoms.Either):
        parts = (
            msgspec.structs.replace(part, up_to=True) if isinstance(part, atoms.Cards) else part
            for part in target.targets
        )
        return atoms.Either(tuple(parts))
    return msgspec.structs.replace(target, up_to=True)


def lower_card_action(nouns: Nouns, action: CardAction, modifiers: list[Modifier], role: Role) -> list[Op]:
    """The ops that pick the cards, then the verb."""
    plan = _plan(action, modifiers, role)
    target = _target_of(action)
    if stray := zones_of(target) - plan.reach:
        raise LoweringError(f"{type(action).__name__} cannot act on cards in: {', '.join(sorted(stray))}")
    follows = isinstance(plan.verb, cards.MovingVerb) and isinstance(target, atoms.Ref) and target.to != "rest"
    plan.verb.binds = binds_it(target) or follows or isinstance(action, atoms.Select)
    eligible = (None if role == "effect" else plan.cost_needs) or plan.always_needs
    return [*lower_target(nouns, target, eligible), plan.verb]
