import pytest

from optcg.testing import Board, Scenario
from props import ALLY, FOE, GUARD_POINT, OTAMA, POWER_2000, RIVAL, SABLES


@pytest.mark.parametrize(
    "card",
    [
        pytest.param("ST14-007", marks=pytest.mark.ruling("PRB01-001#1")),
        pytest.param("OP05-005", marks=pytest.mark.ruling("PRB01-001#3")),
        pytest.param("ST04-008", marks=pytest.mark.ruling("PRB01-001#4")),
    ],
)
def test_sanji_skips_any_character_with_an_on_play_effect_even_an_unused_one(card):
    with Scenario(Board(leader="PRB01-001", hand=[card, ALLY], don=7)) as table:
        table.play(card)
        if card == "ST04-008":
            table.decline()
        table.play(ALLY)
        table.activate(table.me.leader)
        assert table.offered == [ALLY]
        table.choose(ALLY)
        assert table.can_attack(ALLY)


@pytest.mark.ruling("PRB01-001#2")
@pytest.mark.parametrize(("turn", "attacks"), [(1, False), (2, False), (3, True)])
def test_sanjis_rush_does_not_allow_an_attack_on_the_first_turn(turn, attacks):
    with Scenario(Board(leader="PRB01-001", hand=[ALLY], don=1), turn=turn) as table:
        table.play(ALLY)
        table.activate(table.me.leader)
        table.choose(ALLY)
        assert table.can_attack(ALLY) == attacks


@pytest.mark.ruling("PRB02-001#1")
def test_koby_draws_without_a_ko():
    with Scenario(Board(characters=["PRB02-001"], hand=6), Board(characters=[POWER_2000])) as table:
        table.attack("Koby")
        table.decline()
        assert (len(table.me.hand), table.opponent.characters) == (7, [POWER_2000])


@pytest.mark.ruling("PRB02-002#1")
def test_law_can_pay_with_power_he_does_not_have():
    theirs = Board(hand=[*[OTAMA] * 4, SABLES], don=8)
    with Scenario(Board(characters=["PRB02-002"]), theirs, turn_player="opponent") as table:
        for _ in range(4):
            table.play(OTAMA)
            table.choose("PRB02-002")
        table.play(SABLES)
        table.choose("PRB02-002")
        table.accept()
        assert (table.me.characters, table.me["PRB02-002"].power) == (["PRB02-002"], -3000)


@pytest.mark.ruling("PRB02-004#1")
def test_bonney_readies_the_don_that_her_leader_then_spends():
    mine = Board(leader="OP07-019", characters=["PRB02-004"], rested_don=1)
    with Scenario(mine, Board(characters=[FOE, RIVAL]), turn_player="opponent") as table:
        table.attack(FOE)
        table.choose("PRB02-004", 1)
        table.accept()
        table.choose(RIVAL)
        table.skip_defence()
        assert (table.opponent[RIVAL].rested, table.me.don) == (True, 0)


@pytest.mark.ruling("PRB02-004#2")
def test_bonneys_effect_is_spent_on_the_first_attack_even_to_no_purpose():
    mine = Board(characters=["PRB02-004"], hand=[GUARD_POINT], don=1)
    with Scenario(mine, Board(characters=[FOE, RIVAL]), turn_player="opponent") as table:
        table.attack(FOE)
        table.decline()
        table.counter(GUARD_POINT)
        table.choose(table.me.leader)
        table.attack(RIVAL)
        assert (table.prompt, table.me.don) == ("block", 0)
        table.skip_defence()
    with Scenario(Board(characters=["PRB02-004"], rested_don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.choose(1)
        assert (table.prompt, table.me.don) == ("block", 1)
        table.skip_defence()


@pytest.mark.ruling("PRB02-004#3")
@pytest.mark.parametrize("removed", [True, False])
def test_bonney_does_nothing_once_the_attacker_has_removed_her(removed):
    mine = Board(characters=["PRB02-004"], rested_don=1)
    with Scenario(mine, Board(characters=["PRB02-001"]), turn_player="opponent") as table:
        table.attack("Koby")
        if removed:
            table.choose("PRB02-004")
        else:
            table.decline()
            table.choose(1)
            table.skip_defence()
        assert table.me.don == (0 if removed else 1)


@pytest.mark.ruling("PRB02-005#1")
def test_luffy_counts_the_opponents_don_only_when_played():
    with Scenario(Board(leader="ST10-001", hand=["PRB02-005"], don=4), Board(don=7)) as table:
        table.play("PRB02-005")
        table.end_turn()
        assert (table.opponent.don, table.opponent.rested_don) == (8, 1)


@pytest.mark.ruling("PRB02-014#1")
def test_scarlet_is_the_fifteenth_card_that_makes_sabo_cheap_enough():
    with Scenario(Board(characters=["EB01-042"], hand=["PRB02-014"], trash=14)) as table:
        table.activate("Scarlet")
        table.choose("Sabo")
        assert table.me.characters == ["Sabo"]
