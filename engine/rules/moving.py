"""Cards that an effect or a battle sends to the hand, trash, deck or Life: K.O.s, and the choice of end and order."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import BOTH_ENDS, NONE, Area, Ask, End, Mark, Mod, On, Why
from optcg.engine.core.frames import Task
from optcg.engine.core.ids import NO_CARDS, cause_card, cause_seat, grown, joined, known_to, only, owner_of
from optcg.engine.core.state import State
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.knowledge import distinct, forget
from optcg.engine.rules.layers import is_bound
from optcg.engine.rules.replacement import Replacing, is_protected, may_be_replaced
from optcg.engine.rules.zones import goes_under_deck, move, pile, shuffle

_START: Final = 0
_REPLACED: Final = 1
_ARRANGE: Final = 2


class Destination:
    """Where cards go, and how. Immutable."""

    def __init__(
        self, area: i64, end: i64 = End.TOP, is_ko: bool = False, face_up: bool = False, reveal: bool = False
    ) -> None:
        self.area = area
        self.end = end
        self.is_ko = is_ko
        self.face_up = face_up
        self.reveal = reveal
        self.keeps_order = False  # nobody arranges the cards

    def removal_kinds(self) -> i64:
        if self.is_ko:
            return On.REMOVED | On.KNOCKED_OUT
        return On.REMOVED | On.RETURNED_TO_HAND if self.area == Area.HAND else On.REMOVED


KNOCKED_OUT: Final = Destination(Area.TRASH, is_ko=True)


def is_barred_from_taking_life(state: State, card: i64, cause: i64) -> bool:
    seat = owner_of(card)
    return cause_seat(cause) == seat and is_bound(state, Mod.NO_TAKING_LIFE, seat, cause_card(cause))


def can_go(state: State, card: i64, to: Destination, cause: i64) -> bool:
    area = state.area(card)
    if area == Area.CHARACTERS or area == Area.STAGE:
        if is_protected(state, card, Mod.NO_REMOVAL, cause):
            return False
        return not (to.is_ko and is_protected(state, card, Mod.NO_KO, cause))
    if to.is_ko or area == Area.LEADER or area == Area.COST:  # 3-6-3
        return False
    if area == Area.LIFE and to.area == Area.HAND:
        return not is_barred_from_taking_life(state, card, cause)
    return area != to.area or area == Area.DECK or area == Area.LIFE


@final
@mypyc_attr(free_list_len=1)
class Moving(Task):
    """Moves cards at one moment, and leaves in `state.result` those that went where they were sent."""

    def __init__(self, cards: vec[i64], to: Destination, cause: i64, in_sight: vec[i64]) -> None:
        self.cards = cards  # shared
        self.to = to
        self.cause = cause
        self.in_sight = in_sight  # shared: those that the effect has revealed
        self.end = to.end
        self.stage: i64 = _START
        self.off_field = NO_CARDS  # shared: refs to those that no replacement can keep back
        self.arranged = NO_CARDS  # shared: highest first

    def clone(self) -> Task:
        twin = Moving(self.cards, self.to, self.cause, self.in_sight)
        twin.end = self.end
        twin.stage = self.stage
        twin.off_field = self.off_field
        twin.arranged = self.arranged
        return twin

    def run(self, state: State) -> None:
        if self.stage == _START:
            self.cards = self._movable(state)
            if self._offer_replacements(state):
                self.stage = _REPLACED
                return
        elif self.stage == _REPLACED:
            self.cards = vec[i64](
                [card for card in self.cards if card in state.result or state.ref(card) in self.off_field]
            )
        self.stage = _ARRANGE
        if len(self.cards) and self.end == End.EITHER:
            state.ask(cause_seat(self.cause), Ask.END, BOTH_ENDS if self._ends_differ(state) else only(End.TOP))
        elif not self._ask_order(state):
            self._finish(state)

    def answer(self, state: State, option: i64) -> None:
        if self.end == End.EITHER:
            self.end = option
        else:
            self.arranged = joined(self.arranged, only(option))

    def _movable(self, state: State) -> vec[i64]:
        cards = NO_CARDS
        for card in self.cards:
            if can_go(state, card, self.to, self.cause):
                cards = grown(cards, card)
        return cards

    def _offer_replacements(self, state: State) -> bool:
        """Start the task that does so, and say so, if any card's leaving the field may be replaced."""
        kinds = self.to.removal_kinds()
        if not may_be_replaced(state, kinds):
            return False
        leaving = vec[i64]([state.ref(card) for card in self.cards if state.on_field(card)])
        if len(leaving):
            self.off_field = vec[i64]([state.ref(card) for card in self.cards if not state.on_field(card)])
            state.push(Replacing(kinds, leaving, self.cause))
        return len(leaving) > 0

    def _ends_differ(self, state: State) -> bool:
        """Whether any pile that the cards go to has other cards in it."""
        for card in self.cards:
            for other in pile(state.player(owner_of(card)), self.to.area):
                if other not in self.cards:
                    return True
        return False

    def _orderer(self, state: State, card: i64) -> i64:
        """The owner (3-1-7), except for cards that the effect's player is putting back after a look."""
        return cause_seat(self.cause) if state.area(card) == self.to.area else owner_of(card)

    def _ask_order(self, state: State) -> bool:
        """Ask for the next card, and say so, if the order in a pile is still open and its player knows the cards."""
        if len(self.cards) < 2 or self.end == End.SHUFFLED or self.to.keeps_order:
            return False
        if self.to.area != Area.DECK and self.to.area != Area.LIFE:
            return False
        for turn in range(2):
            owner = state.turn_player ^ turn  # 1-3-4
            left = NO_CARDS
            for card in self.cards:
                if owner_of(card) == owner and card not in self.arranged:
                    left = grown(left, card)
            if len(left):
                seat = self._orderer(state, left[0])
                if all(state.is_marked(card, known_to(seat)) for card in left):
                    state.ask(seat, Ask.ORDER_CARDS, distinct(state, seat, left))
                    return True
        return False

    def _finish(self, state: State) -> None:
        state.pop()
        # Cards go one by one (3-2-3), so the one that is to lie highest goes last onto the top, or first underneath.
        order = self.cards
        if len(self.arranged):
            order = vec[i64]([card for card in self.cards if card not in self.arranged], capacity=len(self.cards))
            for place in range(len(self.arranged)):
                order = append(order, self.arranged[place if self.end == End.BOTTOM else -1 - place])
        self._announce_leaving(state, order)
        if not self.to.face_up and len(self.arranged) > 1:
            self._hide_order(state)
        sent = NO_CARDS
        for card in order:
            if self._send(state, card):
                sent = grown(sent, card)
        state.result = sent
        if self.end == End.SHUFFLED:
            for seat in range(2):
                if any(owner_of(card) == seat for card in order):
                    shuffle(state, seat)

    def _announce_leaving(self, state: State, cards: vec[i64]) -> None:
        discards_0: i64 = 0
        discards_1: i64 = 0
        in_the_open = self.to.area == Area.TRASH or self.to.face_up
        for card in cards:
            if state.on_field(card):
                announce(state, self.to.removal_kinds(), owner_of(card), card, cause=self.cause)
                if not in_the_open and state.raised:  # 8-4-5
                    gone = state.ref_after_moving(card)
                    state.raised = [entry for entry in state.raised if entry.scope.source != gone]
            elif self.to.area == Area.TRASH and state.area(card) == Area.HAND:
                discards_0 += owner_of(card) ^ 1
                discards_1 += owner_of(card)
        if discards_0:
            announce(state, On.DISCARDS, 0, NONE, NONE, self.cause, discards_0)
        if discards_1:
            announce(state, On.DISCARDS, 1, NONE, NONE, self.cause, discards_1)

    def _send(self, state: State, card: i64) -> bool:
        to = self.to
        face_up = to.face_up
        if state.area(card) == Area.LIFE:
            if to.area == Area.HAND and goes_under_deck(state, card):
                move(state, card, Area.DECK, Why.EFFECT, bottom=True)
                return False
            if to.area == Area.LIFE:
                face_up = state.is_marked(card, Mark.FACE_UP)  # 3-10-3
        shown = to.reveal or (card in self.in_sight and state.is_marked(card, Mark.KNOWN_TO_BOTH))
        move(state, card, to.area, Why.KO if to.is_ko else Why.EFFECT, self.end == End.BOTTOM, face_up, shown)
        return True

    def _hide_order(self, state: State) -> None:
        """3-1-8: the other player may not know the order that was chosen.

        Both see which cards leave an open area, so those go first as they were picked, and are then arranged unseen.
        """
        self.in_sight = NO_CARDS
        for owner in range(2):
            group = vec[i64]([card for card in self.arranged if owner_of(card) == owner], capacity=len(self.arranged))
            if len(group) > 1:
                onlooker = self._orderer(state, group[0]) ^ 1
                for card in self.cards:
                    if card in group and (state.on_field(card) or state.area(card) == Area.TRASH):
                        self._send(state, card)
                for card in group:
                    forget(state, card, onlooker)
