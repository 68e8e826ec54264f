import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario
from props import (
    ALLY,
    COST_1,
    COST_2,
    COST_3,
    COST_4,
    COST_5,
    COST_6,
    COUNTER_1000,
    DOUBLE_ATTACKER,
    FOE,
    FRIEND,
    FUKUROU,
    GUARD_POINT,
    KYROS,
    OTAMA,
    PAD_CANNON,
    POWER_0,
    POWER_1000,
    POWER_4000,
    POWER_5000,
    POWER_6000,
    POWER_7000,
    POWER_9000,
    READY_TO_WIPE,
    RIVAL,
    SABLES,
    WIPES_THE_FIELD,
)

IKOKU = "OP03-118"  # its Trigger trashes 2 cards from hand to add a Life card
SHURA = "OP05-106"  # its Trigger plays it, and its [On Play] searches the deck


@pytest.mark.ruling("OP05-001#1")
def test_sabo_saves_a_character_that_a_counter_lifted_to_5000():
    mine = Board(leader=InPlay("OP05-001", don=1), characters=[InPlay(POWER_4000, rested=True)], hand=[COUNTER_1000])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, POWER_4000)
        table.counter(COUNTER_1000)
        table.accept()
        assert (table.me.characters, table.me[POWER_4000].power) == ([POWER_4000], 3000)


@pytest.mark.ruling("OP05-001#2")
def test_sabo_may_pass_up_one_ko_and_replace_the_next():
    mine = Board(leader=InPlay("OP05-001", don=1), characters=[InPlay(ALLY, rested=True), InPlay(FRIEND, rested=True)])
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(FOE, ALLY)
        table.decline()
        table.attack(table.opponent.leader, FRIEND)
        table.accept()
        assert (table.me.trash, table.me[FRIEND].power) == ([ALLY], 4000)


@pytest.mark.ruling("OP05-001#3")
@pytest.mark.parametrize(("saves", "powers"), [(True, [4000, 4000]), (False, [])])
def test_sabo_saves_both_of_two_characters_or_neither(saves, powers):
    mine = Board(leader=InPlay("OP05-001", don=1), characters=[ALLY, FRIEND])
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        if saves:
            table.accept()
        else:
            table.decline()
        assert [card.power for card in table.me.characters] == powers


@pytest.mark.ruling("OP05-002#1")
def test_betty_boosts_characters_and_not_herself():
    with Scenario(Board(leader="OP05-002", characters=["OP05-003"], hand=["OP05-003"])) as table:
        table.activate("OP05-002")
        assert table.offered == ["OP05-003"]
        table.choose("OP05-003")
        assert (table.me.leader.power, table.me.characters[0].power) == (5000, 7000)


@pytest.mark.ruling("OP05-003#1")
def test_inazuma_loses_rush_with_the_strong_character():
    with Scenario(Board(hand=["OP05-003", SABLES], characters=[POWER_7000], don=7)) as table:
        table.play("OP05-003")
        assert table.can_attack("OP05-003")
        table.play(SABLES)
        table.choose(POWER_7000)
        assert not table.can_attack("OP05-003")


@pytest.mark.ruling("OP05-003#2")
def test_inazumas_attack_goes_on_after_it_loses_rush():
    with Scenario(Board(hand=["OP05-003"], characters=[POWER_7000], don=4), Board(hand=[PAD_CANNON], don=2)) as table:
        table.play("OP05-003")
        table.give_don("OP05-003")
        table.attack("OP05-003")
        table.counter(PAD_CANNON)
        table.choose(POWER_7000)
        assert len(table.opponent.life) == 4


@pytest.mark.ruling("OP05-003#3")
def test_inazuma_gains_rush_later_in_the_turn():
    with Scenario(Board(hand=["OP05-003"], characters=[POWER_6000], don=4)) as table:
        table.play("OP05-003")
        assert not table.can_attack("OP05-003")
        table.give_don(POWER_6000)
        assert table.can_attack("OP05-003")


