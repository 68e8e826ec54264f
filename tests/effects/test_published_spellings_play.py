"""The published grammar's spellings that no real card uses, played on a table. On meaning, the official rules win."""

from optcg.testing import Board, Scenario, invent


def test_bracketed_rest_is_a_cost_that_a_rested_card_cannot_pay():
    card = invent("[Activate: Main] [Rest] Draw 2 cards.")
    with Scenario(Board(characters=[card])) as table:
        table.activate(card)
        assert (len(table.me.hand), table.me[card].rested, table.can_activate(card)) == (2, True, False)


def test_bracketed_don_minus_returns_don_to_the_don_deck():
    card = invent("[DON!! -2] Draw 3 cards.")
    with Scenario(Board(characters=[card], don=2)) as table:
        table.activate(card)
        assert (len(table.me.hand), table.me.don, table.me.don_deck) == (3, 0, 10)


def test_the_multiplication_sign_asks_for_given_don():
    card = invent("[DON!! ×2] This Character gains [Banish].")
    with Scenario(Board(characters=[card], don=2)) as table:
        table.give_don(card)
        assert table.me[card].keywords == set()
        table.give_don(card)
        assert table.me[card].keywords == {"banish"}


def test_with_cost_limits_the_cost():
    card = invent("[On Play] K.O. all of your opponent's Characters with cost 6 or less.")
    cheap, dear = invent(cost=6), invent(cost=7)
    with Scenario(Board(hand=[card], don=1), Board(characters=[cheap, dear])) as table:
        table.play(card)
        assert (table.opponent.trash, table.opponent.characters) == ([cheap], [dear])


def test_a_random_character_is_picked_by_the_seed_from_either_side():
    card, enemy = invent("[On Play] Rest 1 random Character."), invent(cost=2)
    outcomes = set()
    for seed in range(16):
        with Scenario(Board(hand=[card], don=1), Board(characters=[enemy]), seed=seed) as table:
            table.play(card)
            outcomes.add((table.me[card].rested, table.opponent[enemy].rested))
    assert outcomes == {(True, False), (False, True)}


def test_search_your_deck_takes_a_matching_card():
    card = invent('[On Play] Search your deck for 1 Character with type "Clown".')
    clown, other = invent(types=["Clown"]), invent(types=["Juggler"])
    with Scenario(Board(hand=[card], don=1, deck=[other, clown])) as table:
        table.play(card)
        assert table.offered == [clown]  # the player may also find nothing (8-4-4-2)
        table.choose(clown)
        assert table.me.hand == [clown]


def test_end_of_your_opponents_turn_waits_for_that_turn():
    card = invent("[End of Your Opponent's Turn] Trash 2 cards from the top of your deck.")
    with Scenario(Board(characters=[card])) as table:
        table.end_turn()
        assert table.me.trash == []
        table.end_turn()
        assert len(table.me.trash) == 2
