"""Which of a transcript's facts a replay has accounted for, and where it first fails to.

Within one Main Phase action the order is free, since the client has its own. Between actions it is not.
"""

from enum import IntEnum
from typing import NamedTuple

from optcg.simulations.audit.facts import ENDS_REFRESH, HINTS, Fact, Kind
from optcg.simulations.audit.transcript import Divergence, Turn
from optcg.simulations.audit.zones import Difference

IMPOSSIBLE = "no legal option does that"


class Position(NamedTuple):
    """How far through the transcript a replay is."""

    turn_index: int = 0
    done: int = 0  # a mask of that turn's places
    is_refreshing: bool = True


class MismatchKind(IntEnum):
    """How much a mismatch tells about its cause."""

    NO_OPTION = 0  # the engine does not do what the log has next
    STRAY = 1  # the engine does something that the log lacks
    VALUES_DIFFER = 2  # both do the same, with other numbers


class Reach(NamedTuple):
    """Of all the mismatches that a search meets, the one with the greatest reach is reported."""

    turn_index: int
    place: int
    kind: MismatchKind
    nearness: int  # minus the gap between the two values


class Mismatch(NamedTuple):
    reach: Reach
    divergence: Divergence


def _first_of(places: int) -> int:
    """The lowest bit that is set, or -1."""
    return (places & -places).bit_length() - 1


def _before(place: int) -> int:
    return (1 << place) - 1


class Checklist:
    """Goes on from a position. Only its first mismatch is kept."""

    def __init__(self, turns: list[Turn], position: Position) -> None:
        self._turns = turns
        self.turn_index, self._done, self.is_refreshing = position
        self.earliest_line: int | None = None  # of the facts that were ticked off here
        self.mismatch: Mismatch | None = None

    @property
    def turn(self) -> Turn:
        return self._turns[self.turn_index]

    @property
    def position(self) -> Position:
        return Position(self.turn_index, self._done, self.is_refreshing)

    @property
    def left(self) -> int:
        return self.turn.required & ~self._done

    @property
    def next_place(self) -> int:
        return _first_of(self.left & self.turn.ordered or self.left)

    @property
    def is_finished(self) -> bool:
        return self.turn.end is None and not self.left and self.mismatch is None

    def is_done(self, place: int) -> bool:
        return bool(self._done >> place & 1)

    def count_done(self, kind: Kind) -> int:
        """In this turn and the earlier ones."""
        earlier = sum(fact.kind == kind for turn in self._turns[: self.turn_index] for fact in turn.facts)
        return earlier + sum(fact.kind == kind and self.is_done(place) for place, fact in enumerate(self.turn.facts))

    def next_of(self, kind: Kind) -> int | None:
        places = (place for place, fact in enumerate(self.turn.facts) if fact.kind == kind)
        return next((place for place in places if not self.is_done(place)), None)

    def open_place(self, fact: Fact) -> int | None:
        """Where such a fact waits to be ticked off. Those beyond the next attack belong to later actions."""
        places = self.turn.places.get(fact, 0) & ~self._done
        if attacks := self.turn.attacks & ~self._done:
            places &= _before(_first_of(attacks) + 1)
        return _first_of(places) if places else None

    def is_open(self, fact: Fact) -> bool:
        return self.open_place(fact) is not None

    def facts_until(self, place: int) -> list[Fact]:
        """Those from the next fact up to the place."""
        return self.turn.facts[self.next_place : place]

    def left_before(self, place: int) -> list[int]:
        return [each for each in range(place) if self.left >> each & 1]

    def done_after(self, place: int) -> list[Fact]:
        """Of those whose order counts."""
        done = (self._done & self.turn.ordered) >> place + 1
        return [fact for offset, fact in enumerate(self.turn.facts[place + 1 :]) if done >> offset & 1]

    def unordered_left_before(self, place: int) -> Fact | None:
        missed = self.left & ~self.turn.ordered & _before(place)
        return self.turn.facts[_first_of(missed)] if missed else None

    def tick(self, fact: Fact) -> bool:
        """Tick off the first such fact that is open, and say whether there was one."""
        place = self.open_place(fact)
        if place is not None:
            self.tick_at(place)
        return place is not None

    def tick_at(self, place: int) -> None:
        self._done |= 1 << place
        self.is_refreshing &= self.turn.facts[place].kind not in ENDS_REFRESH
        line = self.turn.lines[place]
        self.earliest_line = line if self.earliest_line is None else min(line, self.earliest_line)

    def demand(self, fact: Fact) -> None:
        """The engine has done this, so the log must have it, unless the log has stopped."""
        if not self.is_finished and not self.tick(fact):
            self.fail(str(fact), MismatchKind.STRAY)

    def close_action(self) -> None:
        """The Main Phase waits again, so no fact may have been passed over."""
        passed = _before((self._done & self.turn.ordered).bit_length())
        self._done |= passed & ~self.turn.required
        if passed & self.left & self.turn.ordered:
            self.fail(IMPOSSIBLE, MismatchKind.STRAY)

    def close_turn(self) -> None:
        if self.earliest_line is None:
            self.earliest_line = self.turn.last_line
        self.turn_index, self._done, self.is_refreshing = self.turn_index + 1, 0, True

    def fail(self, instead: str, kind: MismatchKind) -> None:
        """Note that the engine did something else where the log has its next fact."""
        facts = self.turn.facts
        if not self.left:
            self.fail_at(len(facts), Difference("the next move", None, "the turn ends", instead), kind)
            return
        place = self.next_place
        card, logged = facts[place].card, str(facts[place])
        if card is None:  # such as a DON!! that is rested: name what it is for
            later = (fact for fact in facts[place:] if fact.card and fact.kind not in HINTS)
            if purpose := next(later, None):
                card, logged = purpose.card, f"{logged}, and then {purpose}"
        self.fail_at(place, Difference("the next move", card, logged, instead), kind)

    def fail_at(
        self, place: int, found: Difference, kind: MismatchKind, gap: int = 0, blamed: int | None = None
    ) -> None:
        """The place after the last fact stands for the turn's end. `blamed` is an earlier place with the cause."""
        if self.mismatch is None:
            turn = self.turn
            cause = place if blamed is None else blamed
            line = turn.lines[cause] if cause < len(turn.lines) else turn.last_line
            reach = Reach(self.turn_index, place, kind, -gap)
            self.mismatch = Mismatch(reach, Divergence(self.turn_index + 1, line, found))
