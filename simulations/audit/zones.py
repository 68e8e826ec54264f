"""One player's zones by card number, in a form that the log and the engine can both be put in."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from optcg.engine.api import events
from optcg.engine.api.events import Event, Piece
from optcg.engine.api.naming import AREA_NAMES, AreaName
from optcg.engine.core.state import State

UNSEEN = "UNSEEN"  # the number of a card that the log never identifies
AREA_WORDS: dict[AreaName, str] = {
    "deck": "deck",
    "hand": "hand",
    "trash": "trash",
    "life": "Life",
    "characters": "Character area",
    "stage": "Stage area",
}

Pile = tuple[str, ...]  # the top is last
Shuffles = tuple[list[list[int]], list[list[int]]]  # for each seat, its deck after each shuffle


class Zones(NamedTuple):
    piles: dict[AreaName, Pile]
    cost_area: int
    given: Pile  # the holder of each given DON!!


class Difference(NamedTuple):
    subject: str
    card: str | None
    logged: str
    engine: str


def difference(logged: Zones, engine: Zones) -> Difference | None:
    """The first way in which they differ. Order counts only in the deck and among the Life cards."""
    for area, name in AREA_WORDS.items():
        ours, theirs = engine.piles[area], logged.piles[area]
        if found := _count_difference(f"copies in the {name}", theirs, ours):
            return found
        if area in ("deck", "life") and ours != theirs:
            depth = next(depth for depth in range(1, len(ours) + 1) if ours[-depth] != theirs[-depth])
            return Difference(f"{name} card {depth} from the top", theirs[-depth], theirs[-depth], ours[-depth])
    if logged.cost_area != engine.cost_area:
        return Difference("DON!! in the cost area", None, str(logged.cost_area), str(engine.cost_area))
    return _count_difference("given DON!!", logged.given, engine.given)


def _count_difference(subject: str, logged: Pile, engine: Pile) -> Difference | None:
    theirs, ours = Counter(logged), Counter(engine)
    card = next((card for card in theirs | ours if theirs[card] != ours[card]), None)
    return None if card is None else Difference(subject, card, str(theirs[card]), str(ours[card]))


def zones_after(state: State, seat: int, happened: list[Event], shuffles: list[list[int]]) -> Zones:
    """The engine's zones some events on from `state`. It stops only at decisions, and a turn ends between two."""
    zones = _EngineZones(state, seat)
    decks = iter(shuffles)
    for event in happened:
        match event:
            case events.Shuffled() if event.seat == seat:
                zones.piles["deck"] = _pieces(state, next(decks))
            case events.Moved() if event.seat == seat:
                zones.move(event)
            case events.DonMoved() if event.seat == seat:
                zones.move_don(event)
    piles = {area: _numbers(cards) for area, cards in zones.piles.items()}
    return Zones(piles, zones.cost_area, _numbers(zones.given.elements()))


class _EngineZones:
    def __init__(self, state: State, seat: int) -> None:
        player = state.player(seat)
        cards = [*player.deck, *player.hand, *player.trash, *player.life, *(unit.card for unit in player.field)]
        self.piles = {
            area: _pieces(state, [card for card in cards if AREA_NAMES[state.area(card)] == area])
            for area in AREA_WORDS
        }
        self.cost_area = player.don_active + player.don_rested
        self.given = Counter({Piece(unit.face.number, unit.card): unit.don for unit in player.field})

    def move(self, event: events.Moved) -> None:
        if event.origin in self.piles:
            self.piles[event.origin].remove(event.card)
        if event.to in self.piles:
            pile = self.piles[event.to]
            pile.insert(0 if event.bottom else len(pile), event.card)

    def move_don(self, event: events.DonMoved) -> None:
        for place, holder, count in ((event.origin, event.giver, -event.count), (event.to, event.taker, event.count)):
            if holder is not None:
                self.given[holder] += count
            elif place != "deck":
                self.cost_area += count


def _pieces(state: State, cards: list[int]) -> list[Piece]:
    return [Piece(state.faces[card].number, card) for card in cards]


def _numbers(pieces: Iterable[Piece]) -> Pile:
    return tuple(piece.number or UNSEEN for piece in pieces)
