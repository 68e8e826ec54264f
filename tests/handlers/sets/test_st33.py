"""The handlers of ST33, each held to its printed card."""

from optcg.testing import Board
from props import ANN, DISCARD, KO
from wishes import Table


def test_st33_004_is_cheaper_in_hand_for_the_turn_of_a_discard_by_effect():
    with Table(Board(hand=["ST33-004", KO, DISCARD, ANN])) as table:
        table.plays(KO)
        assert table.me["ST33-004"].cost == 6
        table.plays(DISCARD, ANN)
        assert table.me["ST33-004"].cost == 3
        table.ends_turn()
        assert table.me["ST33-004"].cost == 6
