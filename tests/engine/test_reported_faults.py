"""Mistakes that players have reported in other simulators, each with its right result."""

import pytest

from optcg import OptcgError, new_game, read_deck
from optcg.effects.grammar import parse_text
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ANN, invent_leader

MARTYR = invent("[On K.O.] Draw 1 card.", cost=5)


def test_the_first_don_phase_gives_one_don(answer):
    game = new_game("ST01", "ST02", seed=1, first=0)
    answer(game, "pass", "pass")
    assert (game.view(0).you.don_active, game.view(0).you.don_deck) == (1, 9)


def test_op17_008_sets_the_base_power_under_don_and_bonuses(cast):
    me = Board(leader=InPlay(invent_leader(name="Edward.Newgate"), don=2), hand=["OP17-008"], don=6)
    with cast("Your Leader gains +1000 power during this turn.", me) as table:
        table.play("OP17-008")
        assert (table.me.leader.base_power, table.me.leader.power) == (8000, 11000)


def test_eb02_039_plays_only_a_namesake_of_the_card_that_paid():
    paid = invent(name="Ann", power=4000, types=["GERMA 66"])
    namesake, stranger = invent(name="Ann", power=7000), invent(name="Bob", power=7000)
    with Scenario(Board(hand=["EB02-039", paid], trash=[namesake, stranger], don=4), Board(don=4)) as table:
        table.play("EB02-039")
        table.accept()
        assert table.offered == [namesake]
        table.choose(namesake)
        assert table.me.characters == [namesake]


def test_op11_022_cannot_attack_but_its_other_ability_works():
    fish = invent(types=["Neptunian"], cost=3)
    with Scenario(Board(leader="OP11-022", hand=[fish], don=3)) as table:
        assert not table.can_attack("OP11-022")
        table.activate("OP11-022")
        table.choose(fish)
        assert (table.me.characters, table.me.rested_don, table.me.life[0].face_up) == ([fish], 1, True)
    with Scenario(Board(leader="OP11-022", life=[FaceUp()], don=3)) as table:
        assert not table.can_activate("OP11-022")


def test_op11_036_offers_the_type_or_the_name_and_allows_none():
    fish, princess = invent(types=["Neptunian"]), invent(name="Shirahoshi")
    with Scenario(Board(leader="OP11-022", hand=["OP11-036"], deck=[fish, ANN, princess], don=4)) as table:
        table.play("OP11-036")
        assert table.offered == [fish, princess]
        table.decline()
        table.keep_order()
        assert table.me.hand == []


def test_eb03_052s_bonus_ends_with_the_turn():
    fish = invent(types=["Neptunian"])
    with Scenario(Board(leader="OP11-022", characters=["EB03-052", fish])) as table:
        table.activate("EB03-052")
        assert table.me[fish].power == 6000
        table.end_turn()
        assert table.me[fish].power == 5000


def test_an_effect_that_plays_a_sixth_character_makes_room_without_a_ko(cast):
    with cast("Play up to 1 Character card from your hand.", Board(characters=[MARTYR] * 5, hand=[ANN])) as table:
        table.choose(ANN)
        assert (table.prompt, table.asked) == ("make_room", table.me)
        table.choose(MARTYR)
        assert (table.me.characters, table.me.hand) == ([MARTYR] * 4 + [ANN], [])


def test_op07_118_kos_both_before_an_on_ko_resolves():
    waiter = invent("[On K.O.] You may draw 1 card.", cost=5)
    with Scenario(Board(hand=["OP07-118", FILLER], don=8), Board(characters=[waiter, ANN])) as table:
        table.play("OP07-118")
        table.accept()
        table.choose(waiter, ANN)
        assert (table.asked, table.opponent.characters) == (table.opponent, [])
        table.accept()


@pytest.mark.parametrize("spelling", ["<slash>", "＜Slash＞", "(Slash)", "<SLASH>"])
def test_an_attribute_is_the_same_in_any_brackets_or_letter_case(spelling):
    text = "[On Play] If your Leader has the {} attribute, draw 1 card."
    assert parse_text(text.format(spelling)) == parse_text(text.format("<Slash>"))


