import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ALLY, BLACK_VORTEX, FOE, FRIEND, JET_PISTOL, RAGING_TIGER, SABLES, invent_event, leader_of

from .marks import each_card

DAMAGING_TRIGGER = invent_event("[Trigger] Deal 1 damage to your opponent.")


@pytest.mark.ruling("OP15-002#1")
@pytest.mark.parametrize("from_hand", [True, False])
def test_lucy_does_not_count_an_events_trigger(from_hand):
    mine = Board(leader="OP15-002", hand=[JET_PISTOL] * from_hand, life=[JET_PISTOL, FILLER], don=4)
    with Scenario(mine, Board(characters=[FOE], life=[DAMAGING_TRIGGER])) as table:
        if from_hand:
            table.play(JET_PISTOL)
        else:
            table.attack(table.me.leader)
            table.accept()
            table.accept()
        table.choose(FOE)
        table.activate(table.me.leader)
        assert FOE in table.opponent.trash
        assert len(table.me.hand) == (1 if from_hand else 0)


@pytest.mark.ruling("OP15-008#1")
def test_krieg_gains_rush_without_giving_don():
    with Scenario(Board(hand=["OP15-008"], don=8), Board(characters=[FOE], rested_don=3)) as table:
        table.play("Krieg")
        table.decline()
        assert table.opponent[FOE].don == 0
        assert table.can_attack("Krieg")


@pytest.mark.parametrize(
    ("card", "count"),
    [
        pytest.param("OP15-008", 2, marks=pytest.mark.ruling("OP15-008#2")),
        pytest.param("OP15-015", 1, marks=pytest.mark.ruling("OP15-015#1")),
    ],
)
def test_whoever_plays_the_card_hands_out_the_opponents_rested_don(card, count):
    with Scenario(Board(hand=[card], don=8), Board(characters=[FOE], don=2, rested_don=3)) as table:
        table.play(card)
        assert table.asked == table.me
        table.choose(FOE)
        assert table.asked == table.me
        table.choose(2 if card == "OP15-008" else FOE)
        assert (table.opponent[FOE].don, table.opponent.don, table.opponent.rested_don) == (count, 2, 3 - count)


