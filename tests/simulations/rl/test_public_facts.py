"""Each public fact of the state reaches both seats' views and observations."""

import pytest

import optcg
from optcg.effects import atoms as a
from optcg.engine.api.game import state_of
from optcg.engine.api.views import view_of
from optcg.engine.core.build import is_compiled
from optcg.engine.core.codes import Ending, Mark, Step
from optcg.engine.core.ids import known_to
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.endings import end_game
from optcg.testing import Board, Scenario, invent
from props import ANN, BOB, FOE, RIVAL, invent_event, invent_permanent

arrays = pytest.importorskip("optcg.simulations.features.arrays")

ASKER = invent_permanent(a.If(a.Happened(a.Event("event_activated")), (a.Apply(a.This(), (a.Power(1000),)),)))
TWO_USES = invent("[Activate: Main] [Once Per Turn] Draw 1 card.\n[Activate: Main] [Once Per Turn] Draw 2 cards.")


def assert_told_apart(one, other, seats=(0, 1)):
    for seat in seats:
        assert view_of(one, seat) != view_of(other, seat)
        observed = [arrays.Observer().observe(state, seat, [], 0, False)["observation"] for state in (one, other)]
        assert (observed[0] != observed[1]).any()


def position():
    me = Board(characters=[TWO_USES, ANN], hand=[ANN], trash=[BOB], life=2, don=2, rested_don=2)
    return state_of(Scenario(me, Board(characters=[FOE, RIVAL], life=2)).game)


def unit(state):
    return state.player_0.field[1]


def show(state, card, marks):
    state.marks[card] |= marks


def battle(state, attacker, defender):
    state.attacker = state.ref(state.player_0.field[attacker].card)
    state.defender = state.ref(state.player_1.field[defender].card)


# By the field of State, Player or Unit that holds it: a change to the position.
FACTS = {
    "turn": lambda state: setattr(state, "turn", state.turn + 2),
    "first": lambda state: setattr(state, "first", state.first ^ 1),
    "turn_player": lambda state: state.pass_turn_to(1),
    "step": lambda state: setattr(state, "step", Step.END),
    "extra_turns": lambda state: setattr(state, "extra_turns", 1),
    "ending": lambda state: end_game(state, 0, Ending.EFFECT),
    "attacker": lambda state: battle(state, 1, 0),
    "tasks": lambda state: state.push(Damaging(1, 2, False, 0)),
    "marks": lambda state: show(state, state.player_1.life[0], Mark.KNOWN_TO_BOTH | Mark.FACE_UP),
    "hand_was_shown": lambda state: show(state, state.player_0.hand[0], known_to(1)),
    "deck": lambda state: show(state, state.player_0.deck[0], Mark.KNOWN_TO_BOTH),
    "hand": lambda state: state.player_0.hand.pop(),
    "trash": lambda state: state.player_0.trash.pop(),
    "life": lambda state: state.player_0.life.pop(),
    "field": lambda state: state.player_0.field.pop(),
    "decked_out": lambda state: setattr(state.player_0, "decked_out", True),
    "arrived": lambda state: setattr(unit(state), "arrived", state.turn),
    "rested": lambda state: setattr(unit(state), "rested", True),
    "don": lambda state: setattr(unit(state), "don", 1),
    "used": lambda state: setattr(unit(state), "used", 2),
    **{
        name: lambda state, name=name: setattr(state.player_0, name, getattr(state.player_0, name) + 1)
        for name in ("don_deck", "don_active", "don_rested", "don_frozen", "don_frozen_active", "turns")
    },
}
TESTED_BELOW = "winner defender raised delayed lasting history"
SECRET = "faces seed asking decider options counter_card memos"
# Computed from other fields, or the engine's own bookkeeping.
NO_FACTS = """moves ruleset player_0 player_1 rolls result remembers watches replaces changed reads rules rule_kinds
chain activations tried log shuffler always_ask_main characters shuffles card face base_power base_is_set bonus cost
flags attributes"""


