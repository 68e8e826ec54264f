"""Lists as people type them: each line is a card, a link, a heading, a title or a remark."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import (
    FULL_LIST,
    MAX_CARDS,
    MAX_PROBLEMS,
    DeckListError,
    Doubt,
    Entry,
    Listing,
    excerpt,
    size_of,
    totals,
)
from optcg.cards.decklist.headings import NO_SIDEBOARD, SIDE_LABEL, Section, read_heading
from optcg.cards.decklist.links import LINK, read_link
from optcg.cards.decklist.name_line import DECORATION, MAX_NAME_LENGTH, NameReader
from optcg.cards.decklist.names import Names, name_key, words
from optcg.cards.decklist.numbers import Found, find_numbers
from optcg.cards.decklist.table import Table, read_header

_MAX_REMARKS = 2_000
_MAX_ROW_LINES = 20
_FEWEST_ORDINALS = 6  # counts too can run 1, 2, 3, 4

# Most lines are exactly this, and need none of the guesswork.
_PLAIN_LINE = re.compile(r"([0-9]{1,2})[x ]((?:(?:OP|ST|EB|PRB)[0-9]{2}|P)-[0-9]{3})")
# A spreadsheet's #N/A or #REF! opens a broken row, not a comment.
_COMMENT = re.compile(r"""["']?(?:#(?!N/A|[A-Z/0]{3,6}[!?]|#*["']?[,;\t])|//|<!--|%|(?i:notes?):)""")
_STRUCK_OUT = re.compile(r"[-*• ]*~~[^~]*~~")
_TRAILING_COMMENT = re.compile(r"(?:#|//|<-+ ).*")
_COMMENT_AFTER_NAME = re.compile(r"\s(?:#|//).*")
_TITLE = re.compile(r"(?:deck ?name|deck|name|title)\s*[:=]\s*(.+)", re.IGNORECASE)
_DON = re.compile(r"\W*(?:x?[0-9]+\s*x?\W*)?don(?:\s*!|-[0-9]|(?:\s*(?:deck|cards?))?[\W0-9x]*$)", re.IGNORECASE)
_ONLY_DON = re.compile(r"(?:x )?(?:10 )?(?:x ?)?don(?: deck| cards?)?(?: x)?(?: 10)?(?: x)?")
_RUN_TOGETHER = re.compile(r"(?<=-[0-9]{3})(?=[0-9]{1,2}x(?:OP|ST|EB|PRB|P-))", re.IGNORECASE)  # line breaks lost
_ORDINAL = re.compile(r"\s*([0-9]{1,3})[.)]\s")
_LONE_COUNT = re.compile(r"(?:x ?)?[0-9]{1,2}(?: ?x)?", re.IGNORECASE)
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n")


class _Line(NamedTuple):
    number: int  # from 1
    text: str


class _Unnumbered(NamedTuple):
    """A line with no card number, which waits until the rest is known. `on_top` if no card came before it."""

    line: _Line
    section: Section
    on_top: bool


class _Heading(NamedTuple):
    line: _Line
    cards_before: int


def read_text(text: str, names: Names, *, has_title: bool = True) -> Listing:
    return _TextReader(names, has_title).read(_lines(text))


def _lines(text: str) -> list[str]:
    """Without the numbering of a numbered list, which could be taken for counts."""
    lines = text.splitlines()
    if len(lines) == 1:  # a shell leaves \n in quotes as it is
        lines = _ESCAPED_BREAK.split(lines[0])
    matches = [_ORDINAL.match(line) for line in lines]
    ordinals = [int(match[1]) for match in matches if match]
    if len(ordinals) < _FEWEST_ORDINALS or ordinals != list(range(1, len(ordinals) + 1)):
        return lines
    return [line[match.end() :] if match else line for line, match in zip(lines, matches, strict=True)]


class _TextReader:
    def __init__(self, names: Names, has_title: bool) -> None:
        self._names = names
        self._has_title = has_title
        self._entries: list[Entry] = []
        self._linked: list[Listing] = []
        self._has_page_link = False
        self._title = ""
        self._top_words: list[str] = []  # beside the first card number
        self._section: Section = "main"
        self._table: Table | None = None
        self._unnumbered: list[_Unnumbered] = []
        self._lone_count: _Line | None = None  # the first line that is nothing but a count
        self._problems: list[_Line] = []
        self._skipped: list[_Line] = []
        self._headings: list[_Heading] = []

    def read(self, lines: list[str]) -> Listing:
        for row in self._rows(lines):
            with self._blaming(row):
                self._read_row(row)
        self._drop_leader_in_title()
        self._join_links()
        self._read_names()
        self._check_lone_count()
        self._raise_problems()
        if self._has_page_link and not self._entries:
            raise DeckListError("the link does not hold the list, and links are never fetched; paste the list itself")
        self._check_headings()
        skipped = [f"line {number}, {text}" for number, text in sorted(self._skipped)]
        return Listing(self._entries, self._title, skipped=tuple(skipped))

    def _rows(self, lines: list[str]) -> Iterator[_Line]:
        """The lines that are not blank. Under a table's header, those that a quoted cell spans are joined."""
        start = 0
        while start < len(lines):
            length = 1
            if self._table and lines[start].count('"') % 2:
                length = self._table.lines_in_row(lines[start : start + _MAX_ROW_LINES])
            text = " ".join(lines[start : start + length])
            if text.strip():
                yield _Line(start + 1, text)
            start += length

    @contextmanager
    def _blaming(self, line: _Line) -> Iterator[None]:
        """Gather the faults of several lines, so that one run shows them all."""
        try:
            yield
        except DeckListError as error:
            self._problems.append(_Line(line.number, f"{excerpt(line.text.strip())}: {error}"))
            if len(self._problems) >= MAX_PROBLEMS:
                self._raise_problems()
        if len(self._entries) > MAX_CARDS:
            raise DeckListError(f"there are too many cards: the limit is {MAX_CARDS:,}")
        if len(self._unnumbered) > _MAX_REMARKS:
            raise DeckListError(f"this is no deck list: over {_MAX_REMARKS:,} of its lines have no card number")

    def _raise_problems(self) -> None:
        if self._problems:
            raise DeckListError("\n  ".join(f"line {number}, {text}" for number, text in sorted(self._problems)))

    # Line by line.

    def _read_row(self, row: _Line) -> None:
        text = row.text.strip()
        if plain := _PLAIN_LINE.fullmatch(text):
            self._add([Entry(plain[2], int(plain[1]), text=text)], row)
        elif _COMMENT.match(text):
            if not self._take_table_header(row) and not find_numbers(text):
                self._section = read_heading(text) or self._section
        elif _STRUCK_OUT.fullmatch(text):
            self._skip(row)
        elif self._table and (entry := self._table.read_row(row.text, self._names)):
            self._add([entry], row)
        elif _LONE_COUNT.fullmatch(text):
            self._lone_count = self._lone_count or row
            self._skip(row)
        else:
            self._read_free_text(row)

    def _read_free_text(self, row: _Line) -> None:
        text = _RUN_TOGETHER.sub(" ", LINK.sub(lambda link: self._take_link(link[0], row), row.text.strip()))
        found = find_numbers(text)
        if found and (comment := _TRAILING_COMMENT.search(text, found[0].end)):
            text = text[: comment.start()]
            found = find_numbers(text)
        if _DON.match(text[:MAX_NAME_LENGTH]) and not any(each.well_formed for each in found):
            if not _ONLY_DON.fullmatch(" ".join(words(text))):
                self._skip(row)
            return
        if found and not self._is_title(text, found):
            if SIDE_LABEL.match(text):
                raise DeckListError(NO_SIDEBOARD)
            if not self._entries and len(found) == 1:
                self._top_words = _words_beside(text, found[0])
            self._add(list(read_card_line(text, found, self._names)), row)
        elif not self._take_table_header(row) and not self._take_heading(_Line(row.number, text)):
            text = _COMMENT_AFTER_NAME.sub("", text).strip(DECORATION)
            if title := _TITLE.match(text):
                self._take_title(_Line(row.number, title[1]))
            elif name_key(text):
                self._unnumbered.append(_Unnumbered(_Line(row.number, text), self._section, on_top=not self._entries))
                self._leave_leader_section()

    def _is_title(self, text: str, found: list[Found]) -> bool:
        """A title on top may hold something like a number, as "OP12-2025 Regional" does."""
        if self._entries or len(found) > 1 or found[0].well_formed or self._section == "leader":
            return False
        rest = _words_beside(text, found[0])
        return len(rest) > 1 and not any(word.isdigit() for word in (rest[0], rest[-1])) and "leader" not in rest

    def _skip(self, line: _Line) -> None:
        self._skipped.append(_Line(line.number, excerpt(line.text.strip())))

    def _take_title(self, line: _Line) -> None:
        if self._title or not self._has_title or len(line.text) > MAX_NAME_LENGTH:
            self._skip(line)
        else:
            self._title = line.text

    def _take_link(self, link: str, row: _Line) -> str:
        if listing := read_link(link, self._names):
            self._linked.append(listing)
            self._skipped += (_Line(row.number, text) for text in listing.skipped)
        else:
            self._has_page_link = True
            self._skip(_Line(row.number, link))
        return " "

    def _take_table_header(self, row: _Line) -> bool:
        table = None if find_numbers(row.text) else read_header(row.text)
        if table is not None:
            self._table = table
            self._skipped += (_Line(row.number, f"the column {excerpt(each)}") for each in table.unread_columns)
        return table is not None

    def _take_heading(self, line: _Line) -> bool:
        section = read_heading(line.text)
        if section is not None:
            self._section = section
            self._headings.append(_Heading(line, size_of(self._entries)))
        return section is not None

    def _add(self, entries: list[Entry], row: _Line) -> None:
        if self._section == "side":
            raise DeckListError(NO_SIDEBOARD)
        if self._section == "leader" and entries[0].copies == 1:
            entries[0] = entries[0]._replace(is_leader=True, doubt=Doubt.NONE)
        self._leave_leader_section()
        self._entries += (_placed(entry, row) for entry in entries)

    def _leave_leader_section(self) -> None:
        """That heading covers one card, since many lists have no heading for the rest."""
        if self._section == "leader":
            self._section = "main"

    # Once every card number is known.

    def _drop_leader_in_title(self) -> None:
        """A line such as "Red Zoro (OP01-001)" above a list that has that Leader is a title, and no second copy."""
        leader = self._names.leader(self._entries[0].number) if self._entries else None
        if leader is None:
            return
        first, *rest = self._entries
        again = [entry for entry in rest if entry.number == first.number]
        says_more = any(word.isalpha() for word in set(self._top_words) - {"x", *words(leader.name)})
        opens_with_count = self._top_words[:1] == ["1"]
        lacks_count = first.stated_count is None and any(entry.stated_count for entry in again)
        if not first.is_leader and (lacks_count or (again and says_more and not opens_with_count)):
            self._entries[0] = first._replace(doubt=Doubt.MENTION, is_leader=False)

    def _join_links(self) -> None:
        for listing in self._linked:
            if not self._sure_entries():
                self._entries, self._title = self._entries + listing.entries, self._title or listing.title
            elif totals(listing.entries) != totals(self._sure_entries()):
                raise DeckListError("a link here holds a different deck from the rest; give one deck at a time")

    def _read_names(self) -> None:
        reader = NameReader(self._names, is_full=size_of(self._entries) >= FULL_LIST)
        has_numbers = bool(self._entries)
        leader_name = self._leader_name(self._sure_entries())
        for index, (line, section, on_top) in enumerate(self._unnumbered):
            may_be_title = self._has_title and on_top and (has_numbers or index == 0)
            with self._blaming(line):
                entry = reader.read(
                    line.text, leader_name, under_leader_heading=section == "leader", may_be_title=may_be_title
                )
                if entry and section == "side":
                    raise DeckListError(NO_SIDEBOARD)
                if entry:
                    self._entries.append(_placed(entry, line))
                    leader_name = leader_name or self._leader_name([entry])
                elif may_be_title:
                    self._take_title(line)
                else:
                    self._skip(line)

    def _sure_entries(self) -> list[Entry]:
        return [entry for entry in self._entries if entry.doubt == Doubt.NONE]

    def _check_headings(self) -> None:
        """The number in a heading is understood if it is the size of its section or of the deck."""
        size = size_of(self._entries)
        ends = [*(heading.cards_before for heading in self._headings[1:]), size]
        for (line, start), end in zip(self._headings, ends, strict=False):
            sizes = {str(each) for each in (end - start, size - 1, size)}
            if not sizes.issuperset(word for word in words(line.text) if word.isdigit()):
                self._skip(line)

    def _leader_name(self, entries: list[Entry]) -> str:
        return next((leader.name for entry in entries if (leader := self._names.leader(entry.number))), "")

    def _check_lone_count(self) -> None:
        """Text copied from a page can have each count on a line of its own, above or below its card."""
        if self._lone_count is None or size_of(self._entries) >= FULL_LIST:
            return
        if sum(entry.stated_count is None for entry in self._entries) > 1:  # a Leader needs none
            with self._blaming(self._lone_count):
                raise DeckListError("cannot tell which card this count is for; put the two on one line, as 4xOP01-016")


def _placed(entry: Entry, line: _Line) -> Entry:
    return entry._replace(where=f"line {line.number}", text=entry.text or line.text.strip())


def _words_beside(text: str, found: Found) -> list[str]:
    return words(f"{text[: found.start]} {text[found.end :]}")
