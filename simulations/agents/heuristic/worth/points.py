"""Worth is counted in whole points, of which a card in hand has about 100."""

from typing import Final

from mypy_extensions import i64

GAME: Final = 5000  # the worth of winning
TRIFLE: Final = 3  # enough to prefer doing a harmless thing to not doing it


def clamp(value: i64, lowest: i64, highest: i64) -> i64:
    return lowest if value < lowest else highest if value > highest else value


def share(value: i64, percent: i64) -> i64:
    return value * percent // 100
