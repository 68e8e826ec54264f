"""The handlers of OP08, each held to its printed card."""

from optcg.testing import Board
from props import ANN, BOB, invent_leader
from wishes import Table, cases, character, if_offered, powers


@cases(("crew", "life", "toll"), [("Former Whitebeard Pirates", 2, 2), ("Whitebeard Pirates", 3, 0), ("Navy", 2, 0)])
def test_op08_043_charges_two_cards_for_each_characters_attack(crew, life, toll):
    mine = Board(leader=invent_leader(types=[crew], power=9000), hand=["OP08-043"], life=life, don=10)
    with Table(mine, Board(characters=[ANN, BOB], hand=2)) as table:
        table.plays("OP08-043")
        table.ends_turn()
        table.attacks()
        table.attacks(by=ANN)
        assert (len(table.opponent.trash), table.can_attack(BOB)) == (toll, not toll)


@cases(
    ("crew", "cost", "played"),
    [
        ("Big Mom Pirates", 2, 0),
        ("Big Mom Pirates", 3, 1),
        ("Big Mom Pirates", 5, 1),
        ("Big Mom Pirates", 6, 0),
        ("Navy", 3, 0),
    ],
)
def test_op08_062_becomes_a_katakuri_costing_from_three_to_the_opponents_don(crew, cost, played):
    grown = character(cost, name="Charlotte Katakuri")
    mine = Board(leader=invent_leader(types=[crew]), characters=["OP08-062"], hand=[character(3), grown])
    with Table(mine, Board(don=5)) as table:
        table.activates("OP08-062", if_offered(character(3), grown))
        assert table.me.characters == [grown] * played


@cases(("copies", "theirs", "borrowed", "kept"), [(1, 3, 5, 3), (1, 9, 5, 7), (2, 1, 0, 2)])
def test_op08_074_borrows_five_don_and_drops_to_the_opponents_count(copies, theirs, borrowed, kept):
    with Table(Board(characters=["OP08-074"] * copies, don=2), Board(don=theirs)) as table:
        table.activates("OP08-074")
        assert table.me.rested_don == borrowed
        table.ends_turn()
        assert table.me.don + table.me.rested_don == kept


def test_op08_102_kos_a_character_costing_no_more_than_its_own_life():
    with Table(Board(hand=["OP08-102", ANN], life=3, don=6), Board(characters=[character(4), character(3)])) as table:
        table.plays("OP08-102", if_offered(character(4)), character(3))
        assert (table.me.trash, table.opponent.trash) == ([ANN], [character(3)])


def test_op08_118_weakens_two_different_characters_through_the_next_turn_and_kos_a_third():
    field = [character(1, 9000), character(1, 6000), character(1, 3000)]
    with Table(Board(hand=["OP08-118"], don=8), Board(characters=field)) as table:
        table.plays("OP08-118", field[0], if_offered(field[0]), field[1], if_offered(field[1]), field[2])
        table.ends_turn()
        assert powers(table.opponent) == [6000, 4000]
        table.ends_turn()
        assert powers(table.opponent) == [9000, 6000]
