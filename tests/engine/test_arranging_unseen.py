"""Cards that leave an open area together are seen to go, but not in what order they come to lie (3-1-8)."""

import pytest

from optcg.events import Moved
from optcg.testing import Board, InPlay, Scenario
from props import ANN, BOB, invent_event


def seen_by_opponent(text, top):
    spell = invent_event(f"[Main] {text}")
    with Scenario(Board(hand=[spell], characters=[InPlay(ANN, don=1), BOB], trash=[ANN, BOB])) as table:
        table.play(spell)
        table.choose(top)
        pile = table.me.life[:2] if "Life" in text else table.me.deck[-2:]
        assert pile[0] == top
        view = table.game.view(1).opponent
        assert not any(view.deck) and not any(card.number for card in view.life)
        return table.game.events(1)


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("Place all of your Characters at the bottom of your deck in any order.", "characters"),
        ("Place all Character cards in your trash at the bottom of your deck in any order.", "trash"),
        ("Add all of your Characters to the top of your Life cards face-down.", "characters"),
    ],
)
def test_the_opponent_is_told_which_cards_went_and_nothing_of_their_order(text, origin):
    events = seen_by_opponent(text, ANN)
    gone = [event.card.number for event in events if isinstance(event, Moved) and event.origin == origin]
    assert sorted(gone) == sorted([ANN.id, BOB.id])
    assert events == seen_by_opponent(text, BOB)
