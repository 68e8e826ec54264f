import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario
from props import (
    ALLY,
    BLOCKER,
    BOUNCE,
    COST_0,
    COST_2,
    COST_5,
    COST_6,
    COST_7,
    COST_8,
    FOE,
    FRIEND,
    JET_PISTOL,
    POWER_6000,
    RUSHER,
    SABLES,
    TSURU,
    leader_of,
)

from .marks import each_card


@pytest.mark.ruling("OP02-059#1")
@pytest.mark.parametrize("more", [0, 3])
def test_hancock_trashes_from_none_to_three_more(more):
    with Scenario(Board(characters=["OP02-059"], hand=5)) as table:
        table.attack("OP02-059")
        table.choose(*[FILLER] * more)
        if more < 3:
            table.decline()
        assert len(table.me.trash) == 1 + more


@pytest.mark.ruling("OP02-062#1")
def test_luffy_returns_my_own_character_on_play_and_when_attacking():
    with Scenario(Board(hand=["OP02-062", FILLER, FILLER], characters=[ALLY], don=6)) as table:
        table.play("OP02-062")
        table.accept()
        table.choose(ALLY)
        assert table.me.hand == [ALLY]
    with Scenario(Board(hand=2, characters=["OP02-062", ALLY])) as table:
        table.attack("OP02-062")
        table.accept()
        table.choose(ALLY)
        assert table.me.hand == [ALLY]


@pytest.mark.ruling("OP02-062#2")
@pytest.mark.parametrize(("cards", "prompt"), [(1, None), (2, "use")])
def test_luffy_is_played_and_attacks_without_two_cards_to_trash(cards, prompt):
    with Scenario(Board(hand=["OP02-062", *[FILLER] * cards], characters=["OP02-062"], don=6)) as table:
        for act in (table.play, table.attack):
            act("OP02-062")
            assert table.prompt == prompt
            if prompt:
                table.decline()
        assert (len(table.me.characters), len(table.me.hand), len(table.opponent.life)) == (2, cards, 4)


@pytest.mark.ruling("OP02-062#3")
def test_luffy_gains_double_attack_without_returning_anyone():
    with Scenario(Board(hand=2, characters=["OP02-062"]), Board(characters=[FOE])) as table:
        table.attack("OP02-062")
        table.accept()
        table.decline()
        assert (table.opponent.characters, len(table.opponent.life)) == ([FOE], 3)


@pytest.mark.ruling("OP02-063#1")
def test_daz_bonez_recovers_a_cost_of_exactly_one():
    with Scenario(Board(hand=["OP02-063"], trash=["OP02-068", "OP01-088"], don=1)) as table:
        table.play("OP02-063")
        assert table.offered == ["OP01-088"]
        table.choose("OP01-088")


@pytest.mark.ruling("OP02-064#1")
@pytest.mark.parametrize(("trigger", "zone"), [(SABLES, "hand"), (JET_PISTOL, "trash"), (FILLER, "deck")])
def test_bon_kurei_stays_wherever_it_went_during_the_battle(trigger, zone):
    with Scenario(Board(characters=[InPlay("OP02-064", don=1)], hand=1), Board(life=[trigger])) as table:
        table.attack("OP02-064")
        table.accept()
        if trigger != FILLER:
            table.accept()
            table.choose("OP02-064")
        assert table.me["OP02-064"].zone == zone


@pytest.mark.ruling("OP02-064#2")
def test_bon_kurei_may_pick_my_own_character():
    with Scenario(Board(characters=[InPlay("OP02-064", don=1), ALLY], hand=1)) as table:
        table.attack("OP02-064")
        table.accept()
        table.choose(ALLY)
        assert table.me.deck[-2:] == [ALLY, "OP02-064"]


@pytest.mark.ruling("OP02-064#3")
def test_bon_kurei_goes_under_the_deck_after_removing_its_own_target():
    mine = Board(characters=[InPlay("OP02-064", don=1)], hand=1)
    with Scenario(mine, Board(characters=[InPlay(FOE, rested=True)])) as table:
        table.attack("OP02-064", FOE)
        table.accept()
        table.choose(FOE)
        assert (table.me.deck[-1], table.opponent.deck[-1]) == ("OP02-064", FOE)


