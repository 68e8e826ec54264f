"""What outlasts the effect that made it: lasting and delayed effects, the turn's history and handlers' memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import NONE, Moment
from optcg.engine.core.frames import Scope, Waiting
from optcg.engine.core.program import Modifier

if TYPE_CHECKING:
    from optcg.engine.core.state import State


@final
@mypyc_attr(free_list_len=1)
class Deadline:
    """The first such moment in a turn of `seat` that is turn `turn` or later."""

    def __init__(self, moment: i64, seat: i64, turn: i64) -> None:
        self.moment = moment
        self.seat = seat
        self.turn = turn

    def is_due(self, state: State, moment: i64) -> bool:
        return self.moment == moment and self.seat == state.turn_player and self.turn <= state.turn


NEVER: Final = Deadline(Moment.NEVER, NONE, 0)


@final
class Delayed:
    def __init__(self, waiting: Waiting, due: Deadline) -> None:
        self.waiting = waiting
        self.due = due


@final
@mypyc_attr(free_list_len=1)
class InForce:
    """A modifier on one card, or with `card == NONE` a rule on `seat`. Immutable."""

    def __init__(self, modifier: Modifier, scope: Scope, seat: i64, card: i64, value: i64, ends: Deadline) -> None:
        self.modifier: Final = modifier
        self.scope: Final = scope
        self.seat = seat
        self.card = card
        self.value = value
        self.ends: Final = ends


@final
@mypyc_attr(free_list_len=1)
class Happening:
    """Something that auto effects, replacement effects and conditions can notice. Immutable."""

    def __init__(self, kinds: i64, seat: i64, subject: i64, other: i64, cause: i64, count: i64) -> None:
        self.kinds = kinds
        self.seat = seat
        self.subject = subject
        self.other = other
        self.cause = cause
        self.count = count


class Memo:
    """A value that a handler keeps on a card: plain data, and the refs of any cards. Immutable."""

    def __init__(self, ref: i64, key: str, value: object, cards: list[i64], turn: i64, outlasts_moves: bool) -> None:
        self.ref = ref
        self.key = key
        self.value = value
        self.cards: Final = cards
        self.turn = turn  # the only turn in which it holds, or NONE
        self.outlasts_moves = outlasts_moves

    def holds(self, state: State) -> bool:
        return (self.turn == NONE or self.turn == state.turn) and (self.outlasts_moves or state.is_current(self.ref))
