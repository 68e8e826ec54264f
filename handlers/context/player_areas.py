"""`ctx.me` and `ctx.opponent`."""

from collections.abc import Callable
from typing import TypeVar

from optcg.engine.core.codes import Area
from optcg.engine.core.state import Player
from optcg.engine.rules.zones import pile
from optcg.handlers.context.call import Call
from optcg.handlers.context.game_cards import GameCard, cards_at

_T = TypeVar("_T")


class PlayerAreas:
    """One player's cards. Each list is a copy, made when it is asked for, and a pile runs from the top down."""

    __slots__ = ("_call", "_seat")

    def __init__(self, call: Call, seat: int) -> None:
        self._call = call
        self._seat = seat

    def _read(self, name: object, value: Callable[[Player], _T]) -> _T:
        return self._call.read((name, self._seat), lambda: value(self._call.state.player(self._seat)))

    def _cards(self, area: int) -> list[GameCard]:
        state = self._call.state

        def refs(player: Player) -> tuple[int, ...]:
            if area <= Area.LIFE:
                return tuple(state.ref(card) for card in reversed(pile(player, area)))
            return tuple(state.ref(unit.card) for unit in player.field if state.area(unit.card) == area)

        return cards_at(self._call, self._read(area, refs))

    @property
    def leader(self) -> GameCard:
        return self._cards(Area.LEADER)[0]

    @property
    def characters(self) -> list[GameCard]:
        return self._cards(Area.CHARACTERS)

    @property
    def stage(self) -> GameCard | None:
        return next(iter(self._cards(Area.STAGE)), None)

    @property
    def hand(self) -> list[GameCard]:
        return self._cards(Area.HAND)

    @property
    def trash(self) -> list[GameCard]:
        return self._cards(Area.TRASH)

    @property
    def life(self) -> list[GameCard]:
        return self._cards(Area.LIFE)

    @property
    def deck(self) -> list[GameCard]:
        return self._cards(Area.DECK)

    @property
    def active_don(self) -> int:
        return self._read("active_don", lambda player: player.don_active)

    @property
    def rested_don(self) -> int:
        return self._read("rested_don", lambda player: player.don_rested)

    @property
    def don_on_field(self) -> int:
        """Active, rested and given."""
        return self._read("don_on_field", lambda player: player.don_on_field())

    @property
    def don_deck(self) -> int:
        return self._read("don_deck", lambda player: player.don_deck)
