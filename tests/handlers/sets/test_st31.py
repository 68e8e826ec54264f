"""The handlers of ST31, each held to its printed card."""

from optcg.testing import Board

from .props import A, B, C, Table, leader, powers, stage


def test_st31_004_weakens_one_character_for_each_straw_hat_card_on_its_field():
    crew = ["Straw Hat Crew"]
    mine = Board(leader=leader(types=crew), stage=stage(types=crew), characters=[C], hand=["ST31-004"], don=7)
    with Table(mine, Board(characters=[A, B])) as table:
        table.plays("ST31-004", A, A, B, B)
        assert powers(table.opponent) == [2000, 5000]  # all on one card, as in ruling OP06-014#1