@pytest.mark.ruling("OP05-005#1")
def test_karasus_attack_effect_works_under_any_leader():
    with Scenario(Board(characters=[InPlay("OP05-005", don=2)])) as table:
        table.attack("OP05-005")
        table.choose(table.opponent.leader)
        assert table.opponent.leader.power == 4000


@pytest.mark.ruling("OP05-007#1")
def test_sabo_knocks_out_one_character_of_4000_power():
    with Scenario(Board(hand=["OP05-007"], don=6), Board(characters=[POWER_4000, POWER_5000])) as table:
        table.play("OP05-007")
        table.choose(POWER_4000)
        assert table.opponent.trash == [POWER_4000]


@pytest.mark.ruling("OP05-007#2")
def test_negative_power_makes_room_in_sabos_total():
    with Scenario(Board(hand=["OP05-007", OTAMA], don=7), Board(characters=[POWER_0, POWER_6000])) as table:
        table.play(OTAMA)
        table.choose(POWER_0)
        table.play("OP05-007")
        table.choose(POWER_0, POWER_6000)
        assert table.opponent.characters == []


@pytest.mark.ruling("OP05-008#1")
def test_chaka_gives_both_don_to_one_card():
    with Scenario(Board(characters=[InPlay("OP05-008", don=1)], rested_don=2)) as table:
        table.activate("OP05-008")
        table.choose(table.me.leader, 1)
        assert (table.prompt, table.me.leader.don, table.me.rested_don) == (None, 1, 1)
    with Scenario(Board(characters=[InPlay("OP05-008", don=1)], rested_don=2)) as table:
        table.activate("OP05-008")
        table.choose(table.me.leader, 2)
        assert table.me.leader.don == 2


