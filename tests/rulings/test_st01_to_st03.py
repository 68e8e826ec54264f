import pytest

from optcg.testing import Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    FOE,
    FRIEND,
    GUARD_POINT,
    JET_PISTOL,
    KAROO,
    PACIFISTA,
    PAD_CANNON,
    RIVAL,
    invent_leader,
)

from .marks import each_card

HAWKINS = InPlay("ST02-010", don=1)


@pytest.mark.ruling("ST01-001#1")
@pytest.mark.parametrize("rested_don", [0, 1])
def test_luffy_cannot_move_a_given_don(rested_don):
    mine = Board(leader="ST01-001", characters=[InPlay(ALLY, rested=True, don=1), FRIEND], rested_don=rested_don)
    with Scenario(mine) as table:
        table.activate(table.me.leader)
        if rested_don:
            table.choose(FRIEND)
        assert (table.me[ALLY].don, table.me[FRIEND].don) == (1, rested_don)


@pytest.mark.ruling("ST01-001#2")
def test_a_don_given_rested_works_like_any_other():
    with Scenario(Board(leader="ST01-001", characters=["ST01-013"], rested_don=1)) as table:
        table.activate(table.me.leader)
        table.choose("ST01-013")
        assert (table.me["ST01-013"].power, table.me.rested_don) == (7000, 0)


@pytest.mark.ruling("ST01-002#1")
def test_a_blocker_that_grows_stays_usopps_target():
    theirs = Board(characters=["OP15-073", PACIFISTA], hand=[GUARD_POINT], don=1)
    with Scenario(Board(characters=[InPlay("ST01-002", don=4)]), theirs) as table:
        table.attack("Usopp")
        assert table.offered == ["Yama"]
        table.block("Yama")
        table.counter(GUARD_POINT)
        table.choose("Yama")
        assert (table.opponent.characters, len(table.opponent.life)) == (["Yama", PACIFISTA], 5)


@pytest.mark.ruling("ST01-004#1")
@pytest.mark.parametrize("rested", [True, False])
def test_rush_does_not_let_a_rested_sanji_attack(rested):
    with Scenario(Board(characters=[InPlay("ST01-004", don=2, rested=rested, played_this_turn=True)])) as table:
        assert table.can_attack("Sanji") != rested


@pytest.mark.ruling("ST01-005#1")
def test_jinbe_can_strengthen_another_jinbe():
    with Scenario(Board(characters=[InPlay("ST01-005", don=1), "ST01-005"])) as table:
        first, second = table.me.characters
        table.attack(first)
        assert table.offered == [table.me.leader, second]
        table.choose(second)
        assert second.power == 6000


@pytest.mark.ruling("ST01-007#1")
def test_nami_can_give_herself_the_don():
    with Scenario(Board(characters=["ST01-007"], rested_don=1)) as table:
        table.activate("Nami")
        table.choose("Nami")
        assert table.me["Nami"].don == 1


@pytest.mark.ruling("ST01-011#1")
@pytest.mark.ruling("ST01-011#2")
def test_brook_may_give_a_single_don_but_not_the_other_to_someone_else():
    with Scenario(Board(hand=["ST01-011"], characters=[ALLY], don=2)) as table:
        table.play("Brook")
        table.choose(ALLY, 1)
        assert (table.prompt, table.me[ALLY].don, table.me.rested_don) == (None, 1, 1)


@pytest.mark.ruling("ST01-012#1")
def test_luffy_stops_blockers_only_in_his_own_battle():
    with Scenario(Board(characters=[InPlay("ST01-012", don=2), ALLY]), Board(characters=[BLOCKER])) as table:
        table.attack("ST01-012")
        assert table.prompt is None
        table.attack(ALLY)
        table.block(BLOCKER)
        assert len(table.opponent.life) == 4


@pytest.mark.ruling("ST01-013#1")
def test_zoro_keeps_his_bonus_on_the_opponents_turn():
    with Scenario(Board(characters=[InPlay("ST01-013", don=1)]), turn_player="opponent") as table:
        assert table.me["ST01-013"].power == 6000


