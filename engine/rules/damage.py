"""Damage processing (4-6, 7-1-4-1-1) and Triggers (10-1-5)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import FIRST_LEADER, NONE, PASS, YES_OR_NO, Area, Ask, By, Ending, Note, On, Why
from optcg.engine.core.frames import Scope, Task
from optcg.engine.core.ids import card_of, cause_card, cause_origin, cause_seat, on_side, only
from optcg.engine.core.state import State
from optcg.engine.rules.abilities import ACTIVATE, is_usable, start
from optcg.engine.rules.auto_effects import Queue, announce
from optcg.engine.rules.endings import end_game
from optcg.engine.rules.knowledge import reveal
from optcg.engine.rules.replacement import Replacing, may_be_replaced
from optcg.engine.rules.zones import goes_under_deck, move

_START: Final = 0
_REPLACED: Final = 1
_FIRST_POINT: Final = 2
_NEXT_POINT: Final = 3
_CHECKING: Final = 4
_TRIGGERED: Final = 5


@final
@mypyc_attr(free_list_len=1)
class Damaging(Task):
    """Deals damage point by point. Effects that it raises wait until every point is done (8-6-2)."""

    def __init__(self, seat: i64, points: i64, banish: bool, cause: i64) -> None:
        self.seat = seat
        self.points = points
        self.banish = banish
        self.cause = cause
        self.stage: i64 = _START
        self.checked: i64 = NONE  # a ref to the Life card that is in no area

    def clone(self) -> Task:
        twin = Damaging(self.seat, self.points, self.banish, self.cause)
        twin.stage = self.stage
        twin.checked = self.checked
        return twin

    def run(self, state: State) -> None:
        if self.stage == _START:
            if may_be_replaced(state, On.TAKES_DAMAGE):
                self.stage = _REPLACED
                state.push(Replacing(On.TAKES_DAMAGE, only(state.ref(FIRST_LEADER + self.seat)), self.cause))
            else:
                self._land(state)
        elif self.stage == _REPLACED:
            if len(state.result):
                self._land(state)
            else:
                state.pop()
        elif self.stage == _CHECKING:
            self._offer_trigger(state)
        elif self.stage == _TRIGGERED:
            if state.is_current(self.checked):  # 10-1-5-3
                move(state, card_of(self.checked), Area.TRASH, Why.TRIGGER)
            self.stage = _NEXT_POINT
        elif self.points and state.player(self.seat).life:
            self._take_life_card(state)
        else:
            state.pop()

    def _land(self, state: State) -> None:
        state.note(Note.DAMAGE, self.seat, amount=self.points)
        # 7-1-4-1-1-1: judged once, so Double Attack cannot win through a last Life card.
        if not state.player(self.seat).life:
            end_game(state, self.seat ^ 1, Ending.LIFE)
            return
        announce(state, On.TAKES_DAMAGE, self.seat, cause=self.cause, count=self.points)
        self.stage = _FIRST_POINT

    def _take_life_card(self, state: State) -> None:
        is_first = self.stage == _FIRST_POINT
        card = state.player(self.seat).life[-1]
        self.points -= 1
        self.stage = _NEXT_POINT
        if self.banish:
            move(state, card, Area.TRASH, Why.DAMAGE)
        elif goes_under_deck(state, card):  # 4-6-3-1
            move(state, card, Area.DECK, Why.DAMAGE, bottom=True)
        else:
            # Every card passes through here, so that the log cannot tell a declined Trigger from none.
            move(state, card, Area.NOWHERE, Why.DAMAGE)
            self.checked = state.ref(card)
            self.stage = _CHECKING
        if is_first and cause_origin(self.cause) == By.BATTLE:
            self._resolve_damage_dealt(state)
        elif is_first and cause_seat(self.cause) != self.seat:
            announce(state, On.DEALS_DAMAGE, self.seat ^ 1, cause=self.cause)

    def _resolve_damage_dealt(self, state: State) -> None:
        """Effects that wait for an attack's damage come ahead of the Trigger (ruling OP03-040#1)."""
        earlier = state.raised
        announce(state, On.DEALS_DAMAGE, self.seat ^ 1, cause_card(self.cause), cause=self.cause)
        if state.raised is not earlier:
            state.push(Queue(state.raised[len(earlier) :]))
            state.raised = earlier

    def _trigger_scope(self) -> Scope:
        scope = Scope(self.seat, self.checked)
        scope.origin = By.TRIGGER
        return scope

    def _offer_trigger(self, state: State) -> None:
        trigger = state.faces[card_of(self.checked)].trigger
        if (
            trigger is not None
            and on_side(self.seat, trigger.turn, state.turn_player)
            and is_usable(state, self._trigger_scope(), trigger)
        ):
            state.ask(self.seat, Ask.TRIGGER, YES_OR_NO)
        else:
            self.answer(state, PASS)

    def answer(self, state: State, option: i64) -> None:
        card = card_of(self.checked)
        trigger = state.faces[card].trigger
        if option == PASS or trigger is None:
            move(state, card, Area.HAND, Why.DAMAGE)
            announce(state, On.LIFE_TO_HAND, self.seat)
            self.stage = _NEXT_POINT
            return
        reveal(state, only(card))
        announce(state, On.TRIGGER_ACTIVATED, self.seat, card)
        self.stage = _TRIGGERED
        start(state, trigger, self._trigger_scope(), ACTIVATE)
