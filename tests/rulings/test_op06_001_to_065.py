import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import KAROO, KINGDEW, ROBIN, SABLES, VIVI, invent_event, leader_of


@pytest.mark.ruling("OP06-002#1")
@pytest.mark.parametrize(("counters", "zone"), [(True, "hand"), (False, "trash")])
def test_inazuma_loses_banish_when_a_counter_lowers_its_power(counters, zone):
    mine = Board(characters=[InPlay("OP06-002", don=2)])
    with Scenario(mine, Board(hand=["OP04-017"], life=[KAROO], don=1)) as table:
        table.attack("Inazuma")
        if counters:
            table.counter("OP04-017")
            table.choose("Inazuma")
            table.decline()
            assert table.me["Inazuma"].power == 5000
        table.skip_defence()
        assert table.opponent[KAROO].zone == zone


@pytest.mark.ruling("OP06-006#1")
def test_saga_still_trashes_a_film_character_after_leaving_the_field():
    with Scenario(Board(characters=[InPlay("OP06-006", don=1), "OP06-008"], hand=[SABLES], don=4)) as table:
        table.attack("Saga")
        table.play(SABLES)
        table.choose("Saga")
        assert table.me.characters == ["OP06-008"]
        table.end_turn()
        assert table.me["OP06-008"].zone == "trash"


@pytest.mark.ruling("OP06-009#1")
def test_shuraiya_adds_its_don_to_the_copied_power():
    with Scenario(Board(characters=[InPlay("OP06-009", don=1)])) as table:
        table.attack("Shuraiya")
        assert table.me["Shuraiya"].power == 6000


