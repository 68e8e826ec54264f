import pytest

from optcg.events import Shuffled
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    COST_2,
    COST_3,
    COST_5,
    COST_8,
    COST_9,
    FOE,
    JET_PISTOL,
    KAROO,
    LIFE_SANJI,
    OTAMA,
    POWER_9000,
    RIVAL,
    SABLES,
    TSURU,
    YAMATO,
    leader_of,
)

from .marks import each_card

WHITEBEARD = leader_of("Whitebeard Pirates")


@pytest.mark.ruling("OP02-001#1")
@pytest.mark.parametrize(("life", "hand"), [(0, 0), (1, 1)])
def test_newgate_loses_nothing_at_the_end_of_a_turn_with_no_life(life, hand):
    with Scenario(Board(leader="OP02-001", life=life)) as table:
        table.end_turn()
        assert (table.outcome, table.me.life, len(table.me.hand)) == (None, [], hand)


@pytest.mark.ruling("OP02-002#1")
def test_garp_goes_by_the_current_cost():
    with Scenario(Board(leader="OP02-002", hand=[TSURU], don=2), Board(characters=[COST_8, COST_9])) as table:
        table.play(TSURU)
        table.choose(COST_9)
        table.give_don("OP02-002")
        assert table.offered == [COST_9]
        table.choose(COST_9)
        assert table.opponent[COST_9].cost == 6


@pytest.mark.ruling("OP02-002#2")
def test_garp_works_once_for_each_don_given():
    with Scenario(Board(leader="OP02-002", hand=["ST01-011"], don=2), Board(characters=[COST_5])) as table:
        table.play("ST01-011")
        table.choose(table.me.leader, 2, COST_5, COST_5)
        assert table.opponent[COST_5].cost == 3


@each_card("OP02-004#1", "OP02-023#2")
def test_a_life_card_cannot_be_taken_as_a_cost_once_that_is_forbidden(card):
    with Scenario(Board(hand=[card], characters=[LIFE_SANJI], life=3, don=9)) as table:
        assert table.can_activate(LIFE_SANJI)
        table.play(card)
        if card == "OP02-004":
            table.choose(table.me.leader)
        assert not table.can_activate(LIFE_SANJI)


@pytest.mark.ruling("OP02-009#1")
@pytest.mark.parametrize("life", [0, 3])
def test_squard_weakens_though_no_life_card_can_be_taken(life):
    mine = Board(leader=WHITEBEARD, hand=["OP02-009", "OP02-023"], life=life, don=4)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("OP02-023")  # no Life cards to hand this turn
        table.play("OP02-009")
        table.choose(FOE)
        assert (table.opponent[FOE].power, table.me.hand, len(table.me.life)) == (1000, [], life)


@pytest.mark.ruling("OP02-009#2", "OP02-009#3")
def test_squard_takes_a_life_card_even_if_it_weakens_nobody():
    with Scenario(Board(leader=WHITEBEARD, hand=["OP02-009"], don=3), Board(characters=[FOE])) as table:
        table.play("OP02-009")
        assert table.prompt == "pick"
        table.decline()
        assert (table.opponent[FOE].power, len(table.me.life), len(table.me.hand)) == (5000, 4, 1)


@pytest.mark.ruling("OP02-013#1")
def test_ace_gains_rush_without_weakening_anyone():
    with Scenario(Board(leader=WHITEBEARD, hand=["OP02-013"], don=7), Board(characters=[FOE])) as table:
        table.play("OP02-013")
        table.decline()
        assert table.can_attack("OP02-013")


@pytest.mark.ruling("OP02-013#2")
def test_ace_weakens_under_any_leader_but_gains_no_rush():
    with Scenario(Board(hand=["OP02-013"], don=7), Board(characters=[FOE])) as table:
        table.play("OP02-013")
        table.choose(FOE)
        assert table.opponent[FOE].power == 2000
        assert not table.can_attack("OP02-013")


@pytest.mark.ruling("OP02-013#3")
def test_ace_weakens_two_different_characters():
    with Scenario(Board(hand=["OP02-013"], don=7), Board(characters=[FOE, RIVAL])) as table:
        table.play("OP02-013")
        table.choose(FOE)
        assert table.offered == [RIVAL]
        table.choose(RIVAL)
        assert table.opponent[FOE].power == table.opponent[RIVAL].power == 2000


@pytest.mark.ruling("OP02-018#1")
def test_marco_comes_back_without_its_lost_power():
    mine = Board(characters=[InPlay("OP02-018", rested=True)], hand=["OP02-003"], life=2)
    with Scenario(mine, Board(hand=[OTAMA], don=1), turn_player="opponent") as table:
        table.play(OTAMA)
        table.choose("OP02-018")
        assert table.me["OP02-018"].power == 3000
        table.attack(table.opponent.leader, "OP02-018")
        table.skip_defence()
        table.accept()
        assert (table.me["OP02-018"].zone, table.me["OP02-018"].power) == ("characters", 5000)


@pytest.mark.ruling("OP02-023#1", "OP02-023#3")
@pytest.mark.parametrize(("life", "can_take_life"), [(3, False), (4, True)])
def test_i_still_love_you_works_only_with_three_life_or_less_now(life, can_take_life):
    with Scenario(Board(hand=["OP02-023"], characters=[LIFE_SANJI], life=life, don=1)) as table:
        table.play("OP02-023")
        assert table.me.trash == ["OP02-023"]
        assert table.can_activate(LIFE_SANJI) == can_take_life


