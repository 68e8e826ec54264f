"""Live, all-seeing readings of a scenario's players and cards, for assertions."""

from optcg.cards.card import Card
from optcg.effects.atoms import Keyword
from optcg.engine.api.naming import AREA_NAMES, AreaName
from optcg.engine.api.views import UnitView, unit_view
from optcg.engine.core.codes import Area, Mark, Stat
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.layers import stat_of
from optcg.testing.errors import ScenarioError


class CardHandle:
    """One physical card, wherever it goes. It equals its card number, its name and its `Card`."""

    def __init__(self, state: State, card: int) -> None:
        self._state = state
        self._card = card

    @property
    def number(self) -> str:
        return self._state.faces[self._card].number

    @property
    def zone(self) -> AreaName:
        return AREA_NAMES[self._state.area(self._card)]

    @property
    def power(self) -> int:
        return stat_of(self._state, self._card, Stat.POWER)

    @property
    def base_power(self) -> int:
        return stat_of(self._state, self._card, Stat.BASE_POWER)

    @property
    def cost(self) -> int:
        return stat_of(self._state, self._card, Stat.COST)

    @property
    def counter(self) -> int:
        return stat_of(self._state, self._card, Stat.COUNTER)

    @property
    def face_up(self) -> bool:
        return self._state.is_marked(self._card, Mark.FACE_UP)

    @property
    def don(self) -> int:
        return self._on_field().don

    @property
    def rested(self) -> bool:
        return self._on_field().rested

    @property
    def keywords(self) -> set[Keyword]:
        return set(self._on_field().keywords)

    def _on_field(self) -> UnitView:
        unit = self._state.unit(self._card)
        if unit is None:
            raise ScenarioError(f"{self!r} is not on the field")
        return unit_view(self._state, unit)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardHandle):
            return self._card == other._card
        if isinstance(other, Card):
            return self.number == other.id
        return other in (self.number, self._state.faces[self._card].card.name)

    def __hash__(self) -> int:
        return hash(self.number)

    def __repr__(self) -> str:
        return f"<{self._state.faces[self._card].card} in seat {owner_of(self._card)}'s {self.zone}>"


class PlayerHandle:
    """One player's areas as they are now. Piles run from the top down. `player[card]` finds a card, field first."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.seat = seat

    def _handles(self, cards: list[int]) -> list[CardHandle]:
        return [CardHandle(self._state, card) for card in cards]

    def _in(self, area: int) -> list[CardHandle]:
        field = self._state.player(self.seat).field
        return self._handles([unit.card for unit in field if self._state.area(unit.card) == area])

    @property
    def leader(self) -> CardHandle:
        return self._in(Area.LEADER)[0]

    @property
    def characters(self) -> list[CardHandle]:
        return self._in(Area.CHARACTERS)

    @property
    def stage(self) -> CardHandle | None:
        return next(iter(self._in(Area.STAGE)), None)

    @property
    def hand(self) -> list[CardHandle]:
        return self._handles(self._state.player(self.seat).hand)

    @property
    def life(self) -> list[CardHandle]:
        return self._handles(self._state.player(self.seat).life[::-1])

    @property
    def deck(self) -> list[CardHandle]:
        return self._handles(self._state.player(self.seat).deck[::-1])

    @property
    def trash(self) -> list[CardHandle]:
        return self._handles(self._state.player(self.seat).trash[::-1])

    @property
    def don(self) -> int:
        """The active DON!! in the cost area."""
        return self._state.player(self.seat).don_active

    @property
    def rested_don(self) -> int:
        return self._state.player(self.seat).don_rested

    @property
    def don_deck(self) -> int:
        return self._state.player(self.seat).don_deck

    def __getitem__(self, card: str | Card) -> CardHandle:
        field = self._handles([unit.card for unit in self._state.player(self.seat).field])
        for handle in (*field, *self.hand, *self.trash, *self.life, *self.deck):
            if handle == card:
                return handle
        raise ScenarioError(f"seat {self.seat} has no {card}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlayerHandle) and self.seat == other.seat

    def __hash__(self) -> int:
        return self.seat

    def __repr__(self) -> str:
        return "<opponent>" if self.seat else "<me>"


def card_behind(handle: CardHandle) -> int:
    """Kept off the class, whose attributes would be public."""
    return handle._card
