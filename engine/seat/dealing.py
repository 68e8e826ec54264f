"""The deal that a stored `redealt` move stands for. Files depend on its every step; new code uses `dealer`."""

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_CARD, NONE, Area, Ask
from optcg.engine.core.frames import Frame
from optcg.engine.core.ids import card_of, known_to
from optcg.engine.core.program import Face
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.machine import advance
from optcg.engine.rules.playing import Playing
from optcg.engine.seat.sight import is_searching
from optcg.engine.seat.taking_back import rewind_handler, take_back_unseen_picks


def determinize(state: State, seat: i64, seed: i64) -> State:
    """A clone in which every card that the seat cannot see is dealt again, and future shuffles are new.

    Both deck lists are taken as known. The result does not depend on where the unseen cards really were, except for
    those that a handler under way has read and acted on.
    """
    twin = state.clone_with(state.faces.copy())
    rng = Rng(seed, Stream.OUTSIDE)
    twin.seed = rng.next_seed()
    twin.shuffler = None
    if twin.asking != Ask.NOTHING and twin.decider != seat:
        take_back_unseen_picks(twin, seat)
        rewind_handler(twin)
    committed = _committed_cards(twin, seat)
    for owner in range(2):
        _redeal(twin, seat, owner, committed, rng)
    if twin.asking != Ask.NOTHING and twin.decider != seat:
        twin.asking = Ask.NOTHING  # the opponent's options came from cards that they may no longer hold
        advance(twin)
    return twin


def _committed_cards(state: State, seat: i64) -> list[i64]:
    """Cards that have to stay what they are: those on offer to the seat, and those that it has seen picked."""
    cards: list[i64] = []
    if state.asking == Ask.PICK and state.decider == seat:
        cards += [card for card in state.options if card >= FIRST_CARD and state.area(card) == Area.DECK]
    if state.counter_card != NONE:
        cards.append(state.counter_card)
    for task in state.tasks:
        if isinstance(task, Frame):
            is_search = state.decider == seat and is_searching(task)
            cards += [card for card in task.picked if is_search or state.is_marked(card, known_to(seat))]
            journal = task.journal
            if journal is not None:
                cards += journal.relied_on
        elif isinstance(task, Playing):
            cards += task.cards
    return cards


def _number_of(face: Face) -> str:
    return face.number


def _redeal(state: State, seat: i64, owner: i64, committed: list[i64], rng: Rng) -> None:
    player = state.player(owner)
    sees = known_to(seat)
    if committed:
        _shuffle_unseen_deck_cards(state, player.deck, sees, rng)
    cards = player.hand + player.life + player.deck
    for task in state.tasks:
        if isinstance(task, Damaging) and task.seat == owner and state.is_current(task.checked):
            cards.append(card_of(task.checked))
    unseen = [card for card in cards if not state.is_marked(card, sees) and card not in committed]
    faces = sorted([state.faces[card] for card in unseen], key=_number_of)
    rng.shuffle(unseen)
    for card, face in zip(unseen, faces):
        state.faces[card] = face


def _shuffle_unseen_deck_cards(state: State, deck: list[i64], sees: i64, rng: Rng) -> None:
    """A player who searches the deck learns what is in it, but not in what order."""
    places = [place for place in range(len(deck)) if not state.is_marked(deck[place], sees)]
    cards = sorted([deck[place] for place in places], key=lambda card: state.faces[card].number)
    rng.shuffle(cards)
    for place, card in zip(places, cards):
        deck[place] = card
