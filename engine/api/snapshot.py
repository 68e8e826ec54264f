"""A state with no effect under way, written by meaning: card numbers, ability ids and atoms, and nothing lowered."""

from typing import Annotated, Any, Literal, get_args

import msgspec

from optcg.effects import atoms
from optcg.engine.api.naming import MOMENT_NAMES, MomentName, spent_abilities
from optcg.engine.core.codes import LARGEST_DON_DECK, MAX_CARDS, NONE, By, Mark, Step
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, cause_card, cause_origin, cause_seat, known_to
from optcg.engine.core.lasting import Deadline, Happening, InForce, Memo
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.lowering.words import EVENTS

Seat = Literal[0, 1]
Copy = Annotated[int, msgspec.Meta(ge=0, lt=MAX_CARDS)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
DonCount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_DON_DECK)]
Origin = Literal["rule", "battle", "effect", "trigger"]

ORIGINS: dict[int, Origin] = {By.RULE: "rule", By.BATTLE: "battle", By.EFFECT: "effect", By.TRIGGER: "trigger"}
STEPS: dict[int, Literal["choose_order", "setup", "main"]] = {
    Step.CHOOSE_ORDER: "choose_order",
    Step.OPENING_EFFECTS: "setup",
    Step.MAIN: "main",
}


class _Stored(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class PileCard(_Stored, frozen=True):
    """`copy` names the card within the file: it is even for seat 0 and odd for seat 1."""

    number: str
    copy: Copy
    known_to: tuple[Seat, ...] = ()
    face_up: bool = False


class FieldCard(_Stored, frozen=True):
    number: str
    copy: Copy
    played_in_turn: Count | None = None
    rested: bool = False
    don: DonCount = 0
    spent: tuple[str, ...] = ()


class Areas(_Stored, frozen=True):
    """Piles run from the bottom up."""

    field: tuple[FieldCard, ...]
    deck: tuple[PileCard, ...]
    hand: tuple[PileCard, ...]
    trash: tuple[PileCard, ...]
    life: tuple[PileCard, ...]
    don_deck: DonCount
    don_active: DonCount
    don_rested: DonCount
    don_frozen: DonCount
    turns: Count
    shuffles: Count
    decked_out: bool
    don_frozen_active: DonCount = 0


class Mention(_Stored, frozen=True):
    copy: Copy
    moved_since: bool = False


class Context(_Stored, frozen=True):
    seat: Seat
    source: Mention
    origin: Origin
    it: tuple[Mention, ...] = ()
    revealed: tuple[Mention, ...] = ()
    affected: Count = 0
    named_cost: Count = 0
    did: bool = False


class Time(_Stored, frozen=True):
    moment: MomentName
    seat: Seat | None
    turn: Count


class LastingEffect(_Stored, frozen=True):
    atom: atoms.Modifier | atoms.Rule | atoms.Replace
    context: Context
    seat: Seat
    card: Copy | None
    value: Annotated[int, msgspec.Meta(ge=-(2**50), le=2**50)]
    ends: Time


class DelayedEffect(_Stored, frozen=True):
    actions: tuple[atoms.Action, ...]
    context: Context
    due: Time


class PastEvent(_Stored, frozen=True):
    kinds: tuple[atoms.EventKind, ...]
    seat: Seat
    subject: Copy | None
    other: Copy | None
    cause: tuple[Origin, Seat, Copy]
    count: Count


class Remembered(_Stored, frozen=True):
    """A handler's memory on a card. `value` is plain data that only the handler's context interprets."""

    card: Mention
    key: str
    value: Any
    cards: tuple[Mention, ...] = ()
    turn: Count | None = None
    outlasts_moves: bool = False


class Snapshot(_Stored, frozen=True):
    step: Literal["choose_order", "setup", "main"]
    turn: Count
    turn_player: Seat
    first: Seat | None
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    rolls: Count
    players: tuple[Areas, Areas]
    extra_turns: Count = 0
    lasting: tuple[LastingEffect, ...] = ()
    delayed: tuple[DelayedEffect, ...] = ()
    history: tuple[PastEvent, ...] = ()
    activations: Count = 0
    positions_tried: tuple[Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)], ...] = ()
    memory: tuple[Remembered, ...] = ()


