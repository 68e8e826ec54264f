"""Much-played cards that set, copy or read power, cost and Counter, where several meet on one card (4-9, 8-1-3-3)."""

from optcg.testing import Board, InPlay, Scenario, invent
from props import ALLY, BOUNCE, COST_4, COST_5, FOE, GIANT, ICE_AGE, KO, OTAMA, POWER_8000, POWER_9000, leader_of

LOKI = "OP17-119"  # cost 6 and 12 more; K.O.s Characters that cost 4 or less together
DAIFUKU = "OP17-107"  # 4000 power and a Trigger
LINLIN = "OP17-112"  # in her player's turn, such Characters have 8000 base power


def test_newgates_base_power_carries_don_and_bonuses_and_ends_with_the_opponents_turn():
    me = Board(leader=InPlay(don=1), characters=["OP16-003"], hand=["OP17-005"], don=6)
    with Scenario(me, Board(characters=[GIANT])) as table:
        table.play("OP17-005")
        assert table.me.leader.power == 8000 + 1000 + 2000
        table.end_turn()
        assert table.me.leader.power == 8000
        table.end_turn()
        assert table.me.leader.power == 5000 + 2000


def test_luffy_does_not_lower_a_leader_that_newgate_has_raised():
    me = Board(characters=["OP16-015"], hand=["OP17-005", POWER_8000], don=10)
    with Scenario(me) as table:
        table.play("OP17-005")
        table.end_turn()
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.leader.power, table.me["OP16-015"].power) == (8000, 7000)


def test_newgate_loses_his_discount_when_the_giant_is_weakened():
    with Scenario(Board(hand=["OP17-005", OTAMA], don=7), Board(characters=[GIANT])) as table:
        assert table.me["OP17-005"].cost == 6
        table.play(OTAMA)
        table.choose(GIANT)
        assert not table.can_play("OP17-005")


def test_given_don_bring_a_character_up_to_utas_discount():
    with Scenario(Board(characters=[POWER_9000], hand=["ST23-001"], don=3)) as table:
        assert not table.can_play("ST23-001")
        table.give_don(POWER_9000)
        table.play("ST23-001")
        assert (table.me.don, table.me["ST23-001"].cost) == (0, 6)


def test_luffy_tarous_own_cost_opens_the_gap_that_makes_sanji_cheap_enough():
    with Scenario(Board(hand=["ST18-005", "OP07-064"], don=7), Board(don=8)) as table:
        table.play("ST18-005")
        table.accept()
        table.choose("OP07-064")
        assert table.me.characters == ["ST18-005", "OP07-064"]


def test_bon_kurei_copies_weakened_power_and_adds_his_don():
    me = Board(characters=[InPlay("EB01-061", don=2), "OP09-004"])
    with Scenario(me, Board(characters=[InPlay(GIANT, don=3)])) as table:
        table.attack("EB01-061")
        table.choose(GIANT)
        assert table.me["EB01-061"].power == 10000 - 1000 + 2000


def test_ain_takes_away_only_the_power_that_a_character_has_at_that_moment():
    with Scenario(Board(characters=["OP09-004"], hand=["OP07-002", BOUNCE], don=7), Board(characters=[GIANT])) as table:
        table.play("OP07-002")
        table.choose(GIANT)
        assert table.opponent[GIANT].power == 0
        table.play(BOUNCE)
        table.choose("OP09-004")
        assert table.opponent[GIANT].power == 1000


def test_linlins_family_is_small_again_in_the_opponents_turn():
    with Scenario(Board(characters=[LINLIN, LINLIN, InPlay(DAIFUKU, don=1)])) as table:
        assert table.me[DAIFUKU].power == 9000
        table.end_turn()
        assert table.me[DAIFUKU].power == 4000


def test_linlin_lifts_her_family_out_of_reach_of_lucky_roux():
    opponent = Board(leader=leader_of("Red-Haired Pirates"), characters=[InPlay("OP09-015", rested=True)])
    with Scenario(Board(characters=[LINLIN, DAIFUKU, ALLY]), opponent) as table:
        table.attack(DAIFUKU, "OP09-015")
        assert table.offered == [ALLY]
        table.decline()


def test_holly_shields_ohm_from_a_base_power_filter_only_in_the_opponents_turn():
    with Scenario(Board(hand=["OP17-016"], don=10), Board(characters=["OP15-071", "OP15-061"])) as table:
        table.play("OP17-016")
        assert table.opponent["OP15-061"].base_power == 6000
        table.end_turn()
        assert table.opponent["OP15-061"].base_power == 2000


def test_an_opposing_loki_feeds_the_straw_hats_until_kuzan_and_ice_age_cheapen_him():
    with Scenario(Board(characters=["OP17-082", "OP02-121"], hand=[ICE_AGE], don=1), Board(characters=[LOKI])) as table:
        assert (table.opponent[LOKI].cost, table.me["OP17-082"].power) == (13, 5000)
        table.play(ICE_AGE)
        table.choose(LOKI)
        assert (table.opponent[LOKI].cost, table.me["OP17-082"].power) == (8, 2000)


def test_loki_counts_a_cost_below_zero_as_zero():
    with Scenario(Board(hand=[ICE_AGE, LOKI], don=7), Board(characters=[FOE, COST_4, COST_5])) as table:
        table.play(ICE_AGE)
        table.choose(FOE)
        table.play(LOKI)
        table.choose(FOE)
        assert table.offered == [COST_4]
        table.choose(COST_4)
        assert table.opponent.characters == [COST_5]


def test_luffy_has_rush_only_while_the_dear_character_stays():
    me = Board(characters=[InPlay("OP17-093", played_this_turn=True)], hand=[KO])
    with Scenario(me, Board(characters=[LOKI])) as table:
        assert table.can_attack("OP17-093")
        table.play(KO)
        table.choose(LOKI)
        assert not table.can_attack("OP17-093")


def test_ace_and_kaido_together_give_the_higher_counter_and_not_the_sum():
    with Scenario(Board(characters=["OP16-118", "OP17-063"], hand=[POWER_8000, POWER_9000, "OP16-017"])) as table:
        assert [card.counter for card in table.me.hand] == [2000, 1000, 2000]


def test_xebec_stops_being_a_counter_beside_a_character_that_prints_one():
    with Scenario(Board(characters=["OP17-045"], hand=["OP17-118", OTAMA], don=1)) as table:
        assert table.me["OP17-118"].counter == 2000
        table.play(OTAMA)
        assert table.me["OP17-118"].counter == 0


def test_an_attacker_keeps_attacking_after_it_loses_rush():
    me = Board(characters=[InPlay("OP17-093", played_this_turn=True), "OP17-089"])
    with Scenario(me, Board(hand=["EB01-010"], don=10)) as table:
        table.attack("OP17-093")
        table.counter("EB01-010")
        table.choose("OP17-089")
        assert len(table.opponent.life) == 4


def test_wyper_sweeps_what_shanks_has_already_weakened():
    small, large = invent(name="Small", power=3000), invent(name="Large", power=4000)
    with Scenario(Board(characters=["OP09-004"], hand=["OP15-114"], don=5), Board(characters=[small, large])) as table:
        table.play("OP15-114")
        table.accept()
        assert table.opponent.characters == [large]


def test_enels_own_cost_brings_him_down_to_six_don():
    with Scenario(Board(characters=["OP15-060"], don=7), Board(hand=[KO])) as table:
        enel = table.me["OP15-060"]
        assert enel.power == 8000
        table.activate(enel)
        assert enel.power == 10000
        table.end_turn()
        table.play(KO)
        table.choose(enel)
        assert table.me.characters == [enel]
