"""A field: the decks that people play, each with its share, and when and where that was counted."""

import datetime

import msgspec


class FieldOrigin(msgspec.Struct, frozen=True):
    """What a result says of a field that it was played against."""

    name: str
    date: datetime.date
    source: str

    def __str__(self) -> str:
        return f"{self.name}, as of {self.date} ({self.source})"
