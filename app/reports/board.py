"""The table as a replay's events leave it. No rule is applied and no card is read, so any old replay can be drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.api import events
from optcg.engine.api.events import Event, Piece
from optcg.engine.api.naming import AREA_NAMES, code_of
from optcg.engine.api.views import UnitView
from optcg.engine.core.codes import FIRST_LEADER, Area
from optcg.engine.seat.witness import Witness

_BOTH = (0, 1)
_AREAS = ("leader", "characters", "stage", "hand", "life", "trash", "nowhere")


class TableCard(msgspec.Struct, frozen=True, omit_defaults=True):
    """One physical card. `now` has its current values, if it is on the field and they can be known."""

    number: str
    copy: int
    seen_by: tuple[int, ...] = _BOTH
    face_up: bool = False
    rested: bool = False
    don: int = 0
    now: UnitView | None = None


class PlayerBoard(msgspec.Struct, frozen=True):
    """One player's areas. The top of a pile is its last card, and "nowhere" holds a Life card that is being checked."""

    areas: dict[str, tuple[TableCard, ...]]
    deck: int
    don: dict[str, int]


class Battle(msgspec.Struct, frozen=True):
    """The copies that fight, and their powers once those have been compared."""

    attacker: int | None
    target: int | None
    powers: tuple[int, int] | None = None


@dataclass
class _Player:
    deck: int
    don: dict[str, int]
    areas: dict[str, list[int]] = field(default_factory=lambda: {area: [] for area in _AREAS})


class Board:
    def __init__(self, decks: Sequence[Deck], don_decks: Sequence[int]) -> None:
        self.turn = 0
        self.turn_player: int | None = None
        self.battle: Battle | None = None
        self._is_battle_over = False
        self._cards: dict[int, TableCard] = {}
        self._witness = Witness()
        self._shown_together: list[int] = []
        self._shown_to: tuple[int, ...] = _BOTH
        self._players = [
            _Player(deck.size, {"deck": don, "active": 0, "rested": 0, "given": 0})
            for deck, don in zip(decks, don_decks, strict=True)
        ]
        for seat, deck in enumerate(decks):
            self._cards[FIRST_LEADER + seat] = TableCard(deck.leader, FIRST_LEADER + seat)
            self._players[seat].areas["leader"].append(FIRST_LEADER + seat)
            self._witness.moved(FIRST_LEADER + seat, deck.leader, Area.LEADER, _BOTH)

    def side(self, seat: int, current: Mapping[int, UnitView]) -> PlayerBoard:
        player = self._players[seat]
        areas = {
            area: tuple(self._drawn(copy, current.get(copy)) for copy in copies)
            for area, copies in player.areas.items()
        }
        return PlayerBoard(areas, player.deck, dict(player.don))

    def play(self, happened: Sequence[Event]) -> None:
        """Apply events. A battle that ends in them stays on show until the next call."""
        if self._is_battle_over:
            self.battle, self._is_battle_over = None, False
        for event in happened:
            try:
                self._apply(event)
            except (LookupError, OverflowError, ValueError):
                raise OptcgError(
                    f"this replay is damaged: in turn {self.turn} a card is not where it should be"
                ) from None

    def _apply(self, event: Event) -> None:
        if not isinstance(event, events.Shown):
            self._shown_together.clear()
        match event:
            case events.TurnBegan():
                self.turn, self.turn_player, self.battle = event.turn, event.seat, None
            case events.Moved():
                self._move(event)
            case events.DonMoved():
                self._move_don(event)
            case events.Shown() if event.zone != "deck":
                self._show(event)
            case events.Flipped():
                self._change(_copy(event.card), face_up=event.face_up)
                self._witness.flipped(_copy(event.card), event.face_up)
            case events.Turned():
                self._change(_copy(event.card), rested=event.rested)
            case events.Attacked():
                self.battle, self._is_battle_over = Battle(event.card.copy, event.target.copy), False
            case events.Blocked() | events.Redirected() if self.battle:
                self.battle = Battle(self.battle.attacker, event.card.copy)
            case events.Clashed():
                self.battle = Battle(event.card.copy, event.target.copy, (event.power, event.target_power))
                self._is_battle_over = True

    def _move(self, event: events.Moved) -> None:
        player, copy = self._players[event.seat], _copy(event.card)
        number = event.card.number or ""
        self._witness.moved(copy, number, code_of(AREA_NAMES, event.to), event.seen_by, event.face_up)
        if event.origin == "deck":
            player.deck -= 1
        else:
            player.areas[event.origin].remove(copy)
        if event.to == "deck":
            player.deck += 1
        else:
            pile = player.areas[event.to]
            pile.insert(0 if event.bottom else len(pile), copy)
        # Its DON!! leave by an event of their own, which comes first.
        self._cards[copy] = TableCard(number, copy, face_up=event.face_up, rested=event.rested)
        if self.battle and copy in (self.battle.attacker, self.battle.target):
            self._is_battle_over = True

    def _move_don(self, event: events.DonMoved) -> None:
        don = self._players[event.seat].don
        don[event.origin] -= event.count
        don[event.to] += event.count
        for place, holder, count in ((event.origin, event.giver, -event.count), (event.to, event.taker, event.count)):
            if place == "given":
                self._change(_copy(holder), don=self._cards[_copy(holder)].don + count)

    def _show(self, event: events.Shown) -> None:
        if event.seen_by != self._shown_to:
            self._shown_together, self._shown_to = [], event.seen_by
        self._shown_together.append(self._cards[_copy(event.card)].copy)
        self._witness.shown(self._shown_together, event.seen_by)

    def _drawn(self, copy: int, now: UnitView | None) -> TableCard:
        return msgspec.structs.replace(self._cards[copy], seen_by=self._witness.seen_by(copy), now=now)

    def _change(self, copy: int, /, **changes: object) -> None:
        self._cards[copy] = msgspec.structs.replace(self._cards[copy], **changes)


def _copy(piece: Piece | None) -> int:
    if piece is None or piece.copy is None:
        raise ValueError("an event does not say which card it is about")
    return piece.copy
