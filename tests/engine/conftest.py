from contextlib import contextmanager
from dataclasses import replace

import pytest

from optcg import Deck, Ruleset, new_game
from optcg.cards.pool import Pool
from optcg.effects.atoms import Ability, Timing
from optcg.testing import Board, Scenario, invent


@pytest.fixture
def cast():
    """`with cast(effect, me, opponent) as table` plays a free Event: the text after its [Main], or its actions."""

    @contextmanager
    def play(effect, me=None, opponent=None, **options):
        if isinstance(effect, str):
            event = invent(f"[Main] {effect}", category="event", cost=0)
        else:
            actions = tuple(effect) if isinstance(effect, list) else (effect,)
            event = invent([Ability("1", (Timing("main"),), (), actions)], category="event", cost=0)
        me = me or Board()
        with Scenario(replace(me, hand=[event, *me.hand]), opponent, **options) as table:
            table.play(event)
            yield table

    return play


@pytest.fixture
def deal():
    """Starts a game in which both seats have the Leader, and the cards in that order from the top of the deck."""

    def start(leader, cards, first=0):
        numbers = [card.id for card in cards]
        deck = Deck(leader.id, {number: numbers.count(number) for number in numbers})
        ruleset = Ruleset(Pool([leader, *cards]))
        return new_game(
            deck, deck, seed=0, first=first, log=True, shuffles=[[numbers]] * 2, ruleset=ruleset, allow_illegal=True
        )

    return start


@pytest.fixture
def answer():
    """Answers a game's decisions, each with the first option of the kind."""

    def apply(game, *kinds):
        for kind in kinds:
            game.apply(next(option for option in game.decision.options if option.kind == kind))

    return apply
