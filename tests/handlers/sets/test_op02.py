"""The handlers of OP02, each held to its printed card."""

from optcg.testing import Board, InPlay

from .props import NO, A, Table, body, cases


def test_op02_002_lowers_a_cost_of_seven_or_less_for_each_don_given():
    with Table(Board(leader="OP02-002", characters=[A], don=2), Board(characters=[body(8), body(7)])) as table:
        for taker in ("OP02-002", A):
            table.give_don(taker)
            table.settle(body(8), body(7))
        assert [card.cost for card in table.opponent.characters] == [8, 5]
        table.ends_turn()
        assert table.opponent[body(7)].cost == 7


@cases(("don", "wishes", "used"), [(1, [], True), (1, [NO], False), (0, [], False)])
def test_op02_064_sinks_a_small_character_and_then_itself_after_the_battle(don, wishes, used):
    with Table(
        Board(characters=[InPlay("OP02-064", don=don)], hand=[A]), Board(characters=[body(3), body(2)])
    ) as table:
        table.attacks(*wishes, body(3), body(2), by="OP02-064")
        assert (table.opponent.deck[-1] == body(2), table.me.deck[-1] == "OP02-064") == (used, used)
        assert len(table.opponent.life) == 4
