import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    EVERYONE,
    FOE,
    FRIEND,
    GIANT,
    GUARD_POINT,
    ICE_AGE,
    JET_PISTOL,
    PAD_CANNON,
    POWER_2000,
    RAGING_TIGER,
    SABLES,
    leader_of,
)

ENEL = "OP15-058"
SKY_WARRIOR = invent(name="Sky Warrior", power=6000, types=["Sky Island"])
LUFFY = "OP15-119"  # 7000 power


@pytest.mark.parametrize(
    ("card", "after"),
    [
        pytest.param("OP15-064", (True, 5000), marks=pytest.mark.ruling("OP15-064#1")),
        pytest.param("OP15-072", (False, 2000), marks=pytest.mark.ruling("OP15-072#1")),
    ],
)
def test_a_leader_with_every_name_stands_in_for_both_siblings(card, after):
    with Scenario(Board(leader=EVERYONE, characters=[card], don=2), Board(characters=[FOE])) as table:
        table.activate(card)
        table.choose(FOE)
        assert (table.opponent[FOE].rested, table.opponent[FOE].power) == after


@pytest.mark.ruling("OP15-066#1")
@pytest.mark.parametrize(("end", "place"), [("Top", slice(2)), ("Bottom", slice(-2, None))])
def test_satori_sends_both_cards_to_the_same_end(end, place):
    with Scenario(Board(characters=["OP15-066"], deck=[ALLY, FRIEND])) as table:
        table.attack("Satori")
        table.choose(end)
        table.keep_order()
        assert set(table.me.deck[place]) == {table.me[ALLY], table.me[FRIEND]}


