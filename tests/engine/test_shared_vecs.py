"""Clones share their runs of cards, so making a new run must never write to an old one."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import MAX_CARDS, PASS
from optcg.engine.core.ids import NO_CARDS, grown, joined, only, vec_of, without
from optcg.engine.core.rng import Rng


@pytest.mark.parametrize("number", [PASS - 1, PASS, 0, MAX_CARDS - 1, MAX_CARDS])
def test_a_single_stays_single_when_a_run_grows_from_it(number):
    first, second = grown(grown(NO_CARDS, number), 7), grown(only(number), 8)
    assert (list(first), list(second), list(only(number))) == ([number, 7], [number, 8], [number])


def test_two_runs_joined_to_one_with_spare_room_stay_apart():
    shared = vec[i64]([4, 5], capacity=8)
    first, second = joined(shared, only(6)), joined(shared, only(7))
    assert (list(first), list(second)) == ([4, 5, 6], [4, 5, 7])


def test_cards_are_taken_one_for_one_and_from_a_copy():
    shared = vec_of([0, 0, 0, 9])
    assert list(without(shared, vec_of([0, 0, 8]))) == [0, 9]
    assert list(shared) == [0, 0, 0, 9]


def test_a_vec_is_shuffled_as_a_list_is():
    cards, shared = list(range(20)), vec_of(list(range(20)))
    Rng(1, 2).shuffle(cards)
    assert list(Rng(1, 2).shuffled(shared)) == cards
    assert list(shared) == list(range(20))
