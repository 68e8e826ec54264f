"""Rules that simulators often get wrong: damage, Triggers, areas and identity."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import BOB

DOUBLE = invent("[Double Attack]")
DRAW_TRIGGER = invent("[Trigger] Draw 2 cards.")
MARTYR = invent("[On K.O.] Draw 1 card.")


def test_17_double_attack_does_not_win_through_the_last_life_card():
    with Scenario(Board(characters=[DOUBLE]), Board(life=1)) as table:
        table.attack(DOUBLE)
        assert (table.outcome, table.opponent.life) == (None, [])
        table.attack(table.me.leader)
        assert table.winner == table.me


def test_18_the_second_point_lands_after_the_trigger_has_removed_the_attacker():
    trap = invent("[Trigger] K.O. up to 1 of your opponent's Characters.")
    with Scenario(Board(characters=[DOUBLE]), Board(life=[trap, BOB, FILLER])) as table:
        table.attack(DOUBLE)
        table.accept()
        assert table.opponent.life == [BOB, FILLER]
        table.choose(DOUBLE)
        assert (table.me.trash, table.opponent.hand) == ([DOUBLE], [BOB])


def test_18_the_second_point_takes_a_life_card_that_the_trigger_added():
    heal = invent("[Trigger] Add 1 card from the top of your deck to the top of your Life cards.")
    with Scenario(Board(characters=[DOUBLE]), Board(life=[heal], deck=[BOB])) as table:
        table.attack(DOUBLE)
        table.accept()
        assert (table.opponent.life, table.opponent.hand, table.outcome) == ([], [BOB], None)


def test_19_an_effect_that_damage_sets_off_waits_for_every_point():
    heal = a.Ability("1", (a.When((a.Event("life_emptied", "self"),)),), (), (a.ToLife(a.Top("self", "deck")),))
    with Scenario(Board(characters=[DOUBLE]), Board(characters=[invent([heal])], life=1, deck=[BOB])) as table:
        table.attack(DOUBLE)
        assert (table.opponent.life, table.opponent.hand) == ([BOB], [FILLER])


def test_19_an_effect_on_dealing_damage_comes_before_the_trigger():
    raider = invent("When this Character's attack deals damage to your opponent's Life, draw 1 card.")
    with Scenario(Board(characters=[raider]), Board(life=[DRAW_TRIGGER])) as table:
        table.attack(raider)
        assert (table.prompt, len(table.me.hand)) == ("trigger", 1)
        table.decline()


def test_20_a_resolving_trigger_is_in_no_area_and_then_goes_to_the_trash():
    card = invent("[Trigger] If you have 0 Life cards, add up to 1 card from your trash to your hand.")
    with Scenario(Board(), Board(life=[card], trash=[BOB])) as table:
        table.attack(table.me.leader)
        table.accept()
        assert table.offered == [BOB]
        table.decline()
        assert (table.opponent.trash, table.opponent.hand) == ([card, BOB], [])


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Add 1 card from the top of your Life cards to your hand.", "hand"),
        ("Trash 1 card from the top of your Life cards.", "trash"),
    ],
)
def test_21_life_moved_by_an_effect_gives_no_trigger(cast, text, zone):
    with cast(text, Board(life=[DRAW_TRIGGER])) as table:
        assert (table.prompt, table.me[DRAW_TRIGGER].zone) == (None, zone)


def test_21_a_declined_trigger_looks_like_no_trigger_to_the_attacker():
    with Scenario(Board(), Board(life=[DRAW_TRIGGER])) as declined, Scenario(Board(), Board(life=[BOB])) as blank:
        declined.attack(declined.me.leader)
        declined.decline()
        blank.attack(blank.me.leader)
        assert declined.opponent.hand == [DRAW_TRIGGER]
        assert declined.game.view(0) == blank.game.view(0)
        assert declined.game.events(0) == blank.game.events(0)


def test_22_a_trigger_that_runs_main_pays_its_cost_and_activates_no_event():
    event = invent("[Main] DON!! −1: Draw 2 cards.\n[Trigger] Activate this card's [Main] effect.", category="event")
    fan = invent("When you activate an Event, this Character gains +1000 power during this turn.")
    with Scenario(Board(), Board(characters=[fan], life=[event], hand=[event], don=1)) as table:
        table.attack(table.me.leader)
        table.accept()
        table.accept()
        assert (table.opponent.don_deck, len(table.opponent.hand), table.opponent[fan].power) == (10, 3, 5000)
        table.end_turn()
        table.play(event)
        table.decline()
        assert table.opponent[fan].power == 6000


def test_23_banish_trashes_the_life_card_with_no_choice_and_no_trigger():
    banisher = invent("[Banish]")
    with Scenario(Board(characters=[banisher]), Board(life=[DRAW_TRIGGER])) as table:
        table.attack(banisher)
        assert (table.opponent.trash, table.opponent.hand) == ([DRAW_TRIGGER], [])


def test_23_banish_does_not_cover_damage_from_an_effect():
    banisher = invent("[Banish]\n[On Play] Deal 1 damage to your opponent.", cost=0)
    with Scenario(Board(hand=[banisher]), Board(life=[DRAW_TRIGGER])) as table:
        table.play(banisher)
        table.accept()
        assert len(table.opponent.hand) == 2


def test_24_no_effect_notices_or_prevents_making_room_for_a_sixth_character():
    clinger = invent("If this Character would be removed from the field, you may draw 1 card instead.")
    mourner = invent("When your Character is removed from the field, draw 1 card.")
    with Scenario(Board(characters=[MARTYR, clinger, mourner, FILLER, FILLER], hand=[BOB] * 2, don=2)) as table:
        table.play(BOB)
        assert BOB not in table.offered
        table.choose(MARTYR)
        table.play(BOB)
        table.choose(clinger)
        assert (table.me.trash, table.me.hand, len(table.me.characters)) == ([clinger, MARTYR], [], 5)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Trash all of your opponent's Characters.", "trash"),
        ("Return all of your opponent's Characters to the owner's hand.", "hand"),
        ("Place all of your opponent's Characters at the bottom of the owner's deck.", "deck"),
        ("K.O. all of your opponent's Characters.", "characters"),
    ],
)
def test_25_other_ways_of_leaving_the_field_are_no_ko(cast, text, zone):
    stone = invent("This Character cannot be K.O.'d by effects.\n[On K.O.] Draw 1 card.")
    with cast(text, opponent=Board(characters=[stone])) as table:
        assert table.opponent[stone].zone == zone
        assert FILLER not in table.opponent.hand


@pytest.mark.parametrize(("don", "drawn"), [(1, 1), (0, 0)])
def test_26_on_ko_checks_don_on_the_field_and_resolves_from_the_trash(cast, don, drawn):
    card = invent("[DON!! x1] [On K.O.] If you have 1 or more cards in your trash, draw 1 card.")
    with cast("K.O. all of your opponent's Characters.", opponent=Board(characters=[InPlay(card, don=don)])) as table:
        assert len(table.opponent.hand) == drawn


def test_26_a_negated_on_ko_does_not_come_back_in_the_trash(cast):
    text = "Negate the effect of up to 1 of your opponent's Characters during this turn. Then, K.O. that Character."
    with cast(text, opponent=Board(characters=[MARTYR])) as table:
        table.choose(MARTYR)
        assert (table.opponent.trash, table.opponent.hand) == ([MARTYR], [])


def test_27_a_card_that_returns_is_new_and_once_per_turn_is_counted_by_copy():
    pump = invent("[Activate: Main] [Once Per Turn] This Character gains +1000 power during this turn.", cost=0)
    recall = invent("[Main] Return 1 of your Characters to the owner's hand.", category="event", cost=0)
    with Scenario(Board(characters=[pump, pump], hand=[recall])) as table:
        first, second = table.me.characters
        table.activate(first)
        assert (table.can_activate(first), table.can_activate(second)) == (False, True)
        table.play(recall)
        table.choose(first)
        table.play(pump)
        assert (first.power, table.can_activate(first)) == (5000, True)


@pytest.mark.parametrize(("in_trash", "drawn"), [(2, 1), (1, 0)])
def test_28_an_event_counts_itself_in_the_trash(cast, in_trash, drawn):
    with cast("If you have 3 or more cards in your trash, draw 1 card.", Board(trash=in_trash)) as table:
        assert len(table.me.hand) == drawn


def test_29_text_works_only_on_the_field():
    heavy = invent("This Character gains +4 cost.", cost=2)
    with Scenario(Board(hand=[heavy], don=2)) as table:
        assert table.me[heavy].cost == 2
        table.play(heavy)
        assert table.me[heavy].cost == 6


def test_29_a_name_given_under_the_rules_works_in_the_deck(cast):
    alias = invent("Also treat this card's name as [Ann] according to the rules.")
    text = "Look at 2 cards from the top of your deck; reveal up to 1 [Ann] and add it to your hand."
    with cast(text, Board(deck=[BOB, alias])) as table:
        assert table.offered == [alias]
        table.choose(alias)
