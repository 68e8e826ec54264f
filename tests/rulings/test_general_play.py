import pytest

from optcg import Deck, new_game
from optcg.engine.api.game import state_of
from optcg.engine.api.views import view_of
from optcg.testing import FILLER, Board, InPlay, Scenario, ScenarioError, invent
from props import (
    ALLY,
    BLOCKER,
    COST_0,
    COST_1,
    COST_2,
    COST_3,
    COUNTER_1000,
    DRAWS_ON_KO,
    FOE,
    FRANKY,
    FRIEND,
    FUKUROU,
    GUARD_POINT,
    ICE_AGE,
    JACK,
    PAD_CANNON,
    POWER_0,
    POWER_1000,
    POWER_6000,
    ROBIN,
    SABLES,
    invent_leader,
    leader_of,
)

ROUND_TABLE = "OP01-027"  # cost 4: -10000 power


@pytest.mark.ruling("general#2")
def test_the_top_card_of_the_deck_becomes_the_lowest_life_card():
    hand, life = ["ST01-003"] * 5, ["ST01-002", "ST01-004", "ST01-005", "ST01-006", "ST01-007"]
    order = hand + life + ["ST01-008"] * 40
    deck = Deck("ST01-001", {number: order.count(number) for number in order})
    game = new_game(deck, "ST02", seed=1, first=1, shuffles=[[order], []], allow_illegal=True)
    while game.decision.kind == "mulligan":
        game.apply(next(option for option in game.decision.options if option.kind == "pass"))
    assert [card.number for card in view_of(state_of(game), 0, see_all=True).you.life] == life[::-1]


@pytest.mark.ruling("general#3", "general#7")
def test_power_falls_below_zero_and_the_character_stays():
    with Scenario(Board(hand=[ROUND_TABLE], don=4), Board(characters=[POWER_6000])) as table:
        table.play(ROUND_TABLE)
        table.choose(POWER_6000)
        assert table.opponent.characters == [POWER_6000]
        assert table.opponent[POWER_6000].power == -4000


@pytest.mark.ruling("general#4")
def test_a_given_don_cannot_be_moved_to_another_character():
    with Scenario(Board(characters=[ALLY, FRIEND], don=2)) as table:
        table.give_don(ALLY)
        table.give_don(FRIEND)
        with pytest.raises(ScenarioError, match="cannot give"):
            table.give_don(FRIEND)
        assert (table.me[ALLY].don, table.me[FRIEND].don) == (1, 1)


@pytest.mark.ruling("general#5")
def test_a_new_stage_replaces_the_old_one():
    with Scenario(Board(stage="ST01-017", hand=["ST04-017"], don=3)) as table:
        table.play("ST04-017")
        assert table.me.stage == "ST04-017"
        assert table.me.trash == ["ST01-017"]
        assert table.me.don == 0


@pytest.mark.ruling("general#6")
def test_a_hand_has_no_size_limit():
    with Scenario(Board(hand=20)) as table:
        table.end_turn()
        table.end_turn()
        assert len(table.me.hand) == 21


@pytest.mark.ruling("general#8")
def test_a_don_adds_to_negative_power():
    weaken = invent("Give all of your opponent's Characters −10000 power.")
    with Scenario(Board(characters=[POWER_6000], don=1), Board(characters=[weaken])) as table:
        assert table.me[POWER_6000].power == -4000
        table.give_don(POWER_6000)
        assert table.me[POWER_6000].power == -3000


@pytest.mark.ruling("general#9")
def test_cost_stops_at_zero():
    with Scenario(Board(hand=[ICE_AGE], don=1), Board(characters=[COST_2])) as table:
        table.play(ICE_AGE)
        table.choose(COST_2)
        assert table.opponent[COST_2].cost == 0


@pytest.mark.ruling("general#10")
def test_a_character_that_returns_to_hand_costs_its_printed_cost_again():
    cheapen = invent("Give all of your opponent's Characters −5 cost.")
    with Scenario(Board(characters=[COST_3], hand=[SABLES], don=7), Board(characters=[cheapen])) as table:
        assert table.me[COST_3].cost == 0
        table.play(SABLES)
        table.choose(COST_3)
        assert table.me.don == 3
        table.play(COST_3)
        assert table.me.don == 0


@pytest.mark.ruling("general#11")
@pytest.mark.parametrize(
    ("kind", "rush"), [("Former Whitebeard Pirates", True), ("Whitebeard Pirates Allies", True), ("Navy", False)]
)
def test_a_type_including_some_words_matches_longer_types(kind, rush):
    with Scenario(Board(leader=leader_of(kind), hand=["OP02-013"], don=7)) as table:
        table.play("OP02-013")
        assert table.can_attack("OP02-013") == rush


@pytest.mark.ruling("general#12")
def test_a_card_of_cost_zero_needs_no_don():
    with Scenario(Board(hand=[COST_0, COST_1])) as table:
        assert not table.can_play(COST_1)
        table.play(COST_0)
        assert table.me.characters == [COST_0]


