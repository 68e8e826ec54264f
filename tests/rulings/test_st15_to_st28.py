import pytest

from optcg.events import Shown
from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    ALLY,
    DRAWS_ON_KO,
    FOE,
    GIANT,
    ICE_AGE,
    READY_TO_WIPE,
    RIVAL,
    RUSHER,
    SABLES,
    WIPES_THE_FIELD,
    leader_of,
)

from .marks import each_card

PIRATE = invent(name="Pirate", types=["Whitebeard Pirates", "The Seven Warlords of the Sea"])
SNIPER = "PRB02-001"  # when attacking, K.O.s a Character of up to 3000 base power
SAN_GOROU = "OP05-065"  # no text: 8000 power
BIG_SANJI = invent(name="Sanji", power=7000)


def shown_to_opponent(table):
    return [event.card.number for event in table.game.events(1) if isinstance(event, Shown) and 1 in event.seen_by]


@pytest.mark.ruling("ST15-004#1")
def test_thatch_weakens_a_character_with_no_life_to_take():
    mine = Board(leader=leader_of("Whitebeard Pirates"), hand=["ST15-004"], life=0, don=1)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("Thatch")
        table.choose(FOE)
        assert (table.opponent[FOE].power, table.me.hand) == (3000, [])


@pytest.mark.ruling("ST15-004#2")
def test_thatch_takes_the_life_card_even_if_he_weakens_nobody():
    mine = Board(leader=leader_of("Whitebeard Pirates"), hand=["ST15-004"], don=1)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("Thatch")
        table.decline()
        assert (table.prompt, len(table.me.life)) == (None, 4)


@pytest.mark.parametrize(
    ("card", "zone"),
    [
        pytest.param("ST17-001", "deck", marks=pytest.mark.ruling("ST17-001#1")),
        pytest.param("ST22-003", "hand", marks=pytest.mark.ruling("ST22-003#1")),
        pytest.param("ST22-006", "trash", marks=pytest.mark.ruling("ST22-006#1")),
    ],
)
def test_a_revealed_card_that_fits_is_one_of_the_two_drawn(card, zone):
    with Scenario(Board(hand=[card], deck=[PIRATE, ALLY], don=9)) as table:
        table.play(card)
        assert table.me.hand == [PIRATE, ALLY]
        if zone != "hand":
            table.choose(ALLY)
        assert table.me[ALLY].zone == zone
        assert table.me.deck[0] == (ALLY if zone == "deck" else FILLER)


@each_card("ST17-001#2", "ST22-003#2", "ST22-006#2")
def test_a_revealed_card_that_does_not_fit_stays_on_top_face_down(card):
    with Scenario(Board(hand=[card], deck=[ALLY], don=9)) as table:
        table.play(card)
        assert shown_to_opponent(table) == [ALLY.id]
        assert (table.me.hand, table.me.deck[0], table.me.deck[0].face_up) == ([], ALLY, False)


@pytest.mark.ruling("ST17-002#1")
@pytest.mark.parametrize(("leader", "returned"), [("ST01-001", []), ("ST03-001", [FOE])])
def test_law_pays_under_any_leader_but_returns_more_only_under_a_warlord(leader, returned):
    with Scenario(Board(leader=leader, hand=["ST17-002"], characters=[ALLY], don=4), Board(characters=[FOE])) as table:
        table.play("ST17-002")
        table.accept()
        table.choose(ALLY, *returned)
        assert (table.me.hand, table.opponent.hand) == ([ALLY], returned)


@pytest.mark.ruling("ST18-002#1")
def test_o_nami_draws_with_nothing_to_trash():
    with Scenario(Board(hand=["ST18-002"], don=8)) as table:
        table.play("O-Nami")
        assert (len(table.me.hand), table.me.trash) == (2, [])


@pytest.mark.ruling("ST19-003#1")
@pytest.mark.ruling("ST19-003#2")
def test_tashigi_trashes_under_any_leader_and_it_is_no_ko():
    with Scenario(Board(hand=["ST19-003", ICE_AGE], don=6), Board(characters=[DRAWS_ON_KO])) as table:
        table.play(ICE_AGE)
        table.choose(DRAWS_ON_KO)
        table.play("Tashigi")
        table.activate("Tashigi")
        table.choose(DRAWS_ON_KO)
        assert (table.opponent.trash, table.opponent.hand) == ([DRAWS_ON_KO], [])


@pytest.mark.ruling("ST19-005#1")
@pytest.mark.parametrize(("trash", "usable"), [(0, False), (1, True)])
def test_garp_needs_a_card_in_the_trash(trash, usable):
    with Scenario(Board(characters=["ST19-005"], trash=trash), Board(characters=[FOE])) as table:
        assert table.can_activate("ST19-005") == usable


