"""Exact odds of seeing a card, from the opening hand and the Draw Phases alone."""

from fractions import Fraction
from math import comb

_OPENING_HAND = 5


def _cards_seen(turn: int, *, going_first: bool) -> int:
    """By the player's own turn `turn`; turn 0 is the opening hand. The first player skips one draw (6-3-1)."""
    draws = max(0, turn - 1) if going_first else turn
    return _OPENING_HAND + draws


def odds_of_seeing(copies: int, deck_size: int, turn: int, *, going_first: bool, mulligan: bool) -> Fraction:
    """The chance of at least one of `copies` cards. With `mulligan`, a hand that has none is redrawn (5-2-1-6).

    Life cards change nothing: they are unseen, so each draw is still equally likely to be any card left.
    """
    miss = _miss(copies, deck_size, _cards_seen(turn, going_first=going_first))
    return 1 - (miss * _miss(copies, deck_size, _OPENING_HAND) if mulligan else miss)


def _miss(copies: int, deck_size: int, seen: int) -> Fraction:
    seen = min(seen, deck_size)
    return Fraction(comb(deck_size - copies, seen), comb(deck_size, seen))
