"""Much-played cards that move DON!!, bar plays or wait for the end of the turn (6-6)."""

import pytest

from optcg.testing import Board, InPlay, Scenario, invent
from props import ALLY, BOUNCE, COST_5, FOE, GIANT, GUARD_POINT, PLAY_FROM_HAND, POWER_0, invent_event

KID = "OP05-074"  # once in his player's turn, adds an active DON!! when one is returned
BONNEY = "OP07-026"  # keeps a rested Character or DON!! from standing up


def test_smoker_bars_namis_don_at_the_end_of_the_turn_but_not_the_leaders():
    with Scenario(Board(leader="OP04-019", characters=["OP10-030"], hand=["OP14-031"], don=4)) as table:
        table.play("OP14-031")
        table.activate("OP10-030")
        table.choose(1)
        table.end_turn()
        table.choose(2, 1)  # Nami's DON!! is picked to no effect
        assert (table.me.don, table.me.rested_don) == (3, 1)


def test_namis_don_stand_up_although_she_has_left():
    with Scenario(Board(hand=["OP14-031", BOUNCE], don=4)) as table:
        table.play("OP14-031")
        table.play(BOUNCE)
        table.choose("OP14-031")
        table.end_turn()
        table.choose(4)
        assert table.me.don == 4


def test_black_maria_repays_katakuris_end_of_turn_don_too_and_kid_takes_one_back():
    with Scenario(Board(characters=["OP08-074", "OP11-067", KID], rested_don=4), Board(don=5)) as table:
        table.activate("OP08-074")
        table.choose(5)
        table.end_turn()
        table.decline()  # Katakuri readies nobody
        table.choose(1, 1)
        assert (table.me.don, table.me.rested_don) == (1, 5)


@pytest.mark.parametrize(("returned", "added"), [(1, 0), (2, 1)])
def test_sanji_and_pudding_need_two_don_returned_at_once(returned, added):
    with Scenario(Board(characters=["EB02-035"], hand=["OP09-119"], don=9)) as table:
        table.play("OP09-119")
        table.accept()
        table.choose(returned, *[1] * added)
        assert table.me.don == added


def test_an_extra_turn_keeps_a_bonus_that_waits_for_the_opponents_turn():
    boost = invent_event("[Main] Your Leader gains +1000 power until the end of your opponent's next turn.")
    with Scenario(Board(hand=[boost, "OP05-119"], don=10)) as table:
        table.play(boost)
        table.play("OP05-119")
        table.accept()
        table.end_turn()
        assert (table.asked, table.me.don, table.me.leader.power) == (table.me, 2, 6000)
        table.end_turn()
        assert (table.asked, table.me.leader.power) == (table.opponent, 6000)
        table.end_turn()
        assert table.me.leader.power == 5000


def test_mihawk_rests_his_namesake_for_a_draw_and_then_bars_every_character():
    me = Board(leader="OP14-020", characters=["ST32-003"], hand=[ALLY, PLAY_FROM_HAND], rested_don=3)
    with Scenario(me) as table:
        table.activate("OP14-020")
        table.choose("ST32-003", 3, "FILLER")
        assert not table.can_play(ALLY)
        table.play(PLAY_FROM_HAND)
        assert (table.me.characters, table.me.don) == (["ST32-003"], 3)


def test_luffys_bar_reads_base_cost_so_a_discounted_uta_stays_in_hand():
    with Scenario(Board(leader="OP13-001", characters=[GIANT], hand=["OP13-118", "ST23-001"], don=6)) as table:
        table.play("OP13-118")
        table.choose(4)
        assert table.me["ST23-001"].cost == 2
        assert not table.can_play("ST23-001")


def test_law_returns_himself_and_plays_a_character_rested():
    with Scenario(Board(hand=["OP13-031", COST_5], don=6)) as table:
        table.play("OP13-031")
        table.accept()
        table.choose(COST_5)
        assert table.me.hand == ["OP13-031"]
        assert table.me[COST_5].rested


