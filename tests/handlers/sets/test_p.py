"""The handlers of P, each held to its printed card."""

from optcg.testing import FILLER, Board
from props import ANN, BOB, CAT, DRAW, invent_leader
from wishes import NO, Table, barred, cases, character, defending


@cases(("wishes", "hand"), [([], [FILLER] * 2), ([NO], [ANN, BOB])])
def test_p_046_may_swap_the_whole_hand_for_as_many_cards(wishes, hand):
    with Table(Board(hand=["P-046", ANN, BOB], don=1)) as table:
        table.plays("P-046", *wishes)
        assert (table.me.hand, ANN in table.me.deck[-2:]) == (hand, not wishes)


@cases(("name", "power", "field"), [("Uta", 9000, [CAT]), ("Other", 5000, [ANN, BOB, CAT])])
def test_p_059_gives_2000_power_for_each_character_that_uta_takes_back(name, power, field):
    with defending(Board(leader=invent_leader(name=name), characters=[ANN, BOB, CAT], hand=["P-059"], don=2)) as table:
        table.attacks("P-059", ANN, BOB, table.me.leader, table.me.leader)
        assert (table.clash, table.me.characters) == ((5000, power), field)


@cases(("name", "free"), [("Buggy", [True, False, False, True]), ("Other", [True] * 4)])
def test_p_084_grounds_both_sides_characters_of_cost_three_or_four_for_buggy(name, free):
    field = [character(cost) for cost in (2, 3, 4, 5)]
    with Table(Board(leader=invent_leader(name=name), characters=["P-084", *field]), Board(characters=field)) as table:
        assert [table.can_attack(card) for card in field] == free
        table.ends_turn()
        assert [table.can_attack(card) for card in field] == free


def test_p_117_wins_by_emptying_its_deck():
    with Table(Board(leader="P-117", hand=[DRAW], deck=1)) as table:
        table.plays(DRAW)
        assert table.winner == table.me


def test_p_117_takes_only_east_blue_cards():
    assert barred("P-117", "OP03-043", "OP04-043") == ["OP04-043"]
