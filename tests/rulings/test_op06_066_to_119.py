import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    BLOCKER,
    DRAWS_ON_KO,
    DRAWS_ON_PLAY,
    FRANKY,
    JET_PISTOL,
    KAROO,
    KINGDEW,
    LOLA,
    O_NAMI,
    OTAMA,
    ROBIN,
    UPPER_YARD,
    VIVI,
    WALL,
    invent_event,
)

ZEPHYR = "OP06-074"


def negate_with_zephyr(table, target):
    table.play(ZEPHYR)
    table.accept()
    if table.prompt == "take_don":
        table.choose("rested DON!!")
    table.choose(target)


def negate_oars(table):
    table.activate("OP06-083")
    table.choose(LOLA)


@pytest.mark.ruling("OP06-074#1")
def test_zephyr_leaves_power_gained_from_other_effects():
    boost = invent_event("[Counter] Up to 1 of your Characters gains +1000 power during this turn.")
    with Scenario(Board(hand=[ZEPHYR], don=7), Board(characters=[ROBIN], hand=[boost])) as table:
        table.attack(table.me.leader)
        table.counter(boost)
        table.choose(ROBIN)
        negate_with_zephyr(table, ROBIN)
        assert table.opponent[ROBIN].zone == "characters"
        assert table.opponent[ROBIN].power == 6000


@pytest.mark.ruling("OP06-074#2")
def test_zephyr_silences_the_on_ko_effect_of_his_victim():
    with Scenario(Board(hand=[ZEPHYR], don=7), Board(characters=[DRAWS_ON_KO])) as table:
        negate_with_zephyr(table, DRAWS_ON_KO)
        assert table.opponent.trash == [DRAWS_ON_KO]
        assert table.opponent.hand == []
    with Scenario(Board(hand=[JET_PISTOL], don=4), Board(characters=[DRAWS_ON_KO])) as table:
        table.play(JET_PISTOL)
        table.choose(DRAWS_ON_KO)
        assert len(table.opponent.hand) == 1


@pytest.mark.ruling("OP06-074#3")
def test_zephyr_goes_by_current_power():
    with Scenario(Board(hand=[ZEPHYR, OTAMA], don=8), Board(characters=[KINGDEW])) as table:
        table.play(OTAMA)
        table.choose(KINGDEW)
        negate_with_zephyr(table, KINGDEW)
        assert table.opponent.trash == [KINGDEW]


@pytest.mark.ruling("OP06-074#4")
@pytest.mark.parametrize(("sabo_is_played", "zone"), [(True, "characters"), (False, "trash")])
def test_zephyr_cannot_undo_sabos_protection(sabo_is_played, zone):
    theirs = Board(characters=[ROBIN], hand=["OP04-083"], don=5)
    with Scenario(Board(hand=[ZEPHYR], don=5), theirs, turn_player="opponent") as table:
        if sabo_is_played:
            table.play("Sabo")
        table.end_turn()
        negate_with_zephyr(table, ROBIN)
        assert table.opponent[ROBIN].zone == zone


@pytest.mark.ruling("OP06-074#5")
def test_zephyr_leaves_the_power_that_newgate_already_gave():
    with Scenario(Board(hand=[ZEPHYR], don=5), Board(hand=["OP02-004"], don=9), turn_player="opponent") as table:
        table.play("OP02-004")
        table.choose(table.opponent.leader)
        table.end_turn()
        negate_with_zephyr(table, "OP02-004")
        assert table.opponent.leader.power == 7000


@pytest.mark.ruling("OP06-074#6")
def test_a_character_negated_by_zephyr_can_still_be_picked():
    with Scenario(Board(hand=[ZEPHYR, OTAMA], don=8), Board(characters=[WALL])) as table:
        negate_with_zephyr(table, WALL)
        table.play(OTAMA)
        table.choose(WALL)
        assert table.opponent[WALL].power == 4000


@pytest.mark.ruling("OP06-074#7")
def test_a_character_negated_by_zephyr_still_has_a_base_effect():
    with Scenario(Board(hand=[ZEPHYR, "OP03-091"], don=8), Board(characters=[WALL, KAROO])) as table:
        negate_with_zephyr(table, WALL)
        table.play("Helmeppo")
        assert table.offered == [KAROO]
        table.decline()


@pytest.mark.ruling("OP06-080#1")
def test_moria_can_play_the_card_that_he_just_discarded():
    with Scenario(Board(leader=InPlay("OP06-080", don=1), hand=[LOLA], don=2)) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(LOLA)
        assert table.me.characters == [LOLA]


