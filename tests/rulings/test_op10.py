import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    DRAWS_ON_KO,
    DRAWS_ON_PLAY,
    FRANKY,
    ICE_AGE,
    JET_PISTOL,
    KAROO,
    KINGDEW,
    NAMI_LEADER,
    O_NAMI,
    PACIFISTA,
    ROBIN,
    RUSHER,
    THATCH,
    TSURU,
    VIVI,
    leader_of,
)

DEMON_FACE = "OP01-056"  # Event, cost 6: K.O.s two rested Characters
BARTOLOMEO = "OP04-089"  # base cost 3, Dressrosa


@pytest.mark.ruling("OP10-003#1")
def test_sugar_counts_an_event_whose_own_cost_is_left_unpaid():
    with Scenario(Board(leader="OP10-003", hand=["OP04-016", FILLER]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP04-016")
        table.decline()
        table.choose(1)
        assert (table.me.don, table.me.trash) == (1, ["OP04-016"])


@pytest.mark.ruling("OP10-003#2")
def test_sugar_does_not_count_an_events_trigger():
    mine = Board(leader="OP10-003", hand=["OP04-016"], life=[JET_PISTOL, FILLER])
    with Scenario(mine, Board(characters=[KAROO, ROBIN]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        table.choose(KAROO)
        assert (table.prompt, table.me.don) == (None, 0)
        table.attack(ROBIN)
        table.counter("OP04-016")
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("OP10-003#3")
def test_sugar_sees_power_that_lasts_for_the_turn_at_its_end():
    with Scenario(Board(leader="OP10-003", characters=["OP05-035"], hand=["OP06-018"], don=2)) as table:
        table.play("OP06-018")
        table.choose("Bellamy")
        table.end_turn()
        table.choose(1)
        assert (table.me.don, table.me["Bellamy"].power) == (1, 5000)


@pytest.mark.ruling("OP10-008#1", "OP10-017#1")
def test_scotch_plays_another_rock_if_the_first_made_room_for_him():
    with Scenario(Board(characters=[FILLER] * 4, hand=["OP10-017", "OP10-008", "OP10-017"], don=2)) as table:
        table.play("Rock")
        table.choose("Scotch", "Rock")
        assert table.me.trash == ["Rock"]
        table.choose("Rock", FILLER)
        assert table.me.characters[-2:] == ["Scotch", "Rock"]


@pytest.mark.ruling("OP10-010#1")
def test_brownbeard_may_himself_be_the_one_strong_character():
    with Scenario(Board(characters=[InPlay("OP10-010", don=1)])) as table:
        table.attack("OP10-010")
        assert table.me["OP10-010"].power == 7000


@pytest.mark.ruling("OP10-016#1")
def test_monet_lowers_power_with_no_don_to_give():
    with Scenario(Board(characters=["OP10-016"]), Board(characters=[KAROO])) as table:
        table.activate("Monet")
        table.choose(KAROO)
        assert table.opponent[KAROO].power == 2000


@pytest.mark.ruling("OP10-016#2")
def test_monet_gives_don_with_no_character_to_weaken():
    with Scenario(Board(characters=["OP10-016"], rested_don=2)) as table:
        table.activate("Monet")
        table.choose(table.me.leader, 2)
        assert table.me.leader.don == 2


@pytest.mark.ruling("OP10-022#1")
@pytest.mark.parametrize(("characters", "usable"), [([FRANKY], False), ([FRANKY, KAROO], True)])
def test_law_needs_characters_that_cost_five_in_all(characters, usable):
    with Scenario(Board(leader=InPlay("OP10-022", don=1), characters=characters)) as table:
        assert table.can_activate(table.me.leader) == usable


@pytest.mark.ruling("OP10-022#2")
def test_law_leaves_a_life_card_that_he_cannot_play_face_down_on_top():
    with Scenario(Board(leader=InPlay("OP10-022", don=1), characters=[KINGDEW], life=[KAROO, FILLER])) as table:
        table.activate(table.me.leader)
        assert table.me.hand == [KINGDEW]
        assert table.me.life == [KAROO, FILLER]
        assert not table.me[KAROO].face_up


@pytest.mark.ruling("OP10-026#1")
def test_kinemon_must_go_under_the_deck_himself():
    weak, strong = invent(name="Kin'emon", power=0), invent(name="Kin'emon", cost=6)
    with Scenario(Board(characters=["OP10-026"], hand=[strong], trash=[weak, weak])) as table:
        table.activate("OP10-026")
        table.choose("OP10-026", strong)
        assert (table.me.characters, table.me.trash) == ([strong], [weak])
        assert table.me.deck[-2:] == ["OP10-026", weak]


@pytest.mark.ruling("OP10-030#1")
def test_smoker_does_not_bar_a_leaders_effect_from_readying_don():
    with Scenario(Board(leader="OP10-001", characters=["OP10-030"], rested_don=4)) as table:
        table.activate("OP10-030")
        table.choose(1)
        table.activate("OP10-001")
        table.choose(2)
        assert table.me.don == 3


@pytest.mark.ruling("OP10-041#1")
def test_radio_knife_may_ko_the_character_that_it_rested():
    with Scenario(Board(hand=["OP10-041"], don=4), Board(characters=[KINGDEW])) as table:
        table.play("OP10-041")
        table.choose(KINGDEW, KINGDEW)
        assert table.opponent.trash == [KINGDEW]


@pytest.mark.ruling("OP10-042#1")
@pytest.mark.parametrize(("first", "hand"), [("OP10-042", [KAROO]), ("OP10-090", [])])
def test_usopps_draw_and_an_on_ko_go_in_either_order(first, hand):
    mine = Board(leader="OP10-042", characters=["OP10-090"], trash=[BARTOLOMEO], deck=[KAROO])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("OP10-090")
        assert (table.prompt, table.asked) == ("order_effects", table.me)
        table.choose(first)
        if first == "OP10-042":
            table.accept()
        assert table.me.hand == hand
        table.choose(BARTOLOMEO)
        if first == "OP10-090":
            table.accept()
        assert table.me.hand == [KAROO]


@pytest.mark.ruling("OP10-042#2")
def test_usopp_draws_for_a_ko_in_battle():
    mine = Board(leader="OP10-042", characters=[InPlay(BARTOLOMEO, rested=True)])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, BARTOLOMEO)
        table.accept()
        assert len(table.me.hand) == 1


@pytest.mark.ruling("OP10-042#3")
def test_usopps_draw_comes_before_the_on_play_of_a_character_that_an_on_ko_played():
    mine = Board(leader="OP10-042", characters=["OP10-090"], trash=["OP04-092"], deck=[KAROO, BARTOLOMEO])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("OP10-090", "OP10-090", "Rebecca")
        assert table.prompt == "use"
        table.accept()
        assert table.me.hand == [KAROO]
        table.choose(BARTOLOMEO)
        table.keep_order()


@pytest.mark.ruling("OP10-042#4")
def test_usopps_bonus_survives_a_cut_of_two():
    mine = Board(leader="OP10-042", characters=[BARTOLOMEO])
    with Scenario(mine, Board(hand=[TSURU], don=1), turn_player="opponent") as table:
        assert table.me[BARTOLOMEO].cost == 4
        table.play("Tsuru")
        table.choose(BARTOLOMEO)
        assert table.me[BARTOLOMEO].cost == 2


@pytest.mark.ruling("OP10-042#5")
def test_usopps_bonus_is_lost_after_a_cut_of_three():
    theirs = Board(hand=["OP07-080"], trash=["OP03-087"] * 2, don=4)
    with Scenario(Board(leader="OP10-042", characters=[BARTOLOMEO]), theirs, turn_player="opponent") as table:
        assert table.me[BARTOLOMEO].cost == 4
        table.play("Kaku")
        table.accept()
        table.choose(BARTOLOMEO)
        assert table.me[BARTOLOMEO].cost == 0


@pytest.mark.ruling("OP10-042#6")
def test_the_turn_players_permanent_cut_comes_before_usopps_bonus():
    mine = Board(leader="OP10-042", characters=[BARTOLOMEO])
    with Scenario(mine, Board(characters=["OP03-078"], don=1), turn_player="opponent") as table:
        assert table.me[BARTOLOMEO].cost == 4
        table.give_don("Issho")
        assert table.me[BARTOLOMEO].cost == 0


@pytest.mark.ruling("OP10-049#1")
def test_sabo_saves_a_character_that_is_knocked_out_together_with_him():
    mine = Board(characters=[InPlay("OP10-049", rested=True), InPlay(KAROO, rested=True)])
    with Scenario(mine, Board(hand=[DEMON_FACE], don=6), turn_player="opponent") as table:
        table.play(DEMON_FACE)
        table.choose("Sabo", KAROO)
        table.accept()
        assert (table.me.hand, table.me.characters) == (["Sabo"], [KAROO])


@pytest.mark.ruling("OP10-057#1")
@pytest.mark.parametrize("answers", [["No more cards"], [BARTOLOMEO]])
def test_leo_discards_however_few_cards_he_finds(answers):
    with Scenario(Board(leader="OP10-042", hand=["OP10-057", KAROO, VIVI], deck=[BARTOLOMEO], don=1)) as table:
        table.play("Leo")
        table.accept()
        table.choose(*answers)
        table.keep_order()
        table.choose(KAROO)
        assert table.me.trash == [KAROO]


DRAWING_GLADIATOR = invent("[On Play] Draw 1 card.", cost=4, types=["Dressrosa"])


@pytest.mark.ruling("OP10-058#1")
def test_rebecca_plays_a_single_revealed_character_active():
    with Scenario(Board(characters=[FILLER], hand=["OP10-058", "OP10-090"], don=7)) as table:
        table.play("OP10-058")
        table.choose("OP10-090")
        assert not table.me["OP10-090"].rested


@pytest.mark.ruling("OP10-058#2")
@pytest.mark.parametrize("mills_first", [True, False])
def test_rebeccas_player_orders_the_two_on_play_effects(mills_first):
    mills = invent("[On Play] Trash 1 card from the top of your deck.", types=["Dressrosa"])
    mine = Board(characters=[FILLER], hand=["OP10-058", DRAWING_GLADIATOR, mills], deck=[FILLER, KAROO], don=7)
    with Scenario(mine) as table:
        table.play("OP10-058")
        table.choose(DRAWING_GLADIATOR, mills, DRAWING_GLADIATOR)
        assert (table.me[DRAWING_GLADIATOR].rested, table.me[mills].rested) == (False, True)
        table.choose(mills if mills_first else DRAWING_GLADIATOR)
        assert table.me[KAROO].zone == ("trash" if mills_first else "hand")


@pytest.mark.ruling("OP10-058#3")
@pytest.mark.parametrize(("trashed", "zone"), [(DRAWING_GLADIATOR, "deck"), (VIVI, "hand")])
def test_a_character_trashed_to_make_room_for_rebeccas_second_loses_its_on_play(trashed, zone):
    mine = Board(
        characters=[VIVI, FILLER, FILLER], hand=["OP10-058", DRAWING_GLADIATOR, BARTOLOMEO], deck=[FILLER, KAROO], don=7
    )
    with Scenario(mine) as table:
        table.play("OP10-058")
        table.choose(DRAWING_GLADIATOR, BARTOLOMEO, DRAWING_GLADIATOR)
        assert table.prompt == "make_room"
        table.choose(trashed)
        assert table.me[BARTOLOMEO].rested
        assert table.me[KAROO].zone == zone


@pytest.mark.ruling("OP10-067#1")
def test_senor_pink_readies_a_don_without_taking_an_event():
    with Scenario(Board(hand=["OP10-067"], trash=["OP09-077"], don=5)) as table:
        table.play("OP10-067")
        table.accept()
        table.decline()
        table.choose(1)
        assert (table.me.don, table.me.hand) == (1, [])


@pytest.mark.ruling("OP10-069#1")
@pytest.mark.parametrize(("returned", "zone"), [("OP10-069", "characters"), ("active DON!!", "trash")])
def test_fighting_fish_does_nothing_if_it_returns_its_only_given_don(returned, zone):
    with Scenario(Board(characters=[InPlay("OP10-069", don=1)], don=1), Board(characters=[KAROO])) as table:
        table.attack("OP10-069")
        table.accept()
        table.choose(returned)
        if zone == "trash":
            table.choose(KAROO)
        assert table.opponent[KAROO].zone == zone


@pytest.mark.ruling("OP10-087#1")
@pytest.mark.parametrize(("their_hand", "milled"), [(4, 0), (5, 2)])
def test_chopper_mills_only_if_the_opponent_discards(their_hand, milled):
    mine = Board(leader=leader_of("Dressrosa"), characters=["OP10-087"])
    with Scenario(mine, Board(hand=their_hand)) as table:
        table.activate("OP10-087")
        assert len(table.me.trash) == milled


@pytest.mark.ruling("OP10-091#1")
def test_brook_mills_without_a_ko():
    mine = Board(leader=leader_of("Dressrosa"), characters=["OP10-091"])
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.activate("Brook")
        table.decline()
        assert len(table.me.trash) == 2


@pytest.mark.ruling("OP10-095#1")
def test_zoro_mills_without_a_ko():
    mine = Board(leader=leader_of("Dressrosa"), hand=["OP10-095"], don=4)
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.play("OP10-095")
        table.accept()
        table.decline()
        assert len(table.me.trash) == 2


@pytest.mark.ruling("OP10-097#1")
def test_rhino_schneider_counts_itself_in_the_trash():
    with Scenario(Board(characters=[BARTOLOMEO], hand=["OP10-097"], trash=9, don=1)) as table:
        table.play("OP10-097")
        table.choose(BARTOLOMEO)
        assert "banish" in table.me[BARTOLOMEO].keywords


@pytest.mark.ruling("OP10-098#1")
def test_liberation_negating_a_deck_building_rule_changes_nothing_in_the_game():
    theirs = Board(characters=[PACIFISTA], deck=[PACIFISTA] * 8)
    with Scenario(Board(life=["OP10-098"]), theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.decline()
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == set()
        assert table.outcome is None
        assert table.opponent.deck.count(PACIFISTA) == 8


@pytest.mark.ruling("OP10-098#2")
@pytest.mark.parametrize("negates", [True, False])
def test_nami_negated_by_liberation_loses_when_her_deck_runs_out(negates):
    theirs = Board(leader=NAMI_LEADER, hand=[DRAWS_ON_PLAY], deck=1)
    with Scenario(Board(life=["OP10-098"]), theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.opponent.leader if negates else "No more cards")
        table.play(DRAWS_ON_PLAY)
        assert table.winner == (table.me if negates else table.opponent)


@pytest.mark.ruling("OP10-098#3")
@pytest.mark.parametrize(("negated", "drawn"), [(DRAWS_ON_KO, 0), (ROBIN, 1)])
def test_a_character_negated_by_liberation_has_no_on_ko(negated, drawn):
    theirs = Board(characters=[DRAWS_ON_KO, ROBIN])
    with Scenario(Board(life=["OP10-098", JET_PISTOL]), theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.decline()
        table.choose(negated)
        table.attack(ROBIN)
        table.accept()
        table.choose(DRAWS_ON_KO)
        assert table.opponent.trash == [DRAWS_ON_KO]
        assert len(table.opponent.hand) == drawn


@pytest.mark.ruling("OP10-098#4")
def test_liberation_leaves_what_other_cards_give():
    theirs = Board(characters=[PACIFISTA], hand=[O_NAMI], don=2)
    with Scenario(Board(life=["OP10-098"]), theirs, turn_player="opponent") as table:
        table.play(O_NAMI)
        table.choose(PACIFISTA)
        table.attack(table.opponent.leader)
        table.accept()
        table.decline()
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == {"banish"}


@pytest.mark.ruling("OP10-098#5")
def test_liberation_ignores_a_lowered_cost_for_its_first_target():
    with Scenario(Board(hand=["OP10-098", ICE_AGE], don=7), Board(characters=["OP02-020", THATCH])) as table:
        table.play(ICE_AGE)
        table.choose("OP02-020")
        table.play("Liberation")
        assert table.offered == [THATCH]
        table.choose(THATCH)
        assert table.opponent.characters == ["OP02-020"]


@pytest.mark.ruling("OP10-098#6")
def test_liberation_ignores_a_lowered_cost_for_its_second_target():
    with Scenario(Board(hand=["OP10-098", ICE_AGE], don=7), Board(characters=[THATCH, KINGDEW, FRANKY])) as table:
        table.play(ICE_AGE)
        table.choose(KINGDEW)
        table.play("Liberation")
        table.choose(THATCH)
        assert table.offered == [FRANKY]
        table.choose(FRANKY)
        assert table.opponent.characters == [KINGDEW]


@pytest.mark.ruling("OP10-099#1")
def test_kid_gives_blocker_to_a_character_that_is_already_active():
    with Scenario(Board(leader="OP10-099", characters=["OP02-043"])) as table:
        table.end_turn()
        table.accept()
        table.choose("OP02-043")
        assert table.me["OP02-043"].keywords == {"blocker"}


@pytest.mark.ruling("OP10-102#1")
def test_ivankov_boosts_with_no_life_left():
    with Scenario(Board(characters=["OP10-102", "OP05-012", "OP05-012"], life=0)) as table:
        table.activate("OP10-102")
        table.choose(*table.me.characters)
        assert [card.power for card in table.me.characters] == [7000, 6000, 6000]


@pytest.mark.ruling("OP10-119#1")
def test_law_adds_a_life_card_under_any_leader():
    with Scenario(Board(hand=["OP10-119", RUSHER], don=7)) as table:
        table.play("OP10-119")
        table.choose(RUSHER)
        assert table.me.life[0] == RUSHER
