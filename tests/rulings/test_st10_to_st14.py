import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario
from props import (
    ALLY,
    BLOCKER,
    FOE,
    FRIEND,
    GIANT,
    KAROO,
    OTAMA,
    PLAYS_ITSELF,
    POWER_2000,
    READY_TO_WIPE,
    RIVAL,
    VIVI,
    WIPES_THE_FIELD,
    invent_leader,
)

from .marks import each_card

JUDGMENT = "OP02-089"  # Event: its Trigger takes a DON!! from an opponent who has six or more
LUFFY_LEADER = "ST13-003"  # a Leader whose face-up Life cards go under the deck, not to hand
COSTS_PLUS_ONE = InPlay("ST14-001", don=1)


def raising_costs(by):
    return invent_leader(f"All of your Characters gain +{by} cost.")


@pytest.mark.ruling("ST10-001#1")
def test_law_plays_a_character_with_nobody_to_remove():
    with Scenario(Board(leader="ST10-001", hand=[ALLY], don=3), Board(characters=[GIANT])) as table:
        table.activate(table.me.leader)
        table.choose(ALLY)
        assert table.me.characters == [ALLY]


@pytest.mark.ruling("ST10-001#2")
def test_law_removes_a_character_without_playing_one():
    with Scenario(Board(leader="ST10-001", hand=[ALLY], don=3), Board(characters=[POWER_2000])) as table:
        table.activate(table.me.leader)
        table.choose(POWER_2000)
        table.decline()
        assert (table.opponent.deck[-1], table.me.hand) == (POWER_2000, [ALLY])


@pytest.mark.ruling("ST10-001#3")
def test_enel_saves_himself_before_law_plays_luffy():
    mine = Board(leader="ST10-001", hand=[OTAMA, OTAMA, "P-007"], don=2, rested_don=1)
    with Scenario(mine, Board(characters=["OP05-100"])) as table:
        for _ in range(2):
            table.play(OTAMA)
            table.choose("Enel")
        table.activate(table.me.leader)
        table.choose("Enel")
        table.accept()
        table.choose("P-007")
        assert table.opponent.characters == ["Enel"]
        assert len(table.opponent.life) == 4
        assert table.me["P-007"].zone == "characters"


@pytest.mark.ruling("ST10-002#1")
def test_luffy_already_has_don_in_his_first_main_phase():
    with Scenario(Board(leader="ST10-002"), turn=1, turn_player="opponent") as table:
        table.end_turn()
        table.activate(table.me.leader)
        assert (table.prompt, table.me.don) == (None, 2)
    with Scenario(Board(leader="ST10-002")) as table:
        table.activate(table.me.leader)
        table.choose(1)
        assert table.me.don == 1


@pytest.mark.ruling("ST10-002#2")
@pytest.mark.parametrize(("given", "rested", "active"), [(0, 0, 1), (1, 0, 0), (0, 1, 0)])
def test_luffy_counts_given_and_rested_don(given, rested, active):
    with Scenario(Board(leader=InPlay("ST10-002", don=given), rested_don=rested)) as table:
        table.activate(table.me.leader)
        if active:
            table.choose(1)
        assert table.me.don == active


@pytest.mark.ruling("ST10-006#1")
def test_luffy_may_knock_out_someone_other_than_the_blocker():
    with Scenario(Board(characters=["ST10-006"]), Board(characters=[BLOCKER, FOE])) as table:
        table.attack("ST10-006")
        table.block(BLOCKER)
        table.choose(FOE)
        assert table.opponent.trash == [BLOCKER, FOE]


@pytest.mark.ruling("ST10-006#2")
def test_the_battle_ends_when_luffy_knocks_out_the_blocker():
    with Scenario(Board(characters=["ST10-006"]), Board(characters=[BLOCKER], hand=[KAROO])) as table:
        table.attack("ST10-006")
        table.block(BLOCKER)
        table.choose(BLOCKER)
        assert (table.prompt, table.opponent.trash, len(table.opponent.life)) == (None, [BLOCKER], 5)


@pytest.mark.ruling("ST10-007#1")
def test_killer_answers_a_don_that_the_opponent_takes():
    theirs = Board(characters=[InPlay(FOE, rested=True)], life=[JUDGMENT])
    with Scenario(Board(characters=["ST10-007"], don=6), theirs) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(FOE)
        assert table.opponent[FOE].zone == "trash"


@pytest.mark.ruling("ST10-010#1")
def test_law_trashes_cards_that_neither_player_can_aim_at():
    trashed = set()
    for seed in range(12):
        with Scenario(Board(hand=["ST10-010"], don=4), Board(hand=[FOE] * 4 + [RIVAL] * 3), seed=seed) as table:
            table.play("ST10-010")
            table.accept()
            assert len(table.opponent.trash) == 2
            trashed.update(card.number for card in table.opponent.trash)
    assert trashed == {FOE.id, RIVAL.id}