@pytest.mark.ruling("ST20-001#1")
@pytest.mark.parametrize(("top", "usable"), [(FaceUp(), False), (FILLER, True)])
def test_katakuri_needs_a_face_down_top_life_card(top, usable):
    with Scenario(Board(characters=["ST20-001"], life=[top, FILLER], rested_don=1)) as table:
        assert table.can_activate("ST20-001") == usable


@pytest.mark.ruling("ST20-005#1")
def test_the_opponent_picks_two_of_their_own_cards_for_linlin():
    with Scenario(Board(hand=["ST20-005", FILLER], don=6), Board(hand=[FOE, RIVAL, GIANT])) as table:
        table.play("ST20-005")
        table.accept()
        table.choose(1)
        assert table.asked == table.opponent
        table.choose(FOE, RIVAL)
        assert table.opponent.hand == [GIANT]


@pytest.mark.parametrize(
    ("life", "left"),
    [
        pytest.param(5, 4, marks=pytest.mark.ruling("ST20-005#2")),
        pytest.param(0, 0, marks=pytest.mark.ruling("ST20-005#3")),
    ],
)
def test_the_opponent_may_give_linlin_a_life_card_even_if_they_have_none(life, left):
    with Scenario(Board(hand=["ST20-005", FILLER], don=6), Board(hand=2, life=life)) as table:
        table.play("ST20-005")
        table.accept()
        assert table.asked == table.opponent
        table.choose(2)
        assert len(table.me.life) == 5
        assert len(table.opponent.life) == left
        assert len(table.opponent.hand) == 2
        assert table.outcome is None


@pytest.mark.ruling("ST21-015#1")
@pytest.mark.ruling("ST21-015#2")
def test_zoro_plays_no_zoro_and_yasopps_bonus_ends_with_the_current_turn():
    mine = Board(characters=[InPlay("ST21-015", rested=True)], hand=[RUSHER, "OP09-013"])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, "ST21-015")
        table.skip_defence()
        assert table.offered == ["Yasopp"]
        table.choose("Yasopp", table.me.leader)
        assert table.me.leader.power == 6000
        table.end_turn()
        assert table.me.leader.power == 5000


@each_card("ST22-002#1", "ST24-002#2")
@pytest.mark.parametrize("knocked_out", [True, False])
def test_a_character_that_the_attacker_knocks_out_cannot_answer_the_attack(card, knocked_out):
    with Scenario(Board(characters=[card], rested_don=1), Board(characters=[SNIPER]), turn_player="opponent") as table:
        table.attack(SNIPER)
        if knocked_out:
            table.choose(card)
        else:
            table.decline()
        assert table.prompt == (None if knocked_out else "use")
        if not knocked_out:
            table.decline()


@pytest.mark.ruling("ST22-005#1")
@pytest.mark.parametrize(("cards", "zone"), [(1, "hand"), (2, "characters")])
def test_oden_needs_both_cards(cards, zone):
    mine = Board(characters=["ST22-005"], hand=cards)
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("ST22-005")
        if cards == 2:
            table.accept()
        assert table.me["ST22-005"].zone == zone


@pytest.mark.ruling("ST22-007#1")
def test_the_card_that_squard_reveals_stays_on_top_face_down():
    with Scenario(Board(characters=["ST22-007"], deck=[PIRATE], rested_don=1)) as table:
        table.activate("Squard")
        table.choose(table.me.leader)
        assert (table.me.leader.don, table.me.deck[0], table.me.deck[0].face_up) == (1, PIRATE, False)


