"""The handlers of OP06, each held to its printed card."""

from optcg.testing import Board, InPlay
from props import ANN, BOB, CAT, GUARD, invent_stage
from wishes import Table, cases, character, if_offered

ARK, FISH = invent_stage(name="The Ark Noah"), character(1, 0, "Fish-Man")


@cases(("hand", "place", "paid"), [([FISH], None, [FISH]), ([ARK], None, [ARK]), ([], ARK, [ARK]), ([CAT], None, [])])
def test_op06_033_pays_with_a_fish_man_in_hand_or_the_ark_to_ko_a_rested_character(hand, place, paid):
    mine = Board(characters=[FISH], hand=["OP06-033", *hand], stage=place, don=2)
    with Table(mine, Board(characters=[ANN, InPlay(BOB, rested=True)])) as table:
        table.plays("OP06-033", if_offered(ANN, BOB))
        assert (table.me.trash, table.opponent.trash) == (paid, [BOB] * len(paid))


def test_op06_044_makes_the_opponent_sink_a_card_for_their_first_event():
    with Table(Board(characters=["OP06-044"]), Board(hand=[GUARD, GUARD, ANN, BOB])) as table:
        table.attack(table.me.leader)
        table.counter(GUARD)
        assert table.asked == table.opponent
        table.settle(BOB, GUARD)
        assert (table.opponent.hand, table.opponent.deck[-1]) == ([ANN], BOB)


@cases("upright", [character(4), character(2)])
def test_op06_086_revives_a_four_and_a_two_and_lets_either_be_the_active_one(upright):
    mine = Board(hand=["OP06-086"], trash=[character(5), character(4), character(3), character(2)], don=8)
    with Table(mine) as table:
        table.play("OP06-086")
        assert character(5) not in table.offered
        table.choose(character(4))
        assert table.offered == [character(2)]
        table.choose(character(2), upright)
        assert [table.me[card].rested for card in (character(4), character(2))] == [
            upright != character(4),
            upright != character(2),
        ]


def test_op06_095_gains_power_for_each_small_thriller_bark_character_that_it_kos():
    field = [character(2), *(character(cost, 0, "Thriller Bark Pirates") for cost in (3, 2, 1))]
    with Table(Board(characters=field, hand=["OP06-095"], don=2)) as table:
        table.plays("OP06-095", if_offered(*field))
        assert (table.me.leader.power, table.me.characters) == (8000, field[:2])
        table.ends_turn()
        assert table.me.leader.power == 5000