@pytest.mark.ruling("OP06-009#2")
def test_shuraiya_can_be_countered_above_the_copied_power():
    mine = Board(characters=["OP06-009"], hand=[KAROO, VIVI])
    with Scenario(mine, Board(leader=InPlay(don=3)), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("Shuraiya")
        assert table.me["Shuraiya"].power == 8000
        table.counter(KAROO)
        assert table.me["Shuraiya"].power == 9000
        table.skip_defence()
        assert table.me.characters == ["Shuraiya"]


@pytest.mark.ruling("OP06-009#3")
def test_shuraiya_does_not_follow_a_later_counter():
    with Scenario(Board(characters=["OP06-009"]), Board(hand=[KAROO, VIVI])) as table:
        table.attack("Shuraiya")
        table.counter(KAROO)
        assert (table.me["Shuraiya"].power, table.opponent.leader.power) == (5000, 6000)
        table.skip_defence()


@pytest.mark.ruling("OP06-013#1")
def test_luffys_trigger_searches_without_playing_him():
    with Scenario(Board(life=["OP06-013"], deck=["OP06-008"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose("OP06-008")
        table.keep_order()
        assert table.me.hand == ["OP06-008"]
        assert table.me.trash == ["OP06-013"]


@pytest.mark.ruling("OP06-014#1")
def test_ratchet_gives_all_the_power_to_one_card():
    mine = Board(characters=["OP06-014", KAROO, VIVI], hand=["OP06-008", "OP06-005", ROBIN])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.choose("OP06-008", "OP06-005", KAROO)
        assert table.prompt == "counter"
        assert (table.me[KAROO].power, table.me[VIVI].power) == (5000, 4000)
        table.skip_defence()


@pytest.mark.ruling("OP06-018#1")
def test_king_kong_gatling_may_boost_two_different_cards():
    with Scenario(Board(characters=[KAROO, VIVI], hand=["OP06-018"], don=2), Board(characters=[KINGDEW])) as table:
        table.play("OP06-018")
        table.choose(KAROO, VIVI)
        assert (table.me[KAROO].power, table.me[VIVI].power) == (6000, 5000)


@pytest.mark.ruling("OP06-023#1")
def test_the_leader_that_arlong_picks_refreshes_but_cannot_attack():
    theirs = Board(leader=InPlay(rested=True), characters=[KAROO])
    with Scenario(Board(hand=["OP06-023", FILLER], don=4), theirs) as table:
        table.play("Arlong")
        table.accept()
        table.choose(table.opponent.leader)
        table.end_turn()
        assert not table.opponent.leader.rested
        assert not table.can_attack(table.opponent.leader)
        assert table.can_attack(KAROO)


@pytest.mark.ruling("OP06-026#1")
def test_koushirou_keeps_every_card_from_attacking_the_leader():
    swordsman = invent(attributes=["slash"])
    mine = Board(characters=[InPlay(swordsman, rested=True), KAROO], hand=["OP06-026"], don=3)
    with Scenario(mine, Board(characters=[InPlay(VIVI, rested=True)])) as table:
        table.play("Koushirou")
        table.choose(swordsman)
        for attacker in (table.me.leader, KAROO, swordsman):
            assert not table.can_attack(attacker, table.opponent.leader)
            assert table.can_attack(attacker, VIVI)


@pytest.mark.ruling("OP06-026#2")
def test_koushirou_works_after_an_attack_on_the_leader():
    swordsman = invent(attributes=["slash"])
    with Scenario(Board(characters=[swordsman], hand=["OP06-026"], don=3)) as table:
        table.attack(swordsman)
        table.play("Koushirou")
        table.choose(swordsman)
        assert not table.me[swordsman].rested


@pytest.mark.ruling("OP06-028#1")
def test_zeo_takes_a_life_card_even_with_no_don_set_active():
    mine = Board(leader=leader_of("New Fish-Man Pirates"), characters=[InPlay("OP06-028", don=1)], rested_don=1)
    with Scenario(mine) as table:
        table.attack("Zeo")
        table.decline()
        assert (table.me.don, len(table.me.life), len(table.me.hand)) == (0, 4, 1)


@pytest.mark.ruling("OP06-035#1")
def test_hody_takes_a_life_card_even_if_he_rests_nothing():
    with Scenario(Board(hand=["OP06-035"], don=7), Board(characters=[KAROO], don=2)) as table:
        table.play("OP06-035")
        table.decline()
        assert (len(table.me.life), len(table.me.hand)) == (4, 1)


@pytest.mark.ruling("OP06-038#1")
def test_trichiliocosm_counts_the_don_that_paid_for_it():
    with Scenario(Board(hand=["OP06-038", KAROO], don=1, rested_don=7), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP06-038")
        table.choose(table.me.leader)
        assert table.me.leader.power == 9000
        table.skip_defence()


@pytest.mark.ruling("OP06-038#2")
@pytest.mark.parametrize(("given", "rested", "power"), [(3, 3, 7000), (0, 6, 9000)])
def test_trichiliocosm_does_not_count_don_given_to_a_rested_card(given, rested, power):
    leader = InPlay(rested=True, don=given)
    mine = Board(
        leader=leader, characters=[InPlay(VIVI, rested=True)], hand=["OP06-038", KAROO], don=1, rested_don=rested
    )
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP06-038")
        table.choose(table.me.leader)
        assert table.me.leader.power == power
        table.skip_defence()


@pytest.mark.ruling("OP06-042#1")
def test_reiju_draws_when_the_opponent_makes_her_return_a_don():
    with Scenario(Board(leader="OP06-042", don=3), Board(characters=[InPlay("OP14-065", rested=True)])) as table:
        table.attack(table.me.leader, "OP14-065")
        assert (table.me.don, len(table.me.hand)) == (2, 1)


@pytest.mark.ruling("OP06-042#2")
def test_reiju_may_draw_after_the_character_that_needs_a_small_hand():
    mine = Board(leader="OP06-042", characters=["OP06-068"], hand=5, trash=["OP06-069"], don=3)
    with Scenario(mine, Board(don=5)) as table:
        table.activate("OP06-068")
        table.choose("OP06-069")
        assert table.prompt == "order_effects"
        table.choose("OP06-069")
        assert len(table.me.hand) == 8


@pytest.mark.ruling("OP06-043#1")
@pytest.mark.parametrize(("character", "usable"), [(ROBIN, False), (VIVI, True)])
def test_aramaki_needs_a_cheap_character_to_pay_with(character, usable):
    with Scenario(Board(characters=["OP06-043"], hand=1), Board(characters=[character])) as table:
        assert table.can_activate("Aramaki") == usable


@pytest.mark.ruling("OP06-044#1")
def test_gion_waits_until_the_event_has_resolved():
    with Scenario(Board(characters=["OP06-044"]), Board(hand=["ST03-017"], deck=[KAROO], don=2)) as table:
        table.attack(table.me.leader)
        table.counter("ST03-017")
        table.choose(table.opponent.leader)
        assert table.opponent.hand == []
        assert table.opponent.deck[-1] == KAROO


@pytest.mark.ruling("OP06-051#1")
def test_the_opponent_picks_the_character_that_tsuru_returns():
    with Scenario(Board(hand=["OP06-051", FILLER, FILLER], don=5), Board(characters=[KAROO, VIVI])) as table:
        table.play("Tsuru")
        table.accept()
        assert table.asked == table.opponent
        table.choose(VIVI)
        assert table.opponent.hand == [VIVI]


@pytest.mark.ruling("OP06-054#1")
def test_borsalino_stays_the_target_after_losing_blocker():
    draws = invent_event("[Counter] Draw 2 cards.")
    mine = Board(characters=["OP06-054"], hand=[draws, KAROO, FILLER, FILLER, FILLER])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.block("Borsalino")
        table.counter(draws)
        assert table.me["Borsalino"].keywords == set()
        table.skip_defence()
        assert table.me["Borsalino"].zone == "trash"
        assert len(table.me.life) == 5


@pytest.mark.ruling("OP06-056#1", "OP06-056#2")
def test_the_owner_orders_the_cards_that_murakumo_sends_under_the_deck_in_secret():
    with Scenario(Board(hand=["OP06-056"], don=2), Board(characters=[VIVI, KAROO])) as table:
        table.play("OP06-056")
        table.choose(VIVI, KAROO)
        assert (table.prompt, table.asked) == ("order_cards", table.opponent)
        table.choose(KAROO)
        assert table.game.view(1).you.deck[-2:] == (KAROO, VIVI)
        assert table.game.view(0).opponent.deck[-2:] == (None, None)


@pytest.mark.ruling("OP06-061#1")
def test_ichijis_effect_outlasts_its_don_condition():
    ramp = invent("[On Play] Add up to 1 DON!! card from your DON!! deck and rest it.", cost=0)
    with Scenario(Board(hand=["OP06-061", ramp], don=7), Board(characters=[ROBIN], don=7)) as table:
        table.play("OP06-061")
        table.choose(ROBIN)
        table.play(ramp)
        table.choose(1)
        assert table.me.rested_don == 8
        assert table.opponent[ROBIN].power == 3000
        assert table.can_attack("OP06-061")


@pytest.mark.ruling("OP06-065#1")
def test_niji_may_return_a_character_that_he_could_have_knocked_out():
    with Scenario(Board(hand=["OP06-065"], don=5), Board(characters=[VIVI], don=5)) as table:
        table.play("OP06-065")
        table.choose(2, VIVI)
        assert table.opponent.hand == [VIVI]
