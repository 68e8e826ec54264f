"""Activation costs (8-3) that have several parts, or that can fail."""

import pytest

from optcg.effects import atoms as a
from optcg.testing import Board, InPlay, Scenario, invent
from props import ANN, BOB, FUKUROU

ANY_CARD = a.Cards("self", ("hand",), count=1)
AN_ANN = a.Cards("self", ("hand",), (a.Named(("Ann",)),), 1)
TOP_LIFE = a.Top("self", "life")


def costing(*costs):
    markers = (a.Timing("activate_main"), a.OncePerTurn())
    return invent([a.Ability("1", markers, costs, (a.Draw(1, "opponent"),))], category="leader")


@pytest.mark.parametrize(
    ("costs", "enough", "too_little"),
    [
        ((a.Trash(ANY_CARD), a.Trash(ANY_CARD)), {"hand": 2}, {"hand": 1}),
        ((a.Trash(ANY_CARD), a.ToDeck(ANY_CARD)), {"hand": 2}, {"hand": 1}),
        ((a.Trash(a.Both((ANY_CARD, AN_ANN))),), {"hand": [ANN, BOB]}, {"hand": [ANN]}),
        ((a.Reveal(AN_ANN), a.Trash(ANY_CARD)), {"hand": [ANN]}, {"hand": [BOB]}),
        ((a.Trash(TOP_LIFE), a.ToHand(TOP_LIFE)), {"life": 2}, {"life": 1}),
        ((a.RestDon(1), a.Rest(a.Cards("self", ("cost_area",), count=1))), {"don": 2}, {"don": 1}),
        ((a.RestDon(1), a.ReturnDon(1)), {"don": 1}, {"rested_don": 1}),
        ((a.RestDon(1), a.ReturnDon(1, active_only=True)), {"don": 2}, {"don": 1}),
    ],
    ids=[
        "trash two",
        "trash and bury",
        "any and a named",
        "reveal",
        "two Life",
        "rest two",
        "rest and return",
        "active",
    ],
)
def test_no_card_pays_for_two_parts_of_a_cost_that_each_use_it_up(costs, enough, too_little):
    leader = costing(*costs)
    for board, payable in ((enough, True), (too_little, False)):
        with Scenario(Board(leader=leader, **board)) as table:
            assert table.can_activate(leader) is payable


def test_a_cost_that_moves_no_card_counts_as_paid():
    leader = costing(a.Shuffle())
    with Scenario(Board(leader=leader)) as table:
        table.activate(leader)
        assert len(table.opponent.hand) == 1


@pytest.mark.parametrize("replaced", [True, False])
def test_a_replaced_cost_is_unpaid_and_still_spends_once_per_turn(replaced):
    """8-3-1-7, 10-2-13-5."""
    leader = costing(a.KO(a.Cards("self", ("characters",), count=1)))
    survivor = invent("If this Character would be K.O.'d, you may draw 1 card instead.")
    with Scenario(Board(leader=leader, characters=[survivor, ANN])) as table:
        table.activate(leader)
        table.choose(survivor)
        table.accept() if replaced else table.decline()
        assert (len(table.opponent.hand), table.can_activate(leader)) == (0 if replaced else 1, False)


def test_a_rested_card_cannot_be_rested_as_a_cost():
    leader = costing(a.Rest(a.Cards("self", ("characters",), count=1)))
    with Scenario(Board(leader=leader, characters=[InPlay(ANN, rested=True), BOB])) as table:
        table.activate(leader)
        assert (table.me[BOB].rested, len(table.opponent.hand)) == (True, 1)
    with Scenario(Board(leader=leader, characters=[InPlay(ANN, rested=True)])) as table:
        assert not table.can_activate(leader)


@pytest.mark.parametrize("returns_its_own", [True, False])
def test_paying_with_the_don_that_an_ability_needs_loses_the_effect(returns_its_own):
    """Ruling OP10-069#1."""
    card = invent("[DON!! x1] [Activate: Main] DON!! −1: Draw 1 card.")
    with Scenario(Board(characters=[InPlay(card, don=1)], don=1)) as table:
        table.activate(card)
        table.choose(card if returns_its_own else "active DON!!")
        assert len(table.me.hand) == (0 if returns_its_own else 1)


def test_the_rest_of_a_cost_is_paid_after_one_part_has_failed():
    """8-3-1-3-1."""
    leader = costing(a.KO(a.Cards("self", ("characters",), count=1)), a.RestDon(1))
    with Scenario(Board(leader=leader, characters=[FUKUROU], don=1)) as table:
        table.activate(leader)
        assert (table.me.characters, table.me.rested_don, table.opponent.hand) == ([FUKUROU], 1, [])
