"""What every form of list is read into."""

import re
from enum import IntEnum
from typing import NamedTuple

from optcg.cards.validation import DECK_SIZE
from optcg.effects.errors import OptcgError

MAX_CARDS = 10_000
FULL_LIST = DECK_SIZE + 1  # with the Leader
MAX_PROBLEMS = 20  # in one message

_LONGEST_EXCERPT = 80
_GROUPED = re.compile(r"[0-9]{1,3}(?:[,._' ][0-9]{3}){2,}")
_AMOUNT = re.compile(r"\+?[0-9]+(?:[.,][0-9]{1,2})?(?:[eE]\+?[0-9]+)?")


class DeckListError(OptcgError):
    """A deck list that cannot be read. An illegal deck is no error."""


class DeckListWarning(UserWarning):
    """A deck list was read, and some of its text was skipped."""


class Doubt(IntEnum):
    """How far a card number may be part of a remark or a title, and no card of the deck."""

    NONE = 0  # "4xOP01-016"
    WORDY = 1  # "searcher OP01-016 x4"
    MENTION = 2  # "good against OP01-060"


class Entry(NamedTuple):
    """`stated_count` is None where the list gives none, and `is_leader` is true where the list itself says so.

    `unread` is the text beside the card that was not used. `spare_count` is an amount in it that could be copies.
    """

    number: str
    stated_count: int | None
    is_leader: bool = False
    unread: str = ""
    spare_count: str = ""
    doubt: Doubt = Doubt.NONE
    where: str = ""  # "line 2"
    text: str = ""

    @property
    def copies(self) -> int:
        return 1 if self.stated_count is None else self.stated_count


class Listing(NamedTuple):
    """A list as it was read. Where `leader_is_stated`, the Leader is not looked for among the other cards.

    `skipped` describes all that belongs to no entry and was not used. `is_literal` lists state no fact twice.
    """

    entries: list[Entry]
    title: str = ""
    leader_is_stated: bool = False
    skipped: tuple[str, ...] = ()
    is_literal: bool = False


def excerpt(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_EXCERPT else f"{text[:_LONGEST_EXCERPT]}...")


def parse_count(text: str) -> int:
    """A count of copies. A spreadsheet may have written 4 as 4.0, 4,00 or 4E+00."""
    plain = re.sub(r"[^0-9]", "", text) if _GROUPED.fullmatch(text) else text
    count = float(plain.replace(",", ".")) if _AMOUNT.fullmatch(plain) else None
    if count is not None and count > MAX_CARDS:
        raise DeckListError(f"the count {excerpt(text)} is too large: the limit is {MAX_CARDS:,}")
    if count is None or not count.is_integer():
        raise DeckListError(f"the count {excerpt(text)} is not a whole number of copies")
    return int(count)


def totals(entries: list[Entry]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for entry in entries:
        counts[entry.number] = counts.get(entry.number, 0) + entry.copies
    return counts


def size_of(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)
