import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario
from props import (
    ALLY,
    COST_1,
    COST_2,
    COST_3,
    COST_4,
    COST_5,
    COUNTER_1000,
    FOE,
    FRIEND,
    GUARD_POINT,
    ICE_AGE,
    JET_PISTOL,
    POWER_1000,
    POWER_4000,
    RIVAL,
    RUSHER,
    leader_of,
)

from .marks import each_card

DISASTER = "ST04-014"  # an Event of cost 4: draw 1, then add a DON!!


@pytest.mark.ruling("OP01-001#1")
def test_a_second_don_does_not_double_zoros_boost():
    with Scenario(Board(leader="OP01-001", characters=[ALLY], don=2)) as table:
        table.give_don("OP01-001", 2)
        assert table.me[ALLY].power == 6000


@pytest.mark.ruling("OP01-001#2")
def test_zoro_boosts_a_character_played_later():
    with Scenario(Board(leader="OP01-001", hand=[ALLY], don=2)) as table:
        table.give_don("OP01-001")
        table.play(ALLY)
        assert table.me[ALLY].power == 6000


@pytest.mark.ruling("OP01-003#1")
def test_a_character_that_luffy_sets_active_attacks_again():
    with Scenario(Board(leader="OP01-003", characters=[RUSHER], don=4)) as table:
        table.attack(RUSHER)
        table.activate("OP01-003")
        table.choose(RUSHER)
        table.attack(RUSHER)
        assert len(table.opponent.life) == 3


