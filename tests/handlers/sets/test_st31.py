"""The handlers of ST31, each held to its printed card."""

from optcg.testing import Board
from props import ANN, BOB, CAT, invent_leader, invent_stage
from wishes import Table, if_offered, powers


def test_st31_004_weakens_one_character_for_each_straw_hat_card_on_its_field():
    crew = ["Straw Hat Crew"]
    mine = Board(
        leader=invent_leader(types=crew), stage=invent_stage(types=crew), characters=[CAT], hand=["ST31-004"], don=7
    )
    with Table(mine, Board(characters=[ANN, BOB])) as table:
        table.plays("ST31-004", ANN, if_offered(ANN, BOB, BOB))
        assert powers(table.opponent) == [2000, 5000]  # all on one card, as in ruling OP06-014#1
