"""Moves as players think of them, in which an attack and the DON!! given for it are one."""

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import NONE, PASS, Ask, Main
from optcg.engine.core.ids import attacker_slot, is_attack
from optcg.engine.core.state import State
from optcg.simulations.agents.native import NativeAgent


@mypyc_attr(free_list_len=1)
class Move:
    """An option, and how many DON!! to give first to the card that attacks or is given DON!! by it."""

    def __init__(self, option: i64, gifts: i64 = 0) -> None:
        self.option = option
        self.gifts = gifts

    def gift_option(self) -> i64:
        return Main.GIVE + attacker_slot(self.option) if is_attack(self.option) else self.option

    def first_option(self) -> i64:
        return self.gift_option() if self.gifts else self.option


class MovingAgent(NativeAgent):
    """It decides on whole moves, and hands the engine their options one by one."""

    def __init__(self) -> None:
        super().__init__()
        self._move = Move(PASS)
        self._gifts_left: i64 = 0
        self._expected: i64 = NONE  # the moment at which to go on with the move

    def begin(self, seat: i64, seed: i64) -> None:
        super().begin(seat, seed)
        self._expected = NONE

    def decide(self, state: State) -> Move:
        raise NotImplementedError

    def choose(self, state: State) -> i64:
        if self.is_going_in_circles(state):
            return PASS
        return self._go_on(state) if self.is_under_way(state) else self.start(state, self.decide(state))

    def is_under_way(self, state: State) -> bool:
        return state.asking == Ask.MAIN and self._expected == _moment(state) and state.offers(self._move.option)

    def start(self, state: State, move: Move) -> i64:
        """The first option of a move. `choose` gives the rest."""
        self._move = move
        self._gifts_left = move.gifts
        return self._go_on(state)

    def _go_on(self, state: State) -> i64:
        if self._gifts_left <= 0 or not state.offers(self._move.gift_option()):
            self._expected = NONE
            return self._move.option
        self._gifts_left -= 1
        self._expected = _moment(state) - 1
        return self._move.gift_option()


def _moment(state: State) -> i64:
    """The turn and its active DON!!, as one number from which each gift takes 1."""
    return state.turn * 1024 + state.player(state.turn_player).don_active
