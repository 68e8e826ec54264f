"""An atom that the engine would not honour is refused, naming the card, and is never played as nothing."""

import pytest

from optcg import OptcgError, load_ruleset
from optcg.effects import atoms as a
from optcg.engine.lowering.ruleset import face_of
from optcg.testing import Board, Scenario, invent

ON_PLAY = (a.Timing("on_play"),)
DRAW = (a.Draw(1),)
MINE = a.Cards("self", ("characters",))
ONE = a.Cards("self", ("characters",), count=1)
HAND = a.Cards("self", ("hand",))
BOOST = (a.Power(1000),)


def on_play(action):
    return a.Ability("1", ON_PLAY, (), (action,))


def always(action):
    return a.Ability("1", actions=(action,))


def when(event):
    return a.Ability("1", (a.When((event,)),), (), DRAW)


def require_refusal(abilities, category):
    with pytest.raises(OptcgError, match="Odd One"):
        Scenario(Board(trash=[invent(abilities, name="Odd One", category=category)]))


REFUSED = {
    "unparsed text": a.Unparsed("1", 4, "frobnicate"),
    "a script with no handler": on_play(a.Script("nobody")),
    "a scripted condition with no handler": on_play(a.If(a.ScriptCondition("nobody"), DRAW)),
    "a one-shot action with no timing": always(a.Draw(1)),
    "a cost with no timing": a.Ability("1", (), (a.RestDon(1),), (a.Apply(a.This(), BOOST),)),
    "a duration with no timing": always(a.Apply(a.This(), BOOST, "turn")),
    "once per turn with no timing": a.Ability("1", (a.OncePerTurn(),), (), (a.Apply(a.This(), BOOST),)),
    "a pick in a permanent effect": always(a.Apply(ONE, BOOST)),
    "a permanent setting to zero": always(a.Apply(MINE, (a.SetToZero("power"),))),
    "a permanent one-off discount": always(a.Impose("self", a.Discount((), 1, once=True))),
    "power in hand": always(a.Apply(HAND, BOOST)),
    "a modifier in the trash": always(a.Apply(a.Cards("self", ("trash",)), BOOST)),
    "a conditional name": always(a.If(a.IsTurn("self"), (a.AlsoNamed(("Ann",)),))),
    "a deck rule with a timing": on_play(a.AnyNumberInDeck()),
    "a keyword with a timing": a.Ability("1", (*ON_PLAY, a.KeywordMarker("rush"))),
    "an Event's timing on a Character": a.Ability("1", (a.Timing("counter"),), (), DRAW),
    "both turns": a.Ability("1", (*ON_PLAY, a.DuringTurn("self"), a.DuringTurn("opponent")), (), DRAW),
    "given DON!! on a Trigger": a.Ability("trigger", (a.Timing("trigger"), a.DonGiven(1)), (), DRAW),
    "a K.O. in hand": on_play(a.KO(HAND)),
    "playing from the field": on_play(a.Play(MINE)),
    "resting a card in hand": on_play(a.Rest(HAND)),
    "a target with no area": on_play(a.Trash(a.Cards("self", ()))),
    "an Apply with no modifier": on_play(a.Apply(MINE, (), "turn")),
    "a lasting Counter value": on_play(a.Apply(MINE, (a.CounterValue(1000),), "turn")),
    "a rule for ever": on_play(a.Impose("self", a.NoPlaying())),
    "a negated Trigger timing": always(a.Impose("self", a.TimingNegated("trigger"))),
    "choosing by name in a hidden hand": on_play(a.Trash(a.Cards("opponent", ("hand",), (a.Named(("Ann",)),), 1))),
    "a constraint with no count": on_play(a.Trash(a.Cards("self", ("hand",), constraint=a.DifferentNames()))),
    "a count in what is counted": on_play(a.Draw(a.Count(ONE))),
    "two cards in an Either": on_play(a.Trash(a.Either((ONE, a.Cards("self", ("hand",), count=2))))),
    "for every zero": on_play(a.Draw(a.Scaled(1, 1, per=0))),
    "a huge number": on_play(a.Draw(10**20)),
    "a negative DON!! payment": on_play(a.RestDon(-1)),
    "a Repeat in a Repeat": on_play(a.Repeat(2, (a.Repeat(2, DRAW),))),
    "replacing a draw": a.Ability("1", (a.Instead((a.Event("draws"),)),), (), DRAW),
    "a replacement with a cost": a.Ability("1", (a.Instead((a.Event("knocked_out"),)),), (a.RestDon(1),), DRAW),
    "a subject of a player's event": when(a.Event("draws", subject=(a.IsThis(),))),
    "another card in a play": when(a.Event("played", other=(a.IsThis(),))),
    "a count of K.O.s": when(a.Event("knocked_out", at_least=2)),
    "a cause of a turn": when(a.Event("turn_starts", cause=a.Cause("effect"))),
    "a huge total": on_play(a.Trash(a.Cards("self", ("hand",), up_to=True, constraint=a.TotalAtMost("cost", 10**20)))),
    "a Character at the start of the game": a.Ability("1", (a.Timing("start_of_game"),), (), DRAW),
    "a lasting modifier on a card in hand": on_play(a.Apply(HAND, BOOST, "turn")),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_character_is_refused_for(fault):
    require_refusal([REFUSED[fault]], "character")


@pytest.mark.parametrize(
    "abilities",
    [
        [on_play(a.Draw(1))],
        [always(a.Apply(MINE, BOOST))],
        [a.Ability("1", (a.KeywordMarker("rush"),))],
        [a.Ability(name, (a.Timing("main"),), (), DRAW) for name in "12"],
    ],
)
def test_an_event_is_refused_for_what_needs_the_field_or_a_second_main(abilities):
    require_refusal(abilities, "event")


@pytest.mark.slow
def test_every_shipped_card_is_lowered():
    ruleset = load_ruleset()
    assert [face_of(ruleset, number).number for number in ruleset.cards] == list(ruleset.cards)
