"""The handlers of OP02, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN
from wishes import NO, Table, cases, character, if_offered


def test_op02_002_lowers_a_cost_of_seven_or_less_for_each_don_given():
    mine = Board(leader="OP02-002", characters=[ANN], don=2)
    with Table(mine, Board(characters=[character(8), character(7)])) as table:
        for taker in ("OP02-002", ANN):
            table.give_don(taker)
            table.settle(if_offered(character(8)), character(7))
        assert [card.cost for card in table.opponent.characters] == [8, 5]
        table.ends_turn()
        assert table.opponent[character(7)].cost == 7


@cases(("don", "wishes", "used"), [(1, [], True), (1, [NO], False), (0, [], False)])
def test_op02_064_sinks_a_small_character_and_then_itself_after_the_battle(don, wishes, used):
    mine = Board(characters=[InPlay("OP02-064", don=don)], hand=[ANN])
    with Table(mine, Board(characters=[character(3), character(2)])) as table:
        table.attacks(*wishes, if_offered(character(3), character(2)), by="OP02-064")
        assert (table.opponent.deck[-1] == character(2), table.me.deck[-1] == "OP02-064") == (used, used)
        assert len(table.opponent.life) == 4
