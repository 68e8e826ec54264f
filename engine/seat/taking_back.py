"""Undoing the steps of an effect under way that hidden cards have shaped, before those cards are dealt again."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.effects import atoms
from optcg.engine.core.codes import NONE, Area
from optcg.engine.core.frames import Frame, Journal
from optcg.engine.core.ids import NO_CARDS, card_of, owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.moving import Moving
from optcg.engine.seat.sight import knows, picks_before


def take_back_unseen_picks(state: State, seat: i64) -> None:
    """Have the opponent pick again, if the seat has not seen the cards that they have picked and nothing has moved."""
    state.counter_card = NONE
    depth = 2 if state.is_resolving() and isinstance(state.tasks[-1], Moving) else 1
    frame = state.tasks[-depth] if len(state.tasks) >= depth else None
    if isinstance(frame, Frame) and not all(knows(state, seat, card) for card in frame.picked):
        if depth == 2:
            state.pop()
        frame.advance(-len(picks_before(frame)))
        frame.picked = NO_CARDS
        frame.fell_short = False


def rewind_handler(state: State) -> None:
    """Have a handler that has only just put a question read the position again, since hidden cards shaped it."""
    if len(state.tasks) < 2:
        return
    caller = state.tasks[-2]
    question = state.tasks[-1]
    if isinstance(caller, Frame) and isinstance(question, Frame) and not question.at and not question.progress:
        journal = caller.journal
        if journal is not None:
            caller.journal = journal.rewound()
            caller.progress = 0
            state.pop()


def cut_short_prying_handlers(state: State, seat: i64) -> None:
    """A function that has acted on cards hidden from the seat cannot go on with others, so it ends after this step."""
    for place, task in enumerate(state.tasks):
        if isinstance(task, Frame):
            journal = task.journal
            if journal is not None and _has_pried(state, seat, task.scope.seat, journal):
                step = state.tasks[place + 1] if task.progress else None
                if isinstance(step, Frame) and state.decider != seat:
                    step.scope.it = vec[i64]([ref for ref in step.scope.it if knows(state, seat, card_of(ref))])
                task.scope.it = NO_CARDS
                task.journal = None
                task.advance()


def _has_pried(state: State, seat: i64, controller: i64, journal: Journal) -> bool:
    for card in journal.relied_on:
        is_own_search = controller == seat and owner_of(card) == seat and state.area(card) == Area.DECK
        if not knows(state, seat, card) and not is_own_search:
            return True
    # Even that a search of a hidden area found nothing else is more than the seat knows.
    return controller != seat and any(_is_about_hidden_cards(entry) for entry in journal.entries)


def _is_about_hidden_cards(entry: object) -> bool:
    assert isinstance(entry, tuple)
    asked = entry[0]
    return isinstance(asked, atoms.Cards) and any(zone in ("hand", "deck", "life") for zone in asked.zones)
