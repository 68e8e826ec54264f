"""Positions in which any competent player would do the same."""

import pytest

from optcg import suggest
from optcg.testing import FILLER, Board, InPlay, Scenario, invent

SMALL = invent(cost=2, power=3000, name="Small")
LARGE = invent(cost=7, power=9000, name="Large")
FIGHTER = invent(cost=4, power=6000, name="Fighter")
WALL = invent("[Blocker]", cost=5, power=7000, name="Wall")
CHUMP = invent("[Blocker]", cost=1, power=1000, name="Chump")
PLUS_1000 = invent(cost=9, power=1000, counter=1000, name="Plus1000")
PLUS_2000 = invent(cost=9, power=1000, counter=2000, name="Plus2000")
RESTED_LEADER = InPlay(rested=True)


def play_on(scenario, agent="heuristic"):
    """The agent answers for both players until the turn ends."""
    game = scenario.game
    turn = game.view(0).turn
    while game.decision is not None and (game.view(0).turn == turn):
        option = suggest(game, agent)
        if option.kind == "end_turn":
            break
        game.apply(option)
    return scenario


def defend(me, attacker, agent="heuristic"):
    """The agent meets one attack."""
    with Scenario(me, Board(leader=RESTED_LEADER, characters=[attacker]), turn_player="opponent") as scenario:
        scenario.attack(attacker)
        while scenario.game.decision is not None and scenario.game.decision.kind != "main":
            scenario.game.apply(suggest(scenario.game, agent))
    return scenario


def names(cards):
    return sorted(card.number for card in cards)


def test_it_fills_its_curve():
    four, three = invent(cost=4, power=6000), invent(cost=3, power=5000)
    scenario = play_on(Scenario(Board(leader=RESTED_LEADER, hand=[SMALL, four, three], don=7)))
    assert names(scenario.me.characters) == sorted([four.id, three.id])


def test_removal_takes_the_best_target():
    removal = invent("[Main] K.O. up to 1 of your opponent's Characters.", category="event", cost=3)
    scenario = play_on(Scenario(Board(hand=[removal], don=3), Board(characters=[SMALL, LARGE, FIGHTER])))
    assert names(scenario.opponent.trash) == [LARGE.id]


def test_removal_is_kept_while_it_has_no_target():
    removal = invent("[Main] K.O. up to 1 of your opponent's Characters with a cost of 3 or less.", category="event")
    scenario = play_on(Scenario(Board(hand=[removal], don=3), Board(characters=[LARGE])))
    assert names(scenario.me.hand) == [removal.id]


def test_a_cost_is_lowered_to_bring_a_character_within_reach():
    weaken = invent("[Main] Give up to 1 of your opponent's Characters −5 cost during this turn.", category="event")
    removal = invent("[On Play] K.O. up to 1 of your opponent's Characters with a cost of 2 or less.", cost=4)
    scenario = play_on(Scenario(Board(hand=[removal, weaken], don=5), Board(characters=[FIGHTER, LARGE])))
    assert names(scenario.opponent.trash) == [LARGE.id]


@pytest.mark.parametrize(("victims", "cards_left"), [([LARGE], 1), ([], 2)])
def test_an_optional_cost_is_paid_only_for_something(victims, cards_left):
    card = invent("[On Play] You may trash 1 card from your hand: K.O. up to 1 of your opponent's Characters.", cost=4)
    scenario = play_on(Scenario(Board(hand=[card, FILLER, FILLER], don=4), Board(characters=victims)))
    assert names(scenario.me.characters) == [card.id]
    assert len(scenario.me.hand) == cards_left


def test_it_never_removes_its_own_character_by_choice():
    card = invent("[On Play] K.O. up to 1 Character with a cost of 7 or less.", cost=4, power=6000)
    scenario = play_on(Scenario(Board(characters=[LARGE], hand=[card], don=4)))
    assert names(scenario.me.characters) == sorted([LARGE.id, card.id])


def test_a_search_of_the_whole_deck_takes_the_best_card():
    card = invent("[On Play] Play up to 1 Character card with a cost of 7 or less from your deck.", cost=4)
    scenario = play_on(Scenario(Board(hand=[card], deck=[CHUMP, SMALL, LARGE, FIGHTER], don=4)))
    assert names(scenario.me.characters) == sorted([LARGE.id, card.id])


def test_it_sacrifices_the_character_that_gives_most_back():
    martyr = invent("[On K.O.] Draw 2 cards.", cost=2, power=3000)
    removal = invent(
        "[Main] You may K.O. 1 of your Characters: K.O. up to 1 of your opponent's Characters.", category="event"
    )
    scenario = play_on(Scenario(Board(characters=[SMALL, martyr], hand=[removal], don=1), Board(characters=[LARGE])))
    assert names(scenario.me.characters) == [SMALL.id]


def test_it_does_not_discard_this_turns_only_play():
    looter = invent("[Activate: Main] [Once Per Turn] You may trash 1 card from your hand: Draw 2 cards.")
    later = invent(cost=6, power=7000)
    me = Board(characters=[looter], hand=[FIGHTER, later], deck=[PLUS_2000] * 3, don=4)
    scenario = play_on(Scenario(me))
    assert names(scenario.me.trash) == [later.id]
    assert FIGHTER.id in names(scenario.me.characters)


