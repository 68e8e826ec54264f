"""The small ints that stand for seats, cards, refs, attacks and causes.

A card's lowest bit is its owner's seat. A ref names a card for as long as it stays in one area (3-1-6): see
`State.ref`. A cause packs a By, the seat that acts and the card that it acts with.
"""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CARDS, Main, Mark, Side

NO_CARDS: Final[list[i64]] = []  # shared by all games, so never changed


def owner_of(card: i64) -> i64:
    return card & 1


def card_of(ref: i64) -> i64:
    return ref & (MAX_CARDS - 1)


def is_among(number: i64, numbers: list[i64]) -> bool:
    """Compiled, this takes a quarter of the time of `in`."""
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
