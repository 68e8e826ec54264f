"""The client's table, followed move by move with no knowledge of the rules."""

from dataclasses import dataclass

from optcg.engine.api.naming import AreaName
from optcg.simulations.audit.lines import DON, Move, Zone
from optcg.simulations.audit.zones import AREA_WORDS, UNSEEN, Difference, Pile, Zones

AREAS: dict[Zone, AreaName] = {
    Zone.DECK: "deck",
    Zone.HAND: "hand",
    Zone.CHARACTERS: "characters",
    Zone.LIFE: "life",
    Zone.TRASH: "trash",
    Zone.STAGE: "stage",
}
_SLOT_WIDTH = 100  # a given DON!!'s index is its holder's slot times this, plus its place under the holder
_LEADER_SLOT = 99


@dataclass(eq=False)
class Piece:
    """One physical card. It gets its number from the first move that names it."""

    number: str = UNSEEN
    moved_at: int = 0  # the line on which it last changed zone


class ContradictionError(Exception):
    """The log has a card where, by its own moves, the card is not."""

    def __init__(self, difference: Difference) -> None:
        super().__init__(difference)
        self.difference = difference


class TableHalf:
    """One seat's half of the table."""

    def __init__(self, leader: str, deck: list[Piece]) -> None:
        self.leader = Piece(leader)
        self.piles: dict[Zone, list[Piece]] = {zone: [] for zone in AREAS} | {Zone.DECK: deck.copy()}
        self.cost_area = 0
        self.given: list[Piece] = []  # the holder of each given DON!!

    def numbers(self, zone: Zone) -> Pile:
        return tuple(piece.number for piece in self.piles[zone])

    def zones(self) -> Zones:
        piles = {area: self.numbers(zone) for zone, area in AREAS.items()}
        return Zones(piles, self.cost_area, tuple(holder.number for holder in self.given))

    def holder(self, index: int) -> Piece:
        slot = index // _SLOT_WIDTH
        characters = self.piles[Zone.CHARACTERS]
        if slot == _LEADER_SLOT:
            return self.leader
        if slot >= len(characters):
            raise ContradictionError(Difference("Characters", None, f"{slot + 1} or more", str(len(characters))))
        return characters[slot]

    def older_copies(self, piece: Piece) -> int:
        return sum(
            each.number == piece.number and each.moved_at < piece.moved_at for each in self.piles[Zone.CHARACTERS]
        )

    def make(self, move: Move) -> None:
        if move.card == DON:
            self._move_don(move)
            return
        pile = self.piles[move.origin]
        piece = pile[move.origin_index] if move.origin_index < len(pile) else None
        if piece is None or piece.number not in (UNSEEN, move.card):
            subject = f"{AREA_WORDS[AREAS[move.origin]]} card {move.origin_index + 1}"
            raise ContradictionError(Difference(subject, move.card, move.card, piece.number if piece else "none"))
        piece.number = move.card
        if move.origin != move.to:
            piece.moved_at = move.line
        self.piles[move.to].insert(move.to_index, pile.pop(move.origin_index))

    def _move_don(self, move: Move) -> None:
        if move.origin == Zone.GIVEN:
            # DON!! may come back after their holder has left, when its slot is already another card's.
            on_field = [self.leader, *self.piles[Zone.CHARACTERS]]
            holder = next((each for each in self.given if each not in on_field), None) or self.holder(move.origin_index)
            if holder not in self.given:
                raise ContradictionError(Difference("given DON!!", holder.number, "1 or more", "0"))
            self.given.remove(holder)
        if move.to == Zone.GIVEN:
            self.given.append(self.holder(move.to_index))
        self.cost_area += (move.to == Zone.COST) - (move.origin == Zone.COST)
