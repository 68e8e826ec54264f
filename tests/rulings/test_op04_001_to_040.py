import pytest

from optcg.testing import Board, InPlay, Scenario
from props import (
    ALLY,
    BLOCKER,
    COST_1,
    COST_2,
    COST_3,
    COST_4,
    COST_6,
    COST_8,
    DOFLAMINGO_LEADER,
    FOE,
    KAROO,
    POWER_0,
    POWER_1000,
    POWER_5000,
    POWER_6000,
    RIVAL,
    SABLES,
    VIVI,
    leader_of,
)

from .marks import each_card

FAMILY = leader_of("Donquixote Pirates")
IGARAM = "OP04-002"  # its cost gives the Leader -5000 power


@pytest.mark.ruling("OP04-002#1")
def test_igaram_takes_a_leader_at_zero_power_below_zero():
    with Scenario(Board(characters=["OP04-002", "OP04-002"])) as table:
        table.activate("OP04-002")
        assert table.me.leader.power == 0
        table.activate("OP04-002")
        assert table.me.leader.power == -5000


@pytest.mark.ruling("OP04-003#1")
def test_base_power_is_the_printed_power():
    mine = Board(characters=[InPlay("OP04-003", rested=True)])
    with Scenario(mine, Board(characters=[InPlay(POWER_5000, don=2), POWER_6000]), turn_player="opponent") as table:
        table.attack(POWER_6000, "OP04-003")
        assert table.offered == [POWER_5000]
        table.choose(POWER_5000)
        assert table.opponent.trash == [POWER_5000]


@pytest.mark.ruling("OP04-004#1")
def test_karoo_shares_out_the_rested_don_that_there_are():
    with Scenario(Board(characters=["OP04-004", KAROO, VIVI], rested_don=2)) as table:
        table.activate("OP04-004")
        table.choose(0, 1, 1)
        assert [card.don for card in table.me.characters] == [0, 1, 1]


@pytest.mark.ruling("OP04-004#2")
def test_karoo_gives_only_don_from_the_cost_area():
    with Scenario(Board(characters=["OP04-004", InPlay(ALLY, don=2, rested=True)])) as table:
        table.activate("OP04-004")
        assert table.prompt is None
        assert [card.don for card in table.me.characters] == [0, 2]
    with Scenario(Board(characters=["OP04-004", InPlay(ALLY, don=2, rested=True)], rested_don=1)) as table:
        table.activate("OP04-004")
        table.choose(1)
        assert [card.don for card in table.me.characters] == [1, 2]


@each_card("OP04-006#1", "OP04-009#1")
def test_an_attacker_takes_a_leader_at_zero_power_below_zero(card):
    with Scenario(Board(characters=[card, IGARAM])) as table:
        table.activate(IGARAM)
        assert table.me.leader.power == 0
        table.attack(card)
        table.accept()
        assert table.me.leader.power == -5000


@pytest.mark.ruling("OP04-008#1")
def test_chaka_weakens_one_character_and_knocks_out_another():
    mine = Board(leader="OP04-001", characters=[InPlay("OP04-008", don=1)])
    with Scenario(mine, Board(characters=[FOE, POWER_0])) as table:
        table.attack("OP04-008")
        table.choose(FOE, POWER_0)
        assert (table.opponent[FOE].power, table.opponent.trash) == (2000, [POWER_0])


@pytest.mark.ruling("OP04-011#1")
def test_nami_must_reveal():
    with Scenario(Board(characters=["OP04-011"], deck=[POWER_6000])) as table:
        table.attack("OP04-011")
        assert (table.prompt, table.me["OP04-011"].power, table.me.deck[-1]) == (None, 6000, POWER_6000)


