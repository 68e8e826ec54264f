"""What forecasts rest on. `scripts/refit_forecasts.py` writes the shipped file."""

from collections import Counter
from functools import cache
from pathlib import Path

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.stored import decode_stored

FORMAT = "optcg-calibration"
VERSION = 1
SHIPPED_PATH = Path(__file__).parent / "data" / "calibration.json"


class Reference(msgspec.Struct, frozen=True):
    """A Leader's usual list in an era. `strength` is its simulated one among that era's lists, as a logit."""

    era: str
    leader: str
    strength: float
    cards: dict[str, int]


class Coefficients(msgspec.Struct, frozen=True):
    """The share of each simulated part that holds between people, and the standard deviations of what is missed."""

    leader_share: float
    pair_share: float
    leader_miss: float  # for each of the two Leaders
    pair_miss: float


class Accuracy(msgspec.Struct, frozen=True):
    """Against people's rates. `error` is the mean absolute one, and `even_error` that of calling every pair 50%."""

    pairs: int
    error: float
    even_error: float
    correlation: float
    coverage: float  # of the 95% intervals


class Calibration(msgspec.Struct, frozen=True, kw_only=True):
    """It holds for the one model whose digest it names. `accuracy` is on eras that were left out of their fit."""

    format: str = FORMAT
    version: int = VERSION
    model: str
    coefficients: Coefficients
    accuracy: Accuracy
    references: tuple[Reference, ...]


@cache
def shipped_calibration() -> Calibration:
    return read_calibration(SHIPPED_PATH)


def read_calibration(path: Path) -> Calibration:
    return decode_stored(path.read_bytes(), Calibration, FORMAT, VERSION, "calibration")


def cards_in_common(first: Deck | Reference, second: Deck | Reference) -> int:
    return (Counter(first.cards) & Counter(second.cards)).total()
