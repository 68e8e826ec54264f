"""Who knows which card is which (3-1-5, 11-2, 11-3). Views and `determinize` rest on these marks."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import Area, Mark, Note
from optcg.engine.core.ids import NO_CARDS, grown, known_to, owner_of
from optcg.engine.core.state import State


def show(state: State, card: i64, viewers: i64) -> None:
    """Let the viewers, a mask of `known_to` bits, see a card."""
    state.marks[card] |= viewers
    if state.area(card) == Area.HAND and viewers & known_to(owner_of(card) ^ 1):
        state.player(owner_of(card)).hand_was_shown = True
    state.note(Note.SHOW, owner_of(card), card, origin=state.area(card), seen_by=viewers)


def reveal(state: State, cards: vec[i64]) -> None:
    for card in cards:
        _mistake_for_known_copy(state, card, cards)
        show(state, card, Mark.KNOWN_TO_BOTH)


def forget(state: State, card: i64, seat: i64) -> None:
    if not state.is_marked(card, Mark.FACE_UP):
        state.marks[card] &= ~known_to(seat)


def follow_move(state: State, card: i64, to: i64, shown: bool) -> i64:
    """Who will know a card that is about to move, as `known_to` bits. It may change what is known of a hand, too."""
    seat = owner_of(card)
    player = state.player(seat)
    mark = state.marks[card]
    is_seen = shown or to == Area.TRASH or to == Area.CHARACTERS or to == Area.STAGE
    known = i64(Mark.KNOWN_TO_BOTH) if is_seen else mark & Mark.KNOWN_TO_BOTH
    if mark & Mark.AREA == Area.HAND and player.hand_was_shown:
        if is_seen:
            _mistake_for_known_copy(state, card, NO_CARDS)
        else:
            _lose_track_of_hand(state, seat)
            known = known_to(seat)
    if to == Area.HAND or to == Area.NOWHERE:
        known |= known_to(seat)
        if to == Area.HAND and known == Mark.KNOWN_TO_BOTH:
            player.hand_was_shown = True
    return known


def _mistake_for_known_copy(state: State, card: i64, shown_with_it: vec[i64]) -> None:
    """A card comes into sight from a hand. An opponent who knew of a copy there takes it for that one."""
    player = state.player(owner_of(card))
    opponent = known_to(owner_of(card) ^ 1)
    if not player.hand_was_shown or state.area(card) != Area.HAND or state.is_marked(card, opponent):
        return
    for other in player.hand:
        if state.faces[other] is state.faces[card] and state.is_marked(other, opponent) and other not in shown_with_it:
            state.marks[other] &= ~opponent
            return


def _lose_track_of_hand(state: State, seat: i64) -> None:
    """A card leaves a hand unseen, so any that the opponent knew of may be gone."""
    player = state.player(seat)
    if player.hand_was_shown:
        for card in player.hand:
            forget(state, card, seat ^ 1)
        player.hand_was_shown = False


def look_alike(state: State, seat: i64, card: i64, other: i64) -> bool:
    """Whether picking one card or the other is the same choice for the seat."""
    if card == other:
        return True
    if state.faces[card] is not state.faces[other] or owner_of(card) != owner_of(other):
        return False
    area = state.area(card)
    if area != state.area(other):
        return False
    if area == Area.DECK or area == Area.TRASH:
        return True
    return area == Area.HAND and owner_of(card) == seat


def distinct(state: State, seat: i64, cards: vec[i64]) -> vec[i64]:
    """The cards as options: one of each set that look alike."""
    options = NO_CARDS
    for card in cards:
        if not _has_alike(state, seat, card, options):
            options = grown(options, card)
    return options


def _has_alike(state: State, seat: i64, card: i64, cards: vec[i64]) -> bool:
    face = state.faces[card]
    for other in cards:
        if state.faces[other] is face and look_alike(state, seat, card, other):
            return True
    return False