@pytest.mark.ruling("ST10-011#1")
def test_heat_answers_a_don_that_the_opponent_takes():
    with Scenario(Board(characters=["ST10-011"], don=6), Board(life=[JUDGMENT])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert table.me["Heat"].power == 6000


@pytest.mark.ruling("ST10-014#1")
@pytest.mark.ruling("ST10-014#2")
def test_wire_must_draw_and_trash_when_the_opponent_takes_a_don():
    with Scenario(Board(characters=["ST10-014"], deck=[ALLY], don=6), Board(life=[JUDGMENT])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert (table.prompt, table.me.trash) == (None, [ALLY])


@pytest.mark.ruling("ST10-016#1")
def test_kong_gatlings_trigger_lasts_through_the_next_own_turn():
    with Scenario(Board(life=["ST10-016"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.leader)
        table.end_turn()
        assert table.me.leader.power == 6000
        table.end_turn()
        assert table.me.leader.power == 5000


@pytest.mark.ruling("ST11-001#1")
def test_uta_has_no_rest_to_place_once_she_takes_the_card():
    with Scenario(Board(leader=InPlay("ST11-001", don=1), deck=["P-013", ALLY])) as table:
        table.attack(table.me.leader)
        table.choose("P-013")
        assert (table.me.hand, table.me.deck[0], table.me.deck[-1]) == (["P-013"], ALLY, FILLER)


@pytest.mark.ruling("ST12-001#1")
def test_zoro_and_sanji_read_current_power():
    mine = Board(
        leader=InPlay("ST12-001", don=1),
        characters=[InPlay("P-009", rested=True, don=1), InPlay(ALLY, rested=True), VIVI],
    )
    with Scenario(mine) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(VIVI)
        assert table.offered == [ALLY]
        table.decline()


@pytest.mark.ruling("ST12-003#1")
@pytest.mark.parametrize(("others", "zone"), [(2, "hand"), (1, "characters")])
def test_mihawk_counts_himself(others, zone):
    with Scenario(Board(hand=["ST12-003", "ST01-013"], characters=[ALLY] * others, don=3)) as table:
        table.play("ST12-003")
        if others == 1:
            table.choose("ST01-013")
        assert table.me["ST01-013"].zone == zone


@pytest.mark.ruling("ST12-011#1")
def test_sanji_keeps_his_power_when_the_hand_grows():
    with Scenario(Board(characters=[InPlay("ST12-011", don=1), "P-033"], hand=5)) as table:
        table.attack("Sanji")
        table.activate("P-033")
        table.end_turn()
        assert (len(table.me.hand), table.me["Sanji"].power) == (6, 5000)


@pytest.mark.ruling("ST12-011#2")
def test_sanji_gains_power_for_each_attack():
    with Scenario(Board(leader=InPlay("ST12-001", don=1), characters=[InPlay("ST12-011", don=1), VIVI])) as table:
        table.attack("ST12-011")
        table.attack(table.me.leader)
        table.accept()
        table.choose(VIVI, "ST12-011")
        table.attack("ST12-011")
        assert table.me["ST12-011"].power == 3000 + 1000 + 4000


@pytest.mark.ruling("ST13-001#1")
def test_sabo_reads_current_power():
    with Scenario(Board(leader=InPlay("ST13-001", don=1), characters=["ST03-012"], don=1)) as table:
        assert not table.can_activate(table.me.leader)
        table.give_don("Pacifista")
        table.activate(table.me.leader)
        assert table.me.life[0] == "Pacifista"


@pytest.mark.ruling("ST13-002#1")
def test_ace_trashes_face_up_life_however_it_got_there():
    with Scenario(Board(leader="ST13-002", life=[FILLER, FaceUp(ALLY), FILLER])) as table:
        table.end_turn()
        assert (table.me.trash, len(table.me.life)) == ([ALLY], 2)


@pytest.mark.ruling("ST13-003#1")
@pytest.mark.parametrize(("face_up", "zone"), [(True, "deck"), (False, "characters")])
def test_luffys_face_up_life_cards_have_no_trigger(face_up, zone):
    mine = Board(leader=LUFFY_LEADER, life=[FaceUp(PLAYS_ITSELF) if face_up else PLAYS_ITSELF])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        if not face_up:
            table.accept()
        assert table.me[PLAYS_ITSELF].zone == zone


@pytest.mark.ruling("ST13-003#2")
@pytest.mark.parametrize(("end", "paid"), [("Top", False), ("Bottom", True)])
def test_a_life_card_sent_under_the_deck_does_not_pay_makinos_cost(end, paid):
    mine = Board(leader=LUFFY_LEADER, hand=["ST13-012"], life=[FaceUp(ALLY), FRIEND, KAROO, FILLER], don=1)
    with Scenario(mine) as table:
        table.play("Makino")
        table.accept()
        table.choose(end)
        assert table.prompt == ("order_cards" if paid else None)
        table.keep_order()
        assert table.me[ALLY].zone == ("life" if paid else "deck")


@pytest.mark.ruling("ST13-003#3")
def test_reject_deals_its_damage_and_luffys_life_card_goes_under_the_deck():
    with Scenario(Board(leader=LUFFY_LEADER, hand=["OP06-116"], life=[FaceUp(ALLY)], don=4), Board(life=1)) as table:
        table.play("Reject")
        table.choose(2)
        assert (table.opponent.life, table.me.life, table.me.deck[-1]) == ([], [], ALLY)


@pytest.mark.ruling("ST13-003#4")
def test_luffy_may_take_one_card_from_hand_and_one_from_the_trash():
    mine = Board(leader=InPlay(LUFFY_LEADER, don=2), hand=[FILLER, "ST13-011"], trash=["ST13-016"], life=0)
    with Scenario(mine) as table:
        table.activate(table.me.leader)
        table.choose(FILLER, "ST13-011", "ST13-016")
        table.keep_order()
        assert [card.face_up for card in table.me.life] == [True, True]


@each_card("ST13-004#1", "ST13-016#1")
def test_life_cards_put_back_keep_their_faces(card):
    with Scenario(Board(hand=[card], life=[FaceUp(ALLY), FRIEND, KAROO], don=6)) as table:
        table.play(card)
        table.choose(KAROO)
        table.keep_order()
        assert [card for card in table.me.life if card.face_up] == [ALLY]


@pytest.mark.ruling("ST13-004#2")
def test_a_face_up_life_card_that_newgate_puts_on_the_deck_lies_face_down():
    with Scenario(Board(hand=["ST13-004"], life=[FaceUp(ALLY)], don=6)) as table:
        table.play("ST13-004")
        table.choose(ALLY)
        assert (table.me.deck[0], table.me.deck[0].face_up) == (ALLY, False)


@pytest.mark.ruling("ST13-009#1")
def test_shanks_may_turn_down_a_life_card_from_the_middle():
    with Scenario(Board(hand=["ST13-009"], life=[FaceUp(FRIEND), FaceUp(ALLY), FILLER], don=7), Board(hand=7)) as table:
        table.play("Shanks")
        table.accept()
        table.choose(ALLY, 1)
        assert ([card.face_up for card in table.me.life], len(table.opponent.life)) == ([True, False, False], 4)


@pytest.mark.ruling("ST13-011#1")
def test_ace_keeps_rush_when_life_rises():
    with Scenario(Board(hand=["ST13-011", "ST07-015"], life=2, don=10)) as table:
        table.play("ST13-011")
        table.play("Soul Pocus")
        table.choose(2)
        assert len(table.me.life) == 3
        assert table.can_attack("ST13-011")


@pytest.mark.ruling("ST13-012#1")
def test_makino_leaves_life_cards_facing_as_they_were():
    with Scenario(Board(hand=["ST13-012"], life=[FILLER, FaceUp(ALLY), FRIEND], don=1)) as table:
        table.play("Makino")
        table.accept()
        table.choose("Top", FRIEND)
        assert (table.me[ALLY].face_up, table.me[FRIEND].face_up) == (True, False)


@pytest.mark.ruling("ST13-017#1")
def test_flame_dragon_king_leaves_life_cards_facing_as_they_were():
    with Scenario(Board(hand=["ST13-017"], life=[FaceUp(ALLY), FRIEND], don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("ST13-017")
        table.choose(table.me.leader, FRIEND)
        assert (table.me[ALLY].face_up, table.me[FRIEND].face_up) == (True, False)


@pytest.mark.ruling("ST14-001#1")
def test_luffy_raises_costs_only_on_the_field():
    with Scenario(Board(leader=COSTS_PLUS_ONE, characters=[ALLY], hand=[ALLY], trash=[ALLY])) as table:
        assert [pile[0].cost for pile in (table.me.characters, table.me.hand, table.me.trash)] == [2, 1, 1]


@pytest.mark.ruling("ST14-001#2")
def test_luffy_loses_his_power_with_his_last_costly_character():
    mine = Board(leader=COSTS_PLUS_ONE, characters=[InPlay("ST03-009", rested=True)])
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        assert table.me.leader.power == 6000
        table.attack(GIANT, "ST03-009")
        assert table.me.leader.power == 5000


@pytest.mark.ruling("ST14-002#1")
def test_usopp_can_be_the_costly_character_himself():
    mine = Board(leader=raising_costs(5), characters=[InPlay("ST14-002", don=1)])
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.attack("Usopp")
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("ST14-003#1")
@pytest.mark.ruling("ST14-003#2")
def test_sanji_can_be_the_costly_character_himself():
    with Scenario(Board(leader=COSTS_PLUS_ONE, hand=["ST14-003"], don=5), Board(characters=[FOE])) as table:
        table.play("Sanji")
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("ST14-007#1")
def test_robin_can_be_the_costly_character_herself():
    with Scenario(Board(leader=raising_costs(2), hand=["ST14-007"], don=6), Board(characters=[GIANT])) as table:
        table.play("ST14-007")
        table.choose(GIANT)
        assert table.opponent[GIANT].cost == 3


@pytest.mark.ruling("ST14-009#1")
def test_franky_can_be_the_costly_character_himself():
    mine = Board(leader=COSTS_PLUS_ONE, characters=[InPlay("ST14-009", don=1), ALLY])
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        assert (table.me.characters, table.me["Franky"].power) == (["Franky"], 8000)
