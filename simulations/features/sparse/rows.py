"""Numbering the rows of a table of weights, and listing those that are active."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

END: Final = -1  # closes one list of rows, where several follow one another
_USUAL_ROOM: Final = 120  # the most that CPython's fast allocator serves


@final
class Family:
    """A row for each value of one fact, in each of its groups. Values beyond the bounds count as the bounds."""

    def __init__(self, name: str, start: i64, lowest: i64, highest: i64, groups: i64, is_ordered: bool) -> None:
        self.name: Final = name
        self.start: Final = start
        self.lowest: Final = lowest
        self.highest: Final = highest
        self.values: Final = highest - lowest + 1
        self.groups: Final = groups
        self.is_ordered: Final = is_ordered  # so what is learnt of one value carries over to its neighbours


@final
class Table:
    """The families' rows come first, and then `roles` rows for each card that has been met.

    A model stores each family under its name. So a new family, or a new last group, leaves older models playable, and
    one whose meaning or bounds change needs a new name.
    """

    def __init__(self, name: str, roles: i64) -> None:
        self.name: Final = name
        self.roles: Final = roles
        self.families: Final[list[Family]] = []
        self.size: i64 = 0

    def number(self, name: str, lowest: i64, highest: i64, groups: i64 = 1) -> Family:
        return self._added(Family(name, self.size, lowest, highest, groups, True))

    def kind(self, name: str, kinds: i64, groups: i64 = 1) -> Family:
        return self._added(Family(name, self.size, 0, kinds - 1, groups, False))

    def _added(self, family: Family) -> Family:
        self.families.append(family)
        self.size += family.values * family.groups
        return family


@final
class Rows:
    def __init__(self, table: Table) -> None:
        self.numbers = vec[i32](capacity=_USUAL_ROOM)
        self._first_card: Final = table.size
        self._roles: Final = table.roles

    def add(self, family: Family, value: i64, group: i64 = 0) -> None:
        if value < family.lowest:
            value = family.lowest
        elif value > family.highest:
            value = family.highest
        self.numbers = append(self.numbers, i32(family.start + group * family.values + value - family.lowest))

    def add_bits(self, family: Family, bits: i64, group: i64 = 0) -> None:
        bit: i64 = 0
        while bits >> bit:
            if (bits >> bit) & 1:
                self.add(family, bit, group)
            bit += 1

    def add_card(self, slot: i64, role: i64) -> None:
        self.numbers = append(self.numbers, i32(self._first_card + slot * self._roles + role))

    def end(self) -> None:
        self.numbers = append(self.numbers, END)


def bit(holds: bool) -> i64:
    return i64(1) if holds else i64(0)


def at_most(value: i64, highest: i64) -> i64:
    """The value as a group: from 0 to `highest`."""
    return i64(0) if value < 0 else highest if value > highest else value
