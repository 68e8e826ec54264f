"""The lines in which the client lists a player's hand, Characters, trash and Life around each turn's end."""

import re
from collections.abc import Iterable, Iterator

from optcg.simulations.audit.lines import Zone
from optcg.simulations.audit.table import ContradictionError, TableHalf
from optcg.simulations.audit.zones import Difference

_LINE = re.compile(r"(?P<name>Hand|Board|Trash): \[(?P<cards>.*)\]|Life: (?P<life>\d+)")
_LISTS = {"Hand": Zone.HAND, "Board": Zone.CHARACTERS, "Trash": Zone.TRASH}


def is_snapshot(words: str) -> bool:
    return _LINE.fullmatch(words) is not None


class SnapshotReader:
    def __init__(self, sides: list[TableHalf]) -> None:
        self._sides = sides
        self._shown: dict[str, str] = {}

    def read(self, words: str) -> None:
        """Take one line of a snapshot. The last raises `ContradictionError` if the table is not as shown."""
        line = _LINE.fullmatch(words)
        assert line is not None
        if line["name"] == "Hand":
            self._shown = {}
        self._shown[line["name"] or "Life"] = line["life"] or _listed(line["cards"].split(","))
        if self._shown.keys() == {*_LISTS, "Life"}:
            shown, self._shown = self._shown, {}
            # A snapshot need not say whose it is, so it is held against the side that it is most like.
            if differences := min((list(_differences(shown, side)) for side in self._sides), key=len):
                raise ContradictionError(differences[0])


def _listed(numbers: Iterable[str]) -> str:
    return ",".join(sorted(numbers))


def _differences(shown: dict[str, str], side: TableHalf) -> Iterator[Difference]:
    for name, zone in _LISTS.items():
        listed, held = shown[name].split(","), side.numbers(zone)
        if shown[name] != _listed(held):
            odd = next((card for card in (*listed, *held) if card and listed.count(card) != held.count(card)), None)
            yield Difference(f"the snapshot's {name}", odd, shown[name] or "empty", _listed(held) or "empty")
    life = str(len(side.piles[Zone.LIFE]))
    if shown["Life"] != life:
        yield Difference("the snapshot's Life", None, shown["Life"], life)
