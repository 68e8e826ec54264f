"""The cards and handlers in force."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.pool import Pool
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import FIRST_CARD, MAX_CARDS
from optcg.engine.core.program import Face
from optcg.engine.core.state import State
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.faces import lower_card
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.scripts import Scripts
from optcg.engine.rules.setup import lay_out

DON_NUMBER = "DON!!"
_DON = Card(DON_NUMBER, DON_NUMBER, "don", ())
_LARGEST_DECK = (MAX_CARDS - FIRST_CARD) // 2


class HandlerInfo(msgspec.Struct, frozen=True):
    """One handler in force. `where` is its file and line, and `digest` changes when that file does.

    `overrides` says what would have played the ability without a user's handler.
    """

    card: str
    ability: str
    name: str
    origin: Literal["shipped", "file", "package", "python"]
    where: str
    summary: str = ""
    overrides: Literal["shipped handler", "grammar"] | None = None
    digest: str = ""

    def __str__(self) -> str:
        overriding = f", overriding the {self.overrides}" if self.overrides else ""
        where = "shipped" if self.origin == "shipped" else self.where
        return f"{self.name} ({where}) plays {self.card} ability {self.ability}{overriding}"


class Ruleset:
    """The cards that games are played with, handlers' abilities included. Make one with `optcg.load_ruleset`.

    It is immutable, and picklable for workers.
    """

    def __init__(
        self, cards: Pool, handled: Mapping[str, tuple[HandlerInfo, ...]] | None = None, scripts: Scripts | None = None
    ) -> None:
        self._cards = cards
        self._handled = {} if handled is None else handled
        self._programs = Programs(Nouns(scripts))
        self._faces = {DON_NUMBER: lower_card(_DON, self._programs)}

    @property
    def cards(self) -> Pool:
        """Every card, by its number."""
        return self._cards

    @property
    def handled(self) -> Mapping[str, tuple[HandlerInfo, ...]]:
        """The handlers in force, by card number."""
        return self._handled

    def __repr__(self) -> str:
        return f"<Ruleset of {len(self.cards):,} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return Ruleset, (self.cards, self.handled, self._programs.nouns.scripts)


# The engine's side of a ruleset is kept off the class, whose methods would be public.


def programs_of(ruleset: Ruleset) -> Programs:
    return ruleset._programs


def ruleset_of(state: State) -> Ruleset:
    assert isinstance(state.ruleset, Ruleset)
    return state.ruleset


def with_fallback_cards(ruleset: Ruleset, cards: Iterable[Card]) -> Ruleset:
    """The ruleset, with those of the cards whose numbers it lacks."""
    missing = [card for card in cards if card.id not in ruleset.cards]
    if not missing:
        return ruleset
    wider = copy.copy(ruleset)
    wider._cards = ruleset.cards.with_cards(missing)
    wider._faces = dict(ruleset._faces)
    return wider


def unshipped_cards(state: State) -> tuple[Card, ...]:
    """The game's cards that a file has to carry, since another installation would not have them."""
    shipped = Pool()
    cards = {face.number: face.card for face in state.faces if face.number != DON_NUMBER}
    return tuple(card for number, card in sorted(cards.items()) if number not in shipped)


def face_of(ruleset: Ruleset, number: str) -> Face:
    """The card, lowered on first use."""
    if number not in ruleset._faces:
        if number not in ruleset.cards:
            raise OptcgError(f"unknown card {number!r}; add a newer set with `optcg cards import`")
        face = lower_card(ruleset.cards[number], ruleset._programs)
        face.users_handlers = [info.name for info in ruleset.handled.get(number, ()) if info.origin != "shipped"]
        ruleset._faces[number] = face
    return ruleset._faces[number]


def table_for(ruleset: Ruleset, first: Deck, second: Deck) -> State:
    """The state before setup. Clone it, and `machine.begin` the clone, for each game between the decks."""
    for deck in (first, second):
        _check_size(deck.size)
    return table_of_lists(ruleset, [first.leader, second.leader], [first.expanded(), second.expanded()])


def table_of_lists(ruleset: Ruleset, leaders: Sequence[str], decks: Sequence[Sequence[str]]) -> State:
    """The state before setup, with each deck's cards in the order given: the last is on top."""
    for leader, deck in zip(leaders, decks, strict=True):
        if not leader or face_of(ruleset, leader).card.category != "leader":
            raise OptcgError(f"a deck needs a Leader, and {leader or 'nothing'} is none")
        _check_size(len(deck))
        for number in deck:
            if face_of(ruleset, number).card.category in ("leader", "don"):
                raise OptcgError(f"{face_of(ruleset, number).card} cannot be in a deck")
    faces = [[face_of(ruleset, number) for number in deck] for deck in decks]
    state = lay_out(face_of(ruleset, DON_NUMBER), [face_of(ruleset, leader) for leader in leaders], faces)
    state.ruleset = ruleset
    return state


def _check_size(size: int) -> None:
    if size > _LARGEST_DECK:
        raise OptcgError(f"a deck can hold at most {_LARGEST_DECK} cards, not {size}")
