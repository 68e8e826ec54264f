import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ALLY, COST_4, COST_5, COST_6, COUNTER_1000, FOE, FRIEND, JET_PISTOL, POWER_0, POWER_1000, leader_of

from .marks import each_card

ICE_ONI = "OP04-047"
PLAGUE_ROUNDS = "OP04-055"
DRESSROSA = leader_of("Dressrosa")


@pytest.mark.ruling("OP04-043#1", "OP04-043#2")
@pytest.mark.parametrize(
    ("target", "answer", "zone"),
    [(ALLY, "hand", "hand"), (ALLY, "deck", "deck"), (FOE, "hand", "hand"), (FOE, "deck", "deck")],
)
def test_ultis_player_picks_any_character_and_where_it_goes(target, answer, zone):
    with Scenario(Board(characters=[InPlay("OP04-043", don=1), ALLY]), Board(characters=[FOE])) as table:
        card = (table.me if target == ALLY else table.opponent)[target]
        table.attack("OP04-043")
        table.choose(target)
        assert table.asked == table.me
        table.choose(answer)
        assert card.zone == zone


@pytest.mark.ruling("OP04-046#1")
@pytest.mark.parametrize("wanted", [ICE_ONI, PLAGUE_ROUNDS])
def test_queen_takes_two_of_the_same_name(wanted):
    mine = Board(leader=leader_of("Animal Kingdom Pirates"), hand=["OP04-046"], deck=[wanted, wanted], don=4)
    with Scenario(mine) as table:
        table.play("OP04-046")
        table.choose(wanted, wanted)
        assert table.me.hand == [wanted, wanted]


@pytest.mark.ruling("OP04-047#1")
@pytest.mark.parametrize(("foe", "zone"), [(POWER_0, "trash"), (POWER_1000, "deck")])
def test_a_character_that_ice_oni_knocks_out_stays_in_the_trash(foe, zone):
    with Scenario(Board(characters=["OP04-047"]), Board(characters=[InPlay(foe, rested=True)])) as table:
        table.attack("OP04-047", foe)
        assert table.opponent[foe].zone == zone


@pytest.mark.ruling("OP04-055#1", "OP04-055#2")
def test_plague_rounds_may_pay_with_my_own_character_and_must_play_ice_oni():
    with Scenario(Board(hand=["OP04-055", ICE_ONI], characters=[ALLY], don=2), Board(characters=[FOE])) as table:
        table.play("OP04-055")
        table.accept()
        table.choose(ALLY)
        assert (table.prompt, table.me.characters, table.me.deck[-1]) == (None, [ICE_ONI], ALLY)


@pytest.mark.ruling("OP04-055#3")
@pytest.mark.parametrize(("foe", "paid"), [(COST_5, False), (COST_4, True)])
def test_plague_rounds_does_nothing_without_a_character_to_place(foe, paid):
    with Scenario(Board(hand=["OP04-055", ICE_ONI], trash=[ICE_ONI], don=2), Board(characters=[foe])) as table:
        table.play("OP04-055")
        if paid:
            table.accept()
        assert (table.me.hand, table.me.characters) == (([], [ICE_ONI]) if paid else ([ICE_ONI], []))


