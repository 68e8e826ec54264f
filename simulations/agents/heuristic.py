"""The default agent. It knows no card by name: it reads what cards do, and weighs that by fitted weights."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.codes import NONE, PASS, YES, Ask, Category, Main
from optcg.engine.ids import card_of
from optcg.engine.state import State
from optcg.simulations.agents.answers import answer_effect
from optcg.simulations.agents.defence import choose_blocker, choose_counter
from optcg.simulations.agents.outlook import Outlook, profile_of
from optcg.simulations.agents.pilot import Pilot
from optcg.simulations.agents.planning import END_TURN, Move, Turn
from optcg.simulations.agents.weights import Weights

_OPENING_TURNS: Final = 4
_SEARCHER: Final = 45
_FULL_TURN: Final = 70


class HeuristicPilot(Pilot):
    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__()
        self.weights = Weights() if weights is None else weights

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
            return self.start(state, Turn(Outlook(self.weights, state, state.decider)).next_move())
        if asking == Ask.COUNTER_TARGET and card_of(state.defender) in state.options:
            return card_of(state.defender)
        outlook = Outlook(self.weights, state, state.decider)
        if state.tasks:
            return answer_effect(outlook)
        if asking == Ask.MULLIGAN:
            return YES if _opening_worth(outlook) < self.weights.mulligan else PASS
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
        return self.position is state and self.moment == _moment(state) and self.move.option in state.options

    def start(self, state: State, move: Move) -> i64:
        """The first option of a move. `choose` gives the rest."""
        self.move = move
        self.gifts_left = move.gifts
        return self._go_on(state)

    def _go_on(self, state: State) -> i64:
        gift = Main.GIVE + self.move.slot
        if self.gifts_left <= 0 or gift not in state.options:
            self.position = None
            return self.move.option
        self.gifts_left -= 1
        self.position = state
        self.moment = _moment(state) - 1
        return gift


def _moment(state: State) -> i64:
    return state.turn * 1024 + state.player(state.active).don_active


def _opening_worth(outlook: Outlook) -> i64:
    """How well a hand fills the first turns: each card is put to the earliest turn that it suits."""
    state = outlook.state
    cards = outlook.me.hand.copy()
    worth: i64 = 0
    for card in cards:
        if profile_of(state.faces[card]).searches and state.faces[card].cost <= 2:
            worth += _SEARCHER
    don: i64 = 1 if state.first == outlook.seat else 2
    for _ in range(_OPENING_TURNS):
        best: i64 = PASS
        for card in cards:
            face = state.faces[card]
            suits = face.category != Category.EVENT and face.cost <= don and face.counter < 2000
            if suits and (best == PASS or face.cost > state.faces[best].cost):
                best = card
        if best != PASS:
            cards.remove(best)
            worth += _FULL_TURN * state.faces[best].cost // don
        don += 2
    return worth
