"""Kinds of misplay that players have named, as positions with real cards. No model trains on these."""

import pytest

from optcg import suggest
from optcg.testing import Board, InPlay, Scenario

SABO, ROCKS, KAIDO, IMU, SHANKS = "OP13-004", "OP17-039", "OP17-058", "OP13-079", "OP17-020"
GROUND_DEATH, BLACK_MARIA, FIVE_ELDERS = "OP14-096", "OP08-074", "OP13-082"
KAROO, ROBIN, SHIKI, NEWGATE = "ST01-003", "ST01-008", "OP17-048", "OP17-040"
LOKI, HAWKINS, KING = "OP17-119", "OP17-073", "EB04-031"
RESERVES = [HAWKINS, "ST04-002"]

pytestmark = pytest.mark.parametrize("agent", ["learned", "search"])


def play_until(table, agent, stops):
    """The agent answers for both players. It gives the options that it chose."""
    chosen = []
    while (decision := table.game.decision) and not stops(decision, option := suggest(table.game, agent)):
        chosen.append(option)
        table.game.apply(option)
    return chosen


def play_turn(table, agent):
    return play_until(table, agent, lambda decision, option: option.kind == "end_turn")


def defend(table, agent):
    play_until(table, agent, lambda decision, option: decision.kind == "main")


def test_it_does_not_die_holding_an_event_and_a_counter_that_save_it(agent):
    me = Board(leader=SABO, life=0, hand=[GROUND_DEATH, KAROO], trash=[ROBIN] * 10, don=1, rested_don=7)
    opponent = Board(leader=InPlay(ROCKS, rested=True), characters=[InPlay(ROBIN, don=4)], life=1)
    with Scenario(me, opponent, turn_player="opponent", turn=10) as table:
        table.attack(ROBIN)  # 9000 against 5000 takes both: 4000 and 1000
        defend(table, agent)
        assert table.outcome is None


def test_it_plays_a_character_on_a_turn_in_which_it_cannot_attack(agent):
    table = Scenario(Board(leader=SABO, hand=["OP17-080", "OP17-082", ROBIN], don=2), Board(leader=ROCKS), turn=2)
    play_turn(table, agent)
    assert table.me.characters


def test_it_uses_don_that_are_free(agent):
    me = Board(leader=KAIDO, characters=[BLACK_MARIA], hand=RESERVES, don=3)
    table = Scenario(me, Board(leader=ROCKS, rested_don=8, hand=4), turn=7)
    assert any(option.kind == "activate" for option in play_turn(table, agent))


def test_it_does_not_counter_for_a_character_that_the_next_attacker_takes_anyway(agent):
    me = Board(leader=IMU, life=4, characters=[InPlay(KAROO, rested=True)], hand=["OP13-086"], rested_don=6)
    opponent = Board(leader=ROCKS, characters=[KAROO, SHIKI, NEWGATE], don=3)
    with Scenario(me, opponent, turn_player="opponent", turn=8) as table:
        table.attack(KAROO, KAROO)
        defend(table, agent)
        assert len(table.me.hand) == 1


def test_it_does_not_discard_its_only_finisher(agent):
    me = Board(leader=InPlay(IMU, rested=True), hand=[FIVE_ELDERS, "OP13-086", "OP13-083"], rested_don=8, life=3)
    with Scenario(me, Board(leader=ROCKS, rested_don=7), turn=8) as table:
        table.activate(IMU)
        defend(table, agent)
        assert FIVE_ELDERS in table.me.hand


def test_it_gives_the_don_that_boosts_every_attacker_before_it_attacks(agent):
    me = Board(leader=SABO, characters=[LOKI, "OP17-080", "OP17-082"], life=3, don=2, rested_don=6)
    table = Scenario(me, Board(leader=ROCKS, life=3, hand=4, rested_don=8), turn=8)
    before = play_until(table, agent, lambda decision, option: option.kind in ("attack", "end_turn"))
    assert any(option.kind == "give_don" and option.card.number == SABO for option in before)


def test_it_does_not_discard_the_card_that_it_is_ramping_toward(agent):
    me = Board(leader=InPlay(KAIDO, rested=True), hand=[HAWKINS, KING, "OP17-063", "OP17-062"], don=3)
    with Scenario(me, Board(leader=ROCKS, rested_don=2, hand=5), turn=3) as table:
        table.play(HAWKINS)
        defend(table, agent)
        assert KING in table.me.hand


def test_it_does_not_pay_to_freeze_a_character_and_then_ko_it(agent):
    me = Board(leader=SHANKS, characters=[SHIKI, NEWGATE], hand=[KAROO], life=4, don=1, rested_don=7)
    opponent = Board(leader=IMU, characters=[InPlay(ROBIN, rested=True)], life=4, rested_don=7)
    table = Scenario(me, opponent, turn=8)
    has_frozen = any(option.kind == "activate" for option in play_turn(table, agent))
    assert table.opponent.characters or not has_frozen


def test_it_attacks_with_its_characters_before_it_trashes_them(agent):
    elders = ["OP13-080", "OP13-083", "OP13-084", "OP13-089", "OP13-091"]
    me = Board(leader=IMU, characters=[FIVE_ELDERS, *elders[:2]], hand=2, trash=elders * 2, life=3, don=1, rested_don=9)
    table = Scenario(me, Board(leader=ROCKS, life=3, hand=4, rested_don=10), turn=12)
    play_until(table, agent, lambda decision, option: option.kind == "end_turn" or trashes_them(option))
    assert all(card.rested for card in table.me.characters)


def trashes_them(option):
    return option.kind == "activate" and option.card.number == FIVE_ELDERS