@pytest.mark.ruling("OP05-022#1")
def test_a_leader_that_blocks_and_loses_takes_damage():
    with Scenario(Board(leader="OP05-022", characters=[InPlay(ALLY, rested=True)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, ALLY)
        table.block("OP05-022")
        assert (len(table.me.life), table.me.characters) == (4, [ALLY])


@pytest.mark.ruling("OP05-030#1")
def test_hawkins_has_still_battled_a_rosinante_that_trashed_itself():
    mine = Board(characters=[InPlay("OP05-030", rested=True)])
    with Scenario(mine, Board(characters=[InPlay("ST02-010", don=1)]), turn_player="opponent") as table:
        table.attack("ST02-010", "OP05-030")
        table.accept()
        assert table.me.trash == ["OP05-030"]
        assert not table.opponent["ST02-010"].rested


@pytest.mark.ruling("OP05-030#2")
def test_rosinante_saves_two_rested_characters_from_one_ko():
    mine = Board(characters=["OP05-030", InPlay(ALLY, rested=True), InPlay(FRIEND, rested=True)])
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        table.accept()
        assert (table.me.characters, table.me.trash) == ([ALLY, FRIEND], ["OP05-030"])


@pytest.mark.ruling("OP05-030#3")
@pytest.mark.parametrize(("replaces", "lucci_asked"), [(True, False), (False, True)])
def test_rosinante_trashing_itself_is_no_ko_for_lucci(replaces, lucci_asked):
    mine = Board(characters=[InPlay("OP05-030", rested=True)])
    with Scenario(mine, Board(leader="OP03-076", hand=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "OP05-030")
        if replaces:
            table.accept()
        else:
            table.decline()
        assert (table.prompt == "use") == lucci_asked
        if lucci_asked:
            table.accept()
        assert table.opponent.leader.rested == replaces


@pytest.mark.ruling("OP05-031#1")
def test_buffalo_counts_itself_among_two_rested_characters():
    with Scenario(Board(characters=["OP05-031", InPlay(COST_1, rested=True)])) as table:
        table.attack("OP05-031")
        table.choose(COST_1)
        assert not table.me[COST_1].rested


@pytest.mark.ruling("OP05-039#1")
def test_meteora_ends_the_battle_by_knocking_out_the_attacker():
    mine = Board(hand=["OP05-039"], characters=[InPlay(POWER_1000, rested=True)], don=2)
    with Scenario(mine, Board(characters=[COST_3]), turn_player="opponent") as table:
        table.attack(COST_3, POWER_1000)
        table.counter("OP05-039")
        table.choose(table.me.leader, COST_3)
        assert (table.me.characters, table.opponent.trash) == ([POWER_1000], [COST_3])


@pytest.mark.ruling("OP05-040#1", "OP05-040#2")
def test_birdcage_always_closes_at_ten_don_under_any_leader():
    mine = Board(stage="OP05-040", characters=[InPlay(ALLY, rested=True), FRIEND], don=10)
    with Scenario(mine, Board(characters=[InPlay(COST_5, rested=True), InPlay(COST_6, rested=True)])) as table:
        table.end_turn()
        assert table.prompt is None
        assert table.me.stage is None
        assert table.me.characters == [FRIEND]
        assert table.opponent.characters == [COST_6]


@pytest.mark.ruling("OP05-047#1")
@pytest.mark.parametrize(("hand", "survives"), [(4, False), (3, True)])
def test_hawkins_gains_power_only_with_a_small_hand(hand, survives):
    with Scenario(Board(characters=["OP05-047"], hand=hand), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP05-047")
        assert (len(table.me.hand), table.me.characters == ["OP05-047"]) == (4, survives)


@pytest.mark.ruling("OP05-047#2")
def test_hawkins_does_not_look_at_the_hand_again_in_the_counter_step():
    mine = Board(characters=["OP05-047"], hand=[COUNTER_1000, COUNTER_1000, FILLER, FILLER])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP05-047")
        table.counter(COUNTER_1000, table.me.leader)
        assert (len(table.me.hand), table.me["OP05-047"].power) == (3, 5000)
        table.decline()


@pytest.mark.ruling("OP05-058#1")
def test_the_turn_player_trashes_first_for_a_waste_of_human_life():
    with Scenario(Board(hand=["OP05-058", ALLY, *[FILLER] * 5], don=8), Board(hand=[FOE, *[FILLER] * 5])) as table:
        table.play("OP05-058")
        assert table.asked == table.me
        table.choose(ALLY)
        assert (table.asked, len(table.me.hand)) == (table.opponent, 5)
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("OP05-058#2")
def test_each_player_orders_their_own_characters_and_the_turn_player_first():
    with Scenario(Board(hand=["OP05-058"], characters=[ALLY, FRIEND], don=8), Board(characters=[FOE, RIVAL])) as table:
        table.play("OP05-058")
        assert table.asked == table.me
        table.choose(FRIEND)
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert (table.me.deck[-2:], table.opponent.deck[-2:]) == ([FRIEND, ALLY], [RIVAL, FOE])


@pytest.mark.ruling("OP05-062#1")
@pytest.mark.parametrize(("returns_don", "blocks"), [(True, False), (False, True)])
def test_o_nami_blocks_only_while_there_are_ten_don(returns_don, blocks):
    with Scenario(Board(hand=["OP05-062"], characters=["OP01-112"], don=10)) as table:
        table.play("OP05-062")
        if returns_don:
            table.activate("OP01-112")
            table.choose("rested DON")
        table.end_turn()
        table.attack(table.opponent.leader)
        assert (table.prompt == "block") == blocks
        table.skip_defence()


@pytest.mark.ruling("OP05-062#2")
def test_o_nami_is_not_named_nami():
    with Scenario(Board(hand=["OP01-016"], deck=["OP05-062", "ST01-007"], don=1)) as table:
        table.play("OP01-016")  # finds a Straw Hat other than [Nami]
        assert table.offered == ["OP05-062"]
        table.choose("OP05-062")
        table.keep_order()


@pytest.mark.ruling("OP05-075#1")
def test_a_daz_bonez_played_during_an_attack_is_too_late_for_that_attack():
    mine = Board(characters=["OP05-075"], hand=["OP05-075"], don=2)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.hand[0])
        assert (table.prompt, len(table.me.life)) == (None, 4)
        table.attack(FOE)
        table.accept()
        assert table.me.don == 0


@pytest.mark.ruling("OP05-079#1")
def test_the_opponent_picks_the_cards_for_viola():
    with Scenario(Board(hand=["OP05-079"], don=2), Board(trash=[COST_1, COST_2, COST_3, COST_4])) as table:
        table.play("OP05-079")
        assert table.asked == table.opponent
        table.choose(COST_1, COST_2, COST_4)
        assert table.asked == table.opponent
        table.keep_order()
        assert table.opponent.trash == [COST_3]


@pytest.mark.ruling("OP05-082#1")
@pytest.mark.parametrize("hand", [5, 6])
def test_shirahoshi_may_pay_for_nothing_against_a_small_hand(hand):
    with Scenario(Board(characters=["OP05-082"], trash=2), Board(hand=hand)) as table:
        table.activate("OP05-082")
        assert (table.me.trash, len(table.opponent.hand)) == ([], 5)


@pytest.mark.ruling("OP05-084#1")
def test_charlos_stops_before_an_outsiders_on_play():
    mine = Board(characters=["OP05-084"], hand=[KYROS], leader="OP04-039", don=3)
    with Scenario(mine, Board(characters=[COST_1, COST_5])) as table:
        assert table.opponent[COST_5].cost == 1
        table.play(KYROS)  # K.O.s a cost of 1 or less
        assert table.offered == [COST_1]
        table.decline()


@pytest.mark.ruling("OP05-086#1")
@pytest.mark.parametrize(("recycles", "blocks"), [(True, False), (False, True)])
def test_vivi_blocks_only_while_the_trash_has_ten_cards(recycles, blocks):
    with Scenario(Board(hand=["OP05-086"], characters=["OP05-082"], trash=10, don=1)) as table:
        table.play("OP05-086")
        if recycles:
            table.activate("OP05-082")
        table.end_turn()
        table.attack(table.opponent.leader)
        assert (table.prompt == "block") == blocks
        table.skip_defence()


@pytest.mark.ruling("OP05-087#1")
@pytest.mark.parametrize(("victim", "paid"), [(FUKUROU, False), (ALLY, True)])
def test_hakuba_gets_nothing_for_picking_a_character_that_cannot_be_knocked_out(victim, paid):
    with Scenario(Board(characters=[InPlay("OP05-087", don=1), FUKUROU, ALLY]), Board(characters=[COST_6])) as table:
        table.attack("OP05-087")
        table.accept()
        table.choose(victim)
        if paid:
            table.choose(COST_6)
        assert (victim in table.me.trash, table.opponent[COST_6].cost) == (paid, 1 if paid else 6)


@pytest.mark.ruling("OP05-087#2")
@pytest.mark.parametrize("replaces", [True, False])
def test_hakuba_gets_nothing_if_kyros_replaces_the_ko(replaces):
    with Scenario(Board(characters=[InPlay("OP05-087", don=1), KYROS]), Board(characters=[COST_6])) as table:
        table.attack("OP05-087")
        table.accept()
        if replaces:
            table.accept()
        else:
            table.choose("No", COST_6)
        assert (KYROS in table.me.characters, table.opponent[COST_6].cost) == (replaces, 6 if replaces else 1)


@pytest.mark.ruling("OP05-091#1")
def test_rebecca_plays_the_card_that_she_recovered():
    with Scenario(Board(hand=["OP05-091"], trash=["OP02-116"], don=4)) as table:
        table.play("OP05-091")
        table.choose("OP02-116", "OP02-116")
        assert table.me["OP02-116"].rested


@pytest.mark.ruling("OP05-095#1")
def test_dragon_claw_counts_itself_in_the_trash():
    mine = Board(hand=["OP05-095"], trash=14, don=2)
    with Scenario(mine, Board(characters=[COST_4]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP05-095")
        table.choose(table.me.leader, COST_4)
        assert table.opponent.trash == [COST_4]


@pytest.mark.ruling("OP05-098#1")
def test_enel_waits_for_the_last_life_cards_trigger():
    with Scenario(Board(leader="OP05-098", life=[GUARD_POINT], deck=[ALLY]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert (table.prompt, table.me.life) == ("trigger", [])
        table.accept()
        assert table.me.life == []
        table.choose(table.me.leader)
        assert table.me.life == [ALLY]


@pytest.mark.ruling("OP05-098#2")
def test_enel_still_works_after_a_trigger_has_restored_life():
    with Scenario(Board(leader="OP05-098", life=[IKOKU], hand=2, deck=[ALLY, FRIEND]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(1)
        assert table.me.life == [FRIEND, ALLY]


@pytest.mark.ruling("OP05-098#3")
def test_i_order_enels_effect_and_the_on_play_of_a_triggered_character():
    with Scenario(Board(leader="OP05-098", life=[SHURA]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.prompt, table.asked) == ("order_effects", table.me)
        assert {card.number for card in table.offered} == {"OP05-098", SHURA}
        table.choose(SHURA)


@pytest.mark.ruling("OP05-098#4")
def test_enel_adds_life_only_after_both_points_of_a_double_attack():
    mine = Board(leader="OP05-098", life=1, deck=[ALLY])
    with Scenario(mine, Board(characters=[DOUBLE_ATTACKER]), turn_player="opponent") as table:
        table.attack(table.opponent.characters[0])
        assert (table.me.life, table.outcome) == ([ALLY], None)


@pytest.mark.ruling("OP05-100#1")
def test_enel_may_stay_against_my_own_effect():
    with Scenario(Board(characters=["OP05-100"], hand=[SABLES], don=4)) as table:
        table.play(SABLES)
        table.choose("OP05-100")
        table.accept()
        assert (table.me.characters, len(table.me.life)) == (["OP05-100"], 4)


@pytest.mark.ruling("OP05-100#2")
@pytest.mark.parametrize("stays", [True, False])
def test_enel_staying_leaves_laws_cost_unpaid(stays):
    with Scenario(Board(characters=["OP05-100"], hand=["OP01-047", COST_3], don=5)) as table:
        table.play("OP01-047")
        table.accept()
        table.choose("OP05-100")
        if stays:
            table.accept()
        else:
            table.choose("No", COST_3)
        assert ("OP05-100" in table.me.characters, COST_3 in table.me.characters) == (stays, not stays)


@pytest.mark.ruling("OP05-100#3")
def test_a_luffy_takes_enels_protection_and_leaves_its_rush():
    with Scenario(Board(hand=["OP05-100"], characters=["ST01-012"], don=7), Board(life=[SABLES])) as table:
        table.play("OP05-100")
        table.attack("OP05-100")
        table.accept()
        table.choose("OP05-100")
        assert (table.prompt, table.me.hand) == (None, ["OP05-100"])


@pytest.mark.ruling("OP05-101#1")
def test_ohm_plays_a_holly_from_hand_without_finding_one():
    with Scenario(Board(hand=["OP05-101", "OP05-110"], don=4)) as table:
        table.play("OP05-101")
        table.choose("OP05-110")
        assert table.me.characters == ["OP05-101", "OP05-110"]


@pytest.mark.ruling("OP05-107#1")
@pytest.mark.parametrize(("triggers", "power"), [(True, 4000), (False, 6000)])
def test_spacey_ignores_a_card_that_its_own_trigger_adds_to_hand(triggers, power):
    robin = "EB03-055"  # her K.O. deals me a damage in my own turn
    mine = Board(characters=["OP05-107", POWER_9000], life=["ST09-002", FILLER])
    with Scenario(mine, Board(characters=[InPlay(robin, rested=True)])) as table:
        table.attack(POWER_9000, robin)
        table.accept()
        if triggers:
            table.accept()
        else:
            table.decline()
        assert (table.me.hand, table.me["OP05-107"].power) == (["ST09-002"], power)


@pytest.mark.ruling("OP05-109#1")
def test_pagaya_works_on_the_opponents_trigger():
    with Scenario(Board(characters=["OP05-109"]), Board(life=[GUARD_POINT])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(table.opponent.leader)
        assert table.me.trash == [FILLER, FILLER]