@pytest.mark.skipif(is_compiled(), reason="compiled classes do not list their fields")
def test_every_field_of_the_state_is_accounted_for():
    state = position()
    fields = {*vars(state), *vars(state.player_0), *vars(unit(state))}
    assert fields == {*FACTS, *TESTED_BELOW.split(), *SECRET.split(), *NO_FACTS.split()}


@pytest.mark.parametrize("field", FACTS)
def test_a_change_to_a_field_shows(field):
    changed = position()
    FACTS[field](changed)
    assert_told_apart(position(), changed)


def test_the_winner_the_defender_and_which_ability_is_spent_show():
    for change in (
        lambda state, which: end_game(state, which, Ending.EFFECT),
        lambda state, which: battle(state, 0, which),
        lambda state, which: setattr(unit(state), "used", 1 << which),
    ):
        one, other = position(), position()
        change(one, 0)
        change(other, 1)
        assert_told_apart(one, other)


def after(text, *answers, hand=()):
    """The event is put out of the way, so that only its effect can tell two games apart."""
    event = invent_event(f"[Main] {text}")
    table = Scenario(Board(hand=[event, *hand], characters=[ANN, BOB]), Board(characters=[FOE, RIVAL])).__enter__()
    table.play(event)
    table.choose(*answers)
    state = state_of(table.game)
    state.player_0.trash.clear()
    return state


ON_ONE_CARD = [
    "Up to 1 of your opponent's Characters cannot attack until the end of your opponent's next turn.",
    "Up to 1 of your opponent's Characters cannot activate [Blocker] during this turn.",
    "Up to 1 of your opponent's Characters cannot be rested until the end of your opponent's next turn.",
    "Up to 1 of your opponent's Characters will not become active in your opponent's next Refresh Phase.",
    "Up to 1 of your opponent's Characters cannot be K.O.'d during this turn.",
    "Up to 1 of your opponent's Characters can also attack active Characters during this turn.",
    "Negate the effect of up to 1 of your opponent's Characters during this turn.",
    "Select up to 1 of your opponent's Characters. Then, trash that Character at the end of this turn.",
    "K.O. up to 2 of your opponent's Characters.",  # one is picked, and the effect is still under way
]


@pytest.mark.parametrize("text", ON_ONE_CARD)
def test_it_shows_which_card_an_effect_is_on(text):
    assert_told_apart(after(text, FOE), after(text, RIVAL))


@pytest.mark.parametrize(
    "texts",
    [
        [
            f"Your Leader gains +1000 power {span}."
            for span in ("during this turn", "until the start of your next turn")
        ],
        [f"{who} cannot play Character cards during this turn." for who in ("You", "Your opponent")],
        [
            "You cannot play Character cards during this turn.",
            "You cannot add Life cards to your hand using your own effects during this turn.",
        ],
    ],
)
def test_it_shows_what_a_lasting_effect_does_to_whom_and_for_how_long(texts):
    assert_told_apart(*map(after, texts))


def test_a_view_names_a_lasting_effect():
    view = view_of(after(ON_ONE_CARD[0], RIVAL), 1)
    (effect,) = view.lasting
    assert (effect.effect, effect.card, effect.controller) == (
        "cannot_attack",
        optcg.CardRef(1, "characters", RIVAL.id, 1),
        0,
    )
    assert (effect.until.moment, effect.until.seat) == ("turn_end", 1)
    assert [card.status for card in view.you.characters] == [(), ("cannot_attack",)]


def test_an_effect_that_waits_shows():
    card = invent("[On Play] Draw 1 card.")
    state = after(
        "Play up to 1 Character card from your hand. Then, K.O. up to 1 of your Characters.", card, hand=[card]
    )
    assert [effect.source for effect in view_of(state, 1).waiting] == [card.id]
    without = state.clone()
    without.raised = []
    assert_told_apart(state, without)


def test_a_happening_shows_only_to_a_seat_that_knows_a_card_that_asks_about_it():
    state = after("Draw 1 card.", hand=[ASKER])
    without = state.clone()
    without.history = []
    assert_told_apart(state, without, seats=[0])
    assert view_of(state, 1) == view_of(without, 1)
