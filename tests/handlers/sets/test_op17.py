"""The handlers of OP17, each held to its printed card."""

from optcg.testing import FILLER, Board
from props import ANN, BOB, CAT, WITH_TRIGGER, invent_leader
from wishes import Table, cases, character, defending, if_offered, powers


@cases(("colors", "power"), [(["red"], 8000), (["red", "blue"], 5000)])
def test_op17_005_raises_a_one_colour_leader_through_the_opponents_turn(colors, power):
    with Table(Board(leader=invent_leader(colors=colors), hand=["OP17-005"], don=10)) as table:
        table.plays("OP17-005")
        table.ends_turn()
        assert table.me.leader.base_power == power
        table.ends_turn()
        assert table.me.leader.base_power == 5000


@cases(
    ("crew", "turn_player", "clash"),
    [
        ("Former Rocks Pirates", "me", (8000, 5000)),
        ("Rocks Pirates", "opponent", (5000, 8000)),
        ("Navy", "me", (5000, 5000)),
    ],
)
def test_op17_040_pays_a_card_to_boost_a_rocks_leader_in_either_battle(crew, turn_player, clash):
    mine = Board(leader=invent_leader(types=[crew]), characters=["OP17-040"], hand=2)
    with Table(mine, turn_player=turn_player) as table:
        table.attacks()
        assert (table.clash, table.me.leader.power, len(table.me.trash)) == (clash, 5000, int(8000 in clash))


def test_op17_040_works_once_a_turn_whichever_way_the_battle_goes():
    mine = Board(leader=invent_leader(types=["Rocks Pirates"]), characters=["OP17-040"], hand=2)
    with defending(mine, Board(characters=[ANN])) as table:
        table.attacks()
        table.attacks(by=ANN)
        assert (table.clash, len(table.me.trash)) == ((5000, 5000), 1)


def test_op17_041_sinks_the_opposing_characters_of_cost_one_in_their_owners_order():
    mine = Board(characters=[CAT], hand=["OP17-041", FILLER], don=4)
    with Table(mine, Board(characters=[ANN, BOB, character(0), character(2)])) as table:
        table.play("OP17-041")
        table.accept()
        assert table.asked == table.opponent
        table.settle(BOB)
        assert table.opponent.deck[-2:] == [BOB, ANN]
        assert table.opponent.characters == [character(0), character(2)]
        assert len(table.me.characters) == 2


@cases(("end", "drawn"), [("Top", BOB), ("Bottom", CAT)])
def test_op17_050_sorts_two_cards_to_one_end_and_then_draws(end, drawn):
    with Table(Board(hand=["OP17-050"], deck=[ANN, BOB, CAT], don=1)) as table:
        table.plays("OP17-050", end, BOB)
        assert table.me.hand == [drawn]


@cases(("hand", "power"), [([ANN], 8000), ([], 5000)])
def test_op17_076_pays_a_card_for_3000_power(hand, power):
    with defending(Board(hand=["OP17-076", *hand])) as table:
        table.attacks("OP17-076", if_offered(table.me.leader))
        assert (table.clash, table.me.leader.power, ANN in table.me.hand) == ((5000, power), 5000, False)


def test_op17_112_doubles_its_own_4000_power_trigger_characters_in_its_turn():
    field = ["OP17-112", WITH_TRIGGER, character(1, 4000), character(1, 3000, text=WITH_TRIGGER.abilities)]
    with Table(Board(characters=field), Board(characters=[WITH_TRIGGER])) as table:
        assert (powers(table.me), powers(table.opponent)) == ([12000, 8000, 4000, 3000], [4000])
        table.ends_turn()
        assert table.me[WITH_TRIGGER].power == 4000


@cases(
    ("second", "played"),
    [
        (character(4, 0, "Rocks Pirates"), 1),
        (character(5, 0, "Rocks Pirates"), 0),
        (character(4, 0, "Rocks Pirates", name="Twin"), 0),
        (character(4), 0),
    ],
)
def test_op17_118_plays_two_rocks_pirates_of_different_names_within_cost_nine(second, played):
    first = character(5, 0, "Rocks Pirates", name="Twin")
    with Table(Board(hand=["OP17-118", first, second], don=10)) as table:
        table.plays("OP17-118", first, if_offered(second))
        assert (table.me.characters, FILLER in table.me.hand) == (["OP17-118", first, *[second] * played], True)


def test_op17_119_costs_twelve_more_on_the_field_and_is_stronger_in_the_opponents_turn():
    with Table(Board(characters=["OP17-119"], hand=["OP17-119"])) as table:
        assert (table.me.characters[0].cost, table.me.hand[0].cost, powers(table.me)) == (18, 6, [8000])
        table.ends_turn()
        assert powers(table.me) == [11000]


def test_op17_119_kos_any_number_of_characters_within_a_total_cost_of_four():
    field = [character(5), character(3), character(2), character(1), character(0)]
    with Table(Board(hand=["OP17-119"], don=6), Board(characters=field)) as table:
        table.plays("OP17-119", if_offered(*field))
        assert table.opponent.characters == [character(5), character(2)]