@pytest.mark.ruling("OP01-011#1")
def test_gordon_is_played_from_an_otherwise_empty_hand_and_draws_nothing():
    with Scenario(Board(hand=["OP01-011"], don=2)) as table:
        table.play("OP01-011")
        assert (table.prompt, table.me.characters, table.me.hand) == (None, ["OP01-011"], [])
    with Scenario(Board(hand=["OP01-011", ALLY], don=2)) as table:
        table.play("OP01-011")
        table.accept()
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("OP01-014#1")
def test_jinbe_blocks_with_nothing_to_play():
    with Scenario(Board(characters=[InPlay("OP01-014", don=1)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP01-014")
        assert (len(table.me.life), table.me.trash) == (5, ["OP01-014"])


@pytest.mark.ruling("OP01-014#2")
def test_jinbe_plays_a_sixth_character_by_making_room():
    mine = Board(characters=[InPlay("OP01-014", don=1), *[ALLY] * 4], hand=[COST_2])
    with Scenario(mine, Board(characters=[POWER_1000]), turn_player="opponent") as table:
        table.attack(POWER_1000)
        table.block("OP01-014")
        table.choose(COST_2)
        assert table.prompt == "make_room"
        table.choose(ALLY)
        assert table.me.characters == ["OP01-014", ALLY, ALLY, ALLY, COST_2]


@each_card("OP01-016#1", "OP01-030#1")
def test_a_straw_hat_search_finds_any_colour(card):
    with Scenario(Board(hand=[card], deck=["OP02-028"], don=1)) as table:
        table.play(card)
        table.choose("OP02-028")
        assert table.me.hand == ["OP02-028"]


@each_card("OP01-016#2", "OP01-030#2")
def test_a_straw_hat_search_that_finds_nothing_puts_all_five_under_the_deck(card):
    with Scenario(Board(hand=[card], deck=[COST_1, COST_2, COST_3, COST_4, COST_5], don=1)) as table:
        table.play(card)
        table.choose(COST_5, COST_3, COST_1, COST_2)
        assert table.me.deck[-5:] == [COST_5, COST_3, COST_1, COST_2, COST_4]
        assert table.me.hand == []


@pytest.mark.ruling("OP01-016#3")
def test_nami_looks_at_the_whole_of_a_short_deck_without_losing():
    with Scenario(Board(hand=["OP01-016"], deck=[ALLY, FRIEND, RUSHER], deck_padding=0, don=1)) as table:
        table.play("OP01-016")
        table.choose(RUSHER, FRIEND)
        assert (table.me.deck, table.outcome) == ([FRIEND, ALLY], None)


@pytest.mark.ruling("OP01-016#4")
def test_nami_cannot_find_any_other_nami():
    with Scenario(Board(hand=["OP01-016"], deck=["ST01-007", RUSHER], don=1)) as table:
        table.play("OP01-016")
        assert table.offered == [RUSHER]
        table.decline()
        table.keep_order()


@pytest.mark.ruling("OP01-020#1")
def test_hyogoro_rests_itself_on_the_turn_it_is_played():
    with Scenario(Board(hand=["OP01-020"], don=2)) as table:
        table.play("OP01-020")
        table.activate("OP01-020")
        table.choose(table.me.leader)
        assert table.me.leader.power == 7000


@pytest.mark.ruling("OP01-021#1")
def test_franky_gains_no_rush_from_its_don():
    with Scenario(Board(hand=["OP01-021"], don=4), Board(characters=[FOE])) as table:
        table.play("OP01-021")
        table.give_don("OP01-021")
        assert not table.can_attack("OP01-021")
        table.end_turn()
        table.end_turn()
        table.give_don("OP01-021")
        assert table.can_attack("OP01-021", FOE)


@pytest.mark.ruling("OP01-022#1")
def test_brook_weakens_two_different_characters():
    with Scenario(Board(characters=[InPlay("OP01-022", don=1)]), Board(characters=[FOE, RIVAL])) as table:
        table.attack("OP01-022")
        table.choose(FOE)
        assert table.offered == [RIVAL]
        table.choose(RIVAL)
        assert table.opponent[FOE].power == table.opponent[RIVAL].power == 3000


@pytest.mark.ruling("OP01-026#1")
def test_red_hawk_ends_the_battle_by_knocking_out_the_attacker():
    mine = Board(hand=["OP01-026"], characters=[InPlay(POWER_1000, rested=True)], don=2)
    with Scenario(mine, Board(characters=[POWER_4000]), turn_player="opponent") as table:
        table.attack(POWER_4000, POWER_1000)
        table.counter("OP01-026")
        table.choose(table.me.leader, POWER_4000)
        assert (table.me.characters, table.opponent.trash) == ([POWER_1000], [POWER_4000])


@pytest.mark.ruling("OP01-026#2")
def test_more_counters_may_follow_red_hawks_ko_of_the_attacker():
    mine = Board(hand=["OP01-026", COUNTER_1000], don=2)
    with Scenario(mine, Board(characters=[POWER_4000]), turn_player="opponent") as table:
        table.attack(POWER_4000)
        table.counter("OP01-026")
        table.choose(table.me.leader, POWER_4000)
        table.counter(COUNTER_1000)
        assert table.me.trash == [COUNTER_1000, "OP01-026"]


@pytest.mark.ruling("OP01-035#1")
def test_okiku_rests_a_character_too_late_to_attack_it():
    with Scenario(Board(characters=[InPlay("OP01-035", don=1), ALLY]), Board(characters=[FOE])) as table:
        assert not table.can_attack("OP01-035", FOE)
        table.attack("OP01-035")
        table.choose(FOE)
        assert (table.opponent.characters, len(table.opponent.life)) == ([FOE], 4)
        assert table.can_attack(ALLY, FOE)


@pytest.mark.ruling("OP01-039#1")
@pytest.mark.parametrize(("others", "drawn"), [(2, 1), (1, 0)])
def test_killer_counts_itself_among_three_characters(others, drawn):
    with Scenario(Board(characters=[InPlay("OP01-039", don=1), *[ALLY] * others]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP01-039")
        assert len(table.me.hand) == drawn


@pytest.mark.ruling("OP01-040#1")
def test_kinemon_is_played_under_any_leader_but_needs_oden_for_its_effect():
    with Scenario(Board(hand=["OP01-040", "OP01-035"], don=6)) as table:
        table.play("OP01-040")
        assert (table.prompt, table.me.characters) == (None, ["OP01-040"])
    mine = Board(leader=leader_of(name="Kouzuki Oden"), hand=["OP01-040", "OP01-035"], don=6)
    with Scenario(mine) as table:
        table.play("OP01-040")
        table.choose("OP01-035")
        assert table.me.hand == []


@pytest.mark.ruling("OP01-041#1", "OP01-041#2")
def test_momonosuke_searches_on_the_turn_it_is_played_and_finds_any_colour():
    with Scenario(Board(hand=["OP01-041"], deck=["OP01-010"], don=2)) as table:
        table.play("OP01-041")
        table.activate("OP01-041")
        table.choose("OP01-010")
        assert table.me.hand == ["OP01-010"]
        assert table.me["OP01-041"].rested


@pytest.mark.ruling("OP01-041#3")
def test_momonosuke_finding_nothing_puts_all_five_under_the_deck():
    with Scenario(Board(characters=["OP01-041"], deck=[COST_1, COST_2, COST_3, COST_4, COST_5], don=1)) as table:
        table.activate("OP01-041")
        table.choose(COST_5, COST_3, COST_1, COST_2)
        assert table.me.deck[-5:] == [COST_5, COST_3, COST_1, COST_2, COST_4]


@pytest.mark.ruling("OP01-042#1")
def test_komurasaki_may_pay_for_nothing_without_oden():
    with Scenario(Board(hand=["OP01-042"], characters=[InPlay("OP01-036", rested=True)], don=4)) as table:
        table.play("OP01-042")
        table.accept()
        assert table.me.don == 0
        assert table.me["OP01-036"].rested
    mine = Board(
        leader=leader_of(name="Kouzuki Oden"), hand=["OP01-042"], characters=[InPlay("OP01-036", rested=True)], don=4
    )
    with Scenario(mine) as table:
        table.play("OP01-042")
        table.accept()
        table.choose("OP01-036")
        assert not table.me["OP01-036"].rested


@pytest.mark.parametrize(
    ("card", "partner"),
    [
        pytest.param("OP01-044", "OP01-050", marks=pytest.mark.ruling("OP01-044#1")),
        pytest.param("OP01-050", "OP01-044", marks=pytest.mark.ruling("OP01-050#1")),
    ],
)
def test_shachi_and_penguin_together_bear_neither_name(card, partner):
    with Scenario(Board(hand=[card, partner, "ST10-008"], don=3)) as table:
        table.play(card)
        assert table.offered == [partner]
        table.decline()


@pytest.mark.ruling("OP01-047#1")
def test_law_replays_the_character_that_it_returned():
    with Scenario(Board(hand=["OP01-047"], characters=[InPlay(COST_3, rested=True)], don=5)) as table:
        table.play("OP01-047")
        table.accept()
        table.choose(COST_3)
        assert table.me.hand == [COST_3]
        table.choose(COST_3)
        assert not table.me[COST_3].rested


@pytest.mark.ruling("OP01-049#1")
def test_bepo_may_make_room_with_itself_which_ends_the_battle():
    with Scenario(Board(characters=[InPlay("OP01-049", don=2), *[ALLY] * 4], hand=["OP01-045"])) as table:
        table.attack("OP01-049")
        table.choose("OP01-045", "OP01-049")
        assert (table.me.trash, len(table.opponent.life)) == (["OP01-049"], 5)


@pytest.mark.ruling("OP01-051#1", "OP01-051#3")
def test_kid_rests_itself_on_the_turn_it_is_played_with_nothing_to_play():
    with Scenario(Board(hand=["OP01-051"], don=8)) as table:
        table.play("OP01-051")
        table.activate("OP01-051")
        assert table.me["OP01-051"].rested


@pytest.mark.ruling("OP01-051#2")
def test_with_two_kids_any_character_of_that_name_may_be_attacked():
    kid = InPlay("OP01-051", don=1, rested=True)
    theirs = Board(characters=[kid, kid, InPlay("ST02-013", rested=True), InPlay(FOE, rested=True)])
    with Scenario(opponent=theirs) as table:
        cards = (table.opponent.leader, *table.opponent.characters)
        targets = [card for card in cards if table.can_attack(table.me.leader, card)]
        assert targets == ["OP01-051", "OP01-051", "ST02-013"]


@pytest.mark.ruling("OP01-052#1")
@pytest.mark.parametrize(("rested", "drawn"), [(True, 1), (False, 0)])
def test_raizo_counts_itself_among_two_rested_characters(rested, drawn):
    with Scenario(Board(characters=["OP01-052", InPlay(ALLY, rested=rested)])) as table:
        table.attack("OP01-052")
        assert len(table.me.hand) == drawn


@pytest.mark.ruling("OP01-055#1")
def test_my_samurai_rests_characters_played_this_turn():
    with Scenario(Board(hand=[ALLY, FRIEND, "OP01-055"], don=3)) as table:
        table.play(ALLY)
        table.play(FRIEND)
        table.play("OP01-055")
        table.accept()
        assert table.me.hand == [FILLER, FILLER]


@pytest.mark.ruling("OP01-055#2")
def test_my_samurai_may_be_used_without_resting_anyone():
    with Scenario(Board(hand=["OP01-055"], characters=[ALLY, FRIEND], don=1)) as table:
        table.play("OP01-055")
        table.decline()
        assert (table.me.hand, table.me.trash) == ([], ["OP01-055"])
        assert not table.me[ALLY].rested


@pytest.mark.ruling("OP01-059#1")
def test_a_character_that_be_beng_sets_active_attacks_again():
    with Scenario(Board(hand=["OP01-059", "OP01-036"], characters=["OP01-043"], don=3)) as table:
        table.attack("OP01-043")
        table.play("OP01-059")
        table.accept()
        table.choose("OP01-043")
        table.attack("OP01-043")
        assert len(table.opponent.life) == 3


@pytest.mark.ruling("OP01-060#1")
def test_a_card_that_doflamingo_does_not_play_stays_on_top_of_the_deck():
    with Scenario(Board(leader=InPlay("OP01-060", don=2), deck=["ST03-002"], don=1)) as table:
        table.attack("OP01-060")
        table.accept()
        table.decline()
        assert table.me.deck[0] == "ST03-002"
        assert not table.me.deck[0].face_up
        assert table.me.characters == []


@pytest.mark.ruling("OP01-061#1")
@pytest.mark.parametrize(("paid_with", "added"), [("OP01-061", False), ("rested DON", True)])
def test_kaido_adds_nothing_if_its_don_paid_for_the_ko(paid_with, added):
    mine = Board(leader=InPlay("OP01-061", don=1), hand=["OP01-096"], don=7)
    with Scenario(mine, Board(characters=[COST_3])) as table:
        table.play("OP01-096")
        table.accept()
        table.choose(paid_with)
        if table.prompt == "take_don":
            table.choose("rested DON")
        table.choose(COST_3)
        assert table.prompt == ("number" if added else None)
        if added:
            table.choose(1)
        assert table.me.don == added


@pytest.mark.ruling("OP01-062#1")
def test_crocodile_draws_for_a_later_event_once_the_hand_is_small_enough():
    with Scenario(Board(leader=InPlay("OP01-062", don=1), hand=[ICE_AGE, ICE_AGE, *[FILLER] * 4], don=2)) as table:
        table.play(ICE_AGE)
        assert (table.prompt, len(table.me.hand)) == (None, 5)
        table.play(ICE_AGE)
        table.accept()
        assert len(table.me.hand) == 5


@pytest.mark.ruling("OP01-062#2", "OP01-062#4")
@pytest.mark.parametrize(("others", "draws"), [(4, False), (3, True)])
def test_crocodile_counts_the_hand_after_the_event_has_resolved(others, draws):
    with Scenario(Board(leader=InPlay("OP01-062", don=1), hand=[DISASTER, *[FILLER] * others], don=4)) as table:
        table.play(DISASTER)
        table.choose(1)
        assert len(table.me.hand) == others + 1
        if draws:
            table.accept()
        assert len(table.me.hand) == 5


@pytest.mark.ruling("OP01-062#3")
def test_crocodile_does_not_draw_for_an_events_trigger():
    with Scenario(Board(leader=InPlay("OP01-062", don=1), life=[GUARD_POINT]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.me.leader)
        assert (table.prompt, table.me.hand) == (None, [])
    with Scenario(Board(leader=InPlay("OP01-062", don=1), hand=[GUARD_POINT], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(GUARD_POINT)
        table.choose(table.me.leader)
        table.accept()
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("OP01-063#1")
def test_arlong_rests_itself_on_the_turn_it_is_played():
    with Scenario(Board(hand=["OP01-063"], don=5), Board(hand=[JET_PISTOL], life=1)) as table:
        table.play("OP01-063")
        table.give_don("OP01-063")
        table.activate("OP01-063")
        table.choose(1)
        assert table.opponent.life == []


@pytest.mark.ruling("OP01-063#2", "OP01-063#3")
def test_arlong_picks_blind_so_that_the_order_of_the_hand_tells_nothing():
    seen = set()
    for seed in range(12):
        with Scenario(Board(characters=[InPlay("OP01-063", don=1)]), Board(hand=[FOE, RIVAL]), seed=seed) as table:
            table.activate("OP01-063")
            assert table.prompt is None
            hidden, known = reversed(table.game.view(0).opponent.hand)
            assert hidden is None
            seen.add(known)
    assert seen == {FOE.id, RIVAL.id}


@pytest.mark.ruling("OP01-063#4")
def test_arlong_takes_no_life_from_an_empty_hand():
    with Scenario(Board(characters=[InPlay("OP01-063", don=1)])) as table:
        table.activate("OP01-063")
        assert (table.prompt, len(table.opponent.life)) == (None, 5)
    with Scenario(Board(characters=[InPlay("OP01-063", don=1)]), Board(hand=[JET_PISTOL])) as table:
        table.activate("OP01-063")
        table.choose(1)
        assert len(table.opponent.life) == 4


@pytest.mark.ruling("OP01-064#1")
def test_a_character_that_alvida_returns_can_counter_in_that_battle():
    with Scenario(Board(characters=[InPlay("OP01-064", don=2)], hand=1), Board(characters=[COUNTER_1000])) as table:
        table.attack("OP01-064")
        table.accept()
        table.choose(COUNTER_1000)
        table.counter(COUNTER_1000)
        assert len(table.opponent.life) == 5
