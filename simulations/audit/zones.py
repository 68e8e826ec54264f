"""One player's zones by card number, in a form that the log and the engine can both be put in."""

from collections import Counter
from typing import NamedTuple

from optcg.engine.codes import NONE, Area, Don, Note
from optcg.engine.records import Record
from optcg.engine.state import State

UNSEEN = "UNSEEN"  # the number of a card that the log never identifies
AREA_WORDS = {
    Area.DECK: "deck",
    Area.HAND: "hand",
    Area.TRASH: "trash",
    Area.LIFE: "Life",
    Area.CHARACTERS: "Character area",
    Area.STAGE: "Stage area",
}

Pile = tuple[str, ...]  # the top is last


class Zones(NamedTuple):
    piles: dict[int, Pile]  # by Area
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
        if area in (Area.DECK, Area.LIFE) and ours != theirs:
            depth = next(depth for depth in range(1, len(ours) + 1) if ours[-depth] != theirs[-depth])
            return Difference(f"{name} card {depth} from the top", theirs[-depth], theirs[-depth], ours[-depth])
    if logged.cost_area != engine.cost_area:
        return Difference("DON!! in the cost area", None, str(logged.cost_area), str(engine.cost_area))
    return _count_difference("given DON!!", logged.given, engine.given)


def _count_difference(subject: str, logged: Pile, engine: Pile) -> Difference | None:
    theirs, ours = Counter(logged), Counter(engine)
    card = next((card for card in theirs | ours if theirs[card] != ours[card]), None)
    return None if card is None else Difference(subject, card, str(theirs[card]), str(ours[card]))


def zones_after(state: State, seat: int, records: list[Record], shuffles: list[tuple[int, list[int]]]) -> Zones:
    """The engine's zones some records on from `state`. It stops only at decisions, and a turn ends between two."""
    player = state.player(seat)
    piles = {Area.DECK: player.deck, Area.HAND: player.hand, Area.TRASH: player.trash, Area.LIFE: player.life}
    piles = {area: cards.copy() for area, cards in piles.items()}
    for area in (Area.CHARACTERS, Area.STAGE):
        piles[area] = [unit.card for unit in player.field if state.area(unit.card) == area]
    cost_area = player.don_active + player.don_rested
    given = Counter({unit.card: unit.don for unit in player.field})
    orders = (order for owner, order in shuffles if owner == seat)
    for record in records:
        if record.seat != seat:
            continue
        if record.kind == Note.SHUFFLE:
            piles[Area.DECK] = next(orders).copy()
        elif record.kind == Note.MOVE:
            if record.first in piles:
                piles[record.first].remove(record.card)
            if record.second in piles:
                to_bottom = record.other & 1
                piles[record.second].insert(0 if to_bottom else len(piles[record.second]), record.card)
        elif record.kind == Note.DON:
            for place, holder, count in (
                (record.second, record.other, -record.first),
                (record.third, record.card, record.first),
            ):
                if holder != NONE:
                    given[holder] += count
                elif place != Don.DECK:
                    cost_area += count
    numbers = {area: tuple(state.faces[card].number for card in cards) for area, cards in piles.items()}
    return Zones(numbers, cost_area, tuple(state.faces[card].number for card in given.elements()))