@pytest.mark.ruling("OP06-083#1")
def test_oars_keeps_power_from_don_and_other_cards():
    with Scenario(Board(characters=[InPlay("OP06-083", don=1), LOLA], hand=["OP06-018"], don=2)) as table:
        table.play("OP06-018")
        table.choose("Oars")
        negate_oars(table)
        assert table.me["Oars"].power == 11000


@pytest.mark.ruling("OP06-083#2")
def test_oars_keeps_a_granted_banish():
    with Scenario(Board(characters=["OP06-083", LOLA], hand=[O_NAMI], don=2), Board(life=[JET_PISTOL])) as table:
        table.play(O_NAMI)
        table.choose("Oars")
        negate_oars(table)
        table.attack("Oars")
        assert table.opponent.trash == [JET_PISTOL]
        assert table.me.characters == ["Oars", O_NAMI]


@pytest.mark.ruling("OP06-083#3")
def test_a_negated_oars_can_still_be_picked():
    with Scenario(Board(characters=["OP06-083", LOLA], hand=["OP06-018"], don=2)) as table:
        negate_oars(table)
        table.play("OP06-018")
        table.choose("Oars")
        assert table.me["Oars"].power == 10000


@pytest.mark.ruling("OP06-083#4")
def test_a_negated_oars_still_has_a_base_effect():
    with Scenario(Board(characters=["OP06-083", LOLA, KAROO, "EB03-009"])) as table:
        negate_oars(table)
        table.activate("Makino")
        assert table.offered == [KAROO]
        table.decline()


@pytest.mark.ruling("OP06-083#5")
@pytest.mark.parametrize("is_new", [True, False])
def test_a_negated_oars_still_cannot_attack_on_the_turn_he_is_played(is_new):
    with Scenario(Board(characters=[InPlay("OP06-083", played_this_turn=is_new), LOLA])) as table:
        negate_oars(table)
        assert table.can_attack("Oars") != is_new


@pytest.mark.ruling("OP06-086#1")
@pytest.mark.parametrize("only", [FRANKY, VIVI])
def test_moria_plays_a_single_character_active(only):
    with Scenario(Board(hand=["OP06-086"], trash=[only], don=8)) as table:
        table.play("OP06-086")
        table.choose(only)
        assert not table.me[only].rested


@pytest.mark.ruling("OP06-086#2")
@pytest.mark.parametrize(("first", "zone"), [(OTAMA, "trash"), ("OP02-011", "characters")])
def test_morias_player_orders_the_two_on_play_effects(first, zone):
    # Vista K.O.s up to 3000 power, so he only reaches the target if Otama goes first.
    with Scenario(Board(hand=["OP06-086"], trash=["OP02-011", OTAMA], don=8), Board(characters=[ROBIN])) as table:
        table.play("OP06-086")
        table.choose("OP02-011", OTAMA, "OP02-011")
        assert (table.me["OP02-011"].rested, table.me[OTAMA].rested) == (False, True)
        assert table.prompt == "order_effects"
        table.choose(first, ROBIN)
        if first == OTAMA:
            table.choose(ROBIN)
        assert table.opponent[ROBIN].zone == zone


@pytest.mark.ruling("OP06-086#3")
@pytest.mark.parametrize(("trashed", "drawn"), [(DRAWS_ON_PLAY, 0), (KAROO, 1)])
def test_a_character_trashed_to_make_room_for_morias_second_loses_its_on_play(trashed, drawn):
    mine = Board(characters=[KAROO, FILLER, FILLER], hand=["OP06-086"], trash=[DRAWS_ON_PLAY, VIVI], don=8)
    with Scenario(mine) as table:
        table.play("OP06-086")
        table.choose(DRAWS_ON_PLAY, VIVI, DRAWS_ON_PLAY)
        assert table.prompt == "make_room"
        table.choose(trashed)
        assert table.me[VIVI].rested
        assert len(table.me.hand) == drawn


@pytest.mark.ruling("OP06-092#1")
def test_brook_trashes_without_setting_off_on_ko():
    with Scenario(Board(hand=["OP06-092", JET_PISTOL], don=10), Board(characters=[DRAWS_ON_KO, DRAWS_ON_KO])) as table:
        table.play("Brook")
        table.choose(1, DRAWS_ON_KO)
        assert (len(table.opponent.trash), len(table.opponent.hand)) == (1, 0)
        table.play(JET_PISTOL)
        table.choose(DRAWS_ON_KO)
        assert len(table.opponent.hand) == 1


