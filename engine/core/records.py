"""A game's log as the engine writes it. `events.py` turns it into what users see."""

from mypy_extensions import i64

from optcg.engine.core.codes import Mark


class Record:
    """One line of a game's log. `kind` is a Note, which says what the other fields hold. Immutable."""

    def __init__(self, kind: i64, seat: i64, card: i64, other: i64, first: i64, second: i64, third: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.other = other
        self.first = first
        self.second = second
        self.third = third
        self.seen_by: i64 = Mark.KNOWN_TO_BOTH  # who may know what `card` is
        self.detail: object = None
