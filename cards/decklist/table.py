"""CSV with a header row, whose other columns may hold any amounts: cost, power, price."""

import csv
import re
from typing import NamedTuple

from optcg.cards.decklist.card_line import read_card_line
from optcg.cards.decklist.entries import DeckListError, Entry, parse_count
from optcg.cards.decklist.headings import NO_SIDEBOARD, read_heading
from optcg.cards.decklist.names import Names, name_key
from optcg.cards.decklist.numbers import as_number, find_numbers
from optcg.cards.decklist.remarks import unread_in

# Headings, the likeliest first.
_ABROAD = ("anzahl", "menge", "cantidad", "quantite", "quantita", "quantidade", "qte", "枚数", "数量")
COUNT_HEADINGS = ("quantity", "qty", "count", "copies", "amount", "cardcount", "numberofcopies", "indeck", *_ABROAD)
_COUNT_OR_NUMBER = ("n", "x", "number", "num", "no", "total", "pcs")
_NAME = ("name", "cardname", "productname", "nom", "nombre", "nome", "card")
_NUMBER = ("cardnumber", "cardid", "cardno", "cardcode", "cardsetid", "id", "code", "number", "no", "card")
_SET = ("set", "setcode", "setid")
ROLE_HEADINGS = ("section", "zone", "role", "slot", "board")
NOT_COUNTS = ("cost", "power", "counter", "life", "price", "block", "rarity")
_SUMMARY = re.compile(r"don\s*!|don$|(grand |sub)?total\b|sum$", re.IGNORECASE)  # a row for DON!! cards or a total
_TIMES = re.compile(r"^x\s*|\s*x$", re.IGNORECASE)


class Table(NamedTuple):
    """The layout that a header row gives to the rows under it. One column may hold both counts and numbers.

    With no `count_column` the rows are free text. `unread_columns` has the headings of those that are not used.
    """

    delimiter: str
    width: int
    count_column: int | None
    number_column: int | None
    name_column: int | None
    set_column: int | None
    role_column: int | None
    unread_columns: tuple[str, ...] = ()
    headed_columns: frozenset[int] = frozenset()

    def read_row(self, line: str, names: Names) -> Entry | None:
        """The row's card, or None for a line that does not fit the table and must be read as free text."""
        if self.count_column is None:
            return None
        cells = _cells(line, self.delimiter)
        if any(cells[self.width :]):
            cells = self._rejoined(cells)
        if len(cells) < 2 or not name_key(line):  # such as the rule under a Markdown header
            return None
        row = dict(enumerate(cells))
        name, set_code, role, count, code = (
            "" if column is None else row.get(column, "")
            for column in (self.name_column, self.set_column, self.role_column, self.count_column, self.number_column)
        )
        section = read_heading(role)
        is_leader = section == "leader"
        unread = [cell for column, cell in row.items() if column not in self.headed_columns]
        unread.append("" if section and not any(map(str.isdigit, role)) else role)
        if self.count_column == self.number_column and (entry := _counted_cell(code, names)):
            code, count = entry.number, str(entry.copies)
            unread.append(entry.unread)
        number = as_number(code) or next(filter(None, map(as_number, cells)), None)
        if number is None and code.isdigit():
            number = as_number(f"{set_code}-{code.zfill(3)}")
        if number is None and (found := find_numbers(f"{code} {name}")):
            number = found[0].number
        if number is not None:
            names.check(number, name)
        elif count and (name or code) and not any(map(_SUMMARY.match, cells)):
            number = names.resolve(f"{name or code} [{set_code}]" if set_code else name or code, is_leader)
        else:
            return None
        if section == "side":
            raise DeckListError(NO_SIDEBOARD)
        if not count and not names.leader(number):
            raise DeckListError(f"the count of {number} is empty")
        said = _without(number, f"{code} {name} {set_code}")
        unread.append(unread_in(said, number, names.cards.get(number)))
        return Entry(number, count_in_cell(count) if count else 1, is_leader, " ".join(filter(None, unread)))

    def lines_in_row(self, lines: list[str]) -> int:
        """How many of `lines` the first row takes, since a quoted cell may hold line breaks."""
        reader = csv.reader(lines, delimiter=self.delimiter, strict=True)
        try:
            return reader.line_num if len(next(reader)) == self.width else 1
        except csv.Error:
            return 1

    def _rejoined(self, cells: list[str]) -> list[str]:
        """A row with too many cells has a name with a delimiter in it, which no one quoted."""
        if self.name_column is None:
            return cells
        start, end = self.name_column, self.name_column + len(cells) - self.width + 1
        return [*cells[:start], self.delimiter.join(cells[start:end]), *cells[end:]]


def count_in_cell(cell: str) -> int:
    return parse_count(_TIMES.sub("", cell.strip().lstrip("'")))


def _without(number: str, text: str) -> str:
    for found in reversed(find_numbers(text)):
        if found.number == number:
            text = f"{text[: found.start]} {text[found.end :]}"
    return text


def _counted_cell(cell: str, names: Names) -> Entry | None:
    """As in "4xOP01-016", under a header that names no column of counts."""
    entries = list(read_card_line(cell, found, names)) if (found := find_numbers(cell)) else []
    if len(entries) == 1 and (entries[0].stated_count is not None or names.leader(entries[0].number)):
        return entries[0]
    if cell and not _SUMMARY.match(cell):
        raise DeckListError("the row has no count, and its cost or price is none; add a column headed count")
    return None


def read_header(line: str) -> Table | None:
    for delimiter in "\t;,|":
        if delimiter in line and (table := _table(_cells(line, delimiter), delimiter)):
            return table
    return None


def _table(cells: list[str], delimiter: str) -> Table | None:
    headings = ["n" if cell == "#" else name_key(cell) for cell in cells]
    if any(heading.isdigit() for heading in headings):
        return None
    count, number = _column(headings, COUNT_HEADINGS), _column(headings, _NUMBER)
    if count is None and number is not None:
        count = _column(headings, tuple(each for each in _COUNT_OR_NUMBER if each != headings[number]))
        if count is None and _column(headings, NOT_COUNTS) is not None:
            count = number  # as free text, a cost could be taken for a count
    if count is None and number is None:
        return None
    if count is None or headings.count(headings[count]) > 1:  # tables side by side are read as free text too
        known = (*COUNT_HEADINGS, *_NUMBER, *_NAME, "index", "row", "")
        unread = tuple(cell for cell, heading in zip(cells, headings, strict=True) if heading not in known)
        return Table(delimiter, len(headings), None, number, None, None, None, unread)
    name, set_code, role = (_column(headings, wanted) for wanted in (_NAME, _SET, ROLE_HEADINGS))
    used = (count, number, name, set_code, role)
    unread = tuple(cell for column, cell in enumerate(cells) if column not in used and name_key(cell))
    return Table(delimiter, len(headings), *used, unread, frozenset(at for at, each in enumerate(headings) if each))


def _column(headings: list[str], wanted: tuple[str, ...]) -> int | None:
    return next((headings.index(heading) for heading in wanted if heading in headings), None)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error as error:
        raise DeckListError(f"this is not valid CSV: {error}") from None
