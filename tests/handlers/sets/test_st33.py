"""The handlers of ST33, each held to its printed card."""

from optcg.testing import Board

from .props import DISCARD, KO, A, Table


def test_st33_004_is_cheaper_in_hand_for_the_turn_of_a_discard_by_effect():
    with Table(Board(hand=["ST33-004", KO, DISCARD, A])) as table:
        table.plays(KO)
        assert table.me["ST33-004"].cost == 6
        table.plays(DISCARD, A)
        assert table.me["ST33-004"].cost == 3
        table.ends_turn()
        assert table.me["ST33-004"].cost == 6