def test_a_character_attacks_before_it_is_given_up():
    martyr = invent("[Activate: Main] You may trash this Character: Draw 5 cards.", cost=1, power=5000)
    scenario = play_on(Scenario(Board(leader=RESTED_LEADER, characters=[martyr], deck_padding=30), Board(life=3)))
    assert (len(scenario.opponent.life), names(scenario.me.trash)) == (2, [martyr.id])


def test_it_counts_on_playing_again_what_an_effect_trashes():
    text = "[Main] Trash all of your Characters. Then, play up to 2 Character cards from your trash."
    rebirth = invent(text, category="event", cost=1)
    me = Board(leader=RESTED_LEADER, characters=[InPlay(LARGE, rested=True)], hand=[rebirth], trash=[FIGHTER], don=1)
    assert names(play_on(Scenario(me)).me.characters) == sorted([LARGE.id, FIGHTER.id])


def test_a_card_is_played_through_an_effect_rather_than_paid_for():
    stage = invent(
        "[Activate: Main] You may rest this Stage: Play up to 1 Character card from your hand.", category="stage"
    )
    scenario = play_on(Scenario(Board(leader=RESTED_LEADER, stage=stage, hand=[FIGHTER], don=4)))
    assert (names(scenario.me.characters), scenario.me.rested_don) == ([FIGHTER.id], 0)


def test_it_spreads_don_for_a_win_instead_of_playing_a_card():
    me = Board(characters=[SMALL, SMALL], hand=[LARGE], don=7)
    scenario = play_on(Scenario(me, Board(life=1, characters=[CHUMP])))
    assert scenario.winner == scenario.me


def test_it_rests_a_blocker_to_win():
    card = invent("[Main] Rest up to 1 of your opponent's Characters.", category="event", cost=2)
    scenario = play_on(Scenario(Board(hand=[card, FIGHTER], don=4), Board(life=0, characters=[WALL])))
    assert scenario.winner == scenario.me


def test_it_plays_a_rush_character_to_win():
    rusher = invent("[Rush]", cost=5, power=5000)
    scenario = play_on(Scenario(Board(hand=[LARGE, rusher], don=7), Board(life=1)))
    assert scenario.winner == scenario.me


def test_it_does_not_draw_its_last_card():
    card = invent("[Activate: Main] Draw 1 card.")
    scenario = play_on(Scenario(Board(characters=[card], deck_padding=10)))
    assert scenario.outcome is None
    assert scenario.me.hand


@pytest.mark.parametrize("agent", ["heuristic", "greedy", "search:4"])
def test_a_free_ability_is_not_used_for_ever(agent):
    card = invent("[Activate: Main] This Character gains +1000 power during this turn.")
    game = Scenario(Board(characters=[card])).game
    for _ in range(100):
        game.apply(suggest(game, agent))
        if game.view(0).turn > 5:
            return
    pytest.fail("the turn never ended")


@pytest.mark.parametrize("agent", ["heuristic", "greedy", "search:12"])
def test_it_counters_to_stay_alive(agent):
    scenario = defend(Board(life=0, hand=[PLUS_1000, PLUS_2000, PLUS_2000]), LARGE, agent)
    assert scenario.outcome is None


def test_it_counters_with_no_more_than_it_needs():
    scenario = defend(Board(life=0, hand=[PLUS_1000, PLUS_1000, PLUS_2000]), FIGHTER)
    assert names(scenario.me.trash) == [PLUS_2000.id]


def test_it_takes_an_early_hit_that_would_cost_three_cards():
    scenario = defend(Board(life=5, hand=[PLUS_1000, PLUS_2000, PLUS_2000]), LARGE)
    assert (len(scenario.me.life), len(scenario.me.trash)) == (4, 0)


def test_it_wastes_no_counter_on_an_attack_that_it_cannot_stop():
    assert not defend(Board(life=1, hand=[PLUS_2000]), LARGE).me.trash


def test_it_uses_a_counter_event():
    text = "[Counter] Up to 1 of your Leader or Character cards gains +4000 power during this battle."
    me = Board(life=0, characters=[SMALL], hand=[invent(text, category="event", cost=2), PLUS_1000], don=2)
    assert defend(me, LARGE).outcome is None


def test_it_blocks_with_a_blocker_that_survives():
    scenario = defend(Board(life=3, characters=[CHUMP, WALL]), FIGHTER)
    assert (len(scenario.me.life), len(scenario.me.characters)) == (3, 2)


def test_greedy_defends_only_to_stay_alive():
    scenario = defend(Board(life=1, characters=[WALL], hand=[PLUS_2000]), FIGHTER, "greedy")
    assert not scenario.me.life


def test_greedy_plays_its_dearest_card_and_attacks_with_the_rest():
    scenario = play_on(Scenario(Board(hand=[SMALL, LARGE, FIGHTER], don=8)), "greedy")
    assert names(scenario.me.characters) == [LARGE.id]
    assert (scenario.me.leader.don, len(scenario.opponent.life)) == (1, 4)
