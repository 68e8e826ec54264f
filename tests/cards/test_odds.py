from fractions import Fraction
from itertools import permutations

import pytest

from optcg.cards.odds import odds_of_seeing


def test_one_copy_is_seen_as_often_as_cards_are():
    assert odds_of_seeing(1, 50, 0, going_first=False, mulligan=False) == Fraction(5, 50)
    assert odds_of_seeing(1, 50, 1, going_first=True, mulligan=False) == Fraction(5, 50)
    assert odds_of_seeing(1, 50, 1, going_first=False, mulligan=False) == Fraction(6, 50)


@pytest.mark.parametrize(("going_first", "draws"), [(True, 1), (False, 2)])
def test_the_odds_agree_with_dealing_every_shuffle(going_first, draws):
    """Two copies in ten cards, with two Life cards dealt between the hand and the draws, by turn 2."""
    shuffles = list(permutations(range(10), 2))  # where the two copies lie
    seen = {*range(5), *range(7, 7 + draws)}
    hits = sum(bool(seen & set(first if min(first) < 5 else redrawn)) for first in shuffles for redrawn in shuffles)
    assert odds_of_seeing(2, 10, 2, going_first=going_first, mulligan=True) == Fraction(hits, len(shuffles) ** 2)


def test_the_extremes():
    assert odds_of_seeing(0, 50, 9, going_first=True, mulligan=True) == 0
    assert odds_of_seeing(1, 3, 9, going_first=True, mulligan=False) == 1
