"""Counts of games, which add up to the same whatever the order and the batches that they were played in."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

import msgspec

from optcg.engine.rng import MAX_SEED
from optcg.simulations.results import Failure
from optcg.simulations.runs.counting import FAILURES_KEPT

Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
Triple = tuple[Count, Count, Count]
_Key = TypeVar("_Key", int, str)


class CardTally(msgspec.Struct, frozen=True, array_like=True):
    """The first four count games, and the last three copies."""

    drawn: Count = 0
    drawn_wins: Count = 0
    opening: Count = 0
    opening_wins: Count = 0
    played: Count = 0
    countered: Count = 0
    left: Count = 0

    def __add__(self, other: "CardTally") -> "CardTally":
        pairs = zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)
        return CardTally(*(mine + theirs for mine, theirs in pairs))


class Tally(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`a_first` holds deck A's wins, deck B's wins and the draws in the games where A went first.

    `paired` counts the games that also finished with the old deck, those that only this deck won, and those that only
    the old deck won.
    """

    a_first: Triple = (0, 0, 0)
    b_first: Triple = (0, 0, 0)
    unfinished: Count = 0
    errors: Count = 0
    decisions: Count = 0
    seconds: float = 0.0
    checksum: Count = 0
    turns: dict[int, Count] = {}
    endings: dict[str, Count] = {}
    failures: tuple[Failure, ...] = ()
    cards: dict[str, CardTally] = {}
    paired: Triple = (0, 0, 0)

    @property
    def finished(self) -> int:
        return sum(self.a_first) + sum(self.b_first)

    @property
    def games(self) -> int:
        return self.finished + self.unfinished + self.errors

    def outcomes(self) -> Triple:
        return _add_triples(self.a_first, self.b_first)

    def __add__(self, other: "Tally") -> "Tally":
        nothing = CardTally()
        return Tally(
            _add_triples(self.a_first, other.a_first),
            _add_triples(self.b_first, other.b_first),
            self.unfinished + other.unfinished,
            self.errors + other.errors,
            self.decisions + other.decisions,
            self.seconds + other.seconds,
            (self.checksum + other.checksum) & MAX_SEED,
            _add_counts(self.turns, other.turns),
            _add_counts(self.endings, other.endings),
            tuple(sorted(self.failures + other.failures)[:FAILURES_KEPT]),
            {key: self.cards.get(key, nothing) + other.cards.get(key, nothing) for key in self.cards | other.cards},
            _add_triples(self.paired, other.paired),
        )


def digest_of(tallies: Iterable[Tally]) -> str:
    """A fingerprint of every game's moves and result."""
    facts = [(each.checksum, each.a_first, each.b_first, each.unfinished, each.errors) for each in tallies]
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:16]


def _add_triples(left: Triple, right: Triple) -> Triple:
    return left[0] + right[0], left[1] + right[1], left[2] + right[2]


def _add_counts(left: Mapping[_Key, int], right: Mapping[_Key, int]) -> dict[_Key, int]:
    return {key: left.get(key, 0) + right.get(key, 0) for key in sorted(left.keys() | right.keys())}
