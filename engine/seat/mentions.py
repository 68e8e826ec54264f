"""The hidden cards that a state mentions outside its piles. A mention follows a card where the seat cannot."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Area, Ask, Mark
from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.ids import card_of, cause_card, is_among, joined
from optcg.engine.core.state import State
from optcg.engine.rules.damage import Damaging
from optcg.engine.seat.sight import by_number, is_searching, knows, waiting_effects


class Mentions:
    """Lists of cards that the seat cannot place, each in an order that does not depend on where they are."""

    def __init__(self, state: State, seat: i64) -> None:
        self._state = state
        self._seat = seat
        self.pinned: list[i64] = []  # an effect under way points at the place, and not at what lies there
        self.found: list[i64] = []  # seen in a search: somewhere in the deck
        self.named: list[i64] = []  # seen to do something, and since lost from sight
        self.lost: list[i64] = []  # never seen, and since moved

        self._add_tasks()
        for waiting in waiting_effects(state):
            self._add_scope(waiting.scope)
        for effect in state.lasting:
            self._add_scope(effect.scope)
        for delayed in state.delayed:
            self._add_scope(delayed.waiting.scope)
        for happening in state.history:
            self._add(self.named, happening.subject)
            self._add(self.named, happening.other)
            self._add(self.named, cause_card(happening.cause))
        for memo in state.memos:
            for ref in [memo.ref, *memo.cards]:
                self._add(self.lost, card_of(ref))

        self.found = by_number(state, self.found)
        self.pinned = [card for card in self.pinned if card not in self.found]
        self.named = [card for card in self.named if card not in self.found and card not in self.pinned]
        self.lost = [card for card in self.lost if card not in self.found + self.pinned + self.named]

    def _add(self, cards: list[i64], card: i64) -> None:
        if card != NONE and not knows(self._state, self._seat, card) and not is_among(card, cards):
            cards.append(card)

    def _add_scope(self, scope: Scope) -> None:
        self._add(self.named, card_of(scope.source))
        for ref in joined(scope.it, scope.revealed):
            self._add(self.lost, card_of(ref))

    def _add_tasks(self) -> None:
        state = self._state
        is_asked = state.decider == self._seat
        if is_asked and state.asking == Ask.PICK:
            for card in state.options:
                self._add(self.found if card != NONE and state.area(card) == Area.DECK else self.pinned, card)
        for task in state.tasks:
            if isinstance(task, Damaging):
                self._add(self.named, cause_card(task.cause))
                if state.is_current(task.checked):
                    self._add(self.pinned, card_of(task.checked))
            elif isinstance(task, Frame):
                self._add_scope(task.scope)
                for card in task.picked:
                    is_found = is_asked and state.area(card) == Area.DECK and is_searching(task)
                    self._add(self.found if is_found else self.pinned, card)
                for ref in joined(task.scope.it, task.scope.revealed):
                    if state.is_current(ref) and not _may_be_shuffled(state, card_of(ref)):
                        self._add(self.pinned, card_of(ref))


def _may_be_shuffled(state: State, card: i64) -> bool:
    return state.area(card) == Area.DECK and not state.marks[card] & Mark.KNOWN_TO_BOTH
