import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    COUNTER_1000,
    FOE,
    FRANKY,
    FRIEND,
    GUARD_POINT,
    ICE_AGE,
    JET_PISTOL,
    PAGE_ONE,
    POWER_5000,
    POWER_6000,
    POWER_7000,
    POWER_9000,
    SPARE,
    invent_leader,
    leader_of,
)


@pytest.mark.ruling("EB03-003#1")
def test_uta_plays_a_character_only_under_uta():
    with Scenario(Board(hand=["EB03-003", FRANKY], don=5)) as table:
        table.play("EB03-003")
        assert (table.prompt, table.me.hand) == (None, [FRANKY])
    with Scenario(Board(leader=leader_of(name="Uta"), hand=["EB03-003", FRANKY], don=5)) as table:
        table.play("EB03-003")
        table.choose(FRANKY)
        assert table.me.characters == ["EB03-003", FRANKY]


@pytest.mark.ruling("EB03-006#1")
def test_nami_takes_a_leader_at_zero_power_below_zero():
    with Scenario(Board(hand=["EB03-006", "EB03-006"], don=10)) as table:
        table.play("EB03-006")
        table.accept()
        assert table.me.leader.power == 0
        table.play("EB03-006")
        table.accept()
        assert (table.me.leader.power, table.me.hand) == (-5000, [FILLER, FILLER])


@pytest.mark.ruling("EB03-008#1")
def test_hibari_under_koby_attacks_an_active_character_at_once():
    with Scenario(Board(leader="OP11-001", hand=["EB03-008"], don=3), Board(characters=[FOE])) as table:
        table.play("EB03-008")
        table.choose("EB03-008")
        assert table.can_attack("EB03-008", FOE)


@pytest.mark.ruling("EB03-013#1")
def test_carrot_plays_zou_without_a_ko():
    with Scenario(Board(hand=["EB03-013", "OP08-039"], don=6), Board(characters=[InPlay(FOE, rested=True)])) as table:
        table.play("EB03-013")
        table.activate("EB03-013")
        table.decline()
        table.choose("OP08-039")
        assert (table.me.stage, table.opponent.characters) == ("OP08-039", [FOE])


@pytest.mark.ruling("EB03-017#1")
def test_bonney_forbids_nothing_under_another_leader():
    with Scenario(Board(hand=["EB03-017"], don=5), Board(characters=[FOE])) as table:
        table.play("EB03-017")
        assert table.prompt is None
        table.end_turn()
        assert table.can_attack(FOE)
    mine = Board(leader=leader_of("Supernovas"), hand=["EB03-017"], don=5)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("EB03-017")
        table.choose(1, FOE)
        table.end_turn()
        assert not table.can_attack(FOE)


