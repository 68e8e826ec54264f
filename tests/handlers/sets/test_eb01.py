"""The handlers of EB01, each held to its printed card."""

from optcg.testing import Board
from props import ANN, invent_stage
from wishes import character, defending


def test_eb01_001_gives_a_counter_only_to_its_own_wano_characters_that_lack_one():
    bare = character(1, 5000, "Land of Wano")
    hand = [bare, character(1, 5000, "Land of Wano", counter=2000), ANN, invent_stage(types=["Land of Wano"])]
    with defending(Board(leader="EB01-001", hand=hand), Board(hand=[bare])) as table:
        assert [card.counter for card in table.me.hand + table.opponent.hand] == [1000, 2000, 0, 0, 0]
        table.attacks(bare)
        assert table.clash == (5000, 6000)
