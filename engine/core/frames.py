"""Effects under way. They are plain data and not generators, so that a game can be cloned at any decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import NONE, By
from optcg.engine.core.ids import NO_CARDS, card_of, cause_of
from optcg.engine.core.program import Ability, Op

if TYPE_CHECKING:
    from optcg.engine.core.state import State


@final
@mypyc_attr(free_list_len=1)
class Scope:
    """Whose effect this is, and its registers: what "this", "it" and "if you do" mean just now."""

    def __init__(self, seat: i64, source: i64) -> None:
        self.seat = seat
        self.source = source  # a ref
        self.origin: i64 = By.EFFECT
        self.it = NO_CARDS  # refs, shared
        self.revealed = NO_CARDS  # refs, shared
        self.each: i64 = NONE
        self.affected: i64 = 0
        self.named_cost: i64 = 0
        self.did = False

    def clone(self) -> Scope:
        twin = Scope(self.seat, self.source)
        twin.origin = self.origin
        twin.it = self.it
        twin.revealed = self.revealed
        twin.affected = self.affected
        twin.named_cost = self.named_cost
        twin.did = self.did
        return twin

    def cause(self) -> i64:
        return cause_of(self.origin, self.seat, card_of(self.source))


class Task:
    """A procedure that can stop for a decision. `run` and `answer` work as an `Op`'s do; it pops itself when done."""

    def run(self, state: State) -> None:
        raise NotImplementedError

    def answer(self, state: State, option: i64) -> None:
        raise NotImplementedError

    def clone(self) -> Task:
        raise NotImplementedError


class Journal:
    """What a handler's function has read and done so far, so that it can be run again to the same point. Immutable."""

    def __init__(self, entries: list[object], settled: i64, relied_on: list[i64], settled_cards: i64) -> None:
        self.entries = entries
        self.settled = settled  # the entries after these are only readings of the present position
        self.relied_on = relied_on  # the cards whose faces it has read
        self.settled_cards = settled_cards  # how many of them the settled entries rely on

    def rewound(self) -> Journal:
        return Journal(
            self.entries[: self.settled], self.settled, self.relied_on[: self.settled_cards], self.settled_cards
        )


@final
@mypyc_attr(free_list_len=1)
class Frame(Task):
    """An ability in the middle of resolving."""

    def __init__(self, ability: Ability, scope: Scope, start: i64) -> None:
        self.ability: Final = ability
        self.scope = scope
        self.at = start
        self.progress: i64 = 0  # how far the current op has got
        self.picked = NO_CARDS  # shared: the cards that the next verb acts on
        self.fell_short = False  # fewer were picked than the text demands
        self.is_unpaid = False  # a part of the cost has failed
        self.choice: i64 = 0  # an answer that the current op has to keep
        self.repeats: i64 = 0
        self.journal: Journal | None = None

    def op(self) -> Op:
        return self.ability.program[self.at]

    def run(self, state: State) -> None:
        if self.at < len(self.ability.program):
            self.op().run(state, self)
        else:
            state.pop()

    def answer(self, state: State, option: i64) -> None:
        self.op().answer(state, self, option)

    def advance(self, distance: i64 = 1) -> None:
        self.at += distance
        self.progress = 0

    def stop(self) -> None:
        self.at = len(self.ability.program)

    def clone(self) -> Task:
        twin = Frame(self.ability, self.scope.clone(), self.at)
        twin.progress = self.progress
        twin.picked = self.picked
        twin.fell_short = self.fell_short
        twin.is_unpaid = self.is_unpaid
        twin.choice = self.choice
        twin.repeats = self.repeats
        twin.journal = self.journal
        return twin


@final
@mypyc_attr(free_list_len=1)
class Waiting:
    """An effect whose timing has come. Immutable: its scope is cloned when it starts."""

    def __init__(self, ability: Ability, scope: Scope, anchored: bool) -> None:
        self.ability: Final = ability
        self.scope: Final = scope
        self.anchored = anchored  # it is lost if its card moves first (8-1-3-1-3)
