"""A game's log as the engine writes it. `api/events.py` turns it into what users see."""

from mypy_extensions import i64

from optcg.engine.core.codes import Mark


class Record:
    """One line of a game's log. `kind` is a Note, which says what the other fields hold. Immutable."""

    def __init__(self, kind: i64, seat: i64, card: i64, other: i64, amount: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.other = other
        self.amount = amount
        self.origin: i64 = 0
        self.to: i64 = 0
        self.why: i64 = 0
        self.until: i64 = 0
        self.defence: i64 = 0
        self.seen_by: i64 = Mark.KNOWN_TO_BOTH  # who may know what `card` is
        self.detail: object = None
