"""Each invariant fails on a state that breaks it."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.api.game import state_of
from optcg.engine.core.codes import Area, Ask, Ending, Mark, Step
from optcg.simulations.checks.invariants import BrokenInvariantError, check_state
from optcg.testing import Board, InPlay, Scenario, invent

SHIELD = invent(counter=1000)
WATCHER = invent("[End of Your Turn] Draw 1 card.")


@pytest.fixture
def state():
    """The Counter Step, with one Counter used."""
    me = Board(characters=[InPlay(WATCHER, don=1)], hand=1, don=2)
    with Scenario(me, Board(hand=[SHIELD] * 2, deck=3)) as table:
        table.attack(WATCHER)
        table.counter(SHIELD)
        state = state_of(table.game).clone()
        table.decline()
    check_state(state)
    return state


def mark(state, card, bits):
    state.marks[card] = bits


def end_the_battle(state):
    state.attacker, state.step = -1, Step.MAIN


@pytest.mark.parametrize(
    ("spoil", "invariant"),
    [
        (lambda s: s.player_0.deck.pop(), "cards are conserved.*no area"),
        (lambda s: s.player_0.deck.append(s.player_0.deck[0]), "cards are conserved.*two places"),
        (lambda s: s.player_0.deck.append(s.player_1.deck.pop()), "cards stay with their owner"),
        (lambda s: s.player_0.hand.append(s.player_0.deck.pop()), "marks agree"),
        (lambda s: mark(s, s.player_1.trash[0], Area.TRASH), "marks agree"),
        (lambda s: mark(s, s.player_0.life[0], Area.LIFE | Mark.FACE_UP), "marks agree"),
        (lambda s: mark(s, s.player_0.field[1].card, Area.STAGE | Mark.KNOWN_TO_BOTH), "marks agree"),
        (lambda s: setattr(s.player_0, "characters", 2), "the field's limits"),
        (lambda s: s.player_0.field.reverse(), "no Leader"),
        (lambda s: setattr(s.player_0, "don_active", 3), "DON!! are conserved"),
        (lambda s: setattr(s.player_0.field[1], "don", 0), "DON!! are conserved"),
        (lambda s: setattr(s.player_0, "don_frozen", 1), "DON!! are conserved"),
        (lambda s: setattr(s.player_0, "don_frozen_active", 3), "DON!! are conserved"),
        (lambda s: setattr(s, "watches", 0), "listened to"),
        (lambda s: setattr(s.lasting[0], "card", s.player_1.hand[0]), "effects end when a card leaves"),
        (end_the_battle, "effects end with their battle"),
        (lambda s: setattr(s.player_1.field[0], "bonus", 0), "cached values"),
        (lambda s: setattr(s, "rule_kinds", 32), "cached values"),
        (lambda s: s.ask(s.decider, s.asking, vec[i64]()), "waits on a choice"),
        (lambda s: setattr(s, "asking", Ask.NOTHING), "waits on a choice"),
        (lambda s: s.ask(s.decider, s.asking, vec[i64]([*s.options] * 2)), "options are distinct"),
        (lambda s: setattr(s, "decider", 0), "the right player decides"),
        (lambda s: setattr(s, "step", Step.MAIN), "a battle lasts"),
        (lambda s: setattr(s.player_0, "turns", 1), "first turn"),
        (lambda s: setattr(s, "ending", Ending.LIFE), "a finished game asks nothing"),
    ],
)
def test_a_spoiled_state_breaks_the_invariant(state, spoil, invariant):
    spoil(state)
    with pytest.raises(BrokenInvariantError, match=invariant):
        check_state(state)