@pytest.mark.ruling("ST01-015#1")
def test_jet_pistol_reads_current_power():
    with Scenario(Board(hand=[JET_PISTOL], don=4), Board(characters=["ST01-012", FOE], life=[GUARD_POINT])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose("ST01-012")
        assert (table.opponent["ST01-012"].base_power, table.opponent["ST01-012"].power) == (6000, 7000)
        table.play(JET_PISTOL)
        assert table.offered == [FOE]
        table.decline()


@pytest.mark.ruling("ST01-017#1")
def test_the_sunny_works_on_the_turn_it_is_played():
    with Scenario(Board(leader="ST01-001", hand=["ST01-017"], don=2)) as table:
        table.play("ST01-017")
        table.activate("ST01-017")
        table.choose(table.me.leader)
        assert table.me.leader.power == 6000


@pytest.mark.ruling("ST02-001#1")
def test_kid_attacks_again_once_set_active():
    with Scenario(Board(leader="ST02-001", hand=1, don=3)) as table:
        table.attack(table.me.leader)
        table.activate(table.me.leader)
        table.attack(table.me.leader)
        assert len(table.opponent.life) == 3


@pytest.mark.ruling("ST02-003#1")
@pytest.mark.parametrize(("loses_ally", "life"), [(True, 5), (False, 4)])
def test_urouge_counts_characters_at_the_damage_step(loses_ally, life):
    mine = Board(characters=[InPlay("ST02-003", don=1), ALLY, FRIEND])
    with Scenario(mine, Board(hand=[PAD_CANNON], don=2)) as table:
        table.attack("Urouge")
        if loses_ally:
            table.counter(PAD_CANNON)
            table.choose(ALLY)
        table.skip_defence()
        assert len(table.opponent.life) == life


@pytest.mark.ruling("ST02-003#2")
@pytest.mark.ruling("ST02-003#3")
def test_urouge_counts_himself_even_on_the_opponents_turn():
    with Scenario(Board(characters=[InPlay("ST02-003", don=1), ALLY, FRIEND]), turn_player="opponent") as table:
        assert table.me["Urouge"].power == 5000


@pytest.mark.ruling("ST02-007#1")
@pytest.mark.ruling("ST02-007#3")
def test_bonney_finds_a_red_supernova_on_the_turn_she_is_played():
    with Scenario(Board(hand=["ST02-007"], deck=["ST01-013"], don=2)) as table:
        table.play("ST02-007")
        table.activate("ST02-007")
        table.choose("ST01-013")
        table.keep_order()
        assert table.me.hand == ["ST01-013"]


@pytest.mark.ruling("ST02-007#2")
def test_bonney_sends_all_five_under_the_deck_when_none_fits():
    with Scenario(Board(characters=["ST02-007"], deck=[ALLY] * 5, don=1)) as table:
        table.activate("ST02-007")
        table.keep_order()
        assert (table.me.hand, table.me.deck[-5:]) == ([], [ALLY] * 5)


@pytest.mark.ruling("ST02-008#1")
@pytest.mark.ruling("ST02-008#2")
@pytest.mark.parametrize("active", [0, 1])
def test_apoo_rests_only_an_active_don_in_the_cost_area(active):
    theirs = Board(characters=[InPlay(FOE, don=1)], don=active, rested_don=1)
    with Scenario(Board(characters=[InPlay("ST02-008", don=1)]), theirs) as table:
        table.attack("ST02-008")
        if active:
            table.choose(1)
        assert table.prompt is None
        assert table.opponent.don == 0
        assert table.opponent.rested_don == 1 + active
        assert table.opponent[FOE].don == 1


@pytest.mark.ruling("ST02-009#1")
@pytest.mark.ruling("ST02-009#2")
def test_law_readies_a_character_for_a_second_attack_but_not_the_leader():
    mine = Board(leader=InPlay("ST02-001", rested=True), characters=["ST01-013"], hand=["ST02-009"], don=5)
    with Scenario(mine) as table:
        table.attack("ST01-013")
        table.play("ST02-009")
        assert table.offered == ["ST01-013"]
        table.choose("ST01-013")
        assert table.can_attack("ST01-013")


@pytest.mark.ruling("ST02-010#1")
@pytest.mark.ruling("ST02-010#2")
def test_hawkins_becomes_active_at_the_end_of_the_battle_and_attacks_again():
    with Scenario(Board(characters=[HAWKINS]), Board(characters=[InPlay(FOE, rested=True)], hand=[KAROO])) as table:
        table.attack("ST02-010", FOE)
        assert (table.prompt, table.me["ST02-010"].rested) == ("counter", True)
        table.decline()
        assert table.can_attack("ST02-010")


@pytest.mark.ruling("ST02-010#3")
def test_hawkins_becomes_active_after_being_blocked():
    with Scenario(Board(characters=[HAWKINS]), Board(characters=[BLOCKER])) as table:
        table.attack("ST02-010")
        table.block(BLOCKER)
        assert not table.me["ST02-010"].rested


@pytest.mark.ruling("ST02-010#4")
@pytest.mark.parametrize(("trashed", "rested"), [("Jinbe", True), (FOE, False)])
def test_hawkins_stays_rested_when_the_blocker_is_trashed_to_make_room(trashed, rested):
    theirs = Board(characters=[InPlay("OP01-014", don=1), *[FOE] * 4], hand=[KAROO])
    with Scenario(Board(characters=[HAWKINS]), theirs) as table:
        table.attack("ST02-010")
        table.block("Jinbe")
        table.choose(KAROO, trashed)
        assert table.me["ST02-010"].rested == rested


@pytest.mark.ruling("ST02-010#5")
@pytest.mark.parametrize(("returned", "rested"), [(FOE, True), (RIVAL, False)])
def test_hawkins_stays_rested_when_his_target_leaves_before_damage(returned, rested):
    theirs = Board(characters=[InPlay(FOE, rested=True), RIVAL], hand=[PAD_CANNON], don=2)
    with Scenario(Board(characters=[HAWKINS]), theirs) as table:
        table.attack("ST02-010", FOE)
        table.counter(PAD_CANNON)
        table.choose(returned)
        assert table.me["ST02-010"].rested == rested


@each_card("ST02-015#1", "ST02-016#1")
def test_the_counter_need_not_set_a_don_active(card):
    with Scenario(Board(hand=[card], don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(card)
        table.choose(table.me.leader, 0)
        assert (len(table.me.life), table.me.rested_don) == (5, table.me[card].cost)


@pytest.mark.ruling("ST02-015#2")
@pytest.mark.parametrize("count", [0, 1])
def test_scalpels_trigger_works_with_a_single_don(count):
    with Scenario(Board(life=["ST02-015"], rested_don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(count)
        assert (table.me.don, table.me.trash) == (count, ["Scalpel"])


@pytest.mark.ruling("ST02-017#1")
def test_straw_sword_may_pick_a_rested_character():
    with Scenario(Board(hand=["ST02-017"], don=2), Board(characters=[InPlay(FOE, rested=True), RIVAL])) as table:
        table.play("Straw Sword")
        table.choose(FOE)
        assert (table.opponent[FOE].rested, table.opponent[RIVAL].rested) == (True, False)


@pytest.mark.ruling("ST02-017#2")
@pytest.mark.ruling("ST02-017#3")
def test_straw_swords_trigger_plays_no_event_and_on_play_effects_follow():
    mine = Board(life=["ST02-017"], hand=["ST02-015", "ST24-002"], deck=["ST01-013"])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        assert table.offered == ["ST24-002"]
        table.choose("ST24-002", "ST01-013")
        table.keep_order()
        assert table.me.hand == ["ST02-015", "ST01-013"]


@pytest.mark.ruling("ST03-001#1")
def test_crocodile_can_return_his_own_character():
    with Scenario(Board(leader="ST03-001", characters=[ALLY], don=4)) as table:
        table.activate(table.me.leader)
        table.choose(ALLY)
        assert table.me.hand == [ALLY]


@pytest.mark.ruling("ST03-004#1")
def test_moria_takes_back_no_moria_of_any_number():
    other_moria = invent(name="Gecko Moria", types=["Thriller Bark Pirates"])
    with Scenario(Board(hand=["ST03-004"], trash=[other_moria, "ST03-005"], don=4)) as table:
        table.play("ST03-004")
        assert table.offered == ["ST03-005"]
        table.decline()


@pytest.mark.ruling("ST03-005#1")
def test_mihawk_can_attack_and_draw_his_player_out_of_the_game():
    with Scenario(Board(characters=[InPlay("ST03-005", don=1)], deck=1)) as table:
        table.attack("ST03-005")
        assert table.winner == table.opponent


@pytest.mark.ruling("ST03-007#1")
def test_sentomaru_shuffles_a_deck_with_no_pacifista():
    with Scenario(Board(characters=[InPlay("ST03-007", don=1)], deck=[ALLY, FRIEND, KAROO], don=2)) as table:
        before = table.me.deck
        table.activate("Sentomaru")
        assert (table.me.characters, table.me.rested_don) == (["Sentomaru"], 2)
        assert table.me.deck != before


@pytest.mark.parametrize(
    ("card", "returned"),
    [
        pytest.param("ST03-009", "ST03-009", marks=pytest.mark.ruling("ST03-009#1")),
        pytest.param("ST03-009", ALLY, marks=pytest.mark.ruling("ST03-009#1")),
        pytest.param("ST03-014", ALLY, marks=pytest.mark.ruling("ST03-014#1")),
        pytest.param("ST03-015", ALLY, marks=pytest.mark.ruling("ST03-015#1")),
    ],
)
def test_a_return_to_hand_may_pick_your_own_character(card, returned):
    with Scenario(Board(hand=[card], characters=[ALLY], don=7)) as table:
        table.play(card)
        table.choose(returned)
        assert table.me.hand == [returned]


@pytest.mark.ruling("ST03-014#1")
def test_teach_can_return_himself_once_he_is_cheap_enough():
    discount = invent_leader("Give all of your Characters -1 cost.")
    with Scenario(Board(leader=discount, hand=["ST03-014"], don=4)) as table:
        table.play("ST03-014")
        table.choose("ST03-014")
        assert table.me.hand == ["ST03-014"]


@pytest.mark.ruling("ST03-010#1")
@pytest.mark.parametrize(("end", "place"), [("Top", slice(3)), ("Bottom", slice(-3, None))])
def test_kuma_sends_all_three_cards_to_the_same_end(end, place):
    with Scenario(Board(hand=["ST03-010"], deck=[ALLY, FRIEND, KAROO], don=2)) as table:
        table.play("ST03-010")
        table.choose(end)
        table.keep_order()
        assert set(table.me.deck[place]) == {table.me[ALLY], table.me[FRIEND], table.me[KAROO]}


@pytest.mark.ruling("ST03-010#2")
def test_looking_at_the_whole_deck_with_kuma_does_not_lose_the_game():
    with Scenario(Board(hand=["ST03-010"], deck=[ALLY, FRIEND], deck_padding=0, don=2)) as table:
        table.play("ST03-010")
        table.choose(FRIEND)
        assert (len(table.me.deck), table.outcome) == (2, None)


@pytest.mark.ruling("ST03-016#1")
@pytest.mark.parametrize(("returned", "kept"), [(FOE, [ALLY]), (ALLY, [])])
def test_the_battle_ends_when_pad_cannon_returns_either_fighter(returned, kept):
    mine = Board(characters=[InPlay(ALLY, rested=True)], hand=[PAD_CANNON], don=2)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(FOE, ALLY)
        table.counter(PAD_CANNON)
        table.choose(returned)
        assert (table.me.characters, table.me.trash, len(table.me.life)) == (kept, [PAD_CANNON], 5)


@pytest.mark.ruling("ST03-016#2")
@pytest.mark.ruling("ST03-016#3")
def test_a_character_that_pad_cannon_returns_can_counter_in_the_same_battle():
    with Scenario(Board(characters=[KAROO], hand=[PAD_CANNON], don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(PAD_CANNON)
        table.choose(KAROO)
        table.counter(KAROO)
        assert len(table.me.life) == 5
