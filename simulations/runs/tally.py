"""Counts of games, which add up to the same whatever the order and the batches that they were played in."""

import hashlib
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

import msgspec

from optcg.engine.core.rng import MAX_SEED
from optcg.simulations.results.intervals import Count, Pairs, Rate, win_rate
from optcg.simulations.results.run_results import Failure
from optcg.simulations.runs.counting import FAILURES_KEPT

_Key = TypeVar("_Key", int, str)
_Value = TypeVar("_Value")
_Counts = TypeVar("_Counts", "Outcomes", "CardTally", "EarlyTally", "Sums", Pairs)


class Outcomes(NamedTuple):
    a_wins: Count = 0
    b_wins: Count = 0
    draws: Count = 0


class CardTally(NamedTuple):
    """The first four count games, and the last three copies."""

    drawn: Count = 0
    drawn_wins: Count = 0
    opening: Count = 0
    opening_wins: Count = 0
    played: Count = 0
    countered: Count = 0
    left: Count = 0


class EarlyTally(NamedTuple):
    """The games in which the shuffle put a copy among the first cards, and the others. The wins are deck A's."""

    early: Count = 0
    early_wins: Count = 0
    late: Count = 0
    late_wins: Count = 0

    def rates(self) -> tuple[Rate, Rate]:
        return win_rate(self.early_wins, self.early), win_rate(self.late_wins, self.late)


class Sums(NamedTuple):
    games: Count = 0
    total: Count = 0
    squares: Count = 0


class Tally(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`a_first` counts the games in which deck A went first. `paired` sets these games beside an old deck's.

    `a_first_failed` counts the errors and unfinished games among them: a win where the other deck's agent failed, and
    otherwise a draw. `in_wins` and `in_losses` are by trait, and `losses` has the first game lost for each length.
    """

    a_first: Outcomes = Outcomes()
    b_first: Outcomes = Outcomes()
    unfinished: Count = 0
    errors: Count = 0
    decisions: Count = 0
    seconds: float = 0.0
    checksum: Count = 0
    turns: dict[int, Count] = {}
    endings: dict[str, Count] = {}
    failures: tuple[Failure, ...] = ()
    cards: dict[str, CardTally] = {}
    paired: Pairs = Pairs(0, 0, 0)
    a_first_failed: Outcomes = Outcomes()
    b_first_failed: Outcomes = Outcomes()
    early: dict[str, EarlyTally] = {}
    opposing_early: dict[str, EarlyTally] = {}
    activated: dict[str, Count] = {}  # how often, by card
    stuck: dict[str, Count] = {}  # copies in hand at the end of losses
    in_wins: dict[str, Sums] = {}
    in_losses: dict[str, Sums] = {}
    losses: dict[int, Count] = {}

    @property
    def finished(self) -> int:
        return sum(self.a_first) + sum(self.b_first)

    @property
    def games(self) -> int:
        return self.finished + self.unfinished + self.errors

    @property
    def outcomes(self) -> Outcomes:
        return _add_fields(self.a_first, self.b_first)

    @property
    def forfeits(self) -> tuple[int, int]:
        failed = _add_fields(self.a_first_failed, self.b_first_failed)
        return failed.b_wins, failed.a_wins

    def rate(self, seat: int, first: int | None = None) -> Rate:
        """Of all games, or of those that the seat `first` began. Leaving out the failures would reward failing."""
        by_first = _add_fields(self.a_first, self.a_first_failed), _add_fields(self.b_first, self.b_first_failed)
        outcomes = _add_fields(*by_first) if first is None else by_first[first]
        return win_rate(outcomes[seat], sum(outcomes))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            _add_fields(self.a_first, other.a_first),
            _add_fields(self.b_first, other.b_first),
            self.unfinished + other.unfinished,
            self.errors + other.errors,
            self.decisions + other.decisions,
            self.seconds + other.seconds,
            (self.checksum + other.checksum) & MAX_SEED,
            _merged(self.turns, other.turns, operator.add),
            _merged(self.endings, other.endings, operator.add),
            tuple(sorted(self.failures + other.failures)[:FAILURES_KEPT]),
            _merged(self.cards, other.cards, _add_fields),
            _add_fields(self.paired, other.paired),
            _add_fields(self.a_first_failed, other.a_first_failed),
            _add_fields(self.b_first_failed, other.b_first_failed),
            _merged(self.early, other.early, _add_fields),
            _merged(self.opposing_early, other.opposing_early, _add_fields),
            _merged(self.activated, other.activated, operator.add),
            _merged(self.stuck, other.stuck, operator.add),
            _merged(self.in_wins, other.in_wins, _add_fields),
            _merged(self.in_losses, other.in_losses, _add_fields),
            _merged(self.losses, other.losses, min),
        )


def digest_of(tallies: Iterable[Tally]) -> str:
    """A fingerprint of every game's moves and result."""
    facts = [(each.checksum, each.a_first, each.b_first, each.unfinished, each.errors) for each in tallies]
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:16]


def _add_fields(left: _Counts, right: _Counts) -> _Counts:
    return type(left)(*map(operator.add, left, right))


def _merged(
    left: Mapping[_Key, _Value], right: Mapping[_Key, _Value], join: Callable[[_Value, _Value], _Value]
) -> dict[_Key, _Value]:
    joined = {**left, **right} | {key: join(left[key], right[key]) for key in left.keys() & right.keys()}
    return {key: joined[key] for key in sorted(joined)}
