import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    BLOCKER,
    JET_PISTOL,
    KAROO,
    KINGDEW,
    NOTICES_KO,
    ROBIN,
    RUSHER,
    SABLES,
    STRAW_SWORD,
    THATCH,
    VIOLA,
    VIVI,
    invent_event,
    leader_of,
)

from .marks import each_card


@pytest.mark.ruling("OP08-001#1")
def test_chopper_gives_each_character_one_don_at_most():
    with Scenario(Board(leader="OP08-001", characters=[KAROO, BLOCKER], rested_don=3)) as table:
        table.activate(table.me.leader)
        table.choose(KAROO)
        assert table.offered == [BLOCKER]
        table.choose(BLOCKER, 1, 1)
        assert [card.don for card in table.me.characters] == [1, 1]
        assert table.me.rested_don == 1


@pytest.mark.ruling("OP08-006#1")
@pytest.mark.parametrize(
    ("trash", "power"),
    [(["OP08-006"], 6000), ([invent(name="Chess")], 6000), ([invent(name="Chess"), invent(name="Kuromarimo")], 8000)],
)
def test_chessmarimo_needs_both_names_in_the_trash(trash, power):
    with Scenario(Board(characters=["OP08-006"], trash=trash)) as table:
        assert table.me.characters[0].power == power


@pytest.mark.ruling("OP08-014#1")
def test_wapol_gains_power_with_no_opposing_character():
    with Scenario(Board(characters=[InPlay("OP08-014", don=1)])) as table:
        table.attack("Wapol")
        assert table.me["Wapol"].power == 9000


@pytest.mark.ruling("OP08-019#1")
def test_munch_munch_mutation_boosts_with_no_opposing_character():
    with Scenario(Board(characters=[KAROO], hand=["OP08-019"], don=3)) as table:
        table.play("OP08-019")
        table.choose(KAROO)
        assert table.me[KAROO].power == 6000


@pytest.mark.ruling("OP08-036#1")
def test_electrical_luna_misses_a_character_that_is_rested_later():
    theirs = Board(characters=[KAROO, InPlay(VIVI, rested=True)])
    with Scenario(Board(hand=["OP08-036", STRAW_SWORD], don=5), theirs) as table:
        table.play("OP08-036")
        table.play(STRAW_SWORD)
        table.choose(KAROO)
        table.end_turn()
        assert (table.opponent[KAROO].rested, table.opponent[VIVI].rested) == (False, True)


@pytest.mark.ruling("OP08-038#1")
def test_the_minks_protection_misses_a_character_played_later():
    mine = Board(characters=[VIVI, ROBIN], hand=["OP08-038", KAROO], don=2)
    with Scenario(mine, Board(hand=[JET_PISTOL, JET_PISTOL], don=6)) as table:
        table.play("OP08-038")
        table.accept()
        table.play(KAROO)
        table.end_turn()
        table.play(JET_PISTOL)
        table.choose(VIVI)
        table.play(JET_PISTOL)
        table.choose(KAROO)
        assert table.me.characters == [VIVI, ROBIN]


@pytest.mark.ruling("OP08-039#1")
def test_zou_readies_a_mink_under_any_leader():
    with Scenario(Board(characters=[InPlay("OP08-027", rested=True)], stage="OP08-039")) as table:
        table.end_turn()
        table.choose("OP08-027")
        assert not table.me["OP08-027"].rested


@each_card("OP08-040#1", "OP08-055#1")
def test_cards_revealed_as_a_cost_are_shown_and_stay_in_hand(card):
    mine = Board(leader=leader_of("Whitebeard Pirates"), hand=[card, KINGDEW, THATCH], don=4)
    with Scenario(mine, Board(characters=[KAROO])) as table:
        table.play(card)
        table.accept()
        table.choose(KAROO)
        assert table.opponent.characters == []
        assert table.me.hand == [KINGDEW, THATCH]
        assert table.game.view(1).opponent.hand == (KINGDEW, THATCH)


@pytest.mark.ruling("OP08-043#1")
def test_newgates_toll_misses_a_character_played_later():
    mine = Board(leader=leader_of("Whitebeard Pirates"), hand=["OP08-043"], life=2, don=10)
    with Scenario(mine, Board(characters=[KAROO], hand=[RUSHER, FILLER], don=3)) as table:
        table.play("OP08-043")
        table.end_turn()
        table.play(RUSHER)
        table.attack(RUSHER)
        assert len(table.opponent.hand) == 2
        table.attack(KAROO)
        assert table.opponent.hand == []


@pytest.mark.ruling("OP08-043#2")
@pytest.mark.parametrize(("life", "kept"), [(3, 2), (2, 0)])
def test_newgate_counts_life_cards_only_as_he_is_played(life, kept):
    mine = Board(leader=leader_of("Whitebeard Pirates"), hand=["OP08-043"], life=life, don=10)
    with Scenario(mine, Board(characters=[KAROO], hand=1)) as table:
        table.play("OP08-043")
        table.end_turn()
        table.attack(table.opponent.leader)
        assert len(table.me.life) == life - 1
        table.attack(KAROO)
        assert len(table.opponent.hand) == kept


