import pytest

from optcg.testing import FILLER, Board, Scenario, invent
from props import (
    ALLY,
    BLACK_VORTEX,
    CREWMAN,
    DRAWS_ON_KO,
    FOE,
    FRIEND,
    GIANT,
    ICE_AGE,
    PLAYS_ITSELF,
    RAGING_TIGER,
    RIVAL,
    SABLES,
    invent_event,
    leader_of,
)

from .marks import each_card

BIG_MOM = leader_of("Big Mom Pirates")


@pytest.mark.ruling("OP17-058#1")
def test_kaido_can_wait_for_a_later_attack():
    with Scenario(Board(leader="OP17-058", don=1), Board(characters=[FOE, RIVAL]), turn_player="opponent") as table:
        table.attack(FOE)
        table.decline()
        table.attack(RIVAL)
        table.accept()
        table.choose(RIVAL)
        assert (table.opponent[RIVAL].power, len(table.me.life)) == (3000, 4)


@pytest.mark.ruling("OP17-075#1")
def test_drake_trashes_a_card_that_neither_player_can_aim_at():
    trashed = set()
    for seed in range(12):
        with Scenario(Board(hand=["OP17-075"], don=2), Board(hand=[FOE, RIVAL]), seed=seed) as table:
            table.play("X.Drake")
            table.accept()
            assert len(table.opponent.trash) == 1
            trashed.add(table.opponent.trash[0].number)
    assert trashed == {FOE.id, RIVAL.id}


@pytest.mark.ruling("OP17-079#1")
def test_negating_luffy_takes_blocker_from_his_characters():
    with Scenario(Board(leader="OP17-079", characters=["OP17-085"]), Board(life=[BLACK_VORTEX])) as table:
        assert table.me["Dorry"].keywords == {"blocker"}
        table.attack(table.me.leader)
        table.accept()
        table.choose(table.me.leader)
        assert table.me["Dorry"].keywords == set()


@pytest.mark.ruling("OP17-079#2")
@pytest.mark.parametrize(("card", "blocks"), [(invent(name="Colossus", cost=12), True), ("OP17-085", False)])
def test_a_negated_character_blocks_for_luffy_only_if_it_still_costs_twelve(card, blocks):
    theirs = Board(leader=leader_of("Blackbeard Pirates"), hand=["OP09-098"], don=4)
    with Scenario(Board(leader="OP17-079", characters=[card]), theirs, turn_player="opponent") as table:
        table.play("Black Hole")
        table.choose(card)
        table.attack(table.opponent.leader)
        assert table.offered == ([card] if blocks else [])
        table.skip_defence()


@pytest.mark.parametrize(
    ("card", "printed"),
    [
        pytest.param("OP17-085", 5, marks=pytest.mark.ruling("OP17-085#1")),
        pytest.param("OP17-094", 1, marks=pytest.mark.ruling("OP17-094#1")),
        pytest.param("OP17-119", 6, marks=pytest.mark.ruling("OP17-119#3")),
    ],
)
def test_a_giant_costs_twelve_more_only_on_the_field(card, printed):
    with Scenario(Board(leader="OP17-079", characters=[card], hand=[card], trash=[card], deck=[card])) as table:
        assert [pile[0].cost for pile in (table.me.hand, table.me.trash, table.me.deck)] == [printed] * 3
        assert table.me.characters[0].cost == printed + 12


@pytest.mark.ruling("OP17-091#1")
def test_the_opponent_picks_what_brook_makes_them_trash():
    with Scenario(Board(hand=["OP17-091"], characters=["OP17-085"], don=2), Board(hand=[FOE, RIVAL])) as table:
        table.play("Brook")
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert table.opponent.trash == [RIVAL]


@pytest.mark.parametrize(
    "targets",
    [
        pytest.param(["OP17-095"], marks=pytest.mark.ruling("OP17-095#1")),
        pytest.param([ALLY, FRIEND], marks=pytest.mark.ruling("OP17-095#2")),
    ],
)
def test_zoro_saves_himself_or_several_for_three_cards(targets):
    mine = Board(characters=["OP17-095", ALLY, FRIEND], trash=6)
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose(*targets)
        if len(targets) == 1:
            table.decline()
        table.accept()
        table.keep_order()
        assert (len(table.me.characters), len(table.me.trash)) == (3, 3)


@pytest.mark.ruling("OP17-097#1")
def test_the_cost_reduction_misses_characters_played_later():
    with Scenario(Board(hand=["OP17-097"], don=1), Board(characters=[GIANT], life=[PLAYS_ITSELF])) as table:
        table.play("OP17-097")
        table.attack(table.me.leader)
        table.accept()
        assert (table.opponent[GIANT].cost, table.opponent[PLAYS_ITSELF].cost) == (7, 5)


