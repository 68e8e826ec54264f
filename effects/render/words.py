"""Single words, and the small joints of English."""

from collections.abc import Iterable

from optcg.effects.atoms import Category, Duration, Stat
from optcg.effects.spellings import DURATIONS

CATEGORIES: dict[Category, str] = {
    "leader": "Leader",
    "character": "Character",
    "event": "Event",
    "stage": "Stage",
    "don": "DON!!",
}
STATS: dict[Stat, str] = {
    "cost": "cost",
    "base_cost": "base cost",
    "power": "power",
    "base_power": "base power",
    "counter": "Counter",
    "given_don": "number of given DON!! cards",
}
ENDS = {"top": "top", "bottom": "bottom", "either": "top or bottom"}
RELATIONS = {
    "<": "less than",
    "<=": "equal to or less than",
    "==": "equal to",
    ">=": "equal to or more than",
    ">": "more than",
}
_BOUNDS = {"<": "less than {}", "<=": "{} or less", "==": "{}", ">=": "{} or more", ">": "more than {}"}


def phrase(*parts: str) -> str:
    """The parts that are not empty, with spaces between."""
    return " ".join(part for part in parts if part)


def series(items: Iterable[str], conjunction: str) -> str:
    """ "A", "A or B", "A, B, or C"."""
    *others, last = list(items) or [""]
    if len(others) < 2:
        return f" {conjunction} ".join([*others, last])
    return f"{', '.join(others)}, {conjunction} {last}"


def bound(comparison: str, number: object) -> str:
    return _BOUNDS[comparison].format(number)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def indefinite(noun: str) -> str:
    return f"an {noun}" if noun.lstrip("[{<")[:1].lower() in tuple("aeio") else f"a {noun}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lasting(duration: Duration | None) -> str:
    return DURATIONS[duration] if duration else ""


def attribute_text(attribute: str) -> str:
    return f"<{attribute.capitalize()}>"


def names_text(names: tuple[str, ...], conjunction: str) -> str:
    return series((f"[{name}]" for name in names), conjunction)


def quoted(parts: tuple[str, ...]) -> str:
    return series((f'"{part}"' for part in parts), "or")