@pytest.mark.ruling("OP02-024#1", "OP02-024#2")
def test_moby_dick_boosts_each_newgate_once():
    with Scenario(Board(leader="OP02-001", characters=["OP02-004"], stage="OP02-024", life=1)) as table:
        assert (table.me.leader.power, table.me["OP02-004"].power) == (8000, 12000)


@pytest.mark.ruling("OP02-026#1")
@pytest.mark.parametrize(("others", "active"), [(3, 0), (2, 2)])
def test_sanji_counts_the_character_just_played(others, active):
    with Scenario(Board(leader="OP02-026", characters=[ALLY] * others, hand=[KAROO], don=1, rested_don=1)) as table:
        table.play(KAROO)
        if active:
            table.choose(2)
        assert table.me.don == active


@pytest.mark.ruling("OP02-026#2")
def test_sanjis_effect_cannot_be_saved_for_later():
    with Scenario(Board(leader="OP02-026", hand=[KAROO, KAROO], don=2)) as table:
        table.play(KAROO)
        assert table.prompt == "number"
        table.decline()
        table.play(KAROO)
        assert (table.prompt, table.me.don) == (None, 0)


@pytest.mark.ruling("OP02-026#3")
def test_sanji_works_in_the_opponents_turn():
    agent = invent(types=["Baroque Works"])
    mine = Board(leader="OP02-026", characters=[ALLY, ALLY], hand=["OP01-087", agent], don=2)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP01-087")
        table.choose(agent, 2)
        assert table.me.don == 2


@pytest.mark.ruling("OP02-027#1")
@pytest.mark.parametrize(
    "removal", [JET_PISTOL, SABLES, "OP01-070", invent("[On Play] Trash up to 1 of your opponent's Characters.")]
)
def test_inuarashi_is_safe_from_every_kind_of_removal(removal):
    for active_don, stays in ((0, True), (1, False)):
        theirs = Board(characters=["OP02-027"], don=active_don, rested_don=2)
        with Scenario(Board(hand=[removal], don=9), theirs) as table:
            table.play(removal)
            table.choose("OP02-027")
            assert (table.opponent.characters == ["OP02-027"]) == stays


@pytest.mark.ruling("OP02-027#2")
@pytest.mark.parametrize(("given", "stays"), [(0, True), (1, False)])
def test_a_given_don_is_not_a_rested_don_for_inuarashi(given, stays):
    mine = Board(hand=[JET_PISTOL], don=4)
    with Scenario(mine, Board(leader=InPlay(don=given), characters=["OP02-027"], rested_don=2)) as table:
        table.play(JET_PISTOL)
        table.choose("OP02-027")
        assert (table.opponent.characters == ["OP02-027"]) == stays


@pytest.mark.ruling("OP02-030#1")
def test_oden_fetches_a_cost_of_exactly_three():
    mine = Board(characters=[InPlay("OP02-030", rested=True)], deck=["OP01-036", "OP01-043"])
    with Scenario(mine, Board(characters=[POWER_9000]), turn_player="opponent") as table:
        table.attack(POWER_9000, "OP02-030")
        assert table.offered == ["OP01-043"]
        table.choose("OP01-043")


@pytest.mark.ruling("OP02-030#2")
def test_oden_shuffles_even_if_it_fetches_nothing():
    mine = Board(characters=[InPlay("OP02-030", rested=True)], deck=["OP01-043"])
    with Scenario(mine, Board(characters=[POWER_9000]), turn_player="opponent") as table:
        table.attack(POWER_9000, "OP02-030")
        table.decline()
        assert Shuffled(table.me.seat) in table.game.events()


@pytest.mark.ruling("OP02-031#1")
@pytest.mark.parametrize(("other", "blocks"), [(YAMATO, True), (ALLY, False)])
def test_toki_accepts_a_character_that_is_also_named_oden(other, blocks):
    with Scenario(Board(characters=["OP02-031", other])) as table:
        assert ("blocker" in table.me["OP02-031"].keywords) == blocks


@pytest.mark.ruling("OP02-035#1")
def test_law_plays_a_cost_of_exactly_three():
    with Scenario(Board(characters=["OP02-035"], hand=[COST_2, COST_3], don=1)) as table:
        table.activate("OP02-035")
        assert table.offered == [COST_3]
        table.choose(COST_3)


@pytest.mark.ruling("OP02-049#1")
def test_ivankov_draws_after_another_end_of_turn_effect_empties_the_hand():
    with Scenario(Board(leader="OP02-049", characters=[InPlay("OP02-065", rested=True)], hand=[ALLY])) as table:
        table.end_turn()
        table.choose("OP02-065")
        table.accept()
        assert table.me.hand == [FILLER, FILLER]


@pytest.mark.ruling("OP02-049#2")
def test_ivankovs_draw_is_compulsory():
    with Scenario(Board(leader="OP02-049")) as table:
        table.end_turn()
        assert (table.prompt, len(table.me.hand)) == (None, 2)


@pytest.mark.ruling("OP02-051#1", "OP02-051#2")
def test_ivankov_keeps_a_large_hand_and_still_plays_a_character():
    with Scenario(Board(hand=["OP02-051", "OP02-053", *[FILLER] * 4], don=7)) as table:
        table.play("OP02-051")
        assert len(table.me.hand) == 5
        table.choose("OP02-053")
        assert (table.me.characters, table.me.trash) == (["OP02-051", "OP02-053"], [])


@pytest.mark.ruling("OP02-051#3")
def test_ivankov_must_draw_up_to_three():
    with Scenario(Board(hand=["OP02-051", FILLER], don=7)) as table:
        table.play("OP02-051")
        assert (table.prompt, len(table.me.hand)) == (None, 3)
