"""The baseline agent. It knows no card by name: it reads what cards do, and weighs that by fitted weights."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import PASS, YES, Ask
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.simulations.agents.heuristic.deciding.answers import answer_effect
from optcg.simulations.agents.heuristic.deciding.defence import choose_blocker, choose_counter
from optcg.simulations.agents.heuristic.deciding.planning import Planner
from optcg.simulations.agents.heuristic.worth.hand import opening_worth
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.weights import Weights
from optcg.simulations.agents.moves import Move, MovingAgent


class HeuristicAgent(MovingAgent):
    def __init__(self) -> None:
        super().__init__()
        self.weights: Final = Weights()
        self._planner: Final = Planner()

    def choose(self, state: State) -> i64:
        """A question that comes between two gifts of DON!! leaves the move under way."""
        if state.asking == Ask.MAIN:
            return super().choose(state)
        return PASS if self.is_going_in_circles(state) else self.answer(state)

    def decide(self, state: State) -> Move:
        return self._planner.next_move(Outlook(self.weights, state, state.decider))

    def answer(self, state: State) -> i64:
        asking = state.asking
        if asking == Ask.COUNTER_TARGET and state.offers(card_of(state.defender)):
            return card_of(state.defender)
        outlook = Outlook(self.weights, state, state.decider)
        if state.is_resolving():
            return answer_effect(outlook)
        if asking == Ask.MULLIGAN:
            return YES if opening_worth(outlook) < self.weights.mulligan else PASS
        attacker = state.unit_at(state.attacker)
        target = state.unit_at(state.defender)
        if attacker is not None and target is not None:
            if asking == Ask.BLOCK:
                return choose_blocker(outlook, attacker, target)
            if asking == Ask.COUNTER:
                return choose_counter(outlook, attacker, target)
        return PASS if asking == Ask.COUNTER else state.options[0]
