"""Quick questions about the numbers of `verbs`."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_LEADER, Flag
from optcg.engine.core.state import State
from optcg.simulations.features.sparse.forces import flags_in_force
from optcg.simulations.features.sparse.verbs import DEEDS, PLACES

_PLACES: Final[i64] = len(PLACES)
_KO: Final[i64] = DEEDS.index("KO")
_PLAY: Final[i64] = DEEDS.index("Play")
_REST: Final[i64] = DEEDS.index("Rest")
_SET_ACTIVE: Final[i64] = DEEDS.index("SetActive")
_REDIRECT: Final[i64] = DEEDS.index("Redirect")
_CANNOT_ATTACK: Final[i64] = DEEDS.index("CannotAttack")
_STAYS_RESTED: Final[i64] = DEEDS.index("StaysRested")
_TAKES_AWAY: Final[i64] = sum(1 << DEEDS.index(deed) for deed in ("KO", "Trash", "ToHand", "ToDeck", "ToLife", "Rest"))
_MAY_STOP: Final[i64] = sum(
    1 << DEEDS.index(deed) for deed in ("Redirect", "BasePower", "Protected", "Script", "ToLife")
)
_THEIR_FIELD: Final[i64] = PLACES.index("their field")


def is_ko(verb: i64) -> bool:
    return verb // _PLACES == _KO


def is_play(verb: i64) -> bool:
    return verb // _PLACES == _PLAY


def is_redirection(verb: i64) -> bool:
    return verb // _PLACES == _REDIRECT


def takes_away(verb: i64) -> bool:
    return (_TAKES_AWAY >> verb // _PLACES) & 1 != 0


def may_stop_an_attack(verb: i64) -> bool:
    """Other than by adding power or taking it."""
    return (_MAY_STOP >> verb // _PLACES) & 1 != 0 or (takes_away(verb) and verb % _PLACES == _THEIR_FIELD)


def is_unaffected(state: State, verb: i64, card: i64) -> bool:
    """Whether the card is already as that verb would leave it."""
    deed = verb // _PLACES
    if card < FIRST_LEADER or not (
        deed == _REST or deed == _SET_ACTIVE or deed == _CANNOT_ATTACK or deed == _STAYS_RESTED
    ):
        return False
    unit = state.unit(card)
    if unit is None:
        return False
    if deed == _CANNOT_ATTACK:
        return flags_in_force(state, unit) & Flag.CANNOT_ATTACK != 0
    if deed == _STAYS_RESTED:
        return unit.flags & Flag.STAYS_RESTED != 0
    return unit.rested == (deed == _REST)
