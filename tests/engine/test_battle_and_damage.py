"""Battles (7), damage (4-6) and the keywords that change them (10-1)."""

import pytest

from optcg import Outcome
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ANN, BOB, WALL, WITH_TRIGGER


def test_an_attack_rests_the_attacker_and_a_stage_takes_no_part():
    boat = invent(category="stage")
    with Scenario(Board(characters=[ANN], stage=boat), Board(stage=InPlay(boat, rested=True))) as table:
        assert (table.can_attack(boat), table.can_attack(ANN, boat)) == (False, False)
        table.attack(ANN)
        assert (table.me[ANN].rested, table.can_attack(ANN)) == (True, False)


@pytest.mark.parametrize(
    ("text", "targets"), [("", [False, False]), ("[Rush]", [True, True]), ("[Rush: Character]", [False, True])]
)
def test_a_new_character_attacks_only_as_its_rush_allows(text, targets):
    card = invent(text)
    with Scenario(Board(hand=[card], don=1), Board(characters=[InPlay(ANN, rested=True), BOB])) as table:
        table.play(card)
        assert [table.can_attack(card, each) for each in (table.opponent.leader, ANN, BOB)] == [*targets, False]
        table.end_turn()
        table.end_turn()
        assert table.can_attack(card, table.opponent.leader)


def test_the_defenders_don_add_no_power():
    with Scenario(Board(), Board(leader=InPlay(don=3))) as table:
        table.attack(table.me.leader)
        assert len(table.opponent.life) == 4


def test_a_blocker_rests_takes_the_battle_and_may_be_new():
    guard = invent("[Blocker]\n[On Block] Draw 1 card.", power=6000)
    with Scenario(Board(), Board(characters=[InPlay(guard, played_this_turn=True)])) as table:
        table.attack(table.me.leader)
        table.block(guard)
        assert (table.opponent[guard].rested, len(table.opponent.life), len(table.opponent.hand)) == (True, 5, 1)


def test_when_the_target_leaves_in_the_attack_step_there_is_no_block_or_counter():
    sniper = invent("[When Attacking] K.O. up to 1 of your opponent's rested Characters.")
    opponent = Board(characters=[InPlay(ANN, rested=True), WALL], hand=[invent(counter=1000)])
    with Scenario(Board(characters=[sniper]), opponent) as table:
        table.attack(sniper, ANN)
        table.choose(ANN)
        assert (table.prompt, len(table.opponent.life)) == (None, 5)


def test_when_the_attacker_leaves_in_the_block_step_there_is_no_counter():
    trap = invent("[Blocker]\n[On Block] K.O. all of your opponent's Characters.", power=1000)
    with Scenario(Board(characters=[ANN]), Board(characters=[trap], hand=[invent(counter=1000)])) as table:
        table.attack(ANN)
        table.block(trap)
        assert (table.prompt, table.opponent.characters) == (None, [trap])


@pytest.mark.parametrize(("don", "usable"), [(2, True), (1, False)])
def test_a_counter_event_needs_its_cost_in_active_don(don, usable):
    event = invent("[Counter] Your Leader gains +1000 power during this battle.", category="event", cost=2)
    with Scenario(Board(), Board(hand=[event], don=don, rested_don=3)) as table:
        table.attack(table.me.leader)
        if usable:
            table.counter(event)
        assert (len(table.opponent.life), table.opponent.don, table.opponent.leader.power) == (
            (5, 0, 5000) if usable else (4, 1, 5000)
        )


def test_a_counter_that_only_draws_level_does_not_save():
    shield = invent(counter=1000)
    with Scenario(Board(leader=InPlay(don=1)), Board(hand=[shield])) as table:
        table.attack(table.me.leader)
        table.counter(shield)
        assert (table.opponent.trash, len(table.opponent.life)) == ([shield], 4)


def test_a_character_that_loses_gives_back_its_don_and_costs_no_life():
    double = invent("[Double Attack]")
    with Scenario(Board(characters=[double]), Board(characters=[InPlay(ANN, rested=True, don=2)])) as table:
        table.attack(double, ANN)
        assert (table.opponent.trash, table.opponent.rested_don, len(table.opponent.life)) == ([ANN], 2, 5)


@pytest.mark.parametrize(
    ("text", "hand", "trash"),
    [("", [ANN], []), ("[Double Attack]", [ANN, BOB], []), ("[Double Attack]\n[Banish]", [], [BOB, ANN])],
)
def test_damage_takes_life_from_the_top(text, hand, trash):
    attacker = invent(text)
    with Scenario(Board(characters=[attacker]), Board(life=[ANN, BOB, FILLER])) as table:
        table.attack(attacker)
        assert (table.opponent.hand, table.opponent.trash) == (hand, trash)


def test_a_keyword_lost_in_the_counter_step_does_not_count():
    banisher = invent("If this Character has 7000 power or more, this Character gains [Banish].", power=7000)
    event = invent(
        "[Counter] Give all of your opponent's Characters −1000 power during this turn.", category="event", cost=0
    )
    with Scenario(Board(characters=[banisher]), Board(hand=[event], life=[ANN])) as table:
        assert table.me[banisher].keywords == {"banish"}
        table.attack(banisher)
        table.counter(event)
        assert table.opponent.hand == [ANN]


def test_a_trigger_can_play_its_card_whose_on_play_waits_for_the_damage():
    double, card = invent("[Double Attack]"), invent("[On Play] You may draw 1 card.\n[Trigger] Play this card.")
    with Scenario(Board(characters=[double]), Board(life=[card, ANN])) as table:
        table.attack(double)
        table.accept()
        assert (table.prompt, table.opponent.characters, table.opponent.hand) == ("use", [card], [ANN])
        table.decline()


@pytest.mark.parametrize(("power", "outcome"), [(5000, Outcome(0, "life")), (4000, None)])
def test_only_a_winning_attack_on_no_life_ends_the_game(power, outcome):
    attacker = invent(power=power)
    with Scenario(Board(characters=[attacker]), Board(life=0)) as table:
        table.attack(attacker)
        assert table.outcome == outcome


def test_a_replacement_saves_a_character_in_battle_once_a_turn_and_no_on_ko_follows():
    card = invent(
        "[Once Per Turn] If this Character would be K.O.'d, you may trash 1 card from your hand instead.\n"
        "[On K.O.] Draw 3 cards."
    )
    with Scenario(Board(characters=[ANN]), Board(characters=[InPlay(card, rested=True)], hand=2)) as table:
        table.attack(ANN, card)
        table.accept()
        assert (table.opponent.characters, len(table.opponent.hand)) == ([card], 1)
        table.attack(table.me.leader, card)
        assert (table.opponent.characters, len(table.opponent.hand)) == ([], 4)


def test_an_effect_that_deals_damage_finishes_before_anything_answers_the_damage():
    """8-6-2, 8-6-3. Ruling OP03-040#1 makes its exception for attacks."""
    gaimon, reject = "OP03-043", "OP06-116"
    with Scenario(Board(characters=[gaimon], hand=[reject], don=4), Board(life=[WITH_TRIGGER])) as table:
        table.play(reject)
        table.choose(2)
        assert (table.prompt, table.asked) == ("trigger", table.opponent)
        table.accept()
        assert (table.prompt, table.asked, len(table.me.life)) == ("use", table.me, 4)
        table.accept()
        assert table.me.characters == []
