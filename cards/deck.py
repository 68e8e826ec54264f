"""A deck list."""

import msgspec


class Deck(msgspec.Struct, frozen=True):
    """A Leader and the copies of each card number. It need not be legal: `leader` is "" where the list names none."""

    leader: str
    cards: dict[str, int]
    name: str = ""

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def expanded(self) -> list[str]:
        """One number for each copy, sorted, so that the order of a list's lines never changes a game."""
        return [number for number in sorted(self.cards) for _ in range(self.cards[number])]