@pytest.mark.ruling("general#13")
def test_given_don_always_return_in_the_refresh_phase():
    with Scenario(Board(leader=InPlay(don=1), characters=[InPlay(ALLY, don=2)]), turn_player="opponent") as table:
        table.end_turn()
        assert table.prompt is None
        assert (table.me.leader.don, table.me[ALLY].don) == (0, 0)
        assert table.me.don == 3 + 2


@pytest.mark.ruling("general#14")
@pytest.mark.parametrize("leaves", [True, False])
def test_a_battle_ends_after_the_attack_step_if_its_target_has_left(leaves):
    mine = Board(characters=[InPlay("OP01-064", don=1)], hand=1)
    with Scenario(mine, Board(characters=[InPlay(FOE, rested=True), "ST02-004"], hand=[COUNTER_1000])) as table:
        table.attack("OP01-064", FOE)
        table.accept()
        if leaves:
            table.choose(FOE)
        else:
            table.decline()
        assert table.prompt == (None if leaves else "block")
        table.skip_defence()


@pytest.mark.ruling("general#14")
@pytest.mark.parametrize("leaves", [True, False])
def test_a_battle_ends_after_the_block_step_if_the_attacker_has_left(leaves):
    bouncer = invent("[Blocker]\n[On Block] Return up to 1 of your opponent's Characters to the owner's hand.")
    with Scenario(Board(characters=[ALLY]), Board(characters=[bouncer], hand=[COUNTER_1000])) as table:
        table.attack(ALLY)
        table.block(bouncer)
        if leaves:
            table.choose(ALLY)
        else:
            table.decline()
        assert table.prompt == (None if leaves else "counter")
        table.skip_defence()
        assert (bouncer in table.opponent.characters) == leaves


@pytest.mark.ruling("general#14")
@pytest.mark.parametrize("leaves", [True, False])
def test_a_battle_ends_after_the_counter_step_if_the_attacker_has_left(leaves):
    with Scenario(Board(characters=[ALLY]), Board(hand=[PAD_CANNON], don=2)) as table:
        table.attack(ALLY)
        table.counter(PAD_CANNON)
        if leaves:
            table.choose(ALLY)
        else:
            table.decline()
        assert len(table.opponent.life) == (5 if leaves else 4)


@pytest.mark.ruling("general#15")
def test_the_attacker_wins_a_tie_at_negative_power():
    weak, feeble = invent(name="Weak", power=0), invent(name="Feeble", power=0)
    drain = invent("Give all of your opponent's Characters −2000 power.")
    drained = invent_leader("[Opponent's Turn] Give this Leader −7000 power.")
    mine = Board(characters=[weak, feeble, drain])
    with Scenario(mine, Board(leader=drained, characters=[InPlay(POWER_0, rested=True), drain])) as table:
        fighters = (table.me[weak], table.me[feeble], table.opponent[POWER_0], table.opponent.leader)
        assert {card.power for card in fighters} == {-2000}
        table.attack(weak, POWER_0)
        assert table.opponent.trash == [POWER_0]
        table.attack(feeble)
        assert len(table.opponent.life) == 4


@pytest.mark.ruling("general#16")
def test_the_attacker_wins_a_tie_at_zero_power():
    with Scenario(Board(characters=[POWER_0]), Board(characters=[InPlay(POWER_0, rested=True)])) as table:
        table.attack(POWER_0, POWER_0)
        assert table.opponent.trash == [POWER_0]
        assert table.me.characters == [POWER_0]


@pytest.mark.ruling("general#17")
@pytest.mark.parametrize(("don", "active"), [(0, False), (1, True), (3, True)])
def test_a_don_requirement_is_a_minimum(don, active):
    with Scenario(Board(leader=InPlay("OP01-001", don=don), characters=[ALLY])) as table:
        assert table.me[ALLY].power == (6000 if active else 5000)


@pytest.mark.ruling("general#18")
def test_don_minus_may_take_don_from_the_leader_a_character_or_the_cost_area():
    with Scenario(Board(leader=InPlay(don=1), characters=[InPlay(ALLY, don=1)], hand=["OP01-096"], don=8)) as table:
        table.play("OP01-096")
        table.accept()
        table.choose(table.me.leader, ALLY)
        assert (table.me.leader.don, table.me[ALLY].don, table.me.don_deck) == (0, 0, 2)
    with Scenario(Board(characters=[InPlay(ALLY, don=1)], hand=["OP01-096"], don=8)) as table:
        table.play("OP01-096")
        table.accept()
        table.choose("active DON", "rested DON")
        assert (table.me.don, table.me.rested_don, table.me[ALLY].don) == (0, 6, 1)


