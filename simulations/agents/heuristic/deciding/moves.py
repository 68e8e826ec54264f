"""Main Phase options, as the agents speak of them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import PASS, Main
from optcg.engine.core.ids import attacker_slot, is_attack

MOST_ACTIVATIONS: Final = 16  # in one turn, so that no free ability is used for ever


class Rank:
    """Among the moves that a turn's plan holds, the highest rank goes first."""

    PREPARE: Final = 500
    FREE_PLAY: Final = 450
    PLAY: Final = 400
    ACTIVATE: Final = 300
    ATTACK: Final = 200
    AFTERWARDS: Final = 100
    END: Final = 0


@mypyc_attr(free_list_len=1)
class Move:
    """An option, and how many DON!! to give first to the card that attacks or is given DON!! by it."""

    def __init__(self, option: i64, gifts: i64 = 0) -> None:
        self.option = option
        self.gifts = gifts

    def gift_option(self) -> i64:
        return Main.GIVE + attacker_slot(self.option) if is_attack(self.option) else self.option


END_TURN: Final = Move(PASS)
