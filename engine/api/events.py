"""Typed events: a game's log as users, narration and replays see it."""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec

from optcg.effects.atoms.words import snake_case
from optcg.engine.api.naming import (
    AREA_NAMES,
    DON_NAMES,
    ENDING_NAMES,
    MOMENT_NAMES,
    REASONS,
    AreaName,
    DonPlace,
    EndingName,
    MomentName,
    Reason,
    effect_name,
)
from optcg.engine.core.codes import NONE, Manner, Note
from optcg.engine.core.ids import known_to
from optcg.engine.core.program import Ability, Modifier
from optcg.engine.core.records import Record
from optcg.engine.core.state import State

_MANNERS = (Manner.BOTTOM, Manner.FACE_UP, Manner.RESTED)


class Piece(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A card in an event. `copy` follows one physical card through the game; one seat's events leave it out."""

    number: str | None
    copy: int | None = None


class _Event(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="event", tag=snake_case):
    seat: int


class TurnBegan(_Event, frozen=True):
    turn: int


class TurnEnded(_Event, frozen=True):
    turn: int


class Mulliganed(_Event, frozen=True):
    pass


class Shuffled(_Event, frozen=True):
    pass


class Moved(_Event, frozen=True):
    """`seen_by` lists the seats that know which card it is."""

    card: Piece
    origin: AreaName
    to: AreaName
    reason: Reason
    seen_by: tuple[int, ...]
    bottom: bool = False
    face_up: bool = False
    rested: bool = False


class Shown(_Event, frozen=True):
    """A card of `seat` is revealed, or looked at."""

    card: Piece
    zone: AreaName
    seen_by: tuple[int, ...]


class Flipped(_Event, frozen=True):
    card: Piece
    face_up: bool


class Turned(_Event, frozen=True):
    """A card becomes rested or active."""

    card: Piece
    rested: bool


class DonMoved(_Event, frozen=True):
    count: int
    origin: DonPlace
    to: DonPlace
    giver: Piece | None = None
    taker: Piece | None = None


class AbilityUsed(_Event, frozen=True):
    card: Piece
    ability: str


class Modified(_Event, frozen=True):
    """A lasting effect begins on a card of `seat`, or with no card on that player. `effect` names its atom."""

    card: Piece | None
    effect: str
    value: int
    until: MomentName


class Attacked(_Event, frozen=True):
    card: Piece
    target: Piece


class Blocked(_Event, frozen=True):
    card: Piece


class Redirected(_Event, frozen=True):
    card: Piece


class Countered(_Event, frozen=True):
    card: Piece
    target: Piece
    power: int


class Clashed(_Event, frozen=True):
    """The Damage Step's comparison of power."""

    card: Piece
    power: int
    target: Piece
    target_power: int


class Damaged(_Event, frozen=True):
    points: int


class GameEnded(msgspec.Struct, frozen=True, tag_field="event", tag=snake_case):
    winner: int | None
    reason: EndingName


Event: TypeAlias = (
    TurnBegan
    | TurnEnded
    | Mulliganed
    | Shuffled
    | Moved
    | Shown
    | Flipped
    | Turned
    | DonMoved
    | AbilityUsed
    | Modified
    | Attacked
    | Blocked
    | Redirected
    | Countered
    | Clashed
    | Damaged
    | GameEnded
)


def events_of(state: State, records: Iterable[Record], viewer: int | None = None) -> list[Event]:
    """The records as events: all of each, or what one seat may know."""
    return [_event(state, record, viewer) for record in records]


def _event(state: State, record: Record, viewer: int | None) -> Event:
    def piece(card: int, is_seen: bool = True) -> Piece:
        number = state.faces[card].number
        return Piece(number, card) if viewer is None else Piece(number if is_seen else None)

    def any_piece(card: int) -> Piece | None:
        return None if card == NONE else piece(card)

    seat, amount = record.seat, record.amount
    seen_by = tuple(player for player in (0, 1) if record.seen_by & known_to(player))
    match record.kind:
        case Note.MOVE:
            card = piece(record.card, viewer in seen_by)
            bottom, face_up, rested = (bool(record.other & bit) for bit in _MANNERS)
            origin, to = AREA_NAMES[record.origin], AREA_NAMES[record.to]
            return Moved(seat, card, origin, to, REASONS[record.why], seen_by, bottom, face_up, rested)
        case Note.DON:
            source, place = DON_NAMES[record.origin], DON_NAMES[record.to]
            return DonMoved(seat, amount, source, place, any_piece(record.other), any_piece(record.card))
        case Note.REST:
            return Turned(seat, piece(record.card), bool(amount))
        case Note.SHOW:
            return Shown(seat, piece(record.card, viewer in seen_by), AREA_NAMES[record.origin], seen_by)
        case Note.FLIP:
            return Flipped(seat, piece(record.card), bool(amount))
        case Note.ABILITY:
            assert isinstance(record.detail, Ability)
            return AbilityUsed(seat, piece(record.card), record.detail.atom.id)
        case Note.MODIFY:
            assert isinstance(record.detail, Modifier)
            until = MOMENT_NAMES[record.until]
            return Modified(seat, any_piece(record.card), effect_name(record.detail.atom), amount, until)
        case Note.ATTACK:
            return Attacked(seat, piece(record.card), piece(record.other))
        case Note.BLOCK:
            return Blocked(seat, piece(record.card))
        case Note.REDIRECT:
            return Redirected(seat, piece(record.card))
        case Note.COUNTER:
            return Countered(seat, piece(record.card), piece(record.other), amount)
        case Note.CLASH:
            return Clashed(seat, piece(record.card), amount, piece(record.other), record.defence)
        case Note.DAMAGE:
            return Damaged(seat, amount)
        case Note.TURN:
            return TurnBegan(seat, amount)
        case Note.TURN_END:
            return TurnEnded(seat, amount)
        case Note.MULLIGAN:
            return Mulliganed(seat)
        case Note.SHUFFLE:
            return Shuffled(seat)
        case _:
            return GameEnded(None if seat == NONE else seat, ENDING_NAMES[record.why])
