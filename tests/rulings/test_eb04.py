import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario
from props import ALLY, FOE, JET_PISTOL, KO, leader_of


@pytest.mark.ruling("EB04-015#1")
def test_jinbe_cannot_rest_itself_once_knocked_out():
    mine = Board(leader=leader_of("Fish-Man"), characters=["EB04-015", ALLY], hand=["OP01-036"])
    with Scenario(mine, Board(hand=[KO]), turn_player="opponent") as table:
        table.play(KO)
        table.choose("EB04-015")
        table.accept()
        assert table.offered == [table.me.leader, ALLY]
        table.choose(ALLY, "OP01-036")
        assert table.me.hand == []


@pytest.mark.ruling("EB04-022#1")
@pytest.mark.parametrize(("hand", "after"), [(5, 5), (6, 4)])
def test_issho_may_pay_for_nothing_against_a_small_hand(hand, after):
    with Scenario(Board(hand=["EB04-022", FILLER, FILLER], don=5), Board(hand=hand)) as table:
        table.play("EB04-022")
        table.accept()
        assert (len(table.me.trash), len(table.opponent.hand)) == (2, after)


@pytest.mark.ruling("EB04-034#1")
def test_pudding_counts_the_event_that_she_trashed():
    mine = Board(characters=[InPlay("EB04-034", rested=True)], hand=[JET_PISTOL], trash=[JET_PISTOL] * 3)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.leader)
        assert len(table.me.life) == 5


@pytest.mark.ruling("EB04-040#1")
def test_dragon_torch_rests_a_character_without_a_kaido():
    with Scenario(Board(hand=["EB04-040"], don=7), Board(characters=[FOE])) as table:
        table.play("EB04-040")
        table.accept()
        table.choose(FOE)
        assert (table.me.don, table.opponent[FOE].rested) == (0, True)
