"""Rulings that were given again for cards of like wording in other sets."""

import pytest

from optcg.testing import FILLER, Board, Scenario
from props import BLOCKER, FOE, PACIFISTA, RESTS_TO_ACTIVATE, RIVAL, STRAW_SWORD, leader_of

from .marks import each_card

ARLONG = "EB02-011"
HATCHAN = "OP11-034"


def able_to_forbid_resting(card):
    """A board from which `forbid_resting` can use the card, with DON!! left for a Straw Sword."""
    if card == HATCHAN:
        return Board(leader=leader_of("Fish-Man"), characters=[card], hand=[STRAW_SWORD], don=2)
    return Board(leader=leader_of("Fish-Man"), hand=[card, STRAW_SWORD], don=9)


def forbid_resting(table, card, target):
    if card == HATCHAN:
        table.activate(card)
    else:
        table.play(card)
    if card == ARLONG:
        table.decline()  # no DON!! for the Leader
    table.choose(target)


@pytest.mark.ruling("general#60")
@each_card("EB02-011#1", "OP11-034#1", "OP13-032#1")
def test_a_character_that_cannot_be_rested_cannot_attack(card):
    with Scenario(able_to_forbid_resting(card), Board(characters=[FOE, RIVAL])) as table:
        forbid_resting(table, card, FOE)
        table.end_turn()
        assert not table.can_attack(FOE)
        assert table.can_attack(RIVAL)


@pytest.mark.ruling("general#61")
@each_card("EB02-011#2", "OP11-034#2", "OP13-032#2")
def test_a_character_that_cannot_be_rested_cannot_rest_as_a_cost(card):
    with Scenario(able_to_forbid_resting(card), Board(characters=[RESTS_TO_ACTIVATE] * 2)) as table:
        pinned, free = table.opponent.characters
        forbid_resting(table, card, pinned)
        table.end_turn()
        assert not table.can_activate(pinned)
        assert table.can_activate(free)


@pytest.mark.ruling("general#62")
@each_card("EB02-011#3", "OP11-034#3", "OP13-032#3")
def test_a_character_that_cannot_be_rested_cannot_block(card):
    with Scenario(able_to_forbid_resting(card), Board(characters=[BLOCKER, PACIFISTA])) as table:
        forbid_resting(table, card, BLOCKER)
        table.attack(table.me.leader)
        assert table.offered == [PACIFISTA]
        table.decline()


@pytest.mark.ruling("general#63")
@each_card("EB02-011#4", "OP11-034#4", "OP13-032#4")
@pytest.mark.parametrize(("target", "rested"), [(FOE, False), (RIVAL, True)])
def test_a_character_that_cannot_be_rested_is_not_rested_by_effects(card, target, rested):
    with Scenario(able_to_forbid_resting(card), Board(characters=[FOE, RIVAL])) as table:
        forbid_resting(table, card, FOE)
        table.play(STRAW_SWORD)
        table.choose(target if target in table.offered else "No more cards")
        assert table.opponent[target].rested == rested


@each_card("OP02-068#2", "OP03-097#1", "OP04-016#1")
@pytest.mark.parametrize(("pays", "life"), [(False, 4), (True, 5)])
def test_a_counter_that_costs_a_card_may_be_left_unpaid_and_gives_nothing(card, pays, life):
    with Scenario(Board(hand=[card, FILLER]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter(card)
        if pays:
            table.accept()
            table.choose(table.me.leader)
        else:
            table.decline()
        assert card in table.me.trash
        assert len(table.me.life) == life


@each_card("EB04-016#1", "OP10-030#2")
@pytest.mark.parametrize(("activates", "active"), [(True, 0), (False, 1)])
def test_a_bar_on_setting_don_active_still_holds_for_urouge_in_the_end_phase(card, activates, active):
    with Scenario(Board(characters=[card, "OP07-021"], rested_don=1)) as table:
        if activates:
            table.activate(card)
            table.decline()
        table.end_turn()
        table.choose(1)  # asked even where the bar will stop it
        assert table.me.don == active


@pytest.mark.parametrize(
    ("card", "limit"),
    [
        pytest.param("OP04-099", 1, marks=pytest.mark.ruling("OP04-099#1")),
        pytest.param("OP10-110", 2, marks=pytest.mark.ruling("OP10-110#1")),
        pytest.param("OP15-103", 2, marks=pytest.mark.ruling("OP15-103#1")),
        pytest.param("OP16-111", 2, marks=pytest.mark.ruling("OP16-111#1")),
    ],
)
@pytest.mark.parametrize(("excess", "zone"), [(0, "characters"), (1, "trash")])
def test_a_trigger_card_is_not_among_its_own_players_life_cards(card, limit, excess, zone):
    with Scenario(Board(life=[card, *[FILLER] * (limit + excess)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me[card].zone == zone


@each_card("OP09-100#1", "OP09-108#1", "OP09-112#1", "OP09-114#1", "OP10-100#1")
@pytest.mark.parametrize(("their_life", "zone"), [(3, "characters"), (4, "trash")])
def test_a_trigger_card_is_not_among_both_players_life_cards(card, their_life, zone):
    mine = Board(leader=leader_of("Revolutionary Army"), life=[card, FILLER, FILLER])
    with Scenario(mine, Board(life=their_life), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.me[card].zone == zone


@each_card("ST04-008#2", "ST06-002#1", "ST33-001#1", "ST34-004#2")
@pytest.mark.parametrize("cards", [0, 1])
def test_the_last_card_in_hand_is_played_without_its_on_play_effect(card, cards):
    with Scenario(Board(hand=[card, *[FILLER] * cards], don=10)) as table:
        table.play(card)
        assert table.prompt == ("use" if cards else None)
        if cards:
            table.decline()
        assert (table.me.characters, len(table.me.hand), table.me.don_deck) == ([card], cards, 0)
