"""Random numbers that are the same compiled and interpreted."""

from typing import Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

_Item = TypeVar("_Item")

_LOW: Final = 0xFFFFFFFF
_WARM_UP: Final = 12
MAX_SEED: Final = (1 << 62) - 1


class Stream:
    """A game's streams take turns, so that the nth shuffle or roll has one of its own: KINDS * n + its kind."""

    SHUFFLE: Final = 0  # + seat
    ROLL: Final = 2
    OUTSIDE: Final = 3  # for whatever is no part of the game, such as a guess
    KINDS: Final = 4


@final
@mypyc_attr(free_list_len=1)
class Rng:
    """Doty-Humphrey's sfc32. Its 32-bit lanes keep every step within 63 bits, past which `i64` wraps silently.

    Each `stream` of a seed is independent, so a state needs to keep only its seed and a few counters.
    """

    def __init__(self, seed: i64, stream: i64) -> None:
        self.a: i64 = stream & _LOW
        self.b: i64 = seed & _LOW
        self.c: i64 = (seed >> 32) & _LOW
        self.count: i64 = 1
        for _round in range(_WARM_UP):
            self.next()

    def next(self) -> i64:
        """32 random bits."""
        result = (self.a + self.b + self.count) & _LOW
        self.count += 1
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _LOW
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & _LOW
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`, for a bound under 2**31."""
        return (self.next() * bound) >> 32

    def next_seed(self) -> i64:
        return ((self.next() >> 2) << 32) | self.next()

    def shuffle(self, items: list[_Item]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def shuffled(self, numbers: vec[i64]) -> vec[i64]:
        """A copy, in the order that `shuffle` would give a list."""
        items = numbers[:]
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1
        return items
