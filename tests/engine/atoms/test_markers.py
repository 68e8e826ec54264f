"""When an ability works: timings, events and conditions."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import ANN, WALL, WITH_TRIGGER

IS_ANN = (a.Named(("Ann",)),)
IS_WALL = (a.Named(("Wall",)),)
ANNS = a.Cards("self", ("characters",), IS_ANN)
COUNT = a.Apply(a.This(), (a.Cost(1),))


def counting(*markers, **facts):
    """A card whose cost shows how often its ability has resolved."""
    return invent([a.Ability("1", markers, (), (COUNT,))], cost=0, **facts)


def watching(event):
    return counting(a.When((event,)))


@pytest.mark.parametrize(
    ("event", "action", "times"),
    [
        (a.Event("played"), a.Play(a.Cards("self", ("hand", "trash"))), 3),
        (a.Event("played_from_hand"), a.Play(a.Cards("self", ("hand", "trash"))), 2),
        (a.Event("played_from_trash"), a.Play(a.Cards("self", ("hand", "trash"))), 1),
        (a.Event("knocked_out", "self", IS_ANN), a.KO(ANNS), 1),
        (a.Event("knocked_out", "opponent"), a.KO(ANNS), 0),
        (a.Event("knocked_out", subject=IS_WALL), a.KO(ANNS), 0),
        (a.Event("knocked_out", cause=a.Cause("battle")), a.KO(ANNS), 0),
        (a.Event("knocked_out"), a.Trash(ANNS), 0),
        (a.Event("removed", cause=a.Cause("effect", "self")), a.KO(ANNS), 1),
        (a.Event("removed"), a.ToDeck(ANNS), 1),
        (a.Event("returned_to_hand"), a.ToHand(ANNS), 1),
        (a.Event("returned_to_hand"), a.ToDeck(ANNS), 0),
        (a.Event("rested"), a.Rest(ANNS), 1),
        (a.Event("given_don"), a.GiveDon(ANNS, 2), 2),
        (a.Event("event_activated", "self"), a.Shuffle(), 1),
        (a.Event("takes_damage", "self"), a.Damage("self"), 1),
        (a.Event("draws", "self"), a.Draw(2), 1),
        (a.Event("discards", "self"), a.Trash(a.Cards("self", ("hand",))), 1),
        (a.Event("discards", "self"), a.Trash(a.Top("self", "deck")), 0),
        (a.Event("don_returned", at_least=2), a.ReturnDon(2), 1),
        (a.Event("don_returned", at_least=2), a.ReturnDon(1), 0),
        (a.Event("life_removed"), a.Trash(a.Top("self", "life")), 1),
        (a.Event("life_to_hand"), a.Trash(a.Top("self", "life")), 0),
        (a.Event("life_to_hand"), a.ToHand(a.Top("self", "life")), 1),
        (a.Event("life_to_hand"), a.Damage("self"), 1),
        (a.Event("life_emptied"), a.Trash(a.Top("self", "life", 4)), 0),
        (a.Event("life_emptied"), a.Trash(a.Top("self", "life", 5)), 1),
    ],
    ids=lambda value: getattr(value, "kind", None),
)
def test_an_effect_raises_the_event_that_often(cast, event, action, times):
    watcher = watching(event)
    with cast(action, Board(characters=[watcher, ANN], hand=[ANN, ANN], trash=[ANN], rested_don=2)) as table:
        assert table.me[watcher].cost == times


@pytest.mark.parametrize(
    ("event", "when_blocked", "when_not"),
    [
        (a.Event("attacks", "self", IS_ANN, (a.IsCategory(("leader",)),)), 1, 1),
        (a.Event("attacked", "opponent", other=IS_ANN), 1, 1),
        (a.Event("blocks", "opponent", IS_WALL), 1, 0),
        (a.Event("battles", "self", other=IS_WALL), 1, 0),
        (a.Event("battle_ended", "self", IS_ANN), 1, 1),
        (a.Event("deals_damage", "self", IS_ANN), 0, 1),
        (a.Event("trigger_activated"), 0, 1),
    ],
    ids=lambda value: getattr(value, "kind", None),
)
@pytest.mark.parametrize("blocked", [True, False])
def test_a_battle_raises_the_event_that_often(event, when_blocked, when_not, blocked):
    watcher = watching(event)
    with Scenario(Board(characters=[watcher, ANN]), Board(characters=[WALL], life=[WITH_TRIGGER])) as table:
        table.attack(ANN)
        if blocked:
            table.block(WALL)
        else:
            table.decline()
            table.accept()
        assert table.me[watcher].cost == (when_blocked if blocked else when_not)


def test_an_emptied_deck_is_noticed_by_a_player_who_survives_it(cast):
    leader = invent([a.Ability("1", actions=(a.Impose("self", a.EmptyDeck("nothing")),))], category="leader")
    watcher = watching(a.Event("deck_emptied", "self"))
    with cast(a.Draw(3), Board(leader=leader, characters=[watcher], deck=2)) as table:
        assert table.me[watcher].cost == 1


@pytest.mark.parametrize(
    ("markers", "counts"),
    [
        ((a.Timing("end_of_your_turn"),), [1, 1, 2]),
        ((a.Timing("end_of_opponents_turn"),), [0, 1, 1]),
        ((a.When((a.Event("turn_starts"),)),), [1, 2, 3]),
        ((a.When((a.Event("turn_starts"),)), a.DuringTurn("opponent")), [1, 1, 2]),
        ((a.When((a.Event("draws"),)),), [0, 0, 0]),
    ],
)
def test_passing_turns_raise_an_ability_that_often(markers, counts):
    card = counting(*markers)
    with Scenario(Board(characters=[card])) as table:
        for count in counts:
            table.end_turn()
            assert table.me[card].cost == count


def test_once_per_turn_and_given_don_limit_an_activation():
    card = counting(a.Timing("activate_main"), a.OncePerTurn(), a.DonGiven(2))
    with Scenario(Board(characters=[InPlay(card, don=1)], don=1)) as table:
        assert not table.can_activate(card)
        table.give_don(card)
        table.activate(card)
        assert (table.me[card].cost, table.can_activate(card)) == (1, False)
        table.end_turn()
        table.end_turn()
        table.give_don(card, 2)
        assert table.can_activate(card)


@pytest.mark.parametrize(("life", "usable"), [(2, True), (3, False)])
def test_requires_is_tested_before_an_activation_is_offered(life, usable):
    card = counting(a.Timing("activate_main"), a.Requires(a.Compare(a.Count(a.Cards("self", ("life",))), "<=", 2)))
    with Scenario(Board(characters=[card], life=life)) as table:
        assert table.can_activate(card) is usable


@pytest.mark.parametrize("accepts", [True, False])
def test_a_declinable_auto_effect_asks(accepts):
    card = counting(a.Timing("on_play"), a.Declinable())
    with Scenario(Board(hand=[card])) as table:
        table.play(card)
        table.accept() if accepts else table.decline()
        assert table.me[card].cost == accepts


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (a.Event("knocked_out", subject=IS_ANN), a.KO(ANNS)),
        (a.Event("removed", subject=IS_ANN), a.ToDeck(ANNS)),
        (a.Event("returned_to_hand", subject=IS_ANN), a.ToHand(ANNS)),
        (a.Event("rested", subject=IS_ANN), a.Rest(ANNS)),
        (a.Event("takes_damage", "self"), a.Damage("self")),
    ],
)
def test_instead_happens_in_place_of_the_event(cast, event, action):
    guard = counting(a.Instead((event,)))
    with cast(action, Board(characters=[guard, ANN])) as table:
        assert (table.me[guard].cost, table.me[ANN].rested, len(table.me.life)) == (1, False, 5)


def test_a_counter_event_is_paid_for_and_a_trigger_is_free():
    counter = a.Ability("1", (a.Timing("counter"),), (a.RestDon(1),), (a.Draw(1),))
    event = invent([counter, a.Ability("trigger", (a.Timing("trigger"),), (), (a.Draw(2),))], category="event", cost=2)
    with Scenario(Board(), Board(hand=[event], life=[event], don=3)) as table:
        table.attack(table.me.leader)
        table.counter(event)
        table.accept()
        table.accept()
        assert (table.opponent.don, table.opponent.hand, table.opponent.trash) == (0, [FILLER] * 3, [event] * 2)


def test_a_leader_can_act_at_the_start_of_the_game(deal):
    mill = a.Ability("1", (a.Timing("start_of_game"),), (), (a.Trash(a.Top("self", "deck")),))
    game = deal(invent([mill], category="leader"), [ANN, *[WALL] * 19])
    assert (game.decision.kind, game.view(0).you.trash, game.view(1).you.trash) == ("mulligan", (ANN.id,), (ANN.id,))
