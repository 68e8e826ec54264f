"""The handlers of ST28, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN
from wishes import Table, powers


def test_st28_004_takes_back_two_given_don_for_rush_and_power():
    mine = Board(leader=InPlay(don=3), characters=[InPlay("ST28-004", played_this_turn=True), InPlay(ANN, don=1)])
    with Table(mine) as table:
        table.activates("ST28-004", ANN)
        assert (table.me.rested_don, table.me.leader.don, powers(table.me)) == (2, 2, [8000, 5000])
        assert (table.can_attack("ST28-004"), table.can_activate("ST28-004")) == (True, False)
    with Table(Board(characters=[InPlay("ST28-004", don=1)], don=5)) as table:
        assert not table.can_activate("ST28-004")