@pytest.mark.ruling("OP02-066#1")
def test_all_stars_may_be_paid_for_nothing_under_another_leader():
    with Scenario(Board(hand=["OP02-066", ALLY, FRIEND], don=1)) as table:
        table.play("OP02-066")
        table.accept()
        assert (table.me.hand, len(table.me.trash)) == ([], 3)
    mine = Board(leader=leader_of("Impel Down"), hand=["OP02-066", ALLY, FRIEND], don=1)
    with Scenario(mine) as table:
        table.play("OP02-066")
        table.accept()
        table.choose(1, 1)
        assert len(table.me.hand) == 2


@pytest.mark.ruling("OP02-067#1")
def test_brick_fist_returns_my_own_character():
    with Scenario(Board(hand=["OP02-067"], characters=[ALLY], don=2)) as table:
        table.play("OP02-067")
        table.choose(ALLY)
        assert table.me.hand == [ALLY]


@each_card("OP02-068#1", "OP02-069#3")
def test_the_trigger_returns_my_own_character(card):
    with Scenario(Board(life=[card], characters=[ALLY]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(ALLY)
        assert table.me.hand == [ALLY]


@pytest.mark.ruling("OP02-069#1", "OP02-069#2")
@pytest.mark.parametrize(("others", "after"), [(1, 2), (4, 4)])
def test_death_wink_draws_up_to_two_cards_and_never_trashes(others, after):
    with Scenario(Board(hand=["OP02-069", *[FILLER] * others], don=3), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP02-069")
        table.choose(table.me.leader)
        assert len(table.me.hand) == after


@pytest.mark.ruling("OP02-070#1")
@pytest.mark.parametrize("more", [0, 3])
def test_new_kama_land_trashes_from_none_to_three_more(more):
    with Scenario(Board(leader="OP02-049", stage="OP02-070", hand=5)) as table:
        table.activate("OP02-070")
        table.choose(*[FILLER] * more)
        if more < 3:
            table.decline()
        assert len(table.me.trash) == 1 + more


@pytest.mark.ruling("OP02-070#2")
def test_new_kama_land_only_rests_under_another_leader():
    with Scenario(Board(stage="OP02-070", hand=5)) as table:
        table.activate("OP02-070")
        assert (table.prompt, table.me["OP02-070"].rested, len(table.me.hand), table.me.trash) == (None, True, 5, [])


@pytest.mark.ruling("OP02-071#1")
def test_magellan_grows_when_the_opponent_returns_a_don():
    mine = Board(leader="OP02-071", characters=[ALLY])
    with Scenario(mine, Board(life=["OP01-118", FILLER], hand=["OP01-118"], don=1, rested_don=1)) as table:
        table.attack(ALLY)
        table.counter("OP01-118")
        table.accept()
        table.choose(table.opponent.leader)
        assert table.me.leader.power == 6000


@pytest.mark.ruling("OP02-071#2")
def test_magellan_grows_once_for_two_don_returned_together():
    with Scenario(Board(leader="OP02-071", hand=["OP01-096"], don=7)) as table:
        table.play("OP01-096")
        table.accept()
        assert table.me.leader.power == 6000


@pytest.mark.ruling("OP02-082#1")
def test_byrnndi_world_really_reaches_800000_power():
    with Scenario(Board(characters=["OP02-082"], don=8)) as table:
        table.activate("OP02-082")
        assert table.me["OP02-082"].power == 800_000


@pytest.mark.ruling("OP02-085#1", "OP02-085#2")
def test_the_opponent_picks_the_don_that_magellan_returns_given_ones_included():
    with Scenario(Board(hand=["OP02-085"], don=5), Board(leader=InPlay(don=1), don=3)) as table:
        table.play("OP02-085")
        table.accept()
        assert table.asked == table.opponent
        table.choose(table.opponent.leader)
        assert (table.opponent.leader.don, table.opponent.don) == (0, 3)
    mine = Board(characters=[InPlay("OP02-085", rested=True)])
    with Scenario(mine, Board(characters=[InPlay(POWER_6000, don=2)], don=3), turn_player="opponent") as table:
        table.attack(POWER_6000, "OP02-085")
        assert table.asked == table.opponent
        table.choose(POWER_6000, POWER_6000)
        assert (table.opponent[POWER_6000].don, table.opponent.don) == (0, 3)


@each_card("OP02-090#1", "OP02-090#2", "OP02-091#1", "OP02-091#2")
def test_the_opponent_picks_the_don_that_the_trigger_returns_given_ones_included(card):
    with Scenario(Board(life=[card]), Board(characters=[InPlay(FOE, don=1)], don=5), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.asked == table.opponent
        table.choose(FOE)
        assert (table.opponent[FOE].don, table.opponent.don) == (0, 5)


@pytest.mark.ruling("OP02-102#1")
def test_smoker_gains_power_once_however_many_cost_zero():
    with Scenario(Board(characters=["OP02-102"]), Board(characters=[COST_0, COST_0, BLOCKER])) as table:
        table.attack("OP02-102")
        assert table.me["OP02-102"].power == 6000
        table.skip_defence()


@pytest.mark.ruling("OP02-110#1")
def test_hina_stops_a_character_with_rush():
    with Scenario(Board(characters=["OP02-110"]), Board(hand=[RUSHER], don=3), turn_player="opponent") as table:
        table.play(RUSHER)
        assert table.can_attack(RUSHER)
        table.attack(table.opponent.leader)
        table.block("OP02-110")
        table.choose(RUSHER)
        assert not table.can_attack(RUSHER)


@pytest.mark.ruling("OP02-110#2")
@pytest.mark.parametrize("stopped", [True, False])
def test_hina_stops_a_character_that_is_set_active_again(stopped):
    mine = Board(characters=["OP02-110"])
    theirs = Board(leader="OP01-003", characters=[InPlay(RUSHER, rested=True)], don=4)
    with Scenario(mine, theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP02-110")
        if stopped:
            table.choose(RUSHER)
        else:
            table.decline()
        table.activate(table.opponent.leader)
        table.choose(RUSHER)
        assert table.can_attack(RUSHER) != stopped


@pytest.mark.ruling("OP02-110#3")
def test_hina_does_not_stop_an_attack_already_declared():
    with Scenario(Board(characters=["OP02-110"]), Board(characters=[POWER_6000]), turn_player="opponent") as table:
        table.attack(POWER_6000)
        table.block("OP02-110")
        table.choose(POWER_6000)
        assert table.me.trash == ["OP02-110"]


@pytest.mark.ruling("OP02-113#1")
def test_helmeppo_gains_power_from_a_character_that_it_did_not_weaken():
    with Scenario(Board(characters=["OP02-113"]), Board(characters=[COST_0, COST_5, BLOCKER])) as table:
        table.attack("OP02-113")
        table.choose(COST_5)
        assert table.me["OP02-113"].power == 5000
        table.skip_defence()


@pytest.mark.ruling("OP02-113#2")
def test_helmeppo_gains_power_once_however_many_cost_zero():
    with Scenario(Board(characters=["OP02-113"]), Board(characters=[COST_0, COST_2, BLOCKER])) as table:
        table.attack("OP02-113")
        table.choose(COST_2)
        assert (table.opponent[COST_2].cost, table.me["OP02-113"].power) == (0, 5000)
        table.skip_defence()


@pytest.mark.ruling("OP02-120#1")
def test_uta_does_not_boost_later_characters():
    with Scenario(Board(hand=["OP02-120", FRIEND], characters=[ALLY], don=9)) as table:
        table.play("OP02-120")
        table.accept()
        table.choose("rested DON", "rested DON")
        table.play(FRIEND)
        assert (table.me[ALLY].power, table.me[FRIEND].power) == (6000, 5000)


@pytest.mark.ruling("OP02-121#1")
def test_kuzan_lowers_costs_on_the_field_only():
    with Scenario(Board(characters=["OP02-121"]), Board(characters=[COST_6], hand=[COST_7], trash=[COST_8])) as table:
        assert [table.opponent[card].cost for card in (COST_6, COST_7, COST_8)] == [1, 7, 8]


@pytest.mark.ruling("OP02-121#2")
def test_only_tsurus_reduction_is_left_once_kuzan_has_gone():
    with Scenario(Board(characters=["OP02-121"], hand=[TSURU, BOUNCE], don=1), Board(characters=[COST_6])) as table:
        table.play(TSURU)
        table.choose(COST_6)
        assert table.opponent[COST_6].cost == 0
        table.play(BOUNCE)
        table.choose("OP02-121")
        assert table.opponent[COST_6].cost == 4


@pytest.mark.ruling("OP02-121#3")
def test_kuzan_knocks_out_a_character_that_it_lowered_to_zero():
    with Scenario(Board(hand=["OP02-121"], don=10), Board(characters=[COST_5, COST_6])) as table:
        table.play("OP02-121")
        assert table.offered == [COST_5]
        table.choose(COST_5)
        assert table.opponent.trash == [COST_5]
