import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    ALLY,
    BLOCKER,
    BOUNCE,
    COST_1,
    COST_2,
    COST_3,
    COST_4,
    COST_5,
    COST_6,
    COUNTER_1000,
    DOUBLE_ATTACKER,
    FOE,
    FRIEND,
    GUARD_POINT,
    JACK,
    JET_PISTOL,
    LIFE_SANJI,
    POWER_2000,
    POWER_3000,
    POWER_6000,
    READY_TO_WIPE,
    RIVAL,
    SABLES,
    THATCH,
    WIPES_THE_FIELD,
    leader_of,
)

from .marks import each_card

KUZAN = "OP02-121"  # -5 cost to opposing Characters


@pytest.mark.ruling("OP03-001#1")
def test_ace_attacking_boosts_before_blockers_and_counters():
    mine = Board(leader="OP03-001", hand=[JET_PISTOL])
    with Scenario(mine, Board(characters=[BLOCKER], hand=[COUNTER_1000])) as table:
        table.attack("OP03-001")
        assert table.asked == table.me
        table.choose(JET_PISTOL)
        assert (table.prompt, table.me.leader.power) == ("block", 6000)
        table.skip_defence()


@pytest.mark.ruling("OP03-001#2", "OP03-001#5")
def test_ace_attacked_boosts_before_counters_and_not_after():
    with Scenario(Board(leader="OP03-001", hand=[JET_PISTOL, COUNTER_1000]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.choose(JET_PISTOL)
        assert (table.prompt, table.me.leader.power) == ("counter", 6000)
        table.skip_defence()
    mine = Board(leader="OP03-001", hand=[JET_PISTOL, COUNTER_1000])
    with Scenario(mine, Board(characters=[POWER_6000]), turn_player="opponent") as table:
        table.attack(POWER_6000)
        table.decline()
        table.counter(COUNTER_1000)
        assert (table.prompt, len(table.me.life)) == (None, 4)


@pytest.mark.ruling("OP03-001#3")
def test_ace_attacked_waits_for_the_attackers_effects():
    mine = Board(leader="OP03-001", hand=[JET_PISTOL])
    with Scenario(mine, Board(characters=[JACK], don=1), turn_player="opponent") as table:
        table.attack(JACK)
        assert table.asked == table.opponent
        table.decline()
        table.choose(JET_PISTOL)
        assert table.me.trash == [JET_PISTOL]


@pytest.mark.ruling("OP03-001#6")
def test_ace_does_nothing_when_a_character_is_attacked():
    mine = Board(leader="OP03-001", hand=[JET_PISTOL], characters=[InPlay(POWER_6000, rested=True)])
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(FOE, POWER_6000)
        assert table.prompt is None
        table.attack(table.opponent.leader)
        table.choose(JET_PISTOL)


@pytest.mark.ruling("OP03-005#1")
@pytest.mark.parametrize("leaves", [True, False])
def test_thatch_is_not_trashed_once_it_has_left_the_field(leaves):
    with Scenario(Board(characters=["OP03-005"], hand=[SABLES], don=5)) as table:
        table.activate("OP03-005")
        if leaves:
            table.play(SABLES)
            table.choose("OP03-005")
            table.play("OP03-005")
        table.end_turn()
        assert table.me["OP03-005"].zone == ("characters" if leaves else "trash")


@pytest.mark.ruling("OP03-012#1")
def test_a_character_that_teach_trashes_has_no_on_ko():
    with Scenario(Board(characters=["OP03-012", "OP04-003"]), Board(characters=[FOE])) as table:
        table.attack("OP03-012")
        table.accept()
        table.choose("OP04-003")
        assert (table.prompt, table.me.trash, table.opponent.characters) == (None, ["OP04-003"], [FOE])
    mine = Board(characters=[InPlay("OP04-003", rested=True)])
    with Scenario(mine, Board(characters=[FOE]), turn_player="opponent") as table:
        table.attack(FOE, "OP04-003")
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("OP03-012#2")
def test_teach_goes_by_current_power():
    with Scenario(Board(characters=["OP03-012", InPlay(POWER_3000, don=1), POWER_2000])) as table:
        table.attack("OP03-012")
        table.accept()
        assert table.offered == ["OP03-012", POWER_3000]
        table.choose(POWER_3000)
        assert table.me.hand == [FILLER]


@pytest.mark.ruling("OP03-027#1")
def test_sham_plays_buchi_only_under_an_east_blue_leader():
    with Scenario(Board(hand=["OP03-027", "OP03-034"], don=3)) as table:
        table.play("OP03-027")
        assert (table.prompt, table.me.characters) == (None, ["OP03-027"])
    mine = Board(leader=leader_of("East Blue"), hand=["OP03-027", "OP03-034"], don=3)
    with Scenario(mine) as table:
        table.play("OP03-027")
        table.choose("OP03-034")
        assert table.me.hand == []


@pytest.mark.ruling("OP03-028#1")
def test_jango_sets_only_east_blue_characters_active():
    mine = Board(hand=["OP03-028"], characters=[InPlay(ALLY, rested=True), InPlay("OP03-023", rested=True)], don=5)
    with Scenario(mine) as table:
        table.play("OP03-028")
        table.choose(1)
        assert ALLY not in table.offered
        table.choose("OP03-023")
        assert not table.me["OP03-023"].rested


@pytest.mark.ruling("OP03-028#2")
@pytest.mark.parametrize("rests_foe", [True, False])
def test_jango_must_rest_itself_in_its_second_mode(rests_foe):
    with Scenario(Board(hand=["OP03-028"], don=5), Board(characters=[FOE])) as table:
        table.play("OP03-028")
        table.choose(2)
        assert table.offered == [FOE]
        if rests_foe:
            table.choose(FOE)
        else:
            table.decline()
        assert (table.me["OP03-028"].rested, table.opponent[FOE].rested) == (True, rests_foe)


@pytest.mark.ruling("OP03-036#1")
@pytest.mark.parametrize("kuro", ["OP03-021", "OP04-023"])
def test_out_of_the_bag_sets_either_kuro_active(kuro):
    mine = Board(
        leader=InPlay("OP03-021", rested=True),
        characters=[InPlay("OP04-023", rested=True), "OP03-023"],
        hand=["OP03-036"],
        don=3,
    )
    with Scenario(mine) as table:
        table.play("OP03-036")
        table.accept()
        table.choose(kuro)
        assert not table.me[kuro].rested


@pytest.mark.ruling("OP03-040#1")
def test_namis_damage_effect_comes_between_the_life_check_and_the_trigger():
    with Scenario(Board(leader=InPlay("OP03-040", don=1)), Board(life=[GUARD_POINT, FILLER])) as table:
        table.attack("OP03-040")
        assert (table.asked, len(table.opponent.life)) == (table.me, 1)
        table.accept()
        assert (len(table.me.trash), table.prompt) == (1, "trigger")
        table.decline()


@each_card("OP03-041#1", "OP03-047#2", "OP03-051#1")
def test_a_damage_effect_comes_between_the_life_check_and_the_trigger(card):
    with Scenario(Board(characters=[InPlay(card, don=1)]), Board(life=[GUARD_POINT, FILLER])) as table:
        table.attack(card)
        assert (table.asked, len(table.opponent.life)) == (table.me, 1)
        table.accept()
        assert (len(table.me.trash), table.prompt) == (7, "trigger")
        table.decline()


@pytest.mark.ruling("OP03-047#1")
def test_zeff_returns_a_character_without_trashing_from_the_deck():
    with Scenario(Board(hand=["OP03-047"], don=5), Board(characters=[FOE])) as table:
        table.play("OP03-047")
        table.choose(FOE)
        table.decline()
        assert (table.opponent.hand, table.me.trash) == ([FOE], [])


@pytest.mark.ruling("OP03-054#1")
def test_rubber_band_boosts_without_trashing_from_the_deck():
    with Scenario(Board(hand=["OP03-054"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP03-054")
        table.choose(table.me.leader)
        table.decline()
        assert (len(table.me.life), table.me.trash) == (5, ["OP03-054"])


@pytest.mark.ruling("OP03-054#2")
@pytest.mark.parametrize("trashes", [True, False])
def test_rubber_bands_trigger_must_draw_and_may_trash(trashes):
    with Scenario(Board(life=["OP03-054"], deck=[ALLY, FRIEND]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me.hand == [ALLY]
        if trashes:
            table.accept()
        else:
            table.decline()
        assert (FRIEND in table.me.trash) == trashes


@pytest.mark.ruling("OP03-066#1")
def test_paulie_counts_the_don_that_it_added():
    with Scenario(Board(hand=["OP03-066"], don=7), Board(characters=[COST_4])) as table:
        table.play("OP03-066")
        table.accept()
        table.choose(1, COST_4)
        assert table.opponent.trash == [COST_4]


@pytest.mark.ruling("OP03-070#1")
def test_luffy_trashes_a_cost_of_exactly_five():
    with Scenario(Board(hand=["OP03-070", COST_4], don=6)) as table:
        table.play("OP03-070")
        assert table.prompt is None
        assert not table.can_attack("OP03-070")
    with Scenario(Board(hand=["OP03-070", COST_4, COST_5], don=6)) as table:
        table.play("OP03-070")
        table.accept()
        assert table.me.trash == [COST_5]
        assert table.can_attack("OP03-070")


@pytest.mark.ruling("OP03-076#1", "OP03-076#2")
def test_lucci_pays_at_a_ko_and_may_pass_one_up_for_the_next():
    mine = Board(leader="OP03-076", hand=2, characters=[ALLY])
    with Scenario(mine, Board(characters=[InPlay(FOE, rested=True), InPlay(RIVAL, rested=True)])) as table:
        assert not table.can_activate("OP03-076")
        table.attack("OP03-076", FOE)
        table.decline()
        assert (table.me.leader.rested, len(table.me.hand)) == (True, 2)
        table.attack(ALLY, RIVAL)
        table.accept()
        assert (table.me.leader.rested, len(table.me.hand)) == (False, 0)


@pytest.mark.ruling("OP03-078#1", "OP03-078#2")
def test_issho_picks_blind_so_that_the_order_of_the_hand_tells_nothing():
    hand = [COST_1, COST_2, COST_3, COST_4, COST_5, COST_6]
    trashed = set()
    for seed in range(16):
        with Scenario(Board(hand=["OP03-078"], don=8), Board(hand=hand), seed=seed) as table:
            table.play("OP03-078")
            assert (table.prompt, len(table.opponent.trash)) == (None, 2)
            trashed.update(card.number for card in table.opponent.trash)
    assert len(trashed) == len(hand)


@pytest.mark.ruling("OP03-089#1")
def test_brannew_finds_only_the_exact_navy_type():
    former, neo, navy = (invent(types=[kind]) for kind in ("Former Navy", "Neo Navy", "Navy"))
    with Scenario(Board(hand=["OP03-089"], deck=[former, neo, navy], don=2)) as table:
        table.play("OP03-089")
        assert table.offered == [navy]
        table.choose(navy)


@pytest.mark.ruling("OP03-090#1")
def test_blueno_plays_a_character_knocked_out_with_it():
    mine = Board(characters=["OP03-090", "OP03-087"])
    with Scenario(mine, READY_TO_WIPE, turn_player="opponent") as table:
        table.play(WIPES_THE_FIELD)
        table.accept()
        table.choose("OP03-087")
        assert table.me.characters == ["OP03-087"]


@pytest.mark.ruling("OP03-091#1")
def test_a_cost_that_helmeppo_set_to_zero_stays_zero_once_kuzan_has_gone():
    with Scenario(Board(characters=[KUZAN], hand=["OP03-091", BOUNCE], don=1), Board(characters=[THATCH])) as table:
        table.play("OP03-091")
        table.choose(THATCH)
        table.play(BOUNCE)
        table.choose(KUZAN)
        assert table.opponent[THATCH].cost == 0


@pytest.mark.ruling("OP03-094#1")
def test_air_door_trashes_the_rest_before_the_on_play():
    agent = invent("[On Play] K.O. up to 1 of your opponent's Characters.", types=["CP9"])
    mine = Board(leader=leader_of("CP9"), hand=["OP03-094"], deck=[agent], don=4)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("OP03-094")
        table.choose(agent)
        assert (table.offered, len(table.me.trash)) == ([FOE], 5)
        table.decline()


@pytest.mark.ruling("OP03-095#1")
def test_soap_sheep_lowers_two_different_characters():
    with Scenario(Board(hand=["OP03-095"], don=1), Board(characters=[COST_5, COST_6])) as table:
        table.play("OP03-095")
        table.choose(COST_5)
        assert table.offered == [COST_6]
        table.choose(COST_6)
        assert (table.opponent[COST_5].cost, table.opponent[COST_6].cost) == (3, 4)


@pytest.mark.ruling("OP03-100#1")
def test_kingbaum_cannot_pay_with_itself_as_the_last_life_card():
    with Scenario(Board(life=["OP03-100"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        assert (table.prompt, table.me.characters) == (None, [])
    with Scenario(Board(life=["OP03-100", FILLER]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.characters, table.me.life) == (["OP03-100"], [])


@pytest.mark.ruling("OP03-108#1")
def test_cracker_deals_the_second_damage_after_losing_double_attack():
    mine = Board(characters=[InPlay("OP03-108", don=1)], life=2)
    with Scenario(mine, Board(life=[GUARD_POINT, FILLER, FILLER])) as table:
        table.attack("OP03-108")
        assert (table.me["OP03-108"].keywords, table.me["OP03-108"].power) == (set(), 6000)
        table.decline()
        assert len(table.opponent.life) == 1


@pytest.mark.ruling("OP03-112#1")
def test_pudding_finds_a_sanji_of_any_type():
    with Scenario(Board(hand=["OP03-112"], deck=[LIFE_SANJI], don=1)) as table:
        table.play("OP03-112")
        table.choose(LIFE_SANJI)
        assert table.me.hand == [LIFE_SANJI]


@pytest.mark.ruling("OP03-118#1")
def test_the_life_card_that_ikoku_adds_takes_the_second_damage():
    mine = Board(life=["OP03-118"], hand=2, deck=[ALLY])
    with Scenario(mine, Board(characters=[DOUBLE_ATTACKER]), turn_player="opponent") as table:
        table.attack(table.opponent.characters[0])
        table.accept()
        table.choose(1)
        assert (table.me.life, table.me.hand, table.outcome) == ([], [ALLY], None)


@pytest.mark.ruling("OP03-119#1")
def test_buzz_cut_mochi_compares_life_as_it_is_now():
    mine = Board(hand=["OP03-119", "OP03-119"], characters=[LIFE_SANJI], don=4)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("OP03-119")
        assert table.prompt is None
        table.activate(LIFE_SANJI)
        table.decline()
        table.play("OP03-119")
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("OP03-122#1")
def test_sogeking_draws_and_trashes_without_returning_anyone():
    with Scenario(Board(hand=["OP03-122"], don=7), Board(characters=[FOE])) as table:
        table.play("OP03-122")
        table.decline()
        assert (table.opponent.characters, table.me.trash) == ([FOE], [FILLER, FILLER])


@pytest.mark.ruling("OP03-123#1")
def test_katakuri_adds_my_own_character_to_my_life():
    with Scenario(Board(hand=["OP03-123"], characters=[ALLY], don=8)) as table:
        table.play("OP03-123")
        table.choose(ALLY, "Top")
        assert table.me.life[0] == ALLY
        assert table.me.life[0].face_up
