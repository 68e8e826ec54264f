"""Dealing a whole state that agrees with what one seat knows."""

from mypy_extensions import i64

from optcg.engine.codes import FIRST_CARD, NONE, Area, Ask
from optcg.engine.damage import Damaging
from optcg.engine.frames import Frame
from optcg.engine.ids import card_of, known_to
from optcg.engine.machine import advance
from optcg.engine.playing import Playing
from optcg.engine.program import Face
from optcg.engine.rng import Rng
from optcg.engine.state import State


def determinize(state: State, seat: i64, seed: i64) -> State:
    """A clone in which every card that the seat cannot see is dealt again, and future shuffles are new.

    Both deck lists are taken as known. The result does not depend on where the unseen cards really were.
    """
    twin = state.clone()
    rng = Rng(seed, 3)
    twin.seed = rng.next_seed()
    twin.shuffler = None
    twin.faces = state.faces.copy()
    if twin.decider != seat:
        _rewind_script(twin)
    committed = _committed_cards(twin, seat)
    for owner in range(2):
        _redeal(twin, seat, owner, committed, rng)
    if twin.asking != Ask.NOTHING and twin.decider != seat:
        twin.asking = Ask.NOTHING  # the opponent's options came from cards that they may no longer hold
        advance(twin)
    return twin


def _rewind_script(state: State) -> None:
    """Have a handler that has only just put a question read the position again, since hidden cards shaped it."""
    if state.asking == Ask.NOTHING or len(state.tasks) < 2:
        return
    caller = state.tasks[-2]
    question = state.tasks[-1]
    if isinstance(caller, Frame) and isinstance(question, Frame) and not question.at and not question.progress:
        journal = caller.journal
        if journal is not None:
            caller.journal = journal.rewound()
            caller.progress = 0
            state.tasks.pop()


def _committed_cards(state: State, seat: i64) -> list[i64]:
    """Cards that have to stay what they are: those on offer to the seat, and those already picked for something."""
    cards: list[i64] = []
    if state.asking == Ask.PICK and state.decider == seat:
        cards += [card for card in state.options if card >= FIRST_CARD and state.area(card) == Area.DECK]
    if state.counter_card != NONE:
        cards.append(state.counter_card)
    for task in state.tasks:
        if isinstance(task, Frame):
            cards += task.picked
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