@pytest.mark.ruling("OP04-058#1")
def test_i_order_crocodiles_effect_and_the_on_play_of_a_triggered_character():
    with Scenario(Board(leader="OP04-058", life=["OP04-066"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.prompt, table.asked) == ("order_effects", table.me)
        assert {card.number for card in table.offered} == {"OP04-058", "OP04-066"}
        table.choose("OP04-066", 1)


@pytest.mark.ruling("OP04-066#1")
def test_miss_valentine_finds_another_copy_of_herself():
    with Scenario(Board(hand=["OP04-066"], deck=["OP04-066"], don=2)) as table:
        table.play("OP04-066")
        table.choose("OP04-066")
        assert table.me.hand == ["OP04-066"]


@each_card("OP04-066#2", "OP04-069#1")
def test_a_trigger_paid_for_with_a_don_must_play_its_character(card):
    with Scenario(Board(life=[card], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.prompt, table.me.don, table.me.characters) == (None, 0, [card])


@pytest.mark.ruling("OP04-079#1")
def test_orlumbus_may_pick_a_character_that_cannot_be_knocked_out():
    sturdy = invent("This Character cannot be K.O.'d by effects.", types=["Dressrosa"])
    with Scenario(Board(characters=["OP04-079", sturdy]), Board(characters=[COST_5])) as table:
        table.activate("OP04-079")
        table.choose(COST_5, sturdy)
        assert table.opponent[COST_5].cost == 1
        assert table.me.trash == [FILLER, FILLER]
        assert table.me.characters == ["OP04-079", sturdy]


@pytest.mark.ruling("OP04-079#2", "OP04-079#3")
def test_orlumbus_must_trash_from_the_deck_and_alone_must_ko_itself():
    with Scenario(Board(characters=["OP04-079"])) as table:
        table.activate("OP04-079")
        assert (table.prompt, table.me.trash) == (None, ["OP04-079", FILLER, FILLER])


@pytest.mark.ruling("OP04-081#1")
def test_cavendish_must_trash_from_the_deck():
    with Scenario(Board(characters=["OP04-081"]), Board(characters=[FOE])) as table:
        table.attack("OP04-081")
        table.accept()
        table.decline()
        assert (table.prompt, table.me.trash) == (None, [FILLER, FILLER])


@pytest.mark.ruling("OP04-082#1")
def test_kyros_must_trash_from_the_deck():
    with Scenario(Board(leader="OP04-039", hand=["OP04-082"], don=3), Board(characters=[FOE])) as table:
        table.play("OP04-082")
        table.decline()
        assert (table.prompt, table.me.trash) == (None, [FILLER])


@pytest.mark.ruling("OP04-083#1")
@pytest.mark.parametrize(("target", "survives"), [(ALLY, True), (FRIEND, False)])
def test_sabo_does_not_protect_later_characters(target, survives):
    with Scenario(Board(hand=["OP04-083", FRIEND], characters=[ALLY], don=6), Board(hand=[JET_PISTOL], don=4)) as table:
        table.play("OP04-083")
        table.choose(FILLER, FILLER)
        table.play(FRIEND)
        table.end_turn()
        table.play(JET_PISTOL)
        table.choose(target)
        assert (target in table.me.characters) == survives


@pytest.mark.ruling("OP04-085#1")
def test_suleiman_must_trash_from_the_deck():
    mine = Board(leader=DRESSROSA, hand=["OP04-085"], characters=["OP04-085"], don=3)
    with Scenario(mine, Board(characters=[FOE])) as table:
        table.play("OP04-085")
        table.decline()
        assert (table.prompt, len(table.me.trash)) == (None, 1)
        table.attack("OP04-085")
        table.decline()
        assert (table.prompt, len(table.me.trash)) == (None, 2)


@pytest.mark.ruling("OP04-091#1")
def test_leo_must_trash_from_the_deck():
    with Scenario(Board(leader=DRESSROSA, hand=["OP04-091"], don=1), Board(characters=[FOE])) as table:
        table.play("OP04-091")
        table.accept()
        table.decline()
        assert (table.prompt, table.me.trash) == (None, [FILLER, FILLER])


@pytest.mark.ruling("OP04-094#1")
@pytest.mark.parametrize(("trash", "targets"), [(14, [COST_4, COST_6]), (13, [COST_4])])
def test_trueno_bastardo_counts_itself_in_the_trash(trash, targets):
    with Scenario(Board(hand=["OP04-094"], trash=trash, don=4), Board(characters=[COST_4, COST_6])) as table:
        table.play("OP04-094")
        assert table.offered == targets
        table.choose(targets[-1])
        assert table.opponent.trash == targets[-1:]


@pytest.mark.ruling("OP04-095#1", "OP04-095#2")
@pytest.mark.parametrize(("trash", "power"), [(13, 7000), (14, 9000), (15, 9000)])
def test_barrier_counts_itself_in_the_trash_and_boosts_one_card_only(trash, power):
    mine = Board(hand=["OP04-095", COUNTER_1000], characters=[ALLY], trash=trash, don=1)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP04-095")
        table.choose(table.me.leader)
        assert (table.prompt, table.me.leader.power, table.me[ALLY].power) == ("counter", power, 5000)
        table.decline()


@pytest.mark.ruling("OP04-111#1")
def test_hera_trashes_another_hera():
    with Scenario(Board(characters=["OP04-111", "OP04-111"])) as table:
        first, second = table.me.characters
        table.activate(first)
        assert (first.rested, second.zone) == (True, "trash")