@pytest.mark.ruling("general#19")
def test_only_a_counter_in_hand_can_be_used():
    with Scenario(Board(characters=[COUNTER_1000], hand=[ROBIN]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert table.offered == [ROBIN]
        table.counter(ROBIN)
        assert len(table.me.life) == 5


@pytest.mark.ruling("general#20")
def test_a_counter_may_go_to_a_bystander_and_lasts_for_the_battle():
    with Scenario(Board(characters=[ALLY], hand=[COUNTER_1000, COUNTER_1000]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(COUNTER_1000, ALLY)
        assert table.me[ALLY].power == 6000
        table.decline()
        assert table.me[ALLY].power == 5000
        assert len(table.me.life) == 4


@pytest.mark.ruling("general#21")
def test_a_characters_counter_is_free():
    with Scenario(Board(hand=[FRANKY], don=4), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(FRANKY)
        assert (table.me.don, len(table.me.life)) == (4, 5)


@pytest.mark.ruling("general#22")
def test_a_counter_event_waits_for_the_opponents_attack():
    with Scenario(Board(hand=[GUARD_POINT], don=1)) as table:
        assert not table.can_play(GUARD_POINT)
        table.attack(table.me.leader)
        assert table.prompt is None
        table.end_turn()
        table.attack(table.opponent.leader)
        table.counter(GUARD_POINT)
        table.choose(table.me.leader)
        assert len(table.me.life) == 5


@pytest.mark.ruling("general#23")
def test_making_room_is_no_ko():
    with Scenario(Board(characters=[DRAWS_ON_KO, *[ALLY] * 4], hand=[FRIEND], don=1)) as table:
        table.play(FRIEND)
        table.choose(DRAWS_ON_KO)
        assert table.me.trash == [DRAWS_ON_KO]
        assert table.me.hand == []
    with Scenario(Board(characters=[InPlay(DRAWS_ON_KO, rested=True)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, DRAWS_ON_KO)
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("general#24")
def test_on_ko_is_for_being_knocked_out_not_for_knocking_out():
    with Scenario(Board(characters=[DRAWS_ON_KO]), Board(characters=[InPlay(POWER_1000, rested=True)])) as table:
        table.attack(DRAWS_ON_KO, POWER_1000)
        assert table.opponent.trash == [POWER_1000]
        assert table.me.hand == []
        table.end_turn()
        table.attack(table.opponent.leader, DRAWS_ON_KO)
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("general#25")
def test_each_copy_has_its_own_once_per_turn():
    with Scenario(Board(characters=["ST01-007", "ST01-007"], rested_don=3)) as table:
        for nami in table.me.characters:
            table.activate(nami)
            table.choose(table.me.leader)
            assert not table.can_activate(nami)
        assert table.me.leader.don == 2


@pytest.mark.ruling("general#26")
def test_on_play_is_compulsory_unless_it_has_a_cost():
    with Scenario(Board(hand=["OP01-095"], don=8)) as table:
        table.play("OP01-095")
        assert table.prompt is None
        assert table.me.hand == [FILLER]
    with Scenario(Board(hand=["OP01-011", ALLY], don=2)) as table:
        table.play("OP01-011")
        table.decline()
        assert table.me.hand == [ALLY]


@pytest.mark.ruling("general#27")
def test_when_attacking_is_for_the_cards_own_attack():
    with Scenario(Board(characters=[JACK, ALLY], don=1), Board(hand=[FOE])) as table:
        table.attack(ALLY)
        assert table.prompt is None
        table.attack(JACK)
        assert table.prompt == "use"
        table.decline()


@pytest.mark.ruling("general#28")
def test_one_blocker_a_battle():
    with Scenario(Board(characters=[BLOCKER, FUKUROU]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert table.offered == [BLOCKER, FUKUROU]
        table.block(BLOCKER)
        assert table.prompt is None
        assert not table.me[FUKUROU].rested


@pytest.mark.ruling("general#29")
def test_the_card_under_attack_cannot_block():
    mine = Board(characters=[BLOCKER, FUKUROU])
    with Scenario(mine, Board(characters=[InPlay("OP01-021", don=1)]), turn_player="opponent") as table:
        table.attack("OP01-021", BLOCKER)
        assert table.offered == [FUKUROU]
        table.decline()


@pytest.mark.ruling("general#30")
def test_a_blocker_can_be_given_a_counter():
    with Scenario(Board(characters=["OP01-014"], hand=[COUNTER_1000]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("OP01-014")
        table.counter(COUNTER_1000)
        assert table.me.characters == ["OP01-014"]


@pytest.mark.ruling("general#31")
def test_blocking_is_optional():
    with Scenario(Board(characters=[BLOCKER]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert table.prompt == "block"
        table.decline()
        assert len(table.me.life) == 4
        assert not table.me[BLOCKER].rested


@pytest.mark.ruling("general#32")
def test_a_rested_blocker_cannot_block():
    with Scenario(Board(characters=[InPlay(BLOCKER, rested=True), FUKUROU]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert table.offered == [FUKUROU]
        table.decline()
