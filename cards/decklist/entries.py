"""What every form of list is read into, and how those entries become a deck."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.validation import DECK_SIZE
from optcg.effects.errors import OptcgError

MAX_CARDS = 10_000
FULL_LIST = DECK_SIZE + 1  # with the Leader

_LONGEST_EXCERPT = 80
_GROUPED = re.compile(r"[0-9]{1,3}(?:[,._' ][0-9]{3}){2,}")
_AMOUNT = re.compile(r"\+?[0-9]+(?:[.,][0-9]{1,2})?(?:[eE]\+?[0-9]+)?")


class DeckListError(OptcgError):
    """A deck list that cannot be read. An illegal deck is no error."""


class Entry(NamedTuple):
    """`stated_count` is None where the list gives none, and `is_leader` is true where the list itself says so."""

    number: str
    stated_count: int | None
    is_leader: bool = False

    @property
    def copies(self) -> int:
        return 1 if self.stated_count is None else self.stated_count


class Listing(NamedTuple):
    """A list as it was read. Where `leader_is_stated`, the Leader is not looked for among the other cards."""

    entries: list[Entry]
    title: str = ""
    leader_is_stated: bool = False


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


def assemble(listing: Listing, cards: Mapping[str, Card], name: str) -> Deck:
    """Add up repeated entries and set the Leader apart. Any further Leader stays in the deck, to be reported."""
    entries = [entry for entry in listing.entries if entry.copies]
    if not entries and not listing.leader_is_stated:
        raise DeckListError("found no cards; a list has lines such as 4xOP01-016")
    counts = totals(entries)
    if (total := sum(counts.values())) > MAX_CARDS:
        raise DeckListError(f"{total:,} cards are too many: the limit is {MAX_CARDS:,}")
    leader = next((entry.number for entry in entries if entry.is_leader), "")
    if not leader and not listing.leader_is_stated:
        leader = _likely_leader(counts, cards)
    if leader:
        counts[leader] -= 1
    title = " ".join((listing.title or name).split())  # a line break in it could pass for output of ours
    return Deck(leader, {number: count for number, count in sorted(counts.items()) if count}, title)


def _likely_leader(counts: dict[str, int], cards: Mapping[str, Card]) -> str:
    leaders = [number for number in counts if number in cards and cards[number].category == "leader"]
    if leaders:
        return next((number for number in leaders if counts[number] == 1), leaders[0])
    # A Leader from a set that is not imported yet is a single unknown card, where lists put their Leader.
    numbers = list(counts)
    places = [numbers[0], numbers[-1], *numbers] if sum(counts.values()) == FULL_LIST else numbers[:1]
    return next((number for number in places if counts[number] == 1 and number not in cards), "")