@pytest.mark.ruling("ST22-016#1")
def test_the_card_that_take_that_back_reveals_stays_on_top_face_down():
    with Scenario(Board(hand=["ST22-016"], deck=[PIRATE], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("ST22-016")
        table.choose(table.me.leader)
        assert (len(table.me.life), table.me.deck[0], table.me.deck[0].face_up) == (5, PIRATE, False)


@pytest.mark.ruling("ST23-001#1")
def test_utas_discount_reads_current_power():
    with Scenario(Board(hand=["ST23-001"], characters=[InPlay(ALLY, don=4)], don=3)) as table:
        assert not table.can_play("Uta")
        table.give_don(ALLY)
        assert table.can_play("Uta")


@pytest.mark.parametrize(
    ("card", "enabler"),
    [
        pytest.param("ST23-001", GIANT, marks=pytest.mark.ruling("ST23-001#2")),
        pytest.param("ST26-001", SAN_GOROU, marks=pytest.mark.ruling("ST26-001#3")),
    ],
)
def test_law_can_play_a_card_that_is_discounted_in_hand(card, enabler):
    with Scenario(Board(hand=["OP01-047", card], characters=[enabler, ALLY], don=5)) as table:
        table.play("OP01-047")
        table.accept()
        table.choose(ALLY, card)
        assert card in table.me.characters


@pytest.mark.ruling("ST24-002#1")
def test_kid_and_killer_ready_the_don_that_bonney_then_spends():
    mine = Board(leader="OP07-019", characters=["ST24-002"], rested_don=1)
    with Scenario(mine, Board(characters=[FOE, RIVAL]), turn_player="opponent") as table:
        table.attack(FOE)
        table.choose("ST24-002")
        table.accept()
        table.choose(1)
        table.accept()
        table.choose(RIVAL)
        assert (table.opponent[RIVAL].rested, table.me.don) == (True, 0)


@pytest.mark.ruling("ST24-004#1")
def test_law_and_bepo_work_on_characters_that_are_already_rested():
    theirs = Board(characters=[InPlay(FOE, rested=True), InPlay(RIVAL, rested=True)])
    with Scenario(Board(hand=["ST24-004"], don=10), theirs) as table:
        table.play("ST24-004")
        table.choose(FOE)
        table.end_turn()
        assert (table.me.leader.power, table.opponent[FOE].rested, table.opponent[RIVAL].rested) == (7000, True, False)


@pytest.mark.ruling("ST24-005#1")
def test_drake_readies_his_don_after_end_of_turn_effects():
    with Scenario(Board(leader="ST02-001", hand=["ST24-005"], characters=["OP16-073"], don=5)) as table:
        table.play("X.Drake")
        table.end_turn()
        assert (table.game.decision.source.number, table.me.don) == ("OP16-073", 0)
        table.decline()
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("ST24-005#2")
@pytest.mark.parametrize("uses_smoker", [True, False])
def test_smoker_forbids_drakes_late_don(uses_smoker):
    with Scenario(Board(leader="ST02-001", hand=["ST24-005"], characters=["OP10-030"], don=5)) as table:
        table.play("X.Drake")
        if uses_smoker:
            table.activate("Smoker")
            table.decline()
        table.end_turn()
        table.choose(1)  # asked even where the bar will stop it
        assert table.me.don == (0 if uses_smoker else 1)


@pytest.mark.ruling("ST25-003#1")
def test_crocodile_and_mihawk_save_themselves_and_another_for_one_card():
    member = invent(types=["Cross Guild"])
    with Scenario(Board(characters=["ST25-003", member, ALLY], hand=2), READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        table.accept()
        assert (table.me.characters, len(table.me.hand)) == (["ST25-003", member], 1)


@pytest.mark.parametrize(
    ("characters", "cost"),
    [
        pytest.param(["ST14-003"], 7, marks=pytest.mark.ruling("ST26-001#1")),
        pytest.param([BIG_SANJI], 2, marks=pytest.mark.ruling("ST26-001#1")),
        pytest.param([BIG_SANJI, SAN_GOROU], 2, marks=pytest.mark.ruling("ST26-001#2")),
    ],
)
def test_soba_mask_is_discounted_once_and_only_from_7000_base_power(characters, cost):
    with Scenario(Board(hand=["ST26-001"], characters=characters)) as table:
        assert table.me["Soba Mask"].cost == cost


@pytest.mark.ruling("ST26-005#1")
def test_luffy_sets_the_same_base_power_twice():
    with Scenario(Board(leader="ST12-001", characters=["ST26-005"], hand=["ST26-005"], don=6), Board(don=5)) as table:
        table.play("ST26-005")
        table.accept()
        table.attack(table.me.characters[0])
        table.accept()
        assert (table.me.rested_don, table.me.leader.base_power, table.me.leader.power) == (2, 7000, 7000)


@pytest.mark.ruling("ST27-004#1")
def test_sanjuan_wolf_can_cost_more_than_ten():
    with Scenario(Board(leader=leader_of("Blackbeard Pirates"), characters=["ST27-004"], trash=28)) as table:
        assert table.me["ST27-004"].cost == 11


@pytest.mark.ruling("ST27-005#1")
def test_teach_can_take_himself_back():
    mine = Board(characters=[InPlay("ST27-005", rested=True)])
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT, "ST27-005")
        table.choose("ST27-005")
        assert table.me.hand == ["ST27-005"]


@pytest.mark.ruling("ST27-005#2")
def test_teach_can_knock_out_his_own_character():
    with Scenario(Board(characters=["ST27-005", ALLY])) as table:
        table.activate("ST27-005")
        table.choose(ALLY)
        assert table.me.trash == [ALLY]


@pytest.mark.ruling("ST28-004#1")
def test_momonosuke_may_take_the_two_don_from_different_cards():
    with Scenario(Board(leader=InPlay(don=2), characters=["ST28-004", InPlay(ALLY, don=2)])) as table:
        table.activate("ST28-004")
        table.choose(table.me.leader, ALLY)
        assert table.me.leader.don == 1
        assert table.me[ALLY].don == 1
        assert table.me.rested_don == 2
        assert table.me["ST28-004"].power == 8000