@pytest.mark.parametrize(
    "cards",
    [pytest.param(2, marks=pytest.mark.ruling("OP17-099#1")), pytest.param(1, marks=pytest.mark.ruling("OP17-099#2"))],
)
def test_linlins_player_trashes_again_if_they_can_and_gains_life(cards):
    with Scenario(Board(leader="OP17-099", hand=cards, deck=[ALLY]), Board(hand=[FOE])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert table.asked == table.opponent
        table.choose(1)
        table.choose(1)
        assert (table.me.hand, table.me.life[0], table.opponent.trash) == ([], ALLY, [])


@pytest.mark.ruling("OP17-099#3")
def test_linlin_trashes_a_random_card_from_the_opponents_hand():
    trashed = set()
    for seed in range(12):
        with Scenario(Board(leader="OP17-099", hand=1), Board(hand=[FOE, RIVAL]), seed=seed) as table:
            table.attack(table.me.leader)
            table.accept()
            table.choose(2)
            assert len(table.opponent.trash) == 1
            trashed.add(table.opponent.trash[0].number)
    assert trashed == {FOE.id, RIVAL.id}


@pytest.mark.ruling("OP17-103#1")
def test_katakuri_adds_life_with_nobody_to_weaken():
    with Scenario(Board(leader=BIG_MOM, hand=["OP17-103"], don=6)) as table:
        table.play("OP17-103")
        table.choose(1)
        assert len(table.me.life) == 6


@each_card("OP17-103#2", "OP17-104#1", "OP17-106#2", "OP17-110#2", "OP17-114#1")
def test_a_your_turn_on_play_effect_sleeps_on_the_opponents_turn(card):
    mine = Board(leader=BIG_MOM, life=[card], hand=[card, invent(types=["Big Mom Pirates"])], don=8)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        assert (table.me.characters, table.me.life, table.prompt) == ([card], [], None)
        table.end_turn()
        table.play(card)
        assert table.game.decision.source.number == card
        table.decline()


@pytest.mark.ruling("OP17-105#1")
def test_chiffon_needs_a_real_trigger_not_a_mention_of_one():
    theirs = Board(characters=["OP17-105", "OP17-112", PLAYS_ITSELF])
    with Scenario(Board(hand=["OP17-105", SABLES], don=5), theirs) as table:
        table.play("OP17-105")
        table.accept()
        assert table.offered == [PLAYS_ITSELF]
        table.choose(PLAYS_ITSELF)
        assert table.opponent.hand == [PLAYS_ITSELF]


@pytest.mark.ruling("OP17-106#1")
def test_the_opponent_picks_what_smoothie_makes_them_trash():
    with Scenario(Board(hand=["OP17-106"], don=7), Board(hand=[FOE, RIVAL])) as table:
        table.play("OP17-106")
        table.accept()
        table.choose(1)
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert table.opponent.trash == [RIVAL]


@pytest.mark.ruling("OP17-110#1")
def test_perospero_gains_rush_himself():
    pirate = invent(types=["Big Mom Pirates"])
    with Scenario(Board(hand=["OP17-110", pirate], don=7)) as table:
        table.play("OP17-110")
        table.choose(pirate)
        assert (table.can_attack("OP17-110"), table.can_attack(pirate)) == (True, False)


@pytest.mark.ruling("OP17-112#1")
def test_linlins_player_picks_the_mode():
    with Scenario(Board(hand=["OP17-112"], don=10)) as table:
        table.play("OP17-112")
        assert (table.prompt, table.asked) == ("mode", table.me)
        table.choose(2, 1)
        assert (len(table.opponent.life), len(table.opponent.hand)) == (4, 1)


@pytest.mark.ruling("OP17-112#2")
def test_a_character_that_linlin_raises_no_longer_has_4000_base_power():
    sniper = invent_event("[Trigger] K.O. up to 1 of your opponent's Characters with 4000 base power or less.")
    with Scenario(Board(characters=["OP17-112", "OP17-104", DRAWS_ON_KO]), Board(life=[sniper])) as table:
        assert table.me["OP17-104"].base_power == 8000
        table.attack(table.me.leader)
        table.accept()
        assert table.offered == [DRAWS_ON_KO]
        table.decline()


@pytest.mark.ruling("OP17-117#1")
@pytest.mark.parametrize("pays", [True, False])
def test_the_opponent_decides_whether_to_pay_off_maser_saber(pays):
    with Scenario(Board(life=["OP17-117"]), Board(characters=[FOE], hand=3), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.asked == table.opponent
        if pays:
            table.accept()
        else:
            table.decline()
        if not pays:
            assert table.asked == table.me
            table.choose(FOE)
        assert table.opponent.trash == ([FILLER] * 3 if pays else [FOE])


@pytest.mark.ruling("OP17-118#1")
@pytest.mark.parametrize(("characters", "counter"), [([], 0), ([ALLY], 2000)])
def test_xebec_has_no_counter_without_characters(characters, counter):
    with Scenario(Board(characters=characters, hand=["OP17-118"]), turn_player="opponent") as table:
        assert table.me["OP17-118"].counter == counter


@pytest.mark.ruling("OP17-118#2")
def test_xebec_may_play_a_single_card():
    with Scenario(Board(hand=["OP17-118", CREWMAN], don=10)) as table:
        table.play("OP17-118")
        table.choose(CREWMAN)
        assert table.me.characters == ["OP17-118", CREWMAN]


@pytest.mark.ruling("OP17-119#1")
@pytest.mark.ruling("OP17-119#2")
def test_loki_knocks_out_any_number_within_the_total_even_at_cost_zero():
    trio = invent(name="Trio", cost=3)
    theirs = Board(characters=[FOE, RIVAL, trio, PLAYS_ITSELF])
    with Scenario(Board(hand=["OP17-119", ICE_AGE], don=7), theirs) as table:
        table.play(ICE_AGE)
        table.choose(PLAYS_ITSELF)
        table.play("Loki")
        table.choose(trio, FOE, PLAYS_ITSELF)
        assert table.opponent.characters == [RIVAL]