@pytest.mark.ruling("OP04-017#1")
def test_happiness_punch_may_hit_one_card_twice():
    with Scenario(Board(hand=["OP04-017"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP04-017")
        table.choose(table.opponent.leader, table.opponent.leader)
        assert table.opponent.leader.power == 2000


@pytest.mark.ruling("OP04-018#1")
def test_vertigo_dance_weakens_two_different_characters():
    mine = Board(leader=leader_of("Alabasta"), hand=["OP04-018"], don=3)
    with Scenario(mine, Board(characters=[FOE, RIVAL])) as table:
        table.play("OP04-018")
        table.choose(FOE)
        assert table.offered == [RIVAL]
        table.choose(RIVAL)
        assert table.opponent[FOE].power == table.opponent[RIVAL].power == 3000


@pytest.mark.ruling("OP04-020#1")
def test_issho_pays_with_a_don_set_active_at_the_end_of_the_turn():
    with Scenario(Board(leader="OP04-020", characters=[InPlay("OP07-021", rested=True)], rested_don=1)) as table:
        table.end_turn()
        table.choose("OP07-021", 1)
        table.accept()
        table.choose("OP07-021")
        assert not table.me["OP07-021"].rested


@pytest.mark.ruling("OP04-024#1")
def test_sugar_works_while_rested():
    mine = Board(leader=FAMILY, characters=[InPlay("OP04-024", rested=True)])
    with Scenario(mine, Board(hand=[FOE], don=1), turn_player="opponent") as table:
        table.play(FOE)
        table.choose(FOE)
        assert table.opponent[FOE].rested


@pytest.mark.ruling("OP04-024#2")
def test_sugar_cannot_be_saved_for_the_next_character():
    mine = Board(leader=FAMILY, characters=["OP04-024"])
    with Scenario(mine, Board(hand=[FOE, RIVAL], don=2), turn_player="opponent") as table:
        table.play(FOE)
        assert table.offered == [FOE]
        table.decline()
        assert table.me["OP04-024"].rested
        table.play(RIVAL)
        assert table.prompt is None


@pytest.mark.ruling("OP04-024#3")
def test_sugars_on_play_works_under_any_leader():
    with Scenario(Board(hand=["OP04-024"], don=2), Board(characters=[FOE])) as table:
        table.play("OP04-024")
        table.choose(FOE)
        assert table.opponent[FOE].rested


@pytest.mark.ruling("OP04-024#4")
@pytest.mark.parametrize("knocks_out", [True, False])
def test_sugar_does_nothing_once_the_played_character_has_knocked_it_out(knocks_out):
    mine = Board(leader=FAMILY, characters=["OP04-024"])
    with Scenario(mine, Board(hand=["OP03-013"], don=5), turn_player="opponent") as table:
        table.play("OP03-013")
        if knocks_out:
            table.choose("OP04-024")
        else:
            table.choose("No more", "OP03-013")
        assert table.opponent["OP03-013"].rested != knocks_out


@pytest.mark.ruling("OP04-026#1")
def test_senor_pink_sets_a_don_active_at_the_end_of_the_turn_though_it_has_left():
    with Scenario(Board(leader=FAMILY, characters=["OP04-026"], don=1), Board(life=[SABLES])) as table:
        table.attack("OP04-026")
        table.accept()
        table.accept()
        table.choose("OP04-026")
        assert table.me.hand == ["OP04-026"]
        table.end_turn()
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("OP04-028#1")
def test_diamante_counts_don_set_active_at_the_end_of_the_turn():
    mine = Board(leader=DOFLAMINGO_LEADER, characters=[InPlay("OP04-028", don=1, rested=True)], rested_don=2)
    with Scenario(mine) as table:
        table.end_turn()
        table.choose(DOFLAMINGO_LEADER, 2)
        assert not table.me["OP04-028"].rested


@pytest.mark.ruling("OP04-031#1")
def test_doflamingo_does_not_rest_a_character_that_became_active():
    mine = Board(hand=["OP04-031"], don=10)
    theirs = Board(characters=[InPlay(FOE, rested=True), InPlay(RIVAL, rested=True)], life=["EB03-020"])
    with Scenario(mine, theirs) as table:
        table.play("OP04-031")
        table.choose(FOE, RIVAL)
        table.attack(table.me.leader)
        table.accept()  # the Trigger sets a Character as active
        table.choose(FOE)
        table.end_turn()
        assert (table.opponent[FOE].rested, table.opponent[RIVAL].rested) == (False, True)


@pytest.mark.ruling("OP04-031#2", "OP04-031#3")
def test_doflamingos_player_picks_at_once_and_may_pick_three_characters():
    mine = Board(hand=["OP04-031"], don=10)
    theirs = Board(
        leader=InPlay(rested=True),
        characters=[
            InPlay(COST_1, rested=True),
            InPlay(COST_2, rested=True),
            InPlay(COST_3, rested=True),
            InPlay(COST_4, rested=True),
        ],
    )
    with Scenario(mine, theirs) as table:
        table.play("OP04-031")
        assert table.asked == table.me
        table.choose(COST_1, COST_2, COST_3)
        table.end_turn()
        assert [card.rested for card in table.opponent.characters] == [True, True, True, False]


@pytest.mark.ruling("OP04-033#1")
def test_machvise_sets_no_don_active_under_another_leader():
    with Scenario(Board(hand=["OP04-033"], don=4)) as table:
        table.play("OP04-033")
        table.end_turn()
        assert (table.prompt, table.me.don) == (None, 0)
    with Scenario(Board(leader=FAMILY, hand=["OP04-033"], don=4)) as table:
        table.play("OP04-033")
        table.end_turn()
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("OP04-033#2")
def test_machvise_sets_a_don_active_at_the_end_of_the_turn_though_it_has_left():
    with Scenario(Board(leader=FAMILY, hand=["OP04-033", SABLES], don=8)) as table:
        table.play("OP04-033")
        table.play(SABLES)
        table.choose("OP04-033")
        table.end_turn()
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("OP04-034#1")
def test_lao_g_counts_don_set_active_at_the_end_of_the_turn():
    mine = Board(leader=DOFLAMINGO_LEADER, characters=["OP04-034"], don=1, rested_don=2)
    with Scenario(mine, Board(characters=[InPlay(FOE, rested=True)])) as table:
        table.end_turn()
        table.choose(DOFLAMINGO_LEADER, 2, FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("OP04-035#1")
def test_spiderweb_setting_the_target_active_does_not_stop_the_attack():
    mine = Board(hand=["OP04-035"], characters=[InPlay(POWER_1000, rested=True)], don=2)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, POWER_1000)
        table.counter("OP04-035")
        table.choose(table.me.leader, POWER_1000)
        assert POWER_1000 in table.me.trash


@pytest.mark.ruling("OP04-035#2")
def test_a_blocker_that_spiderweb_sets_active_is_too_late_for_that_battle():
    mine = Board(hand=["OP04-035"], characters=[InPlay(BLOCKER, rested=True)], don=2)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP04-035")
        table.choose(BLOCKER, BLOCKER)
        assert (table.prompt, len(table.me.life)) == (None, 4)
        table.attack(FOE)
        table.block(BLOCKER)


@pytest.mark.ruling("OP04-036#1")
def test_donquixote_family_is_a_counter_only():
    with Scenario(Board(hand=["OP04-036"], don=1)) as table:
        assert not table.can_play("OP04-036")
        table.end_turn()
        table.attack(table.opponent.leader)
        table.counter("OP04-036")
        assert "OP04-036" in table.me.trash


@pytest.mark.ruling("OP04-038#1")
def test_the_weak_rests_a_character_and_then_knocks_it_out():
    with Scenario(Board(hand=["OP04-038"], don=5), Board(characters=[COST_6])) as table:
        table.play("OP04-038")
        table.choose(COST_6, COST_6)
        assert table.opponent.trash == [COST_6]
    with Scenario(Board(hand=["OP04-038"], don=5), Board(characters=[COST_6]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP04-038")
        table.choose(COST_6, COST_6)
        assert table.opponent.trash == [COST_6]


@pytest.mark.ruling("OP04-040#1")
def test_queen_may_draw_rather_than_add_life():
    with Scenario(Board(leader=InPlay("OP04-040", don=1), characters=[COST_8], life=2, deck=[ALLY])) as table:
        table.attack("OP04-040")
        table.choose(1)
        assert (table.me.hand, len(table.me.life)) == ([ALLY], 2)
