"""What a seat can tell of cards that it does not see: from views, options and `determinize`."""

import pytest

from optcg import Option
from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, FaceUp, Scenario, invent
from props import ALLY, ANN, BOB, CAT, COUNTER_1000, FOE, RIVAL


def test_a_card_seen_going_to_a_hand_is_remembered_until_a_card_leaves_it_unseen(cast):
    bury = invent("[Main] Place 1 card from your hand at the bottom of your deck.", category="event", cost=0)
    with cast("Return all of your Characters to the owner's hand.", Board(characters=[BOB], hand=[bury, ANN])) as table:
        assert table.game.view(1).opponent.hand == (BOB.id, None, None)
        table.play(bury)
        table.choose(ANN)
        assert table.game.view(1).opponent.hand == (None,)


def test_the_opponent_cannot_follow_a_card_among_life_cards_that_were_looked_at_together(cast):
    look = [a.Reveal(a.Top("self", "life")), a.Look(a.Cards("self", ("life",)))]
    bury = a.ToDeck(a.Cards("self", ("looked",), count=1), "top")
    views = []
    for pick in (ANN, BOB):
        with cast([*look, bury], Board(life=[ANN, BOB])) as table:
            table.choose(pick)
            views.append(table.game.view(1))
    assert views[0] == views[1]


def test_a_declined_counter_looks_like_none_to_the_attacker():
    with Scenario(Board(), Board(hand=[COUNTER_1000])) as asked, Scenario(Board(), Board(hand=[BOB])) as unasked:
        asked.attack(asked.me.leader)
        asked.decline()
        unasked.attack(unasked.me.leader)
        assert (asked.game.view(0), asked.game.events(0)) == (unasked.game.view(0), unasked.game.events(0))


def test_determinize_deals_the_hidden_cards_again_and_keeps_the_known_ones(cast):
    opponent = Board(characters=[BOB], hand=[ANN], deck=2, life=[FaceUp(ANN)])
    with cast("Return all of your opponent's Characters to the owner's hand.", opponent=opponent) as table:
        hands = {table.game.determinize(0, seed).view(1).you.hand for seed in range(20)}
    assert hands == {(ANN.id, BOB.id), (FILLER.id, BOB.id)}


def test_determinize_does_not_depend_on_where_the_hidden_cards_are():
    def dealt(hand, deck):
        with Scenario(Board(), Board(hand=hand, deck=deck, deck_padding=2)) as table:
            return [table.game.determinize(0, seed).view(1) for seed in range(10)]

    assert dealt([ANN], [BOB]) == dealt([BOB], [ANN])


@pytest.mark.parametrize(
    ("actions", "picks"),
    [
        ([a.Trash(a.Cards("self", ("hand",), count=2))], 1),
        ([a.Play(a.Cards("self", ("hand",), (a.IsCategory(("character",)),), 2, up_to=True))], 1),
        ([a.ToDeck(a.Cards("self", ("hand",), count=1), "either")], 1),
        ([a.ToHand(a.Cards("self", ("deck",), count=2))], 1),
        ([a.Look(a.Top("self", "deck", 3)), a.ToDeck(a.Ref("rest"))], 0),
    ],
    ids=["half of a discard", "half of a play", "before the choice of end", "half of a search", "cards looked at"],
)
def test_determinize_does_not_betray_the_cards_that_the_other_seat_has_picked(cast, actions, picks):
    def dealt(cards, others):
        with cast(actions, Board(hand=cards, deck=cards, life=others * 2)) as table:
            table.choose(*cards[:picks])
            guesses = [table.game.determinize(1, seed) for seed in range(5)]
            table.game.concede(0)
        return [(guess.view(0), guess.view(1), guess.decision) for guess in guesses]

    some, others = [ANN, BOB, CAT], [FOE, RIVAL, ALLY]
    assert dealt(some, others) == dealt(others, some)


def test_determinize_does_not_betray_a_counter_that_waits_for_its_target():
    with Scenario(Board(), Board(characters=[BOB], hand=[COUNTER_1000])) as table:
        table.attack(table.me.leader)
        table.choose(COUNTER_1000)
        hands = {table.game.determinize(0, seed).view(1).you.hand[0] for seed in range(5)}
        table.choose(BOB)
    assert FILLER.id in hands


def test_determinize_deals_again_a_card_that_the_decider_has_picked_unseen(cast):
    with cast(a.ToLife(a.Top("self", "deck"), "either", face_up=True), Board(deck=[ANN])) as table:
        guesses = [table.game.determinize(0, seed) for seed in range(5)]
        table.choose("top")
    for guess in guesses:
        guess.apply(Option("top"))
    assert FILLER.id in {guess.view(0).you.life[0].number for guess in guesses}


def test_determinize_keeps_what_the_decider_has_found_in_a_search(cast):
    with cast(a.ToHand(a.Cards("self", ("deck",), count=2)), Board(deck=[ANN, BOB])) as table:
        table.choose(ANN)
        guesses = [table.game.determinize(0, seed) for seed in range(5)]
        table.decline()
    for guess in guesses:
        guess.apply(Option("pass"))
        assert guess.view(0).you.hand == (ANN.id,)


def test_playing_one_of_two_copies_does_not_betray_the_other(cast):
    with cast(
        "Return all of your Characters to the owner's hand.", Board(characters=[BOB], hand=[BOB], don=1)
    ) as table:
        assert table.game.view(1).opponent.hand == (BOB.id, None)
        table.play(BOB)
        assert table.game.view(1).opponent.hand == (None,)


def test_a_search_does_not_betray_the_order_of_the_deck(cast):
    decisions = []
    for deck in ([ANN, BOB], [BOB, ANN]):
        with cast("Search your deck for 1 Character card.", Board(deck=deck)) as table:
            decisions.append(table.game.decision)
            table.decline()
    assert decisions[0] == decisions[1]
