"""A DON!! that "will not become active" keeps that effect for as long as it is in the cost area (3-1-6-1)."""

import pytest

from optcg import load_game
from optcg.effects import atoms as a
from optcg.events import Modified
from optcg.testing import Board
from props import FOE, invent_timed

ONE = a.Cards("opponent", ("cost_area",), count=1)
FREEZE = a.Apply(ONE, (a.StaysRested(),), "next_refresh")
GIVE = a.GiveDon(a.Cards("opponent", ("characters",)), 1)
READY, SPEND = a.SetActive(a.Cards("self", ("cost_area",), count=1)), a.RestDon(1)


@pytest.mark.parametrize(("rested", "held"), [(2, 1), (1, 0)])
def test_the_player_who_gives_an_opposing_don_leaves_the_frozen_one_if_they_can(cast, rested, held):
    """Ruling OP15-026#1."""
    with cast([FREEZE, GIVE], opponent=Board(characters=[FOE], rested_don=rested)) as table:
        table.end_turn()
        assert table.opponent.rested_don == held


@pytest.mark.parametrize(
    ("actions", "held"),
    [
        ([], 1),
        ([READY], 0),
        ([READY, SPEND], 1),
        ([READY, READY, SPEND], 0),
        ([a.ReturnDon(1)], 0),
        ([READY, a.ReturnDon(1, active_only=True), READY, SPEND], 0),
    ],
    ids=["left alone", "set as active", "spent again", "another is spent", "returned", "returned while active"],
)
def test_its_owner_moves_whichever_don_suits_them(cast, actions, held):
    mover = invent_timed("on_opponents_attack", *actions)
    with cast(FREEZE, opponent=Board(characters=[mover], rested_don=2)) as table:
        table.attack(table.me.leader)
        table.end_turn()
        assert table.opponent.rested_don == held


def test_a_saved_game_remembers_a_frozen_don_that_is_active(cast, answer):
    rester = invent_timed("end_of_your_turn", a.Rest(ONE), category="stage")
    readier = invent_timed("on_opponents_attack", READY, READY)
    with cast(FREEZE, Board(stage=rester), Board(characters=[readier], rested_don=2)) as table:
        table.attack(table.me.leader)
    game = load_game(table.game.to_json())
    answer(game, "end_turn")
    assert game.view(1).you.don_rested == 1


def test_both_seats_are_told_that_a_don_is_frozen(cast):
    with cast(FREEZE, opponent=Board(rested_don=2)) as table:
        for seat in (0, 1):
            frozen = [event for event in table.game.events(seat) if isinstance(event, Modified)]
            assert [(event.seat, event.card, event.effect, event.value) for event in frozen] == [
                (1, None, "stays_rested", 1)
            ]