@pytest.mark.ruling("OP15-009#1")
def test_koby_can_save_himself():
    with Scenario(Board(characters=["OP15-009"]), Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("Koby")
        table.accept()
        assert (table.me.characters, table.me.leader.power) == (["Koby"], 3000)


@pytest.mark.ruling("OP15-009#2")
@pytest.mark.parametrize("saves", [True, False])
def test_koby_saves_both_for_one_payment_or_neither(saves):
    mine = Board(characters=["OP15-009", ALLY, FRIEND])
    with Scenario(mine, Board(hand=[RAGING_TIGER], don=7), turn_player="opponent") as table:
        table.play(RAGING_TIGER)
        table.choose(ALLY, FRIEND)
        if saves:
            table.accept()
        else:
            table.decline()
        table.keep_order()
        assert (len(table.me.characters), table.me.leader.power) == ((3, 3000) if saves else (1, 5000))


@pytest.mark.ruling("OP15-010#1")
@pytest.mark.ruling("OP15-010#2")
@pytest.mark.parametrize("side", ["me", "opponent"])
def test_nezumis_player_gives_don_on_either_side(side):
    with Scenario(Board(characters=["OP15-010"], rested_don=1), Board(rested_don=1)) as table:
        owner = getattr(table, side)
        table.activate("Nezumi")
        assert table.asked == table.me
        table.choose(owner.leader)
        assert (owner.leader.don, owner.rested_don) == (1, 0)


@pytest.mark.ruling("OP15-010#3")
@pytest.mark.parametrize(("side", "other"), [("me", "opponent"), ("opponent", "me")])
def test_nezumi_cannot_give_don_across_the_table(side, other):
    boards = {
        "me": Board(characters=["OP15-010"], rested_don=int(side == "me")),
        "opponent": Board(rested_don=int(side == "opponent")),
    }
    with Scenario(**boards) as table:
        table.activate("Nezumi")
        assert getattr(table, other).leader not in table.offered
        table.choose(getattr(table, side).leader)
        assert getattr(table, side).leader.don == 1


@pytest.mark.ruling("OP15-015#2")
def test_higuma_weakens_a_character_with_don_though_there_is_none_to_give():
    with Scenario(Board(hand=["OP15-015"], don=1), Board(characters=[InPlay(FOE, don=1)])) as table:
        table.play("Higuma")
        table.choose(FOE)
        assert table.opponent[FOE].power == 4000


@each_card("OP15-017#1", "OP15-017#2", "OP15-023#1")
@pytest.mark.parametrize("side", ["me", "opponent"])
def test_the_activating_player_gives_the_second_don_on_either_side(card, side):
    with Scenario(Board(characters=[card], rested_don=1), Board(characters=[FOE], rested_don=2)) as table:
        owner = getattr(table, side)
        table.activate(card)
        assert table.asked == table.me
        table.choose(owner.leader)
        assert (table.opponent[FOE].don, owner.leader.don, owner.rested_don) == (1, 1, 0)


@each_card("OP15-017#3", "OP15-023#4")
@pytest.mark.parametrize(("side", "other"), [("me", "opponent"), ("opponent", "me")])
def test_the_second_don_cannot_cross_the_table(card, side, other):
    theirs = Board(characters=[FOE], rested_don=1 if side == "me" else 2)
    with Scenario(Board(characters=[card], rested_don=int(side == "me")), theirs) as table:
        table.activate(card)
        assert getattr(table, other).leader not in table.offered
        table.choose(getattr(table, side).leader)
        assert getattr(table, side).leader.don == 1


@each_card("OP15-017#4", "OP15-023#5")
@pytest.mark.parametrize(("foes", "rested_don", "usable"), [([], 1, False), ([FOE], 0, False), ([FOE], 1, True)])
def test_giving_the_opponents_don_as_a_cost_needs_a_character_and_a_rested_don(card, foes, rested_don, usable):
    theirs = Board(characters=foes, don=1, rested_don=rested_don)
    with Scenario(Board(characters=[card], rested_don=1), theirs) as table:
        assert table.can_activate(card) == usable


@pytest.mark.ruling("OP15-020#1")
@pytest.mark.parametrize("cards", [1, 2])
def test_fire_fist_may_trash_a_lone_card_but_needs_two_for_the_ko(cards):
    with Scenario(Board(hand=["OP15-020", *[FILLER] * cards], don=7), Board(characters=[FOE])) as table:
        table.play("Fire Fist")
        table.choose(FOE)
        table.accept()
        if cards == 2:
            table.choose(FOE)
        assert table.me.hand == []
        assert table.opponent[FOE].zone == ("trash" if cards == 2 else "characters")


@pytest.mark.ruling("OP15-021#1")
@pytest.mark.parametrize(("events", "playable"), [(3, False), (4, True)])
def test_just_watch_me_does_not_count_itself_for_its_discount(events, playable):
    with Scenario(Board(hand=["OP15-021"], trash=[SABLES] * events, don=1)) as table:
        assert table.can_play("OP15-021") == playable


@pytest.mark.ruling("OP15-022#1")
def test_brook_loses_at_the_end_of_the_turn_though_his_deck_was_refilled():
    with Scenario(Board(leader="OP15-022", characters=["P-013"], deck=4)) as table:
        table.activate(table.me.leader)
        table.decline()
        table.activate("P-013")
        assert (table.me.deck, table.outcome) == (["P-013"], None)
        table.end_turn()
        assert table.winner == table.opponent


@pytest.mark.ruling("OP15-022#2")
def test_brook_trashes_what_is_left_of_a_short_deck():
    with Scenario(Board(leader="OP15-022", characters=[InPlay(ALLY, rested=True)], deck=3)) as table:
        table.activate(table.me.leader)
        table.choose(ALLY)
        assert (len(table.me.trash), table.me[ALLY].rested) == (3, False)


@pytest.mark.ruling("OP15-023#2")
@pytest.mark.ruling("OP15-023#3")
def test_arlongs_player_may_pick_an_active_don_of_the_opponents():
    with Scenario(Board(characters=["OP15-023"]), Board(characters=[FOE], don=1, rested_don=2)) as table:
        table.activate("Arlong")
        table.choose(FOE)
        assert (table.prompt, table.asked) == ("take_don", table.me)
        table.choose("active DON")
        assert (table.opponent[FOE].don, table.opponent.don, table.opponent.rested_don) == (2, 0, 1)


@pytest.mark.ruling("OP15-025#1")
def test_kuros_player_picks_which_don_are_given():
    with Scenario(Board(hand=["OP15-025"], don=7), Board(characters=[FOE], don=2, rested_don=2)) as table:
        table.play("Kuro")
        table.choose(FOE, 1)
        assert (table.prompt, table.asked) == ("take_don", table.me)
        table.choose("rested DON")
        assert (table.opponent[FOE].don, table.opponent.don, table.opponent.rested_don) == (1, 2, 1)


@pytest.mark.ruling("OP15-026#1")
def test_jangos_player_hands_out_the_opponents_rested_don():
    with Scenario(Board(characters=["OP15-026"]), Board(characters=[FOE], don=1, rested_don=1)) as table:
        table.activate("Jango")
        assert table.asked == table.me
        table.choose(FOE)
        assert (table.opponent[FOE].don, table.opponent.don, table.opponent.rested_don) == (1, 1, 0)


@pytest.mark.parametrize(
    ("which", "left"),
    [
        pytest.param("active DON", (0, 1), marks=pytest.mark.ruling("OP15-028#1")),
        pytest.param("rested DON", (1, 0), marks=pytest.mark.ruling("OP15-028#2")),
    ],
)
def test_the_meowban_brothers_player_picks_an_active_or_a_rested_don(which, left):
    mine = Board(leader=leader_of("East Blue"), hand=["OP15-028"], don=1)
    with Scenario(mine, Board(characters=[FOE], don=1, rested_don=1)) as table:
        table.play("OP15-028")
        table.choose(FOE)
        assert table.asked == table.me
        table.choose(which)
        assert (table.opponent[FOE].don, (table.opponent.don, table.opponent.rested_don)) == (1, left)


@pytest.mark.ruling("OP15-038#1")
def test_the_order_holds_after_the_character_has_lost_its_don():
    theirs = Board(characters=[InPlay(FOE, rested=True, don=2)])
    with Scenario(Board(hand=["OP15-038", "OP02-085"], don=6), theirs) as table:
        table.play("OP15-038")
        table.choose(FOE)
        table.play("Magellan")
        table.accept()
        assert table.opponent[FOE].don == 1
        table.end_turn()
        assert table.opponent[FOE].rested


@pytest.mark.ruling("OP15-039#1")
def test_rebecca_can_replay_the_character_she_returned():
    gladiator = invent(cost=3, types=["Dressrosa"])
    with Scenario(Board(leader="OP15-039", characters=[InPlay(gladiator, rested=True)])) as table:
        table.activate(table.me.leader)
        table.choose(gladiator)
        assert table.me.characters == [gladiator]
        assert not table.me[gladiator].rested


@pytest.mark.ruling("OP15-041#1")
def test_orlumbus_can_pay_with_himself_and_then_nobody_gains_rush():
    with Scenario(Board(characters=["OP15-041", InPlay(ALLY, played_this_turn=True)])) as table:
        table.activate("Orlumbus")
        table.choose("Orlumbus")
        assert table.me.deck[-1] == "Orlumbus"
        assert not table.can_attack(ALLY)


@pytest.mark.ruling("OP15-056#1")
def test_the_flame_flame_fruit_draws_under_any_leader():
    with Scenario(Board(hand=["OP15-056"], don=7)) as table:
        table.play("OP15-056")
        assert (len(table.me.hand), table.me.leader.power) == (2, 5000)


@pytest.mark.ruling("OP15-058#1")
def test_enel_keeps_six_don_when_negated():
    with Scenario(Board(leader="OP15-058", don=4), Board(life=[BLACK_VORTEX])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose(table.me.leader)
        assert not table.can_activate(table.me.leader)
        assert (table.me.don, table.me.don_deck) == (4, 2)


@pytest.mark.ruling("OP15-058#2")
@pytest.mark.parametrize("turn", [1, 2])
def test_enel_adds_and_gives_nothing_on_his_first_turn(turn):
    with Scenario(Board(leader="OP15-058", characters=[ALLY], rested_don=1), turn=turn) as table:
        table.activate(table.me.leader)
        assert (table.prompt, table.me.don_deck, table.me[ALLY].don) == (None, 5, 0)
        table.end_turn()
        table.end_turn()
        table.activate(table.me.leader)
        table.choose(1, 2, ALLY, 2)
        assert (table.me.don_deck, table.me[ALLY].don) == (0, 2)


@pytest.mark.ruling("OP15-058#3")
def test_enel_plays_with_six_don():
    with Scenario(Board(leader="OP15-058", don=5)) as table:
        table.end_turn()
        table.end_turn()
        assert (table.me.don, table.me.don_deck) == (6, 0)


@pytest.mark.ruling("OP15-059#1")
def test_amazon_weakens_an_opponent_who_has_no_active_don():
    with Scenario(Board(characters=["OP15-059"]), Board(rested_don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(table.opponent.leader)
        assert (table.opponent.leader.power, table.opponent.rested_don, len(table.me.life)) == (3000, 2, 5)
