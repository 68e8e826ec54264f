"""Who knows which card, worked out from a game's events alone. No card is read, so it serves for any old replay."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.cards.card import Card
from optcg.engine.core.codes import MAX_CARDS, Area, Mark
from optcg.engine.core.ids import known_to, owner_of, vec_of
from optcg.engine.core.program import Face
from optcg.engine.core.state import Player, State
from optcg.engine.rules.knowledge import follow_move, forget, reveal, show
from optcg.engine.seat.sight import knows


class Witness:
    """It keeps just enough of a state for `rules/knowledge.py` to work on: the hands, the marks and blank faces."""

    def __init__(self) -> None:
        self._faces: dict[str, Face] = {}
        marks = vec[i64]([Area.DECK] * MAX_CARDS)
        first, second = Player([], [], [], [], []), Player([], [], [], [], [])
        self._state = State([self._face("")] * MAX_CARDS, marks, vec[i64](), first, second)

    def seen_by(self, card: i64) -> tuple[int, ...]:
        return tuple([seat for seat in range(2) if knows(self._state, seat, card)])

    def moved(self, card: i64, number: str, to: i64, seen_by: tuple[int, ...], face_up: bool = False) -> None:
        state = self._state
        hand = state.player(owner_of(card)).hand
        state.faces[card] = self._face(number)
        follow_move(state, card, to, owner_of(card) ^ 1 in seen_by)
        if state.area(card) == Area.HAND:
            hand.remove(card)
        if to == Area.HAND:
            hand.append(card)
        state.marks[card] = to | _viewers(seen_by) | i64(Mark.FACE_UP if face_up else 0)

    def flipped(self, card: i64, face_up: bool) -> None:
        self._state.marks[card] = Area.LIFE | Mark.KNOWN_TO_BOTH | i64(Mark.FACE_UP if face_up else 0)

    def shown(self, cards: list[i64], seen_by: tuple[int, ...]) -> None:
        """The last of the cards is shown, together with those before it."""
        state = self._state
        if _viewers(seen_by) == Mark.KNOWN_TO_BOTH:
            reveal(state, vec_of(cards))
            return
        show(state, cards[-1], _viewers(seen_by))
        life = [card for card in cards if state.area(card) == Area.LIFE]
        if len(life) > 1:  # the other player cannot tell which goes where
            for seat in seen_by:
                for card in life:
                    forget(state, card, seat ^ 1)

    def _face(self, number: str) -> Face:
        if number not in self._faces:
            self._faces[number] = Face(Card(number, number, "character", ()))
        return self._faces[number]


def _viewers(seats: tuple[int, ...]) -> i64:
    viewers: i64 = 0
    for seat in seats:
        viewers |= known_to(seat & 1)
    return viewers
