"""Lists as people type them: each line is a card, a link, a heading, a title or a remark."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from optcg.cards.decklist.card_line import LEADER_LABEL, read_card_line
from optcg.cards.decklist.entries import (
    FULL_LIST,
    MAX_CARDS,
    DeckListError,
    Entry,
    Listing,
    excerpt,
    parse_count,
    totals,
)
from optcg.cards.decklist.links import LINK, read_link
from optcg.cards.decklist.names import BRACKETED, Names, is_part_of, name_key, words
from optcg.cards.decklist.numbers import Found, find_numbers
from optcg.cards.decklist.table import NO_SIDEBOARD, SIDE_HEADINGS, Table, read_header

_MAX_PROBLEMS = 20
_MAX_NAME_LENGTH = 200
_MAX_NEAR_SEARCHES = 30
_MAX_REMARKS = 2_000
_MAX_ROW_LINES = 20
_FEWEST_ORDINALS = 6  # counts too can run 1, 2, 3, 4

# Most lines are exactly this, and need none of the guesswork.
_PLAIN_LINE = re.compile(r"([0-9]{1,2})[x ]((?:(?:OP|ST|EB|PRB)[0-9]{2}|P)-[0-9]{3})")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# A spreadsheet's #N/A or #REF! opens a broken row, not a comment.
_COMMENT = re.compile(r"""["']?(?:#(?!N/A|[A-Z/0]{3,6}[!?]|#*["']?[,;\t])|//|<!--|%|(?i:notes?):)""")
_TRAILING_COMMENT = re.compile(r"(?:#|//|<-+ ).*")
_TITLE = re.compile(r"(?:deck ?name|deck|name|title)\s*[:=]\s*(.+)", re.IGNORECASE)
_DON = re.compile(r"\W*(?:x?[0-9]+\s*x?\W*)?don(?:\s*!|-[0-9]|(?:\s*(?:deck|cards?))?[\W0-9x]*$)", re.IGNORECASE)
_LEADING_COUNT = re.compile(r"(?:x\s*)?([0-9]+)(?:\s*[x*]\s|[\s,;:]|x)[\s,;]*(.+)", re.IGNORECASE)
_LEADING_BARE_COUNT = re.compile(r"([0-9]+)\s+(.+)")
_TRAILING_COUNT = re.compile(r"(.*[^\s,;:])[\s,;:]+\(?([x*]\s*)?([0-9]{1,2}|[0-9]{4,})(x)?\)?", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=-[0-9]{3})(?=[0-9]{1,2}x(?:OP|ST|EB|PRB|P-))", re.IGNORECASE)  # line breaks lost
_BROKEN_NUMBER = re.compile(r"(?:(?:OP|ST|EB|PRB)[0-9]{2}|P)-\S*", re.IGNORECASE)
_LAST_CELL = re.compile(r"[,;\t] ?[0-9]{1,2}$")
_LAST_WORD = re.compile(r"[^:] [0-9]{1,2}$")
_ORDINAL = re.compile(r"\s*([0-9]{1,3})[.)]\s")
_LONE_COUNT = re.compile(r"(?:x ?)?[0-9]{1,2}(?: ?x)?", re.IGNORECASE)
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n")
_YEAR = re.compile(r"20[0-9]{2}")
_DECORATION = " \t\"',;|*_`>•·-="

_LEADER_HEADINGS = frozenset({"leader", "leaders", "leadercard", "リダ"})
_HEADING_WORDS = frozenset(
    {"character", "characters", "event", "events", "stage", "stages", "main", "mainboard", "deck", "decklist", "list"}
    | {"card", "cards", "total", "in", "cost", "drop", "drops", "counter", "counters", "blocker", "blockers", "k"}
    | {"trigger", "triggers", "searcher", "searchers", "leader", "and", "don", "unique", "sep", "size"}
)


def read_text(text: str, names: Names) -> Listing:
    reader = _TextReader(names)
    lines = _lines(text)
    start = 0
    while start < len(lines):
        is_open = lines[start].count('"') % 2
        length = reader.table.lines_in_row(lines[start : start + _MAX_ROW_LINES]) if is_open and reader.table else 1
        line = " ".join(lines[start : start + length])
        if line.strip():
            with reader.at(start + 1, line):
                reader.read(start + 1, line)
        start += length
    return reader.finish()


def _lines(text: str) -> list[str]:
    """Without the numbering of a numbered list, which could be taken for counts."""
    lines = _COLOUR_CODE.sub("", text).splitlines()
    if len(lines) == 1:  # a shell leaves \n in quotes as it is
        lines = _ESCAPED_BREAK.split(lines[0])
    matches = [_ORDINAL.match(line) for line in lines]
    ordinals = [int(match[1]) for match in matches if match]
    if len(ordinals) < _FEWEST_ORDINALS or ordinals != list(range(1, len(ordinals) + 1)):
        return lines
    return [line[match.end() :] if match else line for line, match in zip(lines, matches, strict=True)]


class _TextReader:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._entries: list[Entry] = []
        self._linked: list[Listing] = []
        self._has_page_link = False
        self._title = ""
        self._top_words: list[str] = []  # beside the first card number
        self._heading = ""
        self.table: Table | None = None
        # Lines with no card number wait until the rest is known: line number, text, under a Leader heading, on top.
        self._unnumbered: list[tuple[int, str, bool, bool]] = []
        self._lone_count: tuple[int, str] | None = None  # the first line that is nothing but a count
        self._near_searches = 0
        self._problems: list[tuple[int, str]] = []

    @contextmanager
    def at(self, number: int, line: str) -> Iterator[None]:
        """Gather the faults of several lines, so that one run shows them all."""
        try:
            yield
        except DeckListError as error:
            self._problems.append((number, f"line {number}, {excerpt(line.strip())}: {error}"))
            if len(self._problems) >= _MAX_PROBLEMS:
                self._raise_problems()
        if len(self._entries) > MAX_CARDS:
            raise DeckListError(f"there are too many cards: the limit is {MAX_CARDS:,}")
        if len(self._unnumbered) > _MAX_REMARKS:
            raise DeckListError(f"this is no deck list: over {_MAX_REMARKS:,} of its lines have no card number")

    def read(self, number: int, row: str) -> None:
        line = row.strip()
        if plain := _PLAIN_LINE.fullmatch(line):
            self._add([Entry(plain[2], int(plain[1]))])
            return
        if _COMMENT.match(line):
            if not self._read_table_header(row) and not find_numbers(line):
                self._read_heading(line)
            return
        if self.table and (entry := self.table.read_row(row, self._names)):
            self._add([entry])
            return
        if _LONE_COUNT.fullmatch(line):
            self._lone_count = self._lone_count or (number, line)
            return
        line = _RUN_TOGETHER.sub(" ", LINK.sub(self._take_link, line))
        found = find_numbers(line)
        if found and (comment := _TRAILING_COMMENT.search(line, found[0].end)):
            line = line[: comment.start()]
            found = find_numbers(line)
        if _DON.match(line[:_MAX_NAME_LENGTH]) and not any(each.well_formed for each in found):
            return
        if found and not self._is_title(line, found):
            if not self._entries and len(found) == 1:
                self._top_words = words(line[: found[0].start] + " " + line[found[0].end :])
            self._add(list(read_card_line(line, found, self._names)))
        elif not self._read_table_header(row) and not self._read_heading(line):
            line = re.split(r"\s(?:#|//)", line)[0].strip(_DECORATION)
            if title := _TITLE.match(line):
                self._title = self._title or title[1]
            elif name_key(line):
                self._unnumbered.append((number, line, self._heading in _LEADER_HEADINGS, not self._entries))
                self._leave_leader_heading()

    def _is_title(self, line: str, found: list[Found]) -> bool:
        """A title on top may hold something like a number, as "OP12-2025 Regional" does."""
        if self._entries or len(found) > 1 or found[0].well_formed or self._heading in _LEADER_HEADINGS:
            return False
        rest = words(line[: found[0].start] + " " + line[found[0].end :])
        return len(rest) > 1 and not any(word.isdigit() for word in (rest[0], rest[-1])) and "leader" not in rest

    def _take_link(self, match: re.Match[str]) -> str:
        if listing := read_link(match[0], self._names):
            self._linked.append(listing)
        else:
            self._has_page_link = True
        return " "

    def _read_table_header(self, row: str) -> bool:
        table = None if find_numbers(row) else read_header(row)
        self.table = table or self.table
        return table is not None

    def _read_heading(self, line: str) -> bool:
        said = [word for word in words(line) if not word.isdigit() and word != "x"]
        key = "".join(said)
        if not said or not (key in _LEADER_HEADINGS | SIDE_HEADINGS or _HEADING_WORDS.issuperset(said)):
            return False
        self._heading = key
        return True

    def _add(self, entries: list[Entry]) -> None:
        if self._heading in SIDE_HEADINGS:
            raise DeckListError(NO_SIDEBOARD)
        if self._heading in _LEADER_HEADINGS and entries[0].copies == 1:
            entries[0] = entries[0]._replace(is_leader=True)
        self._leave_leader_heading()
        self._entries += entries

    def _leave_leader_heading(self) -> None:
        """That heading covers one card, since many lists have no heading for the rest."""
        if self._heading in _LEADER_HEADINGS:
            self._heading = ""

    def finish(self) -> Listing:
        self._drop_leader_in_title()
        for listing in self._linked:
            if not self._entries:
                self._entries, self._title = list(listing.entries), self._title or listing.title
            elif totals(listing.entries) != totals(self._entries):
                raise DeckListError("a link here holds a different deck from the rest; give one deck at a time")
        is_full = sum(entry.copies for entry in self._entries) >= FULL_LIST
        leader = self._leader_name()
        has_numbers = bool(self._entries)
        for index, (number, line, in_leader, on_top) in enumerate(self._unnumbered):
            with self.at(number, line):
                may_be_title = on_top and (has_numbers or index == 0)
                if may_be_title and leader and is_part_of(line, leader):
                    entry = None
                else:
                    entry = self._read_name(line, in_leader, is_full, may_be_title)
                if entry:
                    self._entries.append(entry)
                elif may_be_title:
                    self._title = self._title or line[:_MAX_NAME_LENGTH]
        self._check_lone_count()
        self._raise_problems()
        if self._has_page_link and not self._entries:
            raise DeckListError("the link does not hold the list, and links are never fetched; paste the list itself")
        return Listing(self._entries, self._title)

    def _check_lone_count(self) -> None:
        """Text copied from a page can have each count on a line of its own, above or below its card."""
        if self._lone_count is None or sum(entry.copies for entry in self._entries) >= FULL_LIST:
            return
        if sum(entry.stated_count is None for entry in self._entries) > 1:  # a Leader needs none
            with self.at(*self._lone_count):
                raise DeckListError("cannot tell which card this count is for; put the two on one line, as 4xOP01-016")

    def _drop_leader_in_title(self) -> None:
        """A line such as "Red Zoro (OP01-001)" above a list that has that Leader is a title, and no second copy."""
        card = self._names.cards.get(self._entries[0].number) if self._entries else None
        if card is None or card.category != "leader":
            return
        first, *rest = self._entries
        again = [entry for entry in rest if entry.number == first.number]
        says_more = any(word.isalpha() for word in set(self._top_words) - {"x", *words(card.name)})
        opens_with_count = self._top_words[:1] == ["1"]
        lacks_count = first.stated_count is None and any(entry.stated_count for entry in again)
        if lacks_count or (again and says_more and not opens_with_count):
            self._entries = rest

    def _leader_name(self) -> str:
        known = (self._names.cards.get(entry.number) for entry in self._entries)
        return next((card.name for card in known if card and card.category == "leader"), "")

    def _read_name(self, line: str, in_leader: bool, is_full: bool, may_be_title: bool) -> Entry | None:
        """The card on a line with no number, or None for a remark. Raises if the line looks like a card and is none."""
        labelled = LEADER_LABEL.sub("", line).strip(_DECORATION)
        is_leader = in_leader or labelled != line
        if len(line) > _MAX_NAME_LENGTH or line.endswith(":"):
            return None
        if is_leader and (leader := self._leader_name()) and is_part_of(labelled, leader):
            return None
        readings = list(_readings(labelled))
        if not may_be_title and _BROKEN_NUMBER.fullmatch(line):
            raise DeckListError("this is not a whole card number, such as OP01-016")
        if is_full and may_be_title and not any(is_sure for _, _, is_sure in readings):
            return None
        for count, name, _ in readings:
            if self._names.exact(name):
                return Entry(self._names.resolve(name, is_leader), count, is_leader)
        # A bare count at the end is as sure as any while cards are missing, unless this may be a title: "Top 8".
        is_row = not is_full and (_LAST_CELL.search(line) or (_LAST_WORD.search(line) and not may_be_title))
        for count, name, is_marked in readings:
            is_sure = is_marked or (is_row and count is not None)
            if (is_sure and not (is_full and may_be_title)) or (not is_full and self._is_like_a_name(name)):
                self._names.resolve(name, is_leader)
        return None

    def _is_like_a_name(self, text: str) -> bool:
        self._near_searches += 1
        if self._names.partial(text):
            return True
        return self._near_searches <= _MAX_NEAR_SEARCHES and bool(self._names.near(text, cutoff=0.85))

    def _raise_problems(self) -> None:
        if self._problems:
            raise DeckListError("\n  ".join(message for _, message in sorted(self._problems)))


def _readings(line: str) -> Iterator[tuple[int | None, str, bool]]:
    """Each way to divide the line into a count and a name, and whether that count makes it look like a card."""
    if not (leading := _LEADING_COUNT.fullmatch(line)) or not _YEAR.fullmatch(leading[1]):
        # The bare reading comes first for the sake of "4 X Calibur".
        for match in (leading, _LEADING_BARE_COUNT.fullmatch(line)):
            if match and any(word.isalpha() or len(word) == 3 for word in words(BRACKETED.sub("", match[2]))):
                yield parse_count(match[1]), match[2].strip(_DECORATION), True
    if not leading:
        yield None, line, False  # before any trailing count, for the sake of "Baby 5"
    trailing = _TRAILING_COUNT.fullmatch(line)
    if trailing and (is_marked := bool(trailing[2] or trailing[4])) | (len(trailing[3]) <= 2):
        yield parse_count(trailing[3]), trailing[1].strip(_DECORATION), is_marked
