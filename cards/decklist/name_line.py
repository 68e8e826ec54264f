"""One line with no card number: a card given by its name, or a remark."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from optcg.cards.decklist.entries import DeckListError, Entry, parse_count
from optcg.cards.decklist.headings import LEADER_LABEL
from optcg.cards.decklist.names import BRACKETED, Names, is_part_of, words
from optcg.cards.decklist.remarks import spare_count, unread_in

MAX_NAME_LENGTH = 200
DECORATION = " \t\"',;|*_`>•·-="

_MAX_NEAR_SEARCHES = 30  # each compares the line with every name
_LIKE_A_NAME = 0.85
_LEADING_COUNT = re.compile(r"(?:x\s*)?([0-9]+)(?:\s*[x*]\s|[\s,;:]|x)[\s,;]*(.+)", re.IGNORECASE)
_LEADING_BARE_COUNT = re.compile(r"([0-9]+)\s+(.+)")
_TRAILING_COUNT = re.compile(r"(.*[^\s,;:])[\s,;:]+\(?([x*]\s*)?([0-9]{1,2}|[0-9]{4,})(x)?\)?", re.IGNORECASE)
_BROKEN_NUMBER = re.compile(r"(?:(?:OP|ST|EB|PRB)[0-9]{2}|P)-\S*", re.IGNORECASE)
_LAST_CELL = re.compile(r"[,;\t] ?[0-9]{1,2}$")
_LAST_WORD = re.compile(r"[^:] [0-9]{1,2}$")
_YEAR = re.compile(r"20[0-9]{2}")


class _Reading(NamedTuple):
    """One way to divide a line. `is_marked` where the count alone makes it look like a card: "4 ...", "... x4"."""

    copies: int | None
    name: str
    is_marked: bool


class NameReader:
    """Reads the lines of one list. If its card numbers have made it full, doubtful lines are taken for remarks."""

    def __init__(self, names: Names, *, is_full: bool) -> None:
        self._names = names
        self._is_full = is_full
        self._near_searches = 0

    def read(self, line: str, leader_name: str, *, under_leader_heading: bool, may_be_title: bool) -> Entry | None:
        """The card, or None for a remark. Raises if the line looks like a card and is none."""
        unlabelled = LEADER_LABEL.sub("", line).strip(DECORATION)
        is_leader = under_leader_heading or unlabelled != line
        if len(line) > MAX_NAME_LENGTH or line.endswith(":"):
            return None
        if (is_leader and is_part_of(unlabelled, leader_name)) or (may_be_title and is_part_of(line, leader_name)):
            return None  # it only names the Leader that the list has already
        readings = list(_readings(unlabelled))
        if not may_be_title and _BROKEN_NUMBER.fullmatch(line):
            raise DeckListError("this is not a whole card number, such as OP01-016")
        is_likely_title = self._is_full and may_be_title
        if is_likely_title and not any(reading.is_marked for reading in readings):
            return None
        entries = [self._entry(reading, is_leader) for reading in readings if self._names.exact(reading.name)]
        if entries:
            return min(entries, key=lambda entry: len(entry.unread))
        for reading in readings:
            if not is_likely_title and self._looks_like_a_card(line, reading, may_be_title):
                raise self._names.not_found(reading.name)
        return None

    def _entry(self, reading: _Reading, is_leader: bool) -> Entry:
        card = self._names.cards[self._names.resolve(reading.name, is_leader)]
        unread = unread_in(reading.name, card.id, card)
        return Entry(card.id, reading.copies, is_leader, unread, spare_count(reading.name, card.name) if unread else "")

    def _looks_like_a_card(self, line: str, reading: _Reading, may_be_title: bool) -> bool:
        if reading.is_marked or self._is_full:
            return reading.is_marked
        # A bare count at the end is as sure as any while cards are missing, unless this may be a title: "Top 8".
        ends_in_count = _LAST_CELL.search(line) or (_LAST_WORD.search(line) and not may_be_title)
        if ends_in_count and reading.copies is not None:
            return True
        self._near_searches += 1
        if self._names.partial(reading.name):
            return True
        return self._near_searches <= _MAX_NEAR_SEARCHES and bool(self._names.near(reading.name, _LIKE_A_NAME))


def _readings(line: str) -> Iterator[_Reading]:
    leading = _LEADING_COUNT.fullmatch(line)
    if not leading or not _YEAR.fullmatch(leading[1]):
        # The X of "4 X Calibur" may be a mark or a part of the name.
        for match in (leading, _LEADING_BARE_COUNT.fullmatch(line)):
            if match and _could_name_a_card(match[2]):
                yield _Reading(parse_count(match[1]), match[2].strip(DECORATION), is_marked=True)
    if not leading:
        yield _Reading(None, line, is_marked=False)  # before any trailing count, for the sake of "Baby 5"
    if trailing := _TRAILING_COUNT.fullmatch(line):
        name, mark_before, digits, mark_after = trailing.groups()
        is_marked = bool(mark_before or mark_after)
        if is_marked or len(digits) <= 2:
            yield _Reading(parse_count(digits), name.strip(DECORATION), is_marked)


def _could_name_a_card(text: str) -> bool:
    """It has a word, or three digits that may be what is left of a card number."""
    return any(word.isalpha() or len(word) == 3 for word in words(BRACKETED.sub("", text)))
