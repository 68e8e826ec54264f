"""The order in which a turn's moves are made."""

from typing import Final


class Rank:
    """Among the moves that a turn's plan holds, the highest rank goes first."""

    PREPARE: Final = 500
    FREE_PLAY: Final = 450
    PLAY: Final = 400
    ACTIVATE: Final = 300
    ATTACK: Final = 200
    AFTERWARDS: Final = 100
    END: Final = 0
