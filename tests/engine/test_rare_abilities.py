"""Abilities that random games almost never reach."""

import pytest

from optcg.testing import Board, Scenario, invent


def test_op10_118_shrugs_off_one_opposing_ko_a_turn(cast):
    text = "K.O. all of your opponent's Characters."
    again = invent(f"[Main] {text}", category="event", cost=0)
    with cast(text, Board(hand=[again]), Board(characters=["OP10-118"])) as table:
        assert table.opponent.characters == ["OP10-118"]
        table.play(again)
        assert table.opponent.characters == []


@pytest.mark.parametrize(("bonus", "usable"), [(15, True), (14, False)])
def test_op16_084_grows_up_at_a_cost_of_20(cast, bonus, usable):
    adult = invent(name="Kouzuki Momonosuke", cost=9)
    me = Board(characters=["OP16-084"], trash=[adult], don=9)
    with cast(f"All of your Characters gain +{bonus} cost during this turn.", me) as table:
        assert table.can_activate("OP16-084") is usable
        if usable:
            table.activate("OP16-084")
            table.choose(adult)
            assert table.me.characters == [adult]


def test_st10_008_adds_don_only_when_played_without_paying(cast):
    with cast("Play up to 1 Character card from your hand.", Board(hand=["ST10-008"], don=3)) as table:
        table.choose("ST10-008", 2)
        assert (table.me.don, table.me.rested_don) == (3, 2)
    with Scenario(Board(hand=["ST10-008"], don=4)) as table:
        table.play("ST10-008")
        assert (table.prompt, table.me.rested_don) == (None, 4)
