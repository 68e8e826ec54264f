"""The handlers of OP06, each held to its printed card."""

from optcg.testing import Board, InPlay

from .props import GUARD, A, B, C, Table, body, cases, rested, stage


def test_op06_026_readies_a_small_slasher_and_bars_attacks_on_the_leader_for_the_turn():
    field = [body(5, attributes=["slash"]), body(4), body(4, attributes=["slash"])]
    mine = Board(characters=[InPlay(card, rested=True) for card in field], hand=["OP06-026"], don=3)
    with Table(mine, Board(characters=[InPlay(A, rested=True)])) as table:
        table.plays("OP06-026", *field)
        assert rested(table.me) == [True, True, False, False]
        assert (table.can_attack(table.me.leader, table.opponent.leader), table.can_attack(field[2], A)) == (
            False,
            True,
        )
        table.ends_turn()
        table.ends_turn()
        assert table.can_attack(table.me.leader, table.opponent.leader)


ARK, FISH = stage(name="The Ark Noah"), body(1, 0, "Fish-Man")


@cases(("hand", "place", "paid"), [([FISH], None, [FISH]), ([ARK], None, [ARK]), ([], ARK, [ARK]), ([C], None, [])])
def test_op06_033_pays_with_a_fish_man_in_hand_or_the_ark_to_ko_a_rested_character(hand, place, paid):
    mine = Board(characters=[FISH], hand=["OP06-033", *hand], stage=place, don=2)
    with Table(mine, Board(characters=[A, InPlay(B, rested=True)])) as table:
        table.plays("OP06-033", A, B)
        assert (table.me.trash, table.opponent.trash) == (paid, [B] * len(paid))


def test_op06_044_makes_the_opponent_sink_a_card_for_their_first_event():
    with Table(Board(characters=["OP06-044"]), Board(hand=[GUARD, GUARD, A, B])) as table:
        table.attack(table.me.leader)
        table.counter(GUARD)
        assert table.asked == table.opponent
        table.settle(B, GUARD)
        assert (table.opponent.hand, table.opponent.deck[-1]) == ([A], B)


@cases("upright", [body(4), body(2)])
def test_op06_086_revives_a_four_and_a_two_and_lets_either_be_the_active_one(upright):
    with Table(Board(hand=["OP06-086"], trash=[body(5), body(4), body(3), body(2)], don=8)) as table:
        table.play("OP06-086")
        assert body(5) not in table.offered
        table.choose(body(4))
        assert table.offered == [body(2)]
        table.choose(body(2), upright)
        assert [table.me[card].rested for card in (body(4), body(2))] == [upright != body(4), upright != body(2)]


def test_op06_095_gains_power_for_each_small_thriller_bark_character_that_it_kos():
    field = [body(2), *(body(cost, 0, "Thriller Bark Pirates") for cost in (3, 2, 1))]
    with Table(Board(characters=field, hand=["OP06-095"], don=2)) as table:
        table.plays("OP06-095", *field)
        assert (table.me.leader.power, table.me.characters) == (8000, field[:2])
        table.ends_turn()
        assert table.me.leader.power == 5000