@pytest.mark.ruling("OP08-045#1")
@pytest.mark.parametrize(("victim", "noticed"), [("OP08-045", False), (KAROO, True)])
def test_thatch_trashed_instead_is_not_knocked_out(victim, noticed):
    theirs = Board(characters=[NOTICES_KO], hand=[JET_PISTOL], deck=[VIVI], don=4)
    with Scenario(Board(characters=[victim]), theirs, turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose(victim)
        assert table.me.trash == [victim]
        assert (table.opponent[VIVI].zone == "trash") == noticed


@pytest.mark.ruling("OP08-058#1")
@pytest.mark.parametrize(
    ("life", "usable"),
    [([FaceUp(), FILLER, FILLER], False), ([FILLER, FaceUp(), FILLER], False), ([FILLER, FILLER, FaceUp()], True)],
)
def test_pudding_needs_both_top_life_cards_face_down(life, usable):
    with Scenario(Board(leader="OP08-058", life=life)) as table:
        table.attack(table.me.leader)
        if usable:
            table.accept()
            table.choose(1)
        assert table.me.rested_don == usable


@pytest.mark.ruling("OP08-063#1")
@pytest.mark.parametrize(("life", "usable"), [([FILLER, FaceUp()], False), ([FaceUp(), FILLER], True)])
def test_katakuri_needs_the_top_life_card_face_up(life, usable):
    with Scenario(Board(hand=["OP08-063"], life=life, don=6)) as table:
        table.play("OP08-063")
        if usable:
            table.accept()
            table.choose(1)
        assert table.me.don == usable


@pytest.mark.ruling("OP08-074#1")
def test_black_marias_returned_don_set_off_other_effects():
    with Scenario(Board(leader="OP06-042", characters=["OP08-074"], deck=[KAROO]), Board(don=2)) as table:
        table.activate("Black Maria")
        table.choose(5)
        table.end_turn()
        assert table.me.rested_don == 2
        assert table.me.hand == [KAROO]


@pytest.mark.ruling("OP08-074#2")
def test_black_marias_don_go_back_even_after_she_has_left():
    with Scenario(Board(characters=["OP08-074"], hand=[SABLES], don=4), Board(don=4)) as table:
        table.activate("Black Maria")
        table.choose(5)
        table.play(SABLES)
        table.choose("Black Maria")
        table.end_turn()
        assert table.me.rested_don == 4


@pytest.mark.ruling("OP08-084#1")
def test_jack_costs_more_only_on_the_field():
    with Scenario(Board(hand=["OP08-084"], don=7)) as table:
        assert table.me["Jack"].cost == 7
        table.play("Jack")
        assert table.me["Jack"].cost == 11


@pytest.mark.ruling("OP08-098#1")
def test_kalgara_plays_a_character_with_no_life_left():
    with Scenario(Board(leader=InPlay("OP08-098", don=1), hand=["OP06-105"], life=0, don=2)) as table:
        table.attack(table.me.leader)
        table.choose("OP06-105")
        assert table.me.characters == ["OP06-105"]


BONNEY = InPlay("OP08-105", don=1)


@pytest.mark.ruling("OP08-105#1")
@pytest.mark.parametrize(
    "text",
    [
        "[Counter] Add 1 card from the top of your Life cards to your hand.",
        "[Counter] Trash 1 card from the top of your Life cards.",
    ],
)
def test_bonney_notices_the_opponent_removing_their_own_life_card(text):
    event = invent_event(text)
    with Scenario(Board(characters=[BONNEY, KAROO]), Board(hand=[event])) as table:
        table.attack(KAROO)
        table.counter(event)
        assert (len(table.me.hand), len(table.me.trash)) == (1, 1)


@pytest.mark.ruling("OP08-105#2")
def test_bonney_ignores_life_cards_that_are_only_seen_or_reordered():
    reveals = invent_event("[Counter] Reveal 1 card from the top of your Life cards.")
    theirs = Board(hand=[reveals], life=[FILLER, JET_PISTOL, FILLER])
    with Scenario(Board(characters=[BONNEY, KAROO], hand=[VIOLA], don=2), theirs) as table:
        table.play(VIOLA)
        table.choose(1, JET_PISTOL)
        table.keep_order()
        table.attack(KAROO)
        table.counter(reveals)
        assert table.me.hand == []
        table.attack(table.me.leader)
        table.decline()
        assert len(table.me.hand) == 1


@pytest.mark.ruling("OP08-105#3")
def test_bonney_notices_a_life_card_that_is_replaced_at_once():
    swaps = invent_event(
        "[Counter] Add 1 card from the top of your Life cards to your hand. "
        "Then, add 1 card from the top of your deck to the top of your Life cards."
    )
    with Scenario(Board(characters=[BONNEY, KAROO]), Board(hand=[swaps])) as table:
        table.attack(KAROO)
        table.counter(swaps)
        assert len(table.opponent.life) == 5
        assert (len(table.me.hand), len(table.me.trash)) == (1, 1)


@pytest.mark.ruling("OP08-105#4")
@pytest.mark.parametrize(("victim", "drawn"), [(KAROO, 1), ("OP08-105", 0)])
def test_bonney_waits_for_the_trigger_and_must_survive_it(victim, drawn):
    with Scenario(Board(characters=[BONNEY, KAROO]), Board(life=[JET_PISTOL])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert table.me.hand == []
        table.choose(victim)
        assert len(table.me.hand) == drawn


@pytest.mark.ruling("OP08-114#1")
def test_s_hawk_has_the_power_outside_battles_with_slash_cards():
    with Scenario(Board(characters=[InPlay("OP08-114", don=1)], life=4), turn_player="opponent") as table:
        assert table.me["S-Hawk"].power == 7000


@pytest.mark.ruling("OP08-118#1")
def test_rayleigh_may_pick_three_different_characters():
    with Scenario(Board(hand=["OP08-118"], don=8), Board(characters=[THATCH, KINGDEW, KAROO])) as table:
        table.play("OP08-118")
        table.choose(THATCH, KINGDEW, KAROO)
        assert [card.power for card in table.opponent.characters] == [5000, 5000]
        assert table.opponent.trash == [KAROO]
