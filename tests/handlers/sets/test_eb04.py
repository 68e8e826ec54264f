"""The handlers of EB04, each held to its printed card."""

from optcg.testing import FILLER, Board
from props import ANN, BOB, CAT
from wishes import Table, character, if_offered


def test_eb04_011_draws_and_discards_one_card_for_each_of_its_own_neptunians():
    fish = character(1, 5000, "Neptunian")
    with Table(Board(characters=[fish, CAT], hand=["EB04-011", ANN, BOB], don=7), Board(characters=[fish])) as table:
        table.plays("EB04-011", ANN, BOB, if_offered(FILLER))
        assert (table.me.hand, len(table.me.trash)) == ([FILLER] * 2, 2)
