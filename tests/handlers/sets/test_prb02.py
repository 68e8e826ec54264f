"""The handlers of PRB02, each held to its printed card."""

from optcg.testing import Board
from props import invent_leader
from wishes import Table, cases


@cases(("colors", "don", "lost"), [(["red", "green"], 7, 1), (["red", "green"], 8, 0), (["green"], 7, 0)])
def test_prb02_005_rests_one_don_as_the_opponents_next_main_phase_starts(colors, don, lost):
    with Table(Board(leader=invent_leader(colors=colors), hand=["PRB02-005"], don=4), Board(don=don)) as table:
        table.plays("PRB02-005")
        table.ends_turn()
        assert table.opponent.rested_don == lost
        table.ends_turn()
        table.ends_turn()
        assert table.opponent.rested_don == 0
