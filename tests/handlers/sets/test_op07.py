"""The handlers of OP07, each held to its printed card."""

from optcg.testing import Board
from props import ANN, BOB, CAT, invent_stage
from wishes import Table, cases, character, if_offered, powers


def test_op07_090_shows_the_hand_between_the_opponents_discard_and_draw():
    with Table(Board(hand=["OP07-090"], don=2), Board(hand=[ANN, BOB], deck=[CAT])) as table:
        table.play("OP07-090")
        assert table.asked == table.opponent
        table.settle(ANN)
        assert (table.opponent.hand, table.revealed) == ([BOB, CAT], [BOB.id])


@cases(("count", "power"), [(2, 6000), (5, 7000), (6, 8000)])
def test_op07_091_gains_power_for_every_three_big_characters_recycled(count, power):
    mine = Board(characters=["OP07-091"], trash=[character(3), invent_stage(cost=4), *[character(4)] * count])
    with Table(mine, Board(characters=[character(3, 0), character(2, 0)])) as table:
        table.attacks(if_offered(character(3, 0)), character(2, 0), if_offered(*mine.trash), by="OP07-091")
        assert (powers(table.me), len(table.me.trash), table.opponent.trash) == ([power], 2, [character(2, 0)])