@pytest.mark.ruling("EB03-020#1")
def test_sore_loser_gives_both_boosts_to_one_card():
    mine = Board(hand=["EB03-020", COUNTER_1000], characters=["OP02-028", "OP02-033"], don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("EB03-020")
        table.choose(table.me.leader)
        assert (table.prompt, table.me.leader.power) == ("counter", 9000)
        table.decline()


@pytest.mark.ruling("EB03-025#1")
def test_hina_returns_a_base_power_of_exactly_6000():
    with Scenario(Board(hand=["EB03-025", FILLER], don=5), Board(characters=[POWER_5000, POWER_6000])) as table:
        table.play("EB03-025")
        table.accept()
        assert table.offered == ["EB03-025", POWER_6000]
        table.choose(POWER_6000)


@pytest.mark.ruling("EB03-026#1")
def test_hancock_may_pay_with_herself():
    with Scenario(Board(characters=["EB03-026", ALLY], rested_don=2)) as table:
        table.activate("EB03-026")
        table.choose("EB03-026", 1, 1)
        assert (table.me.deck[-1], table.me.leader.don, table.me[ALLY].don) == ("EB03-026", 1, 1)


@pytest.mark.ruling("EB03-027#1")
def test_marguerite_returns_a_base_power_of_exactly_7000():
    with Scenario(Board(hand=["EB03-027"], don=6), Board(characters=[POWER_6000, POWER_7000])) as table:
        table.play("EB03-027")
        assert table.offered == ["EB03-027", POWER_7000]
        table.choose(POWER_7000)


@pytest.mark.ruling("EB03-031#1")
def test_reiju_using_an_event_in_the_trash_does_not_activate_an_event():
    mine = Board(
        leader=leader_of(name="Sanji"),
        hand=["EB03-031", ICE_AGE],
        characters=[InPlay(PAGE_ONE, don=1)],
        trash=[JET_PISTOL],
        deck=[SPARE],
        don=6,
    )
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("EB03-031")
        table.accept()
        table.choose("rested DON", JET_PISTOL, FOE)
        assert (table.opponent.trash, table.me.deck[0]) == ([FOE], SPARE)
        table.play(ICE_AGE)
        assert table.me.deck[-1] == SPARE


@pytest.mark.ruling("EB03-038#1")
def test_thanks_for_the_treat_needs_at_least_one_germa_character():
    with Scenario(Board(hand=["EB03-038"], don=2), Board(don=2)) as table:
        table.play("EB03-038")
        table.accept()
        assert (table.prompt, table.me.rested_don) == (None, 2)
    with Scenario(Board(hand=["EB03-038"], characters=[invent(types=["GERMA 66"])], don=2), Board(don=2)) as table:
        table.play("EB03-038")
        table.accept()
        table.choose(2)
        assert table.me.rested_don == 4


@pytest.mark.ruling("EB03-039#1")
def test_ulti_plays_a_character_only_under_an_animal_kingdom_leader():
    with Scenario(Board(hand=["EB03-039", FRANKY], trash=[FRANKY], don=6)) as table:
        table.play("EB03-039")
        assert (table.prompt, table.me.characters) == (None, ["EB03-039"])
    mine = Board(leader=leader_of("Animal Kingdom Pirates"), hand=["EB03-039"], trash=[FRANKY], don=6)
    with Scenario(mine) as table:
        table.play("EB03-039")
        table.choose(FRANKY)
        assert table.me.characters == ["EB03-039", FRANKY]


@pytest.mark.ruling("EB03-055#1")
def test_robins_damage_cannot_be_blocked_or_countered():
    mine = Board(characters=[POWER_9000, BLOCKER], hand=[COUNTER_1000])
    with Scenario(mine, Board(characters=[InPlay("EB03-055", rested=True)])) as table:
        table.attack(POWER_9000, "EB03-055")
        table.accept()
        assert (table.prompt, len(table.me.life)) == (None, 4)
        table.end_turn()
        table.attack(table.opponent.leader)
        assert table.prompt == "block"
        table.decline()
        table.counter(COUNTER_1000)


@pytest.mark.ruling("EB03-055#2")
def test_robins_damage_sets_off_a_trigger():
    mine = Board(characters=[POWER_9000], life=[GUARD_POINT])
    with Scenario(mine, Board(characters=[InPlay("EB03-055", rested=True)])) as table:
        table.attack(POWER_9000, "EB03-055")
        table.accept()
        assert table.prompt == "trigger"
        table.accept()
        table.choose(table.me.leader)
        assert table.me.leader.power == 6000


@pytest.mark.ruling("EB03-055#3")
def test_banish_does_not_apply_to_robins_damage():
    leader = invent_leader("All of your Characters gain [Banish].")
    mine = Board(characters=[POWER_9000], life=[ALLY, FRIEND])
    with Scenario(mine, Board(leader=leader, characters=[InPlay("EB03-055", rested=True), FOE])) as table:
        assert "banish" in table.opponent["EB03-055"].keywords
        table.attack(POWER_9000, "EB03-055")
        table.accept()
        assert table.me.hand == [ALLY]
        table.end_turn()
        table.attack(FOE)
        assert table.me.trash == [FRIEND]


@pytest.mark.ruling("EB03-055#4")
def test_double_attack_does_not_apply_to_robins_damage():
    leader = invent_leader("All of your Characters gain [Double Attack].")
    mine = Board(characters=[POWER_9000])
    with Scenario(mine, Board(leader=leader, characters=[InPlay("EB03-055", rested=True), FOE])) as table:
        assert "double_attack" in table.opponent["EB03-055"].keywords
        table.attack(POWER_9000, "EB03-055")
        table.accept()
        assert len(table.me.life) == 4
        table.end_turn()
        table.attack(FOE)
        assert len(table.me.life) == 2


@pytest.mark.ruling("EB03-055#5")
def test_robins_damage_wins_against_no_life():
    mine = Board(characters=[InPlay("EB03-055", rested=True)])
    with Scenario(mine, Board(characters=[POWER_9000], life=0), turn_player="opponent") as table:
        table.attack(POWER_9000, "EB03-055")
        table.accept()
        assert table.winner == table.me


@pytest.mark.ruling("EB03-061#1")
def test_uta_rests_a_card_with_no_don_to_set_active():
    with Scenario(Board(characters=["EB03-061"], don=1), Board(characters=[FOE])) as table:
        table.activate("EB03-061")
        table.choose(FOE)
        assert table.opponent[FOE].rested
    with Scenario(Board(characters=["EB03-061"], don=1), Board(don=1)) as table:
        table.activate("EB03-061")
        table.choose("active DON")
        assert table.opponent.rested_don == 1