def test_helmeppo_does_not_recall_a_character_that_has_left_and_returned():
    sword = invent(name="Sword", types=["SWORD"])
    with Scenario(Board(hand=["OP11-092", sword, BOUNCE], don=7)) as table:
        table.play("OP11-092")
        table.accept()
        table.choose(sword, sword)
        table.play(BOUNCE)
        table.choose(sword)
        table.play(sword)
        table.end_turn()
        assert table.me.characters == ["OP11-092", sword]


def test_yamato_gives_rush_to_both_links_of_a_chain_from_the_trash():
    samurai = invent(name="Samurai", types=["Land of Wano"])
    me = Board(leader="OP16-079", characters=["OP16-084"], hand=["OP16-087"], trash=["OP16-085", samurai], don=9)
    with Scenario(me) as table:
        table.play("OP16-087")
        table.accept()
        table.choose("OP16-084")
        table.activate("OP16-084")
        table.choose("OP16-085", "OP16-085", samurai)
        assert table.can_attack("OP16-085")
        assert table.can_attack(samurai)


def test_buggy_counts_himself_among_his_five_large_characters():
    with Scenario(Board(characters=[COST_5] * 4, hand=["OP09-051"], don=10)) as table:
        table.play("OP09-051")
        assert table.me["OP09-051"].zone == "characters"


def test_a_frozen_character_that_stands_up_and_blocks_stays_rested():
    me = Board(leader="OP17-020", characters=[POWER_0], don=1)
    with Scenario(me, Board(characters=[InPlay("OP09-032", rested=True)])) as table:
        table.activate("OP17-020")
        table.choose("OP09-032")
        table.attack(POWER_0)
        table.block("OP09-032")
        table.end_turn()
        assert table.opponent["OP09-032"].rested


def test_sabo_activates_an_event_that_lucy_then_counts():
    with Scenario(Board(leader="OP15-002", hand=["OP15-046", "OP15-020"], don=7)) as table:
        table.play("OP15-046")
        table.choose("OP15-020")
        table.activate("OP15-002")
        assert (table.me.leader.power, len(table.me.hand)) == (8000, 1)


def test_lucy_counts_a_discounted_event_by_its_base_cost():
    with Scenario(Board(leader="OP15-002", hand=["OP15-021"], trash=[BOUNCE] * 4, don=1)) as table:
        table.play("OP15-021")
        table.activate("OP15-002")
        assert len(table.me.hand) == 1


def test_jango_gives_away_another_don_than_the_one_that_bonney_keeps_rested():
    with Scenario(Board(characters=["OP15-026"], hand=[BONNEY], don=5), Board(characters=[FOE], rested_don=4)) as table:
        table.play(BONNEY)
        table.choose("DON!!")
        table.activate("OP15-026")
        table.choose(FOE)
        table.end_turn()
        assert (table.opponent.don, table.opponent.rested_don) == (5, 1)


@pytest.mark.parametrize(("spends_it", "stay_rested"), [(True, 1), (False, 0)])
def test_a_don_that_is_readied_stays_under_bonneys_effect_if_it_is_spent_again(spends_it, stay_rested):
    opponent = Board(characters=["ST24-002"], hand=[GUARD_POINT], rested_don=4)
    with Scenario(Board(hand=[BONNEY], don=5), opponent) as table:
        table.play(BONNEY)
        table.choose("DON!!")
        table.attack(table.me.leader)
        table.accept()
        table.choose(1)
        if spends_it:
            table.counter(GUARD_POINT)
            table.choose(table.opponent.leader)
        table.skip_defence()
        table.end_turn()
        assert table.opponent.rested_don == stay_rested  # 3-1-6-1: it never left the cost area


def test_a_frozen_don_beside_active_ones_stays_rested():
    with Scenario(Board(hand=[BONNEY], don=5), Board(don=2, rested_don=2)) as table:
        table.play(BONNEY)
        table.choose("DON!!")
        table.end_turn()
        assert (table.opponent.don, table.opponent.rested_don) == (5, 1)
