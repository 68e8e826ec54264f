"""The small ints that stand for seats, cards, refs, attacks and causes, and short runs of them.

A card's lowest bit is its owner's seat. A ref names a card for as long as it stays in one area (3-1-6): see
`State.ref`. A cause packs a By, the seat that acts and the card that it acts with.

Copies of a `vec` share its items, and `append` and `remove` write to those. So a run that has been stored or returned
is never changed, and most need no memory of their own, being empty or single.
"""

from typing import Final

from librt.vecs import append, extend, remove, vec
from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CARDS, NONE, Main, Mark, Side

NO_CARDS: Final = vec[i64]()
_SINGLES: Final = vec[vec[i64]]([vec[i64]([number]) for number in range(NONE, MAX_CARDS)])
_USUAL_ROOM: Final = 8


def owner_of(card: i64) -> i64:
    return card & 1


def card_of(ref: i64) -> i64:
    return ref & (MAX_CARDS - 1)


def only(number: i64) -> vec[i64]:
    return _SINGLES[number - NONE] if NONE <= number < MAX_CARDS else vec[i64]([number])


def vec_of(numbers: list[i64]) -> vec[i64]:
    """Given the list itself, `vec` would first try it as a buffer, and pay for the error."""
    return vec[i64]([number for number in numbers])  # noqa: C416


def grown(numbers: vec[i64], number: i64) -> vec[i64]:
    """`append`, for a run that is being built up from NO_CARDS and that nothing else holds yet."""
    if len(numbers) > 1:
        return append(numbers, number)
    return vec[i64]([numbers[0], number], capacity=_USUAL_ROOM) if len(numbers) else only(number)


def joined(first: vec[i64], second: vec[i64]) -> vec[i64]:
    if not len(first):
        return second
    if not len(second):
        return first
    return extend(extend(vec[i64](capacity=len(first) + len(second)), first), second)


def without(numbers: vec[i64], taken: vec[i64]) -> vec[i64]:
    """One for one, since a DON!! stands in a run once for each that there is."""
    for number in taken:
        if number in numbers:
            numbers = remove(numbers[:], number)
    return numbers


def is_among(number: i64, numbers: list[i64]) -> bool:
    """Compiled, this takes a quarter of the time of `in` on a list."""
    for other in numbers:
        if other == number:
            return True
    return False


def known_to(seat: i64) -> i64:
    """The Mark of a card that the seat knows."""
    return Mark.KNOWN_TO_0 << seat


def on_side(viewer: i64, side: i64, seat: i64) -> bool:
    """Whether the seat is on that Side, as the viewer sees it."""
    return side == Side.ANY or viewer ^ side == seat


def attack_option(attacker: i64, target: i64) -> i64:
    return Main.ATTACK + attacker * Main.SLOTS + target


def attacker_slot(option: i64) -> i64:
    return (option - Main.ATTACK) // Main.SLOTS


def target_slot(option: i64) -> i64:
    return (option - Main.ATTACK) % Main.SLOTS


def is_attack(option: i64) -> bool:
    return Main.ATTACK <= option < Main.ACTIVATE


def cause_of(origin: i64, seat: i64, card: i64) -> i64:
    return origin | (seat << 2) | (card << 3)


def cause_origin(cause: i64) -> i64:
    return cause & 3


def cause_seat(cause: i64) -> i64:
    return (cause >> 2) & 1


def cause_card(cause: i64) -> i64:
    return cause >> 3
