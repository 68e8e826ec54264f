"""The cards that a context hands out. They are valid only within the effect that they came from."""

from collections.abc import Callable, Iterable
from typing import TypeVar, get_args

from optcg.effects import atoms
from optcg.engine.api.naming import AREA_NAMES, AreaName
from optcg.engine.core.codes import Flag, Layer, Mark, Stat
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.program import Face
from optcg.engine.core.state import State
from optcg.engine.lowering.words import ATTRIBUTES, KEYWORDS
from optcg.engine.rules.don import is_rested_don
from optcg.engine.rules.layers import flags_of, refresh, stat_of
from optcg.handlers.context.call import Call

_T = TypeVar("_T")


class GameCard:
    """One physical card, with the values that it has now. Two are equal if they are the same copy."""

    __slots__ = ("_call", "_card")

    def __init__(self, call: Call, card: int) -> None:
        self._call = call
        self._card = card

    def _read(self, name: str, value: Callable[[State], _T], layer: int = 0, shows_face: bool = True) -> _T:
        call, card = self._call, self._card
        return call.read((name, card), lambda: value(call.state), layer, (lambda _: [card]) if shows_face else None)

    def _face(self) -> Face:
        return self._read("face", lambda state: state.faces[self._card])

    def _stat(self, name: str, stat: int, layer: int) -> int:
        return self._read(name, lambda state: stat_of(state, self._card, stat), layer)

    @property
    def number(self) -> str:
        return self._face().number

    @property
    def name(self) -> str:
        """The printed name. `is_named` also knows a card's other names."""
        return self._face().card.name

    def is_named(self, name: str) -> bool:
        face = self._face()
        return face.every_identity or name in face.names

    @property
    def types(self) -> tuple[str, ...]:
        return self._face().card.types

    def has_type(self, name: str) -> bool:
        face = self._face()
        return face.every_identity or name in face.types

    @property
    def category(self) -> atoms.Category:
        return self._face().card.category

    @property
    def colors(self) -> tuple[atoms.Color, ...]:
        return self._face().card.colors

    @property
    def has_trigger(self) -> bool:
        return self._face().trigger is not None

    @property
    def base_cost(self) -> int:
        return self._face().card.cost

    @property
    def cost(self) -> int:
        return self._stat("cost", Stat.COST, Layer.COST_FROM_COST)

    @property
    def base_power(self) -> int:
        return self._stat("base_power", Stat.BASE_POWER, Layer.BASE_FROM_BASE)

    @property
    def power(self) -> int:
        return self._stat("power", Stat.POWER, Layer.POWER_FROM_POWER)

    @property
    def counter(self) -> int:
        return self._stat("counter", Stat.COUNTER, 0)

    @property
    def don(self) -> int:
        """How many DON!! cards it has been given."""
        return self._stat("don", Stat.GIVEN_DON, 0)

    @property
    def keywords(self) -> frozenset[atoms.Keyword]:
        flags = self._read("keywords", lambda state: _flags(state, self._card), Layer.RULES)
        return frozenset(keyword for keyword in get_args(atoms.Keyword) if flags & KEYWORDS[keyword])

    @property
    def attributes(self) -> frozenset[atoms.Attribute]:
        bits = self._read("attributes", lambda state: _attributes(state, self._card), Layer.COST_FROM_COST)
        return frozenset(attribute for attribute in get_args(atoms.Attribute) if bits & ATTRIBUTES[attribute])

    @property
    def rested(self) -> bool:
        return self._read("rested", lambda state: _is_rested(state, self._card), shows_face=False)

    @property
    def played_this_turn(self) -> bool:
        return self._read("played", lambda state: _is_new(state, self._card), shows_face=False)

    @property
    def face_up(self) -> bool:
        """Whether it is a face-up Life card."""
        return self._read("face_up", lambda state: state.is_marked(self._card, Mark.FACE_UP), shows_face=False)

    @property
    def zone(self) -> AreaName:
        return self._read("zone", lambda state: AREA_NAMES[state.area(self._card)], shows_face=False)

    @property
    def is_mine(self) -> bool:
        """Whether the player of this effect owns it."""
        return owner_of(self._card) == self._call.seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameCard) and self._card == other._card

    def __hash__(self) -> int:
        return self._card

    def __repr__(self) -> str:
        return f"<GameCard {self._call.state.faces[self._card].card}>"


def _flags(state: State, card: int) -> int:
    unit = state.unit(card)
    return state.faces[card].keywords if unit is None else flags_of(state, unit) & ~Flag.NEGATED


def _attributes(state: State, card: int) -> int:
    refresh(state)
    unit = state.unit(card)
    return state.faces[card].attributes if unit is None else unit.attributes


def _is_rested(state: State, card: int) -> bool:
    unit = state.unit(card)
    return is_rested_don(card) if unit is None else unit.rested


def _is_new(state: State, card: int) -> bool:
    unit = state.unit(card)
    return unit is not None and unit.arrived == state.turn


# The context's side of a card is kept off the class, whose methods would be public.


def call_of(card: GameCard) -> Call:
    return card._call


def code_of(card: GameCard) -> int:
    return card._card


def cards_at(call: Call, refs: Iterable[int]) -> list[GameCard]:
    """Hand the cards to the function, and note where it saw them."""
    cards = []
    for ref in refs:
        call.saw(ref)
        cards.append(GameCard(call, card_of(ref)))
    return cards
