"""The handlers of OP17, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay

from .props import WITH_TRIGGER, A, B, C, Table, body, cases, defending, leader, powers, rested


@cases(("colors", "power"), [(["red"], 8000), (["red", "blue"], 5000)])
def test_op17_005_raises_a_one_colour_leader_through_the_opponents_turn(colors, power):
    with Table(Board(leader=leader(colors=colors), hand=["OP17-005"], don=10)) as table:
        table.plays("OP17-005")
        table.ends_turn()
        assert table.me.leader.base_power == power
        table.ends_turn()
        assert table.me.leader.base_power == 5000


@cases(("hand", "don"), [(1, 0), (0, 1)])
def test_op17_020_pays_a_card_or_a_don_to_freeze_a_rested_character(hand, don):
    with Table(Board(leader="OP17-020", hand=hand, don=don), Board(characters=[A, InPlay(B, rested=True)])) as table:
        table.activates("OP17-020", A, B)
        table.ends_turn()
        assert (table.me.hand, table.me.don, rested(table.opponent)) == ([], 0, [False, True])


@cases(
    ("crew", "turn_player", "clash"),
    [
        ("Former Rocks Pirates", "me", (8000, 5000)),
        ("Rocks Pirates", "opponent", (5000, 8000)),
        ("Navy", "me", (5000, 5000)),
    ],
)
def test_op17_040_pays_a_card_to_boost_a_rocks_leader_in_either_battle(crew, turn_player, clash):
    with Table(Board(leader=leader(types=[crew]), characters=["OP17-040"], hand=2), turn_player=turn_player) as table:
        table.attacks()
        assert (table.clash, table.me.leader.power, len(table.me.trash)) == (clash, 5000, int(8000 in clash))


def test_op17_040_works_once_a_turn_whichever_way_the_battle_goes():
    mine = Board(leader=leader(types=["Rocks Pirates"]), characters=["OP17-040"], hand=2)
    with defending(mine, Board(characters=[A])) as table:
        table.attacks()
        table.attacks(by=A)
        assert (table.clash, len(table.me.trash)) == ((5000, 5000), 1)


def test_op17_041_sinks_the_opposing_characters_of_cost_one_in_their_owners_order():
    with Table(
        Board(characters=[C], hand=["OP17-041", FILLER], don=4), Board(characters=[A, B, body(0), body(2)])
    ) as table:
        table.play("OP17-041")
        table.accept()
        assert table.asked == table.opponent
        table.settle(B)
        assert (table.opponent.deck[-2:], table.opponent.characters, len(table.me.characters)) == (
            [B, A],
            [body(0), body(2)],
            2,
        )


@cases(("end", "drawn"), [("Top", B), ("Bottom", C)])
def test_op17_050_sorts_two_cards_to_one_end_and_then_draws(end, drawn):
    with Table(Board(hand=["OP17-050"], deck=[A, B, C], don=1)) as table:
        table.plays("OP17-050", end, B)
        assert table.me.hand == [drawn]


@cases(("hand", "power"), [([A], 8000), ([], 5000)])
def test_op17_076_pays_a_card_for_3000_power(hand, power):
    with defending(Board(hand=["OP17-076", *hand])) as table:
        table.attacks("OP17-076", table.me.leader)
        assert (table.clash, table.me.leader.power, A in table.me.hand) == ((5000, power), 5000, False)


def test_op17_112_doubles_its_own_4000_power_trigger_characters_in_its_turn():
    field = ["OP17-112", WITH_TRIGGER, body(1, 4000), body(1, 3000, text=WITH_TRIGGER.abilities)]
    with Table(Board(characters=field), Board(characters=[WITH_TRIGGER])) as table:
        assert (powers(table.me), powers(table.opponent)) == ([12000, 8000, 4000, 3000], [4000])
        table.ends_turn()
        assert table.me[WITH_TRIGGER].power == 4000


@cases(
    ("second", "played"),
    [
        (body(4, 0, "Rocks Pirates"), 1),
        (body(5, 0, "Rocks Pirates"), 0),
        (body(4, 0, "Rocks Pirates", name="Twin"), 0),
        (body(4), 0),
    ],
)
def test_op17_118_plays_two_rocks_pirates_of_different_names_within_cost_nine(second, played):
    first = body(5, 0, "Rocks Pirates", name="Twin")
    with Table(Board(hand=["OP17-118", first, second], don=10)) as table:
        table.plays("OP17-118", first, second)
        assert (table.me.characters, FILLER in table.me.hand) == (["OP17-118", first, *[second] * played], True)


def test_op17_119_costs_twelve_more_on_the_field_and_is_stronger_in_the_opponents_turn():
    with Table(Board(characters=["OP17-119"], hand=["OP17-119"])) as table:
        assert (table.me.characters[0].cost, table.me.hand[0].cost, powers(table.me)) == (18, 6, [8000])
        table.ends_turn()
        assert powers(table.me) == [11000]


def test_op17_119_kos_any_number_of_characters_within_a_total_cost_of_four():
    field = [body(5), body(3), body(2), body(1), body(0)]
    with Table(Board(hand=["OP17-119"], don=6), Board(characters=field)) as table:
        table.plays("OP17-119", *field)
        assert table.opponent.characters == [body(5), body(2)]
