import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    FOE,
    GIANT,
    ICE_AGE,
    PAD_CANNON,
    PLAYS_ITSELF,
    READY_TO_WIPE,
    RIVAL,
    ROBIN,
    VIVI,
    WIPES_THE_FIELD,
    leader_of,
)

KAIDO_LEADER = "ST04-001"  # an Animal Kingdom Pirates Leader


@pytest.mark.ruling("ST04-001#1")
def test_kaido_does_not_win_by_trashing_life_that_is_not_there():
    with Scenario(Board(leader=KAIDO_LEADER, don=7), Board(life=0)) as table:
        table.activate(table.me.leader)
        assert (table.me.don, table.outcome) == (0, None)


@pytest.mark.ruling("ST04-008#1")
def test_jack_can_trash_a_card_with_an_empty_don_deck():
    with Scenario(Board(hand=["ST04-008", ALLY], don=10)) as table:
        table.play("Jack")
        table.accept()
        assert (table.me.trash, table.me.don) == ([ALLY], 7)


@pytest.mark.ruling("ST04-010#1")
@pytest.mark.parametrize("don", [0, 1])
def test_whos_who_enters_by_trigger_without_don_but_knocks_nothing_out(don):
    with Scenario(Board(life=["ST04-010"], don=don), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        if don:
            table.accept()
            table.choose(FOE)
        assert (table.me.characters, table.opponent.trash) == (["ST04-010"], [FOE] * don)


@pytest.mark.ruling("ST04-015#1")
def test_brachio_bomber_works_with_an_empty_don_deck():
    with Scenario(Board(hand=["ST04-015"], don=10), Board(characters=[FOE])) as table:
        table.play("ST04-015")
        table.choose(FOE)
        assert (table.opponent.trash, table.me.don) == ([FOE], 4)


@pytest.mark.ruling("ST04-016#1")
def test_blast_breath_can_be_used_unpaid_to_no_effect():
    with Scenario(Board(hand=["ST04-016"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("Blast Breath")
        table.decline()
        assert (table.me.trash, table.me.rested_don, len(table.me.life)) == (["Blast Breath"], 1, 4)


@pytest.mark.parametrize(
    ("leader", "don"),
    [
        pytest.param("ST01-001", 5, marks=pytest.mark.ruling("ST04-017#1")),
        pytest.param(KAIDO_LEADER, 10, marks=pytest.mark.ruling("ST04-017#2")),
    ],
)
def test_onigashima_can_be_rested_to_no_effect(leader, don):
    with Scenario(Board(leader=leader, stage="ST04-017", don=don)) as table:
        table.activate("ST04-017")
        assert (table.me.stage.rested, table.me.rested_don) == (True, 0)


@pytest.mark.ruling("ST05-001#1")
def test_shanks_does_not_strengthen_himself():
    with Scenario(Board(leader="ST05-001", characters=["P-013"], don=3)) as table:
        table.activate(table.me.leader)
        assert (table.me.leader.power, table.me["P-013"].power) == (5000, 4000)


@pytest.mark.ruling("ST05-008#1")
@pytest.mark.parametrize(("don", "zone"), [(4, "characters"), (3, "trash")])
def test_shiki_counts_given_don(don, zone):
    mine = Board(leader=InPlay(don=2), characters=[InPlay("ST05-008", rested=True, don=2)], don=don)
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT, "Shiki")
        assert table.me["Shiki"].zone == zone


@pytest.mark.ruling("ST05-010#1")
def test_zephyr_grows_with_each_battle_against_strike():
    mine = Board(characters=[InPlay("ST05-010", rested=True)])
    with Scenario(mine, Board(characters=["ST01-004", "ST01-005"]), turn_player="opponent") as table:
        table.attack("Sanji", "Zephyr")
        table.attack("Jinbe", "Zephyr")
        assert table.me["Zephyr"].power == 14000


@pytest.mark.ruling("ST06-004#1")
@pytest.mark.parametrize(("returned", "life"), [(FOE, 4), (RIVAL, 3)])
def test_smoker_loses_double_attack_when_the_cost_zero_character_leaves(returned, life):
    mine = Board(characters=[InPlay("ST06-004", don=1)], hand=[ICE_AGE], don=1)
    with Scenario(mine, Board(characters=[FOE, RIVAL], hand=[PAD_CANNON], don=2)) as table:
        table.play(ICE_AGE)
        table.choose(FOE)
        table.attack("Smoker")
        table.counter(PAD_CANNON)
        table.choose(returned)
        assert len(table.opponent.life) == life


@pytest.mark.ruling("ST06-004#2")
def test_smoker_survives_kaido():
    with Scenario(Board(characters=["ST06-004", ALLY]), READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        assert table.me.characters == ["Smoker"]


@pytest.mark.ruling("ST06-012#1")
@pytest.mark.parametrize(("rested", "cards", "usable"), [(False, 0, False), (True, 1, False), (False, 1, True)])
def test_garp_pays_his_whole_cost_or_none_of_it(rested, cards, usable):
    with Scenario(Board(characters=[InPlay("ST06-012", rested=rested)], hand=cards)) as table:
        assert table.can_activate("ST06-012") == usable
        if usable:
            table.activate("ST06-012")
            assert (table.me["ST06-012"].rested, table.me.hand) == (True, [])


@pytest.mark.ruling("ST06-015#1")
def test_great_eruptions_trigger_can_be_used_on_an_empty_hand():
    with Scenario(Board(life=["ST06-015"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.trash, table.opponent.trash) == (["ST06-015"], [])


@pytest.mark.ruling("ST06-015#2")
def test_great_eruption_draws_before_the_target_is_picked():
    with Scenario(Board(hand=["ST06-015"], deck=[ALLY], don=1), Board(characters=[GIANT])) as table:
        table.play("ST06-015")
        assert table.me.hand == [ALLY]
        table.choose(GIANT)
        assert table.opponent[GIANT].cost == 6


@pytest.mark.ruling("ST06-016#1")
def test_white_out_does_not_protect_later_characters():
    theirs = Board(leader=KAIDO_LEADER, characters=[FOE], hand=[WIPES_THE_FIELD], don=10)
    with Scenario(Board(characters=[ALLY], life=["ST06-016", PLAYS_ITSELF]), theirs, turn_player="opponent") as table:
        for attacker in (table.opponent.leader, FOE):
            table.attack(attacker)
            table.accept()
        table.play(WIPES_THE_FIELD)
        table.accept()
        assert (table.me.characters, table.me[PLAYS_ITSELF].zone) == ([ALLY], "trash")


@pytest.mark.ruling("ST06-017#1")
def test_navy_hq_may_pick_two_different_characters():
    with Scenario(Board(leader=leader_of("Navy"), hand=["ST06-017"], don=1), Board(characters=[FOE, GIANT])) as table:
        table.play("Navy HQ")
        table.choose(FOE)
        table.activate("Navy HQ")
        table.choose(GIANT)
        assert (table.opponent[FOE].cost, table.opponent[GIANT].cost) == (0, 7)


@pytest.mark.parametrize(
    ("life", "zone"),
    [
        pytest.param(3, "life", marks=pytest.mark.ruling("ST07-001#1")),
        pytest.param(4, "hand", marks=pytest.mark.ruling("ST07-001#2")),
    ],
)
def test_linlin_counts_life_after_taking_a_card(life, zone):
    with Scenario(Board(leader=InPlay("ST07-001", don=2), life=life, hand=[ALLY])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose("Top")
        if life == 3:
            table.choose(ALLY)
        assert (len(table.me.life), table.me[ALLY].zone) == (3, zone)


@pytest.mark.ruling("ST07-001#3")
@pytest.mark.parametrize(("life", "zone"), [(0, "hand"), (1, "life")])
def test_linlin_needs_a_life_card_to_take(life, zone):
    with Scenario(Board(leader=InPlay("ST07-001", don=2), life=life, hand=[ALLY])) as table:
        table.attack(table.me.leader)
        if life:
            table.accept()
            table.choose(ALLY)
        assert table.me[ALLY].zone == zone


@pytest.mark.parametrize(
    ("card", "life", "mode", "after"),
    [
        pytest.param("ST07-010", 5, 1, (5, 4), marks=pytest.mark.ruling("ST07-010#1")),
        pytest.param("ST07-010", 5, 2, (6, 5), marks=pytest.mark.ruling("ST07-010#2")),
        pytest.param("ST07-010", 0, 1, (5, 0), marks=pytest.mark.ruling("ST07-010#3")),
        pytest.param("ST07-015", 5, 1, (5, 4), marks=pytest.mark.ruling("ST07-015#1")),
        pytest.param("ST07-015", 5, 2, (6, 5), marks=pytest.mark.ruling("ST07-015#2")),
        pytest.param("ST07-015", 0, 1, (5, 0), marks=pytest.mark.ruling("ST07-015#3")),
    ],
)
def test_the_opponent_chooses_but_the_modes_speak_to_the_player(card, life, mode, after):
    with Scenario(Board(hand=[card], don=7), Board(life=life)) as table:
        table.play(card)
        assert table.asked == table.opponent
        table.choose(mode)
        assert (len(table.me.life), len(table.opponent.life)) == after
        assert table.outcome is None


@pytest.mark.ruling("ST07-011#1")
def test_zeus_may_pick_a_leader_or_a_character_named_linlin():
    with Scenario(Board(leader="ST07-001", characters=["ST07-011", "ST07-010"])) as table:
        table.activate("Zeus")
        assert table.offered == [table.me.leader, "ST07-010"]
        table.choose(table.me.leader)
        assert table.me.leader.keywords == {"banish"}


@pytest.mark.ruling("ST07-015#4")
def test_soul_pocus_adds_life_between_the_two_points_of_a_double_attack():
    mine = Board(life=["ST07-015"], deck=[ALLY])
    with Scenario(mine, Board(characters=["ST22-003"]), turn_player="opponent") as table:
        table.attack("ST22-003")
        table.accept()
        table.choose(2)
        assert (table.me.life, table.me.hand, table.outcome) == ([], [ALLY], None)


@pytest.mark.ruling("ST07-017#1")
@pytest.mark.ruling("ST07-017#2")
@pytest.mark.ruling("ST07-017#3")
def test_the_chanter_offers_only_cost_three_on_the_field_and_may_take_none():
    with Scenario(Board(stage="ST07-017", characters=[ALLY, VIVI, ROBIN], hand=["ST01-005"], life=1)) as table:
        table.activate("ST07-017")
        assert table.offered == [ROBIN]
        table.decline()
        assert (table.me.life, len(table.me.characters), table.me.stage.rested) == ([], 3, True)


@pytest.mark.ruling("ST08-001#1")
def test_luffy_takes_a_don_for_each_character_knocked_out_together():
    with Scenario(Board(leader="ST08-001", hand=["ST08-005", FILLER], don=9), Board(characters=[FOE, RIVAL])) as table:
        table.play("Shanks")
        table.accept()
        table.choose(1, 1)
        assert table.me.leader.don == 2


@pytest.mark.ruling("ST08-005#1")
def test_shanks_knocks_out_his_own_side_too():
    with Scenario(Board(hand=["ST08-005", FILLER], characters=[ALLY], don=9), Board(characters=[FOE, GIANT])) as table:
        table.play("Shanks")
        table.accept()
        assert (table.me.characters, table.opponent.characters) == (["Shanks"], [GIANT])


@pytest.mark.ruling("ST09-001#1")
def test_yamatos_new_power_does_not_stop_the_second_damage():
    attacker = invent("[Double Attack]")
    mine = Board(leader=InPlay("ST09-001", don=1), life=3)
    with Scenario(mine, Board(characters=[attacker]), turn_player="opponent") as table:
        table.attack(attacker)
        assert (table.me.leader.power, len(table.me.life)) == (6000, 1)


@pytest.mark.ruling("ST09-008#1")
def test_ushimaru_can_play_the_life_card_he_took():
    with Scenario(Board(characters=[InPlay("ST09-008", don=1)], life=["ST09-009"])) as table:
        table.attack("ST09-008")
        table.accept()
        table.choose("ST09-009")
        assert table.me.characters == ["ST09-008", "ST09-009"]


@pytest.mark.ruling("ST09-009#1")
def test_omusubi_always_goes_to_hand_after_his_trigger():
    with Scenario(Board(life=["ST09-009"]), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.decline()
        assert (table.prompt, table.me.hand) == (None, ["ST09-009"])


@pytest.mark.ruling("ST09-010#1")
@pytest.mark.parametrize(("life", "zone"), [(0, "trash"), (1, "characters")])
def test_ace_needs_a_life_card_to_save_himself(life, zone):
    mine = Board(characters=[InPlay("ST09-010", rested=True)], life=life)
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT, "ST09-010")
        if life:
            table.accept()
        assert table.me["ST09-010"].zone == zone
