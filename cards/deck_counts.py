"""The shipped counts of what each Leader's decks play, from which an opponent's list is guessed."""

from functools import cache

import msgspec

from optcg.cards.pool import DATA_FOLDER
from optcg.cards.stored import decode_stored

FORMAT = "optcg-deck-counts"
VERSION = 1
PATH = DATA_FOLDER / "deck_counts.json"
ALL = 100  # shares are percentages


class DeckKind(msgspec.Struct, frozen=True, array_like=True):
    """Lists that are alike. `shares` gives, by card number, the share of them that play a first copy, a second, ...

    `weight` is how common the kind is among its Leader's, in parts of 10,000.
    """

    weight: int
    shares: dict[str, tuple[int, ...]]


class DeckCounts(msgspec.Struct, frozen=True):
    """Each Leader's kinds, decoded only when asked for, and one kind for each color's cards over all Leaders."""

    format: str
    version: int
    credit: str
    lists: int
    leaders: dict[str, msgspec.Raw]
    colors: dict[str, DeckKind]

    def kinds_of(self, leader: str) -> list[DeckKind]:
        """The most common first. A Leader with no lists has none."""
        return msgspec.json.decode(self.leaders[leader], type=list[DeckKind]) if leader in self.leaders else []


def decode_counts(data: bytes) -> DeckCounts:
    return decode_stored(data, DeckCounts, FORMAT, VERSION, "file of deck counts")


@cache
def shipped_counts() -> DeckCounts:
    return decode_counts(PATH.read_bytes())