def test_op12_034_finds_a_card_by_its_attribute():
    sword, fist = invent(attributes=["slash"]), invent(attributes=["strike"])
    with Scenario(
        Board(leader=invent_leader(attributes=["slash"]), hand=["OP12-034"], deck=[fist, sword], don=1)
    ) as table:
        table.play("OP12-034")
        assert table.offered == [sword]
        table.choose(sword)
        table.keep_order()


@pytest.mark.parametrize("rested", [True, False])
def test_op10_032_cannot_protect_while_she_is_rested(cast, rested):
    ward = invent(colors=["green"])
    opponent = Board(characters=[InPlay("OP10-032", rested=rested), ward])
    with cast("K.O. up to 1 of your opponent's Characters.", opponent=opponent) as table:
        table.choose(ward)
        if not rested:
            table.accept()
        assert table.opponent[ward].zone == ("trash" if rested else "characters")


@pytest.mark.parametrize("below", [0, 1])
def test_a_trigger_resolves_between_double_attacks_points_and_the_defender_survives(below):
    double, trigger = invent("[Double Attack]"), invent("[Trigger] Draw 1 card.")
    with Scenario(Board(characters=[double]), Board(life=[trigger, *[ANN] * below])) as table:
        table.attack(double)
        table.accept()
        assert (table.opponent.hand, table.outcome) == ([FILLER, *[ANN] * below], None)


@pytest.mark.parametrize(("cut", "zone"), [(2, "trash"), (1, "characters")])
def test_op09_098_reads_the_current_cost(cast, cut, zone):
    big = invent(cost=6)
    me = Board(leader=invent_leader(types=["Blackbeard Pirates"]), hand=["OP09-098"], don=4)
    text = f"Give all of your opponent's Characters −{cut} cost during this turn."
    with cast(text, me, Board(characters=[big])) as table:
        table.play("OP09-098")
        table.choose(big)
        assert table.opponent[big].zone == zone


def test_op06_093_lets_the_opponent_pick_and_shows_only_the_trashed_card():
    with Scenario(Board(hand=["OP06-093"], don=4), Board(hand=[ANN, *[MARTYR] * 4])) as table:
        table.play("OP06-093")
        table.choose(1)
        assert table.asked == table.opponent
        table.choose(ANN)
        seen = table.game.view(0).opponent
        assert (seen.trash, seen.hand) == ((ANN.id,), (None,) * 4)
        assert MARTYR.id not in repr(table.game.events(0))


@pytest.mark.parametrize("given", [0, 2])
def test_eb01_006_needs_the_don_on_himself(given):
    with Scenario(Board(characters=[InPlay("EB01-006", don=given)], don=2 - given), Board(characters=[ANN])) as table:
        table.attack("EB01-006")
        if given:
            table.choose(ANN)
        assert table.opponent[ANN].power == (2000 if given else 5000)


@pytest.mark.parametrize("pays", [True, False])
def test_eb01_051s_mill_is_an_optional_cost(pays):
    with Scenario(Board(hand=["EB01-051"], deck=10, don=4), Board(characters=[ANN])) as table:
        table.play("EB01-051")
        if pays:
            table.accept()
            table.choose(ANN)
        else:
            table.decline()
        assert (len(table.me.deck), table.opponent.trash) == ((8, [ANN]) if pays else (10, []))


@pytest.mark.parametrize(("name", "keywords"), [("Merry Go", {"blocker"}), ("Raft", set())])
def test_eb02_033_finds_the_named_card_among_stages(name, keywords):
    with Scenario(Board(characters=["EB02-033"], stage=invent(name=name, category="stage"))) as table:
        assert table.me["EB02-033"].keywords == keywords


def test_a_list_on_one_line_with_stray_spaces_and_a_missing_x_is_the_same_deck():
    untidy = read_deck("  1xST01-001   4x ST01-002 4 ST01-003  2xST01-004 ")
    assert (untidy.leader, untidy.cards) == ("ST01-001", {"ST01-002": 4, "ST01-003": 4, "ST01-004": 2})


def test_a_card_newer_than_the_data_is_named_with_how_to_import_it():
    with pytest.raises(OptcgError, match=r"(?s)OP98-001.*optcg cards import"):
        new_game("1xST01-001\n4xOP98-001", "ST02")