@pytest.mark.ruling("OP06-092#2")
def test_brook_trashes_a_character_that_effects_cannot_ko():
    with Scenario(Board(hand=["OP06-092"], don=6), Board(characters=["OP02-114"])) as table:
        table.play("Brook")
        table.choose(1, "Borsalino")
        assert table.opponent.trash == ["Borsalino"]


@pytest.mark.ruling("OP06-092#3")
def test_brook_empties_a_trash_of_fewer_than_three_cards():
    with Scenario(Board(hand=["OP06-092"], don=6), Board(trash=[KAROO, VIVI])) as table:
        table.play("Brook")
        table.choose(2, KAROO)
        assert table.opponent.trash == []
        assert table.opponent.deck[-2:] == [KAROO, VIVI]


@pytest.mark.ruling("OP06-102#1")
def test_kamakiri_may_pay_with_the_opponents_stage():
    with Scenario(Board(characters=["OP06-102"]), Board(characters=[KAROO], stage=UPPER_YARD)) as table:
        table.activate("Kamakiri")
        table.choose(KAROO)
        assert table.opponent.deck[-1] == UPPER_YARD
        assert table.opponent.trash == [KAROO]


@pytest.mark.ruling("OP06-103#1")
def test_kawamatsu_takes_exactly_zero_power_and_not_less():
    sapper = invent("[Opponent's Turn] Give all of your opponent's Characters −1000 power.")
    with Scenario(Board(characters=["OP06-103", OTAMA, BLOCKER], hand=2), Board(characters=[sapper])) as table:
        assert (table.me[OTAMA].power, table.me[BLOCKER].power) == (-1000, 0)
        table.attack("Kawamatsu")
        table.accept()
        assert table.offered == [BLOCKER]
        table.decline()


@pytest.mark.ruling("OP06-106#1")
def test_hiyori_adds_the_life_card_unseen():
    with Scenario(Board(hand=["OP06-106", KAROO], don=2)) as table:
        table.play("OP06-106")
        table.accept()
        table.choose("Top", KAROO)
        assert table.me.life[0] == KAROO
        assert not table.me.life[0].face_up
        assert table.game.view(1).opponent.life[0].number is None
        assert KAROO not in repr(table.game.events(1))


@pytest.mark.ruling("OP06-111#1")
def test_braham_may_pay_with_the_opponents_stage():
    with Scenario(Board(characters=["OP06-111"]), Board(characters=[KAROO], stage=UPPER_YARD)) as table:
        table.activate("Braham")
        table.choose(KAROO)
        assert table.opponent.deck[-1] == UPPER_YARD
        assert table.opponent[KAROO].rested


@pytest.mark.ruling("OP06-114#1")
def test_wyper_may_pay_with_the_opponents_stage():
    with Scenario(Board(hand=["OP06-114"], deck=["OP06-105"], don=5), Board(stage=UPPER_YARD)) as table:
        table.play("Wyper")
        table.accept()
        table.choose("OP06-105")
        table.keep_order()
        assert table.opponent.deck[-1] == UPPER_YARD
        assert table.me.hand == ["OP06-105"]


@pytest.mark.ruling("OP06-115#1")
def test_the_trigger_that_restores_a_last_life_card_works_with_an_empty_hand():
    with Scenario(Board(life=["OP06-115"], deck=[KAROO]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.accept()
        table.choose(1)
        assert table.me.life == [KAROO]


@pytest.mark.ruling("OP06-116#1")
@pytest.mark.parametrize(("their_life", "taken"), [(2, 0), (1, 1)])
def test_reject_takes_a_life_card_only_if_it_deals_its_damage(their_life, taken):
    with Scenario(Board(hand=["OP06-116"], don=4), Board(life=their_life)) as table:
        table.play("Reject")
        table.choose(2)
        assert len(table.me.hand) == taken
        assert len(table.opponent.life) == their_life - taken


@pytest.mark.ruling("OP06-118#1")
def test_zoro_keeps_a_declined_once_per_turn_for_his_next_attack():
    with Scenario(Board(characters=["OP06-118"], don=3)) as table:
        table.attack("OP06-118")
        table.decline()
        table.activate("OP06-118")
        table.attack("OP06-118")
        table.accept()
        assert not table.me["OP06-118"].rested
