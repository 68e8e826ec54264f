"""The default agent. It knows no card by name: it reads what cards do, and weighs that by fitted weights."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE, PASS, YES, Ask
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.deciding.answers import answer_effect
from optcg.simulations.agents.heuristic.deciding.defence import choose_blocker, choose_counter
from optcg.simulations.agents.heuristic.deciding.moves import END_TURN, Move
from optcg.simulations.agents.heuristic.deciding.planning import Planner
from optcg.simulations.agents.heuristic.worth.hand import opening_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.weights import Weights
from optcg.simulations.agents.native import NativeAgent


class HeuristicAgent(NativeAgent):
    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__()
        self.weights = Weights() if weights is None else weights
        self.planner: Final = Planner()

        # A move that is waiting for its DON!! to be given, and the position in which to go on with it.
        self.move = END_TURN
        self.gifts_left: i64 = 0
        self.position: State | None = None
        self.moment: i64 = 0

        self.defends: i64 = NONE  # a ref to an attacker that is to be countered whatever it takes

    def begin(self, seat: i64, seed: i64) -> None:
        super().begin(seat, seed)
        self.position = None

    def choose(self, state: State) -> i64:
        if self.is_going_in_circles(state):
            return PASS
        asking = state.asking
        if asking == Ask.MAIN:
            if self.is_under_way(state):
                return self._go_on(state)
            return self.start(state, self.planner.next_move(Outlook(self.weights, state, state.decider)))
        if asking == Ask.COUNTER_TARGET and state.offers(card_of(state.defender)):
            return card_of(state.defender)
        outlook = Outlook(self.weights, state, state.decider)
        if state.tasks:
            return answer_effect(outlook)
        if asking == Ask.MULLIGAN:
            return YES if opening_worth(outlook) < self.weights.mulligan else PASS
        attacker = state.unit_at(state.attacker)
        target = state.unit_at(state.defender)
        if attacker is not None and target is not None:
            if asking == Ask.BLOCK:
                return choose_blocker(outlook, attacker, target)
            if asking == Ask.COUNTER:
                return choose_counter(outlook, attacker, target, self.defends == state.attacker)
        return PASS if asking == Ask.COUNTER else state.options[0]

    def is_under_way(self, state: State) -> bool:
        """Whether the position is the one that the last DON!! given for a move led to."""
        return self.position is state and self.moment == _moment(state) and state.offers(self.move.option)

    def start(self, state: State, move: Move) -> i64:
        """The first option of a move. `choose` gives the rest."""
        self.move = move
        self.gifts_left = move.gifts
        return self._go_on(state)

    def _go_on(self, state: State) -> i64:
        gift = self.move.gift_option()
        if self.gifts_left <= 0 or not state.offers(gift):
            self.position = None
            return self.move.option
        self.gifts_left -= 1
        self.position = state
        self.moment = _moment(state) - 1
        return gift


def _moment(state: State) -> i64:
    """The turn and its active DON!!, as one number from which each gift takes 1."""
    return state.turn * 1024 + state.player(state.turn_player).don_active
