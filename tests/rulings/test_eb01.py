import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    COST_0,
    COST_3,
    COST_4,
    FOE,
    JET_PISTOL,
    KYROS,
    POWER_1000,
    POWER_5000,
    RIVAL,
    SABLES,
    leader_of,
)

from .marks import each_card


@pytest.mark.ruling("EB01-001#1")
def test_oden_keeps_its_boost_after_the_character_has_gone():
    mine = Board(leader=InPlay("EB01-001", don=1), characters=["OP01-092"])
    with Scenario(mine, Board(hand=[SABLES], don=4)) as table:
        table.attack("EB01-001")
        table.end_turn()
        table.play(SABLES)
        table.choose("OP01-092")
        assert (table.me.characters, table.me.leader.power) == ([], 6000)


@pytest.mark.ruling("EB01-011#1")
def test_mini_merry_goes_by_base_power():
    with Scenario(Board(stage="EB01-011", characters=[InPlay(POWER_1000, don=2)])) as table:
        table.activate("EB01-011")
        assert (table.me.deck[-1], table.me.hand) == (POWER_1000, [FILLER])


@pytest.mark.ruling("EB01-020#1")
def test_chambres_plays_nothing_without_a_character_to_return():
    mine = Board(leader=leader_of("Supernovas"), hand=["EB01-020", "OP01-036"], don=1)
    with Scenario(mine) as table:
        table.play("EB01-020")
        assert (table.prompt, table.me.characters) == (None, [])
    mine = Board(leader=leader_of("Supernovas"), hand=["EB01-020", "OP01-036"], characters=[ALLY], don=1)
    with Scenario(mine) as table:
        table.play("EB01-020")
        table.choose("OP01-036")
        assert table.me.characters == ["OP01-036"]


@pytest.mark.ruling("EB01-022#1")
def test_inazuma_draws_after_ivankov_has_drawn():
    with Scenario(Board(leader="OP02-049", characters=["EB01-022"])) as table:
        table.end_turn()
        table.choose("OP02-049")
        assert len(table.me.hand) == 4


@pytest.mark.ruling("EB01-028#1")
def test_the_opponent_picks_the_character_for_champion_rifle():
    mine = Board(leader=leader_of("Impel Down"), hand=["EB01-028"], don=1)
    with Scenario(mine, Board(characters=[FOE, RIVAL]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("EB01-028")
        table.choose(table.me.leader)
        assert table.asked == table.opponent
        table.choose(RIVAL)
        assert table.opponent.hand == [RIVAL]


@pytest.mark.ruling("EB01-028#2")
def test_champion_rifle_returns_nobody_under_another_leader():
    with Scenario(Board(hand=["EB01-028"], don=1), Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("EB01-028")
        assert (table.prompt, table.opponent.hand) == (None, [])
    mine = Board(leader=leader_of("Impel Down"), hand=["EB01-028"], don=1)
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("EB01-028")
        table.choose(table.me.leader)
        assert table.opponent.hand == [FOE]


@pytest.mark.ruling("EB01-038#1")
def test_come_my_way_turns_the_attack_to_an_active_character():
    mine = Board(leader=leader_of("Baroque Works"), hand=["EB01-038"], characters=[ALLY], don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("EB01-038")
        table.accept()
        assert (table.me[ALLY].zone, len(table.me.life)) == ("trash", 5)


@pytest.mark.ruling("EB01-038#2")
@pytest.mark.parametrize("blocks", [False, True])
def test_the_new_target_of_come_my_way_does_not_block(blocks):
    guard = invent("[Blocker]\n[On Block] Draw 1 card.", power=6000)
    mine = Board(leader=leader_of("Baroque Works"), hand=["EB01-038"], characters=[guard], don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        if blocks:
            table.block(guard)
        else:
            table.decline()
        table.counter("EB01-038")
        table.accept()
        assert (table.me[guard].rested, len(table.me.hand), len(table.me.life)) == (blocks, int(blocks), 5)


@pytest.mark.ruling("EB01-040#1")
@pytest.mark.parametrize(("top", "usable"), [(FaceUp(), False), (FILLER, True)])
def test_kyros_needs_a_face_down_top_life_card(top, usable):
    with Scenario(Board(leader="EB01-040", life=[top, FILLER]), Board(characters=[COST_0])) as table:
        assert table.can_activate("EB01-040") == usable


@pytest.mark.ruling("EB01-042#1")
def test_scarlet_lowers_a_cost_before_the_played_characters_on_play():
    with Scenario(Board(leader="OP04-039", characters=["EB01-042"], hand=[KYROS]), Board(characters=[COST_3])) as table:
        table.activate("EB01-042")
        table.choose(KYROS, COST_3, COST_3)
        assert table.opponent.trash == [COST_3]


@pytest.mark.ruling("EB01-045#1")
def test_brook_keeps_rush_after_the_character_of_cost_zero_has_gone():
    with Scenario(Board(hand=["EB01-045", JET_PISTOL], don=7), Board(characters=[COST_0])) as table:
        table.play("EB01-045")
        table.play(JET_PISTOL)
        table.choose(COST_0)
        assert table.can_attack("EB01-045")


@pytest.mark.ruling("EB01-047#1")
def test_laboon_works_on_its_own_ko():
    with Scenario(Board(characters=[InPlay("EB01-047", rested=True)], deck=[ALLY]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "EB01-047")
        assert table.me.trash == [ALLY, "EB01-047"]


@pytest.mark.ruling("EB01-051#1")
def test_finger_pistol_needs_two_cards_to_trash():
    with Scenario(Board(hand=["EB01-051"], deck=1, don=4), Board(characters=[FOE])) as table:
        table.play("EB01-051")
        assert (table.prompt, len(table.me.deck), table.opponent.characters) == (None, 1, [FOE])
    with Scenario(Board(hand=["EB01-051"], deck=3, don=4), Board(characters=[FOE])) as table:
        table.play("EB01-051")
        table.accept()
        table.choose(FOE)
        assert (len(table.me.deck), table.opponent.characters) == (1, [])


@each_card("EB01-059#1", "EB01-060#1")
def test_trashing_down_to_one_life_never_adds_or_takes_the_last(card):
    for before, after in ((0, 0), (1, 1), (3, 1)):
        with Scenario(Board(hand=[card], life=before, don=6)) as table:
            table.play(card)
            assert len(table.me.life) == after


@pytest.mark.ruling("EB01-059#2")
def test_kingdom_come_does_not_count_itself_as_life():
    mine = Board(life=["EB01-059", FILLER])
    with Scenario(mine, Board(life=2, characters=[COST_3, COST_4]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.offered == [COST_3]
        table.choose(COST_3)


@pytest.mark.ruling("EB01-061#1")
def test_bon_kurei_adds_its_don_to_the_copied_power():
    with Scenario(Board(characters=[InPlay("EB01-061", don=1)]), Board(characters=[POWER_5000, BLOCKER])) as table:
        table.attack("EB01-061")
        table.choose(POWER_5000)
        assert table.me["EB01-061"].power == 6000
        table.skip_defence()
