"""The card pool: card numbers to cards, decoded only when asked for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from optcg.cards.card import Card

DATA_FOLDER = Path(__file__).parent / "data"
POOL_FOLDER = DATA_FOLDER / "pool"


class PoolSummary(msgspec.Struct, frozen=True):
    """What the shipped pool was built from. `productions` counts the cards that use each production of the grammar."""

    version: Literal[1]
    source: str
    grammar: str
    productions: dict[str, int]


def pool_summary() -> PoolSummary:
    return msgspec.json.decode((DATA_FOLDER / "pool.json").read_bytes(), type=PoolSummary)


def set_of(number: str) -> str:
    return number.partition("-")[0]


@cache
def shipped_sets() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in POOL_FOLDER.glob("*.jsonl")))


@cache
def _shipped_lines(set_code: str) -> dict[str, bytes]:
    """Each line opens with `{"id":"<number>"`, so a set is indexed without decoding it."""
    if set_code not in shipped_sets():
        return {}
    lines = (POOL_FOLDER / f"{set_code}.jsonl").read_bytes().splitlines()
    return {line.split(b'"', 4)[3].decode(): line for line in lines}


@cache
def _shipped_card(number: str) -> Card:
    return msgspec.json.decode(_shipped_lines(set_of(number))[number], type=Card)


class Pool(Mapping[str, Card]):
    """An immutable mapping: the shipped cards, with any others laid over them."""

    def __init__(self, added: Iterable[Card] = ()) -> None:
        self._added = {card.id: card for card in added}

    @property
    def added(self) -> tuple[Card, ...]:
        """The cards that are not as shipped."""
        return tuple(self._added.values())

    def with_cards(self, cards: Iterable[Card]) -> "Pool":
        return Pool([*self._added.values(), *cards])

    def __getitem__(self, number: str) -> Card:
        if number in self._added:
            return self._added[number]
        if number not in _shipped_lines(set_of(number)):
            raise KeyError(number)
        return _shipped_card(number)

    def __contains__(self, number: object) -> bool:
        return isinstance(number, str) and (number in self._added or number in _shipped_lines(set_of(number)))

    def __iter__(self) -> Iterator[str]:
        shipped = (number for set_code in shipped_sets() for number in _shipped_lines(set_code))
        return iter(sorted({*shipped, *self._added}))

    def __len__(self) -> int:
        return sum(1 for _ in self)
