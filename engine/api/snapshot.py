"""A state with no effect under way, written by meaning: card numbers, ability ids and atoms, and nothing lowered."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec

from optcg.effects import atoms
from optcg.engine.api.naming import MOMENT_NAMES, MomentName, kinds_of, spent_abilities
from optcg.engine.core.codes import FIRST_LEADER, LARGEST_DON_DECK, MAX_CARDS, NONE, By, Mark, Step
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, cause_card, cause_origin, cause_seat
from optcg.engine.core.lasting import Deadline, Happening, InForce, Memo
from optcg.engine.core.rng import MAX_SEED
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.seat.sight import checked_cards, knows

Seat = Literal[0, 1]
Copy = Annotated[int, msgspec.Meta(ge=0, lt=MAX_CARDS)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
DonCount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_DON_DECK)]
Origin = Literal["rule", "battle", "effect", "trigger"]
Cause = tuple[Origin, Seat, Copy]

ORIGINS: dict[int, Origin] = {By.RULE: "rule", By.BATTLE: "battle", By.EFFECT: "effect", By.TRIGGER: "trigger"}
STEPS: dict[int, Literal["choose_order", "setup", "main"]] = {
    Step.CHOOSE_ORDER: "choose_order",
    Step.OPENING_EFFECTS: "setup",
    Step.MAIN: "main",
}


class Stored(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class PileCard(Stored, frozen=True):
    """`copy` names the card within the file: it is even for seat 0 and odd for seat 1."""

    number: str
    copy: Copy
    known_to: tuple[Seat, ...] = ()
    face_up: bool = False


class FieldCard(Stored, frozen=True):
    number: str
    copy: Copy
    played_in_turn: Count | None = None
    rested: bool = False
    don: DonCount = 0
    spent: tuple[str, ...] = ()


class Areas(Stored, frozen=True):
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


class Mention(Stored, frozen=True):
    copy: Copy
    moved_since: bool = False


class Context(Stored, frozen=True):
    seat: Seat
    source: Mention
    origin: Origin
    it: tuple[Mention, ...] = ()
    revealed: tuple[Mention, ...] = ()
    affected: Count = 0
    named_cost: Count = 0
    did: bool = False


class Time(Stored, frozen=True):
    moment: MomentName
    seat: Seat | None
    turn: Count


class LastingEffect(Stored, frozen=True):
    atom: atoms.Modifier | atoms.Rule | atoms.Replace
    context: Context
    seat: Seat
    card: Copy | None
    value: Annotated[int, msgspec.Meta(ge=-(2**50), le=2**50)]
    ends: Time


class DelayedEffect(Stored, frozen=True):
    actions: tuple[atoms.Action, ...]
    context: Context
    due: Time


class PastEvent(Stored, frozen=True):
    kinds: tuple[atoms.EventKind, ...]
    seat: Seat
    subject: Copy | None
    other: Copy | None
    cause: Cause
    count: Count


class Remembered(Stored, frozen=True):
    """A handler's memory on a card. `value` is plain data that only the handler's context interprets."""

    card: Mention
    key: str
    value: Any
    cards: tuple[Mention, ...] = ()
    turn: Count | None = None
    outlasts_moves: bool = False


class Snapshot(Stored, frozen=True):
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


def as_seat(seat: int) -> Seat:
    return 1 if seat else 0


def _or_none(code: int) -> int | None:
    return None if code == NONE else code


def take_snapshot(state: State) -> Snapshot:
    return SnapshotWriter(state).snapshot()


class SnapshotWriter:
    """With `renumbers`, copies are numbered by where they lie. A card's own number tells its place in the true list."""

    def __init__(self, state: State, renumbers: bool = False) -> None:
        self.state = state
        self._copies: dict[int, int] = {}
        for seat in (0, 1) if renumbers else ():
            player = state.player(seat)
            cards = [unit.card for unit in player.field] + player.trash + player.hand + player.life + player.deck
            for place, card in enumerate(cards + checked_cards(state, seat)):
                self._copies[card] = FIRST_LEADER + 2 * place + seat

    def snapshot(self) -> Snapshot:
        state = self.state
        return Snapshot(
            step=STEPS.get(state.step, "main" if state.turn else "setup"),
            turn=state.turn,
            turn_player=as_seat(state.turn_player),
            first=None if state.first == NONE else as_seat(state.first),
            seed=state.seed,
            rolls=state.rolls,
            players=(self._areas(state.player_0), self._areas(state.player_1)),
            extra_turns=state.extra_turns,
            lasting=tuple(map(self._lasting, state.lasting)),
            delayed=tuple(
                DelayedEffect(entry.waiting.ability.atom.actions, self.context(entry.waiting.scope), time_of(entry.due))
                for entry in state.delayed
            ),
            history=tuple(map(self._past_event, state.history)),
            activations=state.activations,
            positions_tried=() if self._copies else tuple(state.tried),  # they were worked out from the old numbers
            memory=tuple(self._remembered(memo) for memo in state.memos if memo.holds(state)),
        )

    def copy(self, card: int) -> int:
        return self._copies.get(card, card)

    def copies(self, cards: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.copy, cards))

    def mention(self, ref: int) -> Mention:
        return Mention(self.copy(card_of(ref)), not self.state.is_current(ref))

    def mentions(self, refs: Iterable[int]) -> tuple[Mention, ...]:
        return tuple(map(self.mention, refs))

    def cause(self, cause: int) -> Cause:
        return ORIGINS[cause_origin(cause)], as_seat(cause_seat(cause)), self.copy(cause_card(cause))

    def context(self, scope: Scope) -> Context:
        return Context(
            seat=as_seat(scope.seat),
            source=self.mention(scope.source),
            origin=ORIGINS[scope.origin],
            it=self.mentions(scope.it),
            revealed=self.mentions(scope.revealed),
            affected=scope.affected,
            named_cost=scope.named_cost,
            did=scope.did,
        )

    def pile(self, cards: Iterable[int]) -> tuple[PileCard, ...]:
        return tuple(map(self._pile_card, cards))

    def _pile_card(self, card: int) -> PileCard:
        state = self.state
        seats = tuple(as_seat(seat) for seat in (0, 1) if knows(state, seat, card))
        return PileCard(state.faces[card].number, self.copy(card), seats, state.is_marked(card, Mark.FACE_UP))

    def _field_card(self, unit: Unit) -> FieldCard:
        spent = spent_abilities(unit)
        return FieldCard(unit.face.number, self.copy(unit.card), _or_none(unit.arrived), unit.rested, unit.don, spent)

    def _areas(self, player: Player) -> Areas:
        return Areas(
            field=tuple(map(self._field_card, player.field)),
            deck=self.pile(player.deck),
            hand=self.pile(player.hand),
            trash=self.pile(player.trash),
            life=self.pile(player.life),
            don_deck=player.don_deck,
            don_active=player.don_active,
            don_rested=player.don_rested,
            don_frozen=player.don_frozen,
            turns=player.turns,
            shuffles=player.shuffles,
            decked_out=player.decked_out,
            don_frozen_active=player.don_frozen_active,
        )

    def _remembered(self, memo: Memo) -> Remembered:
        card, cards = self.mention(memo.ref), self.mentions(memo.cards)
        return Remembered(card, memo.key, memo.value, cards, _or_none(memo.turn), memo.outlasts_moves)

    def _lasting(self, effect: InForce) -> LastingEffect:
        context, card = self.context(effect.scope), _or_none(self.copy(effect.card))
        return LastingEffect(
            effect.modifier.atom, context, as_seat(effect.seat), card, effect.value, time_of(effect.ends)
        )

    def _past_event(self, event: Happening) -> PastEvent:
        subject, other = (_or_none(self.copy(card)) for card in (event.subject, event.other))
        return PastEvent(
            kinds_of(event.kinds), as_seat(event.seat), subject, other, self.cause(event.cause), event.count
        )


def time_of(deadline: Deadline) -> Time:
    return Time(MOMENT_NAMES[deadline.moment], None if deadline.seat == NONE else as_seat(deadline.seat), deadline.turn)
