"""The markers and phrases of the published effect grammar play as the official rules say."""

import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import COST_2, COST_3, COST_6

CROWD = Board(characters=[COST_2, COST_3, COST_6])


def test_on_play_looks_at_the_top_cards_and_filters_by_cost():
    scout = invent(
        "[On Play] Look at the top 2 cards of your deck; reveal up to 1 Character card with cost 2 or less and add it "
        "to your hand. Place the rest at the bottom of your deck in any order."
    )
    with Scenario(Board(hand=[scout], deck=[COST_3, COST_2, COST_6], don=1)) as table:
        table.play(scout)
        assert table.offered == [COST_2]
        table.choose(COST_2)
        assert (table.me.hand, table.me.deck[0], table.me.deck[-1]) == ([COST_2], COST_6, COST_3)


def test_when_attacking_and_on_ko():
    attacker = invent("[When Attacking] This Character gains +3000 power during this battle.", power=2000)
    target = invent("[On K.O.] Draw 2 cards.")
    with Scenario(Board(characters=[attacker]), Board(characters=[InPlay(target, rested=True)])) as table:
        table.attack(attacker, target)
        assert (table.me[attacker].power, len(table.opponent.hand)) == (2000, 2)


@pytest.mark.parametrize(("others", "zone"), [(0, "hand"), (1, "characters")])
def test_end_of_your_turn_counts_characters_in_play(others, zone):
    card = invent("[End of Your Turn] If you have less than 2 Characters in play, return this Character to your hand.")
    with Scenario(Board(characters=[card, *[COST_2] * others])) as table:
        table.end_turn()
        assert table.me[card].zone == zone


def test_end_of_your_opponents_turn():
    card = invent("[End of Your Opponent's Turn] K.O. 1 of your opponent's Characters with cost 3 or less.")
    with Scenario(Board(characters=[card]), CROWD) as table:
        table.end_turn()
        table.end_turn()
        assert [option.card.number for option in table.game.decision.options] == [COST_2.id, COST_3.id]
        table.choose(COST_3)
        assert table.opponent.trash == [COST_3]


def test_activate_main_once_per_turn_for_a_rested_don():
    card = invent("[Activate: Main] [Once Per Turn] You may rest 1 of your DON!!: draw 2 cards.")
    with Scenario(Board(characters=[card], don=2)) as table:
        table.activate(card)
        assert (table.me.rested_don, len(table.me.hand), table.can_activate(card)) == (1, 2, False)


def test_counter_and_trigger():
    event = invent(
        "[Counter] +1000 power to up to 1 of your Characters or Leader during this battle.", category="event", cost=0
    )
    card = invent("[Trigger] Play this Character.", cost=9)
    with Scenario(Board(characters=[COST_2]), Board(hand=[event], life=[card])) as table:
        table.attack(COST_2)
        table.counter(event)
        table.choose(table.opponent.leader)
        assert table.opponent.life == [card]
        table.attack(table.me.leader)
        table.accept()
        assert table.opponent.characters == [card]


def test_your_turn_opponents_turn_and_given_don():
    card = invent(
        "[Your Turn] This Character gains +3000 power.\n[Opponent's Turn] This Character gains [Blocker].\n"
        "[DON!! ×2] This Character gains [Banish]."
    )
    with Scenario(Board(characters=[InPlay(card, don=1)], don=1)) as table:
        assert (table.me[card].power, table.me[card].keywords) == (9000, set())
        table.give_don(card)
        table.end_turn()
        assert (table.me[card].power, table.me[card].keywords) == (5000, {"blocker", "banish"})


def test_bracketed_don_minus_is_an_activation_that_returns_to_the_don_deck():
    card = invent("[DON!! -2] Draw 2 cards.")
    with Scenario(Board(characters=[InPlay(card, don=2)])) as table:
        table.activate(card)
        assert (table.me.don, table.me.don_deck, len(table.me.hand)) == (0, 10, 2)


def test_bracketed_rest_pays_for_a_search_that_is_revealed():
    card, cook = (
        invent('[Activate: Main] [Rest] Search your deck for 1 Character with type "Cook".'),
        invent(types=["Cook"]),
    )
    with Scenario(Board(characters=[card], deck=[COST_2, FILLER, cook])) as table:
        table.activate(card)
        assert table.offered == [cook]
        table.choose(cook)
        assert (table.me[card].rested, table.game.view(1).opponent.hand) == (True, (cook.id,))


@pytest.mark.parametrize(
    ("phrase", "answers", "mine", "theirs"),
    [
        ("up to 2 of your opponent's Characters with cost 3 or less", [COST_2, COST_3], [], [COST_2, COST_3]),
        ("1 of your Characters", [COST_3], [COST_3], []),
        ("all of your Characters", [], [COST_2, COST_3, COST_6], []),
        ("1 of your opponent's Characters", [COST_6], [], [COST_6]),
    ],
)
def test_a_targeting_phrase_means_those_cards(cast, phrase, answers, mine, theirs):
    with cast(f"Rest {phrase}.", CROWD, CROWD) as table:
        table.choose(*answers)
        assert [card for card in table.me.characters if card.rested] == mine
        assert [card for card in table.opponent.characters if card.rested] == theirs


def test_a_random_character_is_anyones_and_nobody_chooses(cast):
    struck = set()
    for seed in range(12):
        with cast(
            "K.O. 1 random Character.", Board(characters=[COST_2]), Board(characters=[COST_3]), seed=seed
        ) as table:
            (survivor,) = table.me.characters + table.opponent.characters
            struck.add(survivor.number)
    assert struck == {COST_2.id, COST_3.id}


@pytest.mark.parametrize("category", ["Leader", "Character"])
def test_this_leader_and_this_character_bear_the_text(category):
    card = invent(f"[Activate: Main] This {category} gains +2000 power during this turn.", category=category.lower())
    with Scenario(Board(leader=card) if category == "Leader" else Board(characters=[card])) as table:
        table.activate(card)
        assert table.me[card].power == 7000