@pytest.mark.parametrize(
    ("card", "paid"),
    [
        pytest.param("OP15-069", (1, 2, 5), marks=pytest.mark.ruling("OP15-069#1")),
        pytest.param("OP15-090", (2, 1, 5), marks=pytest.mark.ruling("OP15-090#1")),
        pytest.param("OP15-105", (2, 3, 4), marks=pytest.mark.ruling("OP15-105#2")),
    ],
)
def test_a_guardian_can_save_itself(card, paid):
    mine = Board(characters=[card], don=2, hand=2)
    with Scenario(mine, Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose(card)
        table.accept()
        assert table.me.characters == [card]
        assert (table.me.don, len(table.me.hand), len(table.me.life)) == paid


@pytest.mark.parametrize(
    ("card", "paid"),
    [
        pytest.param("OP15-069", (1, 2, 5), marks=pytest.mark.ruling("OP15-069#2")),
        pytest.param("OP15-090", (2, 1, 5), marks=pytest.mark.ruling("OP15-090#2")),
        pytest.param("OP15-105", (2, 3, 4), marks=pytest.mark.ruling("OP15-105#1")),
    ],
)
@pytest.mark.parametrize("saves", [True, False])
def test_a_guardian_saves_both_for_one_payment_or_neither(card, paid, saves):
    mine = Board(characters=[card, ALLY, FRIEND], don=2, hand=2)
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose(ALLY, FRIEND)
        if saves:
            table.accept()
        else:
            table.decline()
        table.keep_order()
        assert len(table.me.characters) == (3 if saves else 1)
        assert (table.me.don, len(table.me.hand), len(table.me.life)) == (paid if saves else (2, 2, 5))


@pytest.mark.parametrize(
    ("card", "keyword"),
    [
        pytest.param("OP15-070", "unblockable", marks=pytest.mark.ruling("OP15-070#1")),
        pytest.param("OP15-071", "double_attack", marks=pytest.mark.ruling("OP15-071#1")),
    ],
)
def test_a_priests_beast_strengthens_a_leader_with_every_name(card, keyword):
    with Scenario(Board(leader=EVERYONE, characters=[card]), turn_player="opponent") as table:
        assert (table.me.leader.base_power, table.me.leader.keywords) == (6000, {keyword})


@pytest.mark.ruling("OP15-073#1")
def test_yama_plays_only_cards_of_cost_one():
    dear = [invent(name="Heavenly Warriors", cost=2), invent(cost=2, types=["Vassals"])]
    with Scenario(Board(hand=["OP15-073", "OP15-068", "OP15-066", *dear], don=3)) as table:
        table.play("Yama")
        assert table.offered == ["OP15-068", "OP15-066"]
        table.decline()


@pytest.mark.parametrize(
    ("card", "left"),
    [
        pytest.param("OP15-074", 1, marks=pytest.mark.ruling("OP15-074#1")),
        pytest.param("OP15-077", 1, marks=pytest.mark.ruling("OP15-077#1")),
        pytest.param("OP15-078", 0, marks=pytest.mark.ruling("OP15-078#1")),
    ],
)
def test_enels_events_draw_with_no_character_to_pick(card, left):
    with Scenario(Board(leader=ENEL, hand=[card], don=2)) as table:
        table.play(card)
        table.accept()
        assert (table.me.hand, table.me.don) == ([FILLER], left)


@pytest.mark.ruling("OP15-075#1")
def test_el_thor_gives_power_with_nothing_to_ko():
    with Scenario(Board(leader=ENEL, hand=["OP15-075"], don=1)) as table:
        table.play("El Thor")
        table.accept()
        table.choose(table.me.leader)
        assert (table.me.leader.power, table.me.don) == (6000, 0)


@pytest.mark.ruling("OP15-080#1")
@pytest.mark.parametrize("pays_with_himself", [True, False])
def test_oars_may_go_under_the_deck_himself_and_then_stays_there(pays_with_himself):
    mine = Board(characters=["OP15-080"], trash=[ALLY, FRIEND, POWER_2000])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Oars")
        table.accept()
        table.choose(ALLY, FRIEND, "Oars" if pays_with_himself else POWER_2000)
        table.keep_order()
        assert table.me["Oars"].zone == ("deck" if pays_with_himself else "characters")


@pytest.mark.ruling("OP15-080#2")
@pytest.mark.parametrize(("leader", "power"), [(EVERYONE, 0), (leader_of(name="Gecko Moria"), 7000)])
def test_a_leader_with_every_name_is_another_oars(leader, power):
    with Scenario(Board(leader=InPlay(leader, don=5), characters=["OP15-080"])) as table:
        assert table.me["OP15-080"].power == power


@pytest.mark.ruling("OP15-082#1")
def test_lola_can_take_herself_back():
    with Scenario(Board(characters=["OP15-082"]), Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("OP15-082")
        table.choose("OP15-082")
        assert table.me.hand == ["OP15-082"]


@pytest.mark.ruling("OP15-083#1")
def test_spoil_is_the_fifteenth_card_in_the_trash():
    with Scenario(Board(characters=["OP15-083"], trash=14, rested_don=1)) as table:
        table.activate("Spoil")
        table.choose(table.me.leader)
        assert table.me.leader.don == 1


@pytest.mark.ruling("OP15-088#1")
def test_docking_six_plays_a_card_it_has_just_trashed():
    with Scenario(Board(hand=["OP15-088"], deck=[BLOCKER], don=5)) as table:
        table.play("OP15-088")
        table.accept()
        table.choose(BLOCKER)
        assert table.me.characters == ["OP15-088", BLOCKER]


@pytest.mark.ruling("OP15-092#1")
def test_luffy_has_all_three_effects_at_thirty_cards():
    with Scenario(Board(characters=["OP15-092"], trash=30), turn_player="opponent") as table:
        luffy = table.me["OP15-092"]
        assert (luffy.base_power, luffy.cost, table.me.leader.base_power, luffy.power) == (9000, 17, 7000, 10000)


@pytest.mark.ruling("OP15-093#1")
def test_the_risky_brothers_are_the_fifteenth_card_in_the_trash():
    slash_proof = invent("This Character cannot be K.O.'d in battle by <Slash> attribute Characters.")
    mine = Board(characters=["OP15-093", InPlay("P-001", played_this_turn=True)], trash=14)
    with Scenario(mine, Board(characters=[InPlay(slash_proof, rested=True)])) as table:
        table.activate("OP15-093")
        table.choose("P-001")
        table.attack("P-001", slash_proof)
        assert table.opponent.characters == [slash_proof]


@pytest.mark.ruling("OP15-094#1")
def test_zoro_takes_the_place_of_two_crewmates():
    mine = Board(characters=["OP15-094", BLOCKER, "ST01-007"])
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose(BLOCKER, "ST01-007")
        table.accept()
        assert (table.me.characters, table.me.trash) == ([BLOCKER, "ST01-007"], ["OP15-094"])


@pytest.mark.ruling("OP15-095#1")
def test_gum_gum_storm_counts_itself_as_a_main_event():
    with Scenario(Board(leader="ST01-001", hand=["OP15-095"], trash=14, don=2)) as table:
        table.play("OP15-095")
        table.accept()
        table.choose(table.me.leader)
        assert table.me.leader.power == 8000


@pytest.mark.ruling("OP15-095#1")
def test_gum_gum_storm_counts_itself_as_a_counter():
    mine = Board(hand=["OP15-095"], trash=14, don=1)
    with Scenario(mine, Board(leader=InPlay(don=3)), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP15-095")
        table.choose(table.me.leader)
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP15-097#1")
def test_embarrassing_counts_itself_when_played_from_hand():
    with Scenario(Board(hand=["OP15-097"], trash=9, don=1), Board(characters=[FOE])) as table:
        table.play("OP15-097")
        table.choose(FOE)
        table.end_turn()
        assert not table.can_attack(FOE)


@pytest.mark.ruling("OP15-097#1")
@pytest.mark.parametrize("trash", [9, 10])
def test_embarrassing_does_not_count_itself_as_a_trigger(trash):
    with Scenario(Board(life=["OP15-097"], trash=trash), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        if trash == 10:
            table.choose(FOE)
        assert table.can_attack(FOE) == (trash == 9)


@pytest.mark.ruling("OP15-098#1")
def test_luffy_saves_two_sky_islanders_with_one_life_card():
    mine = Board(leader="OP15-098", characters=[SKY_WARRIOR, "OP15-113"])
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose(SKY_WARRIOR, "OP15-113")
        table.accept()
        assert (len(table.me.characters), len(table.me.life), len(table.me.hand)) == (2, 4, 1)


@pytest.mark.ruling("OP15-098#2")
@pytest.mark.parametrize(("life", "zone"), [(0, "trash"), (1, "characters")])
def test_luffy_needs_a_life_card_to_save_anyone(life, zone):
    mine = Board(leader="OP15-098", characters=[SKY_WARRIOR], life=life)
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose(SKY_WARRIOR)
        if life:
            table.accept()
        assert table.me[SKY_WARRIOR].zone == zone


@pytest.mark.ruling("OP15-100#1")
def test_kamakiri_may_stay_and_do_nothing():
    with Scenario(Board(hand=["OP15-100"], don=5), Board(characters=[FOE])) as table:
        table.play("Kamakiri")
        table.decline()
        assert (table.me.characters, len(table.me.life), table.opponent.characters) == (["Kamakiri"], 5, [FOE])


@pytest.mark.ruling("OP15-100#2")
@pytest.mark.parametrize(("life", "zone"), [(0, "characters"), (1, "trash")])
def test_kamakiri_needs_a_life_card(life, zone):
    with Scenario(Board(hand=["OP15-100"], don=5, life=life), Board(characters=[FOE])) as table:
        table.play("Kamakiri")
        if life:
            table.accept()
            table.choose(FOE)
        assert table.opponent[FOE].zone == zone


@pytest.mark.ruling("OP15-109#1")
@pytest.mark.parametrize(("life", "zones"), [(0, ("deck", "hand")), (1, ("life", "characters"))])
def test_robin_needs_a_life_card_for_any_of_her_effect(life, zones):
    with Scenario(Board(leader="ST01-001", hand=["OP15-109", SKY_WARRIOR], deck=[ALLY], don=7, life=life)) as table:
        table.play("OP15-109")
        if life:
            table.accept()
            table.choose(1, SKY_WARRIOR)
        assert (table.me[ALLY].zone, table.me[SKY_WARRIOR].zone) == zones


@pytest.mark.ruling("OP15-113#1")
@pytest.mark.parametrize("cards", [0, 1])
def test_zoro_needs_a_card_to_trash(cards):
    with Scenario(Board(hand=["OP15-113", *[FILLER] * cards], don=4)) as table:
        table.play("OP15-113")
        if cards:
            table.accept()
            table.choose(1)
        assert len(table.me.life) == 5 + cards


@pytest.mark.ruling("OP15-114#1")
@pytest.mark.parametrize(
    ("life", "zone"), [([], "characters"), ([FaceUp(), FILLER], "characters"), ([FILLER], "trash")]
)
def test_wyper_needs_a_face_down_top_life_card(life, zone):
    with Scenario(Board(hand=["OP15-114"], don=5, life=life), Board(characters=[POWER_2000])) as table:
        table.play("Wyper")
        if zone == "trash":
            table.accept()
        assert table.opponent[POWER_2000].zone == zone


@pytest.mark.ruling("OP15-116#1")
@pytest.mark.parametrize(("life", "cards"), [(0, 1), (1, 0)])
def test_golden_rifle_adds_life_with_no_life_or_no_hand(life, cards):
    mine = Board(leader="ST01-001", hand=["OP15-116", *[FILLER] * cards], life=life, deck=[ALLY], don=1)
    with Scenario(mine) as table:
        table.play("OP15-116")
        table.choose(1)
        assert (table.me.life, table.me.hand) == ([ALLY], [])


@pytest.mark.ruling("OP15-116#2")
@pytest.mark.parametrize(("crew", "zones"), [("Navy", ("deck", "hand")), ("Straw Hat Crew", ("life", "trash"))])
def test_all_of_golden_rifle_needs_a_straw_hat_leader(crew, zones):
    with Scenario(Board(leader=leader_of(crew), hand=["OP15-116", FRIEND], deck=[ALLY], don=1)) as table:
        table.play("OP15-116")
        if crew != "Navy":
            table.choose(1)
        assert (table.me[ALLY].zone, table.me[FRIEND].zone) == zones


@pytest.mark.parametrize(
    ("life", "power"),
    [
        pytest.param([FaceUp(GIANT)], 15000, marks=pytest.mark.ruling("OP15-119#1")),
        pytest.param([], 7000, marks=pytest.mark.ruling("OP15-119#6")),
    ],
)
def test_luffy_reveals_even_a_face_up_life_card_but_needs_one(life, power):
    mine = Board(characters=[LUFFY], life=life)
    with Scenario(mine, Board(hand=["OP15-056"], don=7), turn_player="opponent") as table:
        table.play("OP15-056")
        if life:
            table.choose(1)
        assert table.me[LUFFY].power == power


@pytest.mark.ruling("OP15-119#2")
def test_luffy_answers_an_event_that_sabo_activates():
    theirs = Board(leader=leader_of("Dressrosa"), hand=["OP15-046", "OP15-056"], don=7)
    with Scenario(Board(characters=[LUFFY], life=[GIANT]), theirs, turn_player="opponent") as table:
        table.play("Sabo")
        table.choose("OP15-056", 1)
        assert table.me[LUFFY].power == 15000


@pytest.mark.ruling("OP15-119#3")
def test_luffy_ignores_a_main_effect_that_reiju_takes_from_the_trash():
    theirs = Board(leader=leader_of(name="Sanji"), hand=["EB03-031", ICE_AGE], trash=["OP15-056"], don=6)
    with Scenario(Board(characters=[LUFFY], life=[GIANT]), theirs, turn_player="opponent") as table:
        table.play("EB03-031")
        table.accept()
        table.choose("rested DON", "OP15-056")
        assert (len(table.opponent.hand), table.prompt, table.me[LUFFY].power) == (3, None, 7000)
        table.play(ICE_AGE)
        table.decline()
        table.choose(1)
        assert table.me[LUFFY].power == 15000


@pytest.mark.parametrize(
    "event",
    [
        pytest.param(GUARD_POINT, marks=pytest.mark.ruling("OP15-119#4")),
        pytest.param(SABLES, marks=pytest.mark.ruling("OP15-119#5")),
        pytest.param(PAD_CANNON, marks=pytest.mark.ruling("OP15-119#5")),
    ],
)
def test_luffy_ignores_an_events_trigger(event):
    with Scenario(Board(characters=[LUFFY, ALLY], life=[GIANT]), Board(life=[event], characters=[BLOCKER])) as table:
        table.attack(table.me.leader)
        table.decline()
        table.accept()
        table.decline()
        assert (table.opponent.trash, table.prompt, table.me[LUFFY].power) == ([event], None, 7000)
        table.attack(ALLY)
        table.block(BLOCKER)
        table.choose(1)
        assert table.me[LUFFY].power == 15000