def _seat(seat: int) -> Seat:
    return 1 if seat else 0


def _or_none(code: int) -> int | None:
    return None if code == NONE else code


def take_snapshot(state: State) -> Snapshot:
    return Snapshot(
        step=STEPS[state.step],
        turn=state.turn,
        turn_player=_seat(state.turn_player),
        first=None if state.first == NONE else _seat(state.first),
        seed=state.seed,
        rolls=state.rolls,
        players=(_areas(state, state.player_0), _areas(state, state.player_1)),
        extra_turns=state.extra_turns,
        lasting=tuple(_lasting(state, effect) for effect in state.lasting),
        delayed=tuple(
            DelayedEffect(entry.waiting.ability.atom.actions, _context(state, entry.waiting.scope), _time(entry.due))
            for entry in state.delayed
        ),
        history=tuple(map(_past_event, state.history)),
        activations=state.activations,
        positions_tried=tuple(state.tried),
        memory=tuple(_remembered(state, memo) for memo in state.memos if memo.holds(state)),
    )


def _areas(state: State, player: Player) -> Areas:
    def stored(card: int) -> PileCard:
        seats = tuple(_seat(seat) for seat in (0, 1) if state.is_marked(card, known_to(seat)))
        return PileCard(state.faces[card].number, card, seats, state.is_marked(card, Mark.FACE_UP))

    def stored_unit(unit: Unit) -> FieldCard:
        spent = spent_abilities(unit)
        return FieldCard(unit.face.number, unit.card, _or_none(unit.arrived), unit.rested, unit.don, spent)

    return Areas(
        field=tuple(map(stored_unit, player.field)),
        deck=tuple(map(stored, player.deck)),
        hand=tuple(map(stored, player.hand)),
        trash=tuple(map(stored, player.trash)),
        life=tuple(map(stored, player.life)),
        don_deck=player.don_deck,
        don_active=player.don_active,
        don_rested=player.don_rested,
        don_frozen=player.don_frozen,
        turns=player.turns,
        shuffles=player.shuffles,
        decked_out=player.decked_out,
        don_frozen_active=player.don_frozen_active,
    )


def _mention(state: State, ref: int) -> Mention:
    return Mention(card_of(ref), not state.is_current(ref))


def _mentions(state: State, refs: list[int]) -> tuple[Mention, ...]:
    return tuple(_mention(state, ref) for ref in refs)


def _context(state: State, scope: Scope) -> Context:
    return Context(
        seat=_seat(scope.seat),
        source=_mention(state, scope.source),
        origin=ORIGINS[scope.origin],
        it=_mentions(state, scope.it),
        revealed=_mentions(state, scope.revealed),
        affected=scope.affected,
        named_cost=scope.named_cost,
        did=scope.did,
    )


def _remembered(state: State, memo: Memo) -> Remembered:
    card, cards = _mention(state, memo.ref), _mentions(state, memo.cards)
    return Remembered(card, memo.key, memo.value, cards, _or_none(memo.turn), memo.outlasts_moves)


def _time(deadline: Deadline) -> Time:
    return Time(MOMENT_NAMES[deadline.moment], None if deadline.seat == NONE else _seat(deadline.seat), deadline.turn)


def _lasting(state: State, effect: InForce) -> LastingEffect:
    context = _context(state, effect.scope)
    return LastingEffect(
        effect.modifier.atom, context, _seat(effect.seat), _or_none(effect.card), effect.value, _time(effect.ends)
    )


def _past_event(event: Happening) -> PastEvent:
    kinds = tuple(kind for kind in get_args(atoms.EventKind) if event.kinds & EVENTS[kind])
    cause = (ORIGINS[cause_origin(event.cause)], _seat(cause_seat(event.cause)), cause_card(event.cause))
    return PastEvent(kinds, _seat(event.seat), _or_none(event.subject), _or_none(event.other), cause, event.count)
